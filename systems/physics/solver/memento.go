package solver

import (
	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// Memento is a state that an engine can return to. It does what [Engine.AppendBinary] and
// [Engine.UnmarshalBinary] do, several times faster. The zero value is ready for [Engine.Remember].
type Memento struct {
	of *Engine
	// Its bodies and shapes are copied only when the cast changes, and so lack what follows them here.
	state
	courses       []course
	bounds        []shapeBounds
	fixed, moving bvh.Tree
}

// shapeBounds is what a step changes in a shape, but for the hull, which follows from its body.
type shapeBounds struct {
	fat, paired    geom.Box
	refitted, owed bool
}

// recast notes that bodies or shapes have come or gone.
func (e *Engine) recast() {
	e.casts++
	e.cast = e.casts
}

// Remember copies the engine's state into m, in the memory that m has.
func (e *Engine) Remember(m *Memento) {
	m.copyFrom(&e.state, m.of == e && m.cast == e.cast)
	m.of, m.courses, m.bounds = e, rigid.Resized(m.courses, len(e.bodies.All)), rigid.Resized(m.bounds, len(e.shapes.All))
	for i := range m.courses {
		m.courses[i] = e.bodies.All[i].course
	}
	for i := range m.bounds {
		s, b := &e.shapes.All[i], &m.bounds[i]
		b.fat, b.paired, b.refitted, b.owed = s.fat, s.paired, s.refitted, s.owed
	}
	m.fixed.CopyFrom(&e.fixed)
	m.moving.CopyFrom(&e.moving)
}

// Restore returns the engine that filled m to the state that it had then.
func (m *Memento) Restore() {
	e := m.of
	e.copyFrom(&m.state, m.cast == e.cast)
	for i := range m.courses {
		e.bodies.All[i].course = m.courses[i]
	}
	for i := range m.bounds {
		s, b := &e.shapes.All[i], &m.bounds[i]
		s.fat, s.paired, s.refitted, s.owed = b.fat, b.paired, b.refitted, b.owed
		if s.body != 0 {
			s.place(&e.bodies.All[s.body])
		}
	}
	e.fixed.CopyFrom(&m.fixed)
	e.moving.CopyFrom(&m.moving)
	e.loaded, e.touches.Fresh = false, false
}

// copyFrom copies a state into the memory that s has. With the same cast it leaves the bodies and the shapes.
func (s *state) copyFrom(from *state, sameCast bool) {
	own := *s
	*s = *from
	s.bodies, s.shapes, s.corners, s.joints = own.bodies, own.shapes, own.corners, from.joints.CopyTo(own.joints)
	if !sameCast {
		s.bodies, s.shapes = from.bodies.CopyTo(own.bodies), from.shapes.CopyTo(own.shapes)
		s.copyCorners()
	}
	s.stirs, s.contacts, s.dormant = bulk.Refill(own.stirs, s.stirs), bulk.Refill(own.contacts, s.contacts), bulk.Refill(own.dormant, s.dormant)
	s.moved, s.events, s.raised = bulk.Refill(own.moved, s.moved), bulk.Refill(own.events, s.events), bulk.Refill(own.raised, s.raised)
	s.awake, s.awakeJoints = bulk.Refill(own.awake, s.awake), append(own.awakeJoints[:0], s.awakeJoints...)
	s.refitted, s.owed = bulk.Refill(own.refitted, s.refitted), bulk.Refill(own.owed, s.owed)
	s.placed, s.removed = bulk.Refill(own.placed, s.placed), bulk.Refill(own.removed, s.removed)
}

// copyCorners moves every shape's corners, which are another state's, to this one's memory.
func (s *state) copyCorners() {
	corners := s.corners[:0]
	for i := range s.shapes.All {
		hull := &s.shapes.All[i].hull
		at, n := len(corners), len(hull.Corners)
		corners = append(corners, hull.Corners[:2*n]...)
		hull.Corners = corners[at : at+n : at+2*n] // when the memory moves, the shapes before keep the old
	}
	s.corners = corners
}
