package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Joint is the component that joins two bodies, of which at least one is
// dynamic. Any entity may hold it, and any field may change at any time. It
// does nothing while one of its ends has no body. Start from [Pivot], [Slider],
// [Wheel], [Weld], [Rod], [Rope], [Spring] or [Motor].
//
// A pivot's position is how far A has turned against B since they were joined, in
// radians. That of a slider or a wheel is how far anchor A is along Axis from anchor B.
type Joint struct {
	Kind engine.JointKind
	A, B Anchor
	Axis mgl32.Vec2 // of a slider or a wheel: a direction in B's coordinates

	MinLength, Length float32 // of a rod, a rope or a spring
	Limited           bool    // keeps the position from Min to Max
	Min, Max          float32
	Rest              float32 // the position at which the spring of a pivot, a slider or a wheel is slack
	Stiffness         float32 // a spring's force for each unit of stretch, or its torque for each radian
	Damping           float32 // the same for each unit, or radian, a second
	Speed             float32 // a motor's, in radians a second, or units for a slider
	// MotorForce is the greatest torque of a pivot's or a wheel's motor, or the
	// greatest force of a slider's. Zero is no motor.
	MotorForce float32
	// MaxForce limits the force of a pivot, a rod or a rope, or the torque of a
	// [Motor]: past it, the joint gives way. Zero is no limit.
	MaxForce float32
	// The joint breaks after a step in which it bore more than one of these. Zero is never.
	BreakForce, BreakTorque float32
	// Broken is set when the joint breaks, and has it do nothing. Clear it to repair the joint.
	Broken bool
	// Collide lets the two bodies collide with each other.
	Collide bool
}

// Describe names the plugin that a joint needs.
func (*Joint) Describe() ecs.Description { return ecs.About[Joint]{Plugin: "physics.Plugin"} }

// Anchor is a point in the coordinates of an entity's body, which follows its scale
// as its shapes do; or, with no entity, a fixed point of the world.
type Anchor struct {
	Entity ecs.Entity
	Point  mgl32.Vec2
}

// Pivot returns a joint that keeps two anchors at one point. To drag a body,
// limit its MaxForce and move the anchor in the world.
func Pivot(a, b Anchor) Joint { return Joint{Kind: engine.Pivot, A: a, B: b} }

// Slider returns a joint that keeps an anchor on a line through another, and its
// body from turning, as for a piston or a lift. The axis is in base's coordinates.
func Slider(a, base Anchor, axis mgl32.Vec2) Joint {
	return Joint{Kind: engine.Slider, A: a, B: base, Axis: axis}
}

// Wheel returns a joint that keeps a wheel on a line through an anchor, and lets it
// turn. The axis is in the chassis's coordinates. Its spring and limits act along
// the line, as a suspension, and its motor turns the wheel.
func Wheel(wheel ecs.Entity, chassis Anchor, axis mgl32.Vec2) Joint {
	return Joint{Kind: engine.Wheel, A: Anchor{Entity: wheel}, B: chassis, Axis: axis}
}

// Weld returns a joint that keeps two anchors at one point, and their bodies at the
// angle that they make when they are joined.
func Weld(a, b Anchor) Joint { return Joint{Kind: engine.Weld, A: a, B: b} }

// Rod returns a joint that keeps two anchors at one distance.
func Rod(a, b Anchor, length float32) Joint {
	return Joint{Kind: engine.Distance, A: a, B: b, MinLength: length, Length: length}
}

// Rope returns a joint that keeps two anchors within a distance.
func Rope(a, b Anchor, length float32) Joint {
	return Joint{Kind: engine.Distance, A: a, B: b, Length: length}
}

// Spring returns a damped spring with a length at rest.
func Spring(a, b Anchor, length, stiffness, damping float32) Joint {
	return Joint{Kind: engine.Spring, A: a, B: b, Length: length, Stiffness: stiffness, Damping: damping}
}

// Motor returns a joint that spins a wheel against a base, or against the
// world if base is zero. It does not hold the wheel in place: add a [Pivot].
func Motor(wheel, base ecs.Entity, radiansPerSecond float32) Joint {
	return Joint{Kind: engine.Motor, A: Anchor{Entity: wheel}, B: Anchor{Entity: base}, Speed: radiansPerSecond}
}

// WithLimits returns a pivot, a slider or a wheel whose position stays in a range.
func (j Joint) WithLimits(low, high float32) Joint {
	j.Limited, j.Min, j.Max = true, low, high
	return j
}

// WithMotor returns a pivot, a slider or a wheel that is driven at a speed, by up to
// a force or a torque. At a speed of zero that is a brake.
func (j Joint) WithMotor(speed, force float32) Joint {
	j.Speed, j.MotorForce = speed, force
	return j
}

// WithSpring returns a pivot, a slider or a wheel that a spring draws to its Rest.
func (j Joint) WithSpring(stiffness, damping float32) Joint {
	j.Stiffness, j.Damping = stiffness, damping
	return j
}

// WithBreak returns a joint that breaks past a force, or past a torque. Zero is never.
func (j Joint) WithBreak(force, torque float32) Joint {
	j.BreakForce, j.BreakTorque = force, torque
	return j
}
