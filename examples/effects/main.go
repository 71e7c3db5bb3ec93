// Effects switches a camera's effects on and off: the built-in ones, and a shader of its own
// that has a named value, a second texture and a twin in Go.
package main

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/effect"
	"github.com/peteca-engine/peteca/systems/ui"
)

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title, app.Background = "Effects", night
	app.Use(effect.Plugin, ui.Plugin)
	w := app.World
	eye := w.Spawn(
		ecs.With(components.Camera2D{Fit: mgl32.Vec2{460, 540}}),
		ecs.With(effect.Trail{Fade: time.Second}),
		ecs.With(effect.Bloom{Threshold: 0.5, Intensity: 1.2}),
		ecs.With(effect.Vignette{}),
	)
	water := effect.Custom{{Shader: ecs.AddAsset(w, "ripple", newRipple())}}
	draw.OnLayer(app, 0, drawSky, drawGround, drawComets)
	app.OnUI(func(w *ecs.World) {
		u := ui.For(w)
		u.Anchor(ui.Bottom).Do(func() {
			u.Panel().Do(func() {
				u.Wrap().Gap(18).Do(func() {
					offer(w, eye, "Trail", effect.Trail{Fade: time.Second})
					offer(w, eye, "Bloom", effect.Bloom{Threshold: 0.5, Intensity: 1.2})
					offer(w, eye, "Grade", effect.Grade{Warmth: 1, Saturation: -0.6, Contrast: 0.1})
					offer(w, eye, "Vignette", effect.Vignette{})
					offer(w, eye, "Ripple", water)
				})
			})
		})
	})
}

// offer shows a switch that gives the camera an effect, or takes it away.
func offer[T any](w *ecs.World, eye ecs.Entity, label string, settings T) {
	on := ecs.Has[T](w, eye)
	switch changed := ui.For(w).Toggle(label, &on).Changed(); {
	case changed && on:
		ecs.Set(w, eye, settings)
	case changed:
		ecs.Remove[T](w, eye)
	}
}

// newRipple returns a shader that moves each row sideways, by the brightness of a strip of waves.
//
//peteca:presentation
func newRipple() *render.Shader {
	ripple := &render.Shader{
		Name: "ripple",
		Source: `
uniform float strength;
uniform sampler2D waves;

vec4 effect(vec4 color, vec2 uv) {
	float wave = texture(waves, vec2(uv.y * 14.0 - time, 0.5)).r - 0.5;
	return texture(image, uv + vec2(wave * strength, 0.0));
}`,
		Twin: func(p *render.Fragment) mgl32.Vec4 {
			wave := p.Texture("waves").Sample(mgl32.Vec2{p.UV.Y()*14 - p.Time, 0.5}).X() - 0.5
			return p.Image.Sample(p.UV.Add(mgl32.Vec2{wave * p.Value("strength").X(), 0}))
		},
	}
	waves := render.Paint(64, 1, 1, func(c *render.Canvas) {
		for x := range 64 {
			level := 0.5 + 0.5*peteca.Sin(float32(x)*math.Pi/32)
			c.Rect(render.XYWH(float32(x), 0, 1, 1), render.Black.Mix(render.White, level))
		}
	})
	waves.Sampler.WrapU = render.WrapRepeat
	ripple.Set("strength", 0.008)
	ripple.SetImage("waves", waves)
	return ripple
}
