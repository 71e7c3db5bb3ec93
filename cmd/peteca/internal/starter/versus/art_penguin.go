//peteca:presentation

package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/ui"
)

func drawSkater(w *ecs.World, f *render.Frame, e ecs.Entity) {
	c, p, speed := &f.Canvas, ecs.Get[Penguin](w, e), ecs.Get[physics.Body](w, e).Velocity
	now, color, screen := since(w, f, 0)+float32(p.Seat), looks[p.Seat].color, peteca.State[Screen](w)
	pace, facing := min(speed.Len()/200, 1), p.Aim

	// The ring is bright while it can dash, and the arrow shows which way.
	c.Save()
	c.Translate(0, 14)
	c.Scale(1, 0.62)
	c.Circle(0, 0, 31, deep.Fade(0.2))
	if !p.Rest.Running() {
		c.Ring(0, 0, 37, 5, color)
		c.Rotate(float32(math.Atan2(float64(facing.Y()), float64(facing.X()))))
		c.FillSVG("M40-11l17 11l-17 11z", color)
	}
	c.Restore()

	if screen == RoundOver || screen == Won || screen == Lobby && ecs.Resource[Match](w).Seats[p.Seat].Ready {
		c.Translate(0, -16*mgl32.Abs(sin(now*7)))
		facing, pace = mgl32.Vec2{0, 0.5}, 1
	}
	c.Rotate(speed.X()/1500 + 0.09*pace*sin(now*16))
	c.Scale(1-0.015*sin(now*4), 1+0.025*sin(now*4))
	drawPenguin(c, p.Seat, facing, 0.25+pace*(0.6+0.4*sin(now*16)))

	if in := peteca.Input(w); in.Online() && in.LocalPlayer().Index() == p.Seat {
		c.StrokeSVG("M-9-92h18l-9 11z", 7, ink)
		c.FillSVG("M-9-92h18l-9 11z", gold)
	}
}

func drawSwimmer(c *render.Canvas, p *Penguin, age float32) {
	depth := 22 + 2.5*sin(age*3) + 70*sin(min(age*4.5, math.Pi))
	c.Ellipse(0, 9, 38, 13, foam.Fade(0.45))
	c.Save()
	c.Clip(render.XYWH(-60, -80, 120, 90))
	c.Translate(0, depth)
	drawPenguin(c, p.Seat, mgl32.Vec2{}, 0)
	c.Restore()
	c.StrokeSVG("M-30 8q30 9 60 0", 5, foam)
}

// drawPenguin draws one around the origin, with its flippers lifted by an angle.
func drawPenguin(c *render.Canvas, seat int, facing mgl32.Vec2, flap float32) {
	const body = "M0-44c19 0 29 19 29 38c0 18-12 26-29 26s-29-8-29-26c0-19 10-38 29-38z"
	look := looks[seat]
	for _, side := range []float32{-1, 1} {
		c.Ellipse(side*12, 20, 11, 6, orange)
		c.Save()
		c.Translate(side*23, -16)
		c.Rotate(-side * flap)
		c.Ellipse(0, 13, 9, 17, ink)
		c.Ellipse(0, 13, 6.5, 14.5, look.color.Darken(0.18))
		c.Restore()
	}
	c.StrokeSVG(body, 5, ink)
	c.FillSVG(body, render.Vertical(look.color.Lighten(0.15), look.color.Darken(0.15)))

	c.Save()
	c.Translate(facing.X()*5, facing.Y()*2)
	c.FillSVG("M0-26c-6-11-21-7-19 7c-4 8-3 35 19 35s23-27 19-35c2-14-13-18-19-7z", snow)
	c.Translate(facing.X()*3, facing.Y()*2)
	for _, side := range []float32{-1, 1} {
		c.Circle(side*8.5, -19, 4, ink)
		c.Circle(side*8.5+1.2, -20.4, 1.4, render.White)
		c.Ellipse(side*13, -10, 4, 2.5, look.color.Fade(0.35))
	}
	c.FillSVG("M-7-14q7-5 14 0q-3 8-7 8t-7-8z", orange)
	c.Restore()

	c.StrokeSVG(look.trim, 4, ink)
	c.StrokeSVG(look.hat, 4, ink)
	c.FillSVG(look.hat, look.color.Darken(0.4))
	c.FillSVG(look.trim, snow)
}

// portrait draws the penguin of the seat that is the node's Arg.
func portrait(c *render.Canvas, p ui.Painting) {
	c.Save()
	c.Translate(p.Rect.Center().X(), p.Rect.Y+p.Rect.H*0.74)
	c.Zoom(p.Rect.H / 108)
	drawPenguin(c, p.Arg, mgl32.Vec2{}, 0.4)
	c.Restore()
}
