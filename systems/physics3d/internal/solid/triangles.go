package solid

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// placedMesh is a mesh about the origin of one comparison.
type placedMesh struct {
	*Mesh
	basis, dual mat
	at          vec
	plain       bool    // it is only moved
	warp        float32 // about how much the basis can widen an angle
	taken       int32   // the triangle that is the Collider's wall
}

func (m *placedMesh) set(s *Solid, origin vec) {
	m.Mesh, m.at = s.Mesh, s.At.Sub(origin)
	if s.Basis != m.basis {
		m.basis, m.dual, m.plain = s.Basis, s.Basis.Dual(), s.Basis == geom3.Diagonal(geom3.All(1))
		longest := func(b *mat) float32 { return geom3.Sqrt(max(b.X.Square(), b.Y.Square(), b.Z.Square())) }
		m.warp = longest(&m.basis) * longest(&m.dual)
	}
}

func (m *placedMesh) point(i int32) vec {
	if m.plain {
		return m.points[i].Add(m.at)
	}
	return m.basis.Apply(m.points[i]).Add(m.at)
}

// local returns a box in the mesh's own coordinates that holds one about the origin.
func (m *placedMesh) local(b geom3.Box) geom3.Box {
	half := b.Half()
	if m.plain {
		return geom3.Around(b.Centre().Sub(m.at), half)
	}
	return geom3.Around(m.dual.Project(b.Centre().Sub(m.at)), vec{X: m.dual.X.Abs().Dot(half), Y: m.dual.Y.Abs().Dot(half), Z: m.dual.Z.Abs().Dot(half)})
}

// leaf returns the triangles under an id of the tree.
func (m *Mesh) leaf(id int32) [][3]int32 { return m.triangles[id>>1:][:1+id&1] }

// take makes a triangle the wall.
func (c *Collider) take(triangle int32) bool {
	m := &c.mesh
	t := &m.triangles[triangle]
	if m.taken = triangle; m.plain {
		return c.wall.setTriangle(m.points[t[0]].Add(m.at), m.points[t[1]].Add(m.at), m.points[t[2]].Add(m.at))
	}
	return c.wall.setTriangle(m.point(t[0]), m.point(t[1]), m.point(t[2]))
}

// nearby makes each triangle near the mover the wall in turn, until visit returns false.
func (c *Collider) nearby(wall *Solid, origin vec, margin float32, visit func() bool) {
	c.mesh.set(wall, origin)
	c.leaves = wall.Mesh.tree.AppendOverlaps(c.leaves[:0], c.mesh.local(c.mover.Bounds().Grow(margin)))
	for _, id := range c.leaves {
		for triangle := id >> 1; triangle <= id>>1+id&1; triangle++ {
			if c.take(triangle) && !visit() {
				return
			}
		}
	}
}

// inner reports whether a direction out of the wall's edge or corner leads into the mesh:
// some neighbouring point lies farther that way, so no smooth surface has that normal there.
func (c *Collider) inner(n vec) bool {
	const level = 0.002 // the sine of a slope that counts as none
	m, p := &c.mesh, c.wall.points
	if geom.Abs(n.Dot(c.wall.planes[0].normal)) > 0.999999 {
		return false
	}
	first, second, third := 0, 1, 2
	h := [3]float32{n.Dot(p[0]), n.Dot(p[1]), n.Dot(p[2])}
	if h[second] > h[first] {
		first, second = second, first
	}
	if h[third] > h[first] {
		first, second = third, first
	} else if h[third] > h[second] {
		second = third
	}
	top, drop := p[first], h[first]-h[second]
	onEdge := geom.Mul(drop, drop) < 1e-8*top.Sub(p[second]).Square()
	others := m.neighbours(m.triangles[m.taken][second])
	for _, i := range m.neighbours(m.triangles[m.taken][first]) {
		if onEdge { // only the triangles on that edge count
			for len(others) > 1 && others[0] < i {
				others = others[1:]
			}
			if others[0] != i {
				continue
			}
		}
		to := m.point(i).Sub(top)
		if rise := n.Dot(to); rise > 0 && geom.Mul(rise, rise) > level*level*to.Square() {
			return true
		}
	}
	return false
}

// front returns the side of the triangle that the mover's middle is on.
func (c *Collider) front() feature {
	if c.wall.planes[0].height(c.mover.Middle()) < 0 {
		return feature{c.wall.points, c.wall.planes[1].normal, true}
	}
	return feature{c.wall.points, c.wall.planes[0].normal, false}
}

func deepest(points []vec, n vec) vec {
	lowest, least := points[0], n.Dot(points[0])
	for _, p := range points[1:] {
		if x := n.Dot(p); x < least {
			lowest, least = p, x
		}
	}
	return lowest
}

