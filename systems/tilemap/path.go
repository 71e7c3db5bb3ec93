package tilemap

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Path returns the Points of a route.Follower that takes the entity e along an
// object of its map, given by ID: a polyline, or the outline of another shape,
// which ends where it began. The path starts where e is, wherever the line is drawn.
//
// If there is no such object, it gives a warning and no points.
func Path(w *ecs.World, e ecs.Entity, id int) []mgl32.Vec3 {
	line := FindObject(w, MapOf(w, e), id)
	var data *tiled.Object
	if o, ok := ecs.Lookup[Object](w, line); ok {
		data = o.Data(w)
	}
	if data == nil {
		peteca.Warn(w, fmt.Errorf("tilemap: the map of %s has no object %d to be its path: point its object property at a polyline", nameOf(w, e), id))
		return nil
	}
	outline := data.Outline()
	if data.Shape != tiled.Polyline && len(outline) > 1 {
		outline = append(outline, outline[0])
	}
	drawn, parent := transform.World(w, line), transform.World(w, w.Parent(e))
	drawn.Position = mgl32.Vec3{}
	points := make([]mgl32.Vec3, len(outline))
	for i, corner := range outline {
		way := vec.Rotate(vec.QuatInverse(parent.Rotation), drawn.Apply(corner.Sub(outline[0]).Vec3(0)))
		points[i] = ecs.Get[components.Transform](w, e).Position.Add(mgl32.Vec3{way[0] / parent.Scale[0], way[1] / parent.Scale[1]})
	}
	return points
}

func nameOf(w *ecs.World, e ecs.Entity) string {
	if o, ok := ecs.Lookup[Object](w, e); ok {
		return fmt.Sprintf("object %d (%s)", o.ID, o.Class)
	}
	return fmt.Sprint("entity ", e)
}
