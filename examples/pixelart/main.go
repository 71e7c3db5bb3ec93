// Pixelart draws a world of 320 by 180 at a whole-number scale, under an interface that stays
// sharp. Night comes with a wipe, and is made by multiplying and screening.
package main

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/ui"
)

// Hour is the game's state.
type Hour int

// The hours.
const (
	Day Hour = iota
	Night
)

const (
	groundY = 148
	speed   = 47 // pixels a second, which is no whole number in a tick
)

var plank = ecs.NamedAsset[render.Image]("plank")

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Pixel art"
	app.Use(draw.Plugin, camera.Plugin, ui.Plugin)
	w := app.World
	plank.Set(w, pixels(plankArt))
	spawnLand(w)
	fox := w.Spawn(ecs.With(components.At2D(160, groundY)),
		ecs.With(components.Sprite{Image: ecs.AddAsset(w, "fox", pixels(foxArt)), Rows: 2, Anchor: mgl32.Vec2{0, 0.5}, Layer: 1}))
	w.Spawn(
		ecs.With(components.Camera2D{}),
		ecs.With(components.View{Resolution: image.Pt(320, 180)}),
		ecs.With(camera.Follow{Target: fox, Offset: mgl32.Vec2{0, 90 - groundY}}),
	)
	app.OnTick(func(w *ecs.World) { walk(w, fox) })
	draw.OnLayer(app, 2, func(w *ecs.World, f *render.Frame) {
		if peteca.State[Hour](w) == Night {
			drawNight(&f.Canvas)
		}
	})
	app.OnUI(showSign)
}

func walk(w *ecs.World, fox ecs.Entity) {
	sprite, push := ecs.Get[components.Sprite](w, fox), peteca.Input(w).KeyAxis(input.Arrows()).X()
	if sprite.Frame = 0; push != 0 {
		ecs.Get[components.Transform](w, fox).Translate2D(mgl32.Vec2{float32(push * speed * peteca.Clock(w).Delta), 0})
		sprite.FlipX, sprite.Frame = push < 0, uint16(int(peteca.Clock(w).Seconds()*8)%2)
	}
}

// drawNight darkens all that is seen, and then lights the lanterns.
//
//peteca:presentation
func drawNight(c *render.Canvas) {
	seen := c.Visible()
	c.Blend(render.BlendMultiply)
	c.Rect(seen, render.Hex(0x5660AE))
	c.Blend(render.BlendScreen)
	for i := int(seen.X/landWidth) - 2; float32(i-1)*landWidth < seen.Right(); i++ {
		x := float32(i*landWidth + lanternX)
		for _, radius := range []float32{44, 32, 20, 9} {
			c.Circle(x, lanternY, radius, render.Hex(0xFFA63D).Fade(0.08+2/radius))
		}
		c.Rect(render.Centered(x, lanternY, 4, 6), render.Hex(0xFFF2B0))
	}
}

func showSign(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.Top).Do(func() {
		u.Row().Pad(16, 22).Gap(16).Paint(paintPlank).Do(func() {
			u.Label("Arrows walk").Bold()
			if u.Button("Wait").Primary().Clicked() {
				peteca.SetState(w, Night-peteca.State[Hour](w), peteca.Wipe(700*time.Millisecond))
			}
		})
	})
}

func paintPlank(c *render.Canvas, p ui.Painting) {
	c.NineSlice(plank.Get(p.World), render.Slices{Left: 4, Top: 4, Right: 4, Bottom: 4, Scale: 4}, p.Rect, render.White)
}
