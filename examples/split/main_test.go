package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/pick"
)

func TestEachPlayerDrivesScoresAndClicksInAViewOfTheirOwn(t *testing.T) {
	g := gametest.Start(t, game)
	w := g.World()
	g.Step(2)
	var karts []Kart
	for _, k := range ecs.Each[Kart](w) {
		karts = append(karts, *k)
	}
	for _, k := range karts {
		gem, at := gemInSight(t, w, k)
		if g.Tap(at); ecs.Get[components.Model](w, gem).Tint != k.Color {
			t.Errorf("a click in the view of %s left the gem %v", k.Name, ecs.Get[components.Model](w, gem).Tint)
		}
	}
	g.Hold(input.KeyW)
	g.UntilSees("WASD   ★ 1")
	if left, right := g.Rect("WASD   ★ 1"), g.Rect("Arrows   ★ 0"); left.X > 100 || right.X < 640 || right.X > 740 {
		t.Errorf("the scores are at %v and %v", left, right)
	}
}

func gemInSight(t *testing.T, w *ecs.World, k Kart) (ecs.Entity, mgl32.Vec2) {
	view, _ := draw.ViewOf(w, k.Camera)
	for gem := range ecs.Each[pick.Target](w) {
		if area, ok := pick.AreaIn(w, view, gem); ok && view.Viewport().Contains(area.Center()) {
			return gem, area.Center()
		}
	}
	t.Fatalf("%s sees no gem", k.Name)
	return 0, mgl32.Vec2{}
}
