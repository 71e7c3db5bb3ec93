package physics3d

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// JointKind says what a joint holds fixed.
type JointKind uint8

// The kinds of joint.
const (
	BallJoint     = JointKind(solver.Ball)
	HingeJoint    = JointKind(solver.Hinge)
	SliderJoint   = JointKind(solver.Slider)
	WeldJoint     = JointKind(solver.Weld)
	DistanceJoint = JointKind(solver.Distance)
	WheelJoint    = JointKind(solver.Wheel)
)

// Joint is the component that joins two bodies. Any entity may hold it, and any field
// may change at any time. It does nothing while one of its ends has no body, or neither
// is dynamic. Start from [Ball], [Hinge], [Slider], [Wheel], [Weld], [Rod], [Rope] or [Spring].
//
// The position of a hinge or a ball is how far A has turned about Axis since they were
// joined, in radians. That of a slider is how far anchor A is along Axis from anchor B,
// that of a wheel how far it is above anchor B, and that of any other its length.
type Joint struct {
	Kind JointKind
	// A is the thing that moves, such as a door, and B its base.
	A, B Anchor
	// Axis is a direction in B's coordinates: a hinge's pin, a slider's rail, a wheel's
	// axle, or the middle of a ball's Cone.
	Axis mgl32.Vec3

	Limited  bool // keeps the position from Min to Max
	Min, Max float32
	Cone     float32 // how far a ball may lean from Axis, in radians; zero is freely
	Steer    float32 // turns a wheel's axle about B's Y, in radians

	Rest      float32 // the position at which the spring is slack
	Stiffness float32 // a spring's force for each metre of stretch, or its torque for each radian
	Damping   float32 // the same for each metre, or radian, a second

	Speed float32 // a motor's, in radians or metres a second
	// MotorForce is the greatest force or torque of the motor. Zero is no motor.
	MotorForce float32

	// The joint breaks after a step in which it bore more than one of these. Zero is never.
	BreakForce, BreakTorque float32
	// Broken is set when the joint breaks, and has it do nothing. Clear it to repair the joint.
	Broken bool
	// Collide lets the two bodies collide with each other.
	Collide bool
}

// Describe names the plugin that a joint needs.
func (*Joint) Describe() ecs.Description { return ecs.About[Joint]{Plugin: "physics3d.Plugin"} }

// Anchor is a point in an entity's own space or, with no entity, a fixed point of the world.
type Anchor struct {
	Entity ecs.Entity
	Point  mgl32.Vec3
}

// AnchorAt returns the anchor on an entity that is now at a point of the world.
func AnchorAt(w *ecs.World, e ecs.Entity, point mgl32.Vec3) Anchor {
	if e == 0 {
		return Anchor{Point: point}
	}
	return Anchor{e, components.At(point.Elem()).RelativeTo(frameOf(w, e)).Position}
}

// frameOf returns the space that an entity's anchors are in.
func frameOf(w *ecs.World, e ecs.Entity) components.Transform {
	if b, ok := ecs.Lookup[Body](w, e); ok {
		return placeOf(w, e, b)
	}
	return transform.World(w, e)
}

// Ball returns a joint that keeps two anchors at one point, as a shoulder does.
func Ball(a, base Anchor) Joint {
	return Joint{Kind: BallJoint, A: a, B: base, Axis: mgl32.Vec3{0, 1, 0}}
}

// Hinge returns a joint that keeps two anchors at one point, and lets a body turn only
// about an axis, as a door or a knee does. The axis is in base's coordinates.
func Hinge(a, base Anchor, axis mgl32.Vec3) Joint {
	return Joint{Kind: HingeJoint, A: a, B: base, Axis: axis}
}

// Slider returns a joint that keeps an anchor on a line through another, and its
// body from turning, as for a piston or a drawer. The axis is in base's coordinates.
func Slider(a, base Anchor, axis mgl32.Vec3) Joint {
	return Joint{Kind: SliderJoint, A: a, B: base, Axis: axis}
}

// Wheel returns a joint that lets a wheel turn about an axle, and ride up and down the
// chassis's Y through an anchor. The axle is in the chassis's coordinates. Its spring
// and limits are the suspension, its motor drives the wheel, and Steer turns it.
func Wheel(wheel ecs.Entity, chassis Anchor, axle mgl32.Vec3) Joint {
	return Joint{Kind: WheelJoint, A: Anchor{Entity: wheel}, B: chassis, Axis: axle}
}

// Weld returns a joint that keeps two anchors at one point, and their bodies turned as
// they are when they are joined. With a spring it bends.
func Weld(a, b Anchor) Joint { return Joint{Kind: WeldJoint, A: a, B: b} }

// Rod returns a joint that keeps two anchors at one distance.
func Rod(a, b Anchor, length float32) Joint {
	return Joint{Kind: DistanceJoint, A: a, B: b}.WithLimits(length, length)
}

// Rope returns a joint that keeps two anchors within a distance.
func Rope(a, b Anchor, length float32) Joint {
	return Joint{Kind: DistanceJoint, A: a, B: b}.WithLimits(0, length)
}

// Spring returns a damped spring with a length at rest.
func Spring(a, b Anchor, length, stiffness, damping float32) Joint {
	return Joint{Kind: DistanceJoint, A: a, B: b, Rest: length}.WithSpring(stiffness, damping)
}

// WithLimits returns a joint whose position stays in a range.
func (j Joint) WithLimits(low, high float32) Joint {
	j.Limited, j.Min, j.Max = true, low, high
	return j
}

// WithCone returns a ball that leans at most some radians from an axis, which is in
// its base's coordinates. Its limits and its motor then act about that axis.
func (j Joint) WithCone(axis mgl32.Vec3, radians float32) Joint {
	j.Axis, j.Cone = axis, radians
	return j
}

// WithMotor returns a joint that is driven at a speed, by up to a force or a torque.
// At a speed of zero that is a brake, or friction.
func (j Joint) WithMotor(speed, force float32) Joint {
	j.Speed, j.MotorForce = speed, force
	return j
}

// WithSpring returns a joint that a spring draws to its Rest.
func (j Joint) WithSpring(stiffness, damping float32) Joint {
	j.Stiffness, j.Damping = stiffness, damping
	return j
}

// WithBreak returns a joint that breaks past a force, or past a torque. Zero is never.
func (j Joint) WithBreak(force, torque float32) Joint {
	j.BreakForce, j.BreakTorque = force, torque
	return j
}

// Broke is the event of a joint breaking. Its entity keeps the [Joint], with Broken set.
type Broke struct {
	Joint ecs.Entity // that holds it
	A, B  ecs.Entity
	// Force and Torque are what it bore in its last step, as in a [JointState].
	Force, Torque mgl32.Vec3
}

// JointState is how a joint stood in the last step.
type JointState struct {
	// Position is as [Joint] describes it, and Speed how fast it changes.
	Position, Speed float32
	// Force and Torque are what the joint exerted on A.
	Force, Torque mgl32.Vec3
}

// Measure returns the state of the joint that an entity holds. It is zero while that does nothing.
func Measure(w *ecs.World, e ecs.Entity) JointState {
	l, ok := ecs.Lookup[jointLink](w, e)
	if !ok || l.id == 0 {
		return JointState{}
	}
	state := simulationOf(w).engine.Joint(l.id)
	return JointState{state.Position, state.Speed, state.Force, state.Torque}
}
