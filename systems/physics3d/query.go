package physics3d

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/vec"
)

// Hit is where a query meets a shape.
type Hit struct {
	Entity   ecs.Entity
	Shape    int        // an index into the body's Shapes
	Point    mgl32.Vec3 // on the shape
	Normal   mgl32.Vec3 // of unit length, out of the shape
	Fraction float32    // 0 at the start of a ray or a cast, 1 at its end
	// Distance is how far a ray or a cast went. From [Nearest] and [Nearby] it is
	// the gap, which an overlap makes negative: that much along Normal gets out.
	Distance float32
	Sensor   bool
}

func hitOf(h *solver.Hit, distance float32) Hit {
	return Hit{ecs.Entity(h.Tag), int(h.Shape), h.Point, h.Normal, h.Fraction, distance, h.Sensor}
}

// Filter says what a query meets. The zero value meets every shape but sensors.
type Filter struct {
	Ignore  Layers     // passes through shapes on these layers
	Skip    ecs.Entity // passes through this entity's body, such as that of whoever asks
	Sensors bool       // meets sensors too
}

// Raycast returns the first body between two points. The ray passes through sensors,
// through shapes on an ignored layer, and through a convex shape that it starts
// inside, such as that of whoever casts it.
//
// Like every query it finds bodies as they are now, and changes nothing.
func Raycast(w *ecs.World, from, to mgl32.Vec3, ignore Layers) (Hit, bool) {
	return search{at: from, to: to, filter: Filter{Ignore: ignore}, run: (*search).castOnce}.first(w)
}

// RaycastAll yields each shape that a ray enters between two points, nearest first.
func RaycastAll(w *ecs.World, from, to mgl32.Vec3, filter Filter) iter.Seq[Hit] {
	return search{at: from, to: to, filter: filter, run: (*search).castAll}.each(w)
}

// Shapecast moves a shape from one point to another, without turning it, and returns
// the first shape that it touches. Its Layer and Ignore count as they would on a body,
// and a mesh is cast as its hull.
//
// It slides past what it would only graze, by under 1 mm, as the seams of a floor.
// A shape that it starts in stops it, at a Fraction of 0, only if it would go deeper.
func Shapecast(w *ecs.World, shape Shape, from, to mgl32.Vec3, filter Filter) (Hit, bool) {
	return search{shape: shape, shaped: true, at: from, to: to, filter: filter, run: (*search).castOnce}.first(w)
}

// ShapecastAll yields each shape that [Shapecast] would touch on its whole way, nearest first.
func ShapecastAll(w *ecs.World, shape Shape, from, to mgl32.Vec3, filter Filter) iter.Seq[Hit] {
	return search{shape: shape, shaped: true, at: from, to: to, filter: filter, run: (*search).castAll}.each(w)
}

// Nearest returns the point of any shape that is nearest to a point, if it is within reach.
func Nearest(w *ecs.World, point mgl32.Vec3, reach float32, filter Filter) (Hit, bool) {
	const speck = 0.01 // the engine measures from a shape
	hit, found := search{shape: Sphere(speck), shaped: true, at: point, reach: reach, filter: filter, run: (*search).gather}.first(w)
	if hit.Distance += speck; !found || hit.Distance > reach {
		return Hit{}, false
	}
	return hit, true
}

// Nearby yields the nearest point of each shape within reach of a shape placed at a
// point: first those that overlap it, from the deepest, and then by their gaps.
func Nearby(w *ecs.World, shape Shape, at mgl32.Vec3, reach float32, filter Filter) iter.Seq[Hit] {
	return search{shape: shape, shaped: true, at: at, reach: reach, filter: filter, run: (*search).gather}.each(w)
}

// Overlapping yields each entity whose body overlaps a shape placed at a point, once.
// It includes sensors, and leaves out the layers in the shape's Ignore.
func Overlapping(w *ecs.World, area Shape, at mgl32.Vec3) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		for hit := range (search{shape: area, shaped: true, at: at, filter: Filter{Sensors: true}, run: (*search).overlap}).each(w) {
			if !yield(hit.Entity) {
				return
			}
		}
	}
}

