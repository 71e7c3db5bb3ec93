// Package solid is the geometry of the 3D solver: spheres, capsules, boxes, hulls
// and meshes of triangles; where they touch; and where rays and casts meet them.
//
// Distances come from the shapes' features and from separating axes, with no
// iteration, so a marble on a floor a kilometre wide gets an exact normal.
package solid

import (
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

type (
	vec = geom3.Vec
	mat = geom3.Mat
)

const far = math.MaxFloat32

// Form says what a solid is.
type Form uint8

// The forms. All but Triangles are convex.
const (
	Sphere Form = iota
	Capsule
	Box
	Hull
	Triangles
	triangle // one of a mesh's
)

// Solid is a shape in some frame.
type Solid struct {
	Form   Form
	Radius float32 // of a sphere or a capsule
	At     vec
	// Half goes from a capsule's middle to one of its centres, or holds half of each side of a box.
	Half vec
	// Basis holds a box's axes, of unit length, or maps the points of a Mesh.
	Basis mat
	// Mesh is the geometry of a hull or of triangles. While it is nil, they touch nothing.
	Mesh *Mesh
}

func (s *Solid) round() bool { return s.Form <= Capsule }

// Absent reports whether the solid lacks its mesh.
func (s *Solid) Absent() bool { return s.Form >= Hull && s.Mesh == nil }

// Place sets the solid to a local one, turned and moved.
func (s *Solid) Place(local *Solid, at vec, turn *mat) {
	s.At = at
	if local.At != (vec{}) {
		s.At = at.Add(turn.Apply(local.At))
	}
	switch local.Form {
	case Sphere:
	case Capsule:
		s.Half = turn.Apply(local.Half)
	default:
		s.Basis = turn.Mul(&local.Basis)
	}
}

// Mapped returns the solid after a linear map and a move. A box may become a hull.
// A radius takes the greatest scale across it.
func (s Solid) Mapped(m *mat, by vec) Solid {
	s.At = m.Apply(s.At).Add(by)
	switch s.Form {
	case Sphere:
		s.Radius *= max(m.X.Len(), m.Y.Len(), m.Z.Len())
	case Capsule:
		s.Radius *= max(m.X.Len(), m.Z.Len())
		s.Half = m.Apply(s.Half)
	case Box:
		x, lengthX := m.X.Unit()
		y, lengthY := m.Y.Unit()
		z, lengthZ := m.Z.Unit()
		if (vec{X: x.Dot(y), Y: y.Dot(z), Z: z.Dot(x)}).Within(1e-5) {
			s.Basis, s.Half = mat{X: x, Y: y, Z: x.Cross(y)}, s.Half.Times(vec{X: lengthX, Y: lengthY, Z: lengthZ})
			break
		}
		sides := geom3.Diagonal(s.Half.Max(geom3.All(1e-4)))
		s.Form, s.Mesh, s.Basis, s.Half = Hull, Cube(), m.Mul(&sides), vec{}
	default:
		s.Basis = *m
	}
	return s
}

// Bounds returns a box around the solid.
func (s *Solid) Bounds() geom3.Box {
	switch {
	case s.round():
		return geom3.Around(s.At, s.Half.Abs().Add(geom3.All(s.Radius)))
	case s.Form == Box:
		return geom3.Around(s.At, s.Basis.Extent(s.Half))
	case s.Mesh == nil:
		return geom3.Around(s.At, vec{})
	}
	return geom3.Around(s.At.Add(s.Basis.Apply(s.Mesh.bounds.Centre())), s.Basis.Extent(s.Mesh.bounds.Half()))
}

// Middle returns the centre of a convex solid's volume.
func (s *Solid) Middle() vec {
	if s.Form == Hull && s.Mesh != nil {
		return s.At.Add(s.Basis.Apply(s.Mesh.centre))
	}
	return s.At
}

// Inradius returns the distance from the middle to the nearest of the surface.
func (s *Solid) Inradius() float32 {
	switch s.Form {
	case Box:
		return min(s.Half.X, s.Half.Y, s.Half.Z)
	case Hull:
		dual, least := s.Basis.Dual(), float32(far)
		for _, p := range s.Mesh.planes {
			least = min(least, -p.height(s.Mesh.centre)/dual.Apply(p.normal).Len())
		}
		return least
	}
	return s.Radius
}

// Reach bounds the distance from a point to the solid's corners, or to the centres of a round one.
func (s *Solid) Reach(from vec) float32 {
	if s.Form <= Box {
		return s.At.Sub(from).Len() + s.Half.Len()
	}
	if s.Form == Triangles {
		b := s.Bounds()
		return b.Centre().Sub(from).Len() + b.Half().Len()
	}
	var most float32
	for _, p := range s.Mesh.points {
		most = max(most, s.At.Add(s.Basis.Apply(p)).Sub(from).Len())
	}
	return most
}

// Volume returns a convex solid's volume, and the mean of x·xᵀ over it, about its middle.
func (s *Solid) Volume() (volume float32, spread mat) {
	switch s.Form {
	case Box:
		spread = geom3.Diagonal(s.Half.Times(s.Half).Scale(1.0 / 3))
		return 8 * s.Half.X * s.Half.Y * s.Half.Z, s.Basis.Carry(&spread)
	case Hull:
		return geom.Abs(s.Basis.Det()) * s.Mesh.volume, s.Basis.Carry(&s.Mesh.spread)
	}
	// A tube and the two halves of a ball.
	axis, h := s.Half.Unit()
	r, rr := s.Radius, geom.Mul(s.Radius, s.Radius)
	tube, ball := geom.Mul(2*math.Pi*rr, h), geom.Mul(4*math.Pi/3*rr, r)
	across := rr * (geom.Mul(tube, 0.25) + geom.Mul(ball, 0.2)) / (tube + ball)
	along := (tube*h*h/3 + geom.Mul(ball, geom.Mul(h, h+geom.Mul(r, 0.75))+rr/5)) / (tube + ball)
	spread = geom3.Diagonal(geom3.All(across))
	lengthwise := geom3.Outer(axis)
	if h == 0 {
		return ball, spread
	}
	return tube + ball, spread.Plus(&lengthwise, along-across)
}
