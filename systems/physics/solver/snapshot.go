package solver

import (
	"fmt"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
)

// A snapshot is the magic, a version byte, the state in little-endian order,
// and a CRC-32 of all that. Version 2 can leave out shapes: see lean.go. What else
// it adds to version 1 is announced by bits that are clear there.
const (
	snapshotMagic   = "peteca-solver"
	snapshotVersion = 2
)

// AppendBinary appends the engine's whole state, which is the same bytes on any
// architecture and for any number of workers. It never fails.
func (e *Engine) AppendBinary(dst []byte) ([]byte, error) { return e.encode(dst, &lean{}), nil }

func (e *Engine) encode(dst []byte, l *lean) []byte {
	c := rigid.Codec{Data: append(append(dst, snapshotMagic...), snapshotVersion)}
	e.code(&c, l)
	return rigid.Seal(c.Data, len(dst))
}

// UnmarshalBinary replaces the engine's state with one from AppendBinary. If the
// data is damaged it returns an error and changes nothing.
func (e *Engine) UnmarshalBinary(data []byte) error { return e.decode(data, &lean{}) }

func (e *Engine) decode(data []byte, l *lean) error {
	c, version, err := rigid.Open(data, snapshotMagic, snapshotVersion)
	if err != nil {
		return fmt.Errorf("solver: %w", err)
	}
	if version == 1 {
		l = nil
	}
	s := e.retired.emptied()
	s.code(&c, l)
	c.Want(len(c.Data) == 0, "it has bytes after its end")
	if c.Err != nil {
		return fmt.Errorf("solver: the snapshot is damaged: %w", c.Err)
	}
	e.state, e.retired = s, e.state
	e.relink()
	e.recast()
	return nil
}

// emptied returns a state with nothing in it, in the same memory.
func (s *state) emptied() state {
	return state{
		bodies: s.bodies.Emptied(), shapes: s.shapes.Emptied(), joints: s.joints.Emptied(),
		corners: s.corners[:0], stirs: s.stirs[:0], contacts: s.contacts[:0], dormant: s.dormant[:0],
		moved: s.moved[:0], events: s.events[:0], raised: s.raised[:0],
		awake: s.awake[:0], awakeJoints: s.awakeJoints[:0], refitted: s.refitted[:0], owed: s.owed[:0], placed: s.placed[:0], removed: s.removed[:0],
	}
}

func (s *state) code(c *rigid.Codec, l *lean) {
	c.Floats(&s.settings.Gravity[0], &s.settings.Gravity[1], &s.dt)
	c.Bools(&s.settings.Sleep, &s.untidy)
	rigid.Code32(c, &s.steps)
	rigid.CodeList(c, &s.bodies.All, func(b *body) { b.code(c) })
	c.Want(len(s.bodies.All) > 0 && s.bodies.All[0].status == unused, "it lacks the world's body")
	s.stirs = append(s.stirs, make([]stir, len(s.bodies.All)-len(s.stirs))...)
	for i := range s.bodies.All {
		c.ID(&s.bodies.All[i].nextAsleep, len(s.bodies.All))
		c.Floats(&s.stirs[i].travel)
	}
	switch {
	case l == nil:
		rigid.CodeList(c, &s.shapes.All, func(shape *shape) { s.codeShape(c, shape) })
	case c.Reading:
		l.readShapes(c, s)
	default:
		l.writeShapes(c, s)
	}
	c.Want(len(s.shapes.All) > 0 && s.shapes.All[0].body == 0, "it uses shape 0")
	rigid.CodeList(c, &s.joints.All, func(j *joint) { s.codeJoint(c, j) })
	c.Want(len(s.joints.All) > 0 && s.joints.All[0].A == 0, "it uses joint 0")
	rigid.CodeList(c, &s.contacts, func(k *contact) { s.codeContact(c, k) })
	rigid.CodeList(c, &s.dormant, func(k *contact) { s.codeContact(c, k) })
	c.ID(&s.sorted, len(s.contacts)+1)
	rigid.Code32(c, &s.parted)
	rigid.CodeList(c, &s.moved, func(m *engine.Motion) { codeMotion(c, m) })
	rigid.CodeList(c, &s.events, func(e *engine.Event) { codeEvent(c, e) })
	rigid.CodeList(c, &s.raised, func(e *engine.Event) { codeEvent(c, e) })
}

