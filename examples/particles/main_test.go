package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/particles"
)

func TestAFireworkBurstsAndLeavesNothingBehind(t *testing.T) {
	g := gametest.Start(t, game)
	g.Tap(mgl32.Vec2{300, 200})
	if drawn := len(g.Frame().Canvas.Quads()); drawn < 240 {
		t.Errorf("%d particles are drawn", drawn)
	}
	if g.Wait(2 * time.Second); ecs.Count[particles.Emitter](g.World()) != 1 {
		t.Error("more than the fountain is left")
	}
}
