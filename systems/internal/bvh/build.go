package bvh

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// point is twice the centre of a waiting entry.
type point struct {
	at    [3]float32
	entry int32
}

// group is a run of points, and a box that holds them.
type group struct {
	points    []point
	low, high [3]float32
	tall      bool // the points differ on the third axis too
}

func (t *Tree) rebuild() {
	t.unseatAll()
	t.points = slices.Grow(t.points[:0], len(t.waiting))
	for i, e := range t.waiting {
		centre := e.Box.Min.Add(e.Box.Max)
		t.points = append(t.points, point{[3]float32{centre.X, centre.Y}, int32(i)})
	}
	if t.spans == nil {
		t.fill(0, t.points, 0)
	} else {
		t.fillTall()
	}
	t.waiting, t.wear = t.waiting[:0], 0
}

// fill shares points out among a node's lanes, and returns the box around them.
func (t *Tree) fill(index int32, points []point, depth int) geom.Box {
	bounds := geom.Nowhere()
	if len(points) <= width {
		for lane, p := range points {
			e := &t.waiting[p.entry]
			t.seat(seatAt(index, lane), ^e.ID, e.Box)
			bounds = bounds.Union(e.Box)
		}
		return bounds
	}
	groups := [width]group{{tall: t.spans != nil}}
	// Halving by count parts even a million equal points well within maxDepth.
	for lane, g := range divide(&groups, points, depth >= maxDepth/2) {
		s := seatAt(index, lane)
		var box geom.Box
		if len(g.points) == 1 {
			e := &t.waiting[g.points[0].entry]
			box = e.Box
			t.seat(s, ^e.ID, box)
		} else {
			box = t.fill(t.addNode(s, box), g.points, depth+1)
			t.nodes[index].setBox(lane, box)
		}
		bounds = bounds.Union(box)
	}
	return bounds
}

// divide splits the largest group until there are eight, or each fits a node.
func divide(groups *[width]group, points []point, byCount bool) []group {
	groups[0].points = points
	groups[0].measure()
	count := 1
	for ; count < width; count++ {
		largest := &groups[0]
		for i := 1; i < count; i++ {
			if len(groups[i].points) > len(largest.points) {
				largest = &groups[i]
			}
		}
		if len(largest.points) <= width {
			break
		}
		largest.split(&groups[count], byCount)
	}
	return groups[:count]
}

func (g *group) measure() {
	lowX, lowY := g.points[0].at[0], g.points[0].at[1]
	negX, negY := -lowX, -lowY
	for i := range g.points {
		x, y := g.points[i].at[0], g.points[i].at[1]
		lowX, lowY, negX, negY = min(lowX, x), min(lowY, y), min(negX, -x), min(negY, -y)
	}
	g.low, g.high = [3]float32{lowX, lowY}, [3]float32{-negX, -negY}
	if g.tall {
		low, neg := g.points[0].at[2], -g.points[0].at[2]
		for i := range g.points {
			low, neg = min(low, g.points[i].at[2]), min(neg, -g.points[i].at[2])
		}
		g.low[2], g.high[2] = low, -neg
	}
}

// split cuts the group's box across its longest side, and gives rest the points
// beyond the cut. The halves are measured only if a cut parts nothing.
func (g *group) split(rest *group, byCount bool) {
	for try := 0; try < 2 && !byCount; try++ {
		axis := 0
		if g.high[1]-g.low[1] > g.high[0]-g.low[0] {
			axis = 1
		}
		if g.high[2]-g.low[2] > g.high[axis]-g.low[axis] {
			axis = 2
		}
		cut := (g.low[axis] + g.high[axis]) / 2
		if n := partition(g.points, axis, cut); n > 0 && n < len(g.points) {
			*rest = *g
			g.points, g.high[axis] = g.points[:n], cut
			rest.points, rest.low[axis] = rest.points[n:], cut
			return
		}
		g.measure()
	}
	*rest = *g
	half := len(g.points) / 2
	g.points, rest.points = g.points[:half], g.points[half:]
}

// partition puts the points below the cut first, and counts them. It swaps
// every point, because a branch on each would be mispredicted half the time.
func partition(points []point, axis int, cut float32) int {
	n, along := 0, min(uint(axis), 2)
	for i := range points {
		below := 0
		if points[i].at[along] < cut {
			below = 1
		}
		points[i], points[n] = points[n], points[i]
		n += below
	}
	return n
}
