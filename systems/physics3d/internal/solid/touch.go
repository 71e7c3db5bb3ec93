package solid

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// touch is the direction in which two convex solids are farthest apart, or overlap least.
// Between two solids with corners, a gap may be less than their distance.
type touch struct {
	normal vec // from the first to the second
	gap    float32
	at     vec  // on the second, if known
	known  bool // the normal is not that of a face against a solid with corners
}

func (t touch) flipped() touch {
	return touch{t.normal.Neg(), t.gap, t.at.Along(t.normal, -t.gap), t.known}
}

// pierced is the distance under which a round solid's core gives no direction.
const pierced = 1e-4

// compare may stop at any direction that parts the solids by more than margin. A face
// of a wins over one of b, and a face over two edges, unless it is worse by bias.
func compare(a, b *convex, margin, bias float32) touch {
	switch {
	case a.round() && b.round():
		return rounds(a, b)
	case a.round():
		return cornersAndRound(b, a, margin).flipped()
	case b.round():
		return cornersAndRound(a, b, margin)
	case a.Form == Box && b.Form == Box:
		return boxes(a, b, margin, bias)
	}
	return corners(a, b, margin, bias)
}

func between(p, q vec, radiusP, radiusQ float32) touch {
	n, distance := q.Sub(p).Unit()
	return touch{n, distance - radiusP - radiusQ, q.Along(n, -radiusQ), true}
}

func rounds(a, b *convex) touch {
	p, q := nearest(a.At.Sub(a.Half), a.Half.Add(a.Half), b.At.Sub(b.Half), b.Half.Add(b.Half))
	t := between(p, q, a.Radius, b.Radius)
	if p.Sub(q).Square() < pierced*pierced && a.Form+b.Form != Sphere {
		n, size := a.Half.Cross(b.Half).Unit()
		if size < 1e-9 {
			n, _ = a.Half.Along(b.Half, 0.37).Unit()
			n = n.Perp()
		}
		t.normal, t.at = n, q.Along(n, -b.Radius)
	}
	return t
}

func cornersAndRound(a, b *convex, margin float32) touch {
	p, q := b.ends()
	if a.Form == Box {
		if t := boxAndRound(a, p, q, b.Radius); t.gap+b.Radius > pierced {
			return t
		}
	}
	a.unfold()
	face, height := a.highest(p, q)
	n := a.planes[face].normal
	if n.Dot(q) < n.Dot(p) {
		p, q = q, p
	}
	best := touch{n, height, p, true}
	if height-b.Radius <= margin && (height < 0 || !a.face(face).under(p, 0)) {
		if height < pierced && b.Form == Capsule {
			a.crossEdges(&best, p, q, vec{}, 0)
		}
		if best.gap > -pierced {
			a.measure(&best, p, q)
		}
	}
	return touch{best.normal, best.gap - b.Radius, best.at.Along(best.normal, -b.Radius), true}
}

// measure finds the distance to a segment, and leaves best alone if there is none.
func (c *convex) measure(best *touch, p, q vec) {
	least, run := float32(far), q.Sub(p)
	var from, to vec
	for _, e := range c.edges {
		start := c.points[e.from]
		x, y := nearest(start, c.points[e.to].Sub(start), p, run)
		if d := y.Sub(x).Square(); d < least {
			least, from, to = d, x, y
		}
	}
	found := between(from, to, 0, 0)
	for _, end := range [2]vec{p, q} {
		if face, height := c.highest(end, end); height < found.gap && c.face(face).under(end, 0) {
			found = touch{c.planes[face].normal, height, end, true}
		}
		if p == q {
			break
		}
	}
	if found.gap > pierced {
		*best = found
	}
}

