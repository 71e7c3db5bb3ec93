// Package bvh finds boxes by place. Each node of its tree has eight children,
// so that one vector instruction tests them all and the tree is a third as deep
// as a binary one.
//
// A change only ever widens the nodes above it, which is cheap; the tree is
// built afresh once changes have worn it. What a query finds depends on the
// boxes alone, but the order in which it finds them depends on the tree's past.
//
// [Tree] is for the plane, and [Tree3] adds heights to it.
package bvh

import (
	"math/bits"
	"slices"

	"golang.org/x/sys/cpu"

	"github.com/peteca-engine/peteca/internal/bulk"
	"github.com/peteca-engine/peteca/systems/internal/geom"
)

const (
	width = 8
	// maxDepth bounds the stack that a query needs.
	maxDepth = 24
)

// node is laid out for the assembly, which reads its first four fields.
type node struct {
	minX, minY, maxX, maxY [width]float32

	child  [width]int32 // a node's index, or the complement of an id
	parent seat         // that of the root is unused
	used   uint8        // a bit for each lane
	_      [27]byte     // makes it three whole cache lines
}

func (n *node) box(lane int) geom.Box {
	lane &= width - 1
	return geom.Box{Min: geom.Vec{X: n.minX[lane], Y: n.minY[lane]}, Max: geom.Vec{X: n.maxX[lane], Y: n.maxY[lane]}}
}

func (n *node) setBox(lane int, b geom.Box) {
	lane &= width - 1
	n.minX[lane], n.minY[lane], n.maxX[lane], n.maxY[lane] = b.Min.X, b.Min.Y, b.Max.X, b.Max.Y
}

// seat names one lane of one node. Below zero, it is the complement of an index
// into Tree.waiting.
type seat int32

func seatAt(node int32, lane int) seat { return seat(node*width + int32(lane)) }
func (s seat) node() int32             { return int32(s >> 3) }
func (s seat) lane() int               { return int(s & (width - 1)) }

// Entry is a box and its id.
type Entry struct {
	Box geom.Box
	ID  int32
}

// Tree holds boxes under small ids. The zero value is empty. Call Commit between
// a change and a query; queries may then run at the same time.
type Tree struct {
	// Portable turns the assembly off.
	Portable bool

	nodes   []node  // the root is the first
	seats   []seat  // by id
	waiting []Entry // inserted since the last Commit
	points  []point // scratch for a rebuild
	size    int
	wear    int
	fetched float32 // keeps the loads of fetch from being optimised away

	// Only a Tree3 has these.
	spans   []span    // by id
	heights []heights // by node
}

func (t *Tree) vector() bool { return hasAssembly && cpu.X86.HasAVX2 && !t.Portable }

// Clear takes out every box, and keeps the memory.
func (t *Tree) Clear() { t.nodes, t.waiting, t.size = t.nodes[:0], t.waiting[:0], 0 }

// CopyFrom makes the tree a copy of another, in the memory that it has.
func (t *Tree) CopyFrom(from *Tree) {
	t.nodes, t.seats, t.waiting = bulk.Refill(t.nodes, from.nodes), append(t.seats[:0], from.seats...), append(t.waiting[:0], from.waiting...)
	t.spans, t.heights = append(t.spans[:0], from.spans...), append(t.heights[:0], from.heights...)
	t.size, t.wear = from.size, from.wear
}

// Insert adds a box under an id that is not in the tree.
func (t *Tree) Insert(id int32, box geom.Box) {
	if missing := int(id) + 1 - len(t.seats); missing > 0 {
		t.seats = append(t.seats, make([]seat, missing)...)
	}
	t.seats[id] = ^seat(len(t.waiting))
	t.waiting = append(t.waiting, Entry{box, id})
	t.size++
}

// Remove takes out an id that is in the tree.
func (t *Tree) Remove(id int32) {
	t.size--
	s := t.seats[id]
	if s >= 0 {
		t.nodes[s.node()].used &^= 1 << s.lane()
		t.wear++
		return
	}
	last := t.waiting[len(t.waiting)-1]
	t.waiting[^s], t.seats[last.ID] = last, s
	t.waiting = t.waiting[:len(t.waiting)-1]
}

