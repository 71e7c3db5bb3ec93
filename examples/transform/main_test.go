package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/transform"
)

func TestEveryBodyKeepsItsDistanceFromWhatItCircles(t *testing.T) {
	g := gametest.Start(t, game)
	g.Step(40)
	w := g.World()
	for e, a := range arms.Each(w) {
		for body := range w.Children(e) {
			gap := transform.World(w, body).XY().Sub(transform.World(w, w.Parent(e)).XY())
			if mgl32.Abs(gap.Len()-a.Reach) > 0.01 || mgl32.Abs(gap.Y()) < 1 {
				t.Errorf("a body on an arm of %g is at %v", a.Reach, gap)
			}
		}
	}
}
