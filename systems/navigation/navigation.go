// Package navigation finds paths among the colliders of a 2D or a 3D game, and tells
// who can see whom. It needs no plugin and no setting up: every static or kinematic
// body is in the way, and so are the solid tiles of a map.
//
//	path := navigation.For(w, navigation.Agent{Radius: 0.4}).Path(from, to)
//	for _, corner := range path.Points { ... }
//
// Package chase moves entities along such paths. An answer follows from the colliders
// alone, so it is the same on every processor, and after a rollback or a load.
// A system that calls this package must not declare its reads and writes.
package navigation

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/navmesh"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Layers is a set of collision layers: the same type as physics.Layers.
type Layers = solid.Layers

// Agent is the size of what is to follow a path. The zero Agent is a point in 2D.
type Agent struct {
	// Radius is the room that it keeps from walls and, in 3D, from ledges.
	Radius float32
	// Height is the room that it needs above a 3D floor. Zero is 1.8.
	// StepHeight is the highest step that it takes, up or down. Zero is 0.35, and less is none.
	// MaxSlope is the steepest floor that it walks on, in radians. Zero is 50°.
	Height, StepHeight, MaxSlope float32
	// Ignore is the layers that it passes through.
	Ignore Layers
}

// Finder finds paths for agents of one size. Make one with [For].
type Finder struct {
	world *ecs.World
	agent Agent
	mesh  *navmesh.Mesh
}

// For returns a finder for the colliders as they are now. That costs a pass over them, so use one
// finder for all of a system's paths, and make another after a change and in each tick.
// It panics if a size is out of its range.
func For(w *ecs.World, agent Agent) Finder {
	var check setting.Check
	if (*navmesh.Agent)(&agent).Check(&check); !check.OK() {
		panic("navigation: an Agent's " + check.String())
	}
	atlas := navmesh.AtlasOf(w)
	atlas.LookAtColliders()
	return Finder{w, agent, atlas.Mesh(navmesh.Agent(agent))}
}

// Path is a way from one place to another.
type Path struct {
	// Points are its start, its corners and its end: at least two. In 3D they are on the floor, and
	// there is one wherever the slope changes. In 2D they have the Z of the start.
	Points []mgl32.Vec3
	// Reaches reports whether it gets to its target. If not, it ends as near as the agent can get.
	Reaches bool
}

// Length returns the distance along the path.
func (p Path) Length() (sum float32) {
	for i := 1; i < len(p.Points); i++ {
		sum += vec.Distance(p.Points[i-1], p.Points[i])
	}
	return sum
}

// Path returns a shortest path. If the agent does not fit at the start, the path begins at the nearest
// place where it does. It reaches a target that is too close to a wall by ending beside it.
func (f Finder) Path(from, to mgl32.Vec3) Path {
	atlas := navmesh.AtlasOf(f.world)
	mesh, start := atlas.Enter(f.mesh, from)
	goal := mesh.Goal(start, to)
	points := goal.AppendPath(nil, start, from)
	filter := solid.Filter{Ignore: f.agent.Ignore, Scenery: true}
	return Path{points, goal.Exact || goal.Near && atlas.Visible(mesh, points[len(points)-1], to, filter)}
}

// Clear reports whether a line between two points meets no static or kinematic collider, other than
// those on some layers. It passes through one that it starts inside.
func Clear(w *ecs.World, from, to mgl32.Vec3, ignore Layers) bool {
	return navmesh.Visible(w, from, to, solid.Filter{Ignore: ignore, Scenery: true})
}

// Sees reports whether nothing solid is between two entities, other than characters, their own bodies
// and what is on some layers. So a crate or a hinged door hides one from the other. In 3D the line is at a
// height above both their positions: that of their eyes. It is false if either is gone.
func Sees(w *ecs.World, watcher, target ecs.Entity, eyes float32, ignore Layers) bool {
	if !w.Alive(watcher) || !w.Alive(target) {
		return false
	}
	up := mgl32.Vec3{0, eyes, 0}
	if flat := solid.FlatOf(w); flat != nil && flat.Plane() == components.XY && solid.SpaceOf(w) == nil {
		up[1] = 0
	}
	from, to := transform.World(w, watcher).Position.Add(up), transform.World(w, target).Position.Add(up)
	own := solid.Filter{Except: watcher}
	skip := func(e ecs.Entity) bool { return own.Excepts(w, e) }
	return navmesh.Visible(w, from, to, solid.Filter{Ignore: ignore, Things: true, Except: target, Skip: skip})
}
