package solver

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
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
	slot     int32   // in Engine.slots; zero unless it is awake
	refitted bool    // one of its shapes is in Engine.refitted
	dynamic  bool
}

// body starts with the fields that a contact reads.
type body struct {
	centre     vec // of mass
	firstJoint int32
	palette    rigid.Palette
	status     status
	kind       Kind
	locks      Locks
	even       bool // its inertia is the same about every axis
	sunk       bool // set only while a step finishes

	velocity, spin vec
	origin         vec
	rot            quat
	localCentre    vec
	invMass        float32
	reach          float32 // from the centre to the farthest corner
	roundest       float32 // the greatest radius of its shapes
	thinnest       float32 // the least inradius of its shapes

	gravityScale, drag, spinDrag float32

	idle       float32 // seconds for which it has been slow enough to sleep
	nextAsleep int32   // the bodies of a sleeping island form a ring
	firstShape int32
	tag        uint64
	inertia    mat // about its centre, in its own coordinates
}

func (b *body) alive() bool { return b.status != unused && b.status != removed }

func (b *body) state() State {
	return State{Position: b.origin.Array(), Rotation: mglQuat(b.rot), Velocity: b.velocity.Array(), Spin: b.spin.Array()}
}

func (b *body) setPose(origin vec, rot quat) {
	b.origin, b.rot, b.centre = origin, rot, origin.Add(rot.Turn(b.localCentre))
}

func (b *body) setVelocity(velocity, spin vec) {
	if b.kind != Static {
		b.velocity, b.spin = velocity.Times(b.locks.free()), spin.Times(b.locks.turns().free())
	}
}

// velocityAt returns the velocity of the body's material at a point.
func (b *body) velocityAt(point vec) vec { return b.velocity.Add(b.spin.Cross(point.Sub(b.centre))) }

// lookup returns the body with an id, or nil.
func (e *Engine) lookup(id BodyID) *body {
	if uint64(id) < uint64(len(e.bodies.All)) && e.bodies.All[id].alive() {
		return &e.bodies.All[id]
	}
	return nil
}

// AddBody makes a body, awake. It keeps no reference to the list of shapes.
func (e *Engine) AddBody(def BodyDef) (BodyID, error) {
	mass, err := MassOf(&def)
	if err != nil {
		return 0, err
	}
	if len(e.removed) > len(e.bodies.All)/2 {
		e.tidy() // frees their ids, for a caller that refills without stepping
	}
	id := e.bodies.Add(body{kind: def.Kind, status: static, tag: def.Tag, thinnest: Limit})
	if int(id) == len(e.stirs) {
		e.stirs = append(e.stirs, stir{})
	}
	b := &e.bodies.All[id]
	if def.Kind != Static {
		b.status, e.awakeStale = awake, true
	}
	if def.Kind == Dynamic {
		b.invMass, b.localCentre, b.inertia, b.locks = 1/mass.Total, geom3.Of(mass.Center), mass.inertia(), def.Locks
		b.gravityScale, b.drag, b.spinDrag = 1-def.AntiGravity, def.Drag, def.SpinDrag
		b.even, e.stirs[id].dynamic = isEven(&b.inertia), true
	}
	b.setPose(geom3.Of(def.Position), quatOf(def.Rotation))
	b.setVelocity(geom3.Of(def.Velocity), geom3.Of(def.Spin))
	e.addShapes(id, &def)
	e.touches.Fresh = false
	return BodyID(id), nil
}

// ReplaceBody makes a body in place of another, whose joints it takes over. The contacts
// that go on between the same tags and shapes raise no events.
func (e *Engine) ReplaceBody(old BodyID, def BodyDef) (BodyID, error) {
	existed := e.lookup(old) != nil
	id, err := e.AddBody(def)
	if err != nil || !existed {
		return id, err
	}
	e.wake(int32(old))
	for b := &e.bodies.All[old]; b.firstJoint != 0; {
		joint := b.firstJoint
		e.detach(joint)
		if j := &e.joints.All[joint]; j.A == old {
			j.A = id
		} else {
			j.B = id
		}
		e.attach(joint)
		e.disturb(&e.joints.All[joint])
	}
	e.RemoveBody(old)
	return id, nil
}

