//peteca:presentation

package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/physics"
)

var (
	coral = spectrum(0)
	mint  = render.Hex(0x4fd8b0)
	glass = render.Hex(0x9fd6ff)
)

func drawRavine(c *render.Canvas) {
	for i := range 70 {
		c.Circle(float32(i*i*37%stageWidth), float32(8+i*i*i*13%230), 0.7+0.35*float32(i%3), silver.Fade(0.25+0.12*float32(i%5)))
	}
	c.Circle(214, 118, 74, render.Radial(0.5, 0.5, 0.5, silver.Fade(0.16), silver.Fade(0)))
	c.Circle(214, 118, 27, silver.Mix(amber, 0.25))
	c.Polygon(render.Vertical(dusk.Mix(slate, 0.3), dusk), 0, floorY, 0, 262, 120, 214, 250, 268, 400, 190, 520, 262, 640, 226,
		790, 292, 960, 186, 1090, 250, 1170, 222, stageWidth, 250, stageWidth, floorY)
	drawGantry(c)
	c.Rect(render.XYWH(0, floorY-0.5, stageWidth, stageHeight-floorY+0.5), dusk.Mix(slate, 0.4))
	for _, x := range [2]float32{ravineLeft - 10, ravineLeft + ravineWide + 10} {
		const top = deckY - towerHeight
		away := float32(math.Copysign(96, float64(x-stageWidth/2)))
		c.Line(x, top, x+away, deckY-2, 1.5, silver.Fade(0.45))
		c.Polygon(render.Horizontal(slate.Lighten(0.2), slate.Darken(0.15)), x-4, top-10, x+4, top-10, x+10, deckY, x-10, deckY)
		c.Circle(x, top-13, 9, coral.Fade(0.25))
		c.Circle(x, top-13, 3.5, coral)
	}
	for _, cliff := range cliffs {
		rock := render.Cache[outline](c).Reset().MoveTo(cliff[0].Elem())
		for _, p := range cliff[1:] {
			rock.LineTo(p.Elem())
		}
		c.Fill(rock.Close(), render.Vertical(dusk.Mix(slate, 0.62), dusk.Mix(slate, 0.4)))
		// Each outline starts with its top, from left to right.
		grass := render.Cache[outline](c).Reset().MoveTo(cliff[0].X(), cliff[0].Y()+2.5)
		for i := 1; cliff[i].X() > cliff[i-1].X(); i++ {
			grass.LineTo(cliff[i].X(), cliff[i].Y()+2.5)
		}
		c.Stroke(grass, 5, mint.Mix(dusk, 0.2))
	}
}

// drawGantry draws the lattice that holds the conveyor up.
func drawGantry(c *render.Canvas) {
	const left, right, top, bays, bay = 1016, 1040, beltY, 11, 24
	steel := dusk.Mix(slate, 0.55)
	c.Line(760, top+6, left, top+4*bay, 3, steel)
	c.Line(890, top+6, left, top+2*bay, 2, steel)
	for i := range bays {
		y := float32(top + i*bay)
		c.Line(left, y, right, y+bay, 1.5, steel)
		c.Line(right, y, left, y+bay, 1.5, steel)
	}
	c.Line(left, top, left, top+bays*bay, 3, steel)
	c.Line(right, top, right, top+bays*bay, 3, steel)
}

// drawBelt shows the way that a conveyor runs, which is a level capsule.
func drawBelt(c *render.Canvas, s *physics.Shape, seconds float32) {
	const pitch = 22
	left, right, gone := s.Points[0].X(), s.Points[1].X(), float64(s.Belt*seconds)
	shift := float32(gone - pitch*math.Floor(gone/pitch))
	for x := left + shift; x < right; x += pitch {
		c.Rect(render.XYWH(x-3, -s.Radius, 6, 2), silver)
		c.Rect(render.XYWH(left+right-x-3, s.Radius-2, 6, 2), silver.Fade(0.5))
	}
	for x := left; x <= right+1; x += (right - left) / 8 {
		c.Ring(x, 0, s.Radius-3.5, 1.5, silver.Fade(0.6))
	}
}

