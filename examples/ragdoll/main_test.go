package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/transform"
)

func TestDollsTumbleInOnePieceAndCanBeTossed(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(640, 360))
	w := g.World()
	g.Wait(6 * time.Second)
	var limb ecs.Entity
	for e, joint := range ecs.Each[physics3d.Joint](w) {
		a, b := transform.World(w, e).Apply(joint.A.Point), transform.World(w, joint.B.Entity).Apply(joint.B.Point)
		if a.Sub(b).Len() > 0.02 || a.Y() < 0 || a.Y() > steps*rise {
			t.Errorf("the ends of a joint are at %v and %v", a, b)
		}
		if limb == 0 && joint.Cone == limbs[1].cone {
			limb = e
		}
	}
	camera, _ := draw.Camera3D(w)
	lying := transform.World(w, limb).Position
	at, _ := camera.Project(lying, mgl32.Vec2{640, 360})
	g.Tap(at)
	if !g.Within(time.Second, func() bool { return transform.World(w, limb).Position.Y() > lying.Y()+0.4 }) {
		t.Error("a click did not toss the doll")
	}
	g.CheckRollback(func() {
		g.Click("Drop another")
		g.Step(30)
	})
}
