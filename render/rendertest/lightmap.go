package rendertest

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/lightmap"
)

// lightMapScenes are about 2D lights.
func lightMapScenes() []scene {
	return []scene{{"2d/lights", flatLights}, {"2d/light and shadow", flatShadows}}
}

const dusk = 0x202040

func flatLights(s *stage) {
	var m lightmap.Map
	s.canvas.Rect(s.frame.Bounds(), render.White)
	s.canvas.Rect(render.XYWH(0, 100, width, 20), render.Hex(grey))
	m.Light(lightmap.Light{Position: mgl32.Vec2{30.5, 30.5}, Color: render.Hex(red), Intensity: 0.5, Range: 28})
	m.Light(lightmap.Light{Position: mgl32.Vec2{44.5, 30.5}, Color: render.Hex(green), Intensity: 0.5, Range: 28})
	m.Light(lightmap.Light{Position: mgl32.Vec2{120, 20}, Color: render.White, Intensity: 4, Range: 70, Heading: math.Pi / 2, Angle: 0.5, InnerAngle: 0.4})
	m.Draw(s.frame, mgl32.Ident3(), render.Hex(dusk))
	s.show()
	s.want(30, 30, 0x8f5f40, "lights add to the ambient colour, and fade with distance")
	s.wantAll(image.Rect(0, 60, 80, 100), dusk, "beyond their range")
	s.wantAll(image.Rect(0, 100, width, height), 0x101020, "light multiplies the picture")
	s.wantAll(image.Rect(112, 45, 128, 60), white, "within a cone")
	s.wantAll(image.Rect(80, 0, width, 18), dusk, "behind a cone")
	s.wantAll(image.Rect(135, 18, width, 42), dusk, "beside a cone")
}

func flatShadows(s *stage) {
	var m lightmap.Map
	s.canvas.Rect(s.frame.Bounds(), render.White)
	m.Light(lightmap.Light{Position: mgl32.Vec2{20, 60}, Color: render.White, Intensity: 4, Range: 300, Radius: 5})
	for y := float32(50); y < 70; y += 5 {
		m.Solid([]mgl32.Vec2{{60, y}, {70, y}, {70, y + 5}, {60, y + 5}}, 0)
	}
	m.Draw(s.frame, mgl32.Ident3(), render.Hex(dusk))
	s.show()
	s.wantAll(image.Rect(0, 0, 58, height), white, "before a wall")
	s.wantAll(image.Rect(61, 53, 67, 67), white, "a wall is lit, and its pieces do not shade each other")
	s.wantAll(image.Rect(71, 50, width, 70), dusk, "behind a wall, with no light through its seams")
	soft := func(x int) (pixels int) {
		for y := range height {
			if c := s.at(x, y); c.R > 0x30 && c.R < 0xf0 {
				pixels++
			}
		}
		return pixels
	}
	if near, far := soft(75), soft(130); far < 16 || far < 2*near {
		s.faultf("a shadow's edges are %d pixels wide near the wall and %d far from it, want them to widen", near, far)
	}
}
