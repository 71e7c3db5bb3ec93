package engine

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// MaxPoints is the most corners that one polygon can have.
const MaxPoints = 8

// Layers is a set of up to 32 collision layers, one for each bit.
type Layers uint32

// Shape is a convex piece of a body, in the body's own coordinates. Start from
// Circle, Box, Capsule, Polygon or Segment.
type Shape struct {
	// Points[:Count] is a circle's centre, the two ends of a segment, or the
	// corners of a polygon in the order of growing angle.
	Points [MaxPoints]mgl32.Vec2
	Count  int32
	Radius float32 // of a circle, or half a segment's thickness; a polygon has none

	Density  float32 // mass for each square metre
	Friction float32 // a contact uses the geometric mean of its two shapes'
	Bounce   float32 // from 0 to 1; a contact uses the greater of its two shapes'
	// Belt is the speed at which the surface runs around the shape, as a conveyor's
	// does, in the direction of a positive spin. It drags bodies by friction.
	Belt float32

	// Layer holds the layers that the shape is on; zero means layer 1. Two
	// shapes pass through each other if either ignores a layer of the other.
	Layer, Ignore Layers

	// OneWay, unless it is zero, is the unit vector out of the only face that
	// is solid. A body is held if it arrives from that side; if it comes from
	// any other, it passes, without events, until the two shapes part.
	OneWay mgl32.Vec2

	// A Sensor has no mass and stops nothing, but raises events for the shapes
	// that overlap it, unless they are sensors too or both bodies are static.
	Sensor bool
	// Report asks for events about the shape's solid contacts.
	Report bool
}

// Circle returns a circle about the origin, with a density of 1 and a friction
// of 0.6, like every new shape.
func Circle(radius float32) Shape { return newShape(radius, mgl32.Vec2{}) }

// Box returns a rectangle about the origin.
func Box(width, height float32) Shape {
	x, y := width/2, height/2
	return newShape(0, mgl32.Vec2{-x, -y}, mgl32.Vec2{x, -y}, mgl32.Vec2{x, y}, mgl32.Vec2{-x, y})
}

// Capsule returns a rectangle about the origin whose two shorter sides are half
// circles. The width and the height include them.
func Capsule(width, height float32) Shape {
	radius := min(width, height) / 2
	end := mgl32.Vec2{float32(width/2) - float32(radius), float32(height/2) - float32(radius)}
	if max(end[0], end[1]) <= radius/100 {
		return Circle(radius)
	}
	return Segment(mgl32.Vec2{}.Sub(end), end, radius)
}

// Segment returns a line from a to b. With a radius it is a capsule.
func Segment(a, b mgl32.Vec2, radius float32) Shape { return newShape(radius, a, b) }

// Polygon returns a convex polygon of up to MaxPoints corners, which may be
// listed in either direction.
func Polygon(a, b, c mgl32.Vec2, more ...mgl32.Vec2) Shape {
	s := newShape(0, append([]mgl32.Vec2{a, b, c}, more...)...)
	if s.Count <= MaxPoints && s.moments().mass < 0 {
		slices.Reverse(s.Points[:s.Count])
	}
	return s
}

func newShape(radius float32, points ...mgl32.Vec2) Shape {
	s := Shape{Count: int32(len(points)), Radius: radius, Density: 1, Friction: 0.6}
	copy(s.Points[:], points)
	return s
}

// Layers returns the layers that the shape is on, which are never none.
func (s *Shape) Layers() Layers {
	if s.Layer == 0 {
		return 1
	}
	return s.Layer
}

func (s *Shape) moments() moments {
	if s.Count > 2 {
		return polygonMoments(s.Points[:s.Count])
	}
	return capsuleMoments(s.Points[0], s.Points[max(s.Count-1, 0)], float64(s.Radius))
}

// capsuleMoments treats a capsule as a rectangle and two half discs. A circle
// is a capsule of no length.
func capsuleMoments(a, b mgl32.Vec2, r float64) moments {
	dx, dy := float64(b[0]-a[0]), float64(b[1]-a[1])
	x, y := float64(a[0]+b[0])/2, float64(a[1]+b[1])/2
	length, rr := math.Sqrt(dot(dx, dy, dx, dy)), mul(r, r)
	box, disc := mul(2*r, length), mul(math.Pi, rr)
	boxInertia := mul(box, dot(length, 4, length, rr)/12)
	discInertia := mul(disc, dot(rr, length, 0.5, length/4)+mul(length, 4*r/(3*math.Pi)))
	area := box + disc
	return moments{area, mul(area, x), mul(area, y), boxInertia + discInertia + mul(area, dot(x, y, x, y))}
}

// polygonMoments adds up the signed triangles that each edge makes with the origin.
func polygonMoments(points []mgl32.Vec2) moments {
	var sum moments
	for i, a := range points {
		b := points[(i+1)%len(points)]
		ax, ay, bx, by := float64(a[0]), float64(a[1]), float64(b[0]), float64(b[1])
		second := (dot(ax, ay, ax, ay) + dot(ax, ay, bx, by) + dot(bx, by, bx, by)) / 6
		sum.add(moments{1, (ax + bx) / 3, (ay + by) / 3, second}, dot(ax, -ay, by, bx)/2)
	}
	return sum
}
