// Package solid is the one description of what is solid: the colliders. The 2D
// and the 3D physics plugins each offer theirs here, and characters, cameras,
// picks, chasers and shadows ask. It imports no engine, so a game links only the
// one that it uses.
//
// Everything is in world space, in the game's units. Sensors are never solid.
package solid

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Layers is a set of up to 32 collision layers, one for each bit.
type Layers = engine.Layers

// Filter says what a question passes through.
type Filter struct {
	// Ignore passes through the shapes that are on any of these layers.
	Ignore Layers
	// Except passes through this entity's body, and those of its descendants. Also passes through one more body.
	Except, Also ecs.Entity
	// Scenery passes through dynamic bodies and characters, which leaves walls, doors and lifts.
	Scenery bool
	// Things passes through characters alone. In 2D those are the upright dynamic bodies.
	Things bool
	// Layer passes through the 3D shapes that ignore one of these layers, and Lighter
	// through dynamic 3D bodies of less than this mass.
	Layer   Layers
	Lighter float32
	// Deep has [Cast] take 2D bodies on the plane XY to be only as deep as their Models, as a 3D view shows them.
	Deep bool
	// Skip, if set, passes through the entities for which it is true. It must ask nothing of the colliders.
	Skip func(ecs.Entity) bool
}

// Excepts reports whether an entity is one that Skip, Also or Except passes through.
func (f Filter) Excepts(w *ecs.World, e ecs.Entity) bool {
	if e != 0 && e == f.Also || f.Skip != nil && f.Skip(e) {
		return true
	}
	for ; e != 0 && f.Except != 0; e = w.Parent(e) {
		if e == f.Except {
			return true
		}
	}
	return false
}

// Hit is where a cast first meets a collider.
type Hit struct {
	Entity   ecs.Entity
	Point    mgl32.Vec3
	Normal   mgl32.Vec3 // of unit length, out of the collider
	Fraction float32    // 0 at the cast's start, 1 at its end

	// The rest are of 3D colliders alone.
	Face  mgl32.Vec3 // the normal of the nearest face, which on an edge is not Normal
	Depth float32    // of an overlap, along Normal
	Loose bool       // the body is dynamic
}

// Collider is a body with at least one shape that a filter does not pass through.
type Collider struct {
	Entity ecs.Entity
	Moves  bool // it is kinematic or dynamic
	// Stamp is a hash of its shapes, layers and place. It follows from them alone,
	// so it can be compared across a rollback or a load.
	Stamp uint64
}

// offers is the attachment that holds what the plugins have offered.
type offers struct {
	flat  Flat
	space func() Space
}

func offersOf(w *ecs.World) *offers {
	o := ecs.Attached[offers](w)
	if o == nil {
		o = &offers{}
		ecs.Attach(w, o)
	}
	return o
}

// OfferFlat is for the 2D plugin to call.
func OfferFlat(w *ecs.World, flat Flat) { offersOf(w).flat = flat }

// OfferSpace is for the 3D plugin to call. Each call of look notices the game's edits.
func OfferSpace(w *ecs.World, look func() Space) { offersOf(w).space = look }

// FlatOf returns the 2D colliders, or nil in a game with no 2D physics.
func FlatOf(w *ecs.World) Flat {
	if o := ecs.Attached[offers](w); o != nil {
		return o.flat
	}
	return nil
}

// SpaceOf returns the 3D colliders as they are now, or nil in a game with no 3D
// physics. It costs a pass over the bodies, so call it once for many questions.
func SpaceOf(w *ecs.World) Space {
	if o := ecs.Attached[offers](w); o != nil && o.space != nil {
		return o.space()
	}
	return nil
}

// Cast moves a ball, or with no radius a ray, through the colliders of both
// plugins. It passes through a shape that it starts inside. Z plays no part for 2D
// bodies on the plane XY. On the ground each is as high as its entity's Model, and
// one with no Model stops nothing here.
func Cast(w *ecs.World, from, to mgl32.Vec3, radius float32, f Filter) (first Hit, found bool) {
	if space := SpaceOf(w); space != nil {
		first, found = space.Cast(Capsule{from, from, radius}, to.Sub(from), f)
	}
	if flat := FlatOf(w); flat != nil {
		if hit, ok := castPrisms(w, flat, from, to, radius, f); ok && (!found || hit.Fraction < first.Fraction) {
			return hit, true
		}
	}
	return first, found
}
