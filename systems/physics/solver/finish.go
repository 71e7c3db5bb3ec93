package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// finish moves the awake bodies as the substeps found.
func (e *Engine) finish() {
	e.moved = rigid.Resized(e.moved, len(e.awake))
	// A crushed body creeps through a thin wall however slowly it goes.
	for _, p := range e.parts {
		for _, index := range p.sunk {
			a, b := &e.bodies.All[e.contacts[index].bodyA], &e.bodies.All[e.contacts[index].bodyB]
			if a.kind != engine.Dynamic {
				a, b = b, a
			}
			a.sunk |= 1 << b.kind
		}
	}
	e.crew.Each((*part).moveBodies)
	e.parts[len(e.parts)-1].sweepBodies()
	for _, p := range e.parts {
		e.moving.Move(p.outgrown)
		for i := range p.outgrown {
			e.refitted = append(e.refitted, p.outgrown[i].ID)
		}
	}
}

func (p *part) moveBodies() {
	p.bullets, p.outgrown = p.bullets[:0], p.outgrown[:0]
	low, high := p.Run(len(p.awake))
	for _, id := range p.awake[low:high] {
		b := &p.bodies.All[id]
		velocity, shift := &p.slots.Velocity[b.slot], &p.slots.Shift[b.slot]
		if !(squared(velocity)+squared(shift)+b.centre.Dot(b.centre) < engine.Limit*engine.Limit/4) {
			restrain(b, velocity, shift)
		}
		b.velocity, b.spin = linear(*velocity), velocity.W
		b.move(linear(*shift), shift.W)
		travel := b.travel(shift)
		p.countIdle(b, travel)
		stopped := b.kind == engine.Dynamic && (b.sunk != 0 || travel > b.safeTravel()) && p.stopAtWalls(b)
		if travel > b.fastBeyond || b.sunk&(1<<engine.Kinematic) != 0 {
			p.bullets, b.fate.stopped = append(p.bullets, id), stopped
		}
		b.sunk = 0
		p.record(id, b, travel)
	}
}

// travel bounds how far a shift moves any of the body's surface.
func (b *body) travel(shift *wide.Twist) float32 {
	return geom.Vec{X: shift.X, Y: shift.Y}.Len() + geom.Mul(geom.Abs(shift.W), b.reach)
}

// record brings all that depends on a body's place up to date.
func (p *part) record(id int32, b *body, travel float32) {
	stir, known := &p.stirs[id], len(p.outgrown)
	stir.travel = travel
	p.outgrown = p.refit(b, travel, p.outgrown)
	// They are marked while they are in the cache. A bullet's may so be listed twice.
	for _, box := range p.outgrown[known:] {
		p.shapes.All[box.ID].refitted, stir.refitted = true, true
	}
	m := &p.moved[b.slot-1]
	m.Tag, m.Body = b.tag, engine.BodyID(id)
	m.Position[0], m.Position[1], m.Angle = b.origin.X, b.origin.Y, b.angle
	m.Velocity[0], m.Velocity[1], m.Spin = b.velocity.X, b.velocity.Y, b.spin
}

func (b *body) move(by geom.Vec, turn float32) {
	if turn != 0 {
		b.angle = geom.Wrap(b.angle + turn)
		b.rot = geom.RotOf(b.angle)
	}
	b.centre = b.centre.Add(by)
	b.origin = b.centre.Sub(b.rot.Turn(b.localCentre))
}

func squared(t *wide.Twist) float32 {
	return geom.Mul(t.X, t.X) + geom.Mul(t.Y, t.Y) + geom.Mul(t.W, t.W)
}

// restrain keeps a body within engine.Limit, so that one that falls for ever, or
// is given absurd forces, never spreads infinities and NaN to its neighbours.
func restrain(b *body, velocity, shift *wide.Twist) {
	within := func(x, around float32) float32 {
		if x != x {
			return 0
		}
		return geom.Clamp(x, -engine.Limit-around, engine.Limit-around)
	}
	*velocity = wide.Twist{X: within(velocity.X, 0), Y: within(velocity.Y, 0), W: within(velocity.W, 0)}
	*shift = wide.Twist{X: within(shift.X, b.centre.X), Y: within(shift.Y, b.centre.Y), W: within(shift.W, 0)}
}
