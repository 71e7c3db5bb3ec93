package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

func TestPaintStaysOnBothWingsAndOffTheBackground(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(600, 560))
	g.Click("Teal")
	at := func(x, y float32) mgl32.Vec2 { return draw.View2D(g.World()).ToScreen(mgl32.Vec2{x, y}) }
	g.Drag(at(180, -60), at(290, -20))
	g.Screenshot()
	for range 40 { // so that the brush forgets that stroke
		g.Tap(at(100, 100))
	}
	shot := g.Screenshot()
	for point, want := range map[mgl32.Vec2]render.Color{at(194, -55): colors[2], at(-194, -55): colors[2], at(290, -20): render.Hex(0xDDEFE3)} {
		if got := render.Color(shot.RGBAAt(int(point.X()), int(point.Y()))); got != want {
			t.Errorf("the pixel at %v is %v, want %v", point, got, want)
		}
	}
}
