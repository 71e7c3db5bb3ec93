package physics3d

import (
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/touch"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
)

// Contact is a place where the shapes of two entities touch.
type Contact struct {
	A, B           ecs.Entity
	ShapeA, ShapeB int // indexes into each body's Shapes
	Point          mgl32.Vec3
	Normal         mgl32.Vec3 // of unit length, from A towards B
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

func contactOf(c *solver.Contact) Contact {
	return Contact{ecs.Entity(c.A.Tag), ecs.Entity(c.B.Tag), int(c.A.Shape), int(c.B.Shape), c.Point, c.Normal}
}

func (s *simulation) publish() {
	events := s.engine.Events()
	for i := range events {
		e := &events[i]
		if event := (Began{contactOf(&e.Contact), e.Speed, s.impulseOf(&e.Contact), e.Sensor}); e.Began {
			ecs.Publish(s.world, event)
		} else {
			ecs.Publish(s.world, Ended(event))
		}
	}
	s.noteBroken()
}

// impulseOf returns what it takes to stop the approach of a contact that begins, and to bounce it.
func (s *simulation) impulseOf(c *solver.Contact) float32 {
	if c.Speed == 0 {
		return 0
	}
	var give, bounce float32
	for _, part := range [2]solver.Part{c.A, c.B} {
		e := ecs.Entity(part.Tag)
		if b, ok := ecs.Lookup[Body](s.world, e); ok {
			mass, centre := s.massOf(e, b)
			give += b.give(mass, placeOf(s.world, e, b).Rotation, c.Point.Sub(centre), c.Normal)
			bounce = max(bounce, b.Shapes[part.Shape].Bounce)
		}
	}
	if give == 0 {
		return 0
	} else if c.Speed < solver.BounceSpeed {
		bounce = 0
	}
	return c.Speed * (1 + bounce) / give
}

// Touches yields each [Began] between a living entity that has an A and one
// that has a B, in that order. One of their shapes must be a sensor, or be made
// with WithReport.
func Touches[A, B any](w *ecs.World) iter.Seq2[ecs.Entity, ecs.Entity] {
	return func(yield func(a, b ecs.Entity) bool) {
		sim := simulationOf(w)
		if sim.advance == nil {
			panic("physics3d: Colliders alone raises no events: add app.Use(physics3d.Plugin)")
		}
		touch.Watch[A, B](&sim.watched)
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
// with that entity as A. These are the contacts that push a dynamic body: a
// character.Walker tells by itself what it stands and leans on.
func Contacts(w *ecs.World, e ecs.Entity) iter.Seq[Contact] {
	return func(yield func(Contact) bool) {
		l, ok := ecs.Lookup[link](w, e)
		if !ok {
			return
		}
		s := simulationOf(w)
		s.mutex.Lock()
		found := s.engine.AppendContacts(s.contacts[:0], l.id)
		s.contacts = nil // the loop's body may ask too
		s.mutex.Unlock()
		for i := range found {
			if !yield(contactOf(&found[i])) {
				break
			}
		}
		s.mutex.Lock()
		s.contacts = found
		s.mutex.Unlock()
	}
}
