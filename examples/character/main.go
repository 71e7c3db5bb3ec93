// Character runs and jumps over a slope, stairs, ledges and a lift, and pushes a crate.
package main

import (
	"fmt"
	"time"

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
	"github.com/peteca-engine/peteca/systems/route"
)

// land is the outline of the ground: a wall, stairs, a valley, a slope and a wall.
var land = []mgl32.Vec2{
	{-1000, -2000}, {-380, -2000}, {-380, -36}, {-290, -36}, {-290, -24}, {-262, -24}, {-262, -12}, {-234, -12}, {-234, 0},
	{150, 0}, {270, -70}, {380, -70}, {380, -2000}, {1000, -2000}, {1000, 2000}, {-1000, 2000},
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Character: arrows run, Space jumps, Down drops", render.Hex(0xBFE6F5)
	app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 1500}, UnitsPerMeter: 40}), character.Plugin, route.Plugin, draw.Plugin)
	app.OnStart(build)
	app.OnTick(steer)
	draw.OnLayer(app, 0, drawLand)
}

func build(w *ecs.World) {
	w.Spawn(ecs.With(components.At2D(0, -160)), ecs.With(components.Camera2D{Fit: mgl32.Vec2{800, 450}}))
	w.Spawn(ecs.With(physics.Static(physics.Chain(land...)...)))
	for i := range 3 {
		block(w, render.XYWH(-70-float32(130*float32(i%2)), -90*float32(i+1), 140, 16), 0xE0A866, physics.OneWay)
	}
	block(w, render.XYWH(-150, -36, 36, 36), 0xC58A4E, physics.Dynamic)
	lift := block(w, render.XYWH(0, 0, 90, 16), 0xFFC93D, physics.Kinematic)
	ecs.Set(w, lift, route.Follower{Points: []mgl32.Vec3{{320, -150}, {320, -262}, {125, -262}}, Speed: 90, Wait: time.Second, Smooth: true})
	w.Spawn(
		ecs.With(components.At2D(0, -20)),
		ecs.With(components.Sprite{Image: ecs.AddAsset(w, "hero", render.NewDrawing(34, 40, paintHero)), Layer: 1}),
		ecs.With(physics.Character(physics.Capsule(30, 40))),
		ecs.With(character.Platformer{
			Speed: 260, Acceleration: 1800, Friction: 2200, JumpSpeed: 580, ShortJump: 0.3, StepHeight: 12,
			JumpBuffer: 100 * time.Millisecond, LedgeGrace: 100 * time.Millisecond,
		}),
	)
}

// The game says what the player wants, and the plugin works out the motion.
func steer(w *ecs.World) {
	in := peteca.Input(w)
	for e, hero := range ecs.Each[character.Platformer](w) {
		hero.Move, hero.Drop = in.KeyAxis(input.Arrows()).X(), in.KeyPressed(input.KeyDown)
		hero.Jump, hero.JumpHeld = in.KeyPressed(input.KeySpace), in.KeyDown(input.KeySpace)
		if hero.Move != 0 {
			ecs.Get[components.Sprite](w, e).FlipX = hero.Move < 0
		}
	}
}

func block(w *ecs.World, r render.Rect, color uint32, body func(...physics.Shape) physics.Body) ecs.Entity {
	art := ecs.AddAsset(w, fmt.Sprint(r), render.NewDrawing(r.W, r.H, func(c *render.Canvas) {
		c.RoundRect(render.XYWH(0, 0, r.W, r.H), 5, render.Hex(color).Darken(0.35))
		c.RoundRect(render.XYWH(2, 1, r.W-4, r.H-5), 4, render.Hex(color))
	}))
	return w.Spawn(ecs.With(components.At2D(r.Center().Elem())), ecs.With(components.Sprite{Image: art}), ecs.With(body(physics.Box(r.W, r.H))))
}

//peteca:presentation
func drawLand(_ *ecs.World, f *render.Frame) {
	c := &f.Canvas
	c.Circle(220, -335, 30, render.Hex(0xFFF3C4))
	c.FillSVG("M-400 10V-90Q-260 -240 -90 -100T400 -150V10Z", render.Hex(0xA6D8D8))
	c.FillSVG("M-400 10V-40Q-100 10 90 -70T400 -50V10Z", render.Hex(0x8CCBB4))
	soil := render.Hex(0x96684A)
	c.Rect(render.XYWH(-1000, -2000, 620, 4000), soil)
	c.Rect(render.XYWH(380, -2000, 620, 4000), soil)
	c.Rect(render.XYWH(-1000, 8, 2000, 2000), soil)
	const surface = "M-380-36H-290V-24H-262V-12H-234V0H150L270-70H380"
	c.FillSVG(surface+"V20H-380Z", render.Hex(0x6FBF58))
	c.Translate(0, 9)
	c.FillSVG(surface+"H390V20H-390V-36Z", soil)
}

func paintHero(c *render.Canvas) {
	c.RoundRect(render.XYWH(0, 0, 34, 40), 14, render.Vertical(render.Hex(0xFF8F6B), render.Hex(0xE0503C)))
	for _, x := range []float32{14, 26} {
		c.Circle(x, 15, 5.5, render.White)
		c.Circle(x+1.5, 15, 2.5, render.Hex(0x33261A))
	}
}
