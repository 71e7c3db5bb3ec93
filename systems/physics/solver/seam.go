package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Where static shapes adjoin, each has faces and corners that its neighbour
// covers. A body that slides along, sunk in by a hair, would catch on them. So a
// contact is dropped if it lies on a neighbour that reaches farther out along
// its normal: it is then inside the wall, not on its outline.

// smoothSeam mends a manifold from a static shape to a mover.
func (p *part) smoothSeam(m *geom.Manifold, wall, mover *shape) {
	if !p.onSeam(m, wall, mover, &mover.hull) {
		return
	}
	m.Count = 0
	// A mover that is in the seam must still come out, by an open face.
	corners := wall.hull.Corners
	if m.Separation > -engine.Slop || len(corners) == 1 {
		return
	}
	middle := mover.hull.Middle()
	m.PushOut(&wall.hull, &mover.hull, speculation, func(edge int) bool {
		if len(corners) == 2 && middle.Sub(corners[edge].P).Dot(corners[edge].N) < 0 {
			return false // it would be pulled through
		}
		from, to := shadow(&wall.hull, edge, &mover.hull)
		return !p.covered(from, to, corners[edge].N, wall, mover)
	})
	// Far from a polygon's open faces, it is for another shape to push out.
	if len(corners) > 2 && m.Separation < -2*mover.inradius {
		m.Count = 0
	}
}

// onSeam reports whether a manifold lies on a covered part of a wall, for a
// mover that is placed as hull is.
func (p *part) onSeam(m *geom.Manifold, wall, mover *shape, hull *geom.Hull) bool {
	if m.Count == 0 {
		return false
	}
	if edge := wall.hull.Facing(m.Normal); len(wall.hull.Corners) > 1 && wall.hull.Corners[edge].N.Dot(m.Normal) > geom.Parallel {
		from, to := shadow(&wall.hull, edge, hull)
		return p.covered(from, to, m.Normal, wall, mover)
	}
	first, last := m.Points[0], m.Points[m.Count-1]
	return p.covered(first.At.Along(m.Normal, -first.Gap/2), last.At.Along(m.Normal, -last.Gap/2), m.Normal, wall, mover)
}

// shadow returns the stretch of a wall's face that a mover lies over. All of it
// must be covered, and not just the contact's points: the foot of a real wall
// is covered by the floor too.
func shadow(wall *geom.Hull, edge int, mover *geom.Hull) (from, to geom.Vec) {
	start, end := wall.Edge(edge)
	normal := wall.Corners[edge].N
	along := normal.Perp()
	length := end.Sub(start).Dot(along)
	low, high := -mover.Beyond(start, along.Neg()), mover.Beyond(start, along)
	start = start.Along(normal, wall.Radius)
	return start.Along(along, geom.Clamp(low, 0, length)), start.Along(along, geom.Clamp(high, 0, length))
}

// covered reports whether another static shape, which is solid to the mover,
// holds two points of a wall and reaches past them along the normal.
func (p *part) covered(from, to, normal geom.Vec, wall, mover *shape) bool {
	p.near = p.fixed.AppendOverlaps(p.near[:0], geom.Box{Min: from, Max: from})
	for _, id := range p.near {
		s := &p.shapes.All[id]
		if s == wall || !s.blocks(mover) || s.hull.Beyond(from, normal) < engine.Slop/10 {
			continue
		}
		if p.holds(s, from) && p.holds(s, to) {
			return true
		}
	}
	return false
}

func (p *part) holds(s *shape, point geom.Vec) bool {
	// A one-way shape covers only what is level with its solid side.
	if s.isOneWay && s.hull.Beyond(point, p.bodies.All[s.body].rot.Turn(s.oneWay)) > speculation {
		return false
	}
	_, distance := s.hull.Nearest(point)
	return distance < engine.Slop
}
