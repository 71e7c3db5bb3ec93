package engine

import "github.com/go-gl/mathgl/mgl32"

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
)

// JointDef describes a joint to make. At least one of its bodies is dynamic.
type JointDef struct {
	Kind JointKind
	// A is a body. B is another, or zero for the unmoving world.
	A, B BodyID
	// AnchorA and AnchorB are in the coordinates of their own body.
	AnchorA, AnchorB mgl32.Vec2

	MinLength, Length float32
	Stiffness         float32 // of a spring, in newtons a metre
	Damping           float32 // of a spring, in newtons for each metre a second
	Speed             float32 // of a motor, in radians a second
	// MaxForce limits the force of a pivot or a distance, or the torque of a
	// motor. Zero is no limit.
	MaxForce float32
	// Collide lets the two bodies collide with each other.
	Collide bool
}