// boxAndRound works in the box's frame. Along a segment, the slope of the squared
// distance to a box is straight between the places where it crosses a side's plane.
func boxAndRound(box *convex, p, q vec, radius float32) touch {
	high, low := box.Half, box.Half.Neg()
	at := box.Basis.Project(p.Sub(box.At))
	if p != q {
		run := box.Basis.Project(q.Sub(p))
		slope := func(t float32) float32 {
			x := at.Along(run, t)
			return x.Sub(x.Min(high).Max(low)).Dot(run)
		}
		t0, t1, s0, s1 := float32(0), float32(1), slope(0), slope(1)
		if s0 < 0 && s1 > 0 {
			l, h := low.Sub(at), high.Sub(at)
			for _, t := range [6]float32{l.X / run.X, h.X / run.X, l.Y / run.Y, h.Y / run.Y, l.Z / run.Z, h.Z / run.Z} {
				if !(t > t0 && t < t1) {
					continue
				}
				if s := slope(t); s < 0 {
					t0, s0 = t, s
				} else {
					t1, s1 = t, s
				}
			}
			t0 += (t1 - t0) * s0 / (s0 - s1)
		} else if s0 < 0 {
			t0 = 1
		}
		at, p = at.Along(run, t0), p.Along(q.Sub(p), t0)
	}
	n, distance := at.Sub(at.Min(high).Max(low)).Unit()
	n = box.Basis.Apply(n)
	return touch{n, distance - radius, p.Along(n, -radius), true}
}

// witnesses are two corners of a solid. No direction parts it from another solid by more than
// it parts either of these, which rules most faces and edges of a large hull out at once.
type witnesses [2]vec

func (w *witnesses) over(f plane) float32 { return min(f.height(w[0]), f.height(w[1])) }

// clearest returns the face that another solid is farthest above, and how far, if that beats a gap.
// If that one is a hull, and this is no triangle, it also returns witnesses.
func (c *convex) clearest(other *convex, gap float32) (n vec, most float32, w witnesses) {
	c.unfold()
	if c.Form == triangle || other.Form != Hull {
		for _, f := range c.planes {
			if x := other.lowest(f.normal) - f.offset; x > gap {
				n, gap = f.normal, x
			}
		}
		return n, gap, w
	}
	try := func(f plane) {
		w[1] = other.points[other.tip(f.normal.Neg())]
		if x := f.height(w[1]); x > gap {
			n, gap, w[0], w[1] = f.normal, x, w[1], w[0]
		}
	}
	near := other.tip(c.Middle().Sub(other.Middle()))
	w[0] = other.points[near]
	likely, _ := c.highest(w[0], w[0])
	try(c.planes[likely])
	for _, f := range c.planes {
		if w.over(f) > gap {
			try(f)
		}
	}
	return n, gap, w
}

// rulesOut reports whether no direction between the normals of two faces can beat a gap.
func (w *witnesses) rulesOut(left, right plane, gap float32) bool {
	x := min(max(left.height(w[0]), right.height(w[0])), max(left.height(w[1]), right.height(w[1])))
	if x <= 0 {
		return x <= gap
	}
	return gap > 0 && 2*x*x <= gap*gap*(1+left.normal.Dot(right.normal))
}

// corners tries the faces of each solid, and then each two edges that could meet.
func corners(a, b *convex, margin, bias float32) touch {
	normal, gap, ofB := a.clearest(b, -far)
	best := touch{normal: normal, gap: gap}
	if best.gap > margin {
		return best
	}
	if normal, gap, _ = b.clearest(a, best.gap+bias); normal != (vec{}) {
		best.normal, best.gap = normal.Neg(), gap
	}
	if best.gap > margin {
		return best
	}
	// The edges of a are tried against b, since a triangle's have no two faces to lie between.
	edges := touch{gap: best.gap + bias}
	for _, e := range a.edges {
		p, q := a.points[e.from], a.points[e.to]
		left, right := a.planes[e.left], a.planes[e.right]
		if a.Form == triangle {
			b.crossEdges(&edges, p, q, q.Sub(p).Cross(left.normal), 0)
		} else if b.Form != Hull || !ofB.rulesOut(left, right, edges.gap) {
			b.crossEdges(&edges, p, q, left.normal.Add(right.normal), 1+left.normal.Dot(right.normal))
		}
	}
	if edges.known {
		return edges.flipped()
	}
	return best
}

