package main

import (
	"fmt"
	"strings"

	"github.com/peteca-engine/peteca/render"
)

var (
	soil, darkSoil, paleSoil = render.Hex(0xA8683F), render.Hex(0x8A5033), render.Hex(0xC08353)
	turf, darkTurf, paleTurf = render.Hex(0x6CC24A), render.Hex(0x3F9A45), render.Hex(0xA5E05F)
	wood, darkWood           = render.Hex(0xE0A866), render.Hex(0x7A4A2E)
	lake, foam               = render.Hex(0x3AA7DD), render.Hex(0xDDF6FF)
	gold, darkGold           = render.Hex(0xFFD84A), render.Hex(0xD98E1B)
	coral, ink               = render.Hex(0xF2594B), render.Hex(0x2D2440)
)

// The tiles of the sheet, by ID. The map flips them for the other hand.
const (
	grass = iota
	grassEdge
	earth
	stonyEarth
	slope
	underSlope
	plank
	deepWater
	water // and three more frames
	_
	_
	_
	coin // and three more frames
	_
	_
	_
	flowers
	tuft
	bush
	mushroom

	frames                  = 4
	sheetColumns, sheetRows = 4, 5
)

func tileset() string {
	const box = `<object id="1" width="64" height="64"/>`
	var tiles strings.Builder
	shape := func(id int, object string) {
		fmt.Fprintf(&tiles, " <tile id=\"%d\">\n  <objectgroup>%s</objectgroup>\n </tile>\n", id, object)
	}
	animate := func(id int, class string, milliseconds int, rest string) {
		fmt.Fprintf(&tiles, " <tile id=\"%d\" type=%q>\n%s  <animation>\n", id, class, rest)
		for i := range frames {
			fmt.Fprintf(&tiles, "   <frame tileid=\"%d\" duration=\"%d\"/>\n", id+i, milliseconds)
		}
		tiles.WriteString("  </animation>\n </tile>\n")
	}
	for id := grass; id <= stonyEarth; id++ {
		shape(id, box)
	}
	shape(slope, `<object id="1"><polygon points="0,64 64,0 64,64"/></object>`)
	shape(underSlope, box)
	shape(plank, `<object id="1" width="64" height="20"><properties><property name="oneway" type="bool" value="true"/></properties></object>`)
	animate(water, "water", 180, "")
	animate(coin, "coin", 130, `  <properties><property name="sensor" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="12" y="12" width="40" height="40"><ellipse/></object></objectgroup>
`)
	return fmt.Sprintf(`<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="%d" tileheight="%[1]d" tilecount="%d" columns="%d">
 <image source="tiles.png" width="%d" height="%d"/>
%s</tileset>
`, side, sheetColumns*sheetRows, sheetColumns, sheetColumns*side, sheetRows*side, &tiles)
}

func paintSheet(c *render.Canvas) {
	for id := range sheetColumns * sheetRows {
		c.Save()
		c.Translate(float32(id%sheetColumns*side), float32(id/sheetColumns*side))
		c.Clip(render.Rect{W: side, H: side})
		switch {
		case id <= underSlope:
			paintGround(c, id)
		case id >= deepWater && id < coin:
			paintWater(c, id-water)
		case id >= coin && id < flowers:
			paintCoin(c, id-coin)
		default:
			paintProp(c, id)
		}
		c.Restore()
	}
}

