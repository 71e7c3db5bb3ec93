package art

import (
	"fmt"

	"github.com/peteca-engine/peteca/render"
)

// Faces is how many portraits there are: the eleven bots in table order, then the six avatars.
const Faces = 17

// mark is one stroke or patch of a portrait, on a grid of 100 with the face's axis at x = 50.
type mark struct {
	color    render.Color
	width    float32 // of a line; 0 fills
	path     string
	mirrored bool
}

func patch(rgb uint32, path string) mark { return mark{color: render.Hex(rgb), path: path} }

func line(rgb uint32, width float32, path string) mark {
	return mark{color: render.Hex(rgb), width: width, path: path}
}

func dot(rgb uint32, x, y, r float32) mark { return patch(rgb, circle(x, y, r)) }

func circle(x, y, r float32) string {
	return fmt.Sprintf("M%g %ga%[3]g %[3]g 0 1 0 %[4]g 0a%[3]g %[3]g 0 1 0 -%[4]g 0Z", x-r, y, r, 2*r)
}

func (m mark) both() mark               { m.mirrored = true; return m }
func (m mark) faint(alpha float32) mark { m.color = m.color.Fade(alpha); return m }

func draw(c *render.Canvas, marks ...mark) {
	for _, m := range marks {
		if m.width > 0 {
			c.StrokeSVG(m.path, m.width, m.color)
		} else {
			c.FillSVG(m.path, m.color)
		}
		if m.mirrored {
			c.Save()
			c.Translate(100, 0)
			c.Scale(-1, 1)
			m.mirrored = false
			draw(c, m)
			c.Restore()
		}
	}
}

// sitter describes one portrait. The face is built from its measures; the rest is drawn for each person.
type sitter struct {
	wall, skin, coat, brow uint32
	lips                   uint32  // lipstick, if any
	cheek, jaw, chin       float32 // half widths of the face and of the jaw, and the y of the chin
	lid                    float32 // how open the eyes are
	frown                  float32 // how far the brows dip inward; negative is worried
	smile, gaze            float32
	behind, clothes, front []mark
}

func (s sitter) paint(c *render.Canvas) {
	wall, skin := render.Hex(s.wall), render.Hex(s.skin)
	rim := wall.Lighten(.55)
	c.RoundRect(render.XYWH(0, 0, 100, 100), 11, render.Radial(.3, .3, .95, wall.Lighten(.08), wall.Darken(.45), wall.Darken(.8)))
	for y := float32(12); y < 70; y += 11 { // light through the blinds
		c.Polygon(render.Horizontal(rim.Fade(.16), rim.Fade(0)), 0, y, 100, y+20, 100, y+25, 0, y+5)
	}
	enlarged := func(paint func()) {
		c.Save()
		c.Translate(50, 64)
		c.Scale(1.17, 1.17)
		c.Translate(-50, -62)
		paint()
		c.Restore()
	}
	enlarged(func() { draw(c, s.behind...) })

	coat := render.Hex(s.coat)
	c.FillSVG("M9 100Q10 85 26 81L40 76H60L74 81Q90 85 91 100Z", render.Horizontal(coat.Lighten(.1), coat, coat.Darken(.5)))
	c.StrokeSVG("M63 77.5L74 81.4Q88 85 90 98", 1.1, rim.Fade(.7))
	neck := s.jaw*.45 + 4
	c.Polygon(skin.Darken(.16), 50-neck, 60, 50+neck, 60, 51+neck, 78, 50, 88, 49-neck, 78)
	c.Polygon(skin.Mix(wall, .2).Darken(.42), 50-neck, 60, 50+neck, 60, 51+neck, 78, 54, 81, 50-neck, 70)
	draw(c, s.clothes...)

	enlarged(func() {
		s.paintHead(c, skin, wall, rim)
		s.paintEyes(c, skin)
		s.paintMouth(c, skin)
		draw(c, s.front...)
	})
}

func (s sitter) paintHead(c *render.Canvas, skin, wall, rim render.Color) {
	side := func(way float32) string { // from the crown to the chin
		w, j := 50+way*s.cheek, 50+way*s.jaw
		return fmt.Sprintf("M50 21C%g 21 %g 28 %g 42C%g 52 %g 56 %g %gQ%g %g 50 %g",
			50+way*11, w, w, w, w-way, j, s.chin-6, 50+way*s.jaw/2, s.chin, s.chin)
	}
	shade := skin.Mix(wall, .22).Darken(.3)
	c.Ellipse(49.5-s.cheek, 46, 2.6, 4.4, skin.Darken(.1))
	c.Ellipse(50.5+s.cheek, 46, 2.6, 4.4, shade)
	c.FillSVG(side(1)+fmt.Sprintf("L49 %gV21Z", s.chin-.1), skin)
	c.FillSVG(side(-1)+"Z", skin)
	c.FillSVG(side(1)+fmt.Sprintf("Q57 %g 57 57Q62 52 61 48Q56 48 54 43Q60 34 56 24Z", s.chin-4), shade)
	c.StrokeSVG(side(1), .9, rim.Fade(.75))
	c.FillSVG("M51 42Q52 49 54.2 53Q51.5 55.6 47.5 54.2L51.4 52.6Z", shade)
	c.Ellipse(40.5, 53, 4, 2.6, render.Hex(0xd2554f).Fade(.13))
}

func (s sitter) paintEyes(c *render.Canvas, skin render.Color) {
	lash := float32(1)
	if s.lips != 0 {
		lash = 1.5
	}
	upper := fmt.Sprintf("M38.6 44.4Q42.4 %g 46.4 45", 44.4-2*s.lid)
	draw(c,
		mark{color: skin.Darken(.45).Fade(.35), path: "M37.5 44Q41 38.5 47.5 42L47 46Q42 49 37.5 44Z"}.both(),
		patch(0xf3eee6, upper+"Q42.4 47.8 38.6 44.4Z").both(),
	)
	for _, x := range []float32{42.6, 57.4} {
		c.Ellipse(x+s.gaze, 44.5, 1.65, min(1.75, .7+s.lid/2), render.Hex(0x1c1418))
		c.Circle(x+s.gaze-.5, 44.1, .42, render.White)
	}
	draw(c,
		line(0x17101a, lash, upper).both(),
		line(s.brow, 2.9-lash, fmt.Sprintf("M37.6 %gQ41.5 %g 46.8 %g", 39.8-s.frown/3, 37.8, 39.2+s.frown)).both(),
	)
}

func (s sitter) paintMouth(c *render.Canvas, skin render.Color) {
	y := s.chin - 8.6
	seam := fmt.Sprintf("M45 %gQ50 %g 55.2 %g", y, y+s.smile+.6, y-s.smile/2)
	if s.lips == 0 {
		c.StrokeSVG(seam, 1.1, skin.Darken(.62))
		c.StrokeSVG(fmt.Sprintf("M48 %gh4", y+2.8), 1, skin.Darken(.25))
		return
	}
	c.FillSVG(fmt.Sprintf("M44.8 %gq3.4-3 5.2-1.4q1.8-1.6 5.4 %gQ51 %g 44.8 %gZ", y, 1.4-s.smile/2, y+6.4, y), render.Hex(s.lips))
	c.StrokeSVG(seam, .6, render.Hex(s.lips).Darken(.6))
}
