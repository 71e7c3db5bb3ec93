package navmesh

import "math"

// point is on the plane that agents move along. Every product here is rounded
// before it is added, so that results have the same bits on every processor.
type point struct{ x, y float64 }

func (a point) sub(b point) point { return point{a.x - b.x, a.y - b.y} }

func (a point) plus(b point, times float64) point {
	return point{a.x + float64(b.x*times), a.y + float64(b.y*times)}
}

func (a point) dot(b point) float64 { return float64(a.x*b.x) + float64(a.y*b.y) }

// cross is positive if b turns left of a, with Y up.
func (a point) cross(b point) float64 { return float64(a.x*b.y) - float64(a.y*b.x) }

func (a point) square(to point) float64 {
	d := a.sub(to)
	return d.dot(d)
}

func (a point) distance(to point) float64 { return math.Sqrt(a.square(to)) }

// onSegment returns the point between two others that is nearest to a.
func (a point) onSegment(from, to point) point {
	side := to.sub(from)
	along, whole := a.sub(from).dot(side), side.dot(side)
	switch {
	case along <= 0:
		return from
	case along >= whole:
		return to
	case side.y == 0:
		return point{a.x, from.y}
	case side.x == 0:
		return point{from.x, a.y}
	}
	return from.plus(side, along/whole)
}

// clamp is quicker than min and max, which look for NaN.
func clamp(v, low, high float64) float64 {
	if v < low {
		return low
	}
	if v > high {
		return high
	}
	return v
}

// far is how far the outermost tiles reach, so that every place is in one.
const far = 1 << 30

// box is a rectangle with its sides along the axes.
type box struct{ low, high point }

var nowhere = box{point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}}

func (b box) with(p point) box {
	return box{point{min(b.low.x, p.x), min(b.low.y, p.y)}, point{max(b.high.x, p.x), max(b.high.y, p.y)}}
}

func (b box) grown(by float64) box {
	return box{point{b.low.x - by, b.low.y - by}, point{b.high.x + by, b.high.y + by}}
}

func (b *box) meets(o *box) bool {
	return b.low.x <= o.high.x && o.low.x <= b.high.x && b.low.y <= o.high.y && o.low.y <= b.high.y
}

func (b *box) holds(p point) bool {
	return p.x >= b.low.x && p.x <= b.high.x && p.y >= b.low.y && p.y <= b.high.y
}

func (b *box) nearest(p point) point {
	return point{clamp(p.x, b.low.x, b.high.x), clamp(p.y, b.low.y, b.high.y)}
}

// powerOfTwo returns the least one that is more than v.
func powerOfTwo(v float64) float64 {
	_, exponent := math.Frexp(v)
	return math.Ldexp(1, exponent)
}

// snap rounds v to a multiple of a power of two.
func snap(v, step float64) float64 { return float64(math.Floor(v/step+0.5) * step) }
