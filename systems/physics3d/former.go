package physics3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// adoptFormer makes colliders of what version 1 worlds have in their place.
func adoptFormer(w *ecs.World) {
	solid.KeepFormer(w)
	solid.OfferAdopter(w, adoptObstacle)
	w.OnLoad(-1, func(f *ecs.File) error { // before the chasers' obstacles, which say less
		for e := range ecs.Each[solid.FormerSolid](f.World) {
			ecs.Remove[solid.FormerSolid](f.World, e)
			if hasTriangles(w, f.World, e) {
				give(f.World, e, FromModel())
			}
		}
		for e, former := range ecs.Each[solid.FormerObstacle](f.World) {
			ecs.Remove[solid.FormerObstacle](f.World, e)
			if box := former.Box; box != (render.Bounds{}) {
				give(f.World, e, plate(box.Size()).At(box.Center().Elem()))
			} else if hasTriangles(w, f.World, e) {
				give(f.World, e, FromModel().Boxed())
			}
		}
		return nil
	})
}

// hasTriangles reports whether an entity of a file shows something that a collider can be made from.
func hasTriangles(game, file *ecs.World, e ecs.Entity) bool {
	if model, ok := ecs.Lookup[components.Model](file, e); ok {
		mesh := model.Mesh.Get(game)
		return mesh == nil || mesh.Primitive == render.Triangles && len(mesh.Indices) > 0
	}
	for t := range file.Components(e) {
		if t.String() == "model.Instance" {
			return true
		}
	}
	return false
}

func give(file *ecs.World, e ecs.Entity, shapes ...Shape) {
	if !ecs.Has[Body](file, e) {
		ecs.Set(file, e, Static(shapes...))
	}
}

// plate is a box that has some thickness, whatever its size.
func plate(size mgl32.Vec3) Shape {
	const thinnest = 0.01
	return Box(max(size[0], thinnest), max(size[1], thinnest), max(size[2], thinnest))
}

// adoptObstacle stands a chaser's obstacle on the ground, as high as a person.
func adoptObstacle(file *ecs.World, e ecs.Entity, former solid.FormerShape) bool {
	const height = 2
	if former.Plane != components.Ground {
		return false
	}
	if former.Size == (mgl32.Vec2{}) && former.Radius == 0 {
		return true
	}
	var points []mgl32.Vec3
	scale := transform.World(file, e).Scale
	for i := range 16 {
		out := vec.Turn(mgl32.Vec2{1, 0}, (float32(i)+0.5)*(math.Pi/8))
		for axis, size := range former.Size {
			out[axis] = float32(out[axis]*max(former.Radius, 0.01)) + float32(math.Copysign(float64(size/2), float64(out[axis])))
		}
		points = append(points, mgl32.Vec3{out[0] / scale[0], 0, out[1] / scale[2]}, mgl32.Vec3{out[0] / scale[0], height / scale[1], out[1] / scale[2]})
	}
	if scale[0]*scale[1]*scale[2] != 0 {
		give(file, e, Hull(points...))
	}
	return true
}
