// Ragdoll tumbles wooden dolls, made of capsules, balls and hinges, down some stairs.
package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

const (
	steps     = 8
	rise, run = 0.28, 0.4 // metres
	mostDolls = 9
)

// dolls is the resource that lists the dolls, oldest first.
type dolls struct {
	All     []ecs.Entity
	Dropped int
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Ragdolls: click one to toss it"
	app.Use(physics3d.Plugin, draw.Plugin, ui.Plugin, inspect.Plugin)
	app.OnStart(buildStage, carveLimbs, drop, drop, drop)
	app.OnTick(toss)
	app.OnUI(func(w *ecs.World) {
		u := ui.For(w)
		u.Anchor(ui.Bottom).Do(func() {
			if u.Button("Drop another").Primary().Clicked() {
				drop(w)
			}
		})
	})
}

func buildStage(w *ecs.World) {
	stage := mesh.Merge(
		mesh.Cylinder(40, 1, 24).Move(0, -0.5, 0).Color(render.Hex(0x9DB8CC)),
		mesh.Repeat(steps, func(i int) mesh.Shape {
			depth := 1.2 + float32(run*float32(steps-1-i))
			step := mesh.Box(4.6, rise, depth).Grounded().Move(0, rise*float32(i), float32(depth/2)-4)
			return step.Color(render.Hex(0xF3EBDD).Darken(0.06 * float32(i%2)))
		}),
	)
	w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, "stage", stage.Mesh())}), ecs.With(physics3d.Static(physics3d.FromModel())))
	w.Spawn(ecs.With(components.At(4.2, 3.8, 5.6).LookingAt(mgl32.Vec3{0, 1.4, -1.2})),
		ecs.With(components.Camera3D{Lens: render.Lens{FOV: 0.75, MinHorizontalFOV: 0.72}}))
	air := ecs.Resource[components.Environment](w)
	air.Fog, air.Sun.Direction, air.Sun.ShadowRadius = render.Fog{Near: 12, Far: 34}, mgl32.Vec3{0.6, -0.9, -0.45}, 8
}

// drop stands a doll on the top step, and gives it a shove.
func drop(w *ecs.World) {
	d := ecs.Resource[dolls](w)
	at := components.At(1.4*float32(d.Dropped%3-1), steps*rise+0.05, -2.95)
	random := peteca.Random(w, "shoves")
	shove := mgl32.Vec3{random.Range(-0.4, 0.4), 1, random.Range(1.8, 3)}
	d.All = append(d.All, spawnDoll(w, at, shove, shirts[d.Dropped%len(shirts)]))
	if d.Dropped++; len(d.All) > mostDolls {
		w.Despawn(d.All[0])
		d.All = d.All[1:]
	}
}

func toss(w *ecs.World) {
	at, tapped := peteca.Input(w).Tap()
	if ray, seen := pick.Ray(w, at); tapped && seen {
		if hit, ok := physics3d.Raycast(w, ray.Origin, ray.At(100), 0); ok {
			physics3d.PushAt(w, hit.Entity, vec.AddScaled(mgl32.Vec3{0, 300, 0}, ray.Direction, 120), hit.Point)
		}
	}
}
