package solver

import (
	"math"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// findPairs makes a contact for each two fat boxes that have come to overlap.
// Since a contact lasts exactly as long as the overlap, a pair is new if the old
// boxes did not overlap, and no table of pairs is needed.
func (e *Engine) findPairs() {
	e.commitTrees()
	if len(e.refitted)+len(e.owed) == 0 {
		return
	}
	e.crew.Each((*part).seekPairs)
	e.keys = e.keys[:0]
	heaped := len(e.owed)
	for _, p := range e.parts {
		e.keys, heaped = append(e.keys, p.pairs...), heaped+len(p.heaped)
	}
	if heaped > 0 {
		e.pairHeaps()
	}
	slices.Sort(e.keys) // the trees' shapes must leave no trace
	for _, key := range slices.Compact(e.keys) {
		e.contacts = append(e.contacts, e.newContact(int32(key>>32), int32(key)))
	}
}

// canWait reports whether some of a shape's contacts may come late. One that raises events may not.
func (s *shape) canWait() bool { return s.dynamic && !s.sensor && !s.report }

// pairHeaps adds to e.keys the pairs of the shapes that seekPairs left to it, and
// of those that are still owed some.
func (e *Engine) pairHeaps() {
	e.owed = slices.DeleteFunc(e.owed, func(id int32) bool { return !e.shapes.All[id].owed }) // it has been removed
	for _, id := range e.owed {
		e.shapes.All[id].owed = false
	}
	e.found = e.found[:0]
	for _, p := range e.parts {
		e.found = append(e.found, p.heaped...)
	}
	e.keys, e.owed = rigid.Heaps{
		Shapes: len(e.shapes.All), Key: e.keyFor,
		Overlaps: func(dst []int32, id int32) []int32 {
			return e.fixed.AppendOverlaps(e.moving.AppendOverlaps(dst, e.shapes.All[id].fat), e.shapes.All[id].fat)
		},
		Contacts: rigid.Pairs(e.contacts, e.dormant, func(c *contact) (a, b int32, ok bool) { return c.a, c.b, !c.is(parted) }),
	}.Pair(e.keys, e.found, e.owed)
	for _, id := range e.owed {
		e.shapes.All[id].owed = true
	}
}

func (e *Engine) commitTrees() {
	e.fixed.Commit()
	e.moving.Commit()
}

func (p *part) seekPairs() {
	p.pairs, p.heaped = p.pairs[:0], p.heaped[:0]
	low, high := p.Run(len(p.refitted))
	// Like compareShapes, it fetches a block of shapes before it branches on them.
	const blockSize = 64
	for ; low < high; low += blockSize {
		block, first := p.refitted[low:min(low+blockSize, high)], len(p.pairs)
		p.fetch(block)
		p.near = p.near[:0]
		for _, id := range block {
			s, known := &p.shapes.All[id], len(p.near)
			p.near = p.moving.AppendOverlaps(p.near, s.fat)
			if !s.static {
				p.near = p.fixed.AppendOverlaps(p.near, s.fat)
			}
			if len(p.near)-known > rigid.HeapOverlaps && s.canWait() {
				p.near, p.heaped = p.near[:known], append(p.heaped, id)
			}
			for _, other := range p.near[known:] {
				p.pairs = append(p.pairs, rigid.PairKey(id, other))
			}
		}
		p.fetch(p.near)
		candidates := p.pairs[first:]
		p.pairs = p.pairs[:first]
		for _, key := range candidates {
			p.pair(int32(key>>32), int32(key))
		}
	}
}

// fetch brings both cache lines of each shape in.
func (p *part) fetch(ids []int32) {
	if len(p.shapes.All) <= cachedShapes {
		return
	}
	sum := float32(0)
	for _, id := range ids {
		sum += p.shapes.All[id].fat.Min.X + p.shapes.All[id].paired.Min.X
	}
	p.fetched = sum
}

// pair lists two shapes if they are a new pair that can touch. Shape a is the one that was refitted.
func (p *part) pair(a, b int32) {
	sa, sb := &p.shapes.All[a], &p.shapes.All[b]
	// If both boxes changed, each finds the other, and the lower id speaks.
	if sa.paired.Overlaps(sb.paired) || sb.refitted && b < a {
		return
	}
	if key, ok := p.keyFor(a, b); ok {
		p.pairs = append(p.pairs, key)
	}
}

// keyFor reports whether two shapes can touch. In their key a static one goes second.
func (e *Engine) keyFor(a, b int32) (key uint64, ok bool) {
	sa, sb := &e.shapes.All[a], &e.shapes.All[b]
	if sa.body == sb.body || !sa.meets(sb) || sa.sensor && sb.sensor || sa.sensor == sb.sensor && !sa.dynamic && !sb.dynamic {
		return 0, false
	}
	if sa.static || !sb.static && b < a {
		a, b = b, a
	}
	return rigid.PairKey(a, b), true
}

func (e *Engine) newContact(a, b int32) contact {
	sa, sb := &e.shapes.All[a], &e.shapes.All[b]
	c := contact{a: a, b: b, bodyA: sa.body, bodyB: sb.body, belted: sa.belt+sb.belt != 0}
	c.friction = float32(math.Sqrt(float64(geom.Mul(sa.friction, sb.friction))))
	c.flags.set(sensing, sa.sensor || sb.sensor)
	c.flags.set(reported, c.is(sensing) || sa.report || sb.report)
	c.flags.set(bouncy, sa.bounce > 0 || sb.bounce > 0)
	return c
}

// tidy ends the contacts of removed bodies, moves contacts between the active
// and the dormant list, and now and then drops and sorts the active ones.
func (e *Engine) tidy() {
	if !e.untidy && !rigid.Disordered(len(e.contacts), e.sorted, e.parted) {
		return
	}
	e.touches.Fresh = false
	if e.untidy {
		e.rouseDormant()
	}
	e.sorter.Tidy(&e.contacts, &e.dormant, e.sorted, e.fateOf, func(c *contact) int32 { return c.a })
	e.releaseRemoved()
	e.sorted, e.parted, e.untidy = int32(len(e.contacts)), 0, false
}

// restless reports whether a contact needs a step's attention.
func (e *Engine) restless(c *contact) bool { return e.changing(c.bodyA) || e.changing(c.bodyB) }

func (e *Engine) changing(body int32) bool {
	status := e.bodies.All[body].status
	return status == awake || status == removed || e.stirs[body].travel > 0
}

func (e *Engine) rouseDormant() {
	// Only a static body can be placed or removed under sleepers without having
	// woken them. All of them must be awake before any contact is sorted out.
	if len(e.placed)+len(e.removed) > 0 {
		for i := range e.dormant {
			if c := &e.dormant[i]; c.is(solid) && e.changing(c.bodyB) {
				e.wake(c.bodyA)
			}
		}
	}
	rigid.Rouse(&e.contacts, &e.dormant, e.restless)
}

// fateOf also ends a contact of a removed body.
func (e *Engine) fateOf(c *contact) rigid.Fate {
	switch {
	case c.is(parted):
		return rigid.Dropped
	case !e.untidy:
	case e.bodies.All[c.bodyA].status == removed || e.bodies.All[c.bodyB].status == removed:
		c.separate()
		e.settle(c)
		return rigid.Dropped
	case !e.restless(c):
		return rigid.Dormant
	}
	return rigid.Active
}
