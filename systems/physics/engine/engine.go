// Package engine is the contract between the physics system and the engines
// that simulate rigid bodies for it. A game uses package physics; this one is
// for whoever writes an engine, or wants to simulate with no world around it.
//
// An engine works in metres, kilograms, seconds and radians, and is tuned for
// bodies from 0.1 to 10 metres. Angles grow from the X axis towards the Y axis.
package engine

import (
	"encoding"

	"github.com/go-gl/mathgl/mgl32"
)

// Engine simulates rigid bodies in two dimensions. It is not safe for
// concurrent use, it never calls back, and a step in which no contact is new
// allocates nothing.
//
// A method that returns an error has changed nothing. Ids start at 1 and may be
// given out again after a removal; one that is not in use is ignored, except
// by AddJoint.
type Engine interface {
	// Configure replaces the settings, which start as the zero value, and wakes
	// every body.
	Configure(Settings) error

	// AddBody makes a body, awake. It keeps no reference to the shapes.
	AddBody(BodyDef) (BodyID, error)
	// RemoveBody removes a body and its joints and wakes what they touched.
	// Its contacts end among the events of the next step.
	RemoveBody(BodyID)
	// AddJoint joins two bodies and wakes them.
	AddJoint(JointDef) (JointID, error)
	// RemoveJoint removes a joint and wakes its bodies.
	RemoveJoint(JointID)
	// SetJoint changes all of a joint but its kind and its bodies, and wakes them.
	// Unlike a new joint, it goes on bearing its load.
	SetJoint(JointID, JointDef) error
	// JointLoad returns what a joint did in the last step in which it was awake.
	JointLoad(JointID) Load

	// SetStates places bodies of any kind and sets their velocities (a static
	// body keeps none). It wakes them and what they touched, and ignores Tag.
	SetStates([]Motion) error
	// State returns where a body is and how it moves.
	State(BodyID) State

	// Step advances time by dt seconds; it does nothing unless dt is positive.
	// However fast it goes, a dynamic body does not pass through a static one.
	Step(dt float32)
	// Moved lists the dynamic and kinematic bodies that were awake in the last
	// step. The slice is valid until the next step.
	Moved() []Motion
	// Events lists, in order, the contacts that began or ended in the last step
	// or since the one before. Each begin is followed by exactly one end; falling
	// asleep ends nothing. The slice is valid until the next step.
	Events() []Event

	// AppendContacts appends the solid contacts that the last step found on a
	// body, asleep or not, with that body as A.
	AppendContacts(dst []Contact, body BodyID) []Contact
	// CastRays writes the first hit of rays[i] to hits[i]. A ray passes through
	// sensors and through shapes that it starts inside. Like AppendOverlaps, it
	// sees bodies where they are now, even if no step has run since they moved.
	CastRays(rays []Ray, hits []Hit)
	// AppendOverlaps appends each shape that overlaps an area, sensors included.
	// An area that does not validate overlaps nothing.
	AppendOverlaps(dst []Part, area Area) []Part
	// AppendCast appends each shape that a query meets as it moves to a point,
	// nearest first, and then by tag and shape. A point passes through a shape that
	// it starts inside. A shape is stopped by one, at once, if it would go deeper,
	// and passes what it would graze by less than Slop.
	AppendCast(dst []Hit, query Query, to mgl32.Vec2) []Hit
	// AppendNear appends each shape within reach of a query, in the same order.
	AppendNear(dst []Hit, query Query, reach float32) []Hit

	// An engine that is restored from its bytes repeats its steps bit for bit.
	// One that cannot promise this returns an error from both methods.
	encoding.BinaryAppender
	encoding.BinaryUnmarshaler

	// Close frees what the engine holds. It may be called more than once.
	Close() error
}

// Settings holds what applies to every body.
type Settings struct {
	Gravity mgl32.Vec2
	// Sleep lets groups of touching bodies that have been slower than SleepSpeed
	// for SleepDelay drop out of the simulation until something disturbs them.
	Sleep bool
}

// The tolerances that engines share.
const (
	Slop       = 0.005 // metres of overlap, or of gap, that count as touching
	SleepSpeed = 0.05  // metres a second
	SleepDelay = 0.5   // seconds
	// BounceSpeed is the approach, in metres a second, below which nothing bounces.
	BounceSpeed = 1
)

// Part names one shape of one body.
type Part struct {
	Tag   uint64 // the body's BodyDef.Tag
	Shape int32  // an index into its BodyDef.Shapes
}

// Contact is a place where two shapes touch.
type Contact struct {
	A, B   Part
	Point  mgl32.Vec2
	Normal mgl32.Vec2 // of unit length, from A towards B
}

// Event says that two shapes began or ceased to touch. Only pairs in which one
// shape is a Sensor or has Report set raise events. An end has the A and B of
// its begin; ends and sensor events have no Point, Normal, Speed or Impulse.
type Event struct {
	Contact
	// Speed is how fast the two bodies were closing at Point, along Normal, and
	// Impulse is what it takes to stop them there, and to bounce them.
	Speed, Impulse float32
	Began          bool
	Sensor         bool // A is a sensor
}
