package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"unsafe"
)

// Class says what a component, a resource or an event is to the game.
type Class uint8

// The classes. A [Snapshot] copies all three.
const (
	// Simulation is the rules' own state. It is hashed and saved.
	Simulation Class = iota
	// Local is this machine's, such as held keys, hover or particles. It is not
	// hashed or saved: a load keeps a resource, and resets a component.
	Local
	// Derived follows from the rest, as poses do. It is not hashed or saved: a load resets it.
	Derived
)

// About is what a type can say of itself, beyond its fields. Most types need
// none. One that does returns it from a method:
//
//	func (Hover) Describe() ecs.Description { return ecs.About[Hover]{Class: ecs.Local} }
//
// A struct's field can also have a tag: `ecs:"name"` is what saved worlds call
// it, and `ecs:"-"` leaves it out of hashes and saved worlds.
type About[T any] struct {
	Class Class
	// Saved puts a Local component in saved worlds all the same, for settings
	// that nothing could rebuild. It is still not hashed.
	Saved bool

	// Needs are components that an entity gets with this one, at their [Default],
	// unless it has them. A Derived one leaves with the last that needs it.
	Needs []Type
	// Complete fills in what a literal has left out, as an entity gains the component.
	Complete func(*T)
	// Plugin names the plugin without which the component does nothing. Until
	// that calls [World.Register], the component is among [World.Mistakes].
	Plugin string

	// Unique keeps the component out of a [World.Clone], as it ties its entity to
	// something outside the world, such as a body in an engine.
	Unique bool
	// DespawnWithTarget is for a relation: see [Relate].
	DespawnWithTarget bool

	// Name is what hashes and saved worlds call the type, in place of its import path and name.
	Name string
	// Formerly lists the names that older saved worlds have for it, such as "main.Foe".
	Formerly []string
	// Dropped lists the fields that older saved worlds have, and a load may throw away.
	Dropped []string
	// Version starts at 1, which 0 also means. Raise it when the meaning of the fields changes.
	Version int
	// Migrations turn a value of the version at each key into one of the next. A
	// file that needs one which is missing is refused.
	Migrations map[int]Migration
}

// Description is an [About] of any type.
type Description interface{ about() *about }

// Describer is a type that has an [About]. A struct that embeds it does not inherit that.
type Describer interface{ Describe() Description }

// about is an About without its type parameter.
type about struct {
	of                Type
	class             Class
	saved, unique     bool
	despawnWithTarget bool
	relation          Type // of which this is the target
	needs             []Type
	complete          func(unsafe.Pointer)
	plugin, name      string
	formerly, dropped []string
	version           int
	migrations        map[int]Migration
}

func (a About[T]) about() *about {
	out := &about{
		of: TypeOf[T](), class: a.Class, saved: a.Saved || a.Class == Simulation, needs: a.Needs, plugin: a.Plugin,
		name: a.Name, formerly: a.Formerly, dropped: a.Dropped, version: max(a.Version, 1), migrations: a.Migrations,
		unique: a.Unique, despawnWithTarget: a.DespawnWithTarget,
	}
	if complete := a.Complete; complete != nil {
		out.complete = func(p unsafe.Pointer) { complete((*T)(p)) }
	}
	return out
}

// aboutType asks a type to describe itself.
func aboutType(t reflect.Type) *about {
	if describer := reflect.TypeFor[Describer](); reflect.PointerTo(t).Implements(describer) && !embedsPointer(t, describer) {
		d, _ := reflect.TypeAssert[Describer](reflect.New(t))
		if a := d.Describe().about(); a.of.reflect() == t {
			return a
		}
	}
	return &about{saved: true, version: 1}
}

// embedsPointer reports whether a zero t would reach the methods through a nil field.
func embedsPointer(t, methods reflect.Type) bool {
	if t.Kind() != reflect.Struct {
		return false
	}
	for f := range t.Fields() {
		indirect := f.Type.Kind() == reflect.Pointer || f.Type.Kind() == reflect.Interface
		if f.Anonymous && (indirect && f.Type.Implements(methods) || embedsPointer(f.Type, methods)) {
			return true
		}
	}
	return false
}

// Declare describes, for this world, a type that cannot have a Describe method,
// as it is another package's. It panics if an entity has had the type.
func (w *World) Declare(d Description) {
	a := d.about()
	k := w.kind(a.of)
	if len(k.archetypes) > 0 {
		panic(fmt.Sprintf("ecs: %s is declared after an entity has had it: declare it first", k.name))
	}
	k.describe(a)
	slices.SortStableFunc(w.known.sorted, byName)
}

// ClassOf returns a type's class.
func (w *World) ClassOf(t Type) Class { return w.kind(t).class }

// LocalEntity is the tag of an entity that is this machine's own, such as a
// spark or a camera. Whatever the classes of its components, it is not hashed or
// saved, and never changes the handle or the order of an entity of the simulation.
// A load keeps it, unless its parent is of the simulation.
//
// Give the tag to [World.Spawn]: it cannot be added or removed. A child from
// [World.SpawnChild] inherits it. Keep such an entity's handle in Local state.
type LocalEntity struct{}

// Describe makes the tag Local.
func (LocalEntity) Describe() Description { return About[LocalEntity]{Class: Local} }

// withNeeds appends to kinds all that they need, and all that those need.
func (w *World) withNeeds(kinds []*kind) []*kind {
	for i := 0; i < len(kinds); i++ { // the list grows
		for _, t := range kinds[i].needs {
			if k := w.kind(t); !slices.Contains(kinds, k) {
				kinds = append(kinds, k)
			}
		}
	}
	return kinds
}
