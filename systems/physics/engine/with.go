package engine

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// At returns the shape moved by an offset within its body.
func (s Shape) At(x, y float32) Shape {
	for i := range min(s.Count, MaxPoints) {
		s.Points[i] = s.Points[i].Add(mgl32.Vec2{x, y})
	}
	return s
}

// Turned returns the shape turned about its body's origin, with its one-way side.
func (s Shape) Turned(radians float32) Shape {
	for i := range min(s.Count, MaxPoints) {
		s.Points[i] = vec.Turn(s.Points[i], radians)
	}
	if s.OneWay != (mgl32.Vec2{}) {
		s.OneWay = vec.Turn(s.OneWay, radians)
	}
	return s
}

// WithRadius returns a circle or a segment with a Radius.
func (s Shape) WithRadius(radius float32) Shape {
	s.Radius = radius
	return s
}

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

// WithBelt returns the shape as a conveyor belt of some speed. In a 2D game, a
// positive one carries what lies on top to the right.
func (s Shape) WithBelt(speed float32) Shape {
	s.Belt = speed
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

// WithOneWay returns the shape solid only towards -Y, which in a 2D game is up:
// bodies jump through it and land on it.
func (s Shape) WithOneWay() Shape { return s.WithOneWayFacing(mgl32.Vec2{0, -1}) }

// WithOneWayFacing returns the shape solid only on the side that faces a
// direction, of any length.
func (s Shape) WithOneWayFacing(direction mgl32.Vec2) Shape {
	s.OneWay = vec.Normalize(direction)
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
