package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// The awake bodies fill the slots from 1 on. Slot 0 stays at rest and stands for
// every static body. After the last body, each part has a slot for the results
// that nothing reads, a cache line or two from any other.
const sinkSpacing = 8

func (e *Engine) sizeSlots() {
	n := len(e.awake) + (len(e.parts)+1)*sinkSpacing
	s := &e.slots
	e.loaded = e.loaded && n <= cap(s.Velocity)
	s.Velocity, s.Shift, s.Pull, s.Keep = rigid.Resized(s.Velocity, n), rigid.Resized(s.Shift, n), rigid.Resized(s.Pull, n), rigid.Resized(s.Keep, n)
}

func (p *part) sink() int32 { return int32(len(p.awake) + (p.Index+1)*sinkSpacing) }

// prepare copies the part's bodies to their slots, and its contacts to batches.
func (p *part) prepare() {
	p.loadBodies()
	next := p.layOutRuns()
	p.bouncing = p.bouncing[:0]
	sink := p.sink()
	for _, i := range p.solid {
		c := &p.contacts[i]
		lane := &next[c.colour%rigid.Colours][(c.count-1)&1]
		c.lane = *lane
		*lane++
		p.fillLane(c, sink)
		if c.is(bouncy) {
			p.noteApproach(i)
		}
	}
}

func (p *part) loadBodies() {
	h := p.plan.h
	pull := vecOf(p.settings.Gravity).Scale(h)
	low, high := p.Run(len(p.awake))
	s := &p.slots
	clear(s.Shift[low+1 : high+1])
	if p.loaded {
		return
	}
	for _, id := range p.awake[low:high] {
		b := &p.bodies.All[id]
		s.Velocity[b.slot] = b.twist()
		s.Pull[b.slot] = wide.Twist{X: pull.X * b.gravityScale, Y: pull.Y * b.gravityScale}
		keep := 1 / (1 + geom.Mul(h, b.drag))
		s.Keep[b.slot] = wide.Twist{X: keep, Y: keep, W: 1 / (1 + geom.Mul(h, b.spinDrag))}
	}
}

// layOutRuns lists the solid contacts, gives each colour and number of points a
// run of batches, and returns each run's first lane.
func (p *part) layOutRuns() (first [rigid.Colours][2]int32) {
	var counts [rigid.Colours][2]int
	low, high := p.Run(len(p.contacts))
	p.solid = p.solid[:0]
	for i := low; i < high; i++ {
		if c := &p.contacts[i]; c.is(solid) {
			counts[c.colour%rigid.Colours][(c.count-1)&1]++
			p.solid = append(p.solid, int32(i))
		}
	}
	p.batches = rigid.Resized(p.batches, len(p.solid)/wide.Width+2*rigid.Colours)
	sink, start := p.sink(), 0
	for colour := range counts {
		for points, count := range counts[colour] {
			end := start + (count+wide.Width-1)/wide.Width
			p.runs[colour][points] = wide.Run{Batches: p.batches[start:end], Points: points + 1, Shared: rigid.Crowded(uint8(colour))}
			if count%wide.Width != 0 {
				p.batches[end-1].Empty(sink)
			}
			first[colour][points], start = int32(start*wide.Width), end
		}
	}
	return first
}

func (p *part) fillLane(c *contact, sink int32) {
	a, b := &p.bodies.All[c.bodyA], &p.bodies.All[c.bodyB]
	w, i := &p.batches[uint32(c.lane)/wide.Width], uint32(c.lane)%wide.Width
	storeA, storeB := a.slot, b.slot
	if a.kind != engine.Dynamic {
		storeA = sink
	}
	if b.kind != engine.Dynamic {
		storeB = sink
	}
	w.LoadA[i], w.LoadB[i], w.StoreA[i], w.StoreB[i] = a.slot, b.slot, storeA, storeB
	w.NormalX[i], w.NormalY[i], w.Friction[i] = c.normal.X, c.normal.Y, c.friction
	if w.Belt[i] = 0; c.belted {
		w.Belt[i] = p.shapes.All[c.a].belt + p.shapes.All[c.b].belt
	}
	mass, inertiaA, inertiaB := a.invMass+b.invMass, a.invInertia, b.invInertia
	w.MassA[i], w.InertiaA[i], w.MassB[i], w.InertiaB[i] = a.invMass, inertiaA, b.invMass, inertiaB
	for j := range c.points[:c.count] {
		from, to := &c.points[j], &w.Points[j]
		to.StartGap[i], to.Gap[i] = from.gap, from.gap
		n, t := &to.Normal, &to.Tangent
		n.LeverA[i], n.LeverB[i], n.Impulse[i] = from.normalA, from.normalB, from.push
		t.LeverA[i], t.LeverB[i], t.Impulse[i] = from.tangentA, from.tangentB, from.rub
		n.Mass[i] = 1 / (mass + turning(inertiaA, from.normalA) + turning(inertiaB, from.normalB))
		t.Mass[i] = 1 / (mass + turning(inertiaA, from.tangentA) + turning(inertiaB, from.tangentB))
	}
}

// turning returns the speed that a body's turning gives a lever, for each unit
// of impulse on it.
func turning(invInertia, lever float32) float32 { return geom.Mul(invInertia*lever, lever) }

// keepImpulses copies what the next step needs back from the batches.
func (p *part) keepImpulses() {
	if len(p.awakeJoints) > 0 {
		p.keepJointImpulses()
	}
	p.sunk = p.sunk[:0]
	for _, index := range p.solid {
		c := &p.contacts[index]
		w, i := &p.batches[uint32(c.lane)/wide.Width], uint32(c.lane)%wide.Width
		for j := range c.points[:c.count] {
			from, to := &w.Points[j], &c.points[j]
			to.gap, to.push, to.rub = from.Gap[i], from.Normal.Impulse[i], from.Tangent.Impulse[i]
		}
		if c.colour >= rigid.FirstWallColour && c.leastGap() < -engine.Slop {
			p.sunk = append(p.sunk, index)
		}
		// Shapes that closed their gap may bounce apart before the next comparison.
		if !c.is(touching) && c.leastGap() <= engine.Slop {
			c.flags |= touching
			if c.is(reported) {
				p.changed = append(p.changed, index)
			}
		}
	}
}
