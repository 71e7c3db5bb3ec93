package chase

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/navmesh"
	"github.com/peteca-engine/peteca/systems/internal/setting"
	"github.com/peteca-engine/peteca/systems/transform"
)

// mostOutlines is how many chasers' paths a tool is shown, as each costs a search.
const mostOutlines = 256

// pathOutlines yields each leg of the chasers' paths: green, or red for one that is blocked.
func pathOutlines(w *ecs.World) iter.Seq2[[]mgl32.Vec3, render.Color] {
	return func(yield func([]mgl32.Vec3, render.Color) bool) {
		atlas, left := navmesh.AtlasOf(w), mostOutlines
		atlas.Look(ecs.Resource[Settings](w).Plane)
		var path []mgl32.Vec3
		for _, c := range chasers.Each(w) {
			if c.State != Chasing && c.State != Blocked || !w.Alive(c.Target) || !c.check(&setting.Check{}) || left == 0 {
				continue
			}
			left--
			mesh, from := atlas.Enter(atlas.Mesh(navmesh.Agent(c.Agent())), c.Position)
			goal := mesh.Goal(from, transform.World(w, c.Target).Position)
			color := render.Hex(0x4BE38A)
			if c.State == Blocked {
				color = render.Hex(0xFF5A5A)
			}
			path = goal.AppendPath(path[:0], from, c.Position)
			for i := 1; i < len(path); i++ {
				if !yield(path[i-1:i+1], color) {
					return
				}
			}
		}
	}
}
