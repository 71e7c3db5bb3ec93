package solid

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Flat is the 2D colliders, in the coordinates of their plane.
type Flat interface {
	Plane() components.Plane
	// Cast moves a circle, or with no radius a ray. It passes through a shape that it starts inside.
	Cast(from, to mgl32.Vec2, radius float32, f Filter) (FlatHit, bool)
	// Colliders yields the bodies, in the order of a query.
	Colliders(f Filter) iter.Seq[Collider]
	// AppendPieces appends the shapes of one body. It reads only components, so a draw system may call it.
	AppendPieces(dst []Piece, e ecs.Entity, f Filter) []Piece
	// AppendPiecesIn is AppendPieces for every shape whose box meets an area.
	AppendPiecesIn(dst []Piece, area render.Rect, f Filter) []Piece
	// PiecesAlong yields the shapes that a moving circle touches.
	PiecesAlong(from, to mgl32.Vec2, radius float32, f Filter) iter.Seq[Piece]
}

// FlatHit is a [Hit] on a plane.
type FlatHit struct {
	Entity        ecs.Entity
	Point, Normal mgl32.Vec2
	Fraction      float32
}

// Piece is one convex shape of a body: everything within Radius of a point, of a
// segment, or of a polygon whose corners are in the order of growing angle.
type Piece struct {
	Entity ecs.Entity
	Points [8]mgl32.Vec2
	Count  int
	Radius float32
	// OneWay, unless it is zero, points out of the only face that is solid.
	OneWay mgl32.Vec2
}

// Box returns the rectangle round the piece.
func (p *Piece) Box() render.Rect {
	low, high := p.Points[0], p.Points[0]
	for _, point := range p.Points[:p.Count] {
		low, high = mgl32.Vec2{min(low[0], point[0]), min(low[1], point[1])}, mgl32.Vec2{max(high[0], point[0]), max(high[1], point[1])}
	}
	across := p.Radius + p.Radius
	return render.XYWH(low[0]-p.Radius, low[1]-p.Radius, high[0]-low[0]+across, high[1]-low[1]+across)
}

// Span is the part of a line that is inside something, in multiples of the line's direction.
type Span struct {
	Enter, Leave float32
	Normal       mgl32.Vec2 // where it enters
}

func (s *Span) cross(at float32, normal mgl32.Vec2) {
	if at < s.Enter {
		s.Enter, s.Normal = at, normal
	}
	s.Leave = max(s.Leave, at)
}

// Crossing returns the part of an endless line along which a circle overlaps the piece.
func (p *Piece) Crossing(from, way mgl32.Vec2, radius float32) (Span, bool) {
	if vec.LenSqr(way) == 0 {
		s, ok := p.Crossing(from, mgl32.Vec2{1, 0}, radius)
		return Span{Enter: -math.MaxFloat32, Leave: math.MaxFloat32}, ok && s.Enter <= 0 && s.Leave >= 0
	}
	// The outline is made of the circles round the corners and the sides moved out to meet them.
	s, reach := Span{Enter: math.MaxFloat32, Leave: -math.MaxFloat32}, p.Radius+radius
	for i, corner := range p.Points[:p.Count] {
		a, side := corner.Sub(from), p.Points[(i+1)%p.Count].Sub(corner)
		if reach > 0 {
			s.crossCircle(a, way, reach)
		}
		out := vec.Normalize(mgl32.Vec2{side[1], -side[0]})
		if a, slant := vec.AddScaled(a, out, reach), wedge(way, side); slant != 0 {
			if along := wedge(a, way) / slant; along >= 0 && along <= 1 {
				s.cross(wedge(a, side)/slant, vec.Scale(out, float32(math.Copysign(1, float64(-slant)))))
			}
		}
	}
	return s, s.Enter <= s.Leave
}

func (s *Span) crossCircle(centre, way mgl32.Vec2, radius float32) {
	nearest := vec.Dot(centre, way) / vec.LenSqr(way)
	inside := float32(radius*radius) - vec.LenSqr(vec.AddScaled(centre, way, -nearest))
	if inside <= 0 {
		return
	}
	half := float32(math.Sqrt(float64(inside / vec.LenSqr(way))))
	s.cross(nearest-half, vec.Normalize(vec.Scale(way, nearest-half).Sub(centre)))
	s.Leave = max(s.Leave, nearest+half)
}

func wedge(a, b mgl32.Vec2) float32 { return float32(a[0]*b[1]) - float32(a[1]*b[0]) }

// castPrisms is [Cast] for 2D bodies, each of which stands out of its plane as a prism.
func castPrisms(w *ecs.World, flat Flat, from, to mgl32.Vec3, radius float32, f Filter) (first Hit, found bool) {
	second, third := 2, 1
	if flat.Plane() == components.XY {
		if second, third = 1, 2; !f.Deep {
			hit, ok := flat.Cast(from.Vec2(), to.Vec2(), radius, f)
			point := hit.Point.Vec3(vec.Lerp(from, to, hit.Fraction)[2])
			return Hit{Entity: hit.Entity, Point: point, Normal: hit.Normal.Vec3(0), Fraction: hit.Fraction}, ok
		}
	}
	start, end := mgl32.Vec2{from[0], from[second]}, mgl32.Vec2{to[0], to[second]}
	for piece := range flat.PiecesAlong(start, end, radius, f) {
		low, high, shown := extent(w, piece.Entity, third)
		span, crosses := piece.Crossing(start, end.Sub(start), radius)
		if !shown || !crosses {
			continue
		}
		var normal mgl32.Vec3
		normal[third] = span.clip(from[third], to[third]-from[third], low-radius, high+radius)
		normal[0], normal[second] = span.Normal.Elem()
		if at := span.Enter; at >= 0 && at <= min(span.Leave, 1) && (!found || at < first.Fraction) {
			point := vec.AddScaled(vec.Lerp(from, to, at), normal, -radius)
			first, found = Hit{Entity: piece.Entity, Point: point, Normal: normal, Fraction: at}, true
		}
	}
	return first, found
}

// clip keeps the part of a span that is between two heights, and returns the height of its normal.
func (s *Span) clip(height, rise, low, high float32) (lid float32) {
	if rise == 0 {
		if height < low || height > high {
			s.Leave = -1
		}
		return 0
	}
	a, b := (low-height)/rise, (high-height)/rise
	if s.Leave = min(s.Leave, max(a, b)); min(a, b) <= s.Enter {
		return 0
	}
	s.Enter, s.Normal = min(a, b), mgl32.Vec2{}
	return float32(math.Copysign(1, float64(-rise)))
}

// extent returns how far what an entity shows reaches along an axis of the world.
func extent(w *ecs.World, e ecs.Entity, axis int) (low, high float32, found bool) {
	mesh := Shown(w, e).Mesh
	if mesh == nil {
		return 0, 0, false
	}
	place := transform.World(w, e)
	low, high = math.MaxFloat32, -math.MaxFloat32
	for i := range 8 {
		x := place.Apply(Corner(mesh.Bounds(), i))[axis]
		low, high = min(low, x), max(high, x)
	}
	return low, high, true
}

// Corner returns one of the eight corners of a box.
func Corner(box render.Bounds, i int) mgl32.Vec3 {
	p := box.Min
	for axis := range p {
		if i>>axis&1 == 1 {
			p[axis] = box.Max[axis]
		}
	}
	return p
}
