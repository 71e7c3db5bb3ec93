package physics

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Hit is where a query meets a shape.
type Hit struct {
	Entity   ecs.Entity
	Shape    int        // an index into the body's Shapes
	Point    mgl32.Vec2 // on the shape
	Normal   mgl32.Vec2 // of unit length, out of the shape
	Fraction float32    // 0 at the start of a ray or a cast, 1 at its end
	// Distance is how far a ray or a cast went. From [Nearest] and [Nearby] it is
	// the gap, which an overlap makes negative: that much along Normal gets out.
	Distance float32
	OneWay   mgl32.Vec2 // out of the solid side of a one-way shape, or zero
	Belt     mgl32.Vec2 // the velocity of a conveyor's surface at Point, on top of its body's
	Sensor   bool
}

// Stops reports whether a body would be held at the hit: the shape is no sensor,
// and if it is one-way, it is met within 60 degrees of its solid side.
func (h Hit) Stops() bool {
	return !h.Sensor && (h.OneWay == mgl32.Vec2{} || vec.Dot(h.OneWay, h.Normal) >= 0.5)
}

func (s space) hit(h *engine.Hit) Hit {
	return Hit{ecs.Entity(h.Tag), int(h.Shape), s.units(h.Point), h.Normal, h.Fraction, float32(h.Distance * s.perMetre), h.OneWay, s.units(h.Belt), h.Sensor}
}

// Filter says what a query meets. The zero value meets every shape but sensors.
type Filter struct {
	Ignore     Layers     // passes through shapes on these layers
	Skip       ecs.Entity // passes through this entity's body, such as that of whoever asks
	Sensors    bool       // meets sensors too
	SkipOneWay bool       // passes through one-way shapes, which it otherwise meets from any side
}

// Raycast returns the first body between two points. The ray passes through sensors,
// through shapes on an ignored layer, and through a shape that it starts inside,
// such as that of whoever casts it.
func Raycast(w *ecs.World, from, to mgl32.Vec2, ignore Layers) (Hit, bool) {
	sim, s := simulationOf(w), spaceOf(w)
	if sim.present.changed.Refresh() {
		return search{at: from, to: to, filter: Filter{Ignore: ignore}, cast: true}.nearest(w)
	}
	sim.ray[0] = engine.Ray{From: s.metres(from), To: s.metres(to), Ignore: ignore}
	sim.engine().CastRays(sim.ray[:], sim.hit[:])
	return s.hit(&sim.hit[0]), sim.hit[0].Found
}

// RaycastAll yields each shape that a ray enters between two points, nearest first.
func RaycastAll(w *ecs.World, from, to mgl32.Vec2, filter Filter) iter.Seq[Hit] {
	return ShapecastAll(w, Shape{}, from, to, filter)
}

// Shapecast moves a shape from one point to another, without turning it, and returns
// the first shape that it touches. Its Layer and Ignore count as they would on a body.
//
// It slides past what it would only graze, by under 5 mm, as the seams of a floor.
// A shape that it starts in stops it, at a Fraction of 0, only if it would go deeper.
func Shapecast(w *ecs.World, shape Shape, from, to mgl32.Vec2, filter Filter) (Hit, bool) {
	return search{shape: shape, at: from, to: to, filter: filter, cast: true}.nearest(w)
}

// ShapecastAll yields each shape that [Shapecast] would touch on its whole way, nearest first.
func ShapecastAll(w *ecs.World, shape Shape, from, to mgl32.Vec2, filter Filter) iter.Seq[Hit] {
	return func(yield func(Hit) bool) {
		search{shape: shape, at: from, to: to, filter: filter, cast: true}.each(w, yield)
	}
}

// Nearest returns the point of any shape that is nearest to a point, if it is within reach.
func Nearest(w *ecs.World, point mgl32.Vec2, reach float32, filter Filter) (Hit, bool) {
	return search{at: point, reach: reach, filter: filter}.nearest(w)
}

// Nearby yields the nearest point of each shape within reach of a shape placed at a
// point: first those that overlap it, from the deepest, and then by their gaps.
func Nearby(w *ecs.World, shape Shape, at mgl32.Vec2, reach float32, filter Filter) iter.Seq[Hit] {
	return func(yield func(Hit) bool) { search{shape: shape, at: at, reach: reach, filter: filter}.each(w, yield) }
}

// search is a cast from at to to, or a look within reach of at. With no shape it is of a point.
type search struct {
	shape       Shape
	at, to      mgl32.Vec2
	reach       float32
	filter      Filter
	cast, first bool
}

func (q search) nearest(w *ecs.World) (hit Hit, found bool) {
	q.first = true
	q.each(w, func(h Hit) bool {
		hit, found = h, true
		return false
	})
	return hit, found
}

func (q search) each(w *ecs.World, yield func(Hit) bool) {
	sim, s := simulationOf(w), spaceOf(w)
	query := engine.Query{
		Area:   engine.Area{Shape: s.shape(q.shape), Position: s.metres(q.at)},
		Ignore: q.filter.Ignore, Sensors: q.filter.Sensors, SkipOneWay: q.filter.SkipOneWay, First: q.first,
	}
	// The hits go after those of any loop that this one is inside.
	known := len(sim.hits)
	sim.hits = sim.present.appendHits(sim.hits, query, q.filter.Skip, func(e Engine, dst []engine.Hit, query engine.Query) []engine.Hit {
		if q.cast {
			return e.AppendCast(dst, query, s.metres(q.to))
		}
		return e.AppendNear(dst, query, q.reach/s.perMetre)
	})
	for i, end := known, len(sim.hits); i < end && yield(s.hit(&sim.hits[i])); {
		i++
	}
	sim.hits = sim.hits[:known]
}

// Overlapping yields each entity whose body overlaps a shape placed at a point:
// once, and in the same order on every engine.
// It includes sensors, and leaves out the layers in the shape's Ignore.
func Overlapping(w *ecs.World, area Shape, at mgl32.Vec2) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		sim, s := simulationOf(w), spaceOf(w)
		found := sim.present.appendOverlaps(sim.parts[:0], engine.Area{Shape: s.shape(area), Position: s.metres(at)})
		sim.parts = nil // the loop's body may ask too
		for i, part := range found {
			if (i == 0 || part.Tag != found[i-1].Tag) && !yield(ecs.Entity(part.Tag)) {
				break
			}
		}
		sim.parts = found
	}
}
