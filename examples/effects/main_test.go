package main

import (
	"image"
	"image/draw"
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render/rendertest"
)

func TestEachSwitchChangesThePicture(t *testing.T) {
	g := gametest.Start(t, game, gametest.Scale(0.25))
	ground := func() *image.RGBA { // under the comets and over the switches, where nothing moves
		m := image.NewRGBA(image.Rect(0, 108, 320, 150))
		draw.Draw(m, m.Rect, g.Screenshot(), m.Rect.Min, draw.Src)
		return m
	}
	g.Click("Trail")
	for _, name := range []string{"Grade", "Bloom", "Vignette", "Ripple"} {
		before := ground()
		if g.Step(5); rendertest.Difference(before, ground()) > 0 {
			t.Fatal("the ground changes by itself")
		}
		if g.Click(name); rendertest.Difference(before, ground()) < 0.1 {
			t.Errorf("%s changes nothing", name)
		}
	}
	if shader := g.Frame().NeedsGLSL(); shader != nil {
		t.Errorf("%s has no twin", shader.Name)
	}
}
