//peteca:presentation

package main

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/draw"
)

var (
	ink, snow, foam  = render.Hex(0x14264A), render.Hex(0xF7FCFF), render.Hex(0xBDF1FF)
	shallows, deep   = render.Hex(0x1FA5C9), render.Hex(0x123A78)
	iceSide, iceFoot = render.Hex(0x8CCBEE), render.Hex(0x4C9BD6)
	gold, orange     = render.Hex(0xFFD84D), render.Hex(0xFF9A2E)
)

// Each seat has a colour and, for those who cannot tell colours apart, a hat.
var looks = [seats]struct {
	name      string
	color     render.Color
	hat, trim string
}{
	{"Cherry", render.Hex(0xF2545B), "M-20-38q2-21 20-21t20 21z", "M-21-42q21-7 42 0v8q-21-7-42 0zM-7-62a7 7 0 1 0 14 0a7 7 0 1 0-14 0"},
	{"Lemon", render.Hex(0xF7B32B), "M-14-42l-2-24q16-5 32 0l-2 24zM-24-43q24-5 48 0v6q-24-5-48 0z", "M-14.5-50q14.5-3 29 0l-.5 6q-14-3-28 0z"},
	{"Mint", render.Hex(0x2FC48D), "M-15-40L0-72l15 32q-15 4-30 0z", "M-5-72a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-10-50l17-8l3 7l-23 8z"},
	{"Plum", render.Hex(0x9D6BF2), "M-27-26q-2-26 27-26t27 26h-5q1-20-22-20t-22 20z", "M-35-24a9 11 0 1 0 18 0a9 11 0 1 0-18 0M17-24a9 11 0 1 0 18 0a9 11 0 1 0-18 0"},
}

// art draws the world, with no image files.
func art(app *peteca.App) {
	app.Use(draw.Plugin)
	draw.OnLayer(app, 0, drawSea, drawFloe, drawThings)
}

// since returns the seconds from a time of the game's clock to this frame.
func since(w *ecs.World, f *render.Frame, then time.Duration) float32 {
	clock := peteca.Clock(w)
	return max(float32((clock.Elapsed-then).Seconds())-(1-f.Blend)*clock.Delta, 0)
}

func sin(x float32) float32 { return float32(math.Sin(float64(x))) }

// scatter gives a number from 0 to 1 that is always the same for one place.
func scatter(x, y float32) float32 {
	_, part := math.Modf(math.Abs(math.Sin(float64(x*12.9898+y*78.233))) * 43758.5453)
	return float32(part)
}

var glow = render.Paint(128, 128, 1, func(c *render.Canvas) {
	c.Rect(render.XYWH(0, 0, 128, 128), render.Radial(0.5, 0.5, 0.5, shallows, shallows.Fade(0.75), shallows.Fade(0.25), shallows.Fade(0)))
})

func drawSea(w *ecs.World, f *render.Frame) {
	const spacing = 110
	c, view, now := &f.Canvas, draw.FrameView(w, f).Bounds(), since(w, f, 0)
	f.Clear = deep
	c.Image(glow, render.Centered(0, 0, 1700, 1500))
	for y := float32(int(view.Y/spacing)-1) * spacing; y < view.Bottom()+spacing; y += spacing {
		for x := float32(int(view.X/spacing)-1) * spacing; x < view.Right()+spacing; x += spacing {
			luck := scatter(x, y)
			c.Save()
			c.Translate(x+70*scatter(y, x+1)+8*sin(now*0.7+luck*9), y+70*luck)
			if luck > 0.86 && (mgl32.Vec2{x + 35, y + 60}).Len() > 450 {
				c.Translate(0, 2*sin(now*1.3+x))
				c.Scale(0.6+0.7*scatter(x+3, y), 0.6+0.7*scatter(x+3, y))
				drawBerg(c)
			} else {
				c.StrokeSVG("M-18 0q6 7 12 0q6 7 12 0q6 7 12 0", 3, foam.Fade(0.16+0.14*sin(now*1.1+luck*40)))
			}
			c.Restore()
		}
	}
}

func drawBerg(c *render.Canvas) {
	c.Ellipse(0, 8, 52, 17, foam.Fade(0.2))
	c.FillSVG("M-38 6l12-24l10 4l12-28l16 18l8-2l18 32q-38 14-76 0z", iceSide)
	c.FillSVG("M-38 6l12-24l10 4l12-28l5 26l-9 12l2 17q-18-1-32-7z", snow)
}

const (
	tileTop    = "M0-38l33 19v38L0 38l-33-19v-38z"
	tileCracks = "M-3-30l7 14l-8 12l13 9l-3 22M-4-4l-14 3l-9 11M9 5l13-7l7 2M4-16l13-4"
)

