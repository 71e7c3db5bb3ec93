package solver

import (
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// finish moves the awake bodies as the substeps found.
func (e *Engine) finish() {
	e.moved = resized(e.moved, len(e.awake))
	e.crew.Each((*part).moveBodies)
	for _, p := range e.parts {
		for _, id := range p.bullets {
			p.stopAtBodies(id)
		}
	}
	for _, p := range e.parts {
		e.publishBoxes(p.outgrown)
	}
}

func (p *part) moveBodies() {
	p.bullets, p.outgrown = p.bullets[:0], p.outgrown[:0]
	low, high := p.share(len(p.awake))
	for _, id := range p.awake[low:high] {
		b := &p.bodies.all[id]
		velocity, shift := &p.slots.Velocity[b.slot], &p.slots.Shift[b.slot]
		if !(size(velocity)+size(shift)+geom.Abs(b.centre.X)+geom.Abs(b.centre.Y) < engine.Limit) {
			restrain(b, velocity, shift)
		}
		b.velocity, b.spin = linear(*velocity), velocity.W
		b.move(linear(*shift), shift.W)
		b.travel = linear(*shift).Len() + geom.Mul(geom.Abs(shift.W), b.reach)
		p.countIdle(b)
		if b.kind == engine.Dynamic && b.travel > b.safeTravel() {
			p.stopAtWalls(b)
			if b.travel > b.thinnest {
				p.bullets = append(p.bullets, id)
			}
		}
		p.record(id, b)
	}
}

func (p *part) record(id int32, b *body) {
	p.outgrown = p.refit(b, p.outgrown)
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

func size(t *wide.Twist) float32 { return geom.Abs(t.X) + geom.Abs(t.Y) + geom.Abs(t.W) }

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
