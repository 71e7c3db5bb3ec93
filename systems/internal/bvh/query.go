package bvh

import (
	"math/bits"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// AppendOverlaps appends the id of each box that overlaps the given one.
func (t *Tree) AppendOverlaps(ids []int32, box geom.Box) []int32 {
	return t.appendUnder(ids, &t.nodes[0], &box, t.vector())
}

func (t *Tree) appendUnder(ids []int32, n *node, box *geom.Box, vector bool) []int32 {
	var lanes uint8
	if vector {
		lanes = overlapAVX2(n, box)
	} else {
		lanes = n.overlap(*box)
	}
	for lanes &= n.used; lanes != 0; lanes &= lanes - 1 {
		if child := n.child[bits.TrailingZeros8(lanes)&(width-1)]; child < 0 {
			ids = append(ids, ^child)
		} else {
			ids = t.appendUnder(ids, &t.nodes[child], box, vector)
		}
	}
	return ids
}

// overlap returns a bit for each lane that overlaps the box.
func (n *node) overlap(box geom.Box) (lanes uint8) {
	for i := range width {
		if n.minX[i] <= box.Max.X && box.Min.X <= n.maxX[i] && n.minY[i] <= box.Max.Y && box.Min.Y <= n.maxY[i] {
			lanes |= 1 << i
		}
	}
	return lanes
}

// ray is laid out for the assembly.
type ray struct {
	from, inverse geom.Vec
	limit         float32
}

// Cast visits the boxes that a ray meets up to a fraction of its run, roughly
// from near to far. Each visit returns the fraction that still matters.
func (t *Tree) Cast(from, run geom.Vec, limit float32, visit func(id int32) float32) {
	r := ray{from, geom.Vec{X: invert(run.X), Y: invert(run.Y)}, limit}
	t.castUnder(&t.nodes[0], &r, t.vector(), visit)
}

// invert stays finite, because zero times infinity is NaN.
func invert(x float32) float32 {
	if geom.Abs(x) < 1e-30 {
		return 1e30
	}
	return 1 / x
}

func (t *Tree) castUnder(n *node, r *ray, vector bool, visit func(id int32) float32) {
	var enter [width]float32
	var lanes uint8
	if vector {
		lanes = crossAVX2(n, r, &enter)
	} else {
		lanes = n.cross(r, &enter)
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
			t.castUnder(&t.nodes[child], r, vector, visit)
		}
	}
}

func firstEntered(lanes uint8, enter *[width]float32) int {
	nearest := bits.TrailingZeros8(lanes) & (width - 1)
	for rest := lanes & (lanes - 1); rest != 0; rest &= rest - 1 {
		if lane := bits.TrailingZeros8(rest) & (width - 1); enter[lane] < enter[nearest] {
			nearest = lane
		}
	}
	return nearest
}

// cross returns a bit for each lane that the ray meets, and where it enters.
func (n *node) cross(r *ray, enter *[width]float32) (lanes uint8) {
	nearX, farX, nearY, farY := &n.minX, &n.maxX, &n.minY, &n.maxY
	if r.inverse.X < 0 {
		nearX, farX = farX, nearX
	}
	if r.inverse.Y < 0 {
		nearY, farY = farY, nearY
	}
	for i := range width {
		enter[i] = max((nearX[i]-r.from.X)*r.inverse.X, (nearY[i]-r.from.Y)*r.inverse.Y, 0)
		if enter[i] <= min((farX[i]-r.from.X)*r.inverse.X, (farY[i]-r.from.Y)*r.inverse.Y, r.limit) {
			lanes |= 1 << i
		}
	}
	return lanes
}
