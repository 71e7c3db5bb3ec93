// Package draw turns entities into frames.
//
// In 2D it shows each [components.Sprite] through the [components.Camera2D], plays
// sheet animations and applies parallax. [OnLayer] draws with the canvas in world
// coordinates, between the layers of sprites. [View2D] converts between the screen
// and the world.
//
// In 3D it shows models, lights, billboards and lines through the [components.Camera3D].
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
	app.Use(transform.Plugin, scenePlugin)
	app.World.Register(
		ecs.TypeOf[components.Sprite](), ecs.TypeOf[components.SpriteAnimation](), ecs.TypeOf[components.SpriteShader](),
		ecs.TypeOf[components.NineSlice](), ecs.TypeOf[components.Model](), ecs.TypeOf[components.Billboard](), ecs.TypeOf[components.Polyline](),
		ecs.TypeOf[components.Light](), ecs.TypeOf[components.Camera2D](), ecs.TypeOf[components.Camera3D](),
	)
	sprites := new(spriteDrawer)
	ecs.Attach(app.World, sprites)
	app.On(peteca.Late, animateSprites)
	app.OnDraw(peteca.DrawWorld, sprites.draw)
	app.OnCheck(untilWarned(unsetImage), untilWarned(unsetBook), untilWarned(unsetMesh), untilWarned(missingCamera), checkSettings)
}

// OnLayer adds systems that draw on the frame's canvas in world coordinates: over
// the sprites of lower layers, and under those of this layer and higher ones.
func OnLayer(app *peteca.App, layer int8, systems ...peteca.DrawSystem) {
	app.Use(Plugin)
	d := ecs.Attached[spriteDrawer](app.World)
	for _, system := range systems {
		d.painters = append(d.painters, painter{layer, system})
	}
	slices.SortStableFunc(d.painters, func(a, b painter) int { return cmp.Compare(a.layer, b.layer) })
}
