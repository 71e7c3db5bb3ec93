package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
)

func (p palette) paintTree(c *render.Canvas) {
	bark := darkWood.Mix(p.soil, 0.4).Darken(0.12)
	c.FillSVG("M88 288q14-14 13-60l-1-22-32-36 9-8 24 24v-56h20v72l26-26 8 8-33 42q-1 48 14 62z", bark)
	for i, color := range []render.Color{p.leaf.Darken(0.22), p.leaf, p.leaf.Lighten(0.22)} {
		k := float32(i)
		for _, puff := range [][3]float32{{54, 132, 50}, {170, 134, 50}, {112, 122, 54}, {78, 74, 48}, {142, 66, 56}} {
			c.Circle(puff[0]-4*k, puff[1]-8*k, puff[2]-[]float32{0, 9, 31}[i], color)
		}
	}
	for _, fruit := range [][2]float32{{66, 144}, {122, 92}, {180, 140}, {160, 70}} {
		c.Circle(fruit[0], fruit[1], 6, p.bloom)
	}
}

// paintGlow paints the horizon's light, which fades into the map's background colour.
func (p palette) paintGlow(c *render.Canvas) {
	c.Rect(render.XYWH(0, 0, 256, 1100), render.Vertical(p.horizon.Fade(0), p.horizon.Fade(0.12), p.horizon.Fade(0.55), p.horizon, p.horizon))
}

func (p palette) paintSky(c *render.Canvas) {
	cloud := render.White.Fade(0.9)
	if p.night {
		cloud = hex(0xFFC2B8).Fade(0.22)
		random := peteca.NewRand(3)
		for range 110 {
			y := random.Range(4, 760)
			c.Circle(random.Range(4, 1532), y, random.Range(1, 2.4), cream.Fade(1-y/900))
		}
		c.FillSVG("M800 500a46 46 0 1 0 44 66a38 38 0 0 1-44-66z", cream)
	} else {
		c.Circle(820, 620, 84, cream.Fade(0.3))
		c.Circle(820, 620, 56, hex(0xFFF6C9))
	}
	for _, puff := range [][3]float32{{120, 640, 1}, {480, 730, 0.6}, {960, 690, 0.85}, {1290, 570, 0.7}, {400, 330, 0.9}, {720, 170, 0.7}, {1050, 400, 0.6}} {
		at(c, puff[0], puff[1], func() {
			c.Scale(puff[2], puff[2])
			c.FillSVG("M20 0a20 20 0 0 1 4-40a34 34 0 0 1 50-22a44 44 0 0 1 80 14a24 24 0 0 1 26 48z", cloud)
		})
	}
}

func (p palette) paintPeaks(c *render.Canvas) {
	c.FillSVG("M0 260L60 260 230 70q18-20 36 0L420 240 540 140q16-12 32 0L700 260 900 24q18-22 36 0L1090 200 1140 166q12-8 24 0L1280 260V800H0z", p.far)
	c.FillSVG("M248 60q10 1 18 10L420 240 330 330 262 160zM918 13q10 1 18 11L1090 200 1010 330 930 130z", p.far.Darken(0.05))
	c.FillSVG("M180 126L230 70q18-20 36 0l51 56-36-10-26 26-28-28zM836 100L900 24q18-22 36 0l66 76-44-14-34 34-32-36z", p.far.Mix(render.White, 0.75))
	c.Rect(render.XYWH(0, 200, 1280, 600), render.Vertical(p.horizon.Fade(0), p.horizon.Fade(0.45), p.horizon.Fade(0.45), p.horizon.Fade(0.45)))
}

func (p palette) paintHills(c *render.Canvas) {
	pines := func(color render.Color, spots ...[3]float32) {
		for _, s := range spots {
			x, y, h := s[0], s[1], s[2]
			c.Polygon(color, x-h*0.3, y, x, y-h*0.7, x+h*0.3, y)
			c.Polygon(color, x-h*0.23, y-h*0.36, x, y-h, x+h*0.23, y-h*0.36)
		}
	}
	pines(p.middle.Darken(0.07), [3]float32{210, 92, 62}, [3]float32{250, 84, 78}, [3]float32{292, 88, 54}, [3]float32{770, 124, 66}, [3]float32{812, 126, 50})
	c.FillSVG("M0 150C110 150 130 70 260 70S440 180 560 180S680 110 790 110S920 150 1024 150V640H0z", p.middle)
	pines(p.near.Darken(0.07), [3]float32{600, 226, 84}, [3]float32{650, 218, 108}, [3]float32{706, 222, 74}, [3]float32{70, 246, 80})
	c.FillSVG("M0 230C120 230 170 280 310 280S500 205 660 205S900 230 1024 230V640H0z", p.near)
}
