package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestTheBallIsDrawnWhereTheKeysTakeIt(t *testing.T) {
	g := gametest.Start(t, game)
	g.Hold(input.KeyRight)
	g.Step(30)
	if picture := g.Screenshot(); picture.RGBAAt(820, 360).R < 200 || picture.RGBAAt(640, 360).R > 50 {
		t.Error("the ball is not 180 to the right of where it began")
	}
}
