package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
)

func TestSpritesStayInTheWindowAndShareADrawCall(t *testing.T) {
	g := gametest.Start(t, bouncing(100))
	g.Click("Add 5000")
	g.Step(120)
	g.WantText("5100 sprites")
	for _, m := range movers.Each(g.World()) {
		if !render.XYWH(0, 0, 1280, 720).Inset(-4).Contains(m.XY()) {
			t.Fatalf("a sprite has escaped to %v", m.XY())
		}
	}
	if canvas := &g.Frame().Canvas; len(canvas.Quads()) < 5100 || len(canvas.Batches()) > 2 {
		t.Errorf("%d quads in %d batches", len(canvas.Quads()), len(canvas.Batches()))
	}
}
