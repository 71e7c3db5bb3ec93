package physics

import (
	"cmp"
	"iter"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// Hit is where a ray meets a body.
type Hit struct {
	Entity   ecs.Entity
	Shape    int // an index into the body's Shapes
	Point    mgl32.Vec2
	Normal   mgl32.Vec2 // of unit length, out of the shape
	Fraction float32    // 0 at the ray's start, 1 at its end
}

// Raycast returns the first body between two points, as of the last step or
// [Sync]. The ray passes through sensors, through shapes on an ignored layer,
// and through a shape that it starts inside, such as that of whoever casts it.
func Raycast(w *ecs.World, from, to mgl32.Vec2, ignore Layers) (Hit, bool) {
	sim, s := simulationOf(w), spaceOf(w)
	sim.ray[0] = engine.Ray{From: s.metres(from), To: s.metres(to), Ignore: ignore}
	sim.engine().CastRays(sim.ray[:], sim.hit[:])
	h := &sim.hit[0]
	return Hit{ecs.Entity(h.Tag), int(h.Shape), s.units(h.Point), h.Normal, h.Fraction}, h.Found
}

// Overlapping yields each entity whose body overlaps a shape placed at a point,
// as of the last step or [Sync]: once, and in the same order on every engine.
// It includes sensors, and leaves out the layers in the shape's Ignore.
func Overlapping(w *ecs.World, area Shape, at mgl32.Vec2) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		sim, s := simulationOf(w), spaceOf(w)
		found := sim.engine().AppendOverlaps(sim.parts[:0], engine.Area{Shape: s.shape(area), Position: s.metres(at)})
		sim.parts = nil // the loop's body may ask too
		slices.SortFunc(found, func(a, b engine.Part) int { return cmp.Compare(a.Tag, b.Tag) })
		for i, part := range found {
			if (i == 0 || part.Tag != found[i-1].Tag) && !yield(ecs.Entity(part.Tag)) {
				break
			}
		}
		sim.parts = found
	}
}
