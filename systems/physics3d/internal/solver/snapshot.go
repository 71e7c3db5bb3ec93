package solver

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

// A snapshot is the magic, a version byte, the state in little-endian order, and a CRC-32 of all that.
const (
	snapshotMagic   = "peteca-solver3d"
	snapshotVersion = 1
)

// AppendBinary appends the engine's whole state, which is the same bytes on any architecture
// and for any number of workers. Of a mesh it holds only the ID. It never fails.
func (e *Engine) AppendBinary(dst []byte) ([]byte, error) {
	c := rigid.Codec{Data: append(append(dst, snapshotMagic...), snapshotVersion)}
	e.code(&c)
	return rigid.Seal(c.Data, len(dst)), nil
}

// UnmarshalBinary replaces the engine's state with one from AppendBinary, whose steps it then
// repeats exactly. If the data is damaged it returns an error and changes nothing.
// Shapes get those of their meshes that the engine has in use; see Missing for the rest.
func (e *Engine) UnmarshalBinary(data []byte) error {
	c, _, err := rigid.Open(data, snapshotMagic, snapshotVersion)
	if err != nil {
		return fmt.Errorf("solver: %w", err)
	}
	s := e.retired.emptied()
	s.code(&c)
	if c.Want(len(c.Data) == 0, "it has bytes after its end"); c.Err != nil {
		return fmt.Errorf("solver: the snapshot is damaged: %w", c.Err)
	}
	if e.meshes == nil {
		e.meshes = map[uint64]*Mesh{}
	}
	e.meshes[solid.Cube().ID()] = solid.Cube()
	for i := range e.shapes.All {
		if m := e.shapes.All[i].local.Mesh; m != nil {
			e.meshes[m.ID()] = m
		}
	}
	e.state, e.retired = s, e.state
	e.relink()
	clear(e.meshes)
	clear(e.retired.shapes.All) // lets go of their meshes
	return nil
}

// Missing lists the bodies with a shape that a restore left without its mesh.
// Such a shape touches nothing until Provide brings it.
func (e *Engine) Missing() (bodies []Motion) {
	for _, s := range e.lacking {
		id := BodyID(e.shapes.All[s].body)
		if b := e.lookup(id); b != nil && (len(bodies) == 0 || bodies[len(bodies)-1].Body != id) {
			bodies = append(bodies, Motion{b.tag, id, b.state()})
		}
	}
	return bodies
}

// Provide gives a mesh to the shapes that wait for it.
func (e *Engine) Provide(m *Mesh) {
	e.lacking = slices.DeleteFunc(e.lacking, func(id int32) bool { return e.shapes.All[id].bind(m) })
}

func (s *shape) bind(m *Mesh) bool {
	fits := m != nil && m.ID() == s.mesh && m.Convex() != s.isMesh()
	if fits {
		s.local.Mesh, s.world.Mesh = m, m
	}
	return fits
}

// emptied returns a state with nothing in it, in the same memory.
func (s *state) emptied() state {
	return state{
		bodies: s.bodies.Emptied(), shapes: s.shapes.Emptied(), joints: s.joints.Emptied(),
		stirs: s.stirs[:0], contacts: s.contacts[:0], dormant: s.dormant[:0],
		moved: s.moved[:0], events: s.events[:0], raised: s.raised[:0], broken: s.broken[:0],
		awake: s.awake[:0], awakeJoints: s.awakeJoints[:0], jointed: s.jointed[:0],
		refitted: s.refitted[:0], owed: s.owed[:0], lacking: s.lacking[:0], placed: s.placed[:0], removed: s.removed[:0],
	}
}

func codeVecs(c *rigid.Codec, vectors ...*vec) {
	for _, v := range vectors {
		c.Floats(&v.X, &v.Y, &v.Z)
	}
}

func codeArrays(c *rigid.Codec, vectors ...*mgl32.Vec3) {
	for _, v := range vectors {
		c.Floats(&v[0], &v[1], &v[2])
	}
}

