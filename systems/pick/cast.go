package pick

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

var targets = ecs.NewQuery[struct {
	*components.Pose
	*Target
}]()

// reach is how far a ray finds colliders, in world units.
const reach = 5000

// Cast returns the first [Target] or collider that a ray meets. Pads play no part.
func Cast(w *ecs.World, ray render.Ray) (Hit, bool) {
	return cast(w, ray, func(ecs.Entity) bool { return true })
}

// cast passes through what is not wanted.
func cast(w *ecs.World, ray render.Ray, wanted func(ecs.Entity) bool) (Hit, bool) {
	var first Hit
	for e, t := range targets.Each(w) {
		if !t.Disabled && wanted(e) {
			first.keepNearer(w, ray, e, shapeOf(w, e, t.Box, t.Now))
		}
	}
	length := vec.Len(ray.Direction)
	if !(length > 0) {
		return first, first.Entity != 0
	}
	far := reach / length
	if first.Entity != 0 {
		const flush = 0.002 // a target that lies on a collider is before it
		far = max(first.Distance-flush/length, 0)
	}
	// A collider does not hide its own entity, nor that entity's parts.
	filter := solid.Filter{Deep: true, Skip: func(e ecs.Entity) bool { return !wanted(e) }}
	hit, found := solid.Cast(w, ray.Origin, ray.At(far), 0, filter)
	if found && (solid.Filter{Except: hit.Entity}).Excepts(w, first.Entity) {
		filter.Except = hit.Entity
		hit, found = solid.Cast(w, ray.Origin, ray.At(far), 0, filter)
	}
	if found {
		first = Hit{Entity: hit.Entity, Point: hit.Point, Distance: hit.Fraction * far}
	}
	return first, first.Entity != 0
}

// GroundHeight returns the height of the highest collider at a point of the ground
// plane, apart from dynamic bodies and characters. It reports false where there is none.
func GroundHeight(w *ecs.World, x, z float32) (height float32, found bool) {
	// The first ray is too long to be exact, and shows where a short one should be.
	for _, half := range [...]float32{reach, 0.125} {
		hit, ok := solid.Cast(w, mgl32.Vec3{x, height + half, z}, mgl32.Vec3{x, height - half, z}, 0, solid.Filter{Scenery: true, Deep: true})
		if !ok {
			break
		}
		height, found = hit.Point[1], true
	}
	return height, found
}

func (h *Hit) keepNearer(w *ecs.World, ray render.Ray, e ecs.Entity, s shape) {
	if d, ok := s.meet(w, ray); ok && (h.Entity == 0 || d < h.Distance) {
		*h = Hit{Entity: e, Point: ray.At(d), Distance: d}
	}
}

// shape is what a ray can meet of an entity: a box, the mesh within it, or nothing.
type shape struct {
	box  render.Bounds
	mesh *render.Mesh
	at   components.Transform
}

const boxCorners = 8

func shapeOf(w *ecs.World, e ecs.Entity, box render.Bounds, at components.Transform) shape {
	if at.Rotation == (mgl32.Quat{}) { // it has no pose yet
		return shape{}
	}
	s := shape{box: box, at: at}
	if s.empty() {
		if look := solid.Shown(w, e); look.Mesh != nil && !look.Hidden {
			s.mesh, s.box = look.Mesh, look.Mesh.Bounds()
		}
	}
	return s
}

func (s shape) empty() bool {
	return s.box == render.Bounds{} || s.at.Scale[0]*s.at.Scale[1]*s.at.Scale[2] == 0
}

// corner returns a corner of the box, in world space.
func (s shape) corner(i int) mgl32.Vec3 { return s.at.Apply(solid.Corner(s.box, i)) }

func (s shape) meet(w *ecs.World, ray render.Ray) (float32, bool) {
	if s.empty() {
		return 0, false
	}
	own := render.Ray{Origin: s.unturn(ray.Origin.Sub(s.at.Position)), Direction: s.unturn(ray.Direction)}
	if s.mesh == nil {
		return own.HitBounds(s.box)
	}
	return hitMesh(w, own, s.mesh)
}

// unturn takes a direction into the shape's own space.
func (s shape) unturn(v mgl32.Vec3) mgl32.Vec3 {
	v = vec.Rotate(s.at.Rotation.Conjugate(), v)
	return mgl32.Vec3{v[0] / s.at.Scale[0], v[1] / s.at.Scale[1], v[2] / s.at.Scale[2]}
}
