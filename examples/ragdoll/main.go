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
	"github.com/peteca-engine/peteca/systems/ui"
)

const (
	steps     = 9
	rise, run = 0.3, 0.32 // metres
	mostDolls = 9
)

// The layers.
const (
	scenery physics3d.Layers = 1 << iota
	loose
)

// dolls is the resource that lists the dolls, oldest first.
type dolls struct {
	All     []ecs.Entity
	Dropped int
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Ragdolls"
	app.Use(physics3d.Plugin, draw.Plugin, ui.Plugin, inspect.Plugin)
	app.OnStart(buildStage, stackBlocks, carveLimbs, drop, drop, drop)
	app.OnTick(handle, toss)
	app.OnUI(showPanel)
}

func showPanel(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.TopLeft).Do(func() {
		u.Panel().Do(func() {
			u.Label("Drag a doll, or tap to toss it")
			if u.Button("Drop another").Primary().Clicked() {
				drop(w)
			}
		})
	})
}

func buildStage(w *ecs.World) {
	cream, carpet := render.Hex(0xFFF4E0), render.Hex(0xC9B3E6)
	stairs := mesh.Repeat(steps, func(i int) mesh.Shape {
		depth := 1.2 + float32(run*float32(steps-1-i))
		side := mesh.Box(0.4, rise, depth).Move(2.2, 0, 0).PairX().Color(cream)
		return mesh.Merge(mesh.Box(4, rise, depth).Color(carpet), side).Grounded().Move(0, rise*float32(i), float32(depth/2)-4)
	})
	floor := mesh.Grid(64, 64, 64, 64).Paint(func(centre, _ mgl32.Vec3) render.Color {
		return render.Hex(0xF0D2B0).Darken(0.07 * float32((int(centre.X()+32)+int(centre.Z()+32))%2))
	})
	w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, "stairs", stairs.Mesh())}), ecs.With(physics3d.Static(physics3d.FromModel().WithFriction(0.15))))
	w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, "floor", floor.Mesh())}), ecs.With(physics3d.Static(physics3d.Box(400, 1, 400).At(0, -0.5, 0))))
	w.Spawn(ecs.With(components.At(4.4, 4.4, 7.4).LookingAt(mgl32.Vec3{0, 1.45, -0.3})),
		ecs.With(components.Camera3D{Lens: render.Lens{FOV: 0.74, MinHorizontalFOV: 0.7}}))
	air := ecs.Resource[components.Environment](w)
	air.Sky, air.Fog = render.Sky{Top: render.Hex(0x9CC8E8), Horizon: render.Hex(0xFBE9D7)}, render.Fog{Near: 10, Far: 30}
	air.Sun.Direction, air.Sun.ShadowRadius = mgl32.Vec3{0.5, -0.9, -0.6}, 9
}

func stackBlocks(w *ecs.World) {
	const side = 0.3
	block := ecs.AddAsset(w, "block", mesh.BeveledBox(side, side, side, 0.03).Mesh())
	for row := range 5 {
		for i := range 5 - row {
			at := components.At(0.18*float32(2*i+row-4), side*(float32(row)+0.5), 0.6)
			w.Spawn(ecs.With(at), ecs.With(components.Model{Mesh: block, Tint: shirts[(i+2*row)%len(shirts)]}),
				ecs.With(physics3d.Dynamic(physics3d.Box(side, side, side).WithDensity(40).WithLayer(loose))))
		}
	}
}

// drop stands a doll on the top step, and gives it a push.
func drop(w *ecs.World) {
	d, random := ecs.Resource[dolls](w), peteca.Random(w, "shoves")
	at := components.At(1.3*float32(d.Dropped%3-1), steps*rise+0.05, -2.9).WithYaw(random.Range(-1.2, 1.2))
	shove := mgl32.Vec3{random.Range(-0.2, 0.2), 0, random.Range(0.9, 1.9)}
	d.All = append(d.All, spawnDoll(w, at, shove, shirts[d.Dropped%len(shirts)]))
	if d.Dropped++; len(d.All) > mostDolls {
		w.Despawn(d.All[0])
		d.All = d.All[1:]
	}
}
