package physics

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/touch"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Contact is a place where the shapes of two entities touch.
type Contact struct {
	A, B           ecs.Entity
	ShapeA, ShapeB int // indexes into each body's Shapes
	Point          mgl32.Vec2
	Normal         mgl32.Vec2 // of unit length, from A towards B
}

// Began is the event of two shapes starting to touch, of which one is a sensor
// or has Report set. Bodies may be removed while handling it, so an entity that
// it names may be gone.
type Began struct {
	Contact
	// Speed is how fast the bodies were closing at Point, along Normal. Impulse is
	// what it takes to stop them there and to bounce them, so it also grows with
	// their masses.
	Speed, Impulse float32
	Sensor         bool // A is a sensor, and the contact has no Point, Normal, Speed or Impulse
}

// Ended is the event that follows each [Began], once, when the shapes part or
// one is removed. It has the same entities and shapes, and no other detail.
type Ended Began

func (s space) contact(c *engine.Contact) Contact {
	return Contact{ecs.Entity(c.A.Tag), ecs.Entity(c.B.Tag), int(c.A.Shape), int(c.B.Shape), s.units(c.Point), c.Normal}
}

// perNewton is how many of the game's units of force, or of impulse, make one of the engine's.
func (s space) perNewton() float32 { return s.perMetre * s.perMetre * s.perMetre }

// shapePair is a pair of shapes, in either order.
type shapePair struct {
	parts  [2]engine.Part
	sensor bool
}

func pairOf(e *engine.Event) shapePair {
	if !e.Sensor && comparePart(e.A, e.B) > 0 {
		return shapePair{[2]engine.Part{e.B, e.A}, false}
	}
	return shapePair{[2]engine.Part{e.A, e.B}, e.Sensor}
}

// publish leaves out a contact that ends and begins again within the step, as
// those of a body do when it is made again: a coin that pulses is touched once.
func (sim *simulation) publish(events []engine.Event) {
	w, s := sim.world, spaceOf(sim.world)
	clear(sim.ended)
	sim.silent = append(sim.silent[:0], make([]bool, len(events))...)
	for i := range events {
		if pair := pairOf(&events[i]); !events[i].Began {
			sim.ended[pair] = i
		} else if end, ok := sim.ended[pair]; ok {
			sim.silent[end], sim.silent[i] = true, true
			delete(sim.ended, pair)
		}
	}
	for i := range events {
		e := &events[i]
		switch event := (Began{s.contact(&e.Contact), e.Speed * s.perMetre, e.Impulse * s.perNewton(), e.Sensor}); {
		case sim.silent[i]:
		case e.Began:
			ecs.Publish(w, event)
		default:
			ecs.Publish(w, Ended(event))
		}
	}
}

// Touches yields each [Began] between a living entity that has an A and one
// that has a B, in that order. One of their shapes must be a sensor, or be made
// with WithReport.
func Touches[A, B any](w *ecs.World) iter.Seq2[ecs.Entity, ecs.Entity] {
	return func(yield func(a, b ecs.Entity) bool) {
		if sim := ecs.Attached[simulation](w); sim != nil {
			touch.Watch[A, B](&sim.watched)
		}
		for _, e := range ecs.Events[Began](w) {
			if a, b, ok := touch.Order[A, B](w, e.A, e.B); ok && !yield(a, b) {
				return
			}
		}
	}
}

func reports(w *ecs.World, e ecs.Entity) (does, hasBody bool) {
	b, hasBody := ecs.Lookup[Body](w, e)
	return hasBody && slices.ContainsFunc(b.Shapes, func(s Shape) bool { return s.Sensor || s.Report }), hasBody
}

// Contacts yields the solid contacts that the last step found on an entity,
// with that entity as A.
func Contacts(w *ecs.World, e ecs.Entity) iter.Seq[Contact] {
	return func(yield func(Contact) bool) {
		l, ok := ecs.Lookup[link](w, e)
		if !ok {
			return
		}
		sim, s := simulationOf(w), spaceOf(w)
		found := sim.engine().AppendContacts(sim.contacts[:0], l.id)
		sim.contacts = nil // the loop's body may ask too
		for i := range found {
			if !yield(s.contact(&found[i])) {
				break
			}
		}
		sim.contacts = found
	}
}
