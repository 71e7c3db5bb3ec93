package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
)

func TestAWaveLiftsTheArmWhileTheLegsWalkOn(t *testing.T) {
	g := gametest.Start(t, game)
	e, a, _ := ecs.First[animate.Animator](g.World())
	hangs := func() bool { return a.Pose[humanoid.RightShoulder].Rotation.Rotate(mgl32.Vec3{0, -1, 0}).Y() < 0 }
	g.Click("Wave")
	if g.Step(30); hangs() || a.Base.Clip() != ecs.Get[humanoid.Kit](g.World(), e).Walk {
		t.Error("the figure is not walking with its arm up")
	}
	g.Until(hangs)
}
