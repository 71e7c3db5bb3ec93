package soft_test

import (
	"bytes"
	"image"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
	"github.com/peteca-engine/peteca/render/text"
)

func TestConformance(t *testing.T) {
	if err := rendertest.Check(soft.New()); err != nil {
		t.Error(err)
	}
}

func badge() *render.Image {
	m := render.Paint(24, 24, 1, func(c *render.Canvas) {
		c.Circle(12, 12, 11, render.Vertical(render.Hex(0xffd040), render.Hex(0xc04020)))
	})
	m.Sampler = render.Sampler{Mipmaps: true, WrapU: render.WrapRepeat, WrapV: render.WrapMirror}
	return m
}

// busyFrame spans many tiles and jobs, and uses every pass. Its rocks stand x to the right.
func busyFrame(quality render.Quality, x float32) *render.Frame {
	f := render.NewFrame(530, 200, 1)
	f.Quality = quality
	day, picture := render.Daylight(), badge()
	day.Fog = render.Fog{Near: 5, Far: 40}
	f.Scene.Begin(render.Camera{Position: mgl32.Vec3{0, 4, 9}}.LookingAt(mgl32.Vec3{}), day, mgl32.Vec2{f.Width, f.Height}, quality)
	f.Scene.Add(&render.Object{
		Mesh:     mesh.Grid(60, 60, 48, 48).Tile(9, 9).Mesh(),
		Material: &render.Material{Texture: picture, NoCastShadow: true}, Transform: render.AffineOf(mgl32.Ident4()),
	})
	rock := mesh.Rock(0.8, 1).Mesh()
	for i := range 80 {
		at := mgl32.Translate3D(x+float32(i%10*2-9), 0.5, float32(4-i/10*2))
		f.Scene.Add(&render.Object{Mesh: rock, Transform: render.AffineOf(at), Tint: render.White.Fade(1 - float32(i%3/2)/2)})
	}
	f.Scene.Light(render.PointLight{Position: mgl32.Vec3{0, 2, 2}, Color: render.Hex(0xff8040), Intensity: 2, Range: 6})
	f.Canvas.Blur(render.XYWH(200, 20, 200, 90), 12, 7)
	text.Draw(&f.Canvas, "Peteca", 220, 40, text.Style{Size: 30, Color: render.White})
	f.Canvas.Rotate(0.2)
	f.Canvas.Image(picture, render.XYWH(230, 20, 90, 90))
	return f
}

type fataler interface{ Fatal(...any) }

func draw(t fataler, r *soft.Renderer, f *render.Frame) *image.RGBA {
	if err := r.Render(f); err != nil {
		t.Fatal(err)
	}
	m, err := r.Pixels()
	if err != nil {
		t.Fatal(err)
	}
	return &image.RGBA{Pix: slices.Clone(m.Pix), Stride: m.Stride, Rect: m.Rect}
}

func TestPixelsDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, quality := range []render.Quality{render.Low, render.High} {
		f := busyFrame(quality, 0)
		runtime.GOMAXPROCS(1)
		want := draw(t, soft.New(), f)
		for _, cores := range []int{2, 7} {
			runtime.GOMAXPROCS(cores)
			if !bytes.Equal(draw(t, soft.New(), f).Pix, want.Pix) {
				t.Errorf("at %v quality, %d cores draw another picture than one does", quality, cores)
			}
		}
	}
}

func TestPixelsDoNotDependOnEarlierFrames(t *testing.T) {
	f, used := busyFrame(render.Low, 0), soft.New()
	draw(t, used, busyFrame(render.High, 0))
	draw(t, used, busyFrame(render.Low, 7))
	if !bytes.Equal(draw(t, used, f).Pix, draw(t, soft.New(), f).Pix) {
		t.Error("a used renderer draws another picture than a new one")
	}
}

func TestAWarmRendererAllocatesNothing(t *testing.T) {
	f, r := busyFrame(render.High, 0), soft.New()
	if n := testing.AllocsPerRun(3, func() { _ = r.Render(f) }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestErrors(t *testing.T) {
	r := soft.New()
	if _, err := r.Pixels(); err == nil || !strings.Contains(err.Error(), "call Render first") {
		t.Errorf("Pixels before Render: %v", err)
	}
	if err := r.Render(render.NewFrame(20000, 10, 1)); err == nil || !strings.Contains(err.Error(), "20000x10") {
		t.Errorf("a frame over the limit: %v", err)
	}
}

// wild gives ordinary numbers, and now and then one that a bug in a game would.
func wild(reach float32) *rapid.Generator[float32] {
	odd := []float32{0, 1e-30, 1e9, -1e9, 1e30, float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN())}
	return rapid.Custom(func(t *rapid.T) float32 {
		if n := rapid.IntRange(0, 999).Draw(t, "kind"); n%23 == 7 {
			return odd[n%len(odd)]
		}
		return float32(rapid.IntRange(-1000, 1000).Draw(t, "value")) / 1000 * reach
	})
}

func TestWildNumbersStillGiveAnOpaquePicture(t *testing.T) {
	r, f, picture := soft.New(), render.NewFrame(0, 0, 1), badge()
	proptest.Check(t, func(t *rapid.T) {
		number := func(reach float32) float32 { return wild(reach).Draw(t, "number") }
		point := func() mgl32.Vec3 { return mgl32.Vec3{number(9), number(9), number(9)} }
		f.Reset(270, 70, 1)
		f.Quality = rapid.SampledFrom([]render.Quality{render.Low, render.High}).Draw(t, "quality")
		f.Scene.Begin(render.Camera{Position: mgl32.Vec3{0, 0, 6}}, render.Daylight(), mgl32.Vec2{f.Width, f.Height}, f.Quality)
		f.Scene.Light(render.PointLight{Position: point(), Color: render.White, Intensity: number(3), Range: number(20)})
		for alpha := range render.AlphaAdd + 1 {
			m := mesh.Panel(4, 4).Mesh()
			m.Bounds() // measured before it goes wild, so that the scene does not cull it
			for i := range m.Vertices {
				m.Vertices[i] = render.Vertex{Position: point(), Normal: point(), UV: point().Vec2()}
			}
			material := &render.Material{Alpha: alpha, DoubleSided: true, Texture: rapid.SampledFrom([]*render.Image{nil, picture}).Draw(t, "texture")}
			f.Scene.Add(&render.Object{Mesh: m, Material: material, Transform: render.AffineOf(mgl32.Ident4())})
		}
		for range 4 {
			f.Canvas.ImagePart(picture, render.XYWH(number(9), number(9), number(30), number(30)), render.XYWH(number(99), number(50), number(400), number(99)), render.White)
			f.Canvas.Blur(render.XYWH(number(200), number(50), 60, 40), 4, number(40))
			f.Canvas.Rotate(number(1))
		}
		if !draw(t, r, f).Opaque() {
			t.Fatal("the picture has holes")
		}
	})
}
