package art

import (
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
)

var (
	gold  = render.Hex(0xffc425)
	amber = render.Hex(0xdd8f0c)
	red   = render.Hex(0xe8392f)
)

// Coin returns a gold coin with a star on it.
func Coin() *render.Image {
	return render.NewDrawing(30, 30, func(c *render.Canvas) {
		c.Translate(15, 15)
		c.Circle(0, 0, 14.5, amber)
		c.Circle(0, 0, 13, render.Linear(0.2, 0, 0.8, 1, gold.Lighten(0.45), gold))
		c.Circle(0, 0, 9.8, amber.Mix(gold, 0.35))
		c.Circle(0, 0.6, 9, gold)
		c.Fill(star(0, 1.5, 5, 6.8, 3.3), amber)
		c.Fill(star(0, 0.4, 5, 6.8, 3.3), gold.Lighten(0.7))
		c.StrokeSVG("M-10.6 -4.2A11.4 11.4 0 0 1 -4.2 -10.6", 1.5, render.White.Fade(0.9))
	})
}

// Sparkle returns a glint of light.
func Sparkle() *render.Image {
	return render.NewDrawing(16, 16, func(c *render.Canvas) {
		c.Circle(8, 8, 6, render.Radial(0.5, 0.5, 0.5, gold, gold.Fade(0)))
		c.FillSVG("M8 0Q8.9 7.1 16 8Q8.9 8.9 8 16Q7.1 8.9 0 8Q7.1 7.1 8 0Z", render.White)
	})
}

// Star returns a large gold star.
func Star(c *render.Canvas, r render.Rect) {
	x, y, size := r.Center().X(), r.Center().Y()+r.H*0.04, min(r.W, r.H)*0.44
	outline := star(x, y, 5, size, size*0.52)
	c.Stroke(outline, size*0.26, amber)
	c.Stroke(outline, size*0.1, gold)
	c.Fill(outline, render.Vertical(gold.Lighten(0.45), gold))
}

func star(x, y float32, points int, outer, inner float32) *render.Path {
	p := new(render.Path).MoveTo(x, y-outer)
	for i := 1; i < 2*points; i++ {
		up, right := peteca.Polar([2]float32{outer, inner}[i%2], math.Pi*float32(i)/float32(points)).Elem()
		p.LineTo(x+right, y-up)
	}
	return p.Close()
}

// FlagFrames is the number of frames in [Flag].
const FlagFrames = 8

// Flag returns the sheet of the finish: a red post with a white band at the top,
// and a waving flag. The post is an eighth of the way across each frame.
func Flag() *render.Image {
	return sheet(64, 112, FlagFrames, func(c *render.Canvas, frame int) {
		const columns, rows, side = 5, 4, 8
		wave := func(column int) float32 {
			return 0.7 * float32(column) * peteca.Sin(float32(column)-2*math.Pi*float32(frame)/FlagFrames)
		}
		for i := range columns * rows {
			column, row := i%columns, i/columns
			x, y := 12+float32(column)*side, 20+float32(row)*side
			from, to := y+wave(column), y+wave(column+1)
			colour := [2]render.Color{red, render.White}[(column+row)%2]
			square := new(render.Path).MoveTo(x-0.3, from-0.3).LineTo(x+side, to-0.3).LineTo(x+side, to+side).LineTo(x-0.3, from+side)
			c.Fill(square.Close(), colour.Darken(max(to-from, 0)*0.04))
		}
		c.RoundRect(render.XYWH(2, 0, 12, 112), 4, red.Darken(0.22))
		c.RoundRect(render.XYWH(3.2, 1.2, 9.6, 110), 3, render.Horizontal(red.Lighten(0.2), red))
		c.Rect(render.XYWH(3.2, 4, 9.6, 13), render.White)
		c.RoundRect(render.XYWH(0, 105, 16, 10), 3, stone.Darken(0.15))
	})
}

// Pie draws a fraction as a disc cut into parts, of which some are filled.
func Pie(c *render.Canvas, r render.Rect, filled, parts int) {
	x, y, radius := r.Center().X(), r.Center().Y(), min(r.W, r.H)/2
	edge, slice := render.Hex(0x8a5a12), 2*math.Pi/float32(parts)
	c.Circle(x, y, radius-0.5, render.Hex(0xfffaf0))
	if filled > 0 {
		c.Fill(new(render.Path).MoveTo(x, y).Arc(x, y, radius-1, -math.Pi/2, slice*float32(filled)).Close(), gold)
	}
	for i := range parts {
		up, right := peteca.Polar(0.93*radius, slice*float32(i)).Elem()
		c.Line(x, y, x+right, y-up, radius/18, edge)
	}
	c.Ring(x, y, radius, radius/12, edge)
}
