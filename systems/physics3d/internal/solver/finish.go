package solver

import (
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// path is how a body moved in this step.
type path struct {
	from quat // its rotation before
	run  vec  // of its centre
	turn vec
}

// travel bounds how far a path moves any of the body's surface.
func (b *body) travel(way *path) float32 { return way.run.Len() + geom.Mul(way.turn.Len(), b.reach) }

// isBullet reports whether a body that travels so far in a step could pass through another.
func (b *body) isBullet(travel float32) bool { return travel > max(b.thinnest, Slop) }

// finish moves the awake bodies as the substeps found.
func (e *Engine) finish() {
	e.moved = rigid.Resized(e.moved, len(e.awake))
	// A crushed body creeps through a thin wall however slowly it goes.
	for _, p := range e.parts {
		for _, id := range p.sunk {
			e.bodies.All[id].sunk = true
		}
	}
	e.crew.Each((*part).moveBodies)
	e.moveBoxes()
	e.eachBullet((*part).sweepBullet)
	e.eachBullet((*part).bat)
	e.sweepPlatforms()
	if e.sensors > 0 {
		e.eachBullet(func(p *part, id int32) { p.eachPassed(id, true, p.crossSensor) })
	}
	for _, id := range e.broken {
		e.disturb(&e.joints.All[id])
	}
}

// eachBullet takes one at a time, since each sweep may move what the next one meets.
func (e *Engine) eachBullet(sweep func(p *part, id int32)) {
	for _, p := range e.parts {
		for _, id := range p.bullets {
			sweep(e.parts[0], id)
			e.moveBoxes()
		}
	}
}

func (e *Engine) moveBoxes() {
	for _, p := range e.parts {
		e.moving.Move(p.outgrown)
		for i := range p.outgrown {
			e.markRefitted(p.outgrown[i].ID)
		}
		p.outgrown = p.outgrown[:0]
	}
}

func (p *part) moveBodies() {
	p.hasty, p.bullets = p.hasty[:0], p.bullets[:0]
	low, high := p.Run(len(p.awake))
	for i, id := range p.awake[low:high] {
		b, slot := &p.bodies.All[id], low+i+1
		way := &p.paths[slot]
		p.move(b, slot)
		travel := b.travel(way)
		p.countIdle(b, travel)
		if fast := travel > b.safeTravel(); b.kind == Dynamic && (fast || b.sunk) {
			p.stopAtWalls(b, way, fast)
			p.hasty = append(p.hasty, id)
		}
		if b.isBullet(travel) {
			p.bullets = append(p.bullets, id)
		}
		b.sunk = false
		p.record(id, travel)
	}
}

// mostTurn is the angle that a dynamic body may turn in a step. Joints and corners could not
// follow more. A ball has neither, and a small one needs more to roll.
const mostTurn = rigid.Substeps * math.Pi / 4

func (p *part) move(b *body, slot int) {
	velocity, shift, root, way := &p.slots.Velocity[slot], &p.slots.Shift[slot], p.slots.Mobility[slot].Root, &p.paths[slot]
	b.velocity, b.spin, way.run, way.turn = velocity.V, root.Spin(velocity.W), shift.V, root.Spin(shift.W)
	spin := b.spin.Square()
	if !(b.velocity.Square()+spin+way.run.Square()+way.turn.Square()+b.centre.Square() < Limit*Limit/4) {
		b.restrain(way)
	}
	if b.firstJoint == 0 && way.turn != (vec{}) {
		b.rot = geom3.Turning(way.turn).Mul(b.rot).Unit()
	}
	b.moveBy(way.run)
	if b.kind != Dynamic {
		return
	}
	if b.tumbles() && spin > 0.01 {
		b.precess(way.from, p.dt)
	}
	if most := min(mostTurn/p.dt, Limit/2); b.spin.Square() > most*most && (b.reach > 0 || b.firstJoint != 0) {
		direction, _ := b.spin.Unit()
		b.spin = direction.Scale(most)
	}
}

func (b *body) moveBy(run vec) {
	b.centre = b.centre.Add(run)
	if b.origin = b.centre; b.localCentre != (vec{}) {
		b.origin = b.centre.Sub(b.rot.Turn(b.localCentre))
	}
}

// restrain keeps a body within Limit, so that one that falls for ever, or
// is given absurd forces, never spreads infinities and NaN to its neighbours.
func (b *body) restrain(way *path) {
	const bound = 0.99 * Limit // leaves room for rounding, and for an origin that is off the centre
	held := func(v, around vec) vec {
		if v != v {
			return vec{}
		}
		return v.Min(geom3.All(bound).Sub(around)).Max(geom3.All(-bound).Sub(around))
	}
	b.velocity, b.spin, way.turn, way.run = held(b.velocity, vec{}), held(b.spin, vec{}), held(way.turn, vec{}), held(way.run, b.centre)
}

// record brings all that depends on a body's place up to date.
func (p *part) record(id int32, travel float32) {
	b, stir := &p.bodies.All[id], &p.stirs[id]
	stir.travel = travel
	var trail vec
	if b.isBullet(travel) { // two that cross must find each other
		trail = p.paths[stir.slot].run.Neg()
	}
	p.outgrown = p.refit(b, travel, trail, p.outgrown)
	m := &p.moved[stir.slot-1]
	m.Tag, m.Body = b.tag, BodyID(id)
	m.Position, m.Velocity, m.Spin = b.origin.Array(), b.velocity.Array(), b.spin.Array()
	m.Rotation.V, m.Rotation.W = b.rot.V.Array(), b.rot.W
}
