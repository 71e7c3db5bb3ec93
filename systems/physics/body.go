package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Shape is a convex piece of a body, placed about the entity's position. Here
// its lengths are in the game's units, and its density is for each square unit.
// It grows, shrinks and mirrors with the transform's scale.
type Shape = engine.Shape

// Layers is a set of up to 32 collision layers, one for each bit. A shape that
// names none is on layer 1.
type Layers = engine.Layers

// Circle returns a circle about the entity's position.
func Circle(radius float32) Shape { return engine.Circle(radius) }

// Box returns a rectangle about the entity's position.
func Box(width, height float32) Shape { return engine.Box(width, height) }

// Capsule returns a rectangle about the entity's position whose two shorter sides
// are half circles. The width and the height include them.
func Capsule(width, height float32) Shape { return engine.Capsule(width, height) }

// Segment returns a line from a to b. With a radius it is a capsule.
func Segment(a, b mgl32.Vec2, radius float32) Shape { return engine.Segment(a, b, radius) }

// Polygon returns a convex polygon of up to eight corners, listed in either direction.
func Polygon(a, b, c mgl32.Vec2, more ...mgl32.Vec2) Shape { return engine.Polygon(a, b, c, more...) }

// Body is the component of an entity that takes part in physics. Any field may
// change at any time, and so may any shape.
type Body struct {
	Velocity mgl32.Vec2 // units a second
	Spin     float32    // radians a second, from the plane's first axis towards its second
	Shapes   []Shape
	Traits

	// owner is the entity that this value was built for. It differs in a new
	// value, and in one copied from another entity.
	owner ecs.Entity `ecs:"owner"`
	scale mgl32.Vec2 `ecs:"scale"` // of its entity when it was last built, or zero
}

// Describe has a body bring a Transform.
func (*Body) Describe() ecs.Description {
	return ecs.About[Body]{Needs: []ecs.Type{ecs.TypeOf[components.Transform]()}, Plugin: "physics.Plugin"}
}

// Traits says how a body responds to the world.
type Traits struct {
	Kind engine.Kind
	// Upright keeps the shapes unturned, and leaves the transform's rotation to the game.
	Upright bool
	// AntiGravity is the share of gravity that does not act on the body: at 1 it floats.
	AntiGravity float32 `ecs:"Lift"`
	// Drag and SpinDrag are how quickly the body slows: at 2, it loses about
	// two thirds of its speed in half a second.
	Drag, SpinDrag float32
}

// Static returns a body that nothing moves, such as a wall.
func Static(shapes ...Shape) Body { return Body{Shapes: shapes} }

// Dynamic returns a body that gravity, contacts and joints move.
func Dynamic(shapes ...Shape) Body { return Body{Shapes: shapes, Traits: Traits{Kind: engine.Dynamic}} }

// Kinematic returns a body that moves at its own velocity and pushes dynamic
// ones aside, such as a lift.
func Kinematic(shapes ...Shape) Body {
	return Body{Shapes: shapes, Traits: Traits{Kind: engine.Kinematic}}
}

// Character returns a dynamic body for the game to steer by its velocity: it
// stays upright, and has no friction to hold it against a wall.
func Character(shapes ...Shape) Body {
	b := Dynamic(edited(shapes, func(s Shape) Shape { return s.WithFriction(0) })...)
	b.Upright = true
	return b
}

// OneWay returns a static platform for a 2D game, which bodies jump up through
// and land on.
func OneWay(shapes ...Shape) Body {
	return Static(edited(shapes, Shape.WithOneWay)...)
}

// Sensor returns a static body that stops nothing and reports what enters it,
// such as a coin.
func Sensor(shapes ...Shape) Body {
	return Static(edited(shapes, Shape.WithSensor)...)
}

func edited(shapes []Shape, edit func(Shape) Shape) []Shape {
	shapes = slices.Clone(shapes)
	for i := range shapes {
		shapes[i] = edit(shapes[i])
	}
	return shapes
}

// Rebuild has the next step make the body again, which wakes it and makes it
// forget the forces of its contacts and joints. An edited body needs no call. Only
// in a huge map does it hasten an edit: static bodies of 32 shapes or more take
// turns to be read, about 4,096 shapes in each step.
func (b *Body) Rebuild() { b.owner = 0 }

// Mass returns the area of the body's solid shapes, weighted by their density, at
// its entity's scale as of the spawn or the last step.
func (b *Body) Mass() float32 { return b.mass().Total }

// Inertia returns how hard the body is to turn about its centre of mass: a torque
// of that size adds a radian a second to its spin in each second.
func (b *Body) Inertia() float32 { return engine.MassOf(b.Shapes).Inertia }

// Push gives a dynamic body an impulse: its velocity changes by impulse/mass.
// For a steady force, push with force*Delta in every tick.
func (b *Body) Push(impulse mgl32.Vec2) {
	if b.Kind == engine.Dynamic {
		b.Velocity = vec.AddScaled(b.Velocity, impulse, 1/b.Mass())
	}
}

// PushAt is [Body.Push] at a point of the world, which also sets the body spinning.
func PushAt(w *ecs.World, e ecs.Entity, impulse, point mgl32.Vec2) {
	b := ecs.Get[Body](w, e)
	b.Push(impulse)
	if b.Kind != engine.Dynamic || b.Upright {
		return
	}
	position, angle := spaceOf(w).plane.flatten(transform.World(w, e), false)
	mass := b.mass()
	arm := point.Sub(position).Sub(vec.Turn(mass.Center, angle))
	b.Spin += (float32(arm[0]*impulse[1]) - float32(arm[1]*impulse[0])) / mass.Inertia
}
