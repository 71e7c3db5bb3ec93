package rendertest

import (
	"image"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/render/post"
)

// blended draws a colour in a mode over orange: flat, as an image, and as both at half opacity.
func (s *stage) blended(mode render.BlendMode, rgb, full, half uint32) {
	s.frame.Clear = render.Hex(0xff8040)
	s.canvas.Blend(mode)
	for i := range 2 {
		s.fill(0, 40*float32(i), 80, 40, rgb)
		s.canvas.Image(imageOf(1, rgb), render.XYWH(80, 40*float32(i), 80, 40))
		s.canvas.Fade(0.5)
	}
	s.canvas.Blend(render.BlendNormal)
	s.canvas.Rect(render.XYWH(0, 100, 20, 20), render.Black)
	s.show()
	s.wantAll(image.Rect(0, 0, width, 40), full, "the mode's formula")
	s.wantAll(image.Rect(0, 40, width, 80), half, "at half opacity it goes half way")
	s.want(10, 110, 0xbf6030, "a mode ends with its batch")
}

func multiplying(s *stage) { s.blended(render.BlendMultiply, 0x80ff80, 0x808020, 0xbf8030) }
func screening(s *stage)   { s.blended(render.BlendScreen, 0x008080, 0xffc0a0, 0xffa070) }

func erasing(s *stage) {
	s.blended(render.BlendErase, green, black, 0x804020)
	s.canvas.Group(1, func() {
		s.fill(20, 20, 100, 80, blue)
		s.canvas.Blend(render.BlendErase)
		s.canvas.Circle(70, 60, 20, render.White)
	})
	s.show()
	s.want(70, 60, 0xff8040, "a hole in a group shows what is behind it")
	s.want(30, 30, blue, "the rest of the group")
}

func grouping(s *stage) {
	s.frame.Clear = render.Hex(blue)
	s.canvas.Group(0.5, func() {
		s.fill(10, 10, 60, 60, red)
		s.fill(40, 40, 60, 60, green)
		s.canvas.Group(0.5, func() {
			s.fill(110, 10, 30, 30, white)
			s.fill(120, 20, 30, 30, white)
		})
		s.canvas.Additive()
		s.fill(110, 80, 30, 30, red)
	})
	s.fill(0, 110, 10, 10, yellow)
	s.show()
	s.wantAll(image.Rect(10, 10, 70, 40), 0x80007f, "a group is faded")
	s.wantAll(image.Rect(40, 40, 100, 100), 0x00807f, "as one, so that its parts do not show through each other")
	s.wantAll(image.Rect(120, 20, 140, 50), 0x4040ff, "groups nest")
	s.want(120, 90, 0x8000ff, "what adds light in a group adds it to the screen")
	s.want(9, 10, blue, "outside the group")
	s.want(5, 115, yellow, "the state is restored after a group")
}

func maskingShapes(s *stage) {
	s.frame.Clear = render.Hex(blue)
	s.canvas.Mask(func() {
		s.canvas.FillSVG("M10 100L50 10L90 100z", render.Hex(green))
		s.canvas.Rect(render.XYWH(100, 10, 50, 50), render.Black.Fade(0.5))
	}, func() {
		s.fill(0, 0, width, 50, red)
		s.fill(0, 50, width, 40, yellow)
	})
	s.show()
	s.want(50, 30, red, "inside the shape, whatever its colour")
	s.want(50, 70, yellow, "inside the shape")
	s.want(20, 30, blue, "outside the shape, but within its bounds")
	s.want(50, 95, blue, "the shape itself is not drawn")
	s.want(120, 30, 0x80007f, "a translucent shape lets half through")
	if n := s.count(func(c render.Color) bool { return c.G > 30 && c.G < 225 }); n < 40 {
		s.faultf("a mask's edge has %d mixed pixels, want at least 40: it is not antialiased", n)
	}
}

