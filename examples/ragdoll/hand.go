package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/vec"
)

const reach = 50 // metres

// grip is the component of the spring between a body and the pointer.
type grip struct{ Depth float32 }

// handle lets the pointer pick a body up and throw it, or toss it with a tap.
func handle(w *ecs.World) {
	pointer, _ := peteca.Input(w).Pointer()
	ray, _ := pick.Ray(w, pointer.Position)
	for e, g := range ecs.Each[grip](w) {
		if !pointer.Down {
			w.Despawn(e)
			return
		}
		depth := g.Depth
		if wall, ok := physics3d.Raycast(w, ray.Origin, ray.At(depth), loose); ok {
			depth = wall.Distance - 0.2
		}
		ecs.Get[physics3d.Joint](w, e).B.Point = ray.At(depth)
	}
	if hit, ok := physics3d.Raycast(w, ray.Origin, ray.At(reach), scenery); ok && pointer.Pressed && !pointer.Captured {
		spring := physics3d.Spring(physics3d.AnchorAt(w, hit.Entity, hit.Point), physics3d.Anchor{Point: hit.Point}, 0, 3000, 250)
		w.Spawn(ecs.With(grip{hit.Distance}), ecs.With(spring))
	}
}

func toss(w *ecs.World) {
	at, tapped := peteca.Input(w).Tap()
	if ray, seen := pick.Ray(w, at); tapped && seen {
		if hit, ok := physics3d.Raycast(w, ray.Origin, ray.At(reach), scenery); ok {
			kick := min(15*physics3d.Mass(w, hit.Entity), 250) // newton seconds
			physics3d.PushAt(w, hit.Entity, vec.Scale(vec.AddScaled(mgl32.Vec3{0, 1, 0}, ray.Direction, 0.3), kick), hit.Point)
		}
	}
}