func (b *body) code(c *rigid.Codec) {
	if rigid.Code8(c, &b.status); b.status == unused {
		return
	}
	rigid.Code8(c, &b.kind)
	c.Want(b.status <= removed && b.kind <= engine.Dynamic &&
		(b.status == removed || (b.status == static) == (b.kind == engine.Static)), "a body is of no known kind")
	c.Tag(&b.tag)
	c.Floats(&b.origin.X, &b.origin.Y, &b.centre.X, &b.centre.Y, &b.angle, &b.velocity.X, &b.velocity.Y, &b.spin,
		&b.invMass, &b.invInertia, &b.localCentre.X, &b.localCentre.Y, &b.reach, &b.roundest, &b.thinnest,
		&b.gravityScale, &b.drag, &b.spinDrag, &b.idle)
}

func (s *state) codeShape(c *rigid.Codec, shape *shape) {
	if c.ID(&shape.body, len(s.bodies.All)); shape.body == 0 {
		return
	}
	count := uint8(len(shape.hull.Corners))
	rigid.Code8(c, &count)
	c.Want(count >= 1 && count <= geom.MaxCorners, "a shape has too many corners, or none")
	c.Want(s.bodies.All[shape.body].status != unused, "a shape has no body")
	if c.Err != nil {
		return
	}
	if c.Reading {
		// When this moves the corners, the shapes before keep the old ones.
		s.corners = append(s.corners, make([]geom.Corner, 2*count)...)
		shape.hull.Corners = s.corners[len(s.corners)-2*int(count):][:count]
	}
	for i := range shape.local() {
		c.Floats(&shape.local()[i].P.X, &shape.local()[i].P.Y)
	}
	c.Floats(&shape.hull.Radius, &shape.inradius, &shape.friction, &shape.bounce, &shape.oneWay.X, &shape.oneWay.Y)
	rigid.Code32(c, &shape.index)
	rigid.Code32(c, &shape.layers)
	rigid.Code32(c, &shape.ignore)
	belted := shape.belt != 0
	if c.Bools(&shape.sensor, &shape.report, &shape.isOneWay, &shape.refitted, &shape.owed, &belted); belted {
		c.Floats(&shape.belt)
	}
	if codeBox(c, &shape.fat); shape.refitted {
		codeBox(c, &shape.paired)
	} else {
		shape.paired = shape.fat
	}
}

func (s *state) codeJoint(c *rigid.Codec, j *joint) {
	ends := j.ends()
	if c.ID(&ends[0], len(s.bodies.All)); ends[0] == 0 {
		return
	}
	c.ID(&ends[1], len(s.bodies.All))
	j.A, j.B = engine.BodyID(ends[0]), engine.BodyID(ends[1])
	rigid.Code8(c, &j.Kind)
	c.Want(j.Kind <= engine.Wheel && j.A != j.B && s.bodies.All[j.A].alive() && (j.B == 0 || s.bodies.All[j.B].alive()),
		"a joint has no bodies, or is of no known kind")
	whole := true
	c.Bools(&j.Collide, &whole, &j.Limited)
	c.Floats(&j.AnchorA[0], &j.AnchorA[1], &j.AnchorB[0], &j.AnchorB[1], &j.MinLength, &j.Length,
		&j.Stiffness, &j.Damping, &j.Speed, &j.MaxForce, &j.pin.X, &j.pin.Y)
	if whole {
		c.Floats(&j.Axis[0], &j.Axis[1], &j.Angle, &j.Min, &j.Max, &j.Rest, &j.MotorForce,
			&j.rows[0], &j.rows[1], &j.rows[2], &j.rows[3], &j.rows[4], &j.force.X, &j.force.Y, &j.torque)
	} else {
		j.upgrade()
	}
	if c.Reading && c.Err == nil {
		j.roles = s.rolesOf(j)
	}
}

// upgrade completes a joint of version 1. There every kind has one impulse, which
// acts on B or parts the anchors, and only a Spring has a spring.
func (j *joint) upgrade() {
	switch j.Kind {
	case engine.Pivot:
		j.pin, j.Stiffness, j.Damping = j.pin.Neg(), 0, 0
	case engine.Distance:
		j.pin, j.rows[linkage.Line] = geom.Vec{}, j.pin.X
	case engine.Motor:
		j.pin, j.rows[linkage.Motor] = geom.Vec{}, -j.pin.X
	}
}

