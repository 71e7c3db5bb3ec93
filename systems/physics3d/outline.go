package physics3d

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// outlines yields the edges of every shape for an inspector: scenery is pink, loose
// bodies and characters are green, and sensors orange.
func outlines(w *ecs.World) iter.Seq2[[]mgl32.Vec3, render.Color] {
	return func(yield func([]mgl32.Vec3, render.Color) bool) {
		s := simulationOf(w)
		solid.SpaceOf(w)
		var line [2]mgl32.Vec3
		for e, b := range ecs.Each[Body](w) {
			holder, l := s.holder(e)
			for shape, wire := range holder.Wires(l.id) {
				color := render.Hex(0xFF2E97)
				if b.Shapes[shape].Sensor {
					color = render.Hex(0xFF9A1F)
				} else if b.Character || b.Kind == engine.Dynamic {
					color = render.Hex(0x2EE66B)
				}
				if line = wire; !yield(line[:], color) {
					return
				}
			}
		}
	}
}