func (s *state) code(c *rigid.Codec) {
	codeArrays(c, &s.settings.Gravity)
	c.Floats(&s.dt)
	c.Bools(&s.settings.Sleep, &s.untidy)
	rigid.Code32(c, &s.steps)
	rigid.CodeList(c, &s.bodies.All, func(b *body) { b.code(c) })
	c.Want(len(s.bodies.All) > 0 && s.bodies.All[0].status == unused, "it lacks the world's body")
	s.stirs = append(s.stirs, make([]stir, len(s.bodies.All)-len(s.stirs))...)
	for i := range s.bodies.All {
		c.ID(&s.bodies.All[i].nextAsleep, len(s.bodies.All))
		c.Floats(&s.stirs[i].travel)
	}
	rigid.CodeList(c, &s.shapes.All, func(shape *shape) { s.codeShape(c, shape) })
	c.Want(len(s.shapes.All) > 0 && s.shapes.All[0].body == 0, "it uses shape 0")
	rigid.CodeList(c, &s.owed, func(id *int32) {
		c.ID(id, len(s.shapes.All))
		c.Want(c.Err != nil || s.shapes.All[*id].body != 0, "a heap has no shape")
	})
	rigid.CodeList(c, &s.joints.All, func(j *joint) { s.codeJoint(c, j) })
	c.Want(len(s.joints.All) > 0 && s.joints.All[0].A == 0, "it uses joint 0")
	for _, list := range [2]*[]contact{&s.contacts, &s.dormant} {
		rigid.CodeList(c, list, func(k *contact) { s.codeContact(c, k) })
		c.Want(!c.Reading || grouped(*list), "the contacts with a mesh are out of order")
	}
	c.ID(&s.sorted, len(s.contacts)+1)
	c.Want(int(s.sorted) == len(s.contacts) || s.contacts[s.sorted].rank != follower, "the contacts with a mesh are split")
	rigid.Code32(c, &s.parted)
	rigid.CodeList(c, &s.moved, func(m *Motion) {
		c.Tag(&m.Tag)
		rigid.Code32(c, &m.Body)
		codeArrays(c, &m.Position, &m.Velocity, &m.Spin, &m.Rotation.V)
		c.Floats(&m.Rotation.W)
	})
	for _, list := range [2]*[]Event{&s.events, &s.raised} {
		rigid.CodeList(c, list, func(e *Event) { e.code(c) })
	}
	rigid.CodeList(c, &s.broken, func(id *JointID) { rigid.Code32(c, id) })
}

// grouped reports whether each leader has its followers, and no other contact has any.
func grouped(contacts []contact) bool {
	due := 0
	for i := range contacts {
		c := &contacts[i]
		if (c.rank == follower) != (due > 0) || due > 0 && (c.a != contacts[i-1].a || c.b != contacts[i-1].b || c.is(parted) != contacts[i-1].is(parted)) {
			return false
		}
		if due = max(due-1, 0); c.rank == leader {
			due = solid.MaxManifolds - 1
		}
	}
	return due == 0
}

func (b *body) code(c *rigid.Codec) {
	if rigid.Code8(c, &b.status); b.status == unused {
		return
	}
	rigid.Code8(c, &b.kind)
	c.Want(b.status <= removed && b.kind <= Dynamic && (b.status == removed || (b.status == static) == (b.kind == Static)), "a body is of no known kind")
	c.Tag(&b.tag)
	codeVecs(c, &b.origin, &b.centre, &b.rot.V)
	c.Floats(&b.rot.W, &b.reach, &b.roundest, &b.thinnest)
	if b.kind != Static {
		codeVecs(c, &b.velocity, &b.spin)
		c.Floats(&b.idle)
	}
	if b.kind == Dynamic {
		rigid.Code8(c, &b.locks)
		codeVecs(c, &b.localCentre, &b.inertia.X, &b.inertia.Y, &b.inertia.Z)
		c.Floats(&b.invMass, &b.gravityScale, &b.drag, &b.spinDrag)
	}
}

func (s *state) codeShape(c *rigid.Codec, shape *shape) {
	if c.ID(&shape.body, len(s.bodies.All)); shape.body == 0 {
		return
	}
	l, owner := &shape.local, &s.bodies.All[shape.body]
	rigid.Code8(c, &l.Form)
	c.Bools(&shape.sensor, &shape.report, &shape.refitted, &shape.character)
	needsInside := shape.sensor || shape.character || owner.kind == Dynamic
	c.Want(l.Form <= solid.Triangles && owner.status != unused && (!shape.isMesh() || !needsInside), "a shape makes no sense")
	codeVecs(c, &l.At, &l.Half, &shape.fat.Min, &shape.fat.Max)
	if l.Form >= solid.Box {
		codeVecs(c, &l.Basis.X, &l.Basis.Y, &l.Basis.Z)
	}
	if l.Form >= solid.Hull {
		c.Tag(&shape.mesh)
	}
	c.Floats(&l.Radius, &shape.inradius, &shape.friction, &shape.bounce)
	rigid.Code32(c, &shape.index)
	rigid.Code32(c, &shape.layers)
	rigid.Code32(c, &shape.ignore)
	if shape.refitted {
		codeVecs(c, &shape.paired.Min, &shape.paired.Max)
	} else {
		shape.paired = shape.fat
	}
}

