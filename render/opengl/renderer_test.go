//go:build cgo

package opengl

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// everything returns a function that fills the frame with a use of each kind of object and shader.
func (r *rig) everything() func() {
	texture, ball := stripes(red, green), mesh.Sphere(2, 8).Joint(0).Mesh()
	texture.Sampler.Mipmaps = true
	swap := &render.Shader{Source: "vec4 effect(vec4 color, vec2 uv) { return color.bgra; }"}
	materials := []*render.Material{
		nil,
		{Shading: render.Toon, Texture: texture, EmissiveTexture: texture, Emissive: grey(40), Alpha: render.AlphaMask, Shader: swap},
		{Shading: render.Unlit, Alpha: render.AlphaAdd},
	}
	environment, joints := render.Daylight(), []mgl32.Mat4{mgl32.Ident4()}
	environment.Fog = render.Fog{Near: 5, Far: 30}
	r.frame.Quality = render.High
	return func() {
		s := r.begin(environment)
		for i, material := range materials {
			s.Add(&render.Object{Mesh: ball, Material: material, Transform: at(float32(2*i-2), 0, float32(i)), Joints: joints, Silhouette: blue})
		}
		s.Light(render.PointLight{Position: mgl32.Vec3{0, 3, 3}, Color: red, Intensity: 1, Range: 6})
		c := &r.frame.Canvas
		c.Blur(render.XYWH(4, 4, 30, 20), 4, 6)
		c.Shade(swap, [4]float32{})
		c.Image(texture, render.XYWH(40, 50, 20, 10))
	}
}

func TestShadersDrawTheSameAsGLSLES(t *testing.T) {
	r := newRig(t)
	r.everything()()
	want := r.draw()
	r.becomeBrowser()
	got := r.draw()
	for i := 0; i < side*side && !t.Failed(); i++ {
		r.want(got, "in GLSL ES", i%side, i/side, render.ColorOf(want.At(i%side, i/side)))
	}
}

func TestABrowserCompilesOneProgramForFlatAndRoundTexturedMeshes(t *testing.T) {
	r := newRig(t)
	r.becomeBrowser()
	material := &render.Material{Shading: render.Unlit, Texture: stripes(green)}
	flat, round := mesh.Panel(4, 4).Mesh(), mesh.Panel(4, 4).Mesh()
	round.Vertices[0].Normal = mgl32.Vec3{0, 1, 0}
	var programs [2]int
	for i, m := range []*render.Mesh{round, flat} {
		r.begin(render.Environment{}).Add(&render.Object{Mesh: m, Material: material, Transform: at(0, 0, 0)})
		r.want(r.draw(), "the panel", side/2, side/2, green)
		programs[i] = len(r.renderer.gpu.programs.byKey)
	}
	if programs[1] != programs[0] {
		t.Errorf("the flat mesh took the programs from %d to %d", programs[0], programs[1])
	}
}

func TestALostContextComesBackWithItsPicture(t *testing.T) {
	r := newRig(t)
	r.everything()()
	want := r.draw()
	r.spy.lose()
	if err := r.renderer.Render(r.frame); err != nil || len(r.spy.live) != 0 {
		t.Fatalf("without a context, Render returned %v and made %d objects", err, len(r.spy.live))
	}
	r.spy.clear(glColorBufferBit, [4]float32{1, 0, 1, 1})
	r.spy.lost, r.spy.generation = false, 1
	if !bytes.Equal(r.draw().Pix, want.Pix) {
		t.Error("the picture differs after the context came back")
	}
}

func TestAWarmFrameAllocatesNothingAndCloseFreesAll(t *testing.T) {
	r := newRig(t)
	fill := r.everything()
	frame := func() {
		fill()
		if err := r.renderer.Render(r.frame); err != nil {
			t.Fatal(err)
		}
	}
	frame()
	if n := testing.AllocsPerRun(3, frame); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
	if err := r.renderer.Close(); err != nil || len(r.spy.live) != 0 {
		t.Errorf("Close returned %v and left %v", err, r.spy.live)
	}
	if err := r.renderer.Render(r.frame); !errors.Is(err, errClosed) {
		t.Errorf("Render after Close returned %v", err)
	}
}

