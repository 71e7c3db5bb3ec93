// Topdown walks through rooms that are seen from above: along walls, through doors, and into crates.
package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics"
)

// walls are the outer four, and one with a door that is barely wider than the hero.
var walls = []render.Rect{
	{X: -340, Y: -220, W: 680, H: 20}, {X: -340, Y: 200, W: 680, H: 20}, {X: -340, Y: -220, W: 20, H: 440}, {X: 320, Y: -220, W: 20, H: 440},
	{X: -10, Y: -220, W: 20, H: 204}, {X: -10, Y: 24, W: 20, H: 196},
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Top-down: the arrows walk", render.Hex(0x1F2438)
	app.Use(physics.With(physics.Settings{UnitsPerMeter: 32}), character.Plugin, draw.Plugin)
	app.OnStart(build)
	app.OnTick(steer)
	draw.OnLayer(app, 0, drawFloor)
}

func build(w *ecs.World) {
	w.Spawn(ecs.With(components.Camera2D{Fit: mgl32.Vec2{720, 480}}))
	for _, wall := range walls {
		block(w, wall, 0, 0x56628F, physics.Static)
	}
	block(w, render.Centered(190, -90, 170, 20), 0.6, 0x56628F, physics.Static)
	for _, at := range []mgl32.Vec2{{-130, 110}, {-220, -110}, {170, 100}} {
		crate := ecs.Get[physics.Body](w, block(w, render.Centered(at[0], at[1], 40, 40), 0, 0xC58A4E, physics.Dynamic))
		crate.Drag, crate.SpinDrag = 8, 12
	}
	w.Spawn(
		ecs.With(components.At2D(-160, 0)),
		ecs.With(components.Sprite{Image: ecs.AddAsset(w, "hero", render.NewDrawing(36, 36, paintHero)), Layer: 1}),
		ecs.With(physics.Character(physics.Circle(18))),
		ecs.With(character.TopDown{Speed: 220, Acceleration: 2000}),
	)
}

func steer(w *ecs.World) {
	for _, hero := range ecs.Each[character.TopDown](w) {
		hero.Move = peteca.Input(w).KeyAxis(input.Arrows(), input.WASD())
	}
}

func block(w *ecs.World, r render.Rect, angle float32, color uint32, body func(...physics.Shape) physics.Body) ecs.Entity {
	art := ecs.AddAsset(w, fmt.Sprint(r), render.NewDrawing(r.W, r.H, func(c *render.Canvas) {
		c.RoundRect(render.XYWH(0, 0, r.W, r.H), 4, render.Hex(color))
	}))
	return w.Spawn(ecs.With(components.At2D(r.Center().Elem()).WithAngle(angle)), ecs.With(components.Sprite{Image: art}), ecs.With(body(physics.Box(r.W, r.H))))
}

//peteca:presentation
func drawFloor(_ *ecs.World, f *render.Frame) {
	f.Canvas.Rect(render.Centered(0, 0, 660, 420), render.Hex(0xD9CDB4))
	for i := range 16 * 10 {
		f.Canvas.RoundRect(render.XYWH(float32(i%16*40-319), float32(i/16*40-199), 38, 38), 4, render.Hex(0xEDE3CC))
	}
}

func paintHero(c *render.Canvas) {
	c.Circle(18, 18, 18, render.Vertical(render.Hex(0xFF8F6B), render.Hex(0xE0503C)))
	for _, x := range []float32{12, 24} {
		c.Circle(x, 16, 5, render.White)
		c.Circle(x, 17, 2.5, render.Hex(0x33261A))
	}
}