func (s *state) codeContact(c *rigid.Codec, k *contact) {
	c.ID(&k.a, len(s.shapes.All))
	c.ID(&k.b, len(s.shapes.All))
	rigid.Code8(c, &k.flags)
	rigid.Code8(c, &k.count)
	c.Floats(&k.slack, &k.friction)
	if c.Reading && c.Err == nil {
		a, b := &s.shapes.All[k.a], &s.shapes.All[k.b]
		k.bodyA, k.bodyB, k.belted = a.body, b.body, a.belt+b.belt != 0
	}
	c.Want(k.bodyA != 0 && k.bodyB != 0 && k.count <= 2 && k.is(solid) == (k.count > 0), "a contact makes no sense")
	if k.count == 0 || c.Err != nil {
		return
	}
	rigid.Code8(c, &k.colour)
	c.Want(k.colour < rigid.Colours, "a contact has no known colour")
	c.Floats(&k.normal.X, &k.normal.Y)
	for i := range k.points[:k.count] {
		p := &k.points[i]
		c.Floats(&p.normalA, &p.normalB, &p.tangentA, &p.tangentB, &p.gap, &p.push, &p.rub)
	}
}

func codeBox(c *rigid.Codec, b *geom.Box) { c.Floats(&b.Min.X, &b.Min.Y, &b.Max.X, &b.Max.Y) }

func codeMotion(c *rigid.Codec, m *engine.Motion) {
	c.Tag(&m.Tag)
	rigid.Code32(c, &m.Body)
	c.Floats(&m.Position[0], &m.Position[1], &m.Velocity[0], &m.Velocity[1], &m.Angle, &m.Spin)
}

func codeEvent(c *rigid.Codec, e *engine.Event) {
	for _, part := range [2]*engine.Part{&e.A, &e.B} {
		c.Tag(&part.Tag)
		rigid.Code32(c, &part.Shape)
	}
	c.Floats(&e.Point[0], &e.Point[1], &e.Normal[0], &e.Normal[1])
	struck := e.Speed != 0
	if c.Bools(&e.Began, &e.Sensor, &struck); struck {
		c.Floats(&e.Speed, &e.Impulse)
	}
}

// relink works out the lists, the trees and all else that a snapshot leaves out.
func (e *Engine) relink() {
	e.awakeStale, e.touches.Fresh = true, false
	e.fixed.Clear()
	e.moving.Clear()
	for id := range int32(len(e.bodies.All)) {
		b := &e.bodies.All[id]
		b.rot = geom.RotOf(b.angle)
		switch {
		case b.status == unused && id != 0:
			e.bodies.Release(id)
		case b.status == removed:
			e.removed, e.untidy = append(e.removed, id), true
		case b.status == static && e.stirs[id].travel != 0:
			e.placed = append(e.placed, id)
		}
	}
	// A body's shapes have rising ids, so going down puts them back in order.
	for id := int32(len(e.shapes.All)) - 1; id > 0; id-- {
		e.relinkShape(id)
	}
	for id := int32(1); int(id) < len(e.joints.All); id++ {
		if e.joints.All[id].A == 0 {
			e.joints.Release(id)
		} else {
			e.attach(id)
		}
	}
	for _, contacts := range [2][]contact{e.contacts, e.dormant} {
		for i := range contacts {
			if c := &contacts[i]; c.is(solid) {
				e.toggleColour(c)
			}
		}
	}
}

func (e *Engine) relinkShape(id int32) {
	s := &e.shapes.All[id]
	if s.body == 0 {
		e.shapes.Release(id)
		return
	}
	b := &e.bodies.All[s.body]
	s.next, b.firstShape = b.firstShape, id
	s.static, s.dynamic = b.kind == engine.Static, b.kind == engine.Dynamic
	geom.SetNormals(s.local())
	s.place(b)
	if b.noteShape(s); b.alive() {
		e.census.count(s, 1)
		e.treeOf(b).Insert(id, s.fat)
	}
	if s.owed = s.owed && s.canWait(); s.owed {
		e.owed = append(e.owed, id)
	}
	if s.refitted {
		s.refitted = false
		e.markRefitted(id)
	}
}
