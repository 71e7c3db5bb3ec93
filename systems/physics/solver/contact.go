package solver

import (
	"math/bits"

	"github.com/peteca-engine/peteca/systems/internal/geom"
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

// Contacts of one colour share no dynamic body, so they can be solved at the
// same time. Those with a body that nothing moves have the last colours: they
// get the last word, and a pile cannot press a body into a wall. The last
// colour of each range takes whatever found no other, and is solved in turn.
const (
	firstWallColour = 24
	colours         = 32
)

func crowded(colour uint8) bool { return colour == firstWallColour-1 || colour == colours-1 }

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
	a, b := &e.bodies.all[c.bodyA], &e.bodies.all[c.bodyB]
	taken := a.colours | b.colours
	if a.kind != engine.Dynamic || b.kind != engine.Dynamic {
		taken |= 1<<firstWallColour - 1
	}
	return uint8(bits.TrailingZeros32(^taken))
}

func (e *Engine) toggleColour(c *contact) {
	for _, id := range [2]int32{c.bodyA, c.bodyB} {
		if b := &e.bodies.all[id]; b.kind == engine.Dynamic && !crowded(c.colour) {
			b.colours ^= 1 << c.colour
		}
	}
}

func (e *Engine) eventOf(c *contact) engine.Event {
	event := engine.Event{Began: c.is(touching), Sensor: c.is(sensing)}
	if event.Began && !event.Sensor {
		event.Contact = e.describe(c)
		return event
	}
	event.A, event.B = e.partOf(c.a), e.partOf(c.b)
	if e.shapes.all[c.b].sensor {
		event.A, event.B = event.B, event.A
	}
	return event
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
	at := e.bodies.all[c.bodyA].centre.Along(arm, 0.5)
	return engine.Contact{A: e.partOf(c.a), B: e.partOf(c.b), Point: vec2(at), Normal: vec2(c.normal)}
}
