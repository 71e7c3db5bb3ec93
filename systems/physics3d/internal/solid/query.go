package solid

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// Hit is where a mover meets a wall, or is nearest to it.
type Hit struct {
	Point    vec // on the wall
	Normal   vec // toward the mover
	Face     vec // the normal of the wall's face there
	Gap      float32
	Fraction float32
}

// hit describes a touch, after findPoints.
func (c *Collider) hit(t touch, origin vec) Hit {
	h := Hit{Normal: t.normal, Face: t.normal, Gap: t.gap}
	if !c.wall.round() {
		h.Face = c.wall.facing(t.normal).normal
	}
	// The middle of the deepest points, as where a box lies flat.
	var sum vec
	count, least := float32(0), leastGap(c.points)
	for _, p := range c.points {
		if p.Gap <= least+pierced {
			sum, count = sum.Add(p.At.Along(t.normal, -p.Gap)), count+1
		}
	}
	if count == 0 { // corner to corner
		tip := c.wall.tip(t.normal)
		sum, count = c.wall.points[tip], 1
	}
	h.Point = origin.Along(sum, 1/count)
	return h
}

// Gap returns no more than the distance between two solids, which is negative if they overlap.
// It is exact enough only up to a margin.
func (c *Collider) Gap(wall, mover *Solid, margin float32) float32 {
	if wall.Absent() || mover.Absent() {
		return margin
	}
	c.mover.set(mover, mover.At)
	if wall.Form != Triangles {
		c.wall.set(wall, mover.At)
		return compare(&c.wall, &c.mover, margin, 0).gap
	}
	least := margin
	c.nearby(wall, mover.At, margin, func() bool {
		least = min(least, compare(&c.wall, &c.mover, margin, 0).gap)
		return least >= -margin
	})
	return least
}

// queryBias lets a face win where only rounding parts it from an edge.
const queryBias = 1e-5

// AppendNear appends a hit for a convex wall, or for each triangle, within a margin of the mover.
func (c *Collider) AppendNear(dst []Hit, wall, mover *Solid, margin float32) []Hit {
	if wall.Absent() {
		return dst
	}
	c.mover.set(mover, mover.At)
	if wall.Form != Triangles {
		c.wall.set(wall, mover.At)
		if t := compare(&c.wall, &c.mover, margin, queryBias); t.gap <= margin {
			c.findPoints(t, far)
			dst = append(dst, c.hit(t, mover.At))
		}
		return dst
	}
	c.nearby(wall, mover.At, margin, func() bool {
		if t, ok := c.touchTriangle(margin, queryBias); ok && len(c.points) > 0 {
			if !t.known {
				t.gap = leastGap(c.points)
			}
			dst = append(dst, c.hit(t, mover.At))
		}
		return true
	})
	return dst
}

// Cast is a mover's straight path.
type Cast struct {
	Run   vec
	Limit float32 // the fraction of Run that matters
	Skin  float32 // the gap at which it stops; below zero, it sinks in first
	Graze float32 // it passes what it would come no nearer to than Skin - Graze
	// Leave says that it passes what it is within Skin of when it starts.
	Leave bool
}

// Cast finds where a mover first meets a wall.
func (c *Collider) Cast(wall, mover *Solid, cast Cast) (first Hit, found bool) {
	if wall.Absent() || mover.Absent() {
		return first, false
	}
	c.mover.set(mover, mover.At)
	if wall.Form != Triangles {
		c.wall.set(wall, mover.At)
		return c.advance(&cast, mover.At)
	}
	m := &c.mesh
	m.set(wall, mover.At)
	m.tree.Cast(m.local(c.mover.Bounds().Grow(max(cast.Skin, 0)+pierced)), m.dual.Project(cast.Run), cast.Limit, func(id int32) float32 {
		for triangle := id >> 1; triangle <= id>>1+id&1; triangle++ {
			if !c.take(triangle) || c.staysClear(&cast) {
				continue
			}
			if h, ok := c.advance(&cast, mover.At); ok && (!found || h.before(&first, cast.Run)) {
				first, found, cast.Limit = h, true, h.Fraction
			}
		}
		return cast.Limit
	})
	return first, found
}

