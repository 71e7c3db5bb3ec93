package rendertest

import (
	"image"

	"github.com/peteca-engine/peteca/render"
)

// frameScenes are about the life of a renderer: sizes, and images that change.
func frameScenes() []scene {
	return []scene{
		{"frame/clear", clearing}, {"frame/scale", displayScale}, {"frame/resize", resizing},
		{"frame/stats", statistics}, {"frame/changed image", changedImage},
	}
}

func clearing(s *stage) {
	s.canvas.Rect(s.frame.Bounds(), render.White)
	s.show()
	s.frame.Clear = render.Color{R: 0x20, G: 0x40, B: 0x60, A: 9}
	s.show()
	s.wantAll(s.picture().Rect, 0x204060, "an empty frame is its Clear colour, whatever its alpha")
}

func displayScale(s *stage) {
	s.frame.Reset(80, 60, 2)
	s.canvas.Rect(render.XYWH(0, 0, 10, 5), render.Hex(red))
	s.show()
	s.wantAll(image.Rect(0, 0, 20, 10), red, "the origin is the top left, and a unit is two pixels")
	s.want(20, 9, black, "past the right edge")
	s.want(19, 10, black, "past the bottom edge")
}

func resizing(s *stage) {
	s.frame.Reset(0, 0, 1)
	if err := s.renderer.Render(s.frame); err != nil {
		s.faultf("a frame of 0x0, as in a minimised window, gave an error: %v", err)
	}
	for _, size := range []image.Point{{301, 77}, {1, 1}, {33, 141}} {
		s.frame.Reset(float32(size.X), float32(size.Y), 1)
		s.canvas.Rect(s.frame.Bounds(), render.Hex(green))
		s.show()
		s.wantAll(s.picture().Rect, green, "the picture follows the frame's size")
	}
}

func statistics(s *stage) {
	for range 2 {
		for i := range 10 {
			s.canvas.Rect(render.XYWH(float32(i)*16, 8, 8, 8), render.White)
		}
		quads := len(s.canvas.Quads())
		s.show()
		if got := s.renderer.Stats(); got.DrawCalls != 1 || got.Triangles != 2*quads {
			s.faultf("one batch of %d quads gave %+v, want 1 draw call and two triangles each", quads, got)
		}
	}
}

func changedImage(s *stage) {
	// It is too big for the canvas's atlas, so the renderer sees this very image.
	m := painted(1100, 2, func(int, int) render.Color { return render.Hex(red) })
	draw := func(m *render.Image) {
		s.canvas.Image(m, render.XYWH(0, 0, 1100, 2))
		s.show()
	}
	draw(m)
	m.Pixels().Set(5, 1, render.Hex(blue))
	m.Invalidate(image.Rect(5, 1, 6, 2))
	draw(m)
	s.want(5, 1, blue, "an image is uploaded again when its Version changes")
	s.want(5, 0, red, "the rest of the image stays")
	m.Release()
	draw(painted(1100, 2, func(int, int) render.Color { return render.Hex(green) }))
	s.want(5, 1, green, "a new image never shows a released one")
}