// reaches reports whether any of what is shown may be within a distance of a triangle,
// in a direction whose sine to the normal is at most bend.
func (c *Collider) reaches(face *feature, shown []vec, distance, bend float32) bool {
	rim := geom.Mul(distance, bend) + pierced
	if len(shown) == 1 {
		return face.under(shown[0], rim)
	}
	shown = plane{face.normal, face.normal.Dot(face.points[0]) + distance}.cut(c.polygons[0][:0], shown)
	from, n := face.points[2], c.wall.planes[0].normal
	for _, to := range face.points {
		out, least := to.Sub(from).Cross(n), float32(far)
		for _, p := range shown {
			least = min(least, out.Dot(p.Sub(from)))
		}
		if least > 0 && geom.Mul(least, least) > rim*rim*out.Square() {
			return false
		}
		from = to
	}
	return true
}

// impaled reports whether the triangle lies between the mover's middle and its deepest point.
// The shortest way out for a thin shape is then along the mesh, which leads nowhere.
func (c *Collider) impaled(face *feature) (tip vec, ok bool) {
	n, middle := face.normal, c.mover.Middle()
	tip = deepest(c.mover.facing(n.Neg()).points, n)
	crossing := middle.Along(tip.Sub(middle), n.Dot(middle.Sub(face.points[0]))/n.Dot(middle.Sub(tip)))
	return tip.Along(n, -c.mover.Radius), face.under(crossing, pierced)
}

// touchTriangle finds the points with the wall. On an inner edge, it uses the triangle's face.
func (c *Collider) touchTriangle(margin, bias float32) (t touch, ok bool) {
	face := c.front()
	if t.normal, t.gap = face.normal, c.mover.lowest(face.normal)-face.normal.Dot(face.points[0]); t.gap > margin {
		return t, false
	}
	// Where the mesh bends little, the mover can touch only what it is nearly straight above.
	if bend := geom.Mul(c.mesh.bends[c.mesh.taken], c.mesh.warp); bend < 0.5 {
		shown := c.mover.facing(face.normal.Neg()).points
		if c.points = c.points[:0]; face.under(deepest(shown, face.normal), 0) {
			c.clip(&face, shown, face.normal, c.mover.Radius, margin)
			return t, true
		}
		if c.mover.Form != Hull && !c.reaches(&face, shown, c.mover.Radius+margin, bend) {
			return t, false
		}
	}
	if t.gap+c.mover.Radius < -seamReach {
		if t.at, t.known = c.impaled(&face); t.known {
			c.findPoints(t, margin)
			return t, true
		}
	}
	t = compare(&c.wall, &c.mover, margin, bias)
	if t.gap > margin {
		return t, false
	}
	if c.inner(t.normal) {
		face = c.wall.facing(t.normal)
		// An overlap is deeper along the face's normal, by as much as the two directions differ.
		if face.normal.Dot(t.normal) < 0.2 || c.mover.Form == Sphere {
			return t, false
		}
		t = touch{normal: face.normal, gap: t.gap}
	}
	c.findPoints(t, margin)
	return t, true
}

// group gathers the points of triangles whose normals are nearly the same.
type group struct {
	normal vec // of its deepest point
	gap    float32
	points []Point // on the core of a round mover
}

func (c *Collider) collideMesh(wall, mover *Solid, margin float32) {
	c.nearby(wall, mover.At, margin, func() bool {
		t, ok := c.touchTriangle(margin, faceBias)
		if !ok || len(c.points) == 0 {
			return true
		}
		if c.Hidden != nil && c.mesh.bends[c.mesh.taken] >= sharp {
			c.smooth(&t, mover, margin)
		}
		if len(c.points) > 0 {
			c.gather(t.normal)
		}
		return true
	})
	first := 0
	for i := range c.Count {
		g, m := &c.groups[i], &c.Manifolds[i]
		if m.fill(g.normal, g.points, true); len(g.points) > m.Count && !m.standsFor(g.points) {
			m.fillBumps(g.points)
		}
		for j := range m.Points[:m.Count] {
			m.Points[j].At = m.Points[j].At.Along(g.normal, -mover.Radius)
		}
		if g.gap < c.groups[first].gap {
			first = i
		}
	}
	if first != 0 {
		c.Manifolds[0], c.Manifolds[first] = c.Manifolds[first], c.Manifolds[0]
	}
}

// gather adds the points to the group of their normal. If there is no room for another,
// they join a near one, or replace the one that matters least.
func (c *Collider) gather(n vec) {
	const same, near = 0.998, 0.9
	gap, likeness := leastGap(c.points), float32(-far)
	g, shallowest := &c.groups[0], &c.groups[0]
	for i := range c.Count {
		other := &c.groups[i]
		if x := other.normal.Dot(n); x > likeness {
			g, likeness = other, x
		}
		if other.gap > shallowest.gap {
			shallowest = other
		}
	}
	switch {
	case likeness < same && c.Count < MaxManifolds:
		g = &c.groups[c.Count]
		g.gap, g.points = far, g.points[:0]
		c.Count++
	case likeness >= near:
	case gap >= shallowest.gap:
		return
	default:
		g = shallowest
		g.points = g.points[:0]
	}
	if gap < g.gap {
		g.normal, g.gap = n, gap
	}
	for _, p := range c.points {
		g.points = append(g.points, Point{p.At.Along(n, c.mover.Radius), p.Gap})
	}
}