// crossEdges improves a touch by the directions across one of the solid's edges and a segment.
// It skips those that are not the outermost of both, after Gregorius (GDC 2013): a direction
// from the segment counts if its dot product with out is at least least.
func (c *convex) crossEdges(best *touch, p, q, out vec, least float32) {
	run := q.Sub(p)
	for _, e := range c.edges {
		left, right := c.planes[e.left].normal, c.planes[e.right].normal
		l, r := left.Dot(run), right.Dot(run)
		if geom.Mul(l, r) >= 0 {
			continue
		}
		start := c.points[e.from]
		side := c.points[e.to].Sub(start)
		n := left.Scale(geom.Abs(r)).Along(right, geom.Abs(l))
		if c.Form == triangle {
			if n = side.Cross(run).Scale(1 / side.Len()); n.Dot(side.Cross(left)) < 0 {
				n = n.Neg()
			}
		}
		if n.Dot(out) > 0 || n.Square() <= 1e-6*run.Square() {
			continue
		}
		n, _ = n.Unit()
		if gap := n.Dot(p.Sub(start)); gap > best.gap && -n.Dot(out) >= least {
			_, at := nearest(start, side, p, run)
			*best = touch{n, gap, at, true}
		}
	}
}

// boxes tries the fifteen directions that can part two boxes, in the frame of the first.
func boxes(a, b *convex, margin, bias float32) touch {
	axes := mat{X: a.Basis.Project(b.Basis.X), Y: a.Basis.Project(b.Basis.Y), Z: a.Basis.Project(b.Basis.Z)}
	offset := a.Basis.Project(b.At.Sub(a.At))
	n, gap := greatest(offset.Abs().Sub(a.Half).Sub(axes.Extent(b.Half)))
	extent := vec{X: axes.X.Abs().Dot(a.Half), Y: axes.Y.Abs().Dot(a.Half), Z: axes.Z.Abs().Dot(a.Half)}
	if m, other := greatest(axes.Project(offset).Abs().Sub(b.Half).Sub(extent)); other > gap+bias {
		n, gap = axes.Apply(m), other
	}
	var edgeA, edgeB vec
	if gap <= margin {
		beat, ha, hb := gap+bias, a.Half.Array(), b.Half.Array()
		columns, t := [3][3]float32{axes.X.Array(), axes.Y.Array(), axes.Z.Array()}, offset.Array()
		for j, k := range cycle {
			v := &columns[j]
			for i, m := range cycle {
				y, z := v[m[0]], v[m[1]]
				apart := geom.Abs(geom.Mul(t[m[1]], y)-geom.Mul(t[m[0]], z)) -
					geom.Mul(ha[m[0]], geom.Abs(z)) - geom.Mul(ha[m[1]], geom.Abs(y)) -
					geom.Mul(hb[k[0]], geom.Abs(columns[k[1]][i])) - geom.Mul(hb[k[1]], geom.Abs(columns[k[0]][i]))
				if sine := geom3.Sqrt(geom.Mul(y, y) + geom.Mul(z, z)); sine > 0.002 && apart > beat*sine {
					edgeA, edgeB, gap = units[i], units[j], apart/sine
					n, beat = edgeA.Cross(geom3.Of(*v)).Scale(1/sine), gap
				}
			}
		}
	}
	if n.Dot(offset) < 0 {
		n = n.Neg()
	}
	t := touch{normal: a.Basis.Apply(n), gap: gap, known: edgeA != vec{}}
	if t.known {
		p, u := a.boxEdge(t.normal, edgeA)
		q, v := b.boxEdge(t.normal.Neg(), edgeB)
		_, t.at = nearest(p, u, q, v)
	}
	return t
}

var (
	cycle = [3][2]uint8{{1, 2}, {2, 0}, {0, 1}}
	units = [3]vec{{X: 1}, {Y: 1}, {Z: 1}}
)

func greatest(v vec) (axis vec, value float32) {
	switch {
	case v.Y >= v.X && v.Y >= v.Z:
		return vec{Y: 1}, v.Y
	case v.X >= v.Z:
		return vec{X: 1}, v.X
	}
	return vec{Z: 1}, v.Z
}

// boxEdge returns, of the edges along one of a box's axes, the farthest in a direction.
func (c *convex) boxEdge(toward, axis vec) (start, run vec) {
	local, corner := c.Basis.Project(toward).Array(), c.Half.Array()
	for i, along := range axis.Array() {
		if along != 0 || local[i] < 0 {
			corner[i] = -corner[i]
		}
	}
	return c.At.Add(c.Basis.Apply(geom3.Of(corner))), c.Basis.Apply(axis.Times(c.Half).Scale(2))
}
