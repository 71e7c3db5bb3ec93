package solver

// CopyFrom gives the engine the whole state of another, in the memory that it has. It does
// what [Engine.AppendBinary] and [Engine.UnmarshalBinary] do together, several times faster.
func (e *Engine) CopyFrom(from *Engine) {
	if e == from {
		return
	}
	own := e.state
	e.state = from.state
	e.bodies, e.shapes, e.joints = from.bodies.CopyTo(own.bodies), from.shapes.CopyTo(own.shapes), from.joints.CopyTo(own.joints)
	e.stirs, e.contacts, e.dormant = refill(own.stirs, e.stirs), refill(own.contacts, e.contacts), refill(own.dormant, e.dormant)
	e.moved, e.events, e.raised = refill(own.moved, e.moved), refill(own.events, e.events), refill(own.raised, e.raised)
	e.awake, e.awakeJoints = refill(own.awake, e.awake), refill(own.awakeJoints, e.awakeJoints)
	e.refitted, e.owed = refill(own.refitted, e.refitted), refill(own.owed, e.owed)
	e.placed, e.removed = refill(own.placed, e.placed), refill(own.removed, e.removed)
	e.corners = own.corners
	e.copyCorners()
	e.fixed.CopyFrom(&from.fixed)
	e.moving.CopyFrom(&from.moving)
	e.loaded, e.touches.Fresh = false, false
}

func refill[T any](memory, with []T) []T { return append(memory[:0], with...) }

// copyCorners moves every shape's corners, which are another engine's, to this one's memory.
func (s *state) copyCorners() {
	corners := s.corners[:0]
	for i := range s.shapes.All {
		hull := &s.shapes.All[i].hull
		at, n := len(corners), len(hull.Corners)
		if n == 1 { // a circle, for which a call would cost more than the copy
			corners = append(corners, hull.Corners[0], hull.Corners[:2][1])
		} else {
			corners = append(corners, hull.Corners[:2*n]...)
		}
		hull.Corners = corners[at : at+n : at+2*n] // when the memory moves, the shapes before keep the old
	}
	s.corners = corners
}
