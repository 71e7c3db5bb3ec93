package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/draw"
)

func TestTheViewWaitsThenFollowsAndStopsAtTheEdge(t *testing.T) {
	g := gametest.Start(t, game)
	g.Hold(input.KeyRight)
	if g.Step(10); mgl32.Abs(draw.View2D(g.World()).Bounds().Center().X()) > 0.01 {
		t.Error("the view moved inside the dead zone")
	}
	if g.Step(300); mgl32.Abs(draw.View2D(g.World()).Bounds().Right()-1200) > 0.5 {
		t.Errorf("the view is %v, and the meadow ends at 1200", draw.View2D(g.World()).Bounds())
	}
}
