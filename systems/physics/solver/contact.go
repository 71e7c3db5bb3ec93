package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

type flags uint8

const (
	sensing   flags = 1 << iota // one of the shapes is a sensor
	reported                    // it raises events
	bouncy                      // one of the shapes bounces
	solid                       // it has a colour, and so is solved
	touching                    // its shapes are within engine.Slop
	announced                   // its begin has been raised, and its end has not
	passing                     // one shape is on its way through the other, which is one-way
	parted                      // the fat boxes no longer overlap
)

func (f *flags) set(flag flags, on bool) {
	*f &^= flag
	if on {
		*f |= flag
	}
}

// contact is a pair of shapes that are near each other. Shape a is never static.
type contact struct {
	bodyA, bodyB int32
	// slack is how much more the two bodies may travel before the shapes must be
	// compared again.
	slack  float32
	flags  flags
	count  uint8 // of points
	colour uint8
	belted bool  // one of the shapes is a conveyor
	lane   int32 // where this step put it among its part's batches
	a, b   int32

	friction float32
	normal   geom.Vec // from a to b
	points   [2]point
}

// point is where a contact touches.
type point struct {
	// Each body's arm from its centre, crossed with the normal and the tangent.
	normalA, normalB, tangentA, tangentB float32
	gap                                  float32
	push, rub                            float32 // the impulses of the last substep
}

func (c *contact) is(f flags) bool { return c.flags&f != 0 }

func (c *contact) separate() {
	c.count = 0
	c.flags &^= touching
}

// unsettled reports whether settle has work to do.
func (c *contact) unsettled() bool {
	return c.is(solid) != (c.count > 0) || c.is(reported) && c.is(touching) != c.is(announced)
}

// settle does what a change in a contact means beyond the contact itself.
func (e *Engine) settle(c *contact) {
	if c.is(solid) != (c.count > 0) {
		c.flags ^= solid
		if c.is(solid) {
			c.colour = e.freeColour(c)
		}
		e.toggleColour(c)
		e.rouse(c.bodyA)
		e.rouse(c.bodyB)
	}
	if c.is(reported) && c.is(touching) != c.is(announced) {
		c.flags ^= announced
		e.raised = append(e.raised, e.eventOf(c))
	}
}

func (e *Engine) freeColour(c *contact) uint8 {
	a, b := &e.bodies.All[c.bodyA], &e.bodies.All[c.bodyB]
	return rigid.FreeColour(a.colours|b.colours, a.kind != engine.Dynamic || b.kind != engine.Dynamic)
}

func (e *Engine) toggleColour(c *contact) {
	for _, id := range [2]int32{c.bodyA, c.bodyB} {
		if b := &e.bodies.All[id]; b.kind == engine.Dynamic {
			b.colours.Toggle(c.colour)
		}
	}
}

func (e *Engine) eventOf(c *contact) engine.Event {
	event := engine.Event{Began: c.is(touching), Sensor: c.is(sensing)}
	if event.Began && !event.Sensor {
		event.Contact = e.describe(c)
		event.Speed, event.Impulse = e.impact(c, vecOf(event.Point))
		return event
	}
	event.A, event.B = e.partOf(c.a), e.partOf(c.b)
	if e.shapes.All[c.b].sensor {
		event.A, event.B = event.B, event.A
	}
	return event
}

// impact measures a contact that has just begun. The bodies still have the
// velocities with which the step started.
func (e *Engine) impact(c *contact, at geom.Vec) (speed, impulse float32) {
	a, b := &e.bodies.All[c.bodyA], &e.bodies.All[c.bodyB]
	if speed = a.velocityAt(at).Sub(b.velocityAt(at)).Dot(c.normal); !(speed > 0) {
		return 0, 0
	}
	change := speed
	if speed > engine.BounceSpeed {
		change += geom.Mul(speed, max(e.shapes.All[c.a].bounce, e.shapes.All[c.b].bounce))
	}
	leverA, leverB := at.Sub(a.centre).Cross(c.normal), at.Sub(b.centre).Cross(c.normal)
	return speed, change / (a.invMass + b.invMass + turning(a.invInertia, leverA) + turning(b.invInertia, leverB))
}

// describe gives the middle of the points that touch, or else the nearer one.
func (e *Engine) describe(c *contact) engine.Contact {
	p, q := &c.points[0], &c.points[max(c.count, 1)-1]
	if q.gap < p.gap {
		p, q = q, p
	}
	if q.gap > engine.Slop {
		q = p
	}
	arm := c.normal.Scale(p.tangentA+q.tangentA).Along(c.normal.Perp(), -(p.normalA + q.normalA))
	at := e.bodies.All[c.bodyA].centre.Along(arm, 0.5)
	return engine.Contact{A: e.partOf(c.a), B: e.partOf(c.b), Point: vec2(at), Normal: vec2(c.normal)}
}
