package engine

import (
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// JointID names a joint within one engine. Zero is no joint.
type JointID uint32

// JointKind says what a joint holds fixed.
type JointKind uint8

// The kinds of joint.
const (
	Pivot    JointKind = iota // the two anchors stay at one point
	Distance                  // the anchors stay from MinLength to Length apart: a rod or a rope
	Spring                    // a damped spring of rest Length pulls or pushes the anchors
	Motor                     // A spins faster than B by Speed; the anchors play no part
	Slider                    // anchor A stays on the Axis through anchor B, and A does not turn against B
	Weld                      // the anchors stay at one point, and A does not turn against B
	Wheel                     // anchor A stays on the Axis through anchor B, and A is free to turn
)

// JointDef describes a joint to make. At least one of its bodies is dynamic.
//
// A pivot's position is how far A is turned against B, less Angle. That of a slider or
// a wheel is how far anchor A is along Axis. Each of the three can have limits and a spring
// on its position, and a motor, which turns a wheel and moves the others' position.
type JointDef struct {
	Kind JointKind
	// Collide lets the two bodies collide with each other.
	Collide bool
	// Limited keeps the position from Min to Max.
	Limited bool
	// A is a body. B is another, or zero for the unmoving world.
	A, B BodyID
	// AnchorA and AnchorB are in the coordinates of their own body.
	AnchorA, AnchorB mgl32.Vec2
	// MaxForce limits the force that holds a pivot or a distance, or the torque of
	// a Motor. Zero is no limit.
	MaxForce float32

	Axis  mgl32.Vec2 // a unit vector in B's coordinates
	Angle float32    // A's angle less B's, which a weld or a slider holds

	MinLength, Length float32
	Min, Max          float32
	Rest              float32 // the position at which a spring is slack
	Stiffness         float32 // a spring's force, or torque, for each metre or radian
	Damping           float32 // the same for each metre or radian a second
	Speed             float32 // of a motor, in metres or radians a second
	MotorForce        float32 // the greatest force or torque of a pivot's, slider's or wheel's motor; zero is no motor
}

// Load is what a joint did to body A, as the mean over a step. B got the opposite.
type Load struct {
	Force  mgl32.Vec2 // at the anchor
	Torque float32    // about the anchor
}

// Validate reports why an engine must refuse the joint. kindOf gives the kind
// of a body, and whether the engine has it.
func (d *JointDef) Validate(kindOf func(BodyID) (Kind, bool)) error {
	a, hasA := kindOf(d.A)
	b, hasB := Static, true
	if d.B != 0 {
		b, hasB = kindOf(d.B)
	}
	switch {
	case d.Kind > Wheel:
		return fmt.Errorf("kind %d is not Pivot, Distance, Spring, Motor, Slider, Weld or Wheel", d.Kind)
	case !hasA || !hasB:
		return errors.New("the joint names a body that does not exist")
	case d.A == d.B:
		return errors.New("the joint has the same body at both ends")
	case a != Dynamic && b != Dynamic:
		return errors.New("the joint can move nothing: make one of its bodies dynamic")
	}
	const strong = Limit * Limit
	return first(checkVec("anchor A", d.AnchorA), checkVec("anchor B", d.AnchorB), checkRange("angle", d.Angle, -Limit, Limit),
		checkRange("length", d.Length, 0, Limit), checkRange("least length", d.MinLength, 0, d.Length),
		checkRange("upper limit", d.Max, -Limit, Limit), checkRange("lower limit", d.Min, -Limit, d.Max), checkRange("rest", d.Rest, -Limit, Limit),
		checkRange("stiffness", d.Stiffness, 0, strong), checkRange("damping", d.Damping, 0, strong), checkRange("speed", d.Speed, -Limit, Limit),
		checkRange("greatest force", d.MaxForce, 0, strong), checkRange("motor force", d.MotorForce, 0, strong), d.checkParts())
}

// checkParts refuses what a kind of joint would otherwise ignore.
func (d *JointDef) checkParts() error {
	slides := d.Kind == Slider || d.Kind == Wheel
	switch {
	case slides && !unit(d.Axis):
		return fmt.Errorf("the axis is (%g, %g): give it a direction", d.Axis[0], d.Axis[1])
	case !slides && d.Kind != Pivot && (d.Limited || d.MotorForce != 0):
		return errors.New("only a Pivot, a Slider or a Wheel takes limits and a motor")
	case d.Kind == Weld && d.Stiffness+d.Damping != 0:
		return errors.New("a Weld takes no spring: use a Pivot with one")
	case d.Kind >= Slider && d.MaxForce != 0:
		return errors.New("a Slider, a Weld or a Wheel takes no MaxForce: limit its motor, or let it break")
	case d.Kind == Pivot && d.Limited && d.Max-d.Min >= 2*math.Pi:
		return fmt.Errorf("the limits are %g and %g: keep a pivot's within a turn of each other, in radians", d.Min, d.Max)
	}
	return nil
}

// ValidateChange is Validate for a joint that is to replace another.
func (d *JointDef) ValidateChange(old *JointDef, kindOf func(BodyID) (Kind, bool)) error {
	if d.Kind != old.Kind || d.A != old.A || d.B != old.B {
		return errors.New("a joint keeps its kind and its bodies: remove it, and add another")
	}
	return d.Validate(kindOf)
}
