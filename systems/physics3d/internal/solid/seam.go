package solid

import "github.com/peteca-engine/peteca/systems/internal/geom"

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
	// crack is how far apart they may lie.
	crack = 0.001
)

// smooth mends a contact on a seam: the mover is on a neighbour's face, and the wall
// lies wholly below that. Only that face's normal is then a true one.
func (c *Collider) smooth(t *touch, mover *Solid, margin float32) {
	middle := c.mover.Middle()
	face := c.wall.facing(t.normal)
	square := face.normal.Dot(t.normal) > 0.999999
	if square && face.under(middle, 0) {
		return
	}
	p, _ := best(c.points, func(p Point) float32 { return -p.Gap })
	var sum vec
	for _, q := range c.points {
		sum = sum.Along(q.At.Along(t.normal, -q.Gap), 1/float32(len(c.points)))
	}
	c.faces = c.Hidden.Faces(c.faces[:0], mover.At.Add(sum).Along(t.normal, seamReach), seamReach+flush)
	if len(c.faces) == 0 && !square && len(c.points) > 1 { // a mover that leans over a rim has points far from it
		c.faces = c.Hidden.Faces(c.faces, mover.At.Add(p.At).Along(t.normal, seamReach-p.Gap), seamReach+flush)
	}
	var cover vec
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
		// One of two such faces is buried between tiles, and the neighbours bear the mover.
		if c.points = c.points[:0]; cover != (vec{}) && cover.Dot(n) < 0.999 {
			return
		}
		cover = n
	}
	if cover == (vec{}) {
		return
	}
	if own := c.wall.facing(cover).normal; own.Dot(cover) > 0.999 {
		*t = touch{normal: own, gap: t.gap}
		c.findPoints(*t, margin)
	}
}

// AppendFaces appends a solid's flat faces that lie straight above or below a point, within a distance.
func (c *Collider) AppendFaces(dst []Face, s *Solid, at vec, within float32) []Face {
	if s.round() || s.Absent() {
		return dst
	}
	add := func() bool {
		for face, p := range c.wall.planes {
			// A point just over the crack between two faces belongs to either.
			if geom.Abs(p.offset) <= within && c.wall.face(face).under(vec{}, crack) {
				dst = append(dst, Face{p.normal, at.Along(p.normal, p.offset)})
			}
			if c.wall.Form == triangle { // its back is the same plane
				break
			}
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
