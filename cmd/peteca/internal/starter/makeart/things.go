package main

import (
	"fmt"
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
)

var (
	wood, darkWood = hex(0xE8B26E), hex(0x7C4B33)
	gold, amber    = hex(0xFFD84D), hex(0xE8912A)
	fur, darkFur   = hex(0xFF8A3D), hex(0xD9601F)
	cream, ink     = hex(0xFFF6E3), hex(0x33254A)
	steel          = hex(0xD5DCEB)
)

// The hero's frames are two at rest, six of a run, one rising and one falling.
const heroFrames, heroSide = 10, 96

// pose is in pixels, but for the tail's angle.
type pose struct{ bob, stride, lift, tail float32 }

func paintHero(c *render.Canvas) {
	poses := []pose{{}, {bob: 1.5, tail: 0.1}}
	for i := range 6 {
		turn := float32(i) * math.Pi / 3
		poses = append(poses, pose{-1.5 - 1.5*peteca.Cos(2*turn), 11 * peteca.Sin(turn), 5 * peteca.Cos(turn), -0.3 + 0.12*peteca.Sin(turn)})
	}
	for i, p := range append(poses, pose{-3, 9, 4, -0.6}, pose{-1, -7, -3, 0.35}) {
		at(c, float32(i*heroSide)+heroSide/2+3, heroSide-2, func() { paintFox(c, p) })
	}
}

// paintFox paints from the point between its feet.
func paintFox(c *render.Canvas, p pose) {
	shape := func(path string, color render.Color) {
		c.StrokeSVG(path, 5, ink)
		c.FillSVG(path, color)
	}
	leg := func(hip, stride, lift float32) {
		c.StrokeSVG(fmt.Sprint("M", hip, " -14L", hip+stride, " ", -4-max(lift, 0), "h3"), 8, ink)
	}
	at(c, -8, p.bob-18, func() {
		c.Rotate(p.tail)
		shape("M0 2C-16 8-34-2-31-25C-14-24-6-14 0-6z", fur)
		c.FillSVG("M-31-25q8 0 14 4l-5 3v6l-8 1q-2-7-1-14z", cream)
	})
	leg(-5, -p.stride, -p.lift)
	leg(5, p.stride, p.lift)
	c.Translate(0, p.bob)
	shape("M-10-32h20q5 10 2 17t-12 5q-10 1-12-5t2-17z", fur)
	c.Ellipse(4, -19, 6, 7, cream)
	shape("M-17-54l-1-21 16 13zM5-62l13-13 2 21z", darkFur)
	c.FillSVG("M-14-58v-10l8 7zM10-61l6-7 1 10z", hex(0xFFC7B0))
	shape("M-20-46q0-17 21-17 19 0 21 17l6 5q-6 12-27 12-16 0-23-9z", fur)
	c.FillSVG("M-21-39q12-6 22 0 10-5 23-4l4 2q-6 12-27 12-16 0-22-10z", cream)
	c.StrokeSVG("M-11-28q11 4 22 0", 5, hex(0x2FA8D8))
	for _, x := range []float32{1, 15} {
		c.Ellipse(x, -47, 2.6, 3.8, ink)
		c.Circle(x+0.8, -48.5, 1, render.White)
	}
	c.Circle(26, -42, 3, ink)
}

const starFrames = 6

func paintStars(c *render.Canvas) {
	const star = "M0-17L5-6L17-5L8 4L10 16L0 10L-10 16L-8 4L-17-5L-5-6z"
	for i := range starFrames {
		turn := float32(i) * 2 * math.Pi / starFrames
		at(c, float32(i*side)+side/2, side/2+2*peteca.Sin(turn), func() {
			c.Circle(0, 0, 29, render.Radial(0.5, 0.5, 0.5, gold.Fade(0.55), gold.Fade(0.25), gold.Fade(0)))
			c.Rotate(0.12 * peteca.Cos(turn))
			c.StrokeSVG(star, 6, amber)
			c.FillSVG(star, render.Vertical(hex(0xFFF7B8), gold))
		})
	}
}

func paintLift(c *render.Canvas) {
	for _, x := range []float32{40, 152} {
		c.RoundRect(render.XYWH(x-16, 14, 32, 17), 7, ink)
		c.RoundRect(render.XYWH(x-10, 29, 20, 6), 3, hex(0x8CF0FF))
	}
	c.RoundRect(render.XYWH(0, 0, 192, 24), 9, ink)
	c.RoundRect(render.XYWH(3, 2, 186, 18), 7, amber)
	c.RoundRect(render.XYWH(3, 2, 186, 12), 6, gold)
	for x := float32(16); x < 192; x += 32 {
		c.Circle(x, 11, 2.5, darkWood)
	}
}

func paintSpikes(c *render.Canvas) {
	for x := float32(2); x < 60; x += 20 {
		spike := fmt.Sprint("M", x+1, " 38l9-33 9 33z")
		c.StrokeSVG(spike, 4, ink)
		c.FillSVG(spike, steel)
		c.FillSVG(fmt.Sprint("M", x+10, " 38V5l9 33z"), steel.Darken(0.22))
		c.FillSVG(fmt.Sprint("M", x+6, " 19l4-14 4 14z"), hex(0xFF4F5E))
	}
	c.RoundRect(render.XYWH(0, 34, 64, 10), 3, ink)
}

func paintDoor(c *render.Canvas) {
	c.FillSVG("M4 152V66a60 60 0 0 1 120 0v86z", steel.Darken(0.35))
	c.FillSVG("M8 152V66a56 56 0 0 1 112 0v86z", steel.Darken(0.08))
	c.StrokeSVG("M8 120h16M8 84h16M16 40l14 8M112 40l-14 8M120 84h-16M120 120h-16", 3, steel.Darken(0.35))
	c.FillSVG("M22 152V68a42 42 0 0 1 84 0v84z", ink)
	c.FillSVG("M27 152V68a37 37 0 0 1 74 0v84z", render.Vertical(amber, gold, hex(0xFFF7B8)))
	c.FillSVG("M40 152V78a24 24 0 0 1 48 0v74z", cream.Fade(0.55))
	const star = "M64 5l4 8 9 1-7 7 2 9-8-5-8 5 2-9-7-7 9-1z"
	c.StrokeSVG(star, 5, ink)
	c.FillSVG(star, gold)
}

func paintLantern(c *render.Canvas, lit bool) {
	glass := hex(0x8D93B5)
	if lit {
		glass = hex(0xFFF1A8)
		c.Circle(48, 48, 48, render.Radial(0.5, 0.5, 0.5, gold.Fade(0.9), gold.Fade(0.35), gold.Fade(0)))
	}
	c.RoundRect(render.XYWH(44, 60, 8, 84), 2, ink)
	c.RoundRect(render.XYWH(37, 132, 22, 16), 5, ink)
	c.StrokeSVG("M35 36h26l-4 26H39z", 6, ink)
	c.FillSVG("M35 36h26l-4 26H39z", glass)
	c.FillSVG("M27 36l21-17 21 17z", ink)
	c.Circle(48, 18, 4, ink)
}