// Move gives ids that are in the tree other boxes.
func (t *Tree) Move(entries []Entry) {
	const blockSize = 64
	for block := range slices.Chunk(entries, blockSize) {
		t.fetch(block)
		for _, e := range block {
			if s := t.seats[e.ID]; s < 0 {
				t.waiting[^s] = e
			} else {
				t.nodes[s.node()].setBox(s.lane(), e.Box)
				t.widenAbove(s.node(), e.Box)
			}
		}
	}
	t.wear += len(entries)
}

// fetch brings the entries' nodes into the cache. With no branch on what it
// loads, the processor waits for many at once instead of for each in turn.
func (t *Tree) fetch(entries []Entry) {
	var sum float32
	for _, e := range entries {
		if s := t.seats[e.ID]; s >= 0 {
			n := &t.nodes[s.node()]
			above := &t.nodes[n.parent.node()]
			sum += n.minX[0] + n.maxX[0] + above.minX[0] + above.maxX[0]
		}
	}
	t.fetched = sum
}

func (t *Tree) widenAbove(index int32, box geom.Box) {
	for index != 0 {
		s := t.nodes[index].parent
		index = s.node()
		n := &t.nodes[index]
		old := n.box(s.lane())
		if old.Holds(box) {
			return
		}
		n.setBox(s.lane(), old.Union(box))
	}
}

// Commit readies the tree for queries.
func (t *Tree) Commit() {
	// An insertion does more harm than a move, since it can deepen the tree.
	const insertionWear = 8
	t.wear += insertionWear * len(t.waiting)
	if len(t.nodes) == 0 || t.worn() {
		t.rebuild()
	}
	for last := len(t.waiting) - 1; last >= 0; last-- {
		if !t.place(t.waiting[last]) {
			t.rebuild()
			return
		}
		t.waiting = t.waiting[:last]
	}
}

func (t *Tree) worn() bool { return t.wear > 2*t.size+64 }

// place seats an entry near its neighbours, unless that would be too deep.
func (t *Tree) place(e Entry) bool {
	index := int32(0)
	for range maxDepth - 1 {
		n := &t.nodes[index]
		lane := n.bestFit(e.Box)
		if lane >= 0 && n.child[lane] >= 0 {
			index = n.child[lane]
			continue
		}
		if n.used == 1<<width-1 {
			// The nearest leaf gives its lane to a new node, and moves into that.
			leaf, box := n.child[lane], n.box(lane)
			index = t.addNode(seatAt(index, lane), box)
			t.seat(seatAt(index, 0), leaf, box)
		}
		t.seat(seatAt(index, bits.TrailingZeros8(^t.nodes[index].used)), ^e.ID, e.Box)
		t.widenAbove(index, e.Box)
		if t.spans != nil {
			t.raiseAbove(index, t.measureHeights(index))
		}
		return true
	}
	return false
}

// bestFit returns the lane that a box would widen least, or -1 if none is used.
func (n *node) bestFit(box geom.Box) int {
	best, least := -1, float32(0)
	for rest := n.used; rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros8(rest)
		old := n.box(lane)
		if growth := old.Union(box).Girth() - old.Girth(); best < 0 || growth < least {
			best, least = lane, growth
		}
	}
	return best
}

func (t *Tree) addNode(under seat, box geom.Box) int32 {
	index := int32(len(t.nodes))
	t.nodes = append(t.nodes, node{parent: under})
	t.seat(under, index, box)
	return index
}

func (t *Tree) seat(s seat, child int32, box geom.Box) {
	n := &t.nodes[s.node()]
	n.setBox(s.lane(), box)
	n.child[s.lane()] = child
	n.used |= 1 << s.lane()
	if child < 0 {
		t.seats[^child] = s
	}
}

// unseatAll moves every leaf to waiting, and leaves only an empty root.
func (t *Tree) unseatAll() {
	for i := range t.nodes {
		n := &t.nodes[i]
		for rest := n.used; rest != 0; rest &= rest - 1 {
			if lane := bits.TrailingZeros8(rest); n.child[lane] < 0 {
				t.waiting = append(t.waiting, Entry{n.box(lane), ^n.child[lane]})
			}
		}
	}
	// Room for nodes that are under half full, so that rebuilds do not allocate.
	t.nodes = append(slices.Grow(t.nodes[:0], t.size/3+width), node{})
}
