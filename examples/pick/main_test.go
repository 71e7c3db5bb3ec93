package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/pick"
)

func TestAClickTakesOnlyTheGemUnderIt(t *testing.T) {
	g := gametest.Start(t, game)
	gem, _, _ := ecs.First[pick.Target](g.World())
	area, _ := pick.Area(g.World(), gem)
	g.Tap(mgl32.Vec2{10, 10})
	g.Tap(area.Center())
	if left := ecs.Count[pick.Target](g.World()); left != 7 || g.World().Alive(gem) {
		t.Errorf("%d gems are left", left)
	}
}
