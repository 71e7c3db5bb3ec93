//go:build cgo

package opengl

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/gltest"
	"github.com/peteca-engine/peteca/platform/desktop"
	"github.com/peteca-engine/peteca/render"
)

const side = 64 // of a test's frame

var (
	red   = render.Hex(0xff0000)
	green = render.Hex(0x00ff00)
	blue  = render.Hex(0x0000ff)
)

// spy is a driver that keeps count of the objects that exist, and can act like a browser's.
type spy struct {
	driver
	live       map[[2]uint32]bool
	generation int
	lost, es   bool
}

func (s *spy) context() (int, bool) { return s.generation, !s.lost }

func (s *spy) header() string {
	if s.es {
		return esHeader
	}
	return s.driver.header()
}

func (s *spy) software() bool { return !s.es && s.driver.software() }

func (s *spy) create(kind objectKind) uint32 {
	object := s.driver.create(kind)
	s.live[[2]uint32{uint32(kind), object}] = true
	return object
}

func (s *spy) destroy(kind objectKind, object uint32) {
	delete(s.live, [2]uint32{uint32(kind), object})
	s.driver.destroy(kind, object)
}

// lose destroys every object, as losing the context does.
func (s *spy) lose() {
	for object := range s.live {
		s.destroy(objectKind(object[0]), object[1])
	}
	s.lost = true
}

// rig is a renderer on a window, with a frame to draw.
type rig struct {
	*testing.T
	spy      *spy
	renderer *Renderer
	frame    *render.Frame
}

func newRig(t *testing.T) *rig {
	gltest.Open(t, desktop.Open, desktop.Options{Width: side, Height: side, Scale: 1})
	gl, err := newDriver()
	if err != nil {
		t.Fatal(err)
	}
	s := &spy{driver: gl, live: map[[2]uint32]bool{}}
	r := &rig{T: t, spy: s, renderer: &Renderer{gl: s, gpu: newDevice(s)}, frame: render.NewFrame(side, side, 1)}
	r.frame.Quality = render.Low
	return r
}

// becomeBrowser swaps the context for one that compiles GLSL ES, or skips the test.
func (r *rig) becomeBrowser() {
	r.spy.lose()
	r.spy.lost, r.spy.generation, r.spy.es = false, 1, true
	if err := r.spy.link(r.spy.create(programObject), esHeader+"void main() { gl_Position = vec4(0); }", esHeader+"void main() {}"); err != nil {
		r.Skipf("this driver does not compile GLSL ES: %v", err)
	}
}

// begin starts a new frame whose camera, at z = 10, sees x and y from -4 to 4: 8 pixels a unit.
func (r *rig) begin(environment render.Environment) *render.Scene {
	return r.beginFrom(render.Camera{Position: mgl32.Vec3{0, 0, 10}, Lens: render.Lens{Height: 8}}, environment)
}

func (r *rig) beginFrom(camera render.Camera, environment render.Environment) *render.Scene {
	r.frame.Reset(side, side, 1)
	r.frame.Scene.Begin(camera, environment, mgl32.Vec2{side, side}, r.frame.Quality)
	return &r.frame.Scene
}

// draw renders the frame and returns a copy of the picture.
func (r *rig) draw() *image.RGBA {
	r.Helper()
	if err := r.renderer.Render(r.frame); err != nil {
		r.Fatal(err)
	}
	return r.pixels()
}

func (r *rig) pixels() *image.RGBA {
	r.Helper()
	m, err := r.renderer.Pixels()
	if err != nil {
		r.Fatal(err)
	}
	return &image.RGBA{Pix: append([]byte(nil), m.Pix...), Stride: m.Stride, Rect: m.Rect}
}

func (r *rig) want(m *image.RGBA, what string, x, y int, want render.Color) {
	r.Helper()
	got := m.RGBAAt(x, y)
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 3 }
	if !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
		r.Errorf("%s: pixel (%d, %d) is %v, want %v", what, x, y, got, want)
	}
}

func at(x, y, z float32) render.Affine { return render.AffineOf(mgl32.Translate3D(x, y, z)) }

func grey(level uint8) render.Color { return render.Color{R: level, G: level, B: level, A: 255} }

// stripes returns an image one pixel high.
func stripes(colors ...color.Color) *render.Image {
	m := image.NewRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		m.Set(x, 0, c)
	}
	img := render.NewImage(m)
	img.Sampler.Nearest = true
	return img
}
