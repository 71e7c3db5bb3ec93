package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

const (
	// speculation is the gap under which shapes get points. The solver lets them
	// close it and no more, which keeps the contacts of a pile from flickering.
	speculation = 4 * engine.Slop
	// staleness is how far touching bodies may travel on the same points. Their
	// gaps stay exact meanwhile, since the solver measures them; so a pile at
	// rest needs almost no geometry.
	staleness = engine.Slop / 2
)

// updateContacts brings every active contact up to the bodies' places.
func (e *Engine) updateContacts() {
	// The refitted shapes are still in the cache now, and will not be afterwards.
	e.found = rigid.Reserve(e.found[:0], cap(e.refitted))
	for _, id := range e.refitted {
		s := &e.shapes.All[id]
		s.paired, s.refitted = s.fat, false
		e.found = append(e.found, s.body)
	}
	e.crew.Each((*part).compareShapes)
	e.settleChanged()
	for _, id := range e.found {
		e.stirs[id].refitted = false
	}
	for _, id := range e.placed {
		e.stirs[id].travel = 0
	}
	e.refitted, e.placed = e.refitted[:0], e.placed[:0]
}

func (e *Engine) settleChanged() {
	for _, p := range e.parts {
		for _, i := range p.changed {
			c := &e.contacts[i]
			e.settle(c)
			if c.is(parted) {
				e.parted++
			}
		}
		p.changed = p.changed[:0]
	}
}

// compareShapes goes through its contacts a block at a time, in short loops that
// do not branch on what they load. In a world too large for the caches, the
// processor then waits for many shapes at once instead of for each in turn.
func (p *part) compareShapes() {
	var block [contactBlock]int32
	low, high := p.Run(len(p.contacts))
	for ; low < high; low += len(block) {
		due := p.spendSlack(block[:min(len(block), high-low)], low)
		if len(p.shapes.All) > cachedShapes {
			p.fetchShapes(due)
		}
		for _, i := range due {
			p.compare(i)
		}
	}
}

const contactBlock = 256

// cachedShapes is about how many shapes a step can count on finding in a cache.
const cachedShapes = 1 << 14

// spendSlack charges a block of contacts for their bodies' travel, and lists
// those that need a look.
func (p *part) spendSlack(block []int32, first int) []int32 {
	contacts, stirs, n := p.contacts[first:][:len(block)], p.stirs, 0
	for i := range contacts {
		c := &contacts[i]
		a, b := stirs[c.bodyA], stirs[c.bodyB]
		c.slack -= a.travel + b.travel
		block[n] = int32(first + i)
		n += one(!(c.slack > 0)) | one(a.refitted) | one(b.refitted)
	}
	return block[:n]
}

// one turns a condition into 1 or 0, which compiles to no branch.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// fetchShapes brings in the contacts' shapes, and then the corners of those that
// are out of slack.
func (p *part) fetchShapes(due []int32) {
	shapes, sum := p.shapes.All, float32(0)
	var spent [contactBlock]int32
	n := 0
	for _, i := range due {
		c := &p.contacts[i]
		sum += shapes[c.a].fat.Min.X + shapes[c.b].fat.Min.X
		spent[n] = i
		n += one(c.slack <= 0)
	}
	for _, i := range spent[:n] {
		c := &p.contacts[i]
		sum += shapes[c.a].hull.Corners[0].P.X + shapes[c.b].hull.Corners[0].P.X
	}
	p.fetched = sum
}

func (p *part) compare(index int32) {
	c := &p.contacts[index]
	switch {
	case c.is(parted):
		return
	case (p.stirs[c.bodyA].refitted || p.stirs[c.bodyB].refitted) && !p.shapes.All[c.a].fat.Overlaps(p.shapes.All[c.b].fat):
		c.separate()
		c.flags, c.slack = c.flags|parted, teleport
	case c.slack > 0:
		return
	default:
		if p.collide(c); !c.unsettled() {
			return
		}
	}
	p.changed = append(p.changed, index)
}

