package draw_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

func TestASlicedSpriteKeepsItsBorderItsFlipAndItsPlaceInTheOrder(t *testing.T) {
	edge, corner, over := render.Hex(0x0000ff), render.Hex(0xff0000), render.Hex(0x00ff00)
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(draw.Plugin)
		w := app.World
		panel := ecs.AddAsset(w, "panel", render.Paint(12, 12, 1, func(c *render.Canvas) {
			c.Rect(render.XYWH(0, 0, 12, 12), edge)
			c.Rect(render.XYWH(4, 4, 4, 4), render.White)
			c.Rect(render.XYWH(0, 0, 4, 4), corner)
		}))
		w.Spawn(ecs.With(components.At2D(50, 30)), ecs.With(components.Sprite{Image: panel, Size: mgl32.Vec2{80, 40}, FlipX: true}),
			ecs.With(components.NineSlice{Left: 4, Top: 4, Right: 4, Bottom: 4, Scale: 2}))
		w.Spawn(ecs.With(components.At2D(50, 30)), ecs.With(components.Sprite{Image: panel, Tint: over}))
	}, gametest.Size(100, 60))
	g.Step(1)
	picture := g.Screenshot()
	for at, want := range map[[2]int]render.Color{
		{89, 10}: corner, {82, 17}: corner, {81, 17}: edge, {17, 30}: edge, {18, 18}: render.White, {81, 41}: render.White, {50, 30}: over,
	} {
		if got := render.ColorOf(picture.At(at[0], at[1])); got != want {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}
