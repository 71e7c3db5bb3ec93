package solver

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

type (
	// Layers is a set of collision layers, as in 2D.
	Layers = engine.Layers
	// Kind says what moves a body, as in 2D.
	Kind = engine.Kind
	// Part names one shape of one body, as in 2D.
	Part = engine.Part
)

// The kinds of body and the tolerances are those of 2D.
const (
	Static    = engine.Static
	Kinematic = engine.Kinematic
	Dynamic   = engine.Dynamic

	Slop        = engine.Slop
	BounceSpeed = engine.BounceSpeed
	SleepSpeed  = engine.SleepSpeed
	SleepDelay  = engine.SleepDelay
)

const (
	// Limit bounds every position, size and speed.
	Limit = solid.Limit
	// Graze is how far a cast may dip into a thing and still pass it.
	Graze = 0.001

	leastSize = 1e-4
	mostForce = 1e15
)

// Mesh is a convex hull, triangles or a height field. It never changes, and any
// number of shapes and engines may share it. A snapshot holds only its ID.
type Mesh = solid.Mesh

// ErrFlat says that the points of a hull enclose no volume.
var ErrFlat = solid.ErrFlat

// NewHull makes the convex hull of points. It keeps the 64 corners that stand out most.
func NewHull(points []mgl32.Vec3) (*Mesh, error) { return solid.NewHull(points) }

// NewMesh makes a mesh from three indices for each triangle, or with no indices from
// each three points. It is solid from both sides, and has no inside.
func NewMesh(points []mgl32.Vec3, indices []uint32) (*Mesh, error) {
	return solid.NewMesh(points, indices)
}

// NewHeightField makes a mesh of unit cells on X and Z, about the origin, from heights
// that are listed row by row.
func NewHeightField(columns, rows int, heights []float32) (*Mesh, error) {
	return solid.NewHeightField(columns, rows, heights)
}

// Form says what a shape is.
type Form uint8

// The forms of shape.
const (
	SphereForm Form = iota
	CapsuleForm
	BoxForm
	MeshForm
)

// Shape is a piece of a body. Start from Sphere, Capsule, Box or Of.
type Shape struct {
	Form   Form
	Radius float32    // of a sphere or a capsule
	Length float32    // between a capsule's two centres, along its Y
	Size   mgl32.Vec3 // the sides of a box; one may be zero
	Mesh   *Mesh      // only a hull can be a sensor, or be on a dynamic body

	Offset   mgl32.Vec3 // in the body
	Rotation mgl32.Quat // zero is none
	Scale    mgl32.Vec3 // zero is 1, 1, 1. A radius takes the greatest scale across it

	Density  float32 // mass for each cubic metre
	Friction float32 // a contact uses the geometric mean of its two shapes'
	Bounce   float32 // from 0 to 1; a contact uses the greater of its two shapes'

	// Layer holds the layers that the shape is on; zero means layer 1. Two
	// shapes pass through each other if either ignores a layer of the other.
	Layer, Ignore Layers

	// A Sensor has no mass and stops nothing, but raises events for the shapes
	// that overlap it, unless they are sensors too or both bodies are static.
	Sensor bool
	// Report asks for events about the shape's solid contacts.
	Report bool
}

// Sphere returns a sphere about the origin, with a density of 1 and a friction
// of 0.6, like every new shape.
func Sphere(radius float32) Shape { return Shape{Radius: radius, Density: 1, Friction: 0.6} }

// Capsule returns an upright capsule whose two centres are length apart.
func Capsule(radius, length float32) Shape {
	return Shape{Form: CapsuleForm, Radius: radius, Length: length, Density: 1, Friction: 0.6}
}

// Box returns a box about the origin.
func Box(x, y, z float32) Shape {
	return Shape{Form: BoxForm, Size: mgl32.Vec3{x, y, z}, Density: 1, Friction: 0.6}
}

// Of returns the shape of a mesh.
func Of(m *Mesh) Shape { return Shape{Form: MeshForm, Mesh: m, Density: 1, Friction: 0.6} }

// At returns the shape moved by an offset within its body.
func (s Shape) At(x, y, z float32) Shape {
	s.Offset = s.Offset.Add(mgl32.Vec3{x, y, z})
	return s
}