// before gives a tie to the face that is met more squarely.
func (h *Hit) before(other *Hit, run vec) bool {
	return h.Fraction < other.Fraction || h.Face.Dot(run) < other.Face.Dot(run)
}

// staysClear reports whether the mover keeps to one side of a triangle's plane.
func (c *Collider) staysClear(cast *Cast) bool {
	f := c.wall.planes[0]
	if f.offset > 0 {
		f = c.wall.planes[1]
	}
	return c.mover.lowest(f.normal)-f.offset+min(geom.Mul(f.normal.Dot(cast.Run), cast.Limit), 0) > cast.Skin+pierced
}

// advance is conservative advancement: the mover can safely go as far as the plane that
// parts the solids. Once it touches, it goes on by Graze to see whether that is more than a graze.
func (c *Collider) advance(cast *Cast, origin vec) (h Hit, found bool) {
	length := cast.Run.Len()
	fraction, limit, goal := float32(0), cast.Limit, cast.Skin
	for range 40 {
		t := compare(&c.wall, &c.mover, far, queryBias)
		if !found && t.gap <= goal+pierced/2 {
			if fraction == 0 && cast.Leave {
				return h, false
			}
			if c.wall.Form == triangle && c.innerAfter(t.normal, cast.Run.Scale(fraction)) {
				return c.meetFace(cast, t, fraction, origin)
			}
			c.findPoints(t, far)
			h, found = c.hit(t, origin.Along(cast.Run, fraction)), true
			h.Fraction, goal, limit = fraction, goal-cast.Graze, 1+4*cast.Graze/length
		}
		closing := -t.normal.Dot(cast.Run)
		if closing <= 1e-5*length {
			return h, false
		}
		if found && t.gap <= goal+pierced/2 {
			break
		}
		step := (t.gap - goal) / closing
		if fraction += step; fraction > limit {
			return h, false
		}
		c.wall.shift(cast.Run.Scale(-step))
	}
	return h, found
}

// innerAfter is inner for a wall that advance has shifted.
func (c *Collider) innerAfter(n, moved vec) bool {
	at := c.mesh.at
	c.mesh.at = at.Sub(moved)
	inner := c.inner(n)
	c.mesh.at = at
	return inner
}

// meetFace goes on from an inner edge, which stops nothing, to the triangle's plane.
func (c *Collider) meetFace(cast *Cast, t touch, fraction float32, origin vec) (Hit, bool) {
	n := c.wall.facing(t.normal).normal
	closing, gap := -n.Dot(cast.Run), c.mover.lowest(n)-n.Dot(c.wall.points[0])
	if n.Dot(t.normal) < 0.2 || closing <= 1e-5*cast.Run.Len() || gap-geom.Mul(closing, 1-fraction) > cast.Skin-cast.Graze && closing < 0.25*cast.Run.Len() {
		return Hit{}, false
	}
	c.findPoints(t, far)
	h := c.hit(t, origin.Along(cast.Run, fraction))
	h.Normal, h.Fraction = n, fraction+max(gap-cast.Skin, 0)/closing
	return h, h.Fraction <= cast.Limit
}

// Ray returns where a ray first enters the solid, up to a fraction of its run.
// One that starts inside a convex solid misses it.
func (s *Solid) Ray(from, run vec, limit float32) (fraction float32, normal vec, ok bool) {
	from = from.Sub(s.At)
	switch {
	case s.round():
		fraction, normal, ok = s.rayRound(from, run)
		return fraction, normal, ok && fraction <= limit
	case s.Form == Box:
		h := s.Half
		sides := [6]plane{{vec{X: -1}, h.X}, {vec{X: 1}, h.X}, {vec{Y: -1}, h.Y}, {vec{Y: 1}, h.Y}, {vec{Z: -1}, h.Z}, {vec{Z: 1}, h.Z}}
		if fraction, normal, ok = rayPlanes(sides[:], s.Basis.Project(from), s.Basis.Project(run), limit); ok {
			normal = s.Basis.Apply(normal)
		}
		return fraction, normal, ok
	case s.Mesh == nil:
		return 0, normal, false
	}
	dual := s.Basis.Dual()
	if from, run = dual.Project(from), dual.Project(run); s.Form == Hull {
		fraction, normal, ok = rayPlanes(s.Mesh.planes, from, run, limit)
	} else {
		fraction, normal, ok = s.Mesh.ray(from, run, limit)
	}
	normal, _ = dual.Apply(normal).Unit()
	return fraction, normal, ok
}

