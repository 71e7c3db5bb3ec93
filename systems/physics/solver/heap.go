package solver

import "slices"

// A heap is many bodies made in one place. A contact for every two of them would
// take memory by the square of their number, and part them no sooner. So a shape
// in a heap meets only some of the others at a time, and all that is not in the heap.
const (
	heapOverlaps = 128 // a shape whose box overlaps more than these is in a heap
	heapContacts = 24  // how many contacts it has within the heap
)

// canWait reports whether some of a shape's contacts may come late. One that raises events may not.
func (s *shape) canWait() bool { return s.dynamic && !s.sensor && !s.report }

func (e *Engine) overlaps(dst []int32, s *shape) []int32 {
	return e.fixed.AppendOverlaps(e.moving.AppendOverlaps(dst[:0], s.fat), s.fat)
}

// pairHeaps adds to e.keys the pairs of the shapes that seekPairs left to it, and
// of those that are still owed some. It is the one place that needs a table of pairs.
func (e *Engine) pairHeaps() {
	seekers := e.owed
	contacts := map[int32]int{} // of each shape in a heap, with the others there
	for _, p := range e.parts {
		seekers = append(seekers, p.heaped...)
		for _, id := range p.heaped {
			contacts[id] = 0
		}
	}
	seekers = slices.DeleteFunc(seekers, func(id int32) bool {
		_, heaped := contacts[id]
		return !heaped && !e.shapes.All[id].owed // it has been removed
	})
	slices.Sort(seekers)
	seekers = slices.Compact(seekers)
	for _, id := range seekers {
		if _, heaped := contacts[id]; !heaped {
			if e.found = e.overlaps(e.found, &e.shapes.All[id]); len(e.found) > heapOverlaps {
				contacts[id] = 0
			}
		}
	}
	h := heap{Engine: e, paired: map[uint64]bool{}, contacts: slices.Repeat([]int32{-1}, len(e.shapes.All))}
	for id := range contacts {
		h.contacts[id] = 0
	}
	h.noteExisting(seekers)
	e.owed = slices.DeleteFunc(seekers, func(id int32) bool {
		s := &e.shapes.All[id]
		s.owed = h.seek(id)
		return !s.owed
	})
}

type heap struct {
	*Engine
	paired   map[uint64]bool // lower id first
	contacts []int32         // by shape: how many it has within a heap, or -1 outside one
}

func (h *heap) note(a, b int32) {
	h.paired[pairKey(min(a, b), max(a, b))] = true
	if h.contacts[a] >= 0 && h.contacts[b] >= 0 {
		h.contacts[a]++
		h.contacts[b]++
	}
}

func (h *heap) noteExisting(seekers []int32) {
	seeks := make([]bool, len(h.shapes.All))
	for _, id := range seekers {
		seeks[id] = true
	}
	for _, list := range [2][]contact{h.Engine.contacts, h.dormant} {
		for i := range list {
			if c := &list[i]; !c.is(parted) && (seeks[c.a] || seeks[c.b]) {
				h.note(c.a, c.b)
			}
		}
	}
	slices.Sort(h.keys)
	for _, key := range slices.Compact(slices.Clone(h.keys)) {
		if a, b := int32(key>>32), int32(key); seeks[a] || seeks[b] {
			h.note(a, b)
		}
	}
}

// full reports whether two shapes are in a heap, where one has all the contacts that it may.
func (h *heap) full(a, b int32) bool {
	return min(h.contacts[a], h.contacts[b]) >= 0 && max(h.contacts[a], h.contacts[b]) >= heapContacts
}

// seek pairs a shape with what it overlaps, and reports whether any may have been left out.
func (h *heap) seek(a int32) (owed bool) {
	h.found = slices.DeleteFunc(h.overlaps(h.found, &h.shapes.All[a]), func(b int32) bool {
		owed = owed || h.full(a, b)
		return h.full(a, b)
	})
	slices.Sort(h.found) // the trees' shapes must leave no trace
	for _, b := range h.found {
		if h.full(a, b) {
			owed = true
		} else if key, ok := h.keyFor(a, b); ok && !h.paired[pairKey(min(a, b), max(a, b))] {
			h.keys = append(h.keys, key)
			h.note(a, b)
		}
	}
	return owed
}
