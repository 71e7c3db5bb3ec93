package physics3d

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Layers is a set of up to 32 collision layers, one for each bit. A shape that
// names none is on layer 1.
type Layers = engine.Layers

// Form says what kind of thing a [Shape] is.
type Form uint8

// The forms. The last three are made from a mesh.
const (
	SphereForm Form = iota
	CapsuleForm
	BoxForm
	HullForm
	HeightFieldForm
	TrianglesForm
	ConvexForm
	BoxedForm
)

// Shape is a piece of a body, in its entity's own space, so the transform's scale
// applies to it. Start from one of the functions that return one.
type Shape struct {
	Form Form
	// Radius is a sphere's or a capsule's. Under an uneven scale it takes the greatest across it.
	Radius float32
	Height float32      // of a capsule, from end to end
	Size   mgl32.Vec3   // of a box
	Points []mgl32.Vec3 // of a hull
	// Mesh is what the shape is made from. Left out, it is what the entity shows.
	Mesh    ecs.Asset[render.Mesh]
	Heights ecs.Asset[Heights]

	Offset   mgl32.Vec3
	Rotation mgl32.Quat // left out, it is none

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

// fresh gives a new shape its density and friction.
func (s Shape) fresh() Shape {
	s.Density, s.Friction = 1, 0.6
	return s
}

// Sphere returns a ball about the entity's position, with a density of 1 and a
// friction of 0.6, like every new shape.
func Sphere(radius float32) Shape { return Shape{Form: SphereForm, Radius: radius}.fresh() }

// Capsule returns an upright cylinder with round ends. Its height includes the ends.
func Capsule(radius, height float32) Shape {
	return Shape{Form: CapsuleForm, Radius: radius, Height: height}.fresh()
}

// Box returns a box about the entity's position.
func Box(width, height, depth float32) Shape {
	return Shape{Form: BoxForm, Size: mgl32.Vec3{width, height, depth}}.fresh()
}

// Hull returns the smallest convex shape round some points. Of its corners, it keeps the 64 that matter most.
func Hull(points ...mgl32.Vec3) Shape {
	return Shape{Form: HullForm, Points: slices.Clone(points)}.fresh()
}

// Cylinder returns an upright [Hull] of 16 sides.
func Cylinder(radius, height float32) Shape {
	const sides = 16
	points := make([]mgl32.Vec3, 0, 2*sides)
	for i := range sides {
		x, z := peteca.Polar(radius, 2*math.Pi/sides*float32(i)).Elem()
		points = append(points, mgl32.Vec3{x, -height / 2, z}, mgl32.Vec3{x, height / 2, z})
	}
	return Hull(points...)
}

// Mesh returns the triangles of a mesh: a shell that is solid from both sides. A dynamic
// body, a character and a sensor need an inside, so they take its [Shape.Convex] hull.
// The body does not exist until the mesh has loaded, and follows it if it changes.
func Mesh(mesh ecs.Asset[render.Mesh]) Shape { return Shape{Form: TrianglesForm, Mesh: mesh}.fresh() }

// FromModel is [Mesh] for what the entity shows: the whole of its model.Instance, at
// rest, or else the mesh of its Model.
func FromModel() Shape { return Mesh(0) }

// HeightField returns a terrain, about the entity's position. It cannot be on a dynamic body.
func HeightField(heights ecs.Asset[Heights]) Shape {
	return Shape{Form: HeightFieldForm, Heights: heights}.fresh()
}

// Convex returns a shape from [Mesh] or [FromModel] as the hull around its mesh.
func (s Shape) Convex() Shape { return s.fitted(ConvexForm) }

// Boxed returns a shape from [Mesh] or [FromModel] as the box around its mesh.
func (s Shape) Boxed() Shape { return s.fitted(BoxedForm) }

func (s Shape) fitted(form Form) Shape {
	if s.Form < TrianglesForm {
		panic("physics3d: Convex and Boxed are for a shape from Mesh or FromModel")
	}
	s.Form = form
	return s
}

// At returns the shape moved by an offset within its body.
func (s Shape) At(x, y, z float32) Shape {
	s.Offset = s.Offset.Add(mgl32.Vec3{x, y, z})
	return s
}

// Turned returns the shape turned about its body's origin.
func (s Shape) Turned(by mgl32.Quat) Shape {
	s.Offset, s.Rotation = vec.Rotate(by, s.Offset), vec.QuatMul(by, s.rotation())
	return s
}

func (s *Shape) rotation() mgl32.Quat { return cmp.Or(s.Rotation, mgl32.Quat{W: 1}) }

// Grounded returns a sphere, a capsule, a box or a hull with its lowest point at the
// height of its entity, as a character's feet are. It panics for any other shape.
func (s Shape) Grounded() Shape {
	down := vec.Rotate(s.rotation().Conjugate(), mgl32.Vec3{0, -1, 0})
	switch s.Form {
	case SphereForm, CapsuleForm:
		s.Offset[1] = s.Radius + float32(mgl32.Abs(down[1])*s.length()/2)
	case BoxForm:
		s.Offset[1] = vec.Dot(s.Size, mgl32.Vec3{mgl32.Abs(down[0]), mgl32.Abs(down[1]), mgl32.Abs(down[2])}) / 2
	case HullForm:
		s.Offset[1] = -math.MaxFloat32
		for _, p := range s.Points {
			s.Offset[1] = max(s.Offset[1], vec.Dot(p, down))
		}
	default:
		panic("physics3d: Grounded cannot measure a shape that is made from an asset: use At")
	}
	return s
}

// length returns the distance between the centres of a capsule's ends.
func (s *Shape) length() float32 { return max(s.Height-s.Radius-s.Radius, 0) }

// WithDensity returns the shape with a Density.
func (s Shape) WithDensity(density float32) Shape {
	s.Density = density
	return s
}

// WithFriction returns the shape with a Friction.
func (s Shape) WithFriction(friction float32) Shape {
	s.Friction = friction
	return s
}

// WithBounce returns the shape with a Bounce, from 0 to 1.
func (s Shape) WithBounce(bounce float32) Shape {
	s.Bounce = bounce
	return s
}

// WithLayer returns the shape on some layers.
func (s Shape) WithLayer(layers Layers) Shape {
	s.Layer = layers
	return s
}

// WithIgnore returns the shape passing through some layers.
func (s Shape) WithIgnore(layers Layers) Shape {
	s.Ignore = layers
	return s
}

// WithSensor returns the shape as a Sensor, which stops nothing and reports what enters it.
func (s Shape) WithSensor() Shape {
	s.Sensor = true
	return s
}

// WithReport returns the shape with Report set, so that its contacts raise events.
func (s Shape) WithReport() Shape {
	s.Report = true
	return s
}

// Heights is the asset of a [HeightField]: a grid on X and Z, centred on the origin.
// To change a terrain, set the asset to a new value.
type Heights struct {
	// Values holds the rows, from -Z to +Z, each of Columns heights from -X to +X.
	Values  []float32
	Columns int
	// Spacing is the distance between neighbours. Zero means 1.
	Spacing float32
}
