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

func TestAJumpPassesUpThroughALedgeAndLandsOnIt(t *testing.T) {
	g := gametest.Start(t, game)
	g.Step(10)
	g.Press(input.KeySpace)
	g.Step(60)
	e, hero, _ := ecs.First[character.Platformer](g.World())
	if y := ecs.Get[components.Transform](g.World(), e).XY().Y(); !hero.Grounded() || mgl32.Abs(y+110) > 1 {
		t.Errorf("the hero is at y = %g, grounded: %v", y, hero.Grounded())
	}
}