func TestChangesAreUploadedAndReleasesFreed(t *testing.T) {
	r := newRig(t)
	r.draw()
	panel, texture := mesh.Panel(8, 8).Mesh(), stripes(red, red)
	r.begin(render.Environment{}).Add(&render.Object{Mesh: panel, Transform: at(0, 0, 0), Material: &render.Material{Shading: render.Unlit, Texture: texture}})
	r.want(r.draw(), "at first", 40, 32, red)

	texture.Pixels().Set(1, 0, color.White)
	texture.Invalidate(image.Rect(1, 0, 2, 1))
	for i := range panel.Vertices {
		panel.Vertices[i].Color = render.Hex(0x80ff00)
	}
	panel.Invalidate()
	m := r.draw()
	r.want(m, "the old texel", 20, 32, render.Hex(0x800000))
	r.want(m, "the new texel", 40, 32, render.Hex(0x80ff00))

	before := len(r.spy.live)
	panel.Release()
	texture.Release()
	r.frame.Reset(side, side, 1)
	r.draw()
	if freed := before - len(r.spy.live); freed != 4 {
		t.Errorf("%d objects were freed, want a texture, a vertex array and two buffers", freed)
	}
}

func TestCustomShaders(t *testing.T) {
	r, panel := newRig(t), mesh.Panel(8, 8).Color(red).Mesh()
	draw := func(source string) error {
		material := &render.Material{Shading: render.Unlit, Shader: &render.Shader{Name: "lava", Source: source}, Params: mgl32.Vec4{0.5}}
		r.begin(render.Environment{}).Add(&render.Object{Mesh: panel, Material: material, Transform: at(0, 0, 0)})
		return r.renderer.Render(r.frame)
	}
	r.frame.Time = 0.2
	if err := draw("\ufeffvec4 effect(vec4 c, vec2 uv) {\r\n return vec4(c.r * params.x, time, step(0.0, position.x), 1.0);\r\n}"); err != nil {
		t.Fatal(err)
	}
	r.want(r.pixels(), "params, time and position", 40, 32, render.Hex(0x8033ff))

	for source, want := range map[string]string{
		"vec4 effect(vec4 c, vec2 uv) {\n\n return heat;\n}": `shader "lava", line 3: `,
		"float heat() { return 1.0; }":                       `shader "lava" must define vec4 effect`,
	} {
		if err := draw(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %q, want %q", err, want)
		}
		r.want(r.pixels(), "the plain fallback", 40, 32, red)
	}
}

func TestCompileErrorsOfOtherDriversGiveTheLine(t *testing.T) {
	for _, log := range []string{
		"0:2(1): warning: unused\n0:12(9): error: no heat\n0:13(1): error: more",
		"0(12) : error C1008: no heat",
		"ERROR: 0:12: no heat\nERROR: 1 compilation errors.",
	} {
		got := compileError(&render.Shader{Name: "lava"}, errors.New(log)).Error()
		if !strings.Contains(got, "line 12: ") || !strings.HasSuffix(got, "no heat") {
			t.Errorf("%q became %q", log, got)
		}
	}
}

func TestBlurIsGaussianAndStaysInItsPanel(t *testing.T) {
	r := newRig(t)
	for _, amount := range []float32{2, 5, 9} {
		r.frame.Reset(side, side, 1)
		c := &r.frame.Canvas
		c.Rect(render.XYWH(32, 0, 32, side), render.White)
		c.Blur(render.XYWH(0, 0, side, 24), 0, amount)
		batches := c.Batches()
		deviation, m := float64(batches[len(batches)-1].Blur), r.draw()
		for x := range side {
			want := 127.5 * (1 + math.Erf((float64(x)-31.5)/(deviation*math.Sqrt2)))
			if got := m.RGBAAt(x, 12).R; math.Abs(float64(got)-want) > 8 {
				t.Errorf("blur %v: column %d is %d, want %.0f", amount, x, got, want)
			}
		}
		r.want(m, "outside the panel", 31, 30, render.Black)
		r.want(m, "outside the panel", 32, 30, render.White)
	}
}

func TestOffscreenFramesOfAnySize(t *testing.T) {
	r := newRig(t)
	r.renderer.offscreen = true
	for _, size := range []image.Point{{301, 7}, {0, 0}, {9, 201}} {
		r.frame.Reset(float32(size.X), float32(size.Y), 1)
		r.frame.Canvas.Rect(render.XYWH(0, 0, 1000, 3), red)
		m := r.draw()
		if m.Rect.Size() != size {
			t.Fatalf("got a picture of %v, want %v", m.Rect.Size(), size)
		}
		if size.X > 0 {
			r.want(m, "top right", size.X-1, 0, red)
			r.want(m, "bottom right", size.X-1, size.Y-1, render.Black)
		}
	}
}
