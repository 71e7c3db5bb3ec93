package physics

import "github.com/peteca-engine/peteca/systems/physics/engine"

// moves finds the motions of a step by their bodies. Entities are mostly in the order of
// their bodies, so it makes an index only when the next motion is not the one wanted.
type moves struct {
	list   []engine.Motion
	next   int
	places []int32 // by body id, one more than the place in list; empty until it is needed
}

func (m *moves) reset(list []engine.Motion) { m.list, m.next, m.places = list, 0, m.places[:0] }

// find returns the place of a body's motion, or -1 if it was not awake.
func (m *moves) find(id engine.BodyID) int {
	if len(m.places) == 0 {
		m.index()
	}
	if int(id) >= len(m.places) {
		return -1
	}
	return int(m.places[id]) - 1
}

func (m *moves) index() {
	m.places = m.places[:cap(m.places)]
	clear(m.places)
	for i := range m.list {
		id := int(m.list[i].Body)
		if missing := id + 1 - len(m.places); missing > 0 {
			m.places = append(m.places, make([]int32, missing)...)
		}
		m.places[id] = int32(i + 1)
	}
}

// of returns a body's motion, or nil.
func (m *moves) of(id engine.BodyID) *engine.Motion {
	if i := m.find(id); i >= 0 {
		return &m.list[i]
	}
	return nil
}
