package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
)

func TestTheHeroFindsTheDoorAndStopsAtTheFarWall(t *testing.T) {
	g := gametest.Start(t, game)
	g.Hold(input.KeyRight)
	g.Wait(3 * time.Second)
	e, hero, _ := ecs.First[character.TopDown](g.World())
	if x := ecs.Get[components.Transform](g.World(), e).XY().X(); hero.Wall == 0 || mgl32.Abs(x-302) > 1 {
		t.Errorf("it is at x = %g, against %v", x, hero.Wall)
	}
}
