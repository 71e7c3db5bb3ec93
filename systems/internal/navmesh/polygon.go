package navmesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// polygon is what is left of a triangle that has been cut along the axes.
type polygon struct {
	corners [8][3]float64
	count   int
}

func polygonOf(t *[3]mgl32.Vec3) (p polygon) {
	for i, v := range t {
		p.corners[i] = [3]float64{float64(v[0]), float64(v[1]), float64(v[2])}
	}
	p.count = 3
	return p
}

// keep cuts away what is not between two values on an axis.
func (p *polygon) keep(axis int, low, high float64) {
	var between polygon
	p.cut(&between, axis, low, 1)
	between.cut(p, axis, high, -1)
}

// cut sets into to the part of p on one side of a value: above it for 1, and below for -1.
func (p *polygon) cut(into *polygon, axis int, at, side float64) {
	into.count = 0
	for i, last := 0, p.count-1; i < p.count; i, last = i+1, i {
		a, b := &p.corners[last], &p.corners[i]
		from, to := float64((a[axis]-at)*side), float64((b[axis]-at)*side)
		if from < 0 && to > 0 || from > 0 && to < 0 {
			t := from / (from - to)
			c := [3]float64{a[0] + float64((b[0]-a[0])*t), a[1] + float64((b[1]-a[1])*t), a[2] + float64((b[2]-a[2])*t)}
			c[axis] = at
			into.add(&c)
		}
		if to >= 0 {
			into.add(b)
		}
	}
}

func (p *polygon) add(corner *[3]float64) {
	if p.count < len(p.corners) { // only rounding can make more
		p.corners[p.count] = *corner
		p.count++
	}
}

// extent returns the least and the greatest value on an axis. The polygon must have a corner.
func (p *polygon) extent(axis int) (low, high float64) {
	low, high = p.corners[0][axis], p.corners[0][axis]
	for i := 1; i < p.count; i++ {
		if v := p.corners[i][axis]; v < low {
			low = v
		} else if v > high {
			high = v
		}
	}
	return low, high
}

// area returns how much ground the polygon covers.
func (p *polygon) area() (sum float64) {
	from := func(i int) point { return point{p.corners[i][0] - p.corners[0][0], p.corners[i][2] - p.corners[0][2]} }
	for i := 2; i < p.count; i++ {
		sum += from(i - 1).cross(from(i))
	}
	return float64(math.Abs(sum) / 2)
}

// level reports whether a triangle is so, but for rounding.
func level(t *[3]mgl32.Vec3) bool {
	return mgl32.Abs(t[0][1]-t[1][1]) < 1e-4 && mgl32.Abs(t[0][1]-t[2][1]) < 1e-4
}

// floor is a triangle that is not upright, as a height for each point beneath it.
type floor struct {
	corners [3]point // turning left
	y       float64  // at the first
	slope   point
}

func floorOf(t *[3]mgl32.Vec3) (floor, bool) {
	f := floor{corners: [3]point{ground(t[0]), ground(t[1]), ground(t[2])}, y: float64(t[0][1])}
	u, v := f.corners[1].sub(f.corners[0]), f.corners[2].sub(f.corners[0])
	area, rise := u.cross(v), point{float64(t[1][1]) - f.y, float64(t[2][1]) - f.y}
	if area < 0 {
		f.corners[1], f.corners[2] = f.corners[2], f.corners[1]
	}
	f.slope = point{rise.cross(point{u.y, v.y}) / area, point{u.x, v.x}.cross(rise) / area}
	return f, f.slope.dot(f.slope) < 1e4 // and not NaN
}

func (f *floor) height(p point) float64 { return f.y + f.slope.dot(p.sub(f.corners[0])) }

func (f *floor) covers(p point) bool {
	a, b, c := f.corners[0].sub(p), f.corners[1].sub(p), f.corners[2].sub(p)
	return a.cross(b) >= 0 && b.cross(c) >= 0 && c.cross(a) >= 0
}

// grounded reports whether there is anything to stand on at a point, at a height or beneath it.
func (m *Mesh) grounded(p point, y float32) bool {
	floors := m.root.leafAt(p).floors
	for i := range floors {
		if f := &floors[i]; f.covers(p) && f.height(p) <= float64(y+m.climb) {
			return true
		}
	}
	return false
}

// Floor returns the height of the floor at a spot of a layered mesh.
func (m *Mesh) Floor(s Spot) float32 {
	c, at := &m.places[s.cell], pointOf(s.XY())
	low, high, found := float64(c.low-m.climb), float64(c.high+m.climb), false
	floors := m.nodes[s.cell].tile.floors
	for i := range floors {
		if f := &floors[i]; f.covers(at) {
			if y := f.height(at); y >= low && y <= high {
				low, found = y, true
			}
		}
	}
	if !found { // over a crack
		return c.high
	}
	return float32(low)
}

// Carry returns the height of something that moves from one spot of a mesh to another. What is
// within a step of the floor stands on it, and what is higher keeps its distance.
func (m *Mesh) Carry(y float32, from, to Spot) float32 {
	if !m.layered {
		return y
	}
	before := m.Floor(from)
	if y-before <= m.climb {
		return m.Floor(to)
	}
	return y + (m.Floor(to) - before)
}
