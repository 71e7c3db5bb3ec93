package sweep

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// Least returns a move, made long enough that no cast takes its end for a graze.
func (m *Mover) Least(by mgl32.Vec2) mgl32.Vec2 {
	return vec.Scale(vec.Normalize(by), max(vec.Len(by), 3*m.Slop))
}

// Slip takes the mover round the corner that has stopped a move, if it needs to go
// aside by no more than reach, and not against the move. It then makes the part of
// the move that the corner was in the way of, and returns the rest.
func (m *Mover) Slip(by, normal mgl32.Vec2, reach float32) (rest mgl32.Vec2, slipped bool) {
	start, rest := m.At, Along(by, normal)
	for _, side := range sides(normal) {
		if reach <= 0 || vec.Dot(rest, side) < -m.Slop {
			continue
		}
		if _, ok := m.dodge(vec.Scale(side, reach), by.Sub(rest)); ok {
			return rest, true
		}
		m.At = start
	}
	return by, false
}

// Skirt makes a move along a wall, past what juts out of it by no more than reach.
func (m *Mover) Skirt(by, wall mgl32.Vec2, reach float32) bool {
	start, along := m.At, Along(by, wall)
	if reach <= 0 || vec.Len(along) < m.Slop/10 {
		return false
	}
	if met, ok := m.dodge(vec.Scale(wall, reach), along); ok {
		if met.Entity == 0 || vec.Dot(m.Face(met.Hit, along), wall) > 0.99 {
			return true
		}
	}
	m.At = start
	return false
}

// dodge goes aside, ahead and back. It returns what it met on the way back, and
// whether the way ahead was free.
func (m *Mover) dodge(aside, ahead mgl32.Vec2) (met Hit, ok bool) {
	start := m.At
	m.Advance(aside)
	back := start.Sub(m.At)
	if _, blocked := m.Advance(m.Least(ahead)); blocked {
		return Hit{}, false
	}
	met, _ = m.Advance(back)
	return met, true
}

func sides(normal mgl32.Vec2) [2]mgl32.Vec2 {
	return [2]mgl32.Vec2{{-normal[1], normal[0]}, {normal[1], -normal[0]}}
}

// Face returns the normal of the wall that a move would slide along. That is the
// hit's, unless a round mover has met an edge, at a slant, on its way onto a face.
func (m *Mover) Face(hit physics.Hit, by mgl32.Vec2) mgl32.Vec2 {
	for _, side := range sides(hit.Normal) {
		face, ok := m.Beyond(hit, side, vec.Scale(hit.Normal, 2))
		if ok && vec.Dot(face, hit.Normal) > 0.8 && vec.Dot(Along(by, face), side) > 0 {
			return face
		}
	}
	return hit.Normal
}

// Beyond returns the normal of the surface just to one side of a hit, if the mover is round
// and has met that surface's edge. A ray looks for it, from out slops away and as far in.
func (m *Mover) Beyond(hit physics.Hit, side, out mgl32.Vec2) (normal mgl32.Vec2, ok bool) {
	if !m.Round {
		return normal, false
	}
	past := vec.AddScaled(hit.Point, side, 2*m.Slop)
	for face := range physics.RaycastAll(m.w, vec.AddScaled(past, out, m.Slop), vec.AddScaled(past, out, -m.Slop), m.Filter) {
		if face.Entity == hit.Entity {
			return face.Normal, vec.Dot(face.Normal, hit.Normal) < 0.9999
		}
	}
	return normal, false
}
