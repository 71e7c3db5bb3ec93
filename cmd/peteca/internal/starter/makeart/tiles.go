package main

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
)

const columns, rows = 6, 4

// paintTiles paints the sheet in the order of its tileset. A map flips a tile for the other hand.
func (p palette) paintTiles(c *render.Canvas) {
	ground := func(left, right float32) func() { return func() { p.paintGround(c, left, right) } }
	water := func(frame float32) func() { return func() { p.paintWater(c, frame) } }
	for id, paint := range [columns * rows]func(){
		ground(0, 0), func() { p.paintCliff(c, true) }, ground(-200, -200), func() { p.paintStones(c) }, func() { p.paintCliff(c, false) }, func() { paintPlank(c) },
		ground(64, 0), ground(0, -64), ground(64, 32), ground(32, 0), ground(0, -32), ground(-32, -64),
		water(0), water(1), water(2), water(3), func() { c.Rect(render.XYWH(0, 0, side, side), p.water) }, func() { paintSign(c) },
		func() { p.paintTuft(c) }, func() { p.paintFlowers(c) }, func() { p.paintBush(c) }, func() { p.paintRock(c) }, func() { p.paintMushrooms(c) }, func() { paintFence(c) },
	} {
		at(c, float32(id%columns*side), float32(id/columns*side), func() {
			c.Clip(render.XYWH(0, 0, side, side))
			paint()
		})
	}
}

// paintGround paints what lies under a surface, given by its heights at the tile's sides.
func (p palette) paintGround(c *render.Canvas, left, right float32) {
	y := func(x float32) float32 { return left + (right-left)*x/side }
	band := func(depth, scallop float32, color render.Color) {
		path := fmt.Sprint("M80 ", y(80), "L-16 ", y(-16), "v", depth)
		for x := float32(-16); x < 80; x += 16 {
			path += fmt.Sprint("Q", x+8, " ", y(x+8)+depth+scallop, " ", x+16, " ", y(x+16)+depth)
		}
		c.FillSVG(path+"z", color)
	}
	band(400, 0, p.soil)
	for _, speck := range [][3]float32{{14, 44, 3}, {46, 54, 4}, {36, 14, 2.5}} {
		if speck[1] > y(speck[0])+36 {
			c.Ellipse(speck[0], speck[1], speck[2]*1.4, speck[2], p.soil.Darken(0.09))
		}
	}
	band(22, 12, p.soil.Darken(0.2))
	band(16, 12, p.turf.Darken(0.16))
	band(12, 10, p.turf)
	band(4, 0, p.turf.Lighten(0.35))
}

func (p palette) paintStones(c *render.Canvas) {
	c.Rect(render.XYWH(0, 0, side, side), p.soil)
	for _, stone := range []render.Rect{render.XYWH(10, 14, 26, 17), render.XYWH(36, 36, 17, 12)} {
		c.RoundRect(stone.Offset(0, 3), 7, p.soil.Darken(0.16))
		c.RoundRect(stone, 7, p.soil.Lighten(0.16))
	}
}

// paintCliff paints the ground's left side, or its top left corner.
func (p palette) paintCliff(c *render.Canvas, top bool) {
	surface := float32(-200)
	if top {
		surface = 0
	}
	c.Save()
	c.Clip(render.XYWH(16, 0, side, side))
	p.paintGround(c, surface, surface)
	c.Restore()
	c.Clip(render.XYWH(0, 0, 16, side))
	c.Rect(render.XYWH(2, max(surface+12, 0), 14, side), p.soil)
	c.FillSVG(fmt.Sprint("M2 ", max(surface+12, 0), "V64h7q5-16 0-32t0-", 32-max(surface+12, 0), "z"), p.soil.Darken(0.14))
	if top {
		c.FillSVG("M2 14H16v8Q9 36 2 27z", p.soil.Darken(0.2))
		c.FillSVG("M0 12Q0 0 12 0h4v16Q6 32 0 20z", p.turf.Darken(0.16))
		c.FillSVG("M0 12Q0 0 12 0h4v12Q6 26 0 15z", p.turf)
		c.FillSVG("M1 7Q3 0 12 0h4v4h-4Q5 4 1 7z", p.turf.Lighten(0.35))
	}
}