func paintGround(c *render.Canvas, id int) {
	// The turf is drawn three times, a little higher each time: its shadow, its edge and itself.
	const fringe = "q-8 9-16 0q-8 9-16 0q-8 9-16 0q-8 9-16 0z"
	body, top, light := "M0 0H64V64H0z", "M0 0H64V%d"+fringe, "M0 0H64V5H0z"
	switch id {
	case grassEdge:
		body, top, light = "M0 16Q0 0 16 0H64V64H0z", "M0 16Q0 0 16 0H64V%d"+fringe, "M3 6Q7 0 16 0H64V5H14Q7 5 3 6z"
	case slope, underSlope:
		body, top, light = "M0 64L64 0V128H0z", "M0 64L64 0V%d"+strings.Repeat("q-2 14-16 16", 4)+"z", "M0 64L64 0V5L0 69z"
	}
	under := func(paint func()) {
		c.Save()
		if id == underSlope {
			c.Translate(0, -side)
		}
		paint()
		c.Restore()
	}
	under(func() { c.FillSVG(body, soil) })
	c.Ellipse(46, 50, 5, 3.5, darkSoil)
	if id != slope {
		c.Ellipse(16, 42, 3.5, 2.5, paleSoil)
	}
	switch id {
	case earth:
		c.Ellipse(34, 14, 3, 2, darkSoil)
	case stonyEarth:
		c.FillSVG("M18 24q-1-12 13-13t14 11q0 6-13 6t-14-4z", darkSoil)
		c.FillSVG("M19 21q0-10 12-11t13 10q0 5-12 5t-13-4z", render.Hex(0xD1A97F))
	default:
		under(func() {
			c.FillSVG(fmt.Sprintf(top, 26), darkSoil)
			c.FillSVG(fmt.Sprintf(top, 21), darkTurf)
			c.FillSVG(fmt.Sprintf(top, 16), turf)
			c.FillSVG(light, paleTurf)
		})
	}
}

// paintWater paints a frame of the surface, or the depths for a negative one.
func paintWater(c *render.Canvas, frame int) {
	if frame < 0 {
		c.Rect(render.Rect{W: side, H: side}, lake.Fade(0.86))
		c.Ring(20, 24, 3, 1.5, foam.Fade(0.4))
		c.Ring(46, 46, 2, 1.2, foam.Fade(0.4))
		return
	}
	wave := "M-32 28" + strings.Repeat("q8-7 16 0t16 0", 3)
	c.Translate(float32(8*frame), 0)
	c.FillSVG(wave+"V64H-32z", lake.Fade(0.86))
	c.StrokeSVG(wave, 4, foam)
}

func paintCoin(c *render.Canvas, frame int) {
	width := [frames]float32{18, 13, 4, 13}[frame]
	c.Ellipse(32, 32, width+2, 20, darkGold)
	c.Ellipse(32, 31, width-1, 16.5, gold)
	c.Translate(32, 31)
	c.Scale(width/18, 1)
	c.FillSVG("M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z", darkGold.Lighten(0.15))
}

func paintProp(c *render.Canvas, id int) {
	switch id {
	case plank:
		for _, x := range []float32{0, 32} {
			c.RoundRect(render.XYWH(x, 0, 32, 20), 5, darkWood)
			c.RoundRect(render.XYWH(x+1.5, 1, 29, 14), 4, wood)
			c.Circle(x+16, 8, 2, darkWood)
		}
	case flowers:
		c.StrokeSVG("M20 64q2-12-1-24M44 64q-2-8 1-16", 3, darkTurf)
		for i, petals := range []render.Color{render.White, render.Hex(0xFF9EC4)} {
			x, y := 19+26*float32(i), 37+9*float32(i)
			for _, p := range [][2]float32{{0, -5.5}, {5.2, -1.7}, {3.2, 4.4}, {-3.2, 4.4}, {-5.2, -1.7}} {
				c.Circle(x+p[0], y+p[1], 4, petals)
			}
			c.Circle(x, y, 3.2, gold)
		}
	case tuft:
		c.FillSVG("M18 64q0-12-6-19q11 4 14 13q0-14 5-23q5 10 5 23q4-9 14-12q-6 8-6 18z", darkTurf)
	case bush:
		c.FillSVG("M3 64q-5-20 13-22q2-18 18-17t16 18q15 3 11 21z", render.Hex(0x2F8A52))
		c.FillSVG("M20 43q2-13 13-13t12 11q-12-7-25 2z", render.Hex(0x57B45C))
		c.Circle(18, 54, 3, coral)
		c.Circle(44, 52, 3, coral)
	case mushroom:
		c.RoundRect(render.XYWH(27, 46, 11, 22), 4, render.Hex(0xFFF1D6))
		c.FillSVG("M15 50q1-19 17-19t18 19q-17 5-35 0z", coral)
		c.Circle(26, 42, 3.2, render.White)
		c.Circle(39, 40, 2.4, render.White)
	}
}