func (s *state) codeJoint(c *rigid.Codec, j *joint) {
	a, b := int32(j.A), int32(j.B)
	if c.ID(&a, len(s.bodies.All)); a == 0 {
		return
	}
	c.ID(&b, len(s.bodies.All))
	j.A, j.B = BodyID(a), BodyID(b)
	rigid.Code8(c, &j.Kind)
	c.Bools(&j.Collide, &j.Limited, &j.broken)
	codeArrays(c, &j.AnchorA, &j.AnchorB, &j.FrameA.V, &j.FrameB.V)
	c.Floats(&j.FrameA.W, &j.FrameB.W, &j.Min, &j.Max, &j.Cone, &j.Speed, &j.MaxMotor, &j.Stiffness, &j.Damping, &j.Rest,
		&j.Steer, &j.BreakForce, &j.BreakTorque, &j.position, &j.speed)
	codeVecs(c, &j.force, &j.torque)
	for i := range j.impulses {
		c.Floats(&j.impulses[i])
	}
	c.Want(!c.Reading || a != b && s.bodies.All[a].alive() && (b == 0 || s.bodies.All[b].alive()) && j.validate() == nil, "a joint makes no sense")
}

func (s *state) codeContact(c *rigid.Codec, k *contact) {
	c.ID(&k.a, len(s.shapes.All))
	c.ID(&k.b, len(s.shapes.All))
	rigid.Code8(c, &k.flags)
	rigid.Code8(c, &k.count)
	rigid.Code8(c, &k.rank)
	c.Floats(&k.slack, &k.friction)
	if c.Reading && c.Err == nil {
		a, b := &s.shapes.All[k.a], &s.shapes.All[k.b]
		k.bodyA, k.bodyB = a.body, b.body
		c.Want(a.body != 0 && b.body != 0 && a.body != b.body && !a.isMesh() && k.count <= solid.MaxPoints && k.rank <= follower &&
			k.is(coloured) == (k.count > 0), "a contact makes no sense")
	}
	if k.count == 0 || c.Err != nil {
		return
	}
	rigid.Code8(c, &k.colour)
	c.Want(k.colour < rigid.Colours, "a contact has no known colour")
	c.Floats(&k.normal.X, &k.normal.Y, &k.normal.Z, &k.apart.X, &k.apart.Y, &k.apart.Z, &k.rub.X, &k.rub.Y, &k.rub.Z, &k.twist)
	for i := range k.points[:k.count] {
		p := &k.points[i]
		c.Floats(&p.arm.X, &p.arm.Y, &p.arm.Z, &p.gap, &p.push)
	}
}

func (e *Event) code(c *rigid.Codec) {
	for _, part := range [2]*Part{&e.A, &e.B} {
		c.Tag(&part.Tag)
		rigid.Code32(c, &part.Shape)
	}
	codeArrays(c, &e.Point, &e.Normal)
	c.Floats(&e.Speed)
	c.Bools(&e.Began, &e.Sensor)
}

// relink works out the lists, the trees and all else that a snapshot leaves out.
func (e *Engine) relink() {
	e.awakeStale, e.touches.Fresh = true, false
	e.fixed.Clear()
	e.moving.Clear()
	e.bodies.All[0].rot = geom3.Quat{W: 1}
	for id := int32(1); int(id) < len(e.bodies.All); id++ {
		b := &e.bodies.All[id]
		e.stirs[id].dynamic, b.even = b.kind == Dynamic, isEven(&b.inertia)
		switch {
		case b.status == unused:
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
	slices.SortFunc(e.lacking, func(a, b int32) int { return int(e.shapes.All[a].body - e.shapes.All[b].body) })
	for id := int32(1); int(id) < len(e.joints.All); id++ {
		if e.joints.All[id].A == 0 {
			e.joints.Release(id)
		} else {
			e.attach(id)
		}
	}
	for _, contacts := range [2][]contact{e.contacts, e.dormant} {
		for i := range contacts {
			if c := &contacts[i]; c.is(coloured) {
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
	s.static, s.dynamic, s.world = b.kind == Static, b.kind == Dynamic, s.local
	e.sensors += one(s.sensor)
	if s.local.Absent() && !s.bind(e.meshes[s.mesh]) {
		e.lacking = append(e.lacking, id)
	}
	turn := b.rot.Mat()
	s.world.Place(&s.local, b.origin, &turn)
	if b.alive() {
		e.treeOf(b).Insert(id, s.fat)
	}
	if s.refitted {
		s.refitted = false
		e.markRefitted(id)
	}
}
