package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// bounce is a contact whose points were closing fast when the step began.
type bounce struct {
	contact  int32
	approach [2]float32
}

// end is one body of a bounce, as the substeps see it.
type end struct {
	slot                int32
	invMass, invInertia float32
}

func (b *body) end() end { return end{b.slot, b.invMass, b.invInertia} }

func (e *Engine) kick(on end, impulse geom.Vec, torque float32) {
	if on.invMass > 0 {
		v := &e.slots.Velocity[on.slot]
		v.X += geom.Mul(on.invMass, impulse.X)
		v.Y += geom.Mul(on.invMass, impulse.Y)
		v.W += geom.Mul(on.invInertia, torque)
	}
}

func linear(t wide.Twist) geom.Vec { return geom.Vec{X: t.X, Y: t.Y} }

// closing returns how fast a point's gap shrinks.
func (p *point) closing(normal, velocityA, velocityB geom.Vec, spinA, spinB float32) float32 {
	return velocityA.Sub(velocityB).Dot(normal) + geom.Mul(spinA, p.normalA) - geom.Mul(spinB, p.normalB)
}

func (p *part) noteApproach(index int32) {
	c := &p.contacts[index]
	a, b := &p.bodies.All[c.bodyA], &p.bodies.All[c.bodyB]
	note := bounce{contact: index}
	for i := range c.points[:c.count] {
		note.approach[i] = c.points[i].closing(c.normal, a.velocity, b.velocity, a.spin, b.spin)
	}
	if max(note.approach[0], note.approach[1]) > engine.BounceSpeed {
		p.bouncing = append(p.bouncing, note)
	}
}

// bounce gives back the speed that the substeps took from bouncing contacts.
// Few contacts bounce in any one step, so they are not worth batching.
func (e *Engine) bounce() {
	for _, p := range e.parts {
		for _, note := range p.bouncing {
			e.rebound(&e.contacts[note.contact], note.approach)
		}
	}
}

func (e *Engine) rebound(c *contact, approach [2]float32) {
	a, b := e.bodies.All[c.bodyA].end(), e.bodies.All[c.bodyB].end()
	restitution := max(e.shapes.All[c.a].bounce, e.shapes.All[c.b].bounce)
	// Two points take turns until they agree, or a box that lands flat would spin.
	rounds := 1 + 7*int(c.count-1)
	var total [2]float32
	for range rounds {
		for i := range c.points[:c.count] {
			p := &c.points[i]
			if approach[i] <= engine.BounceSpeed || p.gap > engine.Slop {
				continue
			}
			va, vb := e.slots.Velocity[a.slot], e.slots.Velocity[b.slot]
			lack := p.closing(c.normal, linear(va), linear(vb), va.W, vb.W) + geom.Mul(restitution, approach[i])
			ease := a.invMass + b.invMass + turning(a.invInertia, p.normalA) + turning(b.invInertia, p.normalB)
			impulse := max(lack/ease, -total[i])
			total[i] += impulse
			e.kick(a, c.normal.Scale(-impulse), -impulse*p.normalA)
			e.kick(b, c.normal.Scale(impulse), impulse*p.normalB)
		}
	}
}
