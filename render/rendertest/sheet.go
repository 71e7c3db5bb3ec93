package rendertest

import (
	"image"

	"github.com/peteca-engine/peteca/render"
)

// sheetScenes are about images that are cut into parts.
func sheetScenes() []scene { return []scene{{"2d/nine-slice", nineSlice}} }

func nineSlice(s *stage) {
	frame := imageOf(4, red, green, blue, red, yellow, white, white, yellow, red, green, blue, red)
	frame.Sampler.Nearest = true
	border := render.Slices{Left: 1, Top: 1, Right: 1, Bottom: 1, Scale: 8}
	s.canvas.NineSlice(frame, border, render.XYWH(10, 10, 136, 40), render.White)
	s.canvas.NineSlice(frame, border, render.XYWH(120, 70, 8, 8), render.White)
	border.Repeat = true
	s.canvas.NineSlice(frame, border, render.XYWH(10, 60, 60, 40), render.White)
	s.show()
	s.wantAll(image.Rect(10, 10, 18, 18), red, "a corner keeps its size, and its hard pixels")
	s.wantAll(image.Rect(138, 42, 146, 50), red, "so does the opposite one")
	s.wantAll(image.Rect(18, 10, 78, 18), green, "an edge is stretched")
	s.wantAll(image.Rect(18, 18, 138, 42), white, "the middle fills the rest, with no seam")
	s.wantAll(image.Rect(120, 70, 128, 78), red, "a border that is too wide shrinks")
	s.wantAll(image.Rect(34, 60, 42, 68), green, "Repeat")
	s.wantAll(image.Rect(58, 60, 62, 68), blue, "the last repeat is cut short")
}
