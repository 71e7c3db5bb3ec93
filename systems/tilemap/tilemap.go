// Package tilemap puts the maps of the Tiled editor in a world, and draws them:
//
//	app.Use(tilemap.Plugin, assets.From(files))
//	tilemap.OnObject(app, "coin", func(w *ecs.World, e ecs.Entity, o *tiled.Object) {
//		ecs.Set(w, e, Coin{Worth: o.Properties.Int("worth")})
//	})
//	app.OnStart(func(w *ecs.World) {
//		tilemap.Spawn(w, tilemap.Tilemap{Map: assets.Load(w, tilemap.Read, "art/level.tmx")})
//	})
//
// A map is an entity, with a child for each [Layer] and, under those, one for each
// [Object]. Tiles are no entities: each frame draws the chunks that are in sight.
// Tiles with collision shapes, and whatever has the property "solid", "oneway" or
// "sensor", get static bodies, which act if the game uses physics.
package tilemap

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/transform"
)

// Tilemap is the component of a map's own entity. The entities under it are made
// once the map has loaded, and made again when it is reloaded or a field changes.
type Tilemap struct {
	Map ecs.Asset[Map]
	// DrawLayer is the sprite layer of the map's top. Each object layer that has
	// something over it takes a lower one, and so does all that is under it.
	DrawLayer   int8
	NoColliders bool

	built settings `ecs:"built"`
}

// Describe has a map bring a Transform.
func (*Tilemap) Describe() ecs.Description {
	return ecs.About[Tilemap]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "tilemap.Plugin"}
}

type settings struct {
	source      ecs.Asset[Map] `ecs:"source"`
	drawLayer   int8           `ecs:"drawLayer"`
	noColliders bool           `ecs:"noColliders"`
}

func (t *Tilemap) wanted() settings { return settings{t.Map, t.DrawLayer, t.NoColliders} }

// A hook is the game's code for the objects of a class.
type hook struct {
	class string
	run   func(*ecs.World, ecs.Entity, *tiled.Object)
}

type hooks struct {
	list []hook
	// arriving is what the maps of the world that is being loaded have gained since it was saved.
	arriving []*revision
}

// Plugin spawns, animates and draws maps.
func Plugin(app *peteca.App) {
	app.Use(draw.Plugin, drawing, physics.Scenery)
	w := app.World
	w.Register(ecs.TypeOf[Tilemap]())
	assets.Register(w, Read)
	ecs.Attach(w, new(hooks))
	w.OnSave(0, func(f *ecs.File) error { return saveMaps(w, f) })
	w.OnLoad(0, func(f *ecs.File) error { return loadMaps(w, f) })
	w.OnLoad(200, func(f *ecs.File) error { // once the bodies are in their engine
		f.Then(func() { catchUp(w) })
		return nil
	})
	app.On(peteca.First, prepare)
	app.On(peteca.Last, keepUp).Before(transform.Propagate)
}

// OnObject has run called for each object of a class or, if that is empty, for
// every object. By then the whole map is spawned. run may change the object's
// entity, or despawn it and spawn something else.
func OnObject(app *peteca.App, class string, run func(w *ecs.World, e ecs.Entity, o *tiled.Object)) {
	app.Use(Plugin)
	h := ecs.Attached[hooks](app.World)
	h.list = append(h.list, hook{class, run})
}

// Spawn adds a map at the world's origin, and returns its entity. Its layers and
// objects exist on return, unless the map is still loading or the call is inside
// a query loop. It panics if the app does not use [Plugin].
func Spawn(w *ecs.World, t Tilemap) ecs.Entity {
	if ecs.Attached[hooks](w) == nil {
		panic("tilemap: the plugin is missing: call app.Use(tilemap.Plugin) first")
	}
	t.built = settings{}
	root := w.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(t))
	build(w, root)
	return root
}

// prepare is one system, as worlds of version 1 count them to place their events.
func prepare(w *ecs.World) {
	buildWaiting(w)
	renewColliders(w)
}

func buildWaiting(w *ecs.World) {
	var waiting []ecs.Entity
	for e, t := range ecs.Each[Tilemap](w) {
		if t.built != t.wanted() && t.Map.Get(w) != nil {
			waiting = append(waiting, e)
		}
	}
	for _, root := range waiting { // outside the loop, so that hooks see what is spawned
		build(w, root)
	}
}

// keepUp brings the entities of maps into line with what the tick has changed.
func keepUp(w *ecs.World) {
	for _, reloaded := range ecs.Events[assets.Reloaded[Map]](w) {
		for _, t := range ecs.Each[Tilemap](w) {
			if t.Map == reloaded.Asset && reloaded.Error == "" {
				t.built = settings{}
			}
		}
	}
	buildWaiting(w)
	renewColliders(w)
	restyleSprites(w)
	animateSprites(w)
}
