// Package pick finds what a ray meets in the 3D world: what a pointer is on, what
// a shot hits, and how high the ground is.
//
// Give an entity a [Target] to make it something to point at. Colliders stop rays,
// and hide the targets behind them. Then ask [At], [Cast] or [GroundHeight], or add
// [Plugin] and read [Tapped] events and the [Hover] resource.
//
// Targets are where they were last drawn, so one that is spawned in this tick
// can be picked from the next. A skinned mesh is picked in its bind pose.
package pick

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
)

// FingerSize is the least width and height, in logical pixels, of the area that
// picks a [Target] with a Pad.
const FingerSize = 44

// Target makes its entity something to point at.
type Target struct {
	// Box is the hit box, in the entity's own space. Left zero, the triangles of
	// the entity's Model or model.Instance are used, unless that is hidden.
	Box render.Bounds
	// Pad is how far beside it, in logical pixels, a pointer still picks it, when
	// the pointer is exactly on no other target.
	Pad float32
	// Disabled lets rays pass through it.
	Disabled bool
}

// Describe has it bring a Transform.
func (*Target) Describe() ecs.Description {
	return ecs.About[Target]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "pick.Plugin"}
}

// Hit is where a ray met an entity.
type Hit struct {
	Entity ecs.Entity
	Point  mgl32.Vec3
	// Distance is along the ray, in multiples of its direction.
	Distance float32
	// Padded means that the pointer was only near the target. Point is then its middle.
	Padded bool
}

// Tapped is the event of a tap or a click that the interface did not take. Its
// Entity is zero if it was on no target.
type Tapped struct {
	Hit
	// At is the point of the screen.
	At mgl32.Vec2
}

// Describe makes it local, as the pointer is.
func (*Tapped) Describe() ecs.Description {
	return ecs.About[Tapped]{Class: ecs.Local}
}

// Hover is the resource that holds the target under the mouse. Its Entity is zero
// if there is none, or the mouse is over the interface or dragging.
type Hover struct{ Hit }

// Describe makes it local, as the pointer is.
func (*Hover) Describe() ecs.Description {
	return ecs.About[Hover]{Class: ecs.Local}
}

// Plugin publishes [Tapped] and keeps [Hover], at the start of the stage Update.
// Use it before adding the systems that read them. The functions of this package
// work without it.
func Plugin(app *peteca.App) {
	app.Use(transform.Plugin)
	app.World.Register(ecs.TypeOf[Target]())
	solid.KeepFormer(app.World)
	app.AfterLoad(func(w *ecs.World) { *ecs.Resource[Hover](w) = Hover{} })
	app.OnTick(followPointers)
}

func followPointers(w *ecs.World) {
	in := peteca.Input(w)
	if at, ok := in.Tap(); ok {
		hit, _ := At(w, at)
		ecs.Publish(w, Tapped{hit, at})
	}
	var hover Hover
	if p, ok := in.Pointer(); ok && p.ID == input.Mouse && !p.Dragging && !p.Canceled {
		hover.Hit, _ = At(w, p.Position)
	}
	*ecs.Resource[Hover](w) = hover
}