func rayPlanes(planes []plane, from, run vec, leave float32) (enter float32, normal vec, ok bool) {
	for _, p := range planes {
		switch height, closing := p.height(from), -p.normal.Dot(run); {
		case closing > 0:
			if t := height / closing; t >= enter {
				enter, normal, ok = t, p.normal, true
			}
		case height > 0:
			return 0, normal, false
		case closing < 0:
			leave = min(leave, height/closing)
		}
	}
	return enter, normal, ok && enter <= leave
}

// rayBall measures from the ray's nearest point, which stays precise for a long ray.
func rayBall(from, run vec, radius float32) (fraction float32, ok bool) {
	size := run.Square()
	middle := -from.Dot(run) / size
	inside := geom.Mul(radius, radius) - from.Along(run, middle).Square()
	return middle - geom3.Sqrt(max(inside, 0)/size), inside >= 0
}

func (s *Solid) rayRound(from, run vec) (fraction float32, normal vec, ok bool) {
	var centre vec
	if size := s.Half.Square(); size > 0 {
		// The ray meets the endless tube first, and then the ball that is level with that place.
		along, speed := from.Dot(s.Half)/size, run.Dot(s.Half)/size
		if across := run.Along(s.Half, -speed); across.Square() > 1e-12*run.Square() {
			if fraction, ok = rayBall(from.Along(s.Half, -along), across, s.Radius); !ok {
				return 0, normal, false
			}
			along += geom.Mul(speed, max(fraction, 0))
		}
		centre = s.Half.Scale(geom.Clamp(along, -1, 1))
		if ok && geom.Abs(along) < 1 {
			normal, _ = from.Along(run, fraction).Sub(centre).Unit()
			return fraction, normal, fraction >= 0
		}
	}
	if fraction, ok = rayBall(from.Sub(centre), run, s.Radius); !ok || fraction < 0 {
		return 0, normal, false
	}
	normal, _ = from.Along(run, fraction).Sub(centre).Unit()
	return fraction, normal, true
}

// ray meets triangles from either side. Two triangles get the same number, with opposite
// signs, for the edge that they share, so no ray passes between them.
func (m *Mesh) ray(from, run vec, limit float32) (fraction float32, normal vec, ok bool) {
	direction, _ := run.Unit()
	u := direction.Perp()
	v := direction.Cross(u)
	seen := func(p vec) geom.Vec { return geom.Vec{X: p.Dot(u), Y: p.Dot(v)} }
	m.tree.Cast(geom3.Box{Min: from, Max: from}, run, limit, func(id int32) float32 {
		for _, t := range m.leaf(id) {
			a, b, c := m.points[t[0]].Sub(from), m.points[t[1]].Sub(from), m.points[t[2]].Sub(from)
			p, q, r := seen(a), seen(b), seen(c)
			if x, y, z := p.Cross(q), q.Cross(r), r.Cross(p); min(x, y, z) < 0 && max(x, y, z) > 0 {
				continue
			}
			n := m.points[t[1]].Sub(m.points[t[0]]).Cross(m.points[t[2]].Sub(m.points[t[0]]))
			closing := n.Dot(run)
			if t := n.Dot(a) / closing; t >= 0 && t <= limit && geom.Mul(closing, closing) > 1e-12*n.Square()*run.Square() {
				if limit, normal, ok = t, n, true; closing > 0 {
					normal = n.Neg()
				}
			}
		}
		return limit
	})
	return limit, normal, ok
}
