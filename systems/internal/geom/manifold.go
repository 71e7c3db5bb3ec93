package geom

import "math"

const (
	// faceBias favours the first hull's face in a near tie, so that rounding
	// does not flip the choice from one step to the next.
	faceBias = 0.0005
	// graze is the overlap, along two faces, under which they slide past each
	// other's corners. Without it a box catches on its neighbour in a flush row.
	graze = 0.01
	// Parallel is the cosine above which two directions count as the same.
	Parallel = 0.9999
)

// Manifold says how two hulls meet.
type Manifold struct {
	// Normal points from the first hull towards the second, and Separation is
	// the room between them along it: negative when they overlap, and never more
	// than their true distance. Both are set even when there is no point.
	Normal     Vec
	Separation float32
	Count      int
	Points     [2]Touch
}

// Touch is a point midway between two surfaces, and the gap there.
type Touch struct {
	At  Vec
	Gap float32
}

// Collide finds where two hulls overlap or come within a margin of each other.
func (m *Manifold) Collide(a, b *Hull, margin float32) {
	m.Count = 0
	switch {
	case len(b.Corners) == 1:
		m.withCircle(a, b, margin)
	case len(a.Corners) == 1:
		m.withCircle(b, a, margin)
		m.Normal = m.Normal.Neg()
	default:
		m.withEdges(a, b, margin)
	}
}

func (m *Manifold) withCircle(h, circle *Hull, margin float32) {
	centre := circle.Corners[0].P
	normal, distance := h.Nearest(centre)
	m.Normal, m.Separation = normal, distance-circle.Radius
	m.add(centre, circle.Radius, m.Separation, margin)
}

// add keeps a point of the second hull's core, if its gap is within the margin.
func (m *Manifold) add(core Vec, radius, gap, margin float32) {
	if gap <= margin {
		m.Points[m.Count] = Touch{core.Along(m.Normal, -radius-Mul(gap, 0.5)), gap}
		m.Count++
	}
}

func (m *Manifold) withEdges(a, b *Hull, margin float32) {
	radii := a.Radius + b.Radius
	edge, apart := widestGap(a, b, margin+radii)
	flipped := false
	if apart <= margin+radii {
		if edgeB, apartB := widestGap(b, a, margin+radii); apartB > apart+faceBias {
			a, b, edge, apart, flipped = b, a, edgeB, apartB, true
		}
	}
	m.Normal, m.Separation = a.Corners[edge].N, apart-radii
	if m.Separation <= margin {
		other := b.Facing(m.Normal.Neg())
		// The edges' normals miss the direction in which rounded corners meet,
		// and that in which two segments lie end to end.
		rounded := radii > 0 || len(a.Corners)+len(b.Corners) == 4
		if !rounded || apart < -faceBias || !m.betweenCorners(a, edge, b, other, margin) {
			m.clip(a, edge, b, other, margin)
		}
	}
	if flipped {
		m.Normal = m.Normal.Neg()
	}
}

// widestGap returns the edge of a that b's core lies farthest outside of, or
// the first one that it is more than enough outside of.
func widestGap(a, b *Hull, enough float32) (edge int, gap float32) {
	gap = -math.MaxFloat32
	for i, c := range a.Corners {
		if d := lowest(b.Corners, c.P, c.N); d > gap {
			edge, gap = i, d
			if d > enough {
				break
			}
		}
	}
	return edge, gap
}

// betweenCorners handles the case in which the nearest points of two edges are
// a corner of each, and reports whether that is the case.
func (m *Manifold) betweenCorners(a *Hull, edgeA int, b *Hull, edgeB int, margin float32) bool {
	a0, a1 := a.Edge(edgeA)
	b0, b1 := b.Edge(edgeB)
	for _, p := range [2]Vec{a0, a1} {
		for _, q := range [2]Vec{b0, b1} {
			normal, distance := q.Sub(p).Unit()
			if distance < faceBias || normal.Dot(m.Normal) > Parallel ||
				lowest(a.Corners, p, normal.Neg()) < -faceBias || lowest(b.Corners, q, normal) < -faceBias {
				continue
			}
			m.Normal, m.Separation = normal, distance-a.Radius-b.Radius
			m.add(q, b.Radius, m.Separation, margin)
			return true
		}
	}
	return false
}

// clip adds the ends of the part of b's edge that lies over a's.
func (m *Manifold) clip(a *Hull, edgeA int, b *Hull, edgeB int, margin float32) {
	from, to := a.Edge(edgeA)
	along := m.Normal.Perp()
	length := to.Sub(from).Dot(along)
	q, p := b.Edge(edgeB) // facing edges run in opposite directions
	low, high := p.Sub(from).Dot(along), q.Sub(from).Dot(along)
	span, radii := high-low, a.Radius+b.Radius
	shared := min(high, length) - max(low, 0)
	least := min(graze, 0.1*min(span, length))
	if radii > 0 {
		least = -Mul(radii, 0.02) // as far round a corner as Parallel lets a face reach
	}
	if shared < least {
		return
	}
	if run := q.Sub(p); span > 1e-6 {
		if low < 0 {
			p = p.Along(run, -low/span)
		}
		if high > length {
			q = q.Along(run, (length-high)/span)
		}
	}
	m.add(p, b.Radius, p.Sub(from).Dot(m.Normal)-radii, margin)
	m.add(q, b.Radius, q.Sub(from).Dot(m.Normal)-radii, margin)
}

// PushOut is like Collide, but parts the hulls through the nearest of a's edges
// that allowed accepts. It finds no point if there is no such edge.
func (m *Manifold) PushOut(a, b *Hull, margin float32, allowed func(edge int) bool) {
	m.Count = 0
	edge, apart := -1, float32(-math.MaxFloat32)
	for i, c := range a.Corners {
		if d := lowest(b.Corners, c.P, c.N); d > apart && allowed(i) {
			edge, apart = i, d
		}
	}
	if edge < 0 {
		return
	}
	m.Normal, m.Separation = a.Corners[edge].N, apart-a.Radius-b.Radius
	if len(b.Corners) == 1 {
		m.add(b.Corners[0].P, b.Radius, m.Separation, margin)
	} else {
		m.clip(a, edge, b, b.Facing(m.Normal.Neg()), margin)
	}
}