func within(x, low, high float32) bool { return x >= low && x <= high }

func scaleOf(scale mgl32.Vec3) (vec, error) {
	if scale == (mgl32.Vec3{}) {
		return geom3.All(1), nil
	}
	if size := geom3.Of(scale).Abs(); !size.Within(Limit) || min(size.X, size.Y, size.Z) < 1/Limit {
		return vec{}, fmt.Errorf("its scale is %v: each part must be a number, and not zero", scale)
	}
	return geom3.Of(scale), nil
}

func validRotation(q mgl32.Quat) bool {
	return geom3.Of(q.V).Within(Limit) && within(q.W, -Limit, Limit)
}

// solid returns the geometry in a body of some scale.
func (s *Shape) solid(bodyScale vec) (solid.Solid, error) {
	var plain solid.Solid
	switch size := geom3.Of(s.Size); {
	case s.Form <= CapsuleForm:
		if !within(s.Radius, leastSize, Limit) || !within(s.Length, 0, Limit) {
			return plain, fmt.Errorf("its radius is %v and its length %v: a radius is from %v to %v, and a length is not negative", s.Radius, s.Length, leastSize, Limit)
		}
		if plain.Radius = s.Radius; s.Form == CapsuleForm && s.Length > leastSize {
			plain.Form, plain.Half.Y = solid.Capsule, s.Length/2
		}
	case s.Form == BoxForm:
		if !size.Within(Limit) || size != size.Abs() || max(min(size.X, size.Y), min(size.Y, size.Z), min(size.Z, size.X)) < leastSize {
			return plain, fmt.Errorf("its size is %v: a box's sides are from %v to %v, and only one may be zero", s.Size, leastSize, Limit)
		}
		plain.Form, plain.Half = solid.Box, size.Scale(0.5)
	case s.Form != MeshForm || s.Mesh == nil:
		return plain, errors.New("it has no mesh, or is of no known form")
	case s.Mesh.Convex():
		plain.Form, plain.Mesh = solid.Hull, s.Mesh
	default:
		plain.Form, plain.Mesh = solid.Triangles, s.Mesh
	}
	scale, err := scaleOf(s.Scale)
	if err != nil {
		return plain, err
	}
	if !geom3.Of(s.Offset).Within(Limit) || !validRotation(s.Rotation) {
		return plain, fmt.Errorf("its offset is %v and its rotation %v: they must be numbers", s.Offset, s.Rotation)
	}
	turn := quatOf(s.Rotation).Mat()
	m := mat{X: turn.X.Scale(scale.X).Times(bodyScale), Y: turn.Y.Scale(scale.Y).Times(bodyScale), Z: turn.Z.Scale(scale.Z).Times(bodyScale)}
	mapped := plain.Mapped(&m, geom3.Of(s.Offset).Times(bodyScale))
	if box := mapped.Bounds(); !box.Min.Within(2*Limit) || !box.Max.Within(2*Limit) || !(m.Det()*m.Det() > 1e-36) {
		return plain, fmt.Errorf("its scale leaves it no size, or takes it beyond %v", Limit)
	}
	return mapped, nil
}

func (s *Shape) validate(kind Kind, bodyScale vec) error {
	made, err := s.solid(bodyScale)
	switch {
	case err != nil:
		return err
	case made.Form == solid.Triangles && (s.Sensor || kind == Dynamic):
		return errors.New("triangles have no inside, so they cannot be a sensor or be on a dynamic body: use a hull")
	case !within(s.Density, 0, mostForce) || !within(s.Friction, 0, Limit) || !within(s.Bounce, 0, 1):
		return fmt.Errorf("its density is %v, its friction %v and its bounce %v: none may be negative, and a bounce is at most 1", s.Density, s.Friction, s.Bounce)
	}
	return nil
}

// BodyID names a body within one engine. Zero is no body.
type BodyID uint32

// Locks is a set of ways in which a dynamic body cannot move.
type Locks uint8

// The locks, on the world's axes.
const (
	LockX Locks = 1 << iota
	LockY
	LockZ
	LockTurnX
	LockTurnY
	LockTurnZ
	LockTurn = LockTurnX | LockTurnY | LockTurnZ
)

