package mesh_test

import (
	"testing"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

func TestLeanDropsOnlyWhatIsHidden(t *testing.T) {
	box, stud := mesh.Box(2, 2, 2), mesh.Box(0.2, 0.2, 0.2)
	corner := mesh.Merge(mesh.Panel(2, 2).Move(0, 0, 1), mesh.Plane(2, 2).Move(0, 1, 0))
	for name, c := range map[string]struct {
		shape       mesh.Shape
		seen, casts int
	}{
		"buried":           {mesh.Merge(box, stud), 12, 12},
		"half sunk":        {mesh.Merge(box, stud.Move(0, 1, 0)), 22, 12},
		"resting on top":   {mesh.Merge(box, stud.Move(0, 1.1, 0)), 22, 22},
		"a flush label":    {mesh.Merge(box, mesh.Panel(1, 1).Move(0, 0, 1)), 14, 12},
		"on another joint": {mesh.Merge(box.Joint(0), stud.Joint(1)), 24, 24},
		"behind glass":     {mesh.Merge(box.Color(render.White.Fade(0.5)), stud), 24, 24},
		"in a room":        {mesh.Merge(box.Inverted(), stud), 24, 24},
		"in an open shell": {mesh.Merge(corner, stud), 16, 16},
		"two of a size":    {mesh.Merge(box, box.Move(0.01, 0, 0)), 24, 24},
	} {
		m := c.shape.Lean(0.15)
		if seen, casts := len(m.Indices)/3, len(m.Caster.Indices)/3; seen != c.seen || casts != c.casts {
			t.Errorf("%s: %d triangles are seen and %d cast; want %d and %d", name, seen, casts, c.seen, c.casts)
		}
	}
}
