package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/wide"
)

// The awake bodies fill the slots from 1 on. Slot 0 stays at rest and stands for
// every static body. After the last body, each part has a slot for the results
// that nothing reads, a cache line or two from any other.
const sinkSpacing = 4

func (e *Engine) sizeSlots() {
	n := len(e.awake) + (len(e.parts)+1)*sinkSpacing
	e.slots.Resize(n)
	e.paths = rigid.Resized(e.paths, n)
}

func (p *part) sink() int32 { return int32(len(p.awake) + (p.Index+1)*sinkSpacing) }

// loadBodies copies the part's bodies to their slots.
func (p *part) loadBodies() {
	h, s := p.plan.h, &p.slots
	pull := geom3.Of(p.settings.Gravity).Scale(h)
	low, high := p.Run(len(p.awake))
	clear(s.Shift[low+1 : high+1])
	for i, id := range p.awake[low:high] {
		b, slot := &p.bodies.All[id], low+i+1
		var extra float32
		if b.firstJoint != 0 {
			extra = p.steadying(id)
		}
		free, root := b.locks.free(), b.root(extra)
		s.Mobility[slot] = wide.Mobility{Mass: free.Scale(b.invMass), Root: root}
		s.Velocity[slot] = wide.Twist{V: b.velocity, W: root.Whirl(b.spin)}
		s.Pull[slot] = wide.Twist{V: pull.Times(free).Scale(b.gravityScale)}
		s.Keep[slot] = wide.Twist{V: geom3.All(1 / (1 + geom.Mul(h, b.drag))), W: geom3.All(1 / (1 + geom.Mul(h, b.spinDrag)))}
		p.paths[slot].from = b.rot
	}
}

// prepare copies the part's contacts to batches.
func (p *part) prepare() {
	next := p.layOutRuns()
	p.bouncing = p.bouncing[:0]
	sink := p.sink()
	for _, i := range p.solved {
		c := &p.contacts[i]
		lane := &next[c.colour%rigid.Colours][(c.count-1)%solid.MaxPoints]
		c.lane = *lane
		*lane++
		p.fillLane(c, sink)
	}
	for colour := range p.runs {
		for i := range p.runs[colour] {
			if run := &p.runs[colour][i]; len(run.Batches) > 0 {
				p.slots.Prepare(run)
			}
		}
	}
	for _, i := range p.bouncy {
		p.noteApproach(i)
	}
}

// layOutRuns lists the solid contacts, gives each colour and number of points a
// run of batches, and returns each run's first lane.
func (p *part) layOutRuns() (first [rigid.Colours][solid.MaxPoints]int32) {
	low, high := p.ownContacts()
	p.solved, p.bouncy = p.solved[:0], p.bouncy[:0]
	for i := low; i < high; i++ {
		if c := &p.contacts[i]; c.is(coloured) {
			first[c.colour%rigid.Colours][(c.count-1)%solid.MaxPoints]++
			p.solved = append(p.solved, int32(i))
			if c.is(bouncy) {
				p.bouncy = append(p.bouncy, int32(i))
			}
		}
	}
	// Room for every run to end in a batch that is not full, so that it seldom grows.
	p.batches = rigid.Resized(p.batches, len(p.solved)/wide.Width+min(len(p.solved), rigid.Colours*solid.MaxPoints))
	sink, start := p.sink(), int32(0)
	for colour := range first {
		for points, count := range first[colour] {
			end := start + (count+wide.Width-1)/wide.Width
			p.runs[colour][points] = wide.Run{Batches: p.batches[start:end], Points: points + 1, Shared: rigid.Crowded(uint8(colour))}
			if count%wide.Width != 0 {
				p.batches[end-1].Empty(points+1, sink)
			}
			first[colour][points], start = start*wide.Width, end
		}
	}
	return first
}

func (p *part) laneOf(c *contact) (*wide.Batch, uint32) {
	return &p.batches[uint32(c.lane)/wide.Width], uint32(c.lane) % wide.Width
}