// RemoveBody removes a body and its joints, and wakes what they touched. Its contacts
// end among the events of the next step.
func (e *Engine) RemoveBody(id BodyID) {
	b := e.lookup(id)
	if b == nil {
		return
	}
	e.wake(int32(id))
	for b.firstJoint != 0 {
		e.RemoveJoint(JointID(b.firstJoint))
	}
	for s := b.firstShape; s != 0; s = e.shapes.All[s].next {
		e.treeOf(b).Remove(s)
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
	for _, shapes := range [3]*[]int32{&e.refitted, &e.owed, &e.lacking} {
		*shapes = slices.DeleteFunc(*shapes, func(s int32) bool { return gone(e.shapes.All[s].body) })
	}
	for _, id := range e.removed {
		for s := e.bodies.All[id].firstShape; s != 0; {
			next := e.shapes.All[s].next
			e.sensors -= one(e.shapes.All[s].sensor)
			e.shapes.Release(s)
			s = next
		}
		e.bodies.Release(id)
		e.stirs[id] = stir{}
	}
	e.removed = e.removed[:0]
}

// SetStates places bodies of any kind and sets their velocities (a static body keeps
// none). It wakes them and what they touched, and ignores Tag.
func (e *Engine) SetStates(motions []Motion) error {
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
		b.setVelocity(geom3.Of(m.Velocity), geom3.Of(m.Spin))
		if origin, rot := geom3.Of(m.Position), quatOf(m.Rotation); origin != b.origin || rot != b.rot {
			e.place(int32(m.Body), origin, rot)
		}
	}
	return nil
}

func (e *Engine) place(id int32, origin vec, rot quat) {
	b := &e.bodies.All[id]
	if b.status == static && e.stirs[id].travel == 0 {
		e.placed, e.untidy = append(e.placed, id), true
		for j := b.firstJoint; j != 0; j = *e.joints.All[j].nextOn(id) {
			e.wake(e.joints.All[j].other(id))
		}
	}
	b.setPose(origin, rot)
	e.stirs[id].travel = teleport
	e.boxes = e.refit(b, teleport, vec{}, e.boxes[:0])
	e.treeOf(b).Move(e.boxes)
	for _, box := range e.boxes {
		e.markRefitted(box.ID)
	}
}

// State returns where a body is and how it moves.
func (e *Engine) State(id BodyID) State {
	if b := e.lookup(id); b != nil {
		return b.state()
	}
	return State{}
}

// Mass returns a body's mass, which is zero unless it is dynamic, and where its centre is.
func (e *Engine) Mass(id BodyID) (total float32, centre mgl32.Vec3) {
	b := e.lookup(id)
	if b == nil {
		return 0, centre
	}
	if b.kind == Dynamic {
		total = 1 / b.invMass
	}
	return total, b.centre.Array()
}

// VelocityAt returns the velocity of a body's material at a point of the world.
func (e *Engine) VelocityAt(id BodyID, point mgl32.Vec3) mgl32.Vec3 {
	if b := e.lookup(id); b != nil {
		return b.velocityAt(geom3.Of(point)).Array()
	}
	return mgl32.Vec3{}
}

// Asleep reports whether a body has dropped out of the simulation.
func (e *Engine) Asleep(id BodyID) bool {
	b := e.lookup(id)
	return b != nil && b.status == asleep
}

// Push gives a dynamic body an impulse at a point of the world, and wakes it.
// It ignores one that would take a speed beyond Limit, or is not a number.
func (e *Engine) Push(id BodyID, impulse, at mgl32.Vec3) {
	if b := e.lookup(id); b != nil {
		e.kick(id, geom3.Of(impulse), geom3.Of(at).Sub(b.centre).Cross(geom3.Of(impulse)))
	}
}

// Twist is Push for an angular impulse.
func (e *Engine) Twist(id BodyID, impulse mgl32.Vec3) { e.kick(id, vec{}, geom3.Of(impulse)) }

func (e *Engine) kick(id BodyID, linear, angular vec) {
	b := e.lookup(id)
	if b == nil || b.kind != Dynamic {
		return
	}
	root := b.root(0)
	if v, w := b.velocity.Along(linear, b.invMass), b.spin.Add(root.Spin(root.Lever(angular))); v.Within(Limit) && w.Within(Limit) {
		e.wake(int32(id))
		b.setVelocity(v, w)
	}
}