// drawAt draws in the coordinates of a body.
func drawAt(c *render.Canvas, w *ecs.World, e ecs.Entity, blend float32, draw func()) {
	t := ecs.Get[components.Pose](w, e).At(blend)
	c.Save()
	defer c.Restore()
	c.Translate(t.Position.X(), t.Position.Y())
	c.Rotate(t.Angle())
	draw()
}

func drawCar(c *render.Canvas, w *ecs.World, chassis ecs.Entity, car *car, blend float32) {
	drawAt(c, w, car.Aerial, blend, func() {
		c.Line(0, 0, 0, -44, 1.5, silver)
		c.Polygon(amber, 0, -45, -19, -39, 0, -33)
	})
	drawAt(c, w, chassis, blend, func() { drawCoachwork(c, car.Pedal == 0) })
	for _, wheel := range car.Wheels {
		j := ecs.Get[physics.Joint](w, wheel)
		drawCoil(c, locate(w, physics.Anchor{Entity: chassis, Point: j.B.Point.Sub(mgl32.Vec2{0, 26})}, blend), locate(w, j.A, blend), 4)
		drawAt(c, w, wheel, blend, func() { drawWheel(c) })
	}
}

func drawCoachwork(c *render.Canvas, braking bool) {
	c.Polygon(render.Horizontal(amber.Lighten(0.5).Fade(0.3), amber.Fade(0)), 58, -7, 170, -26, 170, 22, 58, -1)
	c.FillSVG("M-57 10 V-2 H57 V10 Z M-57 4 A19 13 0 0 1 -19 4 M19 4 A19 13 0 0 1 57 4", night)
	c.FillSVG("M-60 10 L-61 -4 Q-61 -10 -54 -11.5 L-46 -13 L-33 -29 Q-30 -33 -24 -33 H4 Q9 -33 12 -30 L27 -14 L52 -10 Q62 -8 62 0 L60 10 H57 "+
		"A19.5 17 0 0 0 19 10 H-19 A19.5 17 0 0 0 -57 10 Z", render.Vertical(coral.Lighten(0.25), coral, coral.Darken(0.3)))
	c.FillSVG("M-39 -14 L-29.5 -26.5 Q-28 -28.5 -25 -28.5 H-13 V-14 Z M-9 -14 V-28.5 H3 Q6 -28.5 8 -26.5 L20 -14 Z", render.Vertical(glass, glass.Mix(dusk, 0.55)))
	c.Circle(-1, -21, 4.5, night.Fade(0.75))
	c.FillSVG("M-8 -14 Q-1 -20 6 -14 Z", night.Fade(0.75))
	c.Line(-52, -9, 50, -8, 1.5, render.White.Fade(0.55))
	c.Line(-6, -4, 0, -4, 1.5, night.Fade(0.5))
	c.Ellipse(58, -4, 3.5, 3, amber.Lighten(0.6))
	c.Line(57, 7, 63, 7, 4, silver)
	c.Line(-63, 7, -57, 7, 4, silver)
	if c.Line(-60, -6, -60, -2, 3, render.Hex(0xff2e4d)); braking {
		c.Circle(-61, -4, 11, render.Radial(0.5, 0.5, 0.5, render.Hex(0xff2e4d).Fade(0.7), coral.Fade(0)))
	}
}

func drawWheel(c *render.Canvas) {
	c.Circle(0, 0, wheelRadius, slate.Darken(0.15))
	c.Circle(0, 0, wheelRadius-1.5, night)
	c.Ring(0, 0, 10, 2, silver)
	for i := range 5 {
		tip := around(9, float32(i)/5)
		c.Line(0, 0, tip.X(), tip.Y(), 2.2, silver)
	}
	c.Circle(0, 0, 3, amber)
}
