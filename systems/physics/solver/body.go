package solver

import (
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

type status uint8

const (
	unused status = iota
	awake
	asleep
	static
	removed // it keeps its id and its tag until its contacts have ended
)

// teleport is a travel that uses up the slack of any contact.
const teleport = 1e9

// stir is how a body has changed since contacts were last updated. It is kept
// apart from the body because it is all that most contacts need to read.
type stir struct {
	travel   float32 // bounds how far any of its surface moved
	refitted bool    // one of its shapes is in Engine.refitted
}

// body fills two cache lines, and starts with the fields that a pass over the contacts reads.
type body struct {
	invMass, invInertia float32
	course

	sunk        uint8 // while a step finishes, a bit for each kind of body that it has sunk into
	fate        fate
	localCentre geom.Vec
	reach       float32 // from the centre to the farthest corner
	roundest    float32 // the greatest radius of its shapes
	thinnest    float32 // the least inradius of its solid shapes

	gravityScale, drag, spinDrag float32

	firstShape int32
	fastBeyond float32 // the travel in a step from which it is swept against others that move
	tag        uint64
}

// course is all of a body that may differ from one step to the next.
type course struct {
	slot   int32    // in Engine.slots; zero unless it is awake
	centre geom.Vec // of mass
	status status
	kind   engine.Kind

	velocity    geom.Vec
	spin, angle float32
	origin      geom.Vec
	rot         geom.Rot

	idle       float32       // seconds for which it has been slow enough to sleep
	nextAsleep int32         // the bodies of a sleeping island form a ring
	colours    rigid.Palette // those of its solid contacts
	firstJoint int32
}

func (b *body) alive() bool { return b.status != unused && b.status != removed }

func (b *body) state() engine.State {
	return engine.State{Position: vec2(b.origin), Velocity: vec2(b.velocity), Angle: b.angle, Spin: b.spin}
}

func (b *body) setPose(s *engine.State) {
	b.origin, b.angle = vecOf(s.Position), geom.Wrap(s.Angle)
	b.rot = geom.RotOf(b.angle)
	b.centre = b.origin.Add(b.rot.Turn(b.localCentre))
}

func (b *body) setVelocity(s *engine.State) {
	if b.kind != engine.Static {
		b.velocity, b.spin = vecOf(s.Velocity), s.Spin
	}
}

func (b *body) twist() wide.Twist { return wide.Twist{X: b.velocity.X, Y: b.velocity.Y, W: b.spin} }

// velocityAt returns the velocity of the body's material at a point.
func (b *body) velocityAt(point geom.Vec) geom.Vec {
	return b.velocity.Along(point.Sub(b.centre).Perp(), b.spin)
}

// lookup returns the body with an id, or nil.
func (e *Engine) lookup(id engine.BodyID) *body {
	if uint64(id) < uint64(len(e.bodies.All)) && e.bodies.All[id].alive() {
		return &e.bodies.All[id]
	}
	return nil
}

// AddBody makes a body, awake.
func (e *Engine) AddBody(def engine.BodyDef) (engine.BodyID, error) {
	if err := def.Validate(); err != nil {
		return 0, err
	}
	if len(e.removed) > len(e.bodies.All)/2 {
		e.tidy() // frees their ids, for a caller that refills without stepping
	}
	id := e.bodies.Add(body{course: course{kind: def.Kind, status: static}, tag: def.Tag, thinnest: engine.Limit})
	if int(id) == len(e.stirs) {
		e.stirs = append(e.stirs, stir{})
	}
	b := &e.bodies.All[id]
	if def.Kind != engine.Static {
		b.status, e.awakeStale = awake, true
	}
	if def.Kind == engine.Dynamic {
		mass := engine.MassOf(def.Shapes)
		b.invMass, b.localCentre = 1/mass.Total, vecOf(mass.Center)
		if !def.Upright {
			b.invInertia = 1 / mass.Inertia
		}
		b.gravityScale, b.drag, b.spinDrag = 1-def.AntiGravity, def.Drag, def.SpinDrag
	}
	b.setPose(&def.State)
	b.setVelocity(&def.State)
	e.addShapes(id, def.Shapes)
	e.recast()
	e.touches.Fresh = false
	return engine.BodyID(id), nil
}

// RemoveBody removes a body and its joints, and wakes what they touched.
func (e *Engine) RemoveBody(id engine.BodyID) {
	b := e.lookup(id)
	if b == nil {
		return
	}
	e.wake(int32(id))
	for b.firstJoint != 0 {
		e.RemoveJoint(engine.JointID(b.firstJoint))
	}
	for s := b.firstShape; s != 0; s = e.shapes.All[s].next {
		e.treeOf(b).Remove(s)
		e.census.count(&e.shapes.All[s], -1)
	}
	b.status = removed
	e.removed = append(e.removed, int32(id))
	e.untidy, e.awakeStale, e.touches.Fresh = true, true, false
}

// releaseRemoved frees the ids of removed bodies, once no contact names them.
func (e *Engine) releaseRemoved() {
	if len(e.removed) == 0 {
		return
	}
	gone := func(id int32) bool { return e.bodies.All[id].status == removed }
	e.placed = slices.DeleteFunc(e.placed, gone)
	e.refitted = slices.DeleteFunc(e.refitted, func(s int32) bool { return gone(e.shapes.All[s].body) })
	for _, id := range e.removed {
		for s := e.bodies.All[id].firstShape; s != 0; {
			next := e.shapes.All[s].next
			e.shapes.Release(s)
			s = next
		}
		e.bodies.Release(id)
		e.stirs[id] = stir{}
	}
	e.removed = e.removed[:0]
	e.recast()
}

// SetStates places bodies, sets their velocities and wakes them.
func (e *Engine) SetStates(motions []engine.Motion) error {
	for i := range motions {
		if m := &motions[i]; e.lookup(m.Body) != nil {
			if err := m.Validate(); err != nil {
				return fmt.Errorf("body %d: %w", m.Body, err)
			}
		}
	}
	for i := range motions {
		m := &motions[i]
		b := e.lookup(m.Body)
		if b == nil {
			continue
		}
		e.wake(int32(m.Body))
		b.setVelocity(&m.State)
		if b.slot != 0 && e.loaded {
			e.slots.Velocity[b.slot] = b.twist()
		}
		if vecOf(m.Position) != b.origin || geom.Wrap(m.Angle) != b.angle {
			e.place(int32(m.Body), &m.State)
		}
	}
	return nil
}

func (e *Engine) place(id int32, s *engine.State) {
	b := &e.bodies.All[id]
	if b.status == static && e.stirs[id].travel == 0 {
		e.placed, e.untidy = append(e.placed, id), true
		for j := b.firstJoint; j != 0; j = *e.joints.All[j].nextOn(id) {
			e.wake(e.joints.All[j].other(id))
		}
	}
	b.setPose(s)
	e.stirs[id].travel = teleport
	e.boxes = e.refit(b, teleport, e.boxes[:0])
	e.treeOf(b).Move(e.boxes)
	for _, box := range e.boxes {
		e.markRefitted(box.ID)
	}
}

// State returns where a body is and how it moves.
func (e *Engine) State(id engine.BodyID) engine.State {
	if b := e.lookup(id); b != nil {
		return b.state()
	}
	return engine.State{}
}
