package solid

// Seams knows the walls around the one that is being compared.
type Seams interface {
	// Faces appends the normal and a point of each flat face that lies straight
	// above or below a point, within a distance.
	Faces(dst []Face, at vec, within float32) []Face
}

// Face is a plane of a wall.
type Face struct{ Normal, At vec }

const (
	// seamReach is how far out from a contact a neighbour is sought.
	seamReach = 0.02
	// flush is how far walls may differ in height and still form one surface.
	flush = 0.005
)

// smooth mends a contact on a seam: the mover is on a neighbour's face, and the wall
// lies wholly below that. Only that face's normal is then a true one.
func (c *Collider) smooth(t *touch, mover *Solid, margin float32) {
	middle := c.mover.Middle()
	if face := c.wall.facing(t.normal); face.normal.Dot(t.normal) > 0.999999 && face.under(middle, 0) {
		return
	}
	p, _ := best(c.points, func(p Point) float32 { return -p.Gap })
	var sum vec
	for _, q := range c.points {
		sum = sum.Along(q.At.Along(t.normal, -q.Gap), 1/float32(len(c.points)))
	}
	c.faces = c.Hidden.Faces(c.faces[:0], mover.At.Add(sum).Along(t.normal, seamReach), seamReach+flush)
	for _, f := range c.faces {
		n, at := f.Normal, f.At.Sub(mover.At)
		if n.Dot(middle.Sub(at)) < 0 {
			n = n.Neg()
		}
		level := n.Dot(at)
		sunk := level - c.mover.lowest(n)
		if n.Dot(t.normal) > 0.999999 || -c.wall.lowest(n.Neg()) > level+flush || sunk > max(-p.Gap, 0)+seamReach {
			continue
		}
		c.points = c.points[:0]
		if own := c.wall.facing(n).normal; own.Dot(n) > 0.999 {
			*t = touch{normal: own, gap: t.gap}
			c.findPoints(*t, margin)
		}
		return
	}
}

// AppendFaces appends a solid's flat faces that lie straight above or below a point, within a distance.
func (c *Collider) AppendFaces(dst []Face, s *Solid, at vec, within float32) []Face {
	if s.round() || s.Absent() {
		return dst
	}
	add := func() bool {
		face, height := c.wall.highest(vec{}, vec{})
		// A point just over the crack between two faces belongs to either.
		if f := c.wall.face(face); height <= within && height >= -within && f.under(vec{}, pierced) {
			dst = append(dst, Face{f.normal, at.Along(f.normal, -height)})
		}
		return true
	}
	if s.Form == Triangles {
		c.mover.set(&Solid{}, vec{})
		c.nearby(s, at, within, add)
		return dst
	}
	c.wall.set(s, at)
	c.wall.unfold()
	add()
	return dst
}
