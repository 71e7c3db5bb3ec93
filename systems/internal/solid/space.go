package solid

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
)

// Space is the 3D colliders. Only Embody, Shove and Weigh change the simulation.
type Space interface {
	// Cast moves a capsule by a vector, and returns the first thing that stops it. What it
	// only grazes does not, nor what it starts in and moves out of or along.
	Cast(c Capsule, by mgl32.Vec3, f Filter) (Hit, bool)
	// AppendOverlaps appends each shape, and each triangle of a mesh, that a capsule reaches into.
	AppendOverlaps(dst []Hit, c Capsule, f Filter) []Hit
	// Colliders yields the bodies, in the order of a query.
	Colliders(f Filter) iter.Seq[Collider]
	// Revision is a hash of the scenery's stamps, and costs nothing.
	Revision() uint64
	// Surfaces yields the surface of each shape of a body, valid until the next.
	Surfaces(e ecs.Entity, f Filter) iter.Seq[Surface]

	// Gravity returns how fast things gather speed downward.
	Gravity() float32
	// Figure returns the upright capsule that fits an entity's body, or a person's if it has
	// none. It reports false for a dynamic body.
	Figure(e ecs.Entity) (Figure, bool)
	// Embody gives an entity the body of a person, unless it has one. Like any new
	// component, that waits for the end of a query loop.
	Embody(e ecs.Entity)
	// Shove pushes a dynamic body at a point, along a unit vector, until it goes that
	// way at a speed or the impulse is spent. It leaves other bodies alone.
	Shove(e ecs.Entity, point, way mgl32.Vec3, speed, impulse float32)
	// Weigh presses down at a point of a body that hangs on a joint, such as a seesaw.
	Weigh(e ecs.Entity, point mgl32.Vec3, impulse float32)
	// Moved has later questions find an entity where its Transform now puts it.
	Moved(e ecs.Entity)
}

// Capsule is every point within Radius of the line from A to B. So it may be a ball, or a point.
type Capsule struct {
	A, B   mgl32.Vec3
	Radius float32
}

// Figure is the room that a character takes, with its scale applied.
type Figure struct {
	Radius, Height float32
	// Foot is how far its lowest point is above the entity's position.
	Foot          float32
	Mass          float32
	Layer, Ignore Layers
}

// Surface is the triangles of one shape. A round shape comes as a polyhedron.
type Surface struct {
	Triangles [][3]mgl32.Vec3
	// Convex shapes are closed, filled, and wound anticlockwise from outside. Any
	// other is a shell that is solid from both sides.
	Convex bool
}
