package bvh

import (
	"math"
	"math/bits"
	"slices"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// Tree3 is a [Tree] of boxes in space. The nodes hold what the boxes cover of the
// ground, X and Z, and their heights are kept beside them, so that a tree in the
// plane pays nothing for the third axis.
type Tree3 struct{ ground Tree }

// Entry3 is a box and its id.
type Entry3 struct {
	Box geom3.Box
	ID  int32
}

// span is the bottom and the top of a box.
type span struct{ low, high float32 }

// heights holds the spans of a node's lanes. It is laid out for the assembly.
type heights struct{ low, high [width]float32 }

func footprint(b geom3.Box) geom.Box {
	return geom.Box{Min: geom.Vec{X: b.Min.X, Y: b.Min.Z}, Max: geom.Vec{X: b.Max.X, Y: b.Max.Z}}
}

// SetPortable turns the assembly off or on.
func (t *Tree3) SetPortable(on bool) { t.ground.Portable = on }

// Clear takes out every box, and keeps the memory.
func (t *Tree3) Clear() { t.ground.Clear() }

// Remove takes out an id that is in the tree.
func (t *Tree3) Remove(id int32) { t.ground.Remove(id) }

// Insert adds a box under an id that is not in the tree.
func (t *Tree3) Insert(id int32, box geom3.Box) {
	g := &t.ground
	g.Insert(id, footprint(box))
	g.spans = slices.Grow(g.spans, len(g.seats)-len(g.spans))[:len(g.seats)]
	g.spans[id] = span{box.Min.Y, box.Max.Y}
}

// Move gives ids that are in the tree other boxes.
func (t *Tree3) Move(entries []Entry3) {
	g := &t.ground
	for _, e := range entries {
		base, tall := footprint(e.Box), span{e.Box.Min.Y, e.Box.Max.Y}
		g.spans[e.ID] = tall
		s := g.seats[e.ID]
		if s < 0 {
			g.waiting[^s].Box = base
			continue
		}
		g.nodes[s.node()].setBox(s.lane(), base)
		g.widenAbove(s.node(), base)
		g.setSpan(s, tall)
		g.raiseAbove(s.node(), tall)
	}
	g.wear += len(entries)
}

// Commit readies the tree for queries. It writes nothing if nothing has changed.
func (t *Tree3) Commit() {
	g := &t.ground
	if g.spans == nil {
		g.spans = []span{}
	}
	if len(g.waiting) > 0 || len(g.nodes) == 0 || g.worn() {
		g.Commit()
	}
}

// Freeze commits the tree and frees all that only a change needs. None may follow.
func (t *Tree3) Freeze() {
	t.Commit()
	t.ground = Tree{nodes: slices.Clone(t.ground.nodes), heights: slices.Clone(t.ground.heights)}
}

func (t *Tree) setSpan(s seat, to span) {
	h := &t.heights[s.node()]
	h.low[s.lane()], h.high[s.lane()] = to.low, to.high
}

func (t *Tree) raiseAbove(index int32, by span) {
	for index != 0 {
		s := t.nodes[index].parent
		index = s.node()
		old := span{t.heights[index].low[s.lane()], t.heights[index].high[s.lane()]}
		if old.low <= by.low && by.high <= old.high {
			return
		}
		t.setSpan(s, span{min(old.low, by.low), max(old.high, by.high)})
	}
}

// measureHeights sets the spans of a node's leaves, and returns that of all its lanes.
func (t *Tree) measureHeights(index int32) span {
	if len(t.heights) < len(t.nodes) {
		t.heights = slices.Grow(t.heights, cap(t.nodes)-len(t.heights))[:len(t.nodes)]
	}
	n, h, all := &t.nodes[index], &t.heights[index], span{math.MaxFloat32, -math.MaxFloat32}
	for rest := n.used; rest != 0; rest &= rest - 1 {
		lane := bits.TrailingZeros8(rest) & (width - 1)
		if n.child[lane] < 0 {
			t.setSpan(seatAt(index, lane), t.spans[^n.child[lane]])
		}
		all = span{min(all.low, h.low[lane]), max(all.high, h.high[lane])}
	}
	return all
}

// fillTall builds the tree on all three axes. Each node then comes after its parent.
func (t *Tree) fillTall() {
	for i, e := range t.waiting {
		t.points[i].at[2] = t.spans[e.ID].low + t.spans[e.ID].high
	}
	t.fill(0, t.points, 0)
	for index := int32(len(t.nodes)) - 1; index > 0; index-- {
		t.setSpan(t.nodes[index].parent, t.measureHeights(index))
	}
	t.measureHeights(0)
}

// AppendOverlaps appends the id of each box that overlaps the given one.
func (t *Tree3) AppendOverlaps(ids []int32, box geom3.Box) []int32 {
	return t.appendUnder(ids, 0, &box, t.ground.vector())
}

func (t *Tree3) appendUnder(ids []int32, index int32, box *geom3.Box, vector bool) []int32 {
	n, h := &t.ground.nodes[index], &t.ground.heights[index]
	var lanes uint8
	if vector {
		lanes = overlap3AVX2(n, h, box)
	} else {
		lanes = n.overlap3(h, box)
	}
	for lanes &= n.used; lanes != 0; lanes &= lanes - 1 {
		if child := n.child[bits.TrailingZeros8(lanes)&(width-1)]; child < 0 {
			ids = append(ids, ^child)
		} else {
			ids = t.appendUnder(ids, child, box, vector)
		}
	}
	return ids
}

func (n *node) overlap3(h *heights, box *geom3.Box) uint8 {
	lanes := n.overlap(footprint(*box))
	for i := range width {
		if !(h.low[i] <= box.Max.Y && box.Min.Y <= h.high[i]) {
			lanes &^= 1 << i
		}
	}
	return lanes
}

// ray3 is a box on its way. It is laid out for the assembly.
type ray3 struct {
	box     geom3.Box
	inverse geom3.Vec
	limit   float32
}

// Cast visits the boxes that a moving box meets up to a fraction of its run, roughly
// from near to far. Each visit returns the fraction that still matters.
func (t *Tree3) Cast(box geom3.Box, run geom3.Vec, limit float32, visit func(id int32) float32) {
	// Rounding must not let a ray slip between two boxes that touch.
	box = box.Grow(float32(1e-6 * (box.Min.Len() + run.Len())))
	r := ray3{box, geom3.Vec{X: invert(run.X), Y: invert(run.Y), Z: invert(run.Z)}, limit}
	t.castUnder(0, &r, t.ground.vector(), visit)
}

func (t *Tree3) castUnder(index int32, r *ray3, vector bool, visit func(id int32) float32) {
	n, h := &t.ground.nodes[index], &t.ground.heights[index]
	var enter [width]float32
	var lanes uint8
	if vector {
		lanes = cross3AVX2(n, h, r, &enter)
	} else {
		lanes = n.cross3(h, r, &enter)
	}
	for lanes &= n.used; lanes != 0; {
		nearest := firstEntered(lanes, &enter)
		if enter[nearest] > r.limit {
			return
		}
		lanes &^= 1 << nearest
		if child := n.child[nearest]; child < 0 {
			r.limit = visit(^child)
		} else {
			t.castUnder(child, r, vector, visit)
		}
	}
}

func (n *node) cross3(h *heights, r *ray3, enter *[width]float32) (lanes uint8) {
	for rest := n.used; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros8(rest) & (width - 1)
		a := geom3.Vec{X: n.minX[i], Y: h.low[i], Z: n.minY[i]}.Sub(r.box.Max).Times(r.inverse)
		b := geom3.Vec{X: n.maxX[i], Y: h.high[i], Z: n.maxY[i]}.Sub(r.box.Min).Times(r.inverse)
		enter[i] = portable.Max(portable.Max(portable.Min(a.X, b.X), portable.Min(a.Y, b.Y)), portable.Max(portable.Min(a.Z, b.Z), 0))
		if enter[i] <= portable.Min(portable.Min(portable.Max(a.X, b.X), portable.Max(a.Y, b.Y)), portable.Min(portable.Max(a.Z, b.Z), r.limit)) {
			lanes |= 1 << i
		}
	}
	return lanes
}
