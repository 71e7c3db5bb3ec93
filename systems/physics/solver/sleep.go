package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Islands are worked out afresh, and only every few steps while some body is
// ready to sleep. Keeping them up to date would tax every contact that begins
// or ends.
const sleepPeriod = 8

// island is a node of a union-find forest over the slots.
type island struct {
	parent int32
	last   int32 // of a root: the body that last joined its ring
	busy   bool  // of a root: one of its bodies cannot sleep
}

// wake wakes a body's island, and keeps the body awake for engine.SleepDelay.
func (e *Engine) wake(id int32) {
	e.bodies.all[id].idle = 0
	e.rouse(id)
}

// rouse wakes a body's island if it sleeps.
func (e *Engine) rouse(id int32) {
	for b := &e.bodies.all[id]; b.status == asleep; {
		next := b.nextAsleep
		b.status, b.idle, b.nextAsleep = awake, 0, 0
		e.untidy, e.awakeStale = true, true
		b = &e.bodies.all[next]
	}
}

// listAwake gives each awake body a slot, in the order of their ids.
func (e *Engine) listAwake() {
	if !e.awakeStale {
		return
	}
	e.awake, e.awakeJoints, e.awakeStale, e.loaded = e.awake[:0], e.awakeJoints[:0], false, false
	for id := range e.bodies.all {
		b := &e.bodies.all[id]
		b.slot = 0
		if b.status == awake {
			e.awake = append(e.awake, int32(id))
			b.slot = int32(len(e.awake))
		}
	}
	for id := range e.joints.all {
		if j := &e.joints.all[id]; e.bodies.all[j.a].slot != 0 || e.bodies.all[j.b].slot != 0 {
			e.awakeJoints = append(e.awakeJoints, int32(id))
		}
	}
}

func (e *Engine) countIdle(b *body, travel float32) {
	// Nothing would restart a kinematic body, so it sleeps only if it is still.
	limit := float32(0)
	if b.kind == engine.Dynamic {
		limit = engine.SleepSpeed
	}
	// Travel shows a body that is being pushed out of another, with no velocity.
	if b.idle += e.dt; travel > 2*limit*e.dt || b.velocity.Len()+geom.Mul(geom.Abs(b.spin), max(b.reach, b.thinnest)) > limit {
		b.idle = 0
	}
}

// sleep puts to sleep each island whose bodies have all been idle for long enough.
func (e *Engine) sleep() {
	if !e.settings.Sleep || e.steps%sleepPeriod != 0 {
		return
	}
	e.tidy()
	e.listAwake()
	e.islands = resized(e.islands, len(e.awake)+1)
	ready := false
	for _, id := range e.awake {
		b := &e.bodies.all[id]
		e.islands[b.slot] = island{parent: b.slot, busy: b.idle < engine.SleepDelay}
		ready = ready || !e.islands[b.slot].busy
	}
	if !ready {
		return
	}
	e.linkIslands()
	for _, id := range e.awake {
		b := &e.bodies.all[id]
		if root := &e.islands[e.root(b.slot)]; !root.busy {
			b.status, b.nextAsleep, b.velocity, b.spin, e.stirs[id].travel = asleep, id, geom.Vec{}, 0, 0
			if root.last != 0 {
				last := &e.bodies.all[root.last]
				b.nextAsleep, last.nextAsleep = last.nextAsleep, id
			}
			root.last = id
			e.untidy, e.awakeStale = true, true
		}
	}
}

func (e *Engine) linkIslands() {
	for i := range e.contacts {
		if c := &e.contacts[i]; c.is(solid) {
			e.link(c.bodyA, c.bodyB)
		}
	}
	for _, id := range e.awakeJoints {
		j := &e.joints.all[id]
		e.link(j.a, j.b)
		// A motor that is stalled now may not be later.
		if j.kind == engine.Motor && j.speed != 0 {
			e.islands[e.root(max(e.bodies.all[j.a].slot, e.bodies.all[j.b].slot))].busy = true
		}
	}
}

func (e *Engine) link(bodyA, bodyB int32) {
	a, b := e.bodies.all[bodyA].slot, e.bodies.all[bodyB].slot
	if a == 0 || b == 0 {
		return
	}
	a, b = e.root(a), e.root(b)
	a, b = min(a, b), max(a, b)
	e.islands[b].parent = a
	e.islands[a].busy = e.islands[a].busy || e.islands[b].busy
}

func (e *Engine) root(slot int32) int32 {
	for {
		node := &e.islands[slot]
		if node.parent == slot {
			return slot
		}
		node.parent = e.islands[node.parent].parent
		slot = node.parent
	}
}
