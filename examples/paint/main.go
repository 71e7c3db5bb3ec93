// Paint colours a butterfly's wings. A camera draws the brush into a target that is never
// cleared, and a mask cuts that to the shape of a wing.
package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/ui"
)

const (
	wet components.Mask = 1 << 1 // what goes into the painting

	// wing is the right one, in a sheet whose left edge is the body.
	wing = "M4-10C40-150 170-215 262-190C290-120 250-20 150 8C230 50 226 150 160 186C80 200 24 120 4 20z"
)

var (
	sheet    = render.XYWH(0, -220, 300, 440)
	painting = ecs.NamedAsset[render.Image]("painting")
	names    = []string{"Rose", "Gold", "Teal", "Plum"}
	colors   = []render.Color{render.Hex(0xFF5D8F), render.Hex(0xFFC53D), render.Hex(0x2EC4B6), render.Hex(0x7B4BD6)}
)

// Dab is a piece of a stroke.
type Dab struct {
	From, To mgl32.Vec2
	Width    float32
	Color    render.Color
}

// Brush holds the last dabs. A frame may follow several ticks, so each paints them all.
type Brush struct {
	Color int
	Dabs  [32]Dab
}

func (b *Brush) add(d Dab) {
	copy(b.Dabs[:], b.Dabs[1:])
	b.Dabs[len(b.Dabs)-1] = d
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Paint", render.Hex(0xDDEFE3)
	app.Use(draw.Plugin, ui.Plugin)
	w := app.World
	painting.Set(w, render.NewTarget(600, 880))
	w.Spawn(ecs.With(components.At2D(0, 30)), ecs.With(components.Camera2D{Fit: mgl32.Vec2{600, 560}}))
	w.Spawn(
		ecs.With(components.At2D(sheet.Center().Elem())),
		ecs.With(components.Camera2D{Fit: mgl32.Vec2{sheet.W, sheet.H}}),
		ecs.With(components.View{Target: painting, Keep: true, Sees: wet}),
	)
	app.OnStart(sketch)
	app.OnTick(stroke)
	draw.OnMaskedLayer(app, wet, 0, drawDabs)
	draw.OnLayer(app, 0, drawButterfly)
	app.OnUI(func(w *ecs.World) {
		u := ui.For(w)
		u.Anchor(ui.Bottom).Do(func() {
			u.Panel().Do(func() {
				u.Label("Drag on a wing to paint it")
				u.Segmented("Colour", &ecs.Resource[Brush](w).Color, names...).Accent(colors[ecs.Resource[Brush](w).Color].Darken(0.25))
			})
		})
	})
}

// sketch begins the picture.
func sketch(w *ecs.World) {
	b := ecs.Resource[Brush](w)
	for i, color := range []int{3, 0, 1} {
		width := float32(150 - 50*i)
		b.add(Dab{mgl32.Vec2{0, 0}, mgl32.Vec2{150, -105}, width, colors[color]})
		b.add(Dab{mgl32.Vec2{0, 10}, mgl32.Vec2{105, 95}, width * 0.8, colors[color]})
	}
	for _, at := range []mgl32.Vec2{{238, -160}, {244, -118}, {166, 154}} {
		b.add(Dab{at, at, 22, colors[2]})
	}
}

func stroke(w *ecs.World) {
	b, view := ecs.Resource[Brush](w), draw.View2D(w)
	if p, ok := peteca.Input(w).Pointer(); ok && (p.Down || p.Pressed) {
		from, to := view.ToWorld(p.Position.Sub(p.Delta)), view.ToWorld(p.Position)
		if p.Pressed {
			from = view.ToWorld(p.Start)
		}
		from[0], to[0] = mgl32.Abs(from[0]), mgl32.Abs(to[0])
		b.add(Dab{from, to, 22, colors[b.Color]})
	}
}

func drawDabs(w *ecs.World, f *render.Frame) {
	for _, d := range &ecs.Resource[Brush](w).Dabs {
		f.Canvas.Line(d.From.X(), d.From.Y(), d.To.X(), d.To.Y(), d.Width, d.Color)
	}
}

func drawButterfly(w *ecs.World, f *render.Frame) {
	c, ink := &f.Canvas, render.Hex(0x2E2340)
	// The shadow's parts overlap, and do not show it.
	c.Group(0.15, func() {
		c.Translate(10, 14)
		c.Soften(5)
		for range 2 {
			c.FillSVG(wing, ink)
			c.Scale(-1, 1)
		}
		c.Ellipse(0, 20, 17, 95, ink)
	})
	for range 2 {
		c.Mask(func() { c.FillSVG(wing, render.White) }, func() {
			c.Rect(sheet, render.Hex(0xFFFAF0))
			c.Image(painting.Get(w), sheet)
			c.Blend(render.BlendMultiply)
			c.Rect(sheet, render.Horizontal(render.Hex(0xA896C8), render.White, render.White))
		})
		c.StrokeSVG(wing, 7, ink)
		c.StrokeSVG("M4-90Q14-160 52-178", 4, ink)
		c.Circle(52, -178, 7, ink)
		c.Scale(-1, 1)
	}
	c.Ellipse(0, 20, 17, 95, ink)
	c.Circle(0, -80, 20, ink)
}
