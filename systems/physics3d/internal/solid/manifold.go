package solid

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

const (
	// MaxPoints is the most that a manifold has.
	MaxPoints = 4
	// MaxManifolds is the most that a solid has with one mesh.
	MaxManifolds = 4

	// faceBias keeps a resting contact on one face, where another is as good.
	faceBias = 1e-3
)

// Point is a place where a mover touches a wall.
type Point struct {
	At  vec // on the mover, from its Solid.At
	Gap float32
}

// Manifold is where two solids touch in one direction.
type Manifold struct {
	Normal vec // from the wall to the mover
	Count  int
	Points [MaxPoints]Point
}

// Collider compares a wall, which is any solid, with a convex mover. It is scratch
// memory for one goroutine, and its zero value is ready.
type Collider struct {
	Manifolds [MaxManifolds]Manifold
	Count     int
	// Hidden, unless it is nil, is asked about each contact at a wall's rim, which a neighbour may cover.
	Hidden Seams

	wall, mover convex
	mesh        placedMesh
	points      []Point // of one touch
	groups      [MaxManifolds]group
	leaves      []int32
	faces       []Face
	polygons    [2][2 * MaxCorners]vec
}

// Collide fills Manifolds with the points that are within a margin. If there are none,
// it returns a gap that is no more than the distance.
func (c *Collider) Collide(wall, mover *Solid, margin float32) (gap float32) {
	c.Count = 0
	m := &c.Manifolds[0]
	if wall.Form == Sphere && mover.Form == Sphere {
		t := between(wall.At.Sub(mover.At), vec{}, wall.Radius, mover.Radius)
		if t.gap <= margin {
			c.Count, m.Normal, m.Count, m.Points[0] = 1, t.normal, 1, Point{t.at, t.gap}
		}
		return t.gap
	}
	if wall.Absent() || mover.Absent() {
		return margin
	}
	c.mover.set(mover, mover.At)
	if wall.Form == Triangles {
		c.collideMesh(wall, mover, margin)
		return margin
	}
	c.wall.set(wall, mover.At)
	t := compare(&c.wall, &c.mover, margin, faceBias)
	if t.gap > margin {
		return t.gap
	}
	c.findPoints(t, margin)
	if c.Hidden != nil && len(c.points) > 0 && !wall.round() {
		c.smooth(&t, mover, margin)
	}
	if len(c.points) > 0 {
		c.Count = 1
		m.fill(t.normal, c.points, len(c.points) > MaxPoints)
	}
	return t.gap
}

// findPoints clips what the solids show each other.
func (c *Collider) findPoints(t touch, margin float32) {
	c.points = c.points[:0]
	a, b := &c.wall, &c.mover
	switch {
	case t.known && (a.Form == Sphere || b.Form == Sphere):
	case a.round() && b.round():
		c.layAlongside(t.normal, margin)
	default:
		onWall, onMover := a.facing(t.normal), b.facing(t.normal.Neg())
		wallLean, moverLean := onWall.normal.Dot(t.normal), -onMover.normal.Dot(t.normal)
		if max(wallLean, moverLean) < 0.5 {
			break
		}
		if wallLean >= moverLean {
			c.clip(&onWall, onMover.points, t.normal, b.Radius, margin)
			break
		}
		c.clip(&onMover, onWall.points, t.normal.Neg(), a.Radius, margin)
		for i, p := range c.points {
			c.points[i].At = p.At.Along(t.normal, p.Gap)
		}
	}
	if t.known && leastGap(c.points) > t.gap+faceBias {
		c.points = append(c.points, Point{t.at, t.gap})
	}
}

func leastGap(points []Point) float32 {
	least := float32(far)
	for i := range points {
		least = min(least, points[i].Gap)
	}
	return least
}

// layAlongside gives two capsules that are nearly parallel a point at each end of what they share.
func (c *Collider) layAlongside(n vec, margin float32) {
	a, b := &c.wall, &c.mover
	along, size := a.Half.Dot(b.Half), a.Half.Square()
	if geom.Mul(along, along) <= 0.99*size*b.Half.Square() {
		return
	}
	middle, reach := a.At.Sub(b.At).Dot(a.Half)/along, geom.Abs(size/along)
	low, high := max(middle-reach, -1), min(middle+reach, 1)
	if high-low < 0.01 {
		return
	}
	for _, t := range [2]float32{low, high} {
		p := b.At.Along(b.Half, t)
		from := p.Sub(a.At)
		if gap := from.Along(a.Half, -from.Dot(a.Half)/size).Dot(n) - a.Radius - b.Radius; gap <= margin {
			c.points = append(c.points, Point{p.Along(n, -b.Radius), gap})
		}
	}
}

