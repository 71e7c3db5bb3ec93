package main

import (
	"fmt"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/route"
)

// Heights, in metres.
const (
	seaLevel = -1.4
	terrace  = 2
	pillar   = 2.1 // too high for a jump, but not from a crate
	summit   = 4
)

// Collision layers.
const (
	foliage physics3d.Layers = 2 // stops the hero, but not the camera
	ferry   physics3d.Layers = 4 // carries the hero, but is no part of the beetle's paths
)

var (
	// gemSpots are on the lawn, on the pillar, behind the beetle, up the stairs and across the water.
	gemSpots    = [...]mgl32.Vec3{{-2.5, 0, 2.5}, {7, pillar, 1}, {5, 0, -5.5}, {-7.5, terrace, -4.5}, {2.5, summit, -15}}
	liftStops   = [...]mgl32.Vec3{{-5.5, terrace, -8.3}, {-2.3, summit, -14}}
	beetleStart = components.At(2.5, 0, -4)
)

func buildLevel(w *ecs.World) {
	for i, shape := range []mesh.Shape{
		land(18, 14, 0),
		land(6, 4.5, terrace).Move(-5.98, 0, -4.73),
		land(7, 6, summit).Move(2.5, 0, -14),
		stairs(2.6, terrace, 8).Move(-5.5, 0, -2.5),
		tower(2, pillar).Move(7, 0, 1),
	} {
		// One component makes a model solid to the hero, the crates, the beetle and the camera.
		w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, fmt.Sprint("land ", i), shape.Mesh())}),
			ecs.With(physics3d.Static(physics3d.FromModel())))
	}
	w.Spawn(ecs.With(components.At(liftStops[0].Elem())), ecs.With(components.Model{Mesh: liftMesh}),
		ecs.With(physics3d.Kinematic(physics3d.FromModel().Boxed().WithLayer(ferry))),
		ecs.With(route.Follower{Points: liftStops[:], Speed: 2.5, Wait: 1500 * time.Millisecond, Smooth: true}))

	for _, at := range []components.Transform{
		components.At(3.5, 0.55, 1).WithScale(1.1),
		components.At(4.6, 0.4, 4.6).WithScale(0.8).WithYaw(0.1), components.At(5.5, 0.4, 4.7).WithScale(0.8).WithYaw(-0.2),
		components.At(5.05, 1.2, 4.65).WithScale(0.8).WithYaw(0.4),
	} {
		w.Spawn(ecs.With(at), ecs.With(Home{at}), ecs.With(components.Model{Mesh: crateMesh}), ecs.With(physics3d.Dynamic(physics3d.Box(1, 1, 1))))
	}
	for _, at := range []components.Transform{
		components.At(-7.9, 0, 3.5), components.At(7.8, 0, -5.8).WithScale(1.25), components.At(7.9, 0, -3.2).WithScale(0.9),
		components.At(-1.2, 0, -6).WithScale(1.1), components.At(-8.1, terrace, -6.1).WithScale(0.85), components.At(5, summit, -16),
	} {
		w.Spawn(ecs.With(at), ecs.With(components.Model{Mesh: treeMesh}),
			ecs.With(physics3d.Static(physics3d.Cylinder(0.45, 3).Grounded().WithLayer(foliage))))
	}
}
