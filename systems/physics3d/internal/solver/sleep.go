package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// wake wakes a body's island, and keeps the body awake for SleepDelay.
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

func (e *Engine) slotOf(body BodyID) int32 { return e.stirs[body].slot }

// listAwake gives each awake body a slot, in the order of their ids.
func (e *Engine) listAwake() {
	if !e.awakeStale {
		return
	}
	e.awake, e.awakeJoints, e.jointed, e.awakeStale = e.awake[:0], e.awakeJoints[:0], e.jointed[:0], false
	for id := range int32(len(e.bodies.All)) {
		e.stirs[id].slot = 0
		if b := &e.bodies.All[id]; b.status == awake {
			e.awake = append(e.awake, id)
			e.stirs[id].slot = int32(len(e.awake))
			if b.firstJoint != 0 {
				e.jointed = append(e.jointed, id)
			}
		}
	}
	for id := range e.joints.All {
		if j := &e.joints.All[id]; !j.broken && e.slotOf(j.A)+e.slotOf(j.B) != 0 {
			e.awakeJoints = append(e.awakeJoints, int32(id))
		}
	}
}

func (e *Engine) countIdle(b *body, travel float32) {
	// Nothing would restart a kinematic body, so it sleeps only if it is still.
	limit := float32(0)
	if b.kind == Dynamic {
		limit = SleepSpeed
	}
	// Travel shows a body that is being pushed out of another, with no velocity.
	if b.idle += e.dt; travel > 2*limit*e.dt || b.velocity.Len()+geom.Mul(b.spin.Len(), max(b.reach, b.thinnest)) > limit {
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
	for i, id := range e.awake {
		if e.bodies.All[id].idle < SleepDelay {
			e.islands.Keep(int32(i + 1))
		} else {
			ready = true
		}
	}
	if !ready {
		return
	}
	e.linkIslands()
	for i, id := range e.awake {
		if b := &e.bodies.All[id]; !e.islands.Busy(int32(i + 1)) {
			b.status, b.nextAsleep, b.velocity, b.spin, e.stirs[id].travel = asleep, id, vec{}, vec{}, 0
			if previous := e.islands.Enrol(int32(i+1), id); previous != 0 {
				last := &e.bodies.All[previous]
				b.nextAsleep, last.nextAsleep = last.nextAsleep, id
			}
			e.untidy, e.awakeStale = true, true
		}
	}
}

func (e *Engine) linkIslands() {
	for i := range e.contacts {
		if c := &e.contacts[i]; c.is(coloured) {
			e.islands.Link(e.stirs[c.bodyA].slot, e.stirs[c.bodyB].slot)
		}
	}
	for _, id := range e.awakeJoints {
		j := &e.joints.All[id]
		e.islands.Link(e.slotOf(j.A), e.slotOf(j.B))
		// A motor that is stalled now may not be later.
		if j.MaxMotor > 0 && j.Speed != 0 {
			e.islands.Keep(max(e.slotOf(j.A), e.slotOf(j.B)))
		}
	}
}