func blurringInPasses(s *stage) {
	const gaussian = 10
	s.fill(0, 0, width, height, red)
	s.within(render.View{Viewport: render.XYWH(10, 10, 60, 30), Background: render.Hex(blue)}, func() { s.canvas.Blur(s.frame.Bounds(), 0, 6) })
	s.fill(80, 50, 80, 70, white)
	s.canvas.Group(0.99, func() { s.canvas.Blur(render.XYWH(40, 60, 80, 20), 0, 4) })
	target := s.frame.Scratch(80, 20, 1)
	s.within(render.View{Target: target}, func() {
		s.fill(0, 0, 40, 20, blue)
		s.canvas.Blur(s.frame.Bounds(), 0, 4)
	})
	s.canvas.Image(target, render.XYWH(0, 95, 80, 20))
	s.show()
	s.wantAll(image.Rect(10, 10, 70, 40), blue, "a blur reads nothing beyond its viewport")
	s.wantWithin(gaussian, image.Rect(75, 65, 76, 75), 0xff2222, "a blur in a group frosts what is behind the group")
	s.wantWithin(gaussian, image.Rect(35, 100, 36, 110), 0x2200dd, "a blur in a target blurs its alpha too")
}

// swapper has a uniform of each kind. It shows the image "other", times the uniforms.
func swapper() *render.Shader {
	shader := &render.Shader{Name: "swapper", Source: `uniform float one; uniform vec2 two; uniform vec3 three; uniform vec4 four;
		uniform sampler2D other, unset;
		vec4 effect(vec4 color, vec2 uv) {
			vec3 gain = vec3(one, two.y, three.z * four.w) * params.x * time;
			return vec4(texture(other, uv).rgb * gain, 1.0) * color.a + texture(unset, uv);
		}`,
		Twin: func(p *render.Fragment) mgl32.Vec4 {
			c, k := p.Texture("other").Sample(p.UV), p.Params[0]*p.Time
			c = mgl32.Vec4{c[0] * p.Value("one")[0] * k, c[1] * p.Value("two")[1] * k, c[2] * p.Value("three")[2] * p.Value("four")[3] * k, 1}
			return c.Mul(p.Color[3]).Add(p.Texture("unset").Sample(p.UV))
		},
	}
	other := imageOf(2, red, green, blue, white)
	other.Sampler.Nearest = true
	shader.Set("one", 1)
	shader.Set("two", 0, 0.5)
	shader.Set("three", 0, 0, 0.5)
	shader.Set("four", 0, 0, 0, 0.5)
	shader.SetImage("other", other)
	shader.SetImage("unset", nil)
	return shader
}

func (s *stage) wantSwapped(square image.Rectangle) {
	const why = "a shader, or its twin, has its named values and its images"
	s.want(square.Min.X+5, square.Min.Y+5, red, why)
	s.want(square.Max.X-5, square.Min.Y+5, 0x008000, why)
	s.want(square.Min.X+5, square.Max.Y-5, 0x000040, why)
	s.want(square.Max.X-5, square.Max.Y-5, 0xff8040, why)
}

func spriteTwin(s *stage) {
	s.frame.Time = 2
	shader := swapper()
	dimmer := shader.Clone()
	dimmer.Set("one", 0.5)
	s.canvas.Shade(shader, [4]float32{0.5})
	s.fill(10, 10, 60, 60, white)
	s.canvas.Shade(dimmer, [4]float32{0.5})
	s.canvas.Fade(0.5)
	s.fill(90, 10, 60, 60, white)
	s.canvas.Shade(&render.Shader{Source: shader.Source, Twin: shader.Twin}, [4]float32{0.5})
	s.fill(10, 80, 20, 20, white)
	s.show()
	s.wantAll(image.Rect(10, 80, 30, 100), black, "what a shader has not been given is zero, whatever another of the same source has")
	s.wantSwapped(image.Rect(10, 10, 70, 70))
	s.want(95, 15, 0x400000, "a clone has values of its own, and a shader is given the tinted colour")
}