func (p *part) collide(c *contact) {
	sa, sb := &p.shapes.All[c.a], &p.shapes.All[c.b]
	var m geom.Manifold
	// Shape b goes first, so that the face of a wall wins a tie.
	m.Collide(&sb.hull, &sa.hull, speculation)
	if c.is(sensing) {
		c.slack = geom.Abs(m.Separation)
		c.flags.set(touching, m.Separation < 0)
		return
	}
	c.slack = max(m.Separation-speculation, 0)
	a, b := &p.bodies.All[c.bodyA], &p.bodies.All[c.bodyB]
	if m.Count > 0 && sb.static {
		p.smoothSeam(&m, sb, sa)
	}
	if m.Count == 0 || a.firstJoint != 0 && p.joinedApart(c.bodyA, c.bodyB) {
		c.flags.set(passing, c.is(passing) && m.Separation < 0)
		c.separate()
		return
	}
	if (sa.isOneWay || sb.isOneWay) && p.passes(c, &m) {
		c.separate()
		return
	}
	c.slack = staleness
	c.setPoints(&m, a.centre, b.centre)
}

// setPoints takes over a manifold from b to a. Each new point inherits the
// impulses of the old one that it replaces.
func (c *contact) setPoints(m *geom.Manifold, centreA, centreB geom.Vec) {
	normal := m.Normal.Neg()
	if normal.Dot(c.normal) < 0.8 {
		c.count = 0
	}
	// Keeping the points in the order of the tangent matches them up.
	if m.Count == 2 && m.Points[1].At.Sub(m.Points[0].At).Cross(normal) < 0 {
		m.Points[0], m.Points[1] = m.Points[1], m.Points[0]
	}
	if m.Count != int(c.count) {
		c.regroupImpulses(m, centreA, normal)
	}
	c.normal, c.count = normal, uint8(m.Count)
	for i := range m.Points[:m.Count] {
		armA, armB := m.Points[i].At.Sub(centreA), m.Points[i].At.Sub(centreB)
		p := &c.points[i]
		p.normalA, p.normalB, p.tangentA, p.tangentB = armA.Cross(normal), armB.Cross(normal), armA.Dot(normal), armB.Dot(normal)
		p.gap = m.Points[i].Gap
	}
	// A touch ends at twice the gap at which it begins, or it would chatter.
	if gap := c.leastGap(); gap <= engine.Slop {
		c.flags |= touching
	} else if gap > 2*engine.Slop {
		c.flags &^= touching
	}
}

func (c *contact) regroupImpulses(m *geom.Manifold, centreA, normal geom.Vec) {
	old := c.points
	c.points = [2]point{}
	offset := func(from, to int) float32 {
		return geom.Abs(m.Points[to].At.Sub(centreA).Cross(normal) - old[from].normalA)
	}
	switch {
	case c.count == 0:
	case c.count == 1 && offset(0, 1) < offset(0, 0):
		c.points[1] = old[0]
	case c.count == 2 && offset(1, 0) < offset(0, 0):
		c.points[0] = old[1]
	default:
		c.points[0] = old[0]
	}
}

func (c *contact) leastGap() float32 { return min(c.points[0].gap, c.points[(c.count-1)&1].gap) }

// letsThrough reports whether a shape is one-way and an outward normal is more
// than 60 degrees from its solid side.
func (e *Engine) letsThrough(s *shape, normal geom.Vec) bool {
	return s.isOneWay && e.bodies.All[s.body].rot.Turn(s.oneWay).Dot(normal) < 0.5
}

// passes decides whether a contact with a one-way shape lets the bodies through.
// The manifold goes from b to a.
func (p *part) passes(c *contact, m *geom.Manifold) bool {
	if c.is(passing) && m.Separation < 0 {
		return true
	}
	a, b := &p.bodies.All[c.bodyA], &p.bodies.All[c.bodyB]
	sa, sb := &p.shapes.All[c.a], &p.shapes.All[c.b]
	// A body that came from the solid side is no deeper than its speed explains.
	at := m.Points[0].At
	approach := max(b.velocityAt(at).Sub(a.velocityAt(at)).Dot(m.Normal), 0)
	pass := !c.is(solid) && -m.Separation > speculation+geom.Mul(approach, 2*p.dt) ||
		p.letsThrough(sa, m.Normal.Neg()) || p.letsThrough(sb, m.Normal)
	c.flags.set(passing, pass)
	return pass
}
