package sweep

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// A survey is the shapes within reach of a mover at one place. Every shape is convex, so it
// lies behind the plane of its hit, and those planes answer many questions with no query.
type survey struct {
	hits  []physics.Hit
	at    mgl32.Vec2
	reach float32 // zero before the first
}

// look surveys as far as the mover means to go. Its Filter may then only get stricter.
func (m *Mover) look() []physics.Hit {
	s := &m.survey
	s.at, s.reach = m.At, min(m.Travel, m.Size()[0])+float32(4*m.Slop)
	s.hits = m.appendNear(s.hits[:0], s.reach)
	return s.hits
}

// resting is the least gap, in slops, of a mover that leans on a shape and is not in it.
const resting = -0.75

// free reports whether the survey shows that a cast along a unit vector would meet nothing.
func (m *Mover) free(way mgl32.Vec2, length float32) bool {
	s, margin := &m.survey, float32(2*m.Slop)
	if s.at != m.At || length+margin+m.Slop > s.reach {
		return false
	}
	for i := range s.hits {
		hit := &s.hits[i]
		rise := vec.Dot(hit.Normal, way)
		gap := hit.Distance + min(float32(rise*(length+margin)), float32(-rise*margin))
		if gap < m.Slop/2 && (mgl32.Abs(rise) > 1e-4 || gap < resting*m.Slop) {
			return false
		}
	}
	return true
}

// Alone reports whether the survey shows that the mover is near no solid shape, but for the
// ground that it rests on. That has the inward normal down, which is zero if there is none.
func (m *Mover) Alone(down mgl32.Vec2) bool {
	s, near := &m.survey, float32(2.5*m.Slop)
	moved := m.At.Sub(s.at)
	if vec.Len(moved)+near > s.reach {
		return false
	}
	for i := range s.hits {
		hit := &s.hits[i]
		gap := hit.Distance + vec.Dot(hit.Normal, moved)
		if gap < near && hit.OneWay == (mgl32.Vec2{}) && (vec.Dot(hit.Normal, down) > -0.9999 || gap < resting*m.Slop) {
			return false
		}
	}
	return true
}