// clip keeps what lies over a face, seen along n, of a point, a segment or a polygon.
func (c *Collider) clip(face *feature, shown []vec, n vec, radius, margin float32) {
	up := n
	if face.clockwise {
		up = n.Neg()
	}
	from, spare := face.points[len(face.points)-1], 0
	for _, to := range face.points {
		out := to.Sub(from).Cross(up)
		side := plane{out, out.Dot(from)}
		from = to
		for _, p := range shown {
			if side.height(p) > 0 {
				shown, spare = side.cut(c.polygons[spare][:0], shown), 1-spare
				break
			}
		}
	}
	top, slant := plane{face.normal, face.normal.Dot(from)}, 1/face.normal.Dot(n)
	for _, p := range shown {
		if gap := geom.Mul(top.height(p), slant) - radius; gap <= margin {
			c.points = append(c.points, Point{p.Along(n, -radius), gap})
		}
	}
}

// cut appends what lies behind the plane.
func (p plane) cut(kept, polygon []vec) []vec {
	from := polygon[len(polygon)-1]
	before := p.height(from)
	for i, to := range polygon {
		after := p.height(to)
		if (before > 0) != (after > 0) && (i == 0 || len(polygon) > 2) { // a segment crosses once
			kept = append(kept, from.Along(to.Sub(from), before/(before-after)))
		}
		if after <= 0 {
			kept = append(kept, to)
		}
		from, before = to, after
	}
	return kept
}

// fill takes the points as they are, or else up to four that are deep and far apart.
func (m *Manifold) fill(n vec, points []Point, choose bool) {
	m.Normal = n
	if !choose || len(points) == 1 {
		m.Count = copy(m.Points[:], points)
		return
	}
	var middle vec
	for _, p := range points {
		middle = middle.Add(p.At)
	}
	middle = middle.Scale(1 / float32(len(points)))
	// Among points that are about as deep, a corner holds better than the middle of a side.
	a, _ := best(points, func(p Point) float32 { return geom.Mul(p.At.Sub(middle).Len(), 0.01) - p.Gap })
	b, span := best(points, func(p Point) float32 { return p.At.Sub(a.At).Cross(n).Square() })
	m.Points[0], m.Points[1], m.Count = a, b, 2
	if span < 4*faceBias*faceBias {
		m.Count = 1
		return
	}
	across, thin := n.Cross(b.At.Sub(a.At)), geom3.Sqrt(span)*faceBias
	c, area := best(points, func(p Point) float32 { return geom.Abs(p.At.Sub(a.At).Dot(across)) })
	if area < thin { // they are in a row, and a may be in its middle
		if c, reach := best(points, func(p Point) float32 { return p.At.Sub(b.At).Cross(n).Square() }); reach > 1.1*span {
			m.Points[2], m.Count = c, 3
		}
		return
	}
	if c.At.Sub(a.At).Dot(across) < 0 {
		n, across = n.Neg(), across.Neg()
	}
	beyondB, beyondA := c.At.Sub(b.At).Cross(n), a.At.Sub(c.At).Cross(n)
	d, area := best(points, func(p Point) float32 {
		from := p.At.Sub(c.At)
		return max(a.At.Sub(p.At).Dot(across), from.Dot(beyondB), from.Dot(beyondA))
	})
	m.Points[2], m.Points[3], m.Count = c, d, 4
	if area < thin {
		m.Count = 3
	}
}

const (
	// bump is the least unevenness of the ground that a shape would rock on.
	bump = 5e-4
	// even is the gap under which points count as equally deep.
	even = 2e-4
)

// standsFor reports whether the gaps of all the points follow from those of the manifold's.
func (m *Manifold) standsFor(points []Point) bool {
	first := &m.Points[0]
	raised := func(p *Point) vec {
		offset := p.At.Sub(first.At)
		return offset.Along(m.Normal, p.Gap-first.Gap-offset.Dot(m.Normal))
	}
	if m.Count == 1 {
		return true
	}
	along := raised(&m.Points[1])
	across := along.Cross(m.Normal)
	if m.Count > 2 {
		across = raised(&m.Points[2])
	}
	up := along.Cross(across)
	most := bump * geom.Abs(up.Dot(m.Normal))
	for i := range points {
		if geom.Abs(raised(&points[i]).Dot(up)) > most {
			return false
		}
	}
	return true
}

// fillBumps takes the deepest point, and then those that the least tilt would bring down.
// On uneven ground the outermost points may bear nothing, and a shape on them rocks for ever.
func (m *Manifold) fillBumps(points []Point) {
	first, _ := best(points, func(p Point) float32 { return -p.Gap })
	for m.Points[0], m.Count = first, 1; m.Count < MaxPoints; m.Count++ {
		next, most := 0, float32(0)
		for i := range points {
			p, apart := &points[i], float32(far)
			for j := range m.Points[:m.Count] {
				apart = min(apart, p.At.Sub(m.Points[j].At).Square())
			}
			if rise := even + max(p.Gap-max(first.Gap, 0), 0); apart > 4*faceBias*faceBias && apart > most*rise*rise {
				next, most = i, apart/(rise*rise)
			}
		}
		if most == 0 {
			return
		}
		m.Points[m.Count] = points[next]
	}
}

func best(points []Point, score func(Point) float32) (winner Point, most float32) {
	most = -far
	for _, p := range points {
		if x := score(p); x > most {
			winner, most = p, x
		}
	}
	return winner, most
}
