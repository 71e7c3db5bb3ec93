package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/systems/tilemap"
)

// The maps open in the Tiled editor. Their tiles and objects bring their own colliders.
var levels = []struct{ name, file string }{
	{"Sunny Hills", "art/level1.tmx"},
	{"Dusk Cliffs", "art/level2.tmx"},
}

type (
	// Star marks what is to be gathered.
	Star struct{}
	// Hazard marks what sends the hero home.
	Hazard struct{}
	// Lantern marks a place to come back to.
	Lantern struct{}
	// Door marks the end of a level.
	Door struct{}
)

// mapObjects says what each class of object in a map becomes.
func mapObjects(app *peteca.App) {
	tilemap.OnObject(app, "hero", placeHero)
	tilemap.OnObject(app, "lift", makeLift)
	tilemap.OnObject(app, "star", tag[Star])
	tilemap.OnObject(app, "hazard", tag[Hazard])
	tilemap.OnObject(app, "lantern", tag[Lantern])
	tilemap.OnObject(app, "door", tag[Door])
}

func spawnLevel(w *ecs.World) {
	ecs.DespawnAll[tilemap.Tilemap](w) // and all that is in it
	tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, levels[ecs.Resource[Run](w).Level].file)})
}

func tag[T any](w *ecs.World, e ecs.Entity, _ *tiled.Object) { ecs.Add[T](w, e) }

func placeHero(w *ecs.World, start ecs.Entity, _ *tiled.Object) {
	bounds := ecs.Get[tilemap.Tilemap](w, tilemap.MapOf(w, start)).Map.Get(w).Bounds()
	w.SpawnChild(w.Parent(start),
		ecs.With(components.Camera2D{Fit: mgl32.Vec2{580, 700}, Bounds: bounds}),
		ecs.With(camera.Follow{Target: spawnHero(w, start), Offset: mgl32.Vec2{90, -130}, Lag: 200 * time.Millisecond}),
	)
}

// makeLift sends a platform along the polyline that its property "path" points at.
func makeLift(w *ecs.World, e ecs.Entity, o *tiled.Object) {
	w.Insert(e,
		ecs.With(physics.Kinematic(ecs.Get[physics.Body](w, e).Shapes...)),
		ecs.With(route.Follower{Points: tilemap.Path(w, e, o.Properties.Int("path")), Speed: liftSpeed, Wait: time.Second, Smooth: true}),
	)
}
