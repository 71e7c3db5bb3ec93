package bench

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// A yard is 64 by 36 units of ground that fill the picture, with 200 rocks and a dim sun.
type yard struct{ ground, rock *render.Mesh }

func (y yard) draw(f *render.Frame, lights int) {
	const height = 0.5 // of the lights
	dusk := render.Daylight()
	dusk.Ambient.Intensity, dusk.Sun.Intensity = 0.05, 0.1
	f.Reset(1280, 720, 1)
	camera := render.Camera{Position: mgl32.Vec3{0, 18 * float32(math.Sqrt(3)), 0}}.LookingAt(mgl32.Vec3{})
	f.Scene.Begin(camera, dusk, mgl32.Vec2{f.Width, f.Height}, f.Quality)
	f.Scene.Add(&render.Object{Mesh: y.ground, Material: &render.Material{NoCastShadow: true}, Transform: render.AffineOf(mgl32.Ident4())})
	for i := range 200 {
		f.Scene.Add(&render.Object{Mesh: y.rock, Transform: render.AffineOf(mgl32.Translate3D(float32(i*37%61-30), 0, float32(i*11%35-17)))})
	}
	for i := range lights {
		cell := i * 64 / lights
		f.Scene.Light(render.PointLight{
			Position: mgl32.Vec3{float32(cell%8)*7.5 - 26.25, height, float32(cell/8)*4 - 14},
			Color:    render.Hex(0xffc080), Intensity: 8, Range: float32(math.Sqrt(64*36/50.0/math.Pi + height*height)),
		})
	}
}

// benchLights builds and draws a frame with 64 lights that each touch a fiftieth of it, and with four.
func benchLights(b *testing.B) {
	for _, side := range []struct {
		name   string
		lights int
	}{{"peteca", 64}, {"baseline", 4}} {
		b.Run(side.name, func(b *testing.B) {
			gl, finish := openGL(b)
			y, f := yard{mesh.Plane(64, 36).Mesh(), mesh.Rock(0.4, 1).Mesh()}, render.NewFrame(1280, 720, 1)
			f.Quality = render.Low
			y.draw(f, side.lights)
			wantLikeSoft(b, gl, f)
			if got := len(f.Scene.Pass().Lighting.Points); got != side.lights {
				b.Fatalf("%d lights shine, want %d", got, side.lights)
			}
			for b.Loop() {
				y.draw(f, side.lights)
				if err := gl.Render(f); err != nil {
					b.Fatal(err)
				}
				finish()
			}
		})
	}
}
