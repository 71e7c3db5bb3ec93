package solver

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

type flags uint8

const (
	sensing   flags = 1 << iota // one of the shapes is a sensor
	reported                    // it raises events
	bouncy                      // one of the shapes bounces
	coloured                    // it has a colour, and so is solved
	touching                    // its shapes are within Slop
	announced                   // its begin has been raised, and its end has not
	parted                      // the fat boxes no longer overlap
)

func (f *flags) set(flag flags, on bool) {
	*f &^= flag
	if on {
		*f |= flag
	}
}

// A shape can touch a mesh in several directions. Such a pair has a contact for each, in a row:
// a leader, which is compared and raises the events, and its followers.
type rank uint8

const (
	alone rank = iota
	leader
	follower
)

// contact is a pair of shapes that are near each other. Shape a is convex, and never static.
type contact struct {
	bodyA, bodyB int32
	// slack is how much more the two bodies may travel before the shapes must be
	// compared again.
	slack    float32
	flags    flags
	colour   uint8
	rank     rank
	count    uint8 // of points
	a, b     int32
	lane     int32 // where this step put it among its part's batches
	friction float32
	patch
}

// patch is where a contact touches. Its impulses are those of the last substep.
type patch struct {
	normal vec // from a to b
	apart  vec // from the centre of body b to that of a
	rub    vec
	twist  float32
	points [solid.MaxPoints]point
}

type point struct {
	arm       vec // from the centre of body a
	gap, push float32
}

func (c *contact) is(f flags) bool { return c.flags&f != 0 }

func (c *contact) separate() {
	c.count = 0
	c.flags &^= touching
}

// unsettled reports whether settle has work to do.
func (c *contact) unsettled() bool {
	return c.is(coloured) != (c.count > 0) || c.is(reported) && c.is(touching) != c.is(announced)
}

func (c *contact) leastGap() float32 {
	least := c.points[0].gap
	for i := 1; i < int(c.count); i++ {
		least = min(least, c.points[i%solid.MaxPoints].gap)
	}
	return least
}

// settle does what a change in a contact means beyond the contact itself.
func (e *Engine) settle(c *contact) {
	if c.is(coloured) != (c.count > 0) {
		c.flags ^= coloured
		if a, b := &e.bodies.All[c.bodyA], &e.bodies.All[c.bodyB]; c.is(coloured) {
			c.colour = rigid.FreeColour(a.palette|b.palette, a.kind != Dynamic || b.kind != Dynamic)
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

func (e *Engine) toggleColour(c *contact) {
	for _, id := range [2]int32{c.bodyA, c.bodyB} {
		if b := &e.bodies.All[id]; b.kind == Dynamic {
			b.palette.Toggle(c.colour)
		}
	}
}

func (c Contact) swapped() Contact {
	return Contact{c.B, c.A, c.Point, vec{}.Sub(geom3.Of(c.Normal)).Array(), c.Speed}
}

// eventOf puts a sensor first, or else the lower tag.
func (e *Engine) eventOf(c *contact) Event {
	event := Event{Contact{A: e.partOf(c.a), B: e.partOf(c.b)}, c.is(touching), c.is(sensing)}
	if event.Began && !event.Sensor {
		event.Contact = e.describe(c)
	}
	if e.shapes.All[c.b].sensor || !event.Sensor && before(event.B, event.A) {
		event.Contact = event.swapped()
	}
	return event
}

// describe gives the middle of the points that touch, or else the nearest.
func (e *Engine) describe(c *contact) Contact {
	var sum vec
	count, near := float32(0), max(c.leastGap(), Slop)
	for _, p := range c.points[:max(c.count, 1)] {
		if !(p.gap > near) {
			sum, count = sum.Add(p.arm), count+1
		}
	}
	a, b := &e.bodies.All[c.bodyA], &e.bodies.All[c.bodyB]
	at := a.centre.Along(sum, 1/max(count, 1))
	return Contact{e.partOf(c.a), e.partOf(c.b), at.Array(), c.normal.Array(), max(a.velocityAt(at).Sub(b.velocityAt(at)).Dot(c.normal), 0)}
}

// dropRenewals takes out each of the first events, which are the ends that removals raised,
// if the same parts began to touch again, and that begin with it.
func (e *Engine) dropRenewals(ended int) {
	if ended == 0 || ended == len(e.raised) {
		return
	}
	key := func(event Event) Event { return Event{Contact: Contact{A: event.A, B: event.B}, Sensor: event.Sensor} }
	ends, renewed := map[Event]int{}, map[Event]int{}
	for _, event := range e.raised[:ended] {
		ends[key(event)]++
	}
	later := slices.DeleteFunc(e.raised[ended:], func(event Event) bool {
		again := event.Began && renewed[key(event)] < ends[key(event)]
		renewed[key(event)] += one(again)
		return again
	})
	e.raised = append(slices.DeleteFunc(e.raised[:ended], func(event Event) bool {
		renewed[key(event)]--
		return renewed[key(event)] >= 0
	}), later...)
}

func (e *Engine) isTouch(c *contact) (a, b int32, ok bool) {
	return c.bodyA, c.bodyB, c.is(coloured) && c.is(touching) && e.bodies.All[c.bodyA].alive() && e.bodies.All[c.bodyB].alive()
}

// AppendContacts appends the solid contacts that the last step found on a body, asleep or not,
// with that body as A. A mesh gives one for each direction in which it touches.
func (e *Engine) AppendContacts(dst []Contact, id BodyID) []Contact {
	if e.lookup(id) == nil {
		return dst
	}
	if !e.touches.Fresh {
		e.touches.Index(len(e.bodies.All), e.contacts, e.dormant, e.isTouch)
	}
	for c := range e.touches.Of(int32(id)) {
		found := e.describe(c)
		if c.bodyA != int32(id) {
			found = found.swapped()
		}
		dst = append(dst, found)
	}
	return dst
}
