// Pick lights up the gem under the mouse, and takes the one that is clicked.
package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
)

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Picking: click a gem"
	app.Use(pick.Plugin, physics3d.Colliders, draw.Plugin)
	app.OnStart(build)
	app.OnTick(highlight, take)
}

func build(w *ecs.World) {
	w.Spawn(ecs.With(components.At(0, 5, 7.5).LookingAt(mgl32.Vec3{0, -0.5, 0})), ecs.With(components.Camera3D{}))
	ecs.Resource[components.Environment](w).Sun.ShadowRadius = 10
	// A collider hides the targets behind it.
	plinth := mesh.Merge(
		mesh.Cylinder(4.6, 0.5, 16).Move(0, -0.25, 0).Color(render.Hex(0x4A5680)),
		mesh.Cylinder(0.9, 2.4, 6).Taper(0.6, 0.6).Grounded().Color(render.Hex(0xC9CCDD)),
	)
	w.Spawn(ecs.With(physics3d.Static(physics3d.FromModel())),
		ecs.With(components.Model{Mesh: ecs.AddAsset(w, "plinth", plinth.Mesh())}))
	gem := ecs.AddAsset(w, "gem", mesh.Lathe(6, []mgl32.Vec2{{0, 0}, {0.6, 0.8}, {0.35, 1.15}, {0, 1.15}}).Mesh())
	for i := range 8 {
		at := peteca.Polar(3.2, float32(i)*math.Pi/4)
		w.Spawn(ecs.With(components.At(at.X(), 0, at.Y())), ecs.With(components.Model{Mesh: gem}), ecs.With(pick.Target{Pad: 8}))
	}
}

func highlight(w *ecs.World) {
	for e := range ecs.Each[pick.Target](w) {
		tint := render.Hex(0xFF6F91)
		if e == ecs.Resource[pick.Hover](w).Entity {
			tint = render.Hex(0xFFE066)
		}
		ecs.Get[components.Model](w, e).Tint = tint
	}
}

func take(w *ecs.World) {
	for _, tap := range ecs.Events[pick.Tapped](w) {
		w.Despawn(tap.Entity)
	}
}
