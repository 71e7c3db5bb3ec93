package solver

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

const (
	// speculation is the gap under which shapes get points. The solver lets them
	// close it and no more, which keeps the contacts of a pile from flickering.
	speculation = 4 * Slop
	// staleness is how far touching bodies may travel on the same points. The solver
	// measures their gaps meanwhile, so a pile at rest needs almost no geometry.
	staleness = Slop / 2
)

// updateContacts brings every active contact up to the bodies' places.
func (e *Engine) updateContacts() {
	e.crew.Each((*part).compareShapes)
	e.settleChanged()
	for _, id := range e.refitted {
		s := &e.shapes.All[id]
		s.paired, s.refitted, e.stirs[s.body].refitted = s.fat, false, false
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

// ownContacts returns the part's run of the contacts, which splits no leader from its followers.
func (p *part) ownContacts() (low, high int) {
	whole := func(i int) int {
		for i < len(p.contacts) && p.contacts[i].rank == follower {
			i++
		}
		return i
	}
	low, high = p.Run(len(p.contacts))
	return whole(low), whole(high)
}

// compareShapes charges a block of contacts for their bodies' travel, with no branch, and
// then looks at those that need it.
func (p *part) compareShapes() {
	var due [256]int32
	low, high := p.ownContacts()
	for stirs := p.stirs; low < high; low += len(due) {
		block, n := p.contacts[low:min(low+len(due), high)], 0
		for i := range block {
			c := &block[i]
			a, b := &stirs[c.bodyA], &stirs[c.bodyB]
			c.slack -= a.travel + b.travel
			due[uint8(n)] = int32(low + i)
			n += one(!(c.slack > 0)) | one(a.refitted) | one(b.refitted)
		}
		for _, i := range due[:n] {
			p.compare(i)
		}
	}
}

// one turns a condition into 1 or 0, which compiles to no branch.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (p *part) compare(index int32) {
	c := &p.contacts[index]
	if c.is(parted) || c.rank == follower {
		return
	}
	group := p.contacts[index:][:1+(solid.MaxManifolds-1)*int(c.rank)]
	switch {
	case (p.stirs[c.bodyA].refitted || p.stirs[c.bodyB].refitted) && !p.shapes.All[c.a].fat.Overlaps(p.shapes.All[c.b].fat):
		for i := range group {
			group[i].separate()
			group[i].flags, group[i].slack = group[i].flags|parted, never
		}
	case c.slack > 0:
		return
	default:
		p.collide(group)
	}
	for i := range group {
		if group[i].is(parted) || group[i].unsettled() {
			p.changed = append(p.changed, index+int32(i))
		}
	}
}

func (p *part) collide(group []contact) {
	c, found := &group[0], &p.collider
	sa, sb := &p.shapes.All[c.a], &p.shapes.All[c.b]
	if c.is(sensing) {
		gap := found.Gap(&sb.world, &sa.world, speculation)
		c.slack = geom.Abs(gap)
		c.flags.set(touching, gap < 0)
		return
	}
	a, b := &p.bodies.All[c.bodyA], &p.bodies.All[c.bodyB]
	if a.firstJoint != 0 && p.joinedApart(c.bodyA, c.bodyB) {
		c.slack, found.Count = teleport/2, 0
	} else {
		if found.Hidden = nil; sb.static {
			found.Hidden, p.mover, p.wall = p, sa, sb
		}
		c.slack = found.Collide(&sb.world, &sa.world, speculation) - speculation
		if found.Count > 0 || c.rank == leader {
			c.slack = staleness
		}
	}
	offset, apart := sa.world.At.Sub(a.centre), a.centre.Sub(b.centre)
	if c.rank == leader {
		p.sortPatches(group)
	}
	for i := range group {
		if i < found.Count {
			group[i].setPoints(&found.Manifolds[i], offset, apart)
		} else {
			group[i].separate()
		}
		if (sa.character || sb.character) && !group[i].pushes(sa, sb) {
			group[i].count = 0
		}
	}
}

// pushes reports whether a character's contact is to be solved. Nothing stops a character, so
// it would pin what it stands on. The contact still touches, and its first point tells where.
func (c *contact) pushes(a, b *shape) bool {
	const underfoot = 0.6 // the Y of the normal, a little steeper than ground is by default
	return a.dynamic && c.normal.Y < underfoot || b.dynamic && c.normal.Y > -underfoot
}

// sortPatches gives each contact of a group the old patch that is most like its new manifold.
func (p *part) sortPatches(group []contact) {
	for i := range p.collider.Count {
		best, least := i, float32(1)
		for j := i; j < len(group); j++ {
			if x := group[j].normal.Dot(p.collider.Manifolds[i].Normal); group[j].count > 0 && x < least {
				best, least = j, x
			}
		}
		if c, d := &group[i], &group[best]; best != i {
			c.patch, c.count, d.patch, d.count = d.patch, d.count, c.patch, c.count
		}
	}
}

// Faces looks for the static shapes around a contact.
func (p *part) Faces(dst []solid.Face, at vec, within float32) []solid.Face {
	p.walls = p.fixed.AppendOverlaps(p.walls[:0], geom3.Around(at, geom3.All(within)))
	slices.Sort(p.walls)
	for _, id := range p.walls {
		if s := &p.shapes.All[id]; s.blocks(p.mover) && (s != p.wall || s.isMesh()) {
			dst = p.neighbour.AppendFaces(dst, &s.world, at, within)
		}
	}
	return dst
}

// setPoints takes over a manifold from b to a. The impulse of each old point goes to the
// nearest new one.
func (c *contact) setPoints(m *solid.Manifold, offset, apart vec) {
	normal := m.Normal.Neg()
	if c.count == 0 || normal.Dot(c.normal) < 0.8 {
		c.count, c.rub, c.twist = 0, vec{}, 0
	}
	if m.Count == 1 {
		var push float32
		for i := range c.points[:c.count] {
			push += c.points[i].push
		}
		c.points[0], c.twist = point{m.Points[0].At.Add(offset), m.Points[0].Gap, push}, 0
	} else {
		old, points := c.points, c.points[:m.Count]
		for i := range points {
			points[i] = point{arm: m.Points[i].At.Add(offset), gap: m.Points[i].Gap}
		}
		for _, from := range old[:c.count] {
			nearest, least := 0, float32(never)
			for i := range points {
				if d := points[i].arm.Sub(from.arm).Square(); d < least {
					nearest, least = i, d
				}
			}
			points[nearest].push += from.push
		}
	}
	c.normal, c.apart, c.count = normal, apart, uint8(m.Count)
	// A touch ends at twice the gap at which it begins, or it would chatter.
	if gap := c.leastGap(); gap <= Slop {
		c.flags |= touching
	} else if gap > 2*Slop {
		c.flags &^= touching
	}
}