func materialTwin(s *stage) {
	s.frame.Time = 2
	place := &render.Shader{
		Name: "place", Source: "vec4 effect(vec4 color, vec2 uv) { return vec4(position.x / 8.0, normal.z, color.b, 1.0); }",
		Twin: func(p *render.Fragment) mgl32.Vec4 { return mgl32.Vec4{p.Position[0] / 8, p.Normal[2], p.Color[2], 1} },
	}
	material := unlit(grey)
	material.Shader = place
	s.begin(straightOn(), render.Environment{Fog: render.Fog{Color: render.Black, Near: 11, Far: 13}})
	s.add(mesh.Panel(6, 6).Mesh(), &render.Material{Shading: render.Unlit, Shader: swapper(), Params: mgl32.Vec4{0.5}}, -4, 2, 0)
	s.add(mesh.Panel(4, 4).Mesh(), material, 4, 3, 0)
	s.add(mesh.Panel(4, 4).Mesh(), material, 4, -3, -2)
	s.show()
	s.wantSwapped(image.Rect(10, 10, 70, 70))
	s.want(120, 30, 0x81ff80, "a material's shader has the position, the normal and the colour")
	s.want(120, 90, 0x408040, "fog comes after a shader")
}

// effect shows a picture, as apply changes it, in the right half of a grey frame.
func (s *stage) effect(draw func(), apply func(picture *render.Image) *render.Image) {
	s.frame.Clear = render.Hex(grey)
	picture := s.frame.Scratch(width/2, height, 1)
	s.within(render.View{Target: picture, Background: render.Black}, draw)
	s.canvas.Image(apply(picture), render.XYWH(width/2, 0, width/2, height))
	s.show()
	s.wantAll(image.Rect(0, 0, width/2, height), grey, "an effect stays inside its picture")
}

func vignette(s *stage) {
	s.effect(func() { s.flood(white) }, func(m *render.Image) *render.Image { return post.Vignette{}.Apply(s.frame, m) })
	s.wantAll(image.Rect(110, 45, 130, 75), white, "the middle is untouched")
	s.want(width-1, 0, 0x4d4d4d, "a corner is darkened once, by 70%")
}

func grading(s *stage) {
	negative := painted(16, 4, func(x, y int) render.Color {
		return render.Color{R: uint8(255 - x%4*85), G: uint8(255 - y*85), B: uint8(255 - x/4*85), A: 255}
	})
	for _, c := range []struct {
		grade post.Grade
		table *render.Image
		want  uint32
		why   string
	}{
		{post.Grade{Saturation: -1}, nil, 0x8c8c8c, "no saturation leaves the grey of the same brightness"},
		{post.Grade{Exposure: -2.2}, nil, 0x604020, "exposure is in stops of light"},
		{post.Grade{Contrast: -0.5, Tint: render.Hex(yellow)}, nil, 0xa08040, "a tint, and then contrast about the middle grey"},
		{post.Grade{}, negative, 0x3f7fbf, "a look-up table"},
	} {
		s.effect(func() { s.flood(0xc08040) }, func(m *render.Image) *render.Image { return c.grade.Apply(s.frame, m, c.table) })
		s.wantAll(image.Rect(width/2, 0, width, height), c.want, c.why)
	}
}

func trailing(s *stage) {
	var trail post.Trail
	for i, at := range []float32{0, 0.231, 0.462} { // the time in which a trail of a second halves
		s.frame.Time = at
		s.effect(func() { s.fill(10, 10+30*float32(i), 20, 20, white) }, func(m *render.Image) *render.Image { return trail.Apply(s.frame, m, time.Second) })
	}
	s.want(100, 80, white, "this frame's picture")
	s.want(100, 50, 0x7f7f7f, "the last one's, faded")
	s.want(100, 20, 0x3f3f3f, "and the one before")
}

func blooming(s *stage) {
	s.effect(func() {
		s.fill(0, 10, 30, 30, yellow)
		s.fill(30, 85, 30, 30, 0x0000a0)
	}, func(m *render.Image) *render.Image { return post.Bloom{Radius: 0.1}.Apply(s.frame, m) })
	if near, far := s.at(112, 25), s.at(122, 25); near.R < 80 || far.R < 8 || far.R > near.R/2 || near.B > slack {
		s.faultf("beside a yellow light the glow is %v, and further off %v: want a yellow that falls off", near, far)
	}
	s.want(107, 100, black, "what is under the threshold does not glow")
	s.want(125, 100, 0x0000a0, "and is unchanged")
}
