package art

import (
	"math"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/render"
)

// cityView returns the part of the city that shows, and the part of the window that it covers.
// A tall window keeps some empty sky above the menus' city, for the logo.
func cityView(window render.Rect, mood Mood) (view, frame render.Rect) {
	frame = window
	if mood == Dusk && window.H > window.W {
		frame.H = float32(int(window.H * .74))
		frame.Y = window.Bottom() - frame.H
	}
	view = render.XYWH(0, 0, cityWidth, cityHeight).Fit(frame.W, frame.H)
	view.X = min(max(cityFocus-view.W/2, 0), cityWidth-view.W)
	view.Y = (cityHeight - view.H) * .7
	return view, frame
}

// DrawCity covers a window with the city.
func (g *Gallery) DrawCity(c *render.Canvas, window render.Rect, mood Mood, opacity float32) {
	if window.Empty() {
		return
	}
	// A fixed picture rather than a drawing, which would be painted again all through a resize.
	if g.cities[mood] == nil {
		detail := float32(1)
		if mood != Dusk {
			detail = .4 // these are out of focus
		}
		g.cities[mood] = render.Paint(cityWidth, cityHeight, detail, func(c *render.Canvas) { g.paintCity(c, mood) })
	}
	view, frame := cityView(window, mood)
	c.ImagePart(g.cities[mood], view, frame, render.White.Fade(opacity))
	if sky := frame.Y - window.Y; sky > 0 {
		night := mood.light().zenith.Fade(opacity)
		c.Rect(render.XYWH(window.X, window.Y, window.W, sky), night)
		c.Rect(render.XYWH(frame.X, frame.Y, frame.W, frame.H/7), render.Vertical(night, night.Fade(0)))
	}
}

// DrawWeather draws what moves over the city at a time in seconds: the neon's flicker, a bank of fog, and the rain.
func DrawWeather(c *render.Canvas, window render.Rect, mood Mood, seconds float32) {
	if window.Empty() {
		return
	}
	view, frame := cityView(window, mood)
	c.Save()
	c.Translate(frame.X, frame.Y)
	c.Zoom(window.W / view.W)
	c.Translate(-view.X, -view.Y)
	for i, s := range mood.signs() {
		c.Save()
		c.Fade(.5 + .5*wave(seconds*(.31+.17*float32(i)))*wave(seconds*2.3))
		glow(c, s.x, s.y, s.w/2+44, s.h/2+44, s.color.Fade(.3))
		c.Restore()
	}
	glow(c, 900+380*wave(seconds/47), kerb-12, 420, 52, mood.light().horizon.Lighten(.4).Fade(.16))
	c.Restore()

	const slant, areaPerDrop = .2, 6500
	dice, water := peteca.NewRand(5), mood.light().horizon.Lighten(.75)
	for range min(int(window.W*window.H/areaPerDrop), 260) {
		near, x, phase := dice.Float32(), dice.Range(0, window.W+slant*window.H), dice.Float32()
		_, fallen := math.Modf(float64(phase + seconds*(520+620*near)/(window.H+80)))
		y, length := float32(fallen)*(window.H+80)-40, 14+26*near
		x -= slant * y
		c.Line(x, y, x-slant*length, y+length, 1, water.Fade(.07+.2*near))
	}
}

func wave(turns float32) float32 { return float32(math.Sin(2 * math.Pi * float64(turns))) }
