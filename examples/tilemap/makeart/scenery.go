package main

import "github.com/peteca-engine/peteca/render"

const things = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="192" tileheight="256" tilecount="3" columns="0" objectalignment="bottom">
 <tile id="0">
  <image source="tree.png" width="192" height="256"/>
 </tile>
 <tile id="1" type="flag">
  <properties><property name="sensor" type="bool" value="true"/></properties>
  <image source="flag.png" width="80" height="160"/>
 </tile>
 <tile id="2" type="hero">
  <image source="hero.png" width="56" height="60"/>
  <objectgroup><object id="1" x="10" y="12" width="36" height="48"/></objectgroup>
 </tile>
</tileset>
`

func paintTree(c *render.Canvas) {
	c.FillSVG("M74 256q12-12 12-50v-30l-26-34 8-6 22 24v-40h16v52l22-22 7 7-27 35q0 52 12 64z", darkWood)
	for layer, leaves := range []render.Color{render.Hex(0x287A50), render.Hex(0x3C9F58), render.Hex(0x68C262)} {
		k := float32(layer)
		for _, puff := range [][3]float32{{48, 112, 44}, {144, 112, 44}, {96, 108, 46}, {66, 62, 42}, {124, 56, 48}} {
			c.Circle(puff[0]-4*k, puff[1]-7*k, puff[2]-[]float32{0, 8, 27}[layer], leaves)
		}
	}
	for _, fruit := range [][2]float32{{58, 122}, {112, 76}, {152, 120}} {
		c.Circle(fruit[0], fruit[1], 6, render.Hex(0xFFB53D))
	}
}

func paintFlag(c *render.Canvas) {
	c.FillSVG("M16 20q16-10 32 0t30 0l-10 22 10 22q-14 10-30 0t-32 0z", coral)
	c.FillSVG("M42 29l4 9 9 4-9 4-4 9-4-9-9-4 9-4z", render.White)
	c.RoundRect(render.XYWH(10, 10, 7, 150), 3, darkWood)
	c.Circle(13.5, 9, 7, gold)
}

// paintHero paints a peteca: a leather pad with feathers.
func paintHero(c *render.Canvas) {
	c.FillSVG("M27 26Q6 22 5 5q18 3 22 21z", lake)
	c.FillSVG("M29 26Q50 22 51 5q-18 3-22 21z", gold)
	c.FillSVG("M28 27Q16 12 28 0q12 12 0 27z", coral)
	c.Ellipse(19, 56, 7, 4, ink)
	c.Ellipse(37, 56, 7, 4, ink)
	c.Ellipse(28, 39, 22, 18, ink)
	c.Ellipse(28, 39, 19.5, 15.5, render.Hex(0xFFF1D6))
	c.RoundRect(render.XYWH(19, 19, 18, 7), 3.5, ink)
	c.Ellipse(27, 37, 2.4, 3.6, ink)
	c.Ellipse(39, 37, 2.4, 3.6, ink)
	c.Ellipse(20, 44, 3.6, 2.4, coral.Fade(0.45))
	c.StrokeSVG("M30 45q3 3 6 0", 1.8, ink)
}

func paintClouds(c *render.Canvas) {
	for _, cloud := range [][3]float32{{60, 110, 1}, {430, 230, 0.6}, {700, 140, 0.85}} {
		c.Save()
		c.Translate(cloud[0], cloud[1])
		c.Scale(cloud[2], cloud[2])
		c.FillSVG("M22 0C-8 0-6-42 28-40C30-88 96-98 116-56C140-76 176-60 174-34C208-38 212 0 184 0z", render.White)
		c.Restore()
	}
}

func paintPeaks(c *render.Canvas) {
	c.FillSVG("M0 250L170 60q20-20 40 0L370 230L480 140q18-14 36 0L620 240L780 24q20-24 40 0L1024 250V640H0z", render.Hex(0x9DC9E8))
	c.FillSVG("M125 110L170 60q20-20 40 0l47 50-34-8-26 24-28-26zM728 94L780 24q20-24 40 0l63 70-46-12-32 30-32-32z", render.Hex(0xF0F9FF))
}

func paintHills(c *render.Canvas) {
	c.FillSVG("M0 130C90 130 110 40 220 40S350 150 440 150S520 80 600 80S700 130 768 130V512H0z", render.Hex(0x93D3B4))
	for _, pine := range [][2]float32{{176, 72}, {208, 58}, {590, 96}, {626, 102}, {660, 120}} {
		x, y := pine[0], pine[1]
		c.Polygon(render.Hex(0x74C0A2), x-15, y, x, y-46, x+15, y)
	}
	c.FillSVG("M0 190C80 190 120 240 230 240S380 170 500 170S680 190 768 190V512H0z", render.Hex(0x7CC69B))
}
