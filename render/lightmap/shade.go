package lightmap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// shade makes the black quads that take light away from one light's glow. All are parallelograms:
// one whose sides are two rays fills the angle between them.
type shade struct {
	toPixels mgl32.Mat3
	pixel    float32 // in the units of the lights
	quads    []render.Quad
}

// The wedge is a square that fades with the angle from its top side to its left, over two rows that
// fade from left to right.
const (
	wedgeSide   = 128
	wedgeHeight = wedgeSide + 2
)

func newWedge() *render.Image {
	return mask(wedgeSide, wedgeHeight, func(x, y float32) float32 {
		if y > wedgeSide+1 {
			return 1 - (x-0.5)/(wedgeSide-1)
		}
		t := x / (x + y - 0.5) // the first texel is opaque, for flat quads
		return t * t * (3 - 2*t)
	})
}

func (s *shade) place(p vec2) vec2 { return s.toPixels.Mul3x1(p.Vec3(1)).Vec2() }

// fill adds a flat quad.
func (s *shade) fill(corner, a, b vec2) *render.Quad {
	corner, a, b = s.place(corner), s.toPixels.Mat2().Mul2x1(a), s.toPixels.Mat2().Mul2x1(b)
	s.quads = append(s.quads, render.Quad{X: corner[0], Y: corner[1], AX: a[0], AY: a[1], BX: b[0], BY: b[1], Color: [4]uint8{3: 255}})
	return &s.quads[len(s.quads)-1]
}

// fade adds a wedge that has a darkness along a ray, and none once that has turned by an angle.
func (s *shade) fade(apex, ray vec2, angle, darkness float32) {
	q := s.fill(apex, ray, mgl32.Rotate2D(angle).Mul2x1(ray))
	q.U1, q.V1, q.Color[3] = 1, wedgeSide/float32(wedgeHeight), uint8(255*darkness)
}

// cast lists the quads of a light.
func (s *shade) cast(l *Light, edges []edge, o *outline) {
	s.quads = s.quads[:0]
	if l.Angle > 0 && l.Angle < math.Pi {
		s.cone(l)
	}
	if l.NoShadows {
		return
	}
	owner, inside := -1, false
	for i := range edges {
		e := &edges[i]
		from, along := l.Position.Sub(e.from), e.to.Sub(e.from)
		distance := from.Sub(along.Mul(mgl32.Clamp(from.Dot(along)/along.LenSqr(), 0, 1))).Len()
		if !(distance < l.Range && distance > 0) {
			continue
		}
		if e.solid != owner {
			owner, inside = e.solid, o.holds(e.solid, l.Position)
		}
		if inside {
			continue
		}
		if from.Dot(e.normal) < 0 {
			s.umbra(l, e, l.Range-distance)
		}
		s.penumbra(l, e, 0)
		s.penumbra(l, e, 1)
	}
}

// cone darkens all but a cone.
func (s *shade) cone(l *Light) {
	const widest = math.Pi / 2 // a parallelogram covers a wider angle to less than the length of its sides
	dark := 2 * (math.Pi - l.Angle)
	parts := float32(math.Ceil(float64(dark / widest)))
	overlap := min(s.pixel/l.Range, dark/parts/2)
	for i := range int(parts) {
		from := l.Heading + l.Angle + dark*float32(i)/parts
		s.fill(l.Position, heading(from-overlap).Mul(l.Range), heading(from+dark/parts+overlap).Mul(l.Range))
	}
	edge := mgl32.Clamp(l.Angle-l.InnerAngle, l.Angle/20, min(l.Angle, widest))
	s.fade(l.Position, heading(l.Heading+l.Angle).Mul(l.Range), -edge, 1)
	s.fade(l.Position, heading(l.Heading-l.Angle).Mul(l.Range), edge, 1)
}

// umbra darkens what is behind an edge that faces away from the light, for some depth.
func (s *shade) umbra(l *Light, e *edge, depth float32) {
	// Quads overlap a little, so that no light shows between them.
	overlap := e.to.Sub(e.from).Normalize().Mul(s.pixel / 3)
	from, to := e.from.Sub(overlap), e.to.Add(overlap)
	depth += s.pixel
	first, last := from.Sub(l.Position).Normalize().Mul(depth), to.Sub(l.Position).Normalize().Mul(depth)
	middle := first
	if first.Dot(last) < 0 {
		middle = e.normal.Mul(depth)
		s.fill(e.from, first, middle)
	}
	s.fill(from, to.Sub(from), middle)
	s.fill(e.to, middle, last)
	// The shadow begins within the solid, which smooths its edge.
	const rim, row = 2, (wedgeHeight - 0.5) / wedgeHeight
	q := s.fill(e.from, e.normal.Mul(-rim*s.pixel), e.to.Sub(e.from))
	q.U1, q.V0, q.V1 = 1, row, row
}

// penumbra softens the shadow outward from one end of an edge. An edge that the light only grazes
// has some too, so that nothing jumps as it turns away.
func (s *shade) penumbra(l *Light, e *edge, end int) {
	const widest = 0.5 // radians
	if !e.corners[end] {
		return
	}
	corner, other, turn := e.from, e.to, float32(-1)
	if end == 1 {
		corner, other, turn = e.to, e.from, 1
	}
	ray := corner.Sub(l.Position)
	distance := ray.Len()
	if !(distance < l.Range) {
		return
	}
	ray = ray.Mul(1 / distance)
	angle, darkness := min(2*max(l.Radius, s.pixel)/distance, widest), float32(1)
	if facing := -ray.Dot(e.normal); facing > 0 {
		along := other.Sub(corner).Normalize()
		if facing >= angle || along.Dot(ray) < 0 {
			return
		}
		ray, angle, darkness = along, angle-facing, 1-facing/angle
	}
	s.fade(corner, ray.Mul((l.Range-distance)*1.2), turn*angle, darkness)
}
