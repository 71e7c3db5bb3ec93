package rigid

import (
	"iter"
	"slices"
)

// A heap is many bodies made in one place. A contact for every two of them would
// take memory by the square of their number, and part them no sooner. So a shape
// in a heap meets only some of the others at a time, and all that is not in the heap.
const (
	// HeapOverlaps is the most that a shape's box overlaps outside a heap.
	HeapOverlaps = 128
	heapContacts = 24 // how many contacts a shape has within its heap
)

// PairKey packs the ids of two shapes.
func PairKey(a, b int32) uint64 { return uint64(a)<<32 | uint64(b) }

// Heaps is what an engine knows of its shapes.
type Heaps struct {
	Shapes   int                                      // bounds their ids
	Overlaps func(dst []int32, shape int32) []int32   // appends those whose boxes overlap one's
	Key      func(a, b int32) (key uint64, meet bool) // of two that can touch
	Contacts iter.Seq2[int32, int32]                  // the pairs that have one
}

// Pair adds to the keys of new pairs those of the shapes that were just found in a heap, and of
// those that are owed some from before. It returns, in the memory of owed, those that still are.
// It is the one place that needs a table of pairs.
func (s Heaps) Pair(keys []uint64, heaped, owed []int32) (allKeys []uint64, stillOwed []int32) {
	h := heap{Heaps: s, keys: keys, paired: map[uint64]bool{}, contacts: slices.Repeat([]int32{-1}, s.Shapes)}
	for _, id := range heaped {
		h.contacts[id] = 0
	}
	seekers := append(owed, heaped...)
	slices.Sort(seekers)
	seekers = slices.Compact(seekers)
	for _, id := range seekers {
		if h.contacts[id] < 0 {
			if h.found = s.Overlaps(h.found[:0], id); len(h.found) > HeapOverlaps {
				h.contacts[id] = 0
			}
		}
	}
	h.noteExisting(seekers)
	stillOwed = slices.DeleteFunc(seekers, func(id int32) bool { return !h.seek(id) })
	return h.keys, stillOwed
}

type heap struct {
	Heaps
	keys     []uint64
	found    []int32
	paired   map[uint64]bool // lower id first
	contacts []int32         // by shape: how many it has within a heap, or -1 outside one
}

func (h *heap) note(a, b int32) {
	h.paired[PairKey(min(a, b), max(a, b))] = true
	if h.contacts[a] >= 0 && h.contacts[b] >= 0 {
		h.contacts[a]++
		h.contacts[b]++
	}
}

func (h *heap) noteExisting(seekers []int32) {
	seeks := make([]bool, h.Shapes)
	for _, id := range seekers {
		seeks[id] = true
	}
	for a, b := range h.Contacts {
		if seeks[a] || seeks[b] {
			h.note(a, b)
		}
	}
	slices.Sort(h.keys)
	h.keys = slices.Compact(h.keys)
	for _, key := range h.keys {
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
	h.found = slices.DeleteFunc(h.Overlaps(h.found[:0], a), func(b int32) bool {
		owed = owed || h.full(a, b)
		return h.full(a, b)
	})
	slices.Sort(h.found) // the trees' shapes must leave no trace
	for _, b := range h.found {
		if h.full(a, b) {
			owed = true
		} else if key, ok := h.Key(a, b); ok && !h.paired[PairKey(min(a, b), max(a, b))] {
			h.keys = append(h.keys, key)
			h.note(a, b)
		}
	}
	return owed
}