func (p *part) fillLane(c *contact, sink int32) {
	a, b := &p.stirs[c.bodyA], &p.stirs[c.bodyB]
	w, i := p.laneOf(c)
	storeA, storeB := sink, sink
	if a.dynamic {
		storeA = a.slot
	}
	if b.dynamic {
		storeB = b.slot
	}
	w.LoadA[i], w.LoadB[i], w.StoreA[i], w.StoreB[i] = a.slot, b.slot, storeA, storeB
	w.Friction[i], w.Twist.Impulse[i] = c.friction, c.twist
	w.Normal.Set(i, c.normal)
	w.SetPatch(i, c.apart, c.rub)
	for j := range c.points[:c.count] {
		from := &c.points[j]
		w.Points[j].Set(i, from.arm, from.gap, from.push)
	}
}

// keepImpulses copies what the next step needs back from the batches.
func (p *part) keepImpulses() {
	p.sunk = p.sunk[:0]
	for _, index := range p.solved {
		c := &p.contacts[index]
		w, i := p.laneOf(c)
		c.rub, c.twist = w.Rubbing(i), w.Twist.Impulse[i]
		least := float32(never)
		for j := range c.points[:c.count] {
			from, to := &w.Points[j], &c.points[j]
			to.gap, to.push, least = from.Gap[i], from.Impulse[i], min(least, from.Gap[i])
		}
		if c.colour >= rigid.FirstWallColour && -4*least > p.shapes.All[c.a].inradius {
			p.sunk = append(p.sunk, c.bodyA)
		}
		// Shapes that closed their gap may bounce apart before the next comparison.
		if !c.is(touching) && least <= Slop {
			c.flags |= touching
			if c.is(reported) {
				p.changed = append(p.changed, index)
			}
		}
	}
}

// bounce is a contact whose points were closing fast when the step began.
type bounce struct {
	contact int32
	leaving [solid.MaxPoints]float32 // the speed that each should end with, or zero
}

func (p *part) noteApproach(index int32) {
	c := &p.contacts[index]
	w, lane := p.laneOf(c)
	note, fast := bounce{contact: index}, false
	gain := p.slots.Pull[p.stirs[c.bodyA].slot].V.Sub(p.slots.Pull[p.stirs[c.bodyB].slot].V).Dot(c.normal)
	share, lag := max(p.shapes.All[c.a].bounce, p.shapes.All[c.b].bounce), geom.Mul(gain, 0.5)
	for i := range c.count {
		if approach := -p.slots.Speed(w, lane, &w.Points[i]); approach > BounceSpeed {
			// What counts is its speed where the gap is zero, and a velocity lags by half a substep.
			square := geom.Mul(approach+lag, approach+lag) + geom.Mul(2*gain/p.plan.h, c.points[i].gap)
			note.leaving[i], fast = geom.Mul(geom3.Sqrt(max(square, 0)), share)+lag, true
		}
	}
	if fast {
		p.bouncing = append(p.bouncing, note)
	}
}

// bounce gives back the speed that the substeps took from bouncing contacts.
// Few contacts bounce in any one step, so they are not worth batching.
func (e *Engine) bounce() {
	for _, p := range e.parts {
		for _, note := range p.bouncing {
			p.rebound(&e.contacts[note.contact], note.leaving)
		}
	}
}

func (p *part) rebound(c *contact, leaving [solid.MaxPoints]float32) {
	w, lane := p.laneOf(c)
	var total [solid.MaxPoints]float32
	// The points take turns until they agree, or a box that lands flat would spin.
	for range 1 + 7*int(c.count-1) {
		for i := range c.count {
			if point := &w.Points[i]; leaving[i] > 0 && c.points[i].gap <= Slop {
				impulse := max(geom.Mul(leaving[i]-p.slots.Speed(w, lane, point), point.Mass[lane]), -total[i])
				total[i] += impulse
				p.slots.Kick(w, lane, point, impulse)
			}
		}
	}
}
