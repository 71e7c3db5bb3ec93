//peteca:presentation

package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

const horizon = 40

var (
	night      = render.Hex(0x0B0724)
	pink, cyan = render.Hex(0xFF3EA5), render.Hex(0x4DF0FF)
)

func drawSky(_ *ecs.World, f *render.Frame) {
	c := &f.Canvas
	seen := c.Visible()
	c.Rect(render.XYWH(seen.X, horizon-320, seen.W, 320), render.Vertical(night, render.Hex(0x241055), render.Hex(0x6A1B6E)))
	stars := peteca.NewRand(3)
	for range 160 {
		c.Circle(stars.Range(-600, 600), stars.Range(-520, -40), stars.Range(0.4, 1.1), render.White.Fade(stars.Range(0.2, 0.9)))
	}
	// The stripes are holes in the sun, through which the sky shows.
	c.Group(1, func() {
		c.Circle(0, -60, 115, render.Vertical(render.Hex(0xFFD84D), render.Hex(0xFF7A45), pink))
		c.Blend(render.BlendErase)
		for i := range 6 {
			c.Rect(render.XYWH(-120, float32(-62+18*i), 240, float32(2+i)), render.Black)
		}
	})
	const ridge = "M-700 40l110-70 70 35 100-95 80 75 50-35 70 55 50-25 80 60zM90 40l70-50 45 20 95-90 70 70 60-40 90 55 70-35 110 70z"
	c.FillSVG(ridge, render.Vertical(render.Hex(0x1B0F45), night))
	c.StrokeSVG(ridge, 1.2, render.Hex(0x8A5CFF))
}

func drawGround(_ *ecs.World, f *render.Frame) {
	c := &f.Canvas
	seen := c.Visible()
	c.Rect(render.XYWH(seen.X, horizon, seen.W, seen.H), render.Hex(0x12062E))
	for i := -24; i <= 24; i++ {
		c.Line(float32(26*i), horizon, float32(260*i), horizon+520, 1.2, pink.Fade(0.75))
	}
	for i := range 12 {
		y := horizon + 3.6*float32(i*i)
		c.Line(seen.X, y, seen.Right(), y, 1.2, pink.Fade(0.75))
	}
}

// drawComets draws each as its path in the last fifteenth of a second. The rest is the trail's.
func drawComets(_ *ecs.World, f *render.Frame) {
	at := func(t float32) (x, y float32) { return 210 * peteca.Cos(t), -70 + 45*peteca.Sin(t) - 60*peteca.Cos(t) }
	for i, color := range []render.Color{cyan, render.Hex(0xB6FF6B), render.White} {
		t := 1.6*f.Time + 2.1*float32(i)
		x0, y0 := at(t - 1.6/15)
		x1, y1 := at(t)
		f.Canvas.Line(x0, y0, x1, y1, 6, color)
	}
}