func (p palette) paintWater(c *render.Canvas, frame float32) {
	for _, layer := range []struct {
		top   float32
		color render.Color
	}{{14, p.water.Lighten(0.75)}, {19, p.water.Lighten(0.22)}, {38, p.water}} {
		points := []float32{68, 70, -4, 70}
		for x := float32(-4); x <= 68; x += 2 {
			points = append(points, x, layer.top+3*peteca.Sin((x/side+frame/4)*6.2832))
		}
		c.Polygon(layer.color, points...)
	}
}

func paintPlank(c *render.Canvas) {
	c.Rect(render.XYWH(0, 7, side, 6), darkWood)
	for x := float32(1); x < side; x += 32 {
		c.RoundRect(render.XYWH(x, 0, 30, 20), 5, darkWood)
		c.RoundRect(render.XYWH(x, 0, 30, 15), 5, wood)
		c.RoundRect(render.XYWH(x+4, 2, 22, 3), 1.5, wood.Lighten(0.35))
	}
}

func paintSign(c *render.Canvas) {
	c.Rect(render.XYWH(27, 6, 8, 58), darkWood)
	c.FillSVG("M6 14h42l13 15-13 15H6z", darkWood)
	c.FillSVG("M6 11h42l13 15-13 15H6z", wood)
	c.StrokeSVG("M16 26h26m-8-7l8 7-8 7", 4, cream)
}

func paintFence(c *render.Canvas) {
	c.Rect(render.XYWH(0, 38, side, 7), darkWood)
	for _, x := range []float32{10, 42} {
		c.FillSVG(fmt.Sprint("M", x, " 64V30l6-7 6 7v34z"), wood.Darken(0.1))
	}
}

func (p palette) paintTuft(c *render.Canvas) {
	c.FillSVG("M16 64q0-12-7-19 11 3 14 12 0-15 6-23 4 10 3 23 4-9 13-11-6 8-6 18z", p.turf.Darken(0.12))
}

func (p palette) paintFlowers(c *render.Canvas) {
	for i, head := range [][2]float32{{20, 34}, {43, 45}} {
		c.Line(head[0], head[1], head[0]+2, 65, 3, p.turf.Darken(0.25))
		for petal := range 5 {
			off := peteca.Polar(6, float32(petal)*1.2566)
			c.Circle(head[0]+off[0], head[1]+off[1], 4.5, []render.Color{p.bloom, cream}[i])
		}
		c.Circle(head[0], head[1], 3.5, hex(0xF5A623))
	}
}

func (p palette) paintBush(c *render.Canvas) {
	for i, color := range []render.Color{p.turf.Darken(0.3), p.turf.Darken(0.16)} {
		k := float32(i)
		for _, puff := range [][3]float32{{15, 56, 14}, {32, 46, 19}, {50, 56, 13}} {
			c.Circle(puff[0]-2*k, puff[1]-3*k, puff[2]-5*k, color)
		}
	}
	c.Circle(38, 42, 3, p.bloom)
	c.Circle(20, 54, 3, p.bloom)
}

func (p palette) paintRock(c *render.Canvas) {
	stone := hex(0xA9B1C6).Mix(p.soil, 0.25)
	c.FillSVG("M8 64l5-18 14-9 16 4 12 23z", stone.Darken(0.18))
	c.FillSVG("M8 64l5-18 14-9 16 4-12 9-3 14z", stone)
}

func (p palette) paintMushrooms(c *render.Canvas) {
	for _, m := range [][2]float32{{24, 1}, {47, 0.6}} {
		at(c, m[0], 64, func() {
			c.Scale(m[1], m[1])
			c.RoundRect(render.XYWH(-5, -20, 10, 24), 4, cream)
			c.FillSVG("M-17-16q2-19 17-19t17 19q-17 5-34 0z", p.bloom)
			c.Circle(-6, -25, 3, cream)
			c.Circle(7, -22, 2.4, cream)
		})
	}
}
