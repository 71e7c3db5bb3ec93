package solver

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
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
	e.keys, e.found = e.keys[:0], e.found[:0]
	for _, p := range e.parts {
		e.keys, e.found = append(e.keys, p.pairs...), append(e.found, p.heaped...)
	}
	if len(e.found)+len(e.owed) > 0 {
		e.keys, e.owed = e.heaps().Pair(e.keys, e.found, e.owed)
	}
	slices.Sort(e.keys) // the trees' shapes must leave no trace
	for _, key := range slices.Compact(e.keys) {
		e.addContact(int32(key>>32), int32(key))
	}
}

func (e *Engine) heaps() rigid.Heaps {
	return rigid.Heaps{
		Shapes: len(e.shapes.All), Key: e.keyFor,
		Overlaps: func(dst []int32, id int32) []int32 { return e.appendOverlaps(dst, e.shapes.All[id].fat) },
		Contacts: rigid.Pairs(e.contacts, e.dormant, func(c *contact) (a, b int32, ok bool) {
			return c.a, c.b, !c.is(parted) && c.rank != follower
		}),
	}
}

func (p *part) seekPairs() {
	p.pairs, p.heaped = p.pairs[:0], p.heaped[:0]
	low, high := p.Run(len(p.refitted))
	for _, a := range p.refitted[low:high] {
		s := &p.shapes.All[a]
		p.found = p.moving.AppendOverlaps(p.found[:0], s.fat)
		if !s.static {
			p.found = p.fixed.AppendOverlaps(p.found, s.fat)
		}
		// A contact that raises events may not come late.
		if len(p.found) > rigid.HeapOverlaps && s.dynamic && !s.sensor && !s.report {
			p.heaped = append(p.heaped, a)
			continue
		}
		for _, b := range p.found {
			// If both boxes changed, each finds the other, and the lower id speaks.
			if o := &p.shapes.All[b]; s.paired.Overlaps(o.paired) || o.refitted && b < a {
				continue
			}
			if key, ok := p.keyFor(a, b); ok {
				p.pairs = append(p.pairs, key)
			}
		}
	}
}

// keyFor reports whether two shapes can touch. In their key a static one or a mesh goes second.
func (e *Engine) keyFor(a, b int32) (key uint64, ok bool) {
	sa, sb := &e.shapes.All[a], &e.shapes.All[b]
	if sa.body == sb.body || !sa.meets(sb) || sa.sensor && sb.sensor || sa.sensor == sb.sensor && !sa.dynamic && !sb.dynamic && !felt(sa, sb) {
		return 0, false
	}
	wall := func(s *shape) int { return 2*one(!s.dynamic && s.isMesh()) + one(s.static) }
	if x, y := wall(sa), wall(sb); x > y || x == y && b < a {
		a, b = b, a
	}
	return rigid.PairKey(a, b), true
}

// felt reports whether a character's touch is to be told of, though neither shape is dynamic.
func felt(a, b *shape) bool { return (a.character || b.character) && (a.report || b.report) }

func (e *Engine) addContact(a, b int32) {
	sa, sb := &e.shapes.All[a], &e.shapes.All[b]
	c := contact{a: a, b: b, bodyA: sa.body, bodyB: sb.body, friction: geom3.Sqrt(geom.Mul(sa.friction, sb.friction))}
	c.flags.set(sensing, sa.sensor || sb.sensor)
	c.flags.set(reported, c.is(sensing) || sa.report || sb.report)
	c.flags.set(bouncy, sa.bounce > 0 || sb.bounce > 0)
	if c.is(sensing) || !sb.isMesh() {
		e.contacts = append(e.contacts, c)
		return
	}
	c.rank = leader
	for range solid.MaxManifolds {
		e.contacts = append(e.contacts, c)
		c.rank, c.slack, c.flags = follower, never, c.flags&^reported
	}
}

// never is a slack that no travel uses up.
const never = 1e30

// tidy ends the contacts of removed bodies, moves contacts between the active
// and the dormant list, and now and then drops and sorts the active ones.
// A leader and its followers fare alike, and so stay together.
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
			if c := &e.dormant[i]; c.is(coloured) && e.changing(c.bodyB) {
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
