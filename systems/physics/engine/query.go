package engine

import "github.com/go-gl/mathgl/mgl32"

// Ray is a query along a line segment.
type Ray struct {
	From, To mgl32.Vec2
	Ignore   Layers // passes through shapes that are on any of these layers
}

// Valid reports whether the ray can hit anything: it has a length, and no NaN.
func (r *Ray) Valid() bool { return boundedVec(r.From) && boundedVec(r.To) && r.From != r.To }

// Hit is where a query meets a shape. The zero value is a miss.
type Hit struct {
	Part
	Point    mgl32.Vec2 // on the shape
	Normal   mgl32.Vec2 // of unit length, out of the shape
	Fraction float32    // 0 at the start of a ray or a cast, 1 at its end
	// Distance is how far a ray or a cast went. For a shape that is near, it is
	// the gap, and for one that overlaps, it is below zero by the depth.
	Distance float32
	OneWay   mgl32.Vec2 // the shape's, turned with its body
	Belt     mgl32.Vec2 // the velocity of the surface at Point, on top of the body's
	Sensor   bool
	Found    bool
}

// Area is a placed shape. Of the shape, only the geometry and the layers count.
type Area struct {
	Shape    Shape
	Position mgl32.Vec2
	Angle    float32
}

// Validate reports why an area can overlap nothing.
func (a *Area) Validate() error {
	return first((&State{Position: a.Position, Angle: a.Angle}).Validate(), a.Shape.Validate())
}

// Query is what is cast, or looked about. It meets the shapes that its Shape would
// collide with. With no Shape it is a point, which no shape ignores.
type Query struct {
	Area
	Ignore     Layers  // passes through shapes that are on any of these layers
	Skip       Skipper // if it is not nil, the query passes through the bodies that it names
	Sensors    bool    // meets sensors too
	SkipOneWay bool    // passes through one-way shapes, which it otherwise meets from any side
	First      bool    // asks for the nearest hit alone
}

// Skipper names, by their tags, the bodies that a query passes through.
type Skipper interface{ Skips(tag uint64) bool }

// Validate reports why a query can meet nothing.
func (q *Query) Validate() error {
	if q.Shape.Count == 0 {
		return (&State{Position: q.Position, Angle: q.Angle}).Validate()
	}
	return q.Area.Validate()
}
