package render_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/render/rendertest"
	"github.com/peteca-engine/peteca/render/soft"
)

func ExampleFrame_Begin() {
	f, painting := render.NewFrame(200, 100, 1), render.NewTarget(64, 64)
	f.Begin(render.View{Target: painting, Keep: true})
	f.Canvas.Circle(32, 32, 8, render.White)
	f.End()
	f.Canvas.Image(painting, painting.Bounds())
	for _, pass := range f.Passes() {
		fmt.Println(pass.Target == painting, pass.Viewport, len(pass.Quads))
	}
	// Output:
	// true (0,0)-(64,64) 1
	// false (0,0)-(200,100) 1
}

func mixedArt(c *render.Canvas) {
	c.Rect(render.XYWH(0, 0, 64, 64), render.Hex(0x4080c0))
	c.Group(0.5, func() {
		c.Rect(render.XYWH(4, 4, 30, 30), render.Hex(0xff0000))
		c.Rect(render.XYWH(14, 14, 30, 30), render.Hex(0x00ff00))
	})
	c.Mask(func() { c.Circle(44, 44, 16, render.Black) }, func() { c.Rect(render.XYWH(30, 30, 34, 20), render.White) })
	for i, mode := range []render.BlendMode{render.BlendMultiply, render.BlendScreen} {
		c.Blend(mode)
		c.Rect(render.XYWH(0, float32(44+10*i), 64, 10), render.Hex(0xc08040))
	}
}

func TestPaintMixesAsARendererDoes(t *testing.T) {
	f, r := render.NewFrame(64, 64, 1), soft.New()
	mixedArt(&f.Canvas)
	if err := r.Render(f); err != nil {
		t.Fatal(err)
	}
	drawn, _ := r.Pixels()
	if d := rendertest.Difference(drawn, render.Paint(64, 64, 1, mixedArt).Pixels()); d > 0.3 {
		t.Errorf("they differ by %.2f", d)
	}
}

func TestOnePassHasAGroupsPartsFadedOneByOne(t *testing.T) {
	f := render.NewFrame(64, 64, 1)
	mixedArt(&f.Canvas)
	var got []string
	for _, b := range f.Canvas.Batches() {
		for _, q := range f.Canvas.Quads()[b.First:][:b.Count] {
			got = append(got, fmt.Sprint(q.X, q.Y, q.Color, b.Blend))
		}
	}
	want := "0 0 [64 128 192 255] 0; 4 4 [128 0 0 128] 0; 14 14 [0 128 0 128] 0; 30 30 [255 255 255 255] 0; 0 54 [192 128 64 0] 0"
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}

func TestScratchImagesAreReusedAndThenFreed(t *testing.T) {
	f := render.NewFrame(1280, 720, 1)
	first := f.Scratch(1280, 720, 1)
	if f.Reset(1280, 720, 1); f.Scratch(1280, 720, 1) != first || f.Scratch(1280, 720, 1) == first {
		t.Error("an image must serve once in each frame")
	}
	for range 8 {
		f.Reset(1280, 720, 1)
	}
	if !first.Released() {
		t.Error("an idle image is kept")
	}
}

func TestViewsBeyondTheFrameAreCutOrLeftOut(t *testing.T) {
	f := render.NewFrame(100, 100, 2)
	for _, r := range []render.Rect{{X: 90, Y: -10, W: 50, H: 20}, {X: 200, W: 10, H: 10}, {X: 5, W: -5, H: 5}, {W: mgl32.NaN, H: 5}} {
		f.Begin(render.View{Viewport: r})
		f.Canvas.Circle(0, 0, 50, render.White)
		f.End()
	}
	if passes := f.Passes(); len(passes) != 2 || passes[1].Viewport != image.Rect(180, 0, 200, 20) {
		t.Errorf("got %+v", passes)
	}
}

func TestMistakesWithPassesAndUniformsNameTheWayOut(t *testing.T) {
	shader := func() *render.Shader {
		return &render.Shader{Source: "// uniform float old;\nuniform highp vec2 a, b; uniform float list[3]; /* uniform float gone; */"}
	}
	shader().Set("b", 1, 2)
	for want, mistake := range map[string]func(*render.Frame){
		"make it with NewTarget":     func(f *render.Frame) { f.Begin(render.View{Target: render.Paint(1, 1, 1, func(*render.Canvas) {})}) },
		"no matching Begin":          func(f *render.Frame) { f.End() },
		"a Begin has no End":         func(f *render.Frame) { f.Begin(render.View{}); f.Passes() },
		"needs a Target":             func(f *render.Frame) { f.Canvas.Group(1, func() { f.Begin(render.View{}) }) },
		"from 1 to 8192":             func(*render.Frame) { render.NewTarget(0, 5) },
		`add "uniform float old;"`:   func(*render.Frame) { shader().Set("old", 1) },
		`add "uniform float gone;"`:  func(*render.Frame) { shader().Set("gone", 1) },
		"as vec2, and was given a s": func(*render.Frame) { shader().SetImage("a", nil) },
		"declared as an array":       func(*render.Frame) { shader().Set("list", 1) },
	} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %q", got, want)
				}
			}()
			mistake(render.NewFrame(10, 10, 1))
		}()
	}
}

func TestAShadowMapShrinksWithItsView(t *testing.T) {
	f, crate := render.NewFrame(1280, 720, 1), mesh.Box(1, 1, 1).Mesh()
	side := func(views ...render.View) int {
		for _, v := range views {
			f.Begin(v)
			defer f.End()
		}
		f.Scene.Begin(render.Camera{Position: mgl32.Vec3{0, 0, 5}}, render.Daylight(), mgl32.Vec2{f.Width, f.Height}, render.High)
		f.Scene.Add(&render.Object{Mesh: crate, Transform: render.AffineOf(mgl32.Ident4())})
		return f.Scene.Pass().Shadow.Size
	}
	quarter := render.View{Viewport: render.XYWH(0, 0, 640, 360)}
	got := []int{side(quarter), side(quarter), side(render.View{}), side(quarter, render.View{Target: f.Scratch(640, 360, 1)}), side(render.View{Target: render.NewTarget(64, 64)})}
	f.Reset(320, 180, 1)
	if got, want := append(got, side()), []int{1024, 1024, 2048, 1024, 512, 2048}; !slices.Equal(got, want) {
		t.Errorf("the maps have sides of %v, want %v", got, want)
	}
}
