//go:build cgo

package opengl

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
)

// strict is a driver that fails the test for a texture over its limit.
type strict struct {
	driver
	t     *testing.T
	limit int
}

func (s strict) getInteger(name uint32) int {
	if name == glMaxTextureSize {
		return s.limit
	}
	return s.driver.getInteger(name)
}

func (s strict) texImage(internalFormat uint32, width, height int, format, kind uint32) {
	if max(width, height) > s.limit {
		s.t.Errorf("a texture of %dx%d is over the limit", width, height)
	}
	s.driver.texImage(internalFormat, width, height, format, kind)
}

func (r *rig) limitTextures(limit int) {
	r.spy.lose()
	r.spy.driver, r.spy.lost, r.spy.generation = strict{r.spy.driver, r.T, limit}, false, r.spy.generation+1
}

func painted(width, height int, at func(x, y int) color.Color) *render.Image {
	m := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		m.Set(i%width, i/width, at(i%width, i/width))
	}
	return render.NewImage(m)
}

func TestASpriteOverTheLimitKeepsEveryPixel(t *testing.T) {
	const limit = 2048
	for _, nearest := range []bool{true, false} {
		for _, size := range []image.Point{{4200, 64}, {2100, 2100}} {
			t.Run(fmt.Sprint(size, nearest), func(t *testing.T) {
				r := newRig(t)
				sheet := painted(size.X, size.Y, func(x, y int) color.Color {
					return color.NRGBA{uint8(x % 2 * 255), uint8(y % 3 * 120), uint8(x / 7), 200}
				})
				sheet.Sampler.Nearest = nearest
				c := &r.frame.Canvas
				for i, x := range []float32{limit - 32, 0, 5, float32(size.X - 64), limit - 20} { // they overlap, so their order shows
					c.Save()
					c.Translate(float32(3*i)-x, float32(5*i+64-size.Y))
					c.Image(sheet, sheet.Bounds())
					c.Restore()
				}
				want := r.draw()
				r.limitTextures(limit)
				got := r.draw()
				for i := 0; i < side*side && !t.Failed(); i++ {
					r.want(got, "in tiles", i%side, i/side, render.ColorOf(want.At(i%side, i/side)))
				}
				if len(r.renderer.gpu.textures.byTile) == 0 {
					t.Error("nothing was drawn from tiles")
				}
				if err := r.renderer.Close(); err != nil || len(r.spy.live) != 0 {
					t.Errorf("Close returned %v and left %v", err, r.spy.live)
				}
			})
		}
	}
}

func TestAMaterialOrAShaderOverTheLimitKeepsItsPlace(t *testing.T) {
	r := newRig(t)
	r.limitTextures(2048)
	wide := painted(4200, 8, func(x, _ int) color.Color { return [...]render.Color{red, green, green, blue}[x/1050] })
	r.begin(render.Environment{}).Add(&render.Object{Mesh: mesh.Panel(8, 8).Mesh(), Transform: at(0, 0, 0), Material: &render.Material{Shading: render.Unlit, Texture: wide}})
	r.frame.Canvas.Shade(&render.Shader{Source: "vec4 effect(vec4 c, vec2 uv) { return texture(image, 1.0 - uv); }"}, [4]float32{})
	r.frame.Canvas.Image(wide, render.XYWH(0, 0, side, 8))
	m := r.draw()
	for x, want := range map[int]render.Color{0: red, 15: red, 16: green, 47: green, 48: blue, 63: blue} {
		r.want(m, "the material", x, 32, want)
		r.want(m, "the shader", side-1-x, 4, want)
	}
}

func (r *rig) shade(name, source string) error {
	r.frame.Reset(side, side, 1)
	r.frame.Canvas.Shade(&render.Shader{Name: name, Source: source}, [4]float32{})
	r.frame.Canvas.Rect(render.XYWH(0, 0, side, side), red)
	return r.renderer.Render(r.frame)
}

func TestAShaderMayUseTheNamesOfTheBuiltInFunctionsAndMacros(t *testing.T) {
	r := newRig(t)
	shader := &render.Shader{Source: `const float EYE = 1.0, STEADY = 0.0, unit = 1.0;
vec3 finish(vec3 c, vec3 glow) { return glow; }
void setSteady() {}
vec4 effect(vec4 color, vec2 uv) { return vec4(finish(color.rgb, vec3(STEADY, EYE, STEADY)), unit); }`}
	r.begin(render.Daylight()).Add(&render.Object{Mesh: mesh.Panel(4, 4).Mesh(), Transform: at(0, 0, 0), Material: &render.Material{Shader: shader}})
	r.frame.Canvas.Shade(shader, [4]float32{})
	r.frame.Canvas.Rect(render.XYWH(0, 0, 8, 8), red)
	m := r.draw()
	r.want(m, "the material", 32, 32, green)
	r.want(m, "the sprite", 4, 4, green)
}

func TestAShaderThatABrowserWouldRefuseFailsAtItsLine(t *testing.T) {
	r := newRig(t)
	err := r.shade("glow", "vec4 effect(vec4 color, vec2 uv) {\n return color * 2;\n}")
	if err == nil || !strings.Contains(err.Error(), `shader "glow", line 2: a browser would refuse it`) {
		t.Errorf("got %v", err)
	}
	if err := r.renderer.gpu.linkAsES(programKey{}); err != nil {
		t.Skipf("this driver does not compile GLSL ES: %v", err)
	}
	err = r.shade("glow", "#define TWICE(c) (c * 2)\nvec4 effect(vec4 color, vec2 uv) {\n return TWICE(color);\n}")
	if err == nil || !strings.Contains(err.Error(), `shader "glow", line 3: `) || !strings.Contains(err.Error(), "browser") {
		t.Errorf("what only a compiler finds gave %v", err)
	}

	samples, err := os.ReadFile("../internal/glsl/testdata/shaders.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, sample := range strings.Split(string(samples), "\n== ")[1:] {
		name, source, _ := strings.Cut(sample, "\n")
		if err := r.renderer.gpu.linkAsES(programKey{custom: &render.Shader{Source: source}}); (err != nil) != strings.Contains(source, "// refused") {
			t.Errorf("the driver disagrees with package glsl on %q: %v", name, err)
		}
	}
}

func TestADriverWithoutTheFunctionsOfOpenGL4Draws(t *testing.T) {
	r := newRig(t)
	err := loadFunctions(func(name string) unsafe.Pointer {
		if strings.HasPrefix(name, "glProgramUniform") || strings.Contains(name, "ProgramPipeline") || name == "glPatchParameteri" {
			return nil
		}
		return glfw.GetProcAddress(name)
	})
	if err != nil {
		t.Fatal(err)
	}
	r.spy.driver = desktopGL{version: oldestVersion}
	r.everything()()
	r.want(r.draw(), "in GLSL 3.30", 42, 55, blue)
}

func TestAnEdgeThroughPixelCentresFollowsTheTopLeftRule(t *testing.T) {
	r := newRig(t)
	tile := stripes(red, red)
	r.frame.Canvas.Image(tile, render.XYWH(10.5, 10.5, 20, 20))
	q, m := r.frame.Canvas.Quads()[0], r.draw()
	if q.Y != 10.5 {
		t.Fatalf("the quad is %+v", q)
	}
	for at, want := range map[int]render.Color{9: render.Black, 10: red, 29: red, 30: render.Black} {
		r.want(m, "a row", 20, at, want)
		r.want(m, "a column", at, 20, want)
	}
}
