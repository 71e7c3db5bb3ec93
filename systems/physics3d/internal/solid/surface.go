package solid

import (
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// A round solid is shown as rings from pole to pole. The equator comes twice, once for each centre.
const (
	sectors = 16
	rings   = 10
)

func (s *Solid) ringPoint(ring, sector int) vec {
	centre, latitude := s.At.Sub(s.Half), ring-(rings/2-1)
	if ring >= rings/2 {
		centre, latitude = s.At.Add(s.Half), latitude-1
	}
	up, _ := s.Half.Unit()
	rise := geom.RotOf(float32(latitude) * (math.Pi / (rings - 2)))
	round := geom.RotOf(float32(sector%sectors-sectors/2) * (2 * math.Pi / sectors))
	out := up.Perp().Scale(round.C).Along(up.Cross(up.Perp()), round.S)
	return centre.Along(up.Scale(rise.S).Along(out, rise.C), s.Radius)
}

// meshed returns a box as a hull, and any other solid as it is.
func (s *Solid) meshed() placedMesh {
	if s.Form == Box {
		sides := geom3.Diagonal(s.Half)
		return placedMesh{Mesh: &cube, basis: s.Basis.Mul(&sides), at: s.At}
	}
	return placedMesh{Mesh: s.Mesh, basis: s.Basis, dual: s.Basis.Dual(), at: s.At}
}

// EachTriangle yields the surface, anticlockwise as seen from outside: all of a convex solid,
// and what is near a box of a mesh. It returns false if yield did.
func (s *Solid) EachTriangle(near geom3.Box, yield func(a, b, c vec) bool) bool {
	if s.Absent() {
		return true
	}
	if s.round() {
		return s.eachRoundTriangle(yield)
	}
	m := s.meshed()
	triangles := m.triangles
	if s.Form == Triangles {
		triangles = nil
		bounds := s.Bounds()
		near = geom3.Box{Min: near.Min.Max(bounds.Min), Max: near.Max.Min(bounds.Max)}.Grow(flush)
		for _, id := range m.tree.AppendOverlaps(nil, m.local(near)) {
			triangles = append(triangles, m.leaf(id)...)
		}
	}
	mirrored := m.basis.Det() < 0
	for _, t := range triangles {
		if mirrored {
			t[0], t[1] = t[1], t[0]
		}
		if !yield(m.point(t[0]), m.point(t[1]), m.point(t[2])) {
			return false
		}
	}
	return true
}

func (s *Solid) eachRoundTriangle(yield func(a, b, c vec) bool) bool {
	for i := range (rings - 1) * sectors {
		ring, sector := i/sectors, i%sectors
		if ring == rings/2-1 && s.Form == Sphere {
			continue
		}
		a, b, c, d := s.ringPoint(ring, sector), s.ringPoint(ring, sector+1), s.ringPoint(ring+1, sector+1), s.ringPoint(ring+1, sector)
		if ring > 0 && !yield(a, b, c) || ring < rings-2 && !yield(a, c, d) {
			return false
		}
	}
	return true
}

// EachWire yields lines that show the solid. It returns false if yield did.
func (s *Solid) EachWire(yield func(a, b vec) bool) bool {
	ok := true
	line := func(a, b vec) { ok = ok && (a == b || yield(a, b)) }
	switch m := s.meshed(); {
	case s.round():
		for sector := range sectors {
			line(s.ringPoint(rings/2, sector), s.ringPoint(rings/2, sector+1))
			if s.Form == Capsule {
				line(s.ringPoint(rings/2-1, sector), s.ringPoint(rings/2-1, sector+1))
			}
			for ring := 0; ring < rings-1 && sector%(sectors/4) == 0; ring++ {
				line(s.ringPoint(ring, sector), s.ringPoint(ring+1, sector))
			}
		}
	case m.Mesh == nil:
	case m.Convex():
		for _, e := range m.edges {
			line(m.point(int32(e.from)), m.point(int32(e.to)))
		}
	default:
		for from := int32(0); ok && int(from) < len(m.points); from++ {
			for _, to := range m.neighbours(from) {
				if from < to {
					line(m.point(from), m.point(to))
				}
			}
		}
	}
	return ok
}
