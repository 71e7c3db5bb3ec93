package solver

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// A snapshot is the magic, a version byte, the state in little-endian order,
// and a CRC-32 of all that. Version 2 is version 1 with shapes left out: see lean.go.
const (
	snapshotMagic   = "peteca-solver"
	snapshotVersion = 1
	leanVersion     = 2
)

// AppendBinary appends the engine's whole state, which is the same bytes on any
// architecture and for any number of workers. It never fails.
func (e *Engine) AppendBinary(dst []byte) ([]byte, error) {
	return e.encode(dst, snapshotVersion, nil), nil
}

func (e *Engine) encode(dst []byte, version byte, l *lean) []byte {
	c := codec{data: append(append(dst, snapshotMagic...), version)}
	e.code(&c, l)
	return binary.LittleEndian.AppendUint32(c.data, crc32.ChecksumIEEE(c.data[len(dst):]))
}

// UnmarshalBinary replaces the engine's state with one from AppendBinary. If the
// data is damaged it returns an error and changes nothing.
func (e *Engine) UnmarshalBinary(data []byte) error { return e.decode(data, nil) }

func (e *Engine) decode(data []byte, l *lean) error {
	rest, ok := bytes.CutPrefix(data, []byte(snapshotMagic))
	if !ok || len(rest) < 1+crc32.Size {
		return errors.New("solver: the data is not a snapshot of the Go physics engine")
	}
	if rest[0] == snapshotVersion {
		l = nil
	} else if rest[0] != leanVersion || l == nil {
		return fmt.Errorf("solver: the snapshot has version %d, and this build reads version %d", rest[0], snapshotVersion)
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return errors.New("solver: the snapshot is damaged: its checksum does not match")
	}
	s := e.retired.emptied()
	c := codec{data: rest[1 : len(rest)-crc32.Size], reading: true}
	s.code(&c, l)
	c.want(len(c.data) == 0, "it has bytes after its end")
	if c.err != nil {
		return fmt.Errorf("solver: the snapshot is damaged: %w", c.err)
	}
	e.state, e.retired = s, e.state
	e.relink()
	return nil
}

// emptied returns a state with nothing in it, in the same memory.
func (s *state) emptied() state {
	return state{
		bodies: s.bodies.emptied(), shapes: s.shapes.emptied(), joints: s.joints.emptied(),
		corners: s.corners[:0], stirs: s.stirs[:0], contacts: s.contacts[:0], dormant: s.dormant[:0],
		moved: s.moved[:0], events: s.events[:0], raised: s.raised[:0],
		awake: s.awake[:0], awakeJoints: s.awakeJoints[:0], refitted: s.refitted[:0], owed: s.owed[:0], placed: s.placed[:0], removed: s.removed[:0],
	}
}

func (s *state) code(c *codec, l *lean) {
	c.floats(&s.settings.Gravity[0], &s.settings.Gravity[1], &s.dt)
	c.bools(&s.settings.Sleep, &s.untidy)
	code32(c, &s.steps)
	codeList(c, &s.bodies.all, func(b *body) { b.code(c) })
	c.want(len(s.bodies.all) > 0 && s.bodies.all[0].status == unused, "it lacks the world's body")
	s.stirs = append(s.stirs, make([]stir, len(s.bodies.all)-len(s.stirs))...)
	for i := range s.bodies.all {
		c.id(&s.bodies.all[i].nextAsleep, len(s.bodies.all))
		c.floats(&s.stirs[i].travel)
	}
	switch {
	case l == nil:
		codeList(c, &s.shapes.all, func(shape *shape) { s.codeShape(c, shape) })
	case c.reading:
		l.readShapes(c, s)
	default:
		l.writeShapes(c, s)
	}
	c.want(len(s.shapes.all) > 0 && s.shapes.all[0].body == 0, "it uses shape 0")
	codeList(c, &s.joints.all, func(j *joint) { s.codeJoint(c, j) })
	c.want(len(s.joints.all) > 0 && s.joints.all[0].a == 0, "it uses joint 0")
	codeList(c, &s.contacts, func(k *contact) { s.codeContact(c, k) })
	codeList(c, &s.dormant, func(k *contact) { s.codeContact(c, k) })
	c.id(&s.sorted, len(s.contacts)+1)
	code32(c, &s.parted)
	codeList(c, &s.moved, c.motion)
	codeList(c, &s.events, c.event)
	codeList(c, &s.raised, c.event)
}

func (b *body) code(c *codec) {
	if code8(c, &b.status); b.status == unused {
		return
	}
	code8(c, &b.kind)
	c.want(b.status <= removed && b.kind <= engine.Dynamic &&
		(b.status == removed || (b.status == static) == (b.kind == engine.Static)), "a body is of no known kind")
	c.tag(&b.tag)
	c.floats(&b.origin.X, &b.origin.Y, &b.centre.X, &b.centre.Y, &b.angle, &b.velocity.X, &b.velocity.Y, &b.spin,
		&b.invMass, &b.invInertia, &b.localCentre.X, &b.localCentre.Y, &b.reach, &b.roundest, &b.thinnest,
		&b.gravityScale, &b.drag, &b.spinDrag, &b.idle)
}

