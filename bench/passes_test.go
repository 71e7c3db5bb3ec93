package bench

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/draw"
)

func BenchmarkPasses(b *testing.B) {
	b.Run("split", func(b *testing.B) { benchSplit(b, render.High) })
	b.Run("split-low", func(b *testing.B) { benchSplit(b, render.Low) })
	b.Run("lights", benchLights)
}

// woodApp returns a wood of 600 trees and rocks under the default sun, which casts shadows. Its
// cameras go round its middle, and look different ways. They have one lens, so four see four times as much as one.
func woodApp(b *testing.B, cameras int) *peteca.App {
	app := peteca.NewApp(1)
	app.Use(draw.Plugin)
	w, random := app.World, peteca.NewRand(1)
	w.Spawn(ecs.With(components.Model{
		Mesh:     ecs.AddAsset(w, "ground", mesh.Plane(400, 400).Color(render.Hex(0x8cc463)).Mesh()),
		Material: ecs.AddAsset(w, "ground", &render.Material{NoCastShadow: true}),
	}))
	var props []ecs.Asset[render.Mesh]
	for i, shape := range []mesh.Shape{
		mesh.Rock(0.7, 1).Color(render.Hex(0xb4b2ae)),
		mesh.Merge(mesh.Cylinder(0.2, 1, 6).Grounded().Color(render.Hex(0x7a5236)), mesh.Cone(1.2, 3, 8).Move(0, 2.5, 0).Color(render.Hex(0x2b8050))),
		mesh.Merge(mesh.Cylinder(0.2, 2, 6).Grounded().Color(render.Hex(0x7a5236)), mesh.Rock(1.4, 2).Move(0, 2.6, 0).Color(render.Hex(0x63be72))),
	} {
		props = append(props, ecs.AddAsset(w, fmt.Sprint("prop", i), shape.Mesh()))
	}
	for i := range 600 {
		at := components.At(random.Range(-70, 70), 0, random.Range(-70, 70)).WithYaw(random.Range(0, 6))
		w.Spawn(ecs.With(at), ecs.With(components.Model{Mesh: props[i%len(props)]}))
	}
	for i := range cameras {
		var view components.View
		if cameras > 1 {
			view.Viewport = render.XYWH(float32(i%2)/2, float32(i/2)/2, 0.5, 0.5)
		}
		eye := w.Spawn(ecs.With(components.Camera3D{}), ecs.With(view))
		app.OnTick(func(w *ecs.World) {
			at := peteca.Polar(14, float32(i)*math.Pi/2+peteca.Clock(w).Seconds())
			ecs.Set(w, eye, components.At(at.X(), 6, at.Y()).LookingAt(mgl32.Vec3{}))
		})
	}
	if err := app.Tick(new(input.Tick)); err != nil {
		b.Fatal(err)
	}
	return app
}

// benchSplit moves the cameras, and builds and draws a frame from four cameras, a quarter each, and from one.
func benchSplit(b *testing.B, quality render.Quality) {
	for _, side := range []struct {
		name    string
		cameras int
	}{{"peteca", 4}, {"baseline", 1}} {
		b.Run(side.name, func(b *testing.B) {
			gl, finish := openGL(b)
			app, f := woodApp(b, side.cameras), render.NewFrame(1280, 720, 1)
			f.Quality = quality
			app.Draw(f)
			wantLikeSoft(b, gl, f)
			shadowed := 0
			for _, pass := range f.Passes() {
				if pass.Scene != nil && len(pass.Scene.Shadow.Casters) > 0 {
					shadowed++
				}
			}
			if shadowed != side.cameras {
				b.Fatalf("%d passes have a scene with shadows, want %d", shadowed, side.cameras)
			}
			var tick input.Tick
			for b.Loop() {
				if err := app.Tick(&tick); err != nil {
					b.Fatal(err)
				}
				f.Reset(1280, 720, 1)
				app.Draw(f)
				if err := gl.Render(f); err != nil {
					b.Fatal(err)
				}
				finish()
			}
			b.ReportMetric(float64(gl.Stats().Triangles), "triangles")
		})
	}
}