var tileArt = render.NewDrawing(80, 104, func(c *render.Canvas) {
	c.Translate(40, 44)
	const side = "M-33 0h66v35L0 54l-33-19z"
	c.StrokeSVG(side, 6, iceFoot)
	c.FillSVG(side, iceFoot)
	c.FillSVG("M-36 10H0v47l-35-20z", iceSide.Mix(iceFoot, 0.35))
	c.StrokeSVG(tileTop, 7, render.Hex(0xC2E4F8))
	c.FillSVG(tileTop, render.Linear(0.2, 0, 0.8, 1, render.White, render.Hex(0xDDF1FD)))
	c.StrokeSVG("M-32 8v-26L0-37l14 8", 2.5, render.White)
})

func drawFloe(w *ecs.World, f *render.Frame) {
	c, tiles, now := &f.Canvas, ecs.Resource[Floe](w).Tiles, since(w, f, 0)
	for _, t := range tiles {
		if t.Left > 0 {
			c.Circle(t.At.X(), t.At.Y()+15, 53+2.5*sin(now*2+t.At.X()/50), shallows.Mix(foam, 0.45))
		}
	}
	for _, t := range tiles {
		if t.Left <= 0 {
			drawRipple(c, t.At.Add(mgl32.Vec2{0, 16}), since(w, f, t.When))
		}
	}
	for _, t := range tiles {
		tint, at := snow.Mix(render.Hex(0xDCEFFF), scatter(t.At.Elem())), t.At
		danger := max(0, 1-float32(t.Left)/float32(cracking))
		if t.Left <= 0 {
			gone := min(since(w, f, t.When)/0.45, 1)
			tint, at[1] = iceSide.Mix(shallows, gone).Fade(1-gone), at[1]+26*gone
		} else if danger > 0 {
			tint = tint.Mix(iceSide, danger*0.8)
			if peteca.State[Screen](w) == Playing && !peteca.Input(w).ReducedMotion {
				at[0] += 2 * danger * sin(now*55+at[1])
			}
		}
		c.Save()
		c.Translate(at.Elem())
		c.ImagePart(tileArt, render.XYWH(0, 0, 80, 104), render.XYWH(-40, -44, 80, 104), tint)
		if danger > 0 && t.Left > 0 {
			c.Rotate(6 * scatter(t.At.Elem()))
			c.StrokeSVG(tileCracks, 2.5, deep.Fade(min(danger*2, 0.6)))
		}
		c.Restore()
	}
}

func drawRipple(c *render.Canvas, at mgl32.Vec2, age float32) {
	if age < 1 {
		c.Save()
		c.Translate(at.Elem())
		c.Scale(0.6+age, 0.5+age*0.8)
		c.Ring(0, 0, 44, 4, foam.Fade(0.6*(1-age)))
		c.Restore()
	}
}

// drawThings draws the penguins and the props, from the back to the front.
func drawThings(w *ecs.World, f *render.Frame) {
	type thing struct {
		ecs.Entity
		components.Transform
	}
	things := make([]thing, 0, 16)
	for e, pose := range ecs.Each[components.Pose](w) {
		if ecs.Has[Penguin](w, e) || ecs.Has[Prop](w, e) {
			things = append(things, thing{e, pose.At(f.Blend)})
		}
	}
	slices.SortFunc(things, func(a, b thing) int { return cmp.Compare(a.Position.Y(), b.Position.Y()) })
	c := &f.Canvas
	for _, t := range things {
		c.Save()
		c.Translate(t.XY().Elem())
		sunk, wet := ecs.Lookup[Sunk](w, t.Entity)
		if wet {
			drawRipple(c, mgl32.Vec2{}, since(w, f, sunk.When))
		}
		switch p, isPenguin := ecs.Lookup[Penguin](w, t.Entity); {
		case isPenguin && wet:
			drawSwimmer(c, p, since(w, f, sunk.When))
		case isPenguin:
			drawSkater(w, f, t.Entity)
		case wet:
		case ecs.Get[Prop](w, t.Entity).Pole:
			drawPole(c, t.Angle())
		default:
			c.Ellipse(0, 12, 20, 10, deep.Fade(0.2))
			c.Circle(0, -3, snowballRadius+1.5, iceFoot)
			c.Circle(0, -3, snowballRadius-0.5, render.Radial(0.35, 0.3, 0.75, render.White, snow, iceSide))
		}
		c.Restore()
	}
}

func drawPole(c *render.Canvas, angle float32) {
	bar := render.Centered(0, 0, poleLength, poleGirth)
	for _, height := range []float32{-9, 0, 5} {
		c.Save()
		c.Translate(0, -height)
		c.Rotate(angle)
		switch {
		case height < 0:
			c.RoundRect(bar, poleGirth/2, deep.Fade(0.2))
		case height == 0:
			c.RoundRect(bar, poleGirth/2, looks[0].color.Darken(0.35))
		default:
			c.RoundRect(bar, poleGirth/2, looks[0].color)
			for x := float32(-90); x <= 90; x += 36 {
				c.Rect(render.Centered(x, 0, 16, poleGirth), snow)
			}
		}
		c.Restore()
	}
	c.Circle(0, -5, 17, orange)
	c.Circle(0, -8, 15, gold)
}
