package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
)

// wake wakes a body's island, and keeps the body awake for engine.SleepDelay.
func (e *Engine) wake(id int32) {
	e.bodies.All[id].idle = 0
	e.rouse(id)
}

// rouse wakes a body's island if it sleeps.
func (e *Engine) rouse(id int32) {
	for b := &e.bodies.All[id]; b.status == asleep; {
		next := b.nextAsleep
		b.status, b.idle, b.nextAsleep = awake, 0, 0
		e.untidy, e.awakeStale = true, true
		b = &e.bodies.All[next]
	}
}

// listAwake gives each awake body a slot, in the order of their ids.
func (e *Engine) listAwake() {
	if !e.awakeStale {
		return
	}
	e.awake, e.awakeStale, e.loaded = e.awake[:0], false, false
	for id := range e.bodies.All {
		b := &e.bodies.All[id]
		b.slot = 0
		if b.status == awake {
			e.awake = append(e.awake, int32(id))
			b.slot = int32(len(e.awake))
		}
	}
	e.listAwakeJoints()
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
	if !e.settings.Sleep || e.steps%rigid.SleepPeriod != 0 {
		return
	}
	e.tidy()
	e.listAwake()
	e.islands.Reset(len(e.awake) + 1)
	ready := false
	for _, id := range e.awake {
		if b := &e.bodies.All[id]; b.idle < engine.SleepDelay {
			e.islands.Keep(b.slot)
		} else {
			ready = true
		}
	}
	if !ready {
		return
	}
	e.linkIslands()
	for _, id := range e.awake {
		if b := &e.bodies.All[id]; !e.islands.Busy(b.slot) {
			b.status, b.nextAsleep, b.velocity, b.spin, e.stirs[id].travel = asleep, id, geom.Vec{}, 0, 0
			if previous := e.islands.Enrol(b.slot, id); previous != 0 {
				last := &e.bodies.All[previous]
				b.nextAsleep, last.nextAsleep = last.nextAsleep, id
			}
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
	for _, awake := range e.awakeJoints {
		j := &e.joints.All[awake.id]
		e.link(int32(j.A), int32(j.B))
		// A motor that is stalled now may not be later.
		if linkage.Drives(&j.JointDef) {
			e.islands.Keep(max(e.bodies.All[j.A].slot, e.bodies.All[j.B].slot))
		}
	}
}

func (e *Engine) link(a, b int32) { e.islands.Link(e.bodies.All[a].slot, e.bodies.All[b].slot) }
