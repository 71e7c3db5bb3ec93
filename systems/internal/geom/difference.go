package geom

import "math"

// Difference is every offset by which one hull, the mover, would touch or overlap
// another: their Minkowski difference. It makes the distance between two hulls
// that of a point from one, and a cast of a hull a ray.
type Difference struct {
	corners [2 * MaxCorners]Corner
	count   int
	radius  float32
	flat    bool // its core has no area
}

// bearing grows from -1 to 3 as a direction goes once round from X towards Y.
func bearing(n Vec) float32 {
	y := n.Y / (Abs(n.X) + Abs(n.Y))
	if n.X < 0 {
		return 2 - y
	}
	return y
}

// walk goes round a hull's edges in the order of their normals' bearings.
type walk struct {
	corners  []Corner
	sign     float32
	at, left int
}

func startWalk(h *Hull, sign float32) walk {
	w := walk{corners: h.Corners, sign: sign}
	if len(h.Corners) > 1 {
		w.left = len(h.Corners)
		for i, c := range h.Corners {
			if bearing(c.N.Scale(sign)) < bearing(w.normal()) {
				w.at = i
			}
		}
	}
	return w
}

func (w *walk) normal() Vec { return w.corners[w.at].N.Scale(w.sign) }

// Set makes it the difference for a mover whose corners are given about a point.
func (d *Difference) Set(obstacle, mover *Hull, at Vec) {
	a, b := startWalk(obstacle, 1), startWalk(mover, -1)
	d.count, d.radius = max(a.left+b.left, 1), obstacle.Radius+mover.Radius
	d.flat = d.count < 3 || a.left == 2 && b.left == 2 && Abs(a.normal().Cross(b.normal())) < 1e-4
	for i := range d.count {
		next := &a
		if a.left == 0 || b.left > 0 && bearing(b.normal()) < bearing(a.normal()) {
			next = &b
		}
		d.corners[i] = Corner{a.corners[a.at].P.Sub(at).Sub(b.corners[b.at].P), next.normal()}
		next.at, next.left = after(next.at, len(next.corners)), next.left-1
	}
}

func (d *Difference) hull() Hull { return Hull{d.corners[:d.count], d.radius} }

// Gap returns the distance between the hulls, which for an overlap is less than
// zero by its depth, and the direction in which the mover best leaves the obstacle.
func (d *Difference) Gap() (normal Vec, gap float32) {
	h := d.hull()
	top := float32(-math.MaxFloat32)
	for i := 0; d.count > 1 && i < d.count; i++ {
		from, to := h.Edge(i)
		n := h.Corners[i].N
		height := -from.Dot(n)
		if height > -1e-6 && from.Dot(n.Perp()) <= 0 && to.Dot(n.Perp()) >= 0 {
			return n, height - d.radius
		}
		if height > top {
			normal, top = n, height
		}
	}
	if top <= 0 && !d.flat {
		return normal, top - d.radius
	}
	nearest := h.Corners[0].P
	for _, c := range h.Corners[1:] {
		if c.P.Dot(c.P) < nearest.Dot(nearest) {
			nearest = c.P
		}
	}
	normal, gap = nearest.Neg().Unit()
	return normal, gap - d.radius
}

// Cast returns how much of a run the mover can make before it touches the obstacle,
// and the obstacle's normal there. A mover that would go no deeper than graze
// passes. One that starts in the obstacle is stopped, at once, only if it goes deeper.
func (d *Difference) Cast(run Vec, graze float32) (fraction float32, normal Vec, hit bool) {
	h := d.hull()
	direction, _ := run.Unit()
	if side := direction.Perp(); min(h.Beyond(Vec{}, side), h.Beyond(Vec{}, side.Neg())) <= graze {
		return 0, Vec{}, false
	}
	if normal, gap := d.Gap(); gap <= 1e-6 {
		return 0, normal, direction.Dot(normal) < -1e-4
	}
	switch {
	case d.count == 1:
		return rayCircle(h.Corners[0].P.Neg(), run, d.radius, 1)
	case d.radius > 0:
		return h.rayRounded(Vec{}, run, 1)
	}
	// The line crosses the core, so it enters by the last edge that it passes inwards.
	for _, c := range h.Corners {
		if fall := -run.Dot(c.N); fall > 0 {
			if t := -c.P.Dot(c.N) / fall; t >= fraction {
				fraction, normal, hit = t, c.N, true
			}
		}
	}
	return fraction, normal, hit && fraction <= 1
}

// TouchPoint returns the point of an obstacle that faces a mover along the
// obstacle's outward normal: between two faces, the middle of what they share.
// The mover's corners are given about a point.
func TouchPoint(obstacle, mover *Hull, at, normal Vec) Vec {
	top, low, high := obstacle.crest(at, normal)
	_, moverHigh, moverLow := mover.crest(Vec{}, normal.Neg())
	middle := Mul(max(low, -moverLow)+min(high, -moverHigh), 0.5)
	return at.Add(normal.Scale(top+obstacle.Radius).Along(normal.Perp(), Clamp(middle, low, high)))
}

// crest returns how far the core reaches from a point along a direction, and the
// stretch across that direction over which it does.
func (h *Hull) crest(from, direction Vec) (top, low, high float32) {
	const level = 1e-4
	top, low, high = -lowest(h.Corners, from, direction.Neg()), math.MaxFloat32, -math.MaxFloat32
	for _, c := range h.Corners {
		if p := c.P.Sub(from); p.Dot(direction) >= top-level {
			across := p.Dot(direction.Perp())
			low, high = min(low, across), max(high, across)
		}
	}
	return top, low, high
}
