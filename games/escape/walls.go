package escape

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/room"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
)

// masonry is the component of a wall's collider.
type masonry struct{ Wall room.Wall }

// buildWalls makes the walls solid. They go on far below the floor and above the
// ceiling, so that a tap on either counts for the wall beyond it.
func buildWalls(w *ecs.World) {
	const thickness = 0.2
	slab := physics3d.Box(room.Side+2*thickness, 8*room.Side, thickness).At(0, 0, -thickness/2)
	for wall := range room.Walls {
		w.Spawn(ecs.With(masonry{wall}), ecs.With(wall.Place()), ecs.With(physics3d.Static(slab)))
	}
}

// stepsTo returns the turn to the wall at a point of the screen, unless the point is
// exactly on a thing. A wide screen shows the walls to the left and the right at its edges.
func (d detective) stepsTo(point mgl32.Vec2) int {
	const corner = 0.185 // metres of the next wall in which a near miss still finds what stands in the corner
	ray, _ := pick.Ray(d.w, point)
	hit, _ := pick.Cast(d.w, ray)
	met, ok := ecs.Lookup[masonry](d.w, hit.Entity)
	if !ok || d.Zoom != wholeWall || components.At(hit.Point.Elem()).RelativeTo(d.wall().Place()).Position.Z() < corner {
		return 0
	}
	return [room.Walls]int{0, 1, 0, -1}[(met.Wall-d.wall()+room.Walls)%room.Walls]
}
