package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
)

func TestTheFishGatherAtThePointer(t *testing.T) {
	g := gametest.Start(t, game)
	bait := mgl32.Vec2{330, 120}
	g.Hover(draw.View2D(g.World()).ToScreen(bait))
	g.Wait(12 * time.Second)
	for e := range ecs.Each[chase.Chaser](g.World()) {
		if at := ecs.Get[components.Transform](g.World(), e).XY(); at.Sub(bait).Len() > 200 {
			t.Errorf("a fish is left at %v", at)
		}
	}
}
