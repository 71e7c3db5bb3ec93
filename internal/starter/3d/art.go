package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/draw"
)

// Components refer to meshes by handle, so that the world stays plain data.
var (
	playerMesh = ecs.NamedAsset[render.Mesh]("player")
	gemMesh    = ecs.NamedAsset[render.Mesh]("gem")
)

func art(app *peteca.App) {
	app.Use(draw.Plugin)
	w := app.World
	playerMesh.Set(w, mesh.Merge(
		mesh.Capsule(0.5, 1.6, 10).Grounded().Color(render.Hex(0xF2704F)),
		mesh.BevelledBox(0.66, 0.3, 0.3, 0.08).Move(0, 1.1, 0.4).Color(render.Hex(0x1F3A52)),
		mesh.BevelledBox(0.6, 0.7, 0.3, 0.08).Move(0, 0.75, -0.52).Color(render.Hex(0xF5E6C8)),
	).Mesh())
	gemMesh.Set(w, mesh.Lathe(6, []mgl32.Vec2{{0, 0.3}, {0.45, 0.9}, {0.25, 1.15}, {0, 1.15}}).Color(render.Hex(0xFFD447)).Mesh())
	w.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(components.Model{Mesh: ecs.AddAsset(w, "island", island().Mesh())}))
	w.Spawn(
		ecs.With(components.At(0, 12, 19).LookingAt(mgl32.Vec3{0, -1, 0})),
		ecs.With(components.Camera3D{Lens: render.Lens{FOV: 0.8, MinHorizontalFOV: 0.9}}),
	)
}

func island() mesh.Shape {
	tree := mesh.Merge(
		mesh.Cylinder(0.18, 0.8, 6).Grounded().Color(render.Hex(0x7A5236)),
		mesh.Cone(0.9, 1.7, 7).Move(0, 1.5, 0).Color(render.Hex(0x2F8F5B)),
		mesh.Cone(0.65, 1.3, 7).Move(0, 2.3, 0).Color(render.Hex(0x3FA66B)),
	)
	return mesh.Merge(
		mesh.Cylinder(fieldRadius+2.5, 0.4, 14).Move(0, -0.2, 0).Color(render.Hex(0x86C262)).Mottle(0.03, 1),
		mesh.Cylinder(fieldRadius+2.2, 1.6, 14).Move(0, -1.2, 0).Color(render.Hex(0x8C6844)).Mottle(0.08, 2),
		mesh.Repeat(7, func(i int) mesh.Shape { return tree.Move(fieldRadius+1.5, 0, 0).TurnY(float32(i) * 0.52) }),
	)
}
