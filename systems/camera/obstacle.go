package camera

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/vec"
)

// room returns how far a camera can back away from a point, up to a distance, and
// keep a clearance from colliders.
func room(w *ecs.World, from, back mgl32.Vec3, distance, clearance float32, filter solid.Filter) float32 {
	filter.Deep = true
	to, free := vec.AddScaled(from, back, distance), distance
	// The point may be within the clearance of a wall already, and then only the wall itself counts.
	for _, radius := range [...]float32{0, clearance} {
		if hit, found := solid.Cast(w, from, to, radius, filter); found && (hit.Fraction > 0 || radius == 0) {
			free = min(free, hit.Fraction*distance)
		}
	}
	return free
}
