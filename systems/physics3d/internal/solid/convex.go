package solid

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// convex is a solid or a triangle, placed about the origin of one comparison. Numbers
// near that origin are precise, however far it is from the world's.
type convex struct {
	Solid
	// A box or a hull gets the rest from unfold, which the commonest pairs do not need.
	*skeleton
	points   []vec
	planes   []plane
	mirrored bool // its faces go clockwise

	pointRoom [MaxCorners]vec
	planeRoom [maxFaces]plane
	faceRoom  [MaxCorners]vec
}

func (c *convex) set(s *Solid, origin vec) {
	c.Solid, c.skeleton, c.mirrored = *s, nil, false
	c.At = s.At.Sub(origin)
}

// setTriangle reports false for one that has no area as it is placed.
func (c *convex) setTriangle(p, q, r vec) bool {
	n, area := q.Sub(p).Cross(r.Sub(p)).Unit()
	c.Form, c.Radius, c.mirrored = triangle, 0, false
	if c.skeleton != &triangleSkeleton {
		c.skeleton, c.points, c.planes = &triangleSkeleton, c.pointRoom[:3], c.planeRoom[:2]
	}
	c.pointRoom[0], c.pointRoom[1], c.pointRoom[2] = p, q, r
	c.planeRoom[0], c.planeRoom[1] = plane{n, n.Dot(p)}, plane{n.Neg(), -n.Dot(p)}
	return area > 1e-18
}

func (c *convex) unfold() {
	switch {
	case c.skeleton != nil:
	case c.Form == Box:
		c.unfoldBox()
	default:
		m, dual := c.Mesh, c.Basis.Dual()
		c.skeleton, c.points, c.planes = m.skeleton, c.pointRoom[:len(m.points)], c.planeRoom[:len(m.planes)]
		c.mirrored = c.Basis.Det() < 0
		for i, p := range m.points {
			c.points[i] = c.At.Add(c.Basis.Apply(p))
		}
		for i, p := range m.planes {
			n, length := dual.Apply(p.normal).Unit()
			c.planes[i] = plane{n, p.offset/length + n.Dot(c.At)}
		}
	}
}

func (c *convex) unfoldBox() {
	c.skeleton, c.points, c.planes = &boxSkeleton, c.pointRoom[:8], c.planeRoom[:6]
	c.points[0] = c.At
	half := c.Half.Array()
	for axis, n := range [3]vec{c.Basis.X, c.Basis.Y, c.Basis.Z} {
		side, middle := n.Scale(half[axis]), n.Dot(c.At)
		c.planes[2*axis], c.planes[2*axis+1] = plane{n.Neg(), half[axis] - middle}, plane{n, half[axis] + middle}
		for i, p := range c.points[:1<<axis] {
			c.points[i], c.points[i+1<<axis] = p.Sub(side), p.Add(side)
		}
	}
}

func (c *convex) shift(by vec) {
	c.At = c.At.Add(by)
	if c.skeleton == nil {
		return
	}
	for i := range c.points {
		c.points[i] = c.points[i].Add(by)
	}
	for i := range c.planes {
		c.planes[i].offset += c.planes[i].normal.Dot(by)
	}
}

// Tips returns the corners of a convex solid, or the centres of a round one. They are
// valid until the collider is next used.
func (c *Collider) Tips(s *Solid) []vec {
	if s.Absent() {
		return nil
	}
	if c.mover.set(s, vec{}); s.round() {
		return c.mover.facing(vec{}).points
	}
	c.mover.unfold()
	return c.mover.points
}

// ends returns the centres of a round solid.
func (c *convex) ends() (p, q vec) { return c.At.Sub(c.Half), c.At.Add(c.Half) }

// lowest returns the least that any of the solid has along a unit direction.
func (c *convex) lowest(n vec) float32 {
	switch c.Form {
	case Sphere, Capsule:
		return n.Dot(c.At) - geom.Abs(n.Dot(c.Half)) - c.Radius
	case Box:
		return n.Dot(c.At) - c.Basis.Project(n).Abs().Dot(c.Half)
	}
	c.unfold()
	least := float32(far)
	for _, p := range c.points {
		least = min(least, n.Dot(p))
	}
	return least
}

