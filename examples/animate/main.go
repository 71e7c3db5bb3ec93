// Animate blends a figure from standing to walking to running, and plays a
// wave on the upper body over any of them.
package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/ui"
)

func main() { launch.Main(game) }

// pace is the resource that the slider sets, in units a second.
type pace struct{ Speed float32 }

func game(app *peteca.App) {
	app.Title = "Animation"
	app.Use(animate.Plugin, draw.Plugin, ui.Plugin)
	w := app.World
	kit := humanoid.Add(w, "walker", humanoid.Figure{
		Skin: render.Hex(0xC98D63), Hair: render.Hex(0x33261A), Face: humanoid.Face{Smile: 1},
		Shirt: render.Hex(0xF2704F), Trousers: render.Hex(0x2F5486), Boots: render.Hex(0xF5E6C8),
	})
	figure := kit.Spawn(w, components.At(0, 0, 0).WithYaw(0.5))
	raised := kit.Build.Rest().Turn(humanoid.RightShoulder, 0, 0, -125)
	in, out := raised.Turn(humanoid.RightElbow, 0, 0, -60), raised.Turn(humanoid.RightElbow, 0, 0, -5)
	wave := ecs.AddAsset(w, "wave", humanoid.Clip(out.At(0), in.At(0.3), out.At(0.6), in.At(0.9), out.At(1.2)))

	stage := mesh.Cylinder(1.4, 0.3, 16).Move(0, -0.15, 0).Color(render.Hex(0x93C96A))
	w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, "stage", stage.Mesh())}))
	w.Spawn(ecs.With(components.At(0, 1.8, 3.4).LookingAt(mgl32.Vec3{0, 0.7, 0})), ecs.With(components.Camera3D{}))
	ecs.Resource[components.Environment](w).Sun.ShadowRadius = 4
	ecs.Resource[pace](w).Speed = 1.4

	app.OnTick(func(w *ecs.World) { humanoid.Move(w, figure, ecs.Resource[pace](w).Speed, false) })
	app.OnUI(func(w *ecs.World) {
		u, speed := ui.For(w), &ecs.Resource[pace](w).Speed
		u.Anchor(ui.BottomLeft).Do(func() {
			u.Panel().Width(280).Do(func() {
				u.Labelf("Speed: %.1f", *speed)
				u.Slider("Speed", speed, ui.Range{Max: 6})
				if u.Button("Wave").Primary().Clicked() {
					ecs.Get[animate.Animator](w, figure).Upper.PlayOnce(wave, 200*time.Millisecond)
				}
			})
		})
	})
}