// free returns 1 for each of the first three axes that is not locked, and 0 for the others.
func (l Locks) free() vec {
	return vec{X: float32(^l & 1), Y: float32(^l >> 1 & 1), Z: float32(^l >> 2 & 1)}
}

func (l Locks) turns() Locks { return l >> 3 & 7 }

// State is where a body is and how it moves.
type State struct {
	Position mgl32.Vec3 // of the origin of its shapes
	Rotation mgl32.Quat // zero is none
	Velocity mgl32.Vec3 // of its centre of mass
	Spin     mgl32.Vec3 // radians a second, about the world's axes
}

// Validate reports a part that is not a number, or is beyond Limit.
func (s *State) Validate() error {
	if !geom3.Of(s.Position).Within(Limit) || !validRotation(s.Rotation) || !geom3.Of(s.Velocity).Within(Limit) || !geom3.Of(s.Spin).Within(Limit) {
		return fmt.Errorf("its position is %v, its rotation %v, its velocity %v and its spin %v: each must be a number within %v",
			s.Position, s.Rotation, s.Velocity, s.Spin, Limit)
	}
	return nil
}

// Motion is the state of one body.
type Motion struct {
	Tag  uint64
	Body BodyID
	State
}

// BodyDef describes a body to make.
type BodyDef struct {
	State
	// Tag is the caller's name for the body. It comes back in motions, events
	// and query results, and still means something after the body is removed.
	Tag    uint64
	Shapes []Shape    // only a dynamic body needs any
	Scale  mgl32.Vec3 // of the shapes and their offsets; zero is 1, 1, 1
	Kind   Kind
	Locks  Locks
	// Character is for a kinematic body that the caller walks about. It does not hold down what it
	// stands on, and its convex shapes raise events with static and kinematic ones too.
	Character bool
	// Mass, unless it is zero, is the total. The densities then only share it out.
	Mass float32
	// AntiGravity is the share of gravity that does not act on the body: at 1 it floats.
	AntiGravity float32
	// Drag and SpinDrag slow a dynamic body: each step divides its velocity, or
	// its spin, by about 1 + drag*dt.
	Drag, SpinDrag float32
}

// Validate says what is wrong with a body, and with which shape.
func (d *BodyDef) Validate() error {
	_, err := MassOf(d)
	return err
}

func (d *BodyDef) validateParts() error {
	if err := d.State.Validate(); err != nil {
		return err
	}
	if d.Kind > Dynamic || !within(d.Mass, 0, mostForce) || !within(d.AntiGravity, -Limit, Limit) || !within(d.Drag, 0, Limit) || !within(d.SpinDrag, 0, Limit) {
		return fmt.Errorf("its kind is %d, its mass %v, its anti-gravity %v and its drags %v and %v: they must be numbers, and only anti-gravity may be negative",
			d.Kind, d.Mass, d.AntiGravity, d.Drag, d.SpinDrag)
	}
	scale, err := scaleOf(d.Scale)
	for i := 0; i < len(d.Shapes) && err == nil; i++ {
		if err = d.Shapes[i].validate(d.Kind, scale); err != nil {
			err = fmt.Errorf("shape %d: %w", i, err)
		}
	}
	return err
}

// Settings holds what applies to every body.
type Settings struct {
	Gravity mgl32.Vec3
	// Sleep lets groups of touching bodies that have been slower than SleepSpeed
	// for SleepDelay drop out of the simulation until something disturbs them.
	Sleep bool
}

func before(p, q Part) bool { return p.Tag < q.Tag || p.Tag == q.Tag && p.Shape < q.Shape }

// Contact is a place where two shapes touch.
type Contact struct {
	A, B   Part
	Point  mgl32.Vec3
	Normal mgl32.Vec3 // of unit length, from A towards B
	Speed  float32    // at which they approach
}

// Event says that two shapes began or ceased to touch. Only pairs in which one
// shape is a Sensor or has Report set raise events. An end has the A and B of
// its begin; ends and sensor events have no Point, Normal or Speed.
type Event struct {
	Contact
	Began  bool
	Sensor bool // A is a sensor
}
