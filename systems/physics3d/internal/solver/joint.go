package solver

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

// JointID names a joint within one engine. Zero is no joint.
type JointID uint32

// JointKind says what a joint leaves free.
type JointKind uint8

// The kinds of joint. X and Y are axes of the joint's frames.
const (
	Ball     JointKind = iota // all turning; its position is the twist about X
	Hinge                     // turning about X
	Slider                    // moving along X
	Weld                      // nothing
	Distance                  // all but the distance between the anchors, which is its position
	Wheel                     // turning about X, and moving along B's Y, which is its position
)

// JointDef describes a joint. Positions and speeds are those of A, as B sees them.
type JointDef struct {
	Kind JointKind
	// A is a body. B is another, or zero for the unmoving world.
	A, B BodyID
	// The joint has a frame on each body, in that body's coordinates before any scale.
	// Where the two coincide, its position is zero.
	AnchorA, AnchorB mgl32.Vec3
	FrameA, FrameB   mgl32.Quat // zero is no rotation

	// Limited keeps the position from Min to Max. A distance is always limited: it is
	// a rod if they are equal, and has no upper limit if Max is zero.
	Limited  bool
	Min, Max float32
	// Cone, unless it is zero, is the greatest angle between a ball's two X axes.
	Cone float32
	// A motor drives at Speed with a force or torque of up to MaxMotor. With no speed it is
	// friction. A wheel's turns its axle; a ball's twists it, and is friction on the other axes.
	Speed, MaxMotor float32
	// A spring pulls the position to Rest. That of a ball or a weld turns the frames together.
	Stiffness, Damping, Rest float32
	// Steer turns a wheel's axle about B's Y.
	Steer float32
	// BreakForce and BreakTorque, unless they are zero, are the most that it bears.
	BreakForce, BreakTorque float32
	// Collide lets the two bodies collide with each other.
	Collide bool
}

func (d *JointDef) validate() error {
	valid := geom3.Of(d.AnchorA).Within(Limit) && geom3.Of(d.AnchorB).Within(Limit) && validRotation(d.FrameA) && validRotation(d.FrameB)
	for _, x := range [...]float32{d.Min, d.Max, d.Speed, d.Rest, d.Steer} {
		valid = valid && within(x, -Limit, Limit)
	}
	if !valid || d.Kind > Wheel {
		return fmt.Errorf("a joint is of no known kind, or has a part that is not a number within %v: %+v", Limit, *d)
	}
	for _, x := range [...]float32{d.MaxMotor, d.Stiffness, d.Damping, d.BreakForce, d.BreakTorque} {
		if !(x >= 0) {
			return fmt.Errorf("a joint's force, stiffness or damping is %v: it cannot be negative", x)
		}
	}
	switch {
	case !within(d.Cone, 0, math.Pi):
		return fmt.Errorf("a joint's cone is %v: it is from 0 to π", d.Cone)
	case d.Kind == Distance && (d.Min < 0 || d.Max != 0 && d.Max < d.Min), d.Kind != Distance && d.Limited && d.Max < d.Min:
		return fmt.Errorf("a joint's limits are %v and %v: the lower comes first, and a distance is not negative", d.Min, d.Max)
	}
	return nil
}

// JointState is how a joint stood after the last step.
type JointState struct {
	Position, Speed float32    // a wheel's speed is that of its turning
	Force, Torque   mgl32.Vec3 // on A, at its anchor
	Broken          bool
}

type joint struct {
	JointDef           // A is zero if the id is unused
	nextA, nextB int32 // the next joint on each body
	broken       bool

	impulses        [rowsOfJoint]float32 // of the last substep
	position, speed float32
	force, torque   vec
}

func (j *joint) other(body int32) int32 { return int32(j.A+j.B) - body }

func (j *joint) nextOn(body int32) *int32 {
	if body == int32(j.A) {
		return &j.nextA
	}
	return &j.nextB
}

// Frames sets a joint's anchors and frames, as its bodies stand, from a point, an X axis and
// a rough Y axis in the world. Either axis may be zero.
func (e *Engine) Frames(def *JointDef, at, axis, up mgl32.Vec3) {
	x, length := geom3.Of(axis).Unit()
	if length == 0 {
		x = vec{X: 1}
	}
	// The shortest turn from the world's X, and then one about x.
	frame := quat{V: vec{X: 1}.Cross(x), W: 1 + x.X}.Unit()
	if x.X < -0.999999 {
		frame = quat{V: vec{Y: 1}}
	}
	if y := frame.Back().Turn(geom3.Of(up)); y.Y != 0 || y.Z != 0 {
		frame = frame.Mul(geom3.Turning(vec{X: atan2(y.Z, y.Y)}))
	}
	within := func(id BodyID) (mgl32.Vec3, mgl32.Quat) {
		b := e.lookup(id)
		if b == nil {
			b = &e.bodies.All[0]
		}
		return b.rot.Back().Turn(geom3.Of(at).Sub(b.origin)).Array(), mglQuat(b.rot.Back().Mul(frame))
	}
	def.AnchorA, def.FrameA = within(def.A)
	def.AnchorB, def.FrameB = within(def.B)
}

