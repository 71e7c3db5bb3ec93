package solver

import (
	"math"
	"slices"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/geom"
)

// findPairs makes a contact for each two fat boxes that have come to overlap.
// Since a contact lasts exactly as long as the overlap, a pair is new if the old
// boxes did not overlap, and no table of pairs is needed.
func (e *Engine) findPairs() {
	e.commitTrees()
	if len(e.refitted) == 0 {
		return
	}
	e.crew.Each((*part).seekPairs)
	e.keys = e.keys[:0]
	for _, p := range e.parts {
		e.keys = append(e.keys, p.pairs...)
	}
	slices.Sort(e.keys) // the trees' shapes must leave no trace
	for _, key := range e.keys {
		e.contacts = append(e.contacts, e.newContact(int32(key>>32), int32(key)))
	}
}

func (e *Engine) commitTrees() {
	e.fixed.Commit()
	e.moving.Commit()
}

func (p *part) seekPairs() {
	p.pairs = p.pairs[:0]
	low, high := p.share(len(p.refitted))
	for _, id := range p.refitted[low:high] {
		s := &p.shapes.all[id]
		p.near = p.moving.AppendOverlaps(p.near[:0], s.fat)
		if p.bodies.all[s.body].kind != engine.Static {
			p.near = p.fixed.AppendOverlaps(p.near, s.fat)
		}
		for _, other := range p.near {
			o := &p.shapes.all[other]
			// If both boxes changed, each finds the other, and the lower id speaks.
			if s.body != o.body && !s.paired.Overlaps(o.paired) && (!o.refitted || id < other) {
				p.pair(id, other)
			}
		}
	}
}

// pair lists two shapes if they can touch. A static one goes second.
func (p *part) pair(a, b int32) {
	sa, sb := &p.shapes.all[a], &p.shapes.all[b]
	ka, kb := p.bodies.all[sa.body].kind, p.bodies.all[sb.body].kind
	if !sa.meets(sb) || sa.sensor && sb.sensor || sa.sensor == sb.sensor && ka != engine.Dynamic && kb != engine.Dynamic {
		return
	}
	if ka == engine.Static || kb != engine.Static && b < a {
		a, b = b, a
	}
	p.pairs = append(p.pairs, uint64(a)<<32|uint64(b))
}

func (e *Engine) newContact(a, b int32) contact {
	sa, sb := &e.shapes.all[a], &e.shapes.all[b]
	c := contact{a: a, b: b, bodyA: sa.body, bodyB: sb.body}
	c.friction = float32(math.Sqrt(float64(geom.Mul(sa.friction, sb.friction))))
	c.flags.set(sensing, sa.sensor || sb.sensor)
	c.flags.set(reported, c.is(sensing) || sa.report || sb.report)
	c.flags.set(bouncy, sa.bounce > 0 || sb.bounce > 0)
	return c
}

// tidy ends the contacts of removed bodies, moves contacts between the active
// and the dormant list, and now and then drops and sorts the active ones.
func (e *Engine) tidy() {
	disorder := int(e.parted) + len(e.contacts) - int(e.sorted)
	if !e.untidy && disorder <= len(e.contacts)/4+32 {
		return
	}
	e.touches.fresh = false
	if e.untidy {
		e.rouseDormant()
	}
	e.spare = append(e.spare[:0], e.contacts[e.sorted:]...)
	e.spare = e.sift(e.spare)
	e.contacts = e.sift(e.contacts[:e.sorted])
	e.mergeSpare()
	e.releaseRemoved()
	e.sorted, e.parted, e.untidy = int32(len(e.contacts)), 0, false
}

// restless reports whether a contact needs a step's attention.
func (e *Engine) restless(c *contact) bool {
	return e.bodies.all[c.bodyA].restless() || e.bodies.all[c.bodyB].restless()
}

func (b *body) restless() bool { return b.status == awake || b.status == removed || b.travel > 0 }

func (e *Engine) rouseDormant() {
	// Only a static body can be placed or removed under sleepers without having
	// woken them. All of them must be awake before any contact is sorted out.
	if len(e.placed)+len(e.removed) > 0 {
		for i := range e.dormant {
			if c := &e.dormant[i]; c.is(solid) && e.bodies.all[c.bodyB].restless() {
				e.wake(c.bodyA)
			}
		}
	}
	kept := e.dormant[:0]
	for i := range e.dormant {
		if c := &e.dormant[i]; e.restless(c) {
			e.contacts = append(e.contacts, *c)
		} else {
			kept = append(kept, *c)
		}
	}
	e.dormant = kept
}

// sift returns, in the same memory, the contacts that stay active.
func (e *Engine) sift(contacts []contact) []contact {
	kept := contacts[:0]
	for i := range contacts {
		switch c := &contacts[i]; {
		case c.is(parted):
		case !e.untidy:
			kept = append(kept, *c)
		case e.bodies.all[c.bodyA].status == removed || e.bodies.all[c.bodyB].status == removed:
			c.separate()
			e.settle(c)
		case e.restless(c):
			kept = append(kept, *c)
		default:
			e.dormant = append(e.dormant, *c)
		}
	}
	return kept
}

// mergeSpare sorts the spare contacts in among the active ones. In that order
// a pass reads the bodies from first to last, and each worker keeps to its own.
func (e *Engine) mergeSpare() {
	e.keys = e.keys[:0]
	for i := range e.spare {
		e.keys = append(e.keys, uint64(e.spare[i].a)<<32|uint64(i))
	}
	slices.Sort(e.keys)
	end := len(e.contacts)
	e.contacts = append(e.contacts, e.spare...)
	for i, key := range slices.Backward(e.keys) {
		c, at := &e.spare[uint32(key)], end
		for at > 0 && e.contacts[at-1].a > c.a {
			at--
		}
		copy(e.contacts[at+i+1:], e.contacts[at:end])
		e.contacts[at+i], end = *c, at
	}
}