// search is a query of any kind.
type search struct {
	shape  Shape
	shaped bool // or else it is a ray
	at, to mgl32.Vec3
	reach  float32
	filter Filter
	run    func(s *search, dst []Hit, q *question, probe solver.Probe) []Hit
}

func (s search) first(w *ecs.World) (hit Hit, found bool) {
	sim := simulationOf(w)
	sim.mutex.Lock()
	defer sim.mutex.Unlock()
	if sim.hits = sim.find(sim.hits[:0], s); len(sim.hits) == 0 {
		return Hit{}, false
	}
	return sim.hits[0], true
}

func (s search) each(w *ecs.World) iter.Seq[Hit] {
	return func(yield func(Hit) bool) {
		sim := simulationOf(w)
		sim.mutex.Lock()
		hits := sim.find(sim.hits[:0], s)
		sim.hits = nil // the loop's body may ask too
		sim.mutex.Unlock()
		for _, hit := range hits {
			if !yield(hit) {
				break
			}
		}
		sim.mutex.Lock()
		sim.hits = hits
		sim.mutex.Unlock()
	}
}

// find finds nothing with a shape that is not valid, or has not loaded.
func (s *simulation) find(dst []Hit, what search) []Hit {
	s.look()
	probe, filter := solver.Probe{Position: what.at}, solid.Filter{Ignore: what.filter.Ignore, Also: what.filter.Skip}
	if what.shaped {
		var err error
		if probe.Shape, err = s.convert(what.filter.Skip, &what.shape, true); err != nil {
			return dst
		}
		filter.Ignore, filter.Layer = filter.Ignore|what.shape.Ignore, cmp.Or(what.shape.Layer, 1)
	}
	s.searching = what
	return what.run(&s.searching, dst, s.ask(filter, what.filter.Sensors), probe)
}

func (s *search) castOnce(dst []Hit, q *question, probe solver.Probe) []Hit {
	if hit := q.first(probe, s.to.Sub(s.at), 0); hit.Found {
		return append(dst, hitOf(&hit, hit.Fraction*vec.Distance(s.at, s.to)))
	}
	return dst
}

func (s *search) castAll(dst []Hit, q *question, probe solver.Probe) []Hit {
	for _, hit := range q.all(probe, s.to.Sub(s.at)) {
		dst = append(dst, hitOf(&hit, hit.Fraction*vec.Distance(s.at, s.to)))
	}
	return dst
}

func (s *search) gather(dst []Hit, q *question, probe solver.Probe) []Hit {
	for _, hit := range q.near(probe, s.reach) {
		dst = append(dst, hitOf(&hit, hit.Gap))
	}
	// Of a mesh, only its nearest triangle stays.
	byShape := func(a, b Hit) int { return cmp.Or(cmp.Compare(a.Entity, b.Entity), cmp.Compare(a.Shape, b.Shape)) }
	slices.SortStableFunc(dst, byShape)
	dst = slices.CompactFunc(dst, func(a, b Hit) bool { return byShape(a, b) == 0 })
	slices.SortStableFunc(dst, func(a, b Hit) int { return cmp.Compare(a.Distance, b.Distance) })
	return dst
}

func (*search) overlap(dst []Hit, q *question, probe solver.Probe) []Hit {
	q.filter.Layer = 0
	for engine, filter := range q.engines {
		probe.Filter = filter
		q.sim.parts = engine.AppendOverlaps(q.sim.parts[:0], probe)
		for _, part := range q.sim.parts {
			dst = append(dst, Hit{Entity: ecs.Entity(part.Tag)})
		}
	}
	slices.SortFunc(dst, func(a, b Hit) int { return cmp.Compare(a.Entity, b.Entity) })
	return slices.Compact(dst)
}
