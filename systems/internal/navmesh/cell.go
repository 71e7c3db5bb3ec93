package navmesh

import "math"

// cell is a trapezoid in which an agent's centre can be anywhere. Two of its sides
// lie along X, so every portal between two cells lies along an axis.
type cell struct {
	y0, y1      float64
	left, right [2]float64 // the X of its corners, at y0 and at y1
	// low and high bound the height of its floor, in a mesh with layers.
	low, high float32
}

// sides returns the X of the cell's ends at a Y within it.
func (c *cell) sides(y float64) (left, right float64) {
	if left, right = c.left[0], c.right[0]; left == c.left[1] && right == c.right[1] {
		return left, right
	}
	t := (y - c.y0) / (c.y1 - c.y0)
	return left + float64((c.left[1]-left)*t), right + float64((c.right[1]-right)*t)
}

func (c *cell) holds(p point) bool {
	if p.y < c.y0 || p.y > c.y1 {
		return false
	}
	left, right := c.sides(p.y)
	return p.x >= left && p.x <= right
}

func (c *cell) corners() [4]point {
	return [4]point{{c.left[0], c.y0}, {c.right[0], c.y0}, {c.right[1], c.y1}, {c.left[1], c.y1}}
}

// nearest returns the cell's point that is nearest to p.
func (c *cell) nearest(p point) point {
	if c.left[0] == c.left[1] && c.right[0] == c.right[1] {
		return point{clamp(p.x, c.left[0], c.right[0]), clamp(p.y, c.y0, c.y1)}
	}
	if c.holds(p) {
		return p
	}
	corners := c.corners()
	best := p.onSegment(corners[3], corners[0])
	for i := range 3 {
		if q := p.onSegment(corners[i], corners[i+1]); q.square(p) < best.square(p) {
			best = q
		}
	}
	return best
}

// portal is the side that two cells share, as it is seen on the way from one to the other.
type portal struct{ left, right point }

// portalTo returns the way from c to a cell at a greater X or Y, if they share more than a point.
func (c *cell) portalTo(next *cell, climb float32) (portal, bool) {
	if c.low-next.high > climb || next.low-c.high > climb {
		return portal{}, false
	}
	if y := c.y1; y == next.y0 {
		from, to := max(c.left[1], next.left[0]), min(c.right[1], next.right[0])
		return portal{point{from, y}, point{to, y}}, from < to
	}
	if x := c.right[0]; x == next.left[0] && x == c.right[1] && x == next.left[1] {
		from, to := max(c.y0, next.y0), min(c.y1, next.y1)
		return portal{point{x, to}, point{x, from}}, from < to
	}
	return portal{}, false
}

// beyond reports whether p is past the portal's line.
func (o *portal) beyond(p point) bool {
	if o.left.y == o.right.y {
		return p.y != o.left.y && (p.y > o.left.y) == (o.left.x < o.right.x)
	}
	return p.x != o.left.x && (p.x > o.left.x) == (o.left.y > o.right.y)
}

// inLine reports whether p is on the portal's line.
func (o *portal) inLine(p point) bool {
	if o.left.y == o.right.y {
		return p.y == o.left.y
	}
	return p.x == o.left.x
}

// nearest returns the portal's point that is nearest to p.
func (o *portal) nearest(p point) point {
	low, high := o.left, o.right
	if high.x < low.x || high.y < low.y {
		low, high = high, low
	}
	return point{clamp(p.x, low.x, high.x), clamp(p.y, low.y, high.y)}
}

// between returns where the shortest way from a to b that touches the portal's line does so.
func (o *portal) between(a, b point) point {
	level := o.left.y == o.right.y
	before, after := a.x-o.left.x, b.x-o.left.x
	if level {
		before, after = a.y-o.left.y, b.y-o.left.y
	}
	before, after = math.Abs(before), math.Abs(after)
	if before > 0 {
		a = a.plus(b.sub(a), before/(before+after))
	}
	if level {
		return point{a.x, o.left.y}
	}
	return point{o.left.x, a.y}
}
