// Chase has fish find their way out of a cove and round rocks, and keep apart, after
// bait at the pointer. Dots show the path of one.
package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics"
)

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Chase: move the pointer", render.Hex(0x14506B)
	app.Use(chase.Plugin, physics.Scenery, draw.Plugin)
	w := app.World
	w.Spawn(ecs.With(components.Camera2D{Fit: mgl32.Vec2{960, 540}}))
	bait := w.Spawn(ecs.With(components.At2D(340, 0)), ecs.With(components.Sprite{Image: pebble(w, 9, 0xFFF3A8), Layer: 1}))
	for _, rock := range []mgl32.Vec3{{60, -150, 50}, {130, 30, 64}, {30, 190, 40}, {290, -120, 34}} {
		x, y, radius := rock.Elem()
		w.Spawn(ecs.With(components.At2D(x, y)), ecs.With(physics.Static(physics.Circle(radius))),
			ecs.With(components.Sprite{Image: pebble(w, radius, 0x6E93A3)}))
	}
	for i := range 15 { // the cove
		x, y := peteca.Polar(150, 0.3*float32(i-7)).Add(mgl32.Vec2{-230, 0}).Elem()
		radius := float32(26 + 4*(i%3))
		w.Spawn(ecs.With(components.At2D(x, y)), ecs.With(physics.Static(physics.Circle(radius))),
			ecs.With(components.Sprite{Image: pebble(w, radius, 0x8A7F72)}))
	}
	fish, r := ecs.AddAsset(w, "fish", render.NewDrawing(44, 22, paintFish)), peteca.Random(w, "fish")
	for range 24 {
		w.Spawn(ecs.With(components.At2D(r.Range(-290, -150), r.Range(-70, 70))), ecs.With(components.Sprite{Image: fish}),
			ecs.With(chase.Chaser{Target: bait, Speed: r.Range(110, 190), Stop: 40, TurnRate: 6, Radius: 16}))
	}
	app.OnTick(func(w *ecs.World) {
		if pointer, ok := peteca.Input(w).Pointer(); ok {
			ecs.Set(w, bait, components.At2D(draw.View2D(w).ToWorld(pointer.Position).Elem()))
		}
	})
	draw.OnLayer(app, 0, drawPath)
}

//peteca:presentation
func drawPath(w *ecs.World, f *render.Frame) {
	e, fish, _ := ecs.First[chase.Chaser](w)
	from, to := ecs.Get[components.Transform](w, e).Position, ecs.Get[components.Transform](w, fish.Target).Position
	points := navigation.For(w, fish.Agent()).Path(from, to).Points
	var along float32 // counted from the bait, so that the dots stay still as the fish swims
	for i := len(points) - 1; i > 0; i-- {
		leg := points[i-1].Sub(points[i])
		for ; along < leg.Len(); along += 16 {
			dot := points[i].Add(leg.Mul(along / leg.Len()))
			f.Canvas.Circle(dot.X(), dot.Y(), 2.5, render.Hex(0xBFF3FF).Fade(0.6))
		}
		along -= leg.Len()
	}
}

func pebble(w *ecs.World, radius float32, rgb uint32) ecs.Asset[render.Image] {
	return ecs.AddAsset(w, fmt.Sprint(radius, rgb), render.NewDrawing(2*radius, 2*radius, func(c *render.Canvas) {
		c.Circle(radius, radius, radius, render.Radial(0.35, 0.3, 0.8, render.Hex(rgb), render.Hex(rgb).Darken(0.45)))
	}))
}

func paintFish(c *render.Canvas) {
	c.FillSVG("M1 3L13 9Q30 -7 44 11Q30 29 13 13L1 19L5 11Z", render.Horizontal(render.Hex(0xF2603F), render.Hex(0xFFB65C)))
	c.Circle(35, 9, 2, render.Hex(0x33261A))
}
