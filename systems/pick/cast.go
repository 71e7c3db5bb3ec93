package pick

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

var (
	targets = ecs.NewQuery[struct {
		*components.Pose
		*Target
	}]()
	solids = ecs.NewQuery[struct{ *components.Pose }](ecs.Contains[Solid]())
)

// Cast returns the first [Target] or [Solid] that a ray meets. Pads play no part.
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
	for e, s := range solids.Each(w) {
		if wanted(e) {
			first.keepNearer(w, ray, e, shapeOf(w, e, render.Bounds{}, s.Now))
		}
	}
	return first, first.Entity != 0
}

// GroundHeight returns the height of the highest [Solid] surface at a point of the
// ground plane. It reports false where there is none.
func GroundHeight(w *ecs.World, x, z float32) (height float32, found bool) {
	for e, s := range solids.Each(w) {
		ground := shapeOf(w, e, render.Bounds{}, s.Now)
		// A ray that starts just above the shape loses no precision on the way.
		top := ground.corner(0).Y()
		for i := 1; i < boxCorners; i++ {
			top = max(top, ground.corner(i).Y())
		}
		ray := render.Ray{Origin: mgl32.Vec3{x, top + 1, z}, Direction: mgl32.Vec3{0, -1, 0}}
		if d, ok := ground.meet(w, ray); ok && (!found || ray.At(d).Y() > height) {
			height, found = ray.At(d).Y(), true
		}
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
	if model, ok := ecs.Lookup[components.Model](w, e); ok && s.empty() && !model.Hidden {
		if s.mesh = model.Mesh.Get(w); s.mesh != nil {
			s.box = s.mesh.Bounds()
		}
	}
	return s
}

func (s shape) empty() bool {
	return s.box == render.Bounds{} || s.at.Scale[0]*s.at.Scale[1]*s.at.Scale[2] == 0
}

// corner returns a corner of the box, in world space.
func (s shape) corner(i int) mgl32.Vec3 {
	p := s.box.Min
	for axis := range p {
		if i>>axis&1 == 1 {
			p[axis] = s.box.Max[axis]
		}
	}
	return s.at.Apply(p)
}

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
