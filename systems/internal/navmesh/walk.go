package navmesh

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Spot is a place where an agent can stand. It is valid until its mesh changes.
type Spot struct {
	at   point
	cell int32
}

// XY returns the spot's place on the plane.
func (s Spot) XY() mgl32.Vec2 { return mgl32.Vec2{float32(s.at.x), float32(s.at.y)} }

func pointOf(v mgl32.Vec2) point { return point{float64(v[0]), float64(v[1])} }

// onPlane returns a position's point, kept within the tiles. NaN is taken for 0.
func (m *Mesh) onPlane(position mgl32.Vec3) point {
	p := point{float64(position[0]), float64(position[m.second])}
	if math.IsNaN(p.x + p.y) {
		return point{}
	}
	return m.root.box.nearest(p)
}

// Locate returns the spot at a position, or beneath it. If the agent does not fit there, it returns the nearest.
// It reports false if there is no room for the agent anywhere.
func (m *Mesh) Locate(position mgl32.Vec3) (Spot, bool) {
	if s, ok := m.under(m.onPlane(position), position[1]); ok {
		return s, true
	}
	return m.nearest(position, anyRegion)
}

// under returns the spot at a point, give or take rounding. Of several layers it takes the highest that is not far above or below y.
func (m *Mesh) under(p point, y float32) (s Spot, found bool) {
	t := m.root.leafAt(p)
	least := float64((math.Abs(p.x) + math.Abs(p.y)) * (1.0 / (1 << 22)))
	for _, i := range t.at(p) {
		c := &m.places[t.first+i]
		if p.y < c.y0 || p.y > c.y1 {
			continue
		}
		left, right := c.sides(p.y)
		x := clamp(p.x, left, right)
		miss := math.Abs(x - p.x)
		switch {
		case miss > least:
		case !m.layered:
			if s, found, least = (Spot{point{x, p.y}, t.first + i}), true, miss; miss == 0 {
				return s, true
			}
		case c.low <= y+m.climb && c.high >= y-m.agent.Height && (!found || c.high > m.places[s.cell].high):
			s, found = Spot{point{x, p.y}, t.first + i}, true
		}
	}
	return s, found
}

const anyRegion = -1

// nearness is a search for the spot of a region that is nearest to a position.
type nearness struct {
	to     point
	y      float32
	region int32
	best   Spot
	square float64
}

func (m *Mesh) nearest(position mgl32.Vec3, region int32) (Spot, bool) {
	n := nearness{to: m.onPlane(position), y: position[1], region: region, square: math.Inf(1)}
	m.approach(&m.root, &n)
	return n.best, n.square < math.Inf(1)
}

func (m *Mesh) approach(t *tile, n *nearness) {
	if t.box.nearest(n.to).square(n.to) >= n.square {
		return
	}
	if t.children != nil {
		for i := range t.children {
			m.approach(&t.children[i^t.quarter(n.to)], n)
		}
		return
	}
	for i := range int32(len(t.cells)) {
		c := &m.places[t.first+i]
		if aside := clamp(n.to.y, c.y0, c.y1) - n.to.y; aside*aside >= n.square || n.region != anyRegion && c.region != n.region {
			continue
		}
		at, rise := c.nearest(n.to), 0.0
		if m.layered { // what is in the air belongs to a floor beneath it, sooner than to one above
			rise = max(float64(n.y-c.high)/2, 2*float64(c.low-n.y), 0)
		}
		if square := at.square(n.to) + float64(rise*rise); square < n.square {
			n.best, n.square = Spot{at, t.first + i}, square
		}
	}
}

// leave returns the link by which a line that passes through a cell goes on, or nil if it ends there or meets a wall.
func (m *Mesh) leave(c int32, from, to point) (way *link) {
	links, least := m.linksOf(c), m.hair*m.hair
	for i := range links {
		if l := &links[i]; l.beyond(to) {
			at := l.between(from, to)
			if miss := l.nearest(at).square(at); miss == 0 {
				return l
			} else if miss < least {
				way, least = l, miss
			}
		}
	}
	return way
}

// sidestep returns the link out of a cell whose portal a line runs along, and that reaches nearest to the line's end,
// with the square of that distance. It returns nil if none is nearer than limit.
func (m *Mesh) sidestep(c int32, from, to point, limit float64) (way *link, square float64) {
	links := m.linksOf(c)
	for i := range links {
		if l := &links[i]; l.inLine(from) && l.inLine(to) {
			if square := l.nearest(to).square(to); square < limit {
				way, limit = l, square
			}
		}
	}
	return way, limit
}

// trace follows a line from a spot, and returns the cell in which it ends or meets a wall.
// A line along the side of two cells goes on through whichever of them is not walled off.
func (m *Mesh) trace(from Spot, to point) (best int32) {
	least, limit := math.Inf(1), math.Inf(1)
	for c := from.cell; ; {
		if m.places[c].holds(to) {
			return c
		}
		way := m.leave(c, from.at, to)
		if way == nil {
			if square := m.places[c].nearest(to).square(to); !(square >= least) {
				best, least = c, square
			}
			if way, limit = m.sidestep(c, from.at, to, limit); way == nil {
				return best
			}
		}
		c = way.to
	}
}

// clear returns the spot at the end of a straight walk, and whether nothing is in its way.
func (m *Mesh) clear(from Spot, to point) (Spot, bool) {
	c := m.trace(from, to)
	at := m.places[c].nearest(to)
	return Spot{at, c}, at.square(to) <= m.hair*m.hair
}

// straight reports whether an agent can walk in a line from one spot to another.
func (m *Mesh) straight(from, to Spot) bool {
	end, clear := m.clear(from, to.at)
	if !clear || end.cell == to.cell {
		return clear
	}
	a, b := &m.places[end.cell], &m.places[to.cell]
	return a.low-b.high <= m.climb && b.low-a.high <= m.climb // and not a floor above or below
}

// Slide moves from a spot toward a point, and along any wall that it meets.
func (m *Mesh) Slide(from Spot, to mgl32.Vec2) Spot { return m.slide(from, pointOf(to)) }

func (m *Mesh) slide(from Spot, to point) Spot {
	s, _ := m.clear(from, to)
	for moved := true; moved && s.at != to; {
		moved = false
		links := m.linksOf(s.cell)
		for i := range links {
			l := &links[i]
			if l.nearest(s.at).square(s.at) > m.hair*m.hair {
				continue
			}
			if next := m.places[l.to].nearest(to); next.square(to) < s.at.square(to) {
				s, moved = Spot{next, l.to}, true
				break
			}
		}
	}
	return s
}
