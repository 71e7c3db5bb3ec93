//go:build cgo

package opengl

import (
	"bytes"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// In each frame some casters move, bend, change, come or go, and the camera slides past the map's margin.
func TestAKeptShadowMapShowsWhatANewOneWould(t *testing.T) {
	r := newRig(t)
	wall, box, arm := mesh.Panel(60, 60).Mesh(), mesh.Box(1, 1, 0.2).Mesh(), mesh.Box(0.5, 1, 0.2).Joint(0).Mesh()
	grown, backdrop := mesh.Box(0.5, 0.5, 0.2).Mesh(), &render.Material{NoCastShadow: true}
	light := render.Environment{Sun: render.Sun{Direction: mgl32.Vec3{0.5, 0, -1}, Color: render.White, Intensity: 1, ShadowRadius: 4.2, ShadowAhead: 10}}
	spared := 0
	for i := range 24 {
		step := float32(i) / 8
		scene := r.beginFrom(render.Camera{Position: mgl32.Vec3{step / 2, 0, 10}, Lens: render.Lens{Height: 8}}, light)
		scene.Add(&render.Object{Mesh: wall, Material: backdrop, Transform: at(0, 0, 0)})
		for j := range 12 {
			if j != i/2 {
				scene.Add(&render.Object{Mesh: box, Transform: at(float32(j%4*2-3), float32(j/4*2-3), 2)})
			}
		}
		if i%5 == 4 {
			grown.Vertices = mesh.Box(0.5, float32(i%3+1)/2, 0.2).Mesh().Vertices
			grown.Invalidate()
		}
		scene.Add(&render.Object{Mesh: grown, Transform: at(0, 3, 2)})
		scene.Add(&render.Object{Mesh: box, Transform: at(step-4, -0.5, 3)})
		scene.Add(&render.Object{Mesh: arm, Transform: at(-3, 1.5, 3), Joints: []mgl32.Mat4{mgl32.Translate3D(2*step, 0, 0)}})
		kept, triangles := r.draw(), r.renderer.Stats().Triangles

		maps := r.renderer.gpu.scene.maps
		r.renderer.gpu.scene.maps = nil
		fresh := r.draw()
		r.renderer.gpu.freeMap(r.renderer.gpu.scene.maps[0])
		if r.renderer.gpu.scene.maps = maps; triangles < r.renderer.Stats().Triangles {
			spared++
		}
		wrong := 0
		for j := range kept.Pix {
			if max(kept.Pix[j], fresh.Pix[j])-min(kept.Pix[j], fresh.Pix[j]) > 2 {
				wrong++
			}
		}
		if wrong > 0 || !bytes.Contains(fresh.Pix, bytes.Repeat([]byte{0, 0, 0, 255}, 4)) {
			t.Fatalf("in frame %d, %d channels differ from those of a new map, or there is no shadow", i, wrong)
		}
	}
	if spared < 16 || spared > 22 {
		t.Errorf("%d of 24 frames drew fewer casters, want all but the first and those that passed the margin", spared)
	}
}
