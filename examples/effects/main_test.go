package main

import (
	"image"
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render/rendertest"
)

// scenery clicks a switch, if one is named, and returns the picture above the switches at tick 40.
func scenery(t *testing.T, name string) *image.RGBA {
	g := gametest.Start(t, game, gametest.Scale(0.25))
	if name != "" {
		g.Click(name)
	}
	g.Step(30 - g.Ticks())
	g.Screenshot() // for the trail to hold
	g.Step(10)
	picture := g.Screenshot()
	if shader := g.Frame().NeedsGLSL(); shader != nil {
		t.Errorf("%s has no twin", shader.Name)
	}
	picture.Rect.Max.Y = 140
	return picture
}

func TestEachSwitchChangesThePicture(t *testing.T) {
	plain := scenery(t, "")
	if rendertest.Difference(plain, scenery(t, "")) > 0 {
		t.Fatal("the picture changes by itself")
	}
	for _, name := range []string{"Trail", "Bloom", "Grade", "Vignette", "Ripple"} {
		if rendertest.Difference(plain, scenery(t, name)) == 0 {
			t.Errorf("%s changes nothing", name)
		}
	}
}