// tip returns the corner that is farthest in a direction.
func (c *convex) tip(toward vec) (best uint8) {
	c.unfold()
	most := float32(-far)
	for i, p := range c.points {
		if x := toward.Dot(p); x > most {
			best, most = uint8(i), x
		}
	}
	return best
}

// feature is what a solid shows in one direction: a face, or a round solid's centres.
type feature struct {
	points    []vec
	normal    vec // zero for a round solid
	clockwise bool
}

// facing returns the feature that holds the solid's farthest point in a direction.
func (c *convex) facing(toward vec) feature {
	switch c.Form {
	case Sphere, Capsule:
		c.faceRoom[0], c.faceRoom[1] = c.ends()
		return feature{points: c.faceRoom[:1+c.Form]}
	case Box:
		return c.boxFace(toward)
	case triangle:
		if c.planes[0].normal.Dot(toward) < 0 {
			return c.face(1)
		}
		return c.face(0)
	}
	tip, face, most := c.tip(toward), uint8(0), float32(-far)
	try := func(f uint8) {
		if x := c.planes[f].normal.Dot(toward); x > most {
			face, most = f, x
		}
	}
	for _, e := range c.edges {
		if e.from == tip || e.to == tip {
			try(e.left)
			try(e.right)
		}
	}
	if most == -far { // the tip lies in the middle of a face
		for f := range c.planes {
			try(uint8(f))
		}
	}
	return c.face(int(face))
}

func (c *convex) face(face int) feature {
	if c.Form == triangle {
		return feature{c.points, c.planes[face].normal, face == 1}
	}
	for i, corner := range c.faces[face] {
		c.faceRoom[i] = c.points[corner]
	}
	return feature{c.faceRoom[:len(c.faces[face])], c.planes[face].normal, c.mirrored}
}

func (c *convex) boxFace(toward vec) feature {
	b, h := &c.Basis, c.Half
	local := b.Project(toward)
	n, u, v, sign := b.Z, b.X, b.Y, local.Z
	if size := local.Abs(); size.X > size.Y && size.X > size.Z {
		n, u, v, sign, h = b.X, b.Y, b.Z, local.X, vec{X: h.Y, Y: h.Z, Z: h.X}
	} else if size.Y > size.Z {
		n, u, v, sign, h = b.Y, b.Z, b.X, local.Y, vec{X: h.Z, Y: h.X, Z: h.Y}
	}
	if sign < 0 {
		n = n.Neg()
	}
	middle := c.At.Along(n, h.Z)
	u, v = u.Scale(h.X), v.Scale(h.Y)
	low, high := middle.Sub(v), middle.Add(v)
	f := &c.faceRoom
	f[0], f[1], f[2], f[3] = low.Sub(u), low.Add(u), high.Add(u), high.Sub(u)
	return feature{f[:4], n, sign < 0}
}

// under reports whether a face, with a rim all round, lies straight below or above a point.
func (f feature) under(p vec, rim float32) bool {
	from, n := f.points[len(f.points)-1], f.normal
	if f.clockwise {
		n = n.Neg()
	}
	for _, to := range f.points {
		side := to.Sub(from)
		if in := side.Cross(p.Sub(from)).Dot(n); in < 0 && geom.Mul(in, in) >= rim*rim*side.Square() {
			return false
		}
		from = to
	}
	return true
}

// highest returns the face that a segment is farthest above, and how far.
func (c *convex) highest(p, q vec) (face int, height float32) {
	height = -far
	for i, f := range c.planes {
		if h := min(f.normal.Dot(p), f.normal.Dot(q)) - f.offset; h > height {
			face, height = i, h
		}
	}
	return face, height
}

func unit(x float32) float32 { return geom.Clamp(x, 0, 1) }

// nearest returns the nearest points of two segments, each a start and a run.
func nearest(p, u, q, v vec) (onFirst, onSecond vec) {
	const tiny = 1e-30
	r := q.Sub(p)
	uu, vv, ur := u.Square()+tiny, v.Square(), u.Dot(r)
	if vv == 0 {
		return p.Along(u, unit(ur/uu)), q
	}
	n := u.Cross(v)
	s, uv := unit(r.Cross(v).Dot(n)/(n.Square()+tiny)), u.Dot(v)
	t := unit((geom.Mul(s, uv) - v.Dot(r)) / vv)
	return p.Along(u, unit((geom.Mul(t, uv)+ur)/uu)), q.Along(v, t)
}
