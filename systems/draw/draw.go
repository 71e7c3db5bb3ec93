// Package draw turns entities into frames.
//
// In 2D it shows each [components.Sprite] through the [components.Camera2D], plays
// sheet animations and applies parallax. [OnLayer] draws with the canvas in world
// coordinates, between the layers of sprites. [View2D] converts between the screen
// and the world.
//
// In 3D it shows models, lights, billboards and lines through the [components.Camera3D].
//
// There may be any number of cameras, each with a [components.View]. [ViewOf] converts for
// one of them, and [View2DAt] and [View3DAt] find the one under a pointer.
//
// Poses are blended between the last two ticks, and what is out of sight is skipped.
package draw

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Plugin draws the world. Sprites are drawn at [peteca.DrawWorld].
func Plugin(app *peteca.App) {
	app.Use(transform.Plugin)
	app.World.Register(
		ecs.TypeOf[components.Sprite](), ecs.TypeOf[components.SpriteAnimation](), ecs.TypeOf[components.SpriteShader](),
		ecs.TypeOf[components.NineSlice](), ecs.TypeOf[components.Model](), ecs.TypeOf[components.Billboard](), ecs.TypeOf[components.Polyline](),
		ecs.TypeOf[components.Light](), ecs.TypeOf[components.Camera2D](), ecs.TypeOf[components.Camera3D](),
		ecs.TypeOf[components.View](), ecs.TypeOf[components.Mask](), ecs.TypeOf[components.SpriteBlend](),
	)
	d := new(director)
	d.sprites = &spriteDrawer{director: d}
	ecs.Attach(app.World, d)
	app.DrawThrough(d.draw)
	app.On(peteca.Late, animateSprites)
	app.OnDraw(peteca.DrawWorld, d.drawSprites)
	app.OnCheck(untilWarned(unsetImage), untilWarned(unsetBook), untilWarned(unsetMesh), untilWarned(missingCamera), untilWarned(badTarget), checkSettings)
}

// OnLayer adds systems that draw on the frame's canvas in world coordinates: over
// the sprites of lower layers, and under those of this layer and higher ones.
func OnLayer(app *peteca.App, layer int8, systems ...peteca.DrawSystem) {
	OnMaskedLayer(app, components.MainMask, layer, systems...)
}

// OnMaskedLayer is [OnLayer] for the 2D cameras that see a mask.
func OnMaskedLayer(app *peteca.App, mask components.Mask, layer int8, systems ...peteca.DrawSystem) {
	app.Use(Plugin)
	d := ecs.Attached[director](app.World).sprites
	for _, system := range systems {
		d.painters = append(d.painters, painter{layer, mask, system})
	}
	slices.SortStableFunc(d.painters, func(a, b painter) int { return cmp.Compare(a.layer, b.layer) })
}