// AddJoint joins two bodies, of which at least one is dynamic, and wakes them.
func (e *Engine) AddJoint(def JointDef) (JointID, error) {
	a, b := e.lookup(def.A), e.lookup(def.B)
	if a == nil || b == nil && def.B != 0 || a == b {
		return 0, errors.New("a joint needs two different bodies, or one and the world")
	}
	if a.kind != Dynamic && (b == nil || b.kind != Dynamic) {
		return 0, errors.New("a joint needs a dynamic body")
	}
	if err := def.validate(); err != nil {
		return 0, err
	}
	id := e.joints.Add(joint{JointDef: def})
	e.attach(id)
	e.disturb(&e.joints.All[id])
	return JointID(id), nil
}

func (e *Engine) lookupJoint(id JointID) *joint {
	if uint64(id) < uint64(len(e.joints.All)) && e.joints.All[id].A != 0 {
		return &e.joints.All[id]
	}
	return nil
}

// SetJoint changes a joint, all but its bodies, and wakes them if anything differs.
func (e *Engine) SetJoint(id JointID, def JointDef) error {
	j := e.lookupJoint(id)
	if j == nil {
		return nil
	}
	if def.A, def.B = j.A, j.B; def == j.JointDef {
		return nil
	}
	if err := def.validate(); err != nil {
		return err
	}
	if def.Kind != j.Kind || def.Collide != j.Collide {
		clear(j.impulses[:])
		e.disturb(j)
	}
	j.JointDef = def
	e.wake(int32(j.A))
	e.wake(int32(j.B))
	return nil
}

// Joint returns how a joint stood after the last step in which it was awake.
func (e *Engine) Joint(id JointID) JointState {
	if j := e.lookupJoint(id); j != nil {
		return JointState{j.position, j.speed, j.force.Array(), j.torque.Array(), j.broken}
	}
	return JointState{}
}

// Jointed reports whether a body has a joint.
func (e *Engine) Jointed(id BodyID) bool {
	return e.lookup(id) != nil && e.bodies.All[id].firstJoint != 0
}

// Broken lists the joints that broke in the last step. Such a joint holds nothing, and keeps its id.
func (e *Engine) Broken() []JointID { return e.broken }

// RemoveJoint removes a joint and wakes its bodies.
func (e *Engine) RemoveJoint(id JointID) {
	if j := e.lookupJoint(id); j != nil {
		e.detach(int32(id))
		e.disturb(j)
		e.joints.Release(int32(id))
	}
}

// attach puts a joint on its bodies' lists. The world keeps no list.
func (e *Engine) attach(id int32) {
	j := &e.joints.All[id]
	for _, body := range [2]int32{int32(j.A), int32(j.B)} {
		if b := &e.bodies.All[body]; body != 0 {
			*j.nextOn(body), b.firstJoint = b.firstJoint, id
		}
	}
}

func (e *Engine) detach(id int32) {
	j := &e.joints.All[id]
	for _, body := range [2]int32{int32(j.A), int32(j.B)} {
		if body == 0 {
			continue
		}
		link := &e.bodies.All[body].firstJoint
		for *link != id {
			link = e.joints.All[*link].nextOn(body)
		}
		*link = *j.nextOn(body)
	}
}

// disturb wakes a joint's bodies and has their contacts compared again, since
// the joint decides whether they collide.
func (e *Engine) disturb(j *joint) {
	for _, id := range [2]int32{int32(j.A), int32(j.B)} {
		if e.wake(id); e.bodies.All[id].status == awake {
			e.stirs[id].travel = teleport
		}
	}
	e.awakeStale = true
}

// joinedApart reports whether a joint keeps two bodies from colliding.
func (e *Engine) joinedApart(a, b int32) bool {
	for id := e.bodies.All[a].firstJoint; id != 0; {
		j := &e.joints.All[id]
		if !j.Collide && !j.broken && j.other(a) == b {
			return true
		}
		id = *j.nextOn(a)
	}
	return false
}
