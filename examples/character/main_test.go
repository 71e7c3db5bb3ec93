package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
)

func TestItJumpsOntoALedgeDropsThroughItAndClimbsTheSlope(t *testing.T) {
	g := gametest.Start(t, game)
	g.Step(10)
	for _, move := range []struct {
		key  input.Key
		feet float32
	}{{input.KeySpace, -90}, {input.KeyDown, 0}, {input.KeyRight, -70}} {
		g.Hold(move.key)
		g.Step(120)
		g.ReleaseAll()
		e, hero, _ := ecs.First[character.Platformer](g.World())
		if feet := ecs.Get[components.Transform](g.World(), e).XY().Y() + 20; !hero.Grounded() || mgl32.Abs(feet-move.feet) > 1 {
			t.Fatalf("after %v its feet are at %g, want %g; grounded: %v", move.key, feet, move.feet, hero.Grounded())
		}
	}
}
