package navmesh

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// AppendPath appends the corners of a shortest way from a spot to the goal, with both its ends. On
// a layered mesh they are on the floor. On another, they take their third coordinate from like.
func (g *Goal) AppendPath(path []mgl32.Vec3, from Spot, like mgl32.Vec3) []mgl32.Vec3 {
	m, s := g.mesh, &g.mesh.aimed
	s.start(m, g.spot)
	s.aimAt(from)
	first := s.firstBend(from)
	count, perUnit := 1, 1/m.maker.unit()
	for i := first; i >= 0; i = s.bends[i].next {
		count++
	}
	path = append(slices.Grow(path, count), m.position(from, like))
	for i := first; i >= 0; i = s.bends[i].next {
		b := &s.bends[i]
		to := Spot{b.at, b.cell}
		if b.next >= 0 && m.mayCut(b.at, perUnit) && m.straight(from, Spot{s.bends[b.next].at, s.bends[b.next].cell}) {
			continue
		}
		if m.layered {
			path = m.appendRises(path, from, to)
		}
		path, from = append(path, m.position(to, like)), to
	}
	return path
}

// mayCut reports whether a corner may be one of cells alone, with no wall at it. On a flat mesh those
// are on the sides of tiles, at whole numbers of units.
func (m *Mesh) mayCut(p point, perUnit float64) bool {
	x, y := p.x*perUnit, p.y*perUnit
	return m.layered || x == float64(int64(x)) || y == float64(int64(y))
}

func (m *Mesh) position(s Spot, like mgl32.Vec3) mgl32.Vec3 {
	x, y := float32(s.at.x), float32(s.at.y)
	switch {
	case m.layered:
		return mgl32.Vec3{x, m.Floor(s), y}
	case m.second == 2:
		return mgl32.Vec3{x, like[1], y}
	}
	return mgl32.Vec3{x, y, like[2]}
}

// appendRises appends the points between two corners at which the floor's slope changes.
func (m *Mesh) appendRises(path []mgl32.Vec3, from, to Spot) []mgl32.Vec3 {
	const most = 4096
	count := int(min(from.at.distance(to.at)/m.maker.margin()*4, most)) + 1
	samples, at := []mgl32.Vec3{m.position(from, mgl32.Vec3{})}, from
	for i := 1; i < count; i++ {
		at = m.slide(at, from.at.plus(to.at.sub(from.at), float64(i)/float64(count)))
		samples = append(samples, m.position(at, mgl32.Vec3{}))
	}
	return appendSimplified(path, append(samples, m.position(to, mgl32.Vec3{})), 0.6*float64(m.climb))
}

// appendSimplified appends those of some evenly spaced points, but for the ends, that keep the line
// through them within a tolerance of every height, by the method of Ramer, Douglas and Peucker.
func appendSimplified(path, points []mgl32.Vec3, tolerance float64) []mgl32.Vec3 {
	last, worst, most := len(points)-1, 0, tolerance
	for i := 1; i < last; i++ {
		line := float64(points[0][1]) + float64(float64(points[last][1]-points[0][1])*float64(i))/float64(last)
		if off := math.Abs(float64(points[i][1]) - line); off > most {
			worst, most = i, off
		}
	}
	if worst == 0 {
		return path
	}
	path = append(appendSimplified(path, points[:worst+1], tolerance), points[worst])
	return appendSimplified(path, points[worst:], tolerance)
}
