package rigid

// SleepPeriod is how many steps pass between two looks for islands that can
// sleep. Keeping islands up to date would tax every contact that begins or ends.
const SleepPeriod = 8

// Islands groups the awake bodies, by their slots, into those that touch or are
// joined. It is a union-find forest. Slot 0 stands for every body that is not awake.
type Islands struct{ nodes []island }

type island struct {
	parent int32
	last   int32 // of a root: the body that was last enrolled
	busy   bool  // of a root: one of its bodies cannot sleep
}

// Reset makes each slot below n an island of its own, which can sleep.
func (s *Islands) Reset(n int) {
	s.nodes = Resized(s.nodes, n)
	for i := range s.nodes {
		s.nodes[i] = island{parent: int32(i)}
	}
}

// Keep keeps a slot's island awake, and whatever is linked to it later.
func (s *Islands) Keep(slot int32) { s.nodes[s.root(slot)].busy = true }

// Busy reports whether a slot's island is kept awake.
func (s *Islands) Busy(slot int32) bool { return s.nodes[s.root(slot)].busy }

// Link makes one island of those of two slots. Slot 0 links nothing.
func (s *Islands) Link(a, b int32) {
	if a == 0 || b == 0 {
		return
	}
	a, b = s.root(a), s.root(b)
	a, b = min(a, b), max(a, b)
	s.nodes[b].parent = a
	s.nodes[a].busy = s.nodes[a].busy || s.nodes[b].busy
}

// Enrol notes a body in its slot's island, and returns the one noted there before
// it, or 0. That lets an engine thread an island's sleepers on a ring.
func (s *Islands) Enrol(slot, body int32) (previous int32) {
	root := &s.nodes[s.root(slot)]
	previous, root.last = root.last, body
	return previous
}

func (s *Islands) root(slot int32) int32 {
	for {
		node := &s.nodes[slot]
		if node.parent == slot {
			return slot
		}
		node.parent = s.nodes[node.parent].parent
		slot = node.parent
	}
}