func (s *state) codeShape(c *codec, shape *shape) {
	if c.id(&shape.body, len(s.bodies.all)); shape.body == 0 {
		return
	}
	count := uint8(len(shape.hull.Corners))
	code8(c, &count)
	c.want(count >= 1 && count <= geom.MaxCorners, "a shape has too many corners, or none")
	c.want(s.bodies.all[shape.body].status != unused, "a shape has no body")
	if c.err != nil {
		return
	}
	if c.reading {
		// When this moves the corners, the shapes before keep the old ones.
		s.corners = append(s.corners, make([]geom.Corner, 2*count)...)
		shape.hull.Corners = s.corners[len(s.corners)-2*int(count):][:count]
	}
	for i := range shape.local() {
		c.floats(&shape.local()[i].P.X, &shape.local()[i].P.Y)
	}
	c.floats(&shape.hull.Radius, &shape.inradius, &shape.friction, &shape.bounce, &shape.oneWay.X, &shape.oneWay.Y)
	code32(c, &shape.index)
	code32(c, &shape.layers)
	code32(c, &shape.ignore)
	c.bools(&shape.sensor, &shape.report, &shape.isOneWay, &shape.refitted, &shape.owed)
	if c.box(&shape.fat); shape.refitted {
		c.box(&shape.paired)
	} else {
		shape.paired = shape.fat
	}
}

func (s *state) codeJoint(c *codec, j *joint) {
	if c.id(&j.a, len(s.bodies.all)); j.a == 0 {
		return
	}
	c.id(&j.b, len(s.bodies.all))
	code8(c, &j.kind)
	c.want(j.kind <= engine.Motor && j.a != j.b && s.bodies.all[j.a].alive() && (j.b == 0 || s.bodies.all[j.b].alive()),
		"a joint has no bodies, or is of no known kind")
	c.bools(&j.collide)
	c.floats(&j.anchorA.X, &j.anchorA.Y, &j.anchorB.X, &j.anchorB.Y, &j.minLength, &j.length,
		&j.stiffness, &j.damping, &j.speed, &j.maxForce, &j.impulse.X, &j.impulse.Y)
}

func (s *state) codeContact(c *codec, k *contact) {
	c.id(&k.a, len(s.shapes.all))
	c.id(&k.b, len(s.shapes.all))
	code8(c, &k.flags)
	code8(c, &k.count)
	c.floats(&k.slack, &k.friction)
	if c.reading && c.err == nil {
		k.bodyA, k.bodyB = s.shapes.all[k.a].body, s.shapes.all[k.b].body
	}
	c.want(k.bodyA != 0 && k.bodyB != 0 && k.count <= 2 && k.is(solid) == (k.count > 0), "a contact makes no sense")
	if k.count == 0 || c.err != nil {
		return
	}
	code8(c, &k.colour)
	c.want(k.colour < colours, "a contact has no known colour")
	c.floats(&k.normal.X, &k.normal.Y)
	for i := range k.points[:k.count] {
		p := &k.points[i]
		c.floats(&p.normalA, &p.normalB, &p.tangentA, &p.tangentB, &p.gap, &p.push, &p.rub)
	}
}

func (c *codec) motion(m *engine.Motion) {
	c.tag(&m.Tag)
	code32(c, &m.Body)
	c.floats(&m.Position[0], &m.Position[1], &m.Velocity[0], &m.Velocity[1], &m.Angle, &m.Spin)
}

func (c *codec) event(e *engine.Event) {
	for _, part := range [2]*engine.Part{&e.A, &e.B} {
		c.tag(&part.Tag)
		code32(c, &part.Shape)
	}
	c.floats(&e.Point[0], &e.Point[1], &e.Normal[0], &e.Normal[1])
	c.bools(&e.Began, &e.Sensor)
}

// relink works out the lists, the trees and all else that a snapshot leaves out.
func (e *Engine) relink() {
	e.awakeStale, e.touches.fresh = true, false
	e.fixed.Clear()
	e.moving.Clear()
	for id := range int32(len(e.bodies.all)) {
		b := &e.bodies.all[id]
		b.rot = geom.RotOf(b.angle)
		switch {
		case b.status == unused && id != 0:
			e.bodies.release(id)
		case b.status == removed:
			e.removed, e.untidy = append(e.removed, id), true
		case b.status == static && e.stirs[id].travel != 0:
			e.placed = append(e.placed, id)
		}
	}
	// A body's shapes have rising ids, so going down puts them back in order.
	for id := int32(len(e.shapes.all)) - 1; id > 0; id-- {
		e.relinkShape(id)
	}
	for id := int32(1); int(id) < len(e.joints.all); id++ {
		if e.joints.all[id].a == 0 {
			e.joints.release(id)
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
	s := &e.shapes.all[id]
	if s.body == 0 {
		e.shapes.release(id)
		return
	}
	b := &e.bodies.all[s.body]
	s.next, b.firstShape = b.firstShape, id
	s.static, s.dynamic = b.kind == engine.Static, b.kind == engine.Dynamic
	geom.SetNormals(s.local())
	s.place(b)
	if b.alive() {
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
