package physics3d

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// Body is the component of an entity that is solid, or takes part in physics. Any
// field may change at any time.
type Body struct {
	Velocity mgl32.Vec3 // of its centre of mass, in metres a second
	Spin     mgl32.Vec3 // radians a second about each of the world's axes
	Shapes   []Shape
	Traits

	// What the next step is to apply.
	impulse mgl32.Vec3 `ecs:"impulse"`
	twist   mgl32.Vec3 `ecs:"twist"`
}

// Describe has a body bring a Transform.
func (*Body) Describe() ecs.Description {
	return ecs.About[Body]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "physics3d.Plugin"}
}

// Traits says how a body responds to the world.
type Traits struct {
	Kind engine.Kind
	// Upright keeps the shapes unturned, and leaves the transform's rotation to the game.
	Upright bool
	// Character tells it from scenery: cameras and paths take no notice of it.
	Character bool
	Locks     Locks
	// Mass, unless it is zero, takes the place of what the densities add up to.
	Mass float32
	// AntiGravity is the share of gravity that does not act on the body: at 1 it floats.
	AntiGravity float32
	// Drag and SpinDrag are how quickly the body slows: at 2, it loses about
	// two thirds of its speed in half a second.
	Drag, SpinDrag float32
}

// Locks is a set of the world's axes that a dynamic body does not move along, or turn about.
type Locks uint8

// The locks.
const (
	LockX     = Locks(solver.LockX)
	LockY     = Locks(solver.LockY)
	LockZ     = Locks(solver.LockZ)
	LockTurnX = Locks(solver.LockTurnX)
	LockTurnY = Locks(solver.LockTurnY)
	LockTurnZ = Locks(solver.LockTurnZ)
)

// Static returns a body that nothing moves, such as a wall.
func Static(shapes ...Shape) Body { return Body{Shapes: shapes} }

// Dynamic returns a body that gravity, contacts and joints move.
func Dynamic(shapes ...Shape) Body { return Body{Shapes: shapes, Traits: Traits{Kind: engine.Dynamic}} }

// Kinematic returns a body that the game moves, by its Velocity or by its transform,
// such as a lift. It carries dynamic bodies and pushes them aside. A transform that
// moves by over half a metre in a tick is a teleport, which carries none.
func Kinematic(shapes ...Shape) Body {
	return Body{Shapes: shapes, Traits: Traits{Kind: engine.Kinematic}}
}

// Character returns an upright, kinematic body for a character.Walker or a chaser to
// move. With no shapes it is a person: a capsule 0.35 by 1.8 that stands on its entity's position.
func Character(shapes ...Shape) Body {
	if len(shapes) == 0 {
		shapes = []Shape{Capsule(0.35, 1.8).Grounded()}
	}
	b := Kinematic(edited(shapes, func(s Shape) Shape { return s.WithFriction(0) })...)
	b.Upright, b.Character = true, true
	return b
}

// Sensor returns a static body that stops nothing and reports what enters it, such as a coin.
func Sensor(shapes ...Shape) Body { return Static(edited(shapes, Shape.WithSensor)...) }

func edited(shapes []Shape, edit func(Shape) Shape) []Shape {
	shapes = slices.Clone(shapes)
	for i := range shapes {
		shapes[i] = edit(shapes[i])
	}
	return shapes
}

// placed leaves out of a transform what the body does not follow.
func (b *Body) placed(t components.Transform) components.Transform {
	if b.Upright {
		t.Rotation = mgl32.Quat{W: 1}
	}
	return t
}

func (b *Body) isScenery() bool { return b.Kind != engine.Dynamic && !b.Character }

// Push gives a dynamic body an impulse: in the next step its velocity changes by
// impulse/mass. For a steady force, push with force*Delta in every tick.
func (b *Body) Push(impulse mgl32.Vec3) { b.impulse = b.impulse.Add(impulse) }

// Twist is [Body.Push] for the spin: an angular impulse about the world's axes.
func (b *Body) Twist(impulse mgl32.Vec3) { b.twist = b.twist.Add(impulse) }

// PushAt is [Body.Push] at a point of the world, which also sets the body spinning.
func PushAt(w *ecs.World, e ecs.Entity, impulse, point mgl32.Vec3) {
	b := ecs.Get[Body](w, e)
	_, centre := simulationOf(w).massOf(e, b)
	b.Push(impulse)
	b.Twist(vec.Cross(point.Sub(centre), impulse))
}

// give returns how much speed a unit impulse gives a point of the body, along a unit vector.
func (b *Body) give(mass solver.Mass, rotation mgl32.Quat, arm, way mgl32.Vec3) float32 {
	if mass.Total == 0 {
		return 0
	}
	lever := vec.Cross(arm, way)
	for axis, lock := range [...]Locks{LockX, LockY, LockZ} {
		if b.Locks&lock != 0 {
			way[axis] = 0
		}
	}
	return vec.Dot(way, way)/mass.Total + vec.Dot(mass.Turn(rotation, b.locks(), lever), lever)
}

// Mass returns the mass of an entity's dynamic body, with its scale applied. It is
// zero for any other body, and for one whose mesh has not loaded.
func Mass(w *ecs.World, e ecs.Entity) float32 {
	mass, _ := simulationOf(w).massOf(e, ecs.Get[Body](w, e))
	return mass.Total
}

// massOf also returns the centre of mass, in the world.
func (s *simulation) massOf(e ecs.Entity, b *Body) (mass solver.Mass, centre mgl32.Vec3) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	place := placeOf(s.world, e, b)
	if b.Kind != engine.Dynamic {
		return mass, place.Position
	}
	if def, err := s.define(e, b, &place); err == nil {
		mass, _ = solver.MassOf(&def) // the step reports a body that is not valid
	}
	return mass, place.Position.Add(vec.Rotate(place.Rotation, mass.Center))
}
