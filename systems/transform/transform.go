// Package transform works out where entities are in the world. At the end of
// each tick it combines every [components.Transform] with those of the
// entity's ancestors into a [components.Pose], which drawing reads.
package transform

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
)

// Plugin keeps every entity's Pose.
func Plugin(app *peteca.App) {
	w := app.World
	w.OnLoad(math.MaxInt, func(f *ecs.File) error {
		f.Then(func() { Propagate(w) })
		return nil
	})
	app.On(peteca.Last, Propagate)
}

type placed struct {
	*components.Transform
	*components.Pose
}

// jumped is the event of an entity that must not be drawn gliding.
type jumped struct{ Entity ecs.Entity }

func (jumped) Describe() ecs.Description {
	return ecs.About[jumped]{Class: ecs.Local, Name: "transform.jumped"}
}

var (
	roots    = ecs.NewQuery[placed](ecs.Not(ecs.HasParent()))
	children = ecs.NewQuery[placed](ecs.HasParent())
)

// Propagate is the plugin's system, in the stage Last. Order a system after it
// to read this tick's poses.
func Propagate(w *ecs.World) {
	for chunk := range roots.Chunks(w) {
		poses, locals := ecs.Column[components.Pose](chunk), ecs.Column[components.Transform](chunk)
		for i := range locals {
			advance(&poses[i], whole(&locals[i]))
		}
	}
	// Siblings are mostly neighbours, and so are the links of a chain.
	known := ecs.Attached[ancestors](w)
	if known == nil {
		known = &ancestors{places: map[ecs.Entity]components.Transform{}}
		ecs.Attach(w, known)
	}
	clear(known.places)
	var parent, last ecs.Entity
	var base components.Transform
	var lastPose *components.Pose
	for e, child := range children.Each(w) {
		if p := w.Parent(e); p == last {
			parent, base = p, lastPose.Now
		} else if p != parent {
			parent, base = p, known.world(w, p)
		}
		now := base.Mul(*whole(child.Transform))
		advance(child.Pose, &now)
		last, lastPose = e, child.Pose
	}
	for _, jump := range ecs.Events[jumped](w) {
		settle(w, jump.Entity)
	}
}

// ancestors remembers, for one tick, where the deep ones are, so that no chain is climbed twice.
type ancestors struct {
	places map[ecs.Entity]components.Transform
	path   []ecs.Entity
}

// world is [World].
func (a *ancestors) world(w *ecs.World, e ecs.Entity) (t components.Transform) {
	const shallow = 3 // climbing this far costs less than remembering
	found := false
	for a.path = a.path[:0]; e != 0 && !found; {
		if t, found = a.places[e]; !found {
			a.path, e = append(a.path, e), w.Parent(e)
		}
	}
	for i, e := range slices.Backward(a.path) {
		if !found && i == len(a.path)-1 {
			t = localOf(w, e)
		} else {
			t = t.Mul(localOf(w, e))
		}
		if found || len(a.path) > shallow {
			a.places[e] = t
		}
	}
	return t
}

func localOf(w *ecs.World, e ecs.Entity) components.Transform {
	if local, ok := ecs.Lookup[components.Transform](w, e); ok {
		t := *local
		return *whole(&t)
	}
	return components.At(0, 0, 0)
}

// advance starts a new pose at rest, so that it does not glide in from the origin.
func advance(pose *components.Pose, now *components.Transform) {
	if pose.Now.Rotation.W != 0 || pose.Known() {
		pose.Before = pose.Now
	} else {
		pose.Before = *now
	}
	pose.Now = *now
}

// whole completes a literal that has replaced an entity's Transform.
func whole(t *components.Transform) *components.Transform {
	if t.Rotation.W == 0 {
		completeLiteral(t)
	}
	return t
}

func completeLiteral(t *components.Transform) {
	if t.Rotation.V == (mgl32.Vec3{}) {
		t.Rotation.W = 1
		if t.Scale == (mgl32.Vec3{}) {
			t.Scale = mgl32.Vec3{1, 1, 1}
		}
	}
}

// World returns an entity's transform in world space as it is now, where its
// Pose is as of the last tick. An entity with no Transform is where its parent is.
func World(w *ecs.World, e ecs.Entity) components.Transform {
	t := localOf(w, e)
	if parent := w.Parent(e); parent != 0 {
		return World(w, parent).Mul(t)
	}
	return t
}

// Reparent is [ecs.World.SetParent] that leaves e where it is in the world, with
// its turn and its size, as when a hand picks something up. A parent of zero puts it down.
func Reparent(w *ecs.World, e, parent ecs.Entity) {
	placed := World(w, e)
	w.SetParent(e, parent)
	ecs.Set(w, e, placed.RelativeTo(World(w, parent)))
}

// Snap makes an entity that was moved in this tick, and its descendants,
// appear in the new place at once instead of gliding there between frames.
func Snap(w *ecs.World, e ecs.Entity) { ecs.Publish(w, jumped{e}) }

func settle(w *ecs.World, e ecs.Entity) {
	if pose, ok := ecs.Lookup[components.Pose](w, e); ok {
		pose.Before = pose.Now
	}
	for child := range w.Children(e) {
		settle(w, child)
	}
}
