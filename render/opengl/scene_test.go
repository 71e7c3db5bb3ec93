//go:build cgo

package opengl

import (
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

var (
	unlit = &render.Material{Shading: render.Unlit}
	// headOn is a sun behind the camera, at half strength. That is 188 in sRGB.
	headOn = render.Environment{Sun: render.Sun{Direction: mgl32.Vec3{0, 0, -1}, Color: render.White, Intensity: 0.5}}
)

func TestLightAddsUpInLinearSpace(t *testing.T) {
	r, panel := newRig(t), mesh.Panel(2, 2).Mesh()
	environment := headOn
	environment.Sun.Intensity = 0.25
	environment.Ambient = render.Hemisphere{Sky: render.White, Ground: render.White, Intensity: 0.25}
	s := r.begin(environment)
	s.Add(&render.Object{Mesh: panel, Transform: at(-2, 2, 0)})
	s.Add(&render.Object{Mesh: panel, Transform: at(2, 2, 0), Material: &render.Material{Color: red, Emissive: blue}})
	s.Add(&render.Object{Mesh: panel, Transform: at(2, -2, 0)})
	s.Light(render.PointLight{Position: mgl32.Vec3{2, -2, 1}, Color: green, Intensity: 0.5 / (0.75 * 0.75), Range: 2})
	m := r.draw()
	r.want(m, "a quarter and a quarter", 16, 16, grey(188))
	r.want(m, "emissive", 48, 16, render.Hex(0xbc00ff))
	r.want(m, "under a point light", 48, 48, render.Hex(0xbcffbc))
}

func TestMirroredAndDoubleSidedFacesAreLitAsFronts(t *testing.T) {
	r, panel := newRig(t), mesh.Panel(2, 2).Mesh()
	turned := func(x, y float32) render.Affine {
		return render.AffineOf(mgl32.Translate3D(x, y, 0).Mul4(mgl32.HomogRotate3DY(math.Pi)))
	}
	s := r.begin(headOn)
	s.Add(&render.Object{Mesh: panel, Transform: render.AffineOf(mgl32.Translate3D(-2, 2, 0).Mul4(mgl32.Scale3D(-1, 1, 3)))})
	s.Add(&render.Object{Mesh: panel, Transform: turned(2, 2), Material: &render.Material{DoubleSided: true}})
	s.Add(&render.Object{Mesh: panel, Transform: turned(2, -2), Material: unlit})
	m := r.draw()
	r.want(m, "mirrored", 16, 16, grey(188))
	r.want(m, "the back of a double side", 48, 16, grey(188))
	r.want(m, "the back of a single side", 48, 48, render.Black)
}

func TestTexturesAndAlphaModes(t *testing.T) {
	r, panel := newRig(t), mesh.Panel(8, 2).Mesh()
	texture := stripes(green, color.NRGBA{R: 255, A: 102})
	texture.Sampler.WrapU = render.WrapRepeat
	s := r.begin(render.Environment{Sky: render.Sky{Horizon: blue}})
	for row, alpha := range []render.AlphaMode{render.AlphaOpaque, render.AlphaMask, render.AlphaBlend, render.AlphaAdd} {
		material := &render.Material{Shading: render.Unlit, Texture: texture, Alpha: alpha, UVTransform: mgl32.Scale2D(2, 1)}
		s.Add(&render.Object{Mesh: panel, Material: material, Transform: at(0, float32(3-2*row), 0)})
	}
	m := r.draw()
	r.want(m, "the second repeat", 40, 8, green)
	r.want(m, "opaque", 56, 8, red)
	r.want(m, "masked in", 40, 24, green)
	r.want(m, "masked out", 56, 24, blue)
	r.want(m, "blended", 56, 40, render.Hex(0x660099))
	r.want(m, "added", 56, 56, render.Hex(0x6600ff))
}

func TestFogAndSky(t *testing.T) {
	r := newRig(t)
	s := r.beginFrom(render.Camera{Lens: render.Lens{FOV: 1.5}}, render.Environment{
		Sky: render.Sky{Top: green, Horizon: blue}, Fog: render.Fog{Near: 5, Far: 15},
	})
	s.Add(&render.Object{Mesh: mesh.Panel(2, 2).Color(red).Mesh(), Material: unlit, Transform: at(0, 0, -10)})
	m := r.draw()
	r.want(m, "half in fog", 32, 32, render.Hex(0x800080))
	r.want(m, "high sky", 5, 2, green)
	r.want(m, "below the horizon", 5, 40, blue)
}

func TestSkinsSilhouettesLinesAndBillboards(t *testing.T) {
	r, panel := newRig(t), mesh.Panel(2, 2)
	s := r.begin(render.Environment{})
	s.Add(&render.Object{Mesh: panel.Joint(1).Mesh(), Material: unlit, Tint: red, Silhouette: green,
		Transform: render.AffineOf(mgl32.Scale3D(2, 1, 1)), Joints: []mgl32.Mat4{mgl32.Ident4(), mgl32.Translate3D(-1, 3, 0)}})
	s.Add(&render.Object{Mesh: panel.Mesh(), Material: unlit, Transform: at(0, 3, 1)})
	s.Line(mgl32.Vec3{-3, 0, 0}, mgl32.Vec3{3, 0, -2}, 0.5, blue)
	s.Billboard(render.Billboard{Position: mgl32.Vec3{2, -2, 0}, Size: mgl32.Vec2{1, 1}, Tint: green})
	dot := &render.Mesh{Primitive: render.Points, Vertices: []render.Vertex{{Color: red}}, Indices: []uint32{0}}
	s.Add(&render.Object{Mesh: dot, Transform: at(-2, -2, 0)})
	m := r.draw()
	r.want(m, "moved by its joint", 4, 8, red)
	r.want(m, "hidden", 28, 8, green)
	r.want(m, "what hides it", 36, 8, render.White)
	r.want(m, "a line", 50, 32, blue)
	r.want(m, "beside the line", 50, 36, render.Black)
	r.want(m, "a billboard", 48, 48, green)
	r.want(m, "a point", 16, 48, red)
}

func TestShadowsFallWithoutStripingTheGround(t *testing.T) {
	r := newRig(t)
	ground, post := mesh.Plane(30, 30).Mesh(), mesh.Box(1, 2, 1).Grounded().Mesh()
	above := render.Camera{Position: mgl32.Vec3{0, 10, 0}, Lens: render.Lens{Height: 8}}.LookingAt(mgl32.Vec3{})
	for _, r.frame.Quality = range []render.Quality{render.Low, render.Medium, render.High} {
		for _, slope := range []float32{0.15, 0.5, 1} {
			toGround := mgl32.Vec3{1, -slope, 0.07}.Normalize()
			s := r.beginFrom(above, render.Environment{
				Sun: render.Sun{Direction: toGround, Color: render.White, Intensity: -0.5 / toGround[1], ShadowRadius: 12, ShadowAhead: 10},
			})
			s.Add(&render.Object{Mesh: ground, Transform: at(0, 0, 0)})
			s.Add(&render.Object{Mesh: post, Transform: at(0, 0, 0)})
			m := r.draw()
			r.want(m, "at the foot of the post", 36, 32, render.Black)
			r.want(m, "in the shadow", 46, 33, render.Black)
			for i := 0; i < side*28 && !t.Failed(); i++ {
				r.want(m, "on the sun's side", i/side, i%side, grey(188))
			}
		}
	}
}

func TestOnlyHighQualitySmoothsEdges(t *testing.T) {
	r, diamond := newRig(t), mesh.Panel(4, 4).TurnZ(0.3).Mesh()
	for _, r.frame.Quality = range []render.Quality{render.High, render.Low} {
		r.begin(render.Environment{}).Add(&render.Object{Mesh: diamond, Material: unlit, Transform: at(0, 0, 0)})
		partial := 0
		for _, level := range r.draw().Pix {
			if level != 0 && level != 255 {
				partial++
			}
		}
		if (partial > 0) != (r.frame.Quality == render.High) {
			t.Errorf("%v has %d partly covered channels", r.frame.Quality, partial)
		}
	}
}
