// Package effect changes the picture of any camera. Each effect is a component for the
// camera's entity, and they apply in this order: [Trail], [Bloom], [Grade], [Vignette], [Custom].
//
//	app.Use(effect.Plugin)
//	w.Spawn(ecs.With(components.Camera3D{}), ecs.With(effect.Bloom{}), ecs.With(effect.Vignette{}))
//
// An effect stays inside its camera's viewport, and under the interface. Like a camera's
// lens, its settings are saved and not hashed. Every renderer draws them.
package effect

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/post"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/internal/setting"
)

// Trail makes what is bright linger. The Fade is how long it takes to go; zero means half a second.
type Trail struct{ Fade time.Duration }

// Bloom makes what is bright glow. [post.Bloom] describes its fields.
type Bloom post.Bloom

// Grade corrects colours. [post.Grade] describes its fields.
type Grade struct {
	Exposure, Warmth     float32
	Tint                 render.Color
	Contrast, Saturation float32
	// Table, if set, is a look-up table that the colours then go through: see [post.CheckTable].
	Table ecs.Asset[render.Image]
}

// Vignette darkens the picture toward its corners. [post.Vignette] describes its fields.
type Vignette post.Vignette

// Custom passes the picture through shaders, in order. The image of each is the picture so far.
type Custom []Shader

// Shader is a step of a [Custom] effect. One that is not loaded yet is left out.
type Shader struct {
	Shader ecs.Asset[render.Shader]
	Params [4]float32
}

func describe[T any]() ecs.Description {
	return ecs.About[T]{Class: ecs.Local, Saved: true, Plugin: "effect.Plugin"}
}

// Describe makes it local and saved.
func (*Trail) Describe() ecs.Description { return describe[Trail]() }

// Describe makes it local and saved.
func (*Bloom) Describe() ecs.Description { return describe[Bloom]() }

// Describe makes it local and saved.
func (*Grade) Describe() ecs.Description { return describe[Grade]() }

// Describe makes it local and saved.
func (*Vignette) Describe() ecs.Description { return describe[Vignette]() }

// Describe makes it local and saved.
func (*Custom) Describe() ecs.Description { return describe[Custom]() }

// Plugin draws the effects of cameras.
func Plugin(app *peteca.App) {
	draw.AddEffect[Trail](app, trail)
	draw.AddEffect[Bloom](app, bloom)
	draw.AddEffect[Grade](app, grade)
	draw.AddEffect[Vignette](app, vignette)
	draw.AddEffect[Custom](app, custom)
	app.OnDraw(peteca.DrawOverlay, forgetTrails)
	app.OnCheck(checkSettings)
}

func bloom(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image {
	return post.Bloom(*ecs.Get[Bloom](w, camera)).Apply(f, picture)
}

func grade(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image {
	g := ecs.Get[Grade](w, camera)
	table := g.Table.Get(w)
	if table != nil && post.CheckTable(table) != nil { // checkSettings tells
		table = nil
	}
	return post.Grade{Exposure: g.Exposure, Warmth: g.Warmth, Tint: g.Tint, Contrast: g.Contrast, Saturation: g.Saturation}.Apply(f, picture, table)
}

func vignette(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image {
	return post.Vignette(*ecs.Get[Vignette](w, camera)).Apply(f, picture)
}

func custom(w *ecs.World, f *render.Frame, camera ecs.Entity, picture *render.Image) *render.Image {
	for _, step := range *ecs.Get[Custom](w, camera) {
		if shader := step.Shader.Get(w); shader != nil {
			picture = post.Shade(f, picture, shader, step.Params)
		}
	}
	return picture
}

func checkSettings(w *ecs.World) {
	const share = "from 0 to 1"
	setting.CheckEach(w, "effect.Trail", func(c *setting.Check, t *Trail) { c.Duration("Fade", t.Fade) })
	setting.CheckEach(w, "effect.Bloom", func(c *setting.Check, b *Bloom) {
		c.Within("Threshold", b.Threshold, 1, share)
		c.Within("Radius", b.Radius, 1, share)
		c.Within("Intensity", b.Intensity, 8, "from 0 to 8")
	})
	setting.CheckEach(w, "effect.Vignette", func(c *setting.Check, v *Vignette) { c.Within("Inner", v.Inner, 1, share) })
	setting.CheckEach(w, "effect.Grade", func(c *setting.Check, g *Grade) {
		c.Finite("Exposure", g.Exposure)
		c.Finite("Warmth", g.Warmth)
		c.Finite("Contrast", g.Contrast)
		c.Finite("Saturation", g.Saturation)
	})
	for e, g := range ecs.Each[Grade](w) {
		if table := g.Table.Get(w); table != nil && post.CheckTable(table) != nil {
			peteca.Fail(w, fmt.Errorf("entity %v has an effect.Grade with a bad Table: %w", e, post.CheckTable(table)))
		}
	}
}
