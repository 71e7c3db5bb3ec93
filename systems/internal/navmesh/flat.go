package navmesh

import (
	"cmp"
	"slices"
)

// flatMaker cuts what is left between the outlines of flat pieces into trapezoids.
type flatMaker struct {
	// room is a hair less than the agent's radius, so that it passes a gap of just its width.
	room       float64
	directions [turnSteps]point
}

func newFlatMaker(radius float64) *flatMaker {
	f := &flatMaker{room: float64(radius * (1 - 1.0/1024))}
	for i := range f.directions {
		f.directions[i] = direction(i)
	}
	return f
}

func (f *flatMaker) unit() float64 { return powerOfTwo(max(4*f.room, 1.0/256)) }

// margin lets a tile see both pieces of any gap that reaches into it.
func (f *flatMaker) margin() float64 { return float64(3*f.room) + 1.0/1024 }

func (f *flatMaker) splits(t *tile, near []*piece) bool {
	const mostCorners = 160
	count := 0
	for _, p := range near {
		for _, corner := range p.corners {
			if !t.box.holds(corner) {
				continue
			}
			if count++; p.radius > 0 {
				count += 8 / len(p.corners)
			}
		}
		if count > mostCorners {
			return t.side > f.unit()
		}
	}
	return false
}

// edge is a side of an outline, or of a tile, that does not lie along X.
type edge struct {
	low, high point
	// winding is how many more outlines a point is in after it has passed the edge toward +X.
	winding int
	// at is its X at the middle of the slab at hand.
	at float64
}

func (e *edge) x(y float64) float64 {
	switch {
	case y == e.high.y:
		return e.high.x
	case e.low.x == e.high.x:
		return e.low.x
	}
	return e.low.x + float64((e.high.x-e.low.x)*((y-e.low.y)/(e.high.y-e.low.y)))
}

// continues reports whether a cell's side can run along both edges.
func (e *edge) continues(o *edge) bool {
	return e == o || e.low.x == e.high.x && o.low.x == o.high.x && e.low.x == o.low.x
}

// span is a cell that reaches the slab at hand, and the edges at its ends.
type span struct {
	left, right *edge
	cell        int
}

// fill sweeps the tile along Y, a slab at a time. No edges end or cross within a slab.
func (f *flatMaker) fill(t *tile, near []*piece) {
	edges := edgesIn(t.box, f.outlines(near))
	levels := levelsOf(t.box, edges)
	var active []*edge
	var before, now []span
	for i, y1 := range levels[1:] {
		y0 := levels[i]
		active = slices.DeleteFunc(active, func(e *edge) bool { return e.high.y <= y0 })
		for ; len(edges) > 0 && edges[0].low.y <= y0; edges = edges[1:] {
			active = append(active, &edges[0])
		}
		for _, e := range active {
			e.at = e.x(y0) + e.x(y1)
		}
		slices.SortStableFunc(active, func(a, b *edge) int { return cmp.Or(cmp.Compare(a.at, b.at), b.winding-a.winding) })
		depth := 1 // of what is outside the tile
		for j, e := range active {
			if depth += e.winding; depth == 0 {
				now = append(now, t.extend(before, span{left: e, right: active[j+1]}, y0, y1))
			}
		}
		before, now = now, before[:0]
	}
}

// extend adds a slab's free span to the cell before it, if that stays a trapezoid, or else starts a cell.
func (t *tile) extend(before []span, s span, y0, y1 float64) span {
	if i := slices.IndexFunc(before, func(b span) bool { return b.left.continues(s.left) && b.right.continues(s.right) }); i >= 0 {
		s.cell = before[i].cell
	} else {
		left := s.left.x(y0)
		s.cell, t.cells = len(t.cells), append(t.cells, cell{y0: y0, left: [2]float64{left}, right: [2]float64{max(left, s.right.x(y0))}})
	}
	c := &t.cells[s.cell]
	c.y1, c.left[1] = y1, s.left.x(y1)
	c.right[1] = max(c.left[1], s.right.x(y1))
	return s
}

// edgesIn returns the edges that share some Y with a box, and its own two, by their least Y.
func edgesIn(b box, loops [][]point) []edge {
	edges := []edge{{low: b.low, high: point{b.low.x, b.high.y}, winding: -1}, {low: point{b.high.x, b.low.y}, high: b.high, winding: 1}}
	for _, loop := range loops {
		for i, from := range loop {
			e := edge{low: from, high: loop[(i+1)%len(loop)], winding: -1}
			if e.low.y > e.high.y {
				e = edge{low: e.high, high: e.low, winding: 1}
			}
			if e.low.y < e.high.y && e.low.y < b.high.y && e.high.y > b.low.y {
				edges = append(edges, e)
			}
		}
	}
	slices.SortStableFunc(edges, func(a, b edge) int { return cmp.Compare(a.low.y, b.low.y) })
	return edges
}

// levelsOf returns each Y within a box at which an edge ends or two cross, in order.
func levelsOf(b box, edges []edge) []float64 {
	var levels []float64
	for i := range edges {
		e := &edges[i]
		levels = append(levels, max(e.low.y, b.low.y), min(e.high.y, b.high.y))
		for j := i + 1; j < len(edges) && edges[j].low.y < e.high.y; j++ {
			o := &edges[j]
			y0, y1 := max(o.low.y, b.low.y), min(e.high.y, o.high.y, b.high.y)
			if first, last := e.x(y0)-o.x(y0), e.x(y1)-o.x(y1); first*last < 0 {
				levels = append(levels, clamp(y0+float64((y1-y0)*(first/(first-last))), y0, y1))
			}
		}
	}
	slices.Sort(levels)
	return slices.Compact(levels)
}
