package rendertest

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

const (
	width, height = 160, 120
	// slack is how far a channel may be from its exact value, for rounding and filtering.
	slack = 3
	// pixelsPerUnit is the scale of the straight-on 3D view, whose origin is the middle of the frame.
	pixelsPerUnit = 10
)

// Colours are written as 0xRRGGBB.
const (
	black, white     = 0x000000, 0xffffff
	red, green, blue = 0xff0000, 0x00ff00, 0x0000ff
	grey, yellow     = 0x808080, 0xffff00
)

// A stage is where one scene draws its frames and notes what is wrong with them.
type stage struct {
	name     string
	renderer render.Renderer
	frame    *render.Frame
	canvas   *render.Canvas
	pictures []*image.RGBA
	failures []error // frames that were not drawn at all
	faults   []error
}

func newStage(name string, r render.Renderer) *stage {
	frame := render.NewFrame(width, height, 1)
	frame.Quality = render.Low
	return &stage{name: name, renderer: r, frame: frame, canvas: &frame.Canvas}
}

// show renders the frame, keeps the picture, and starts an empty frame.
func (s *stage) show() {
	picture := image.NewRGBA(image.Rectangle{Max: s.frame.PixelSize()})
	if err := s.renderInto(picture); err != nil {
		s.failures = append(s.failures, fmt.Errorf("%s: %w", s.name, err))
	}
	s.pictures = append(s.pictures, picture)
	s.frame.Reset(width, height, 1)
}

func (s *stage) renderInto(picture *image.RGBA) error {
	if err := s.renderer.Render(s.frame); err != nil {
		return err
	}
	drawn, err := s.renderer.Pixels()
	if err != nil {
		return err
	}
	if drawn.Rect.Size() != picture.Rect.Size() {
		return fmt.Errorf("the picture is %v pixels, want %v", drawn.Rect.Size(), picture.Rect.Size())
	}
	draw.Draw(picture, picture.Rect, drawn, drawn.Rect.Min, draw.Src)
	return nil
}

func (s *stage) picture() *image.RGBA { return s.pictures[len(s.pictures)-1] }

func (s *stage) at(x, y int) render.Color { return render.Color(s.picture().RGBAAt(x, y)) }

func (s *stage) faultf(format string, args ...any) {
	s.faults = append(s.faults, fmt.Errorf("%s: %s", s.name, fmt.Sprintf(format, args...)))
}

// count returns how many pixels of the last picture pass a test.
func (s *stage) count(test func(render.Color) bool) (n int) {
	for y := range s.picture().Rect.Dy() {
		for x := range s.picture().Rect.Dx() {
			if test(s.at(x, y)) {
				n++
			}
		}
	}
	return n
}

func (s *stage) want(x, y int, rgb uint32, why string) {
	s.wantAll(image.Rect(x, y, x+1, y+1), rgb, why)
}

func (s *stage) wantAll(area image.Rectangle, rgb uint32, why string) {
	s.wantWithin(slack, area, rgb, why)
}

func (s *stage) wantWithin(tolerance int, area image.Rectangle, rgb uint32, why string) {
	want := render.Hex(rgb)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			got := s.at(x, y)
			if max(gap(got.R, want.R), gap(got.G, want.G), gap(got.B, want.B)) > tolerance || got.A != 255 {
				s.faultf("pixel (%d, %d) is #%02x%02x%02x with alpha %d, want opaque #%06x: %s", x, y, got.R, got.G, got.B, got.A, rgb, why)
				return
			}
		}
	}
}

// wantAt checks the pixel at which a point of the 3D world appears.
func (s *stage) wantAt(camera render.Camera, world mgl32.Vec3, rgb uint32, why string) {
	p, _ := camera.Project(world, mgl32.Vec2{width, height})
	s.want(int(p.X()), int(p.Y()), rgb, why)
}

// straightOn looks down -Z from z = 10, with no perspective.
func straightOn() render.Camera {
	return render.Camera{Position: mgl32.Vec3{0, 0, 10}, Lens: render.Lens{Height: height / pixelsPerUnit, Far: 100}}
}

func (s *stage) begin(camera render.Camera, environment render.Environment) {
	s.frame.Scene.Begin(camera, environment, mgl32.Vec2{width, height}, s.frame.Quality)
}

func place(x, y, z float32) render.Affine { return render.AffineOf(mgl32.Translate3D(x, y, z)) }

func (s *stage) add(m *render.Mesh, material *render.Material, x, y, z float32) {
	s.frame.Scene.Add(&render.Object{Mesh: m, Material: material, Transform: place(x, y, z)})
}

func unlit(rgb uint32) *render.Material {
	return &render.Material{Shading: render.Unlit, Color: render.Hex(rgb)}
}

// imageOf returns an image of opaque colours, given row by row.
func imageOf(columns int, colors ...uint32) *render.Image {
	return painted(columns, len(colors)/columns, func(x, y int) render.Color { return render.Hex(colors[y*columns+x]) })
}

func painted(w, h int, color func(x, y int) render.Color) *render.Image {
	m := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			m.Set(x, y, color(x, y))
		}
	}
	return render.NewImage(m)
}

func checkerboard(side int) *render.Image {
	return painted(side, side, func(x, y int) render.Color { return render.Hex(uint32((x+y)%2) * white) })
}
