package peteca

import (
	"cmp"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// Transition hides a change of state behind a colour: see [SetState]. The colour covers the
// screen and the interface in half of the Duration, and uncovers them in the other half.
type Transition struct {
	Duration time.Duration
	// Color is black if it is left out.
	Color render.Color
	// Toward is the way that the colour's edge goes. With none, or for a player who wants
	// less motion, the colour fades in and out.
	Toward Heading
}

// Heading is a way across the screen.
type Heading uint8

// The headings.
const (
	Rightward Heading = iota + 1
	Leftward
	Downward
	Upward
)

// Fade returns a transition that fades to black and back.
func Fade(d time.Duration) Transition { return Transition{Duration: d} }

// Wipe returns a transition in which black sweeps across the screen, from the left.
func Wipe(d time.Duration) Transition { return Transition{Duration: d, Toward: Rightward} }

// InTransition reports whether a [Transition] is covering or uncovering the screen.
func InTransition(w *ecs.World) bool {
	return appOf(w).hasCurtain && ecs.Resource[curtain](w).Shut > 0
}

// curtain is the resource of the transition under way. It counts ticks, paused or not.
type curtain struct {
	Look Transition
	// It is open at 0, and covers the screen at Shut.
	Now, Before, Shut int32
	// Waiting is how many types of state change once it has. With none it opens.
	Waiting int32
	// Passed is set once it has been shut, so that a wipe goes on the way that it came.
	Passed bool
}

func (*curtain) Describe() ecs.Description { return ecs.About[curtain]{Name: "peteca.curtain"} }

// delayed is the resource of a change of state that waits for the curtain.
type delayed[S comparable] struct {
	Next    S
	Waiting bool
}

// addMachine starts to move and to draw the curtain. A game that has no transition never does.
func (*curtain) addMachine(app *App) {
	if !app.hasCurtain {
		app.hasCurtain = true
		app.OnDraw(drawCurtainAt, drawCurtain)
	}
}

func (*delayed[S]) addMachine(app *App) { transitionsOf[S](app).delays = true }

// drawCurtainAt is over the interface, and what a game draws just above it.
const drawCurtainAt = DrawUI + 100

// delay shuts the curtain from where it is. One that is shutting already goes on as it was.
func (d *delayed[S]) delay(w *ecs.World, next S, look Transition) {
	c := ecs.Resource[curtain](w)
	c.addMachine(appOf(w))
	d.addMachine(appOf(w))
	if c.Waiting == 0 {
		shut := int32(max((min(look.Duration, time.Hour)*TickRate+time.Second)/(2*time.Second), 1))
		now := int32(int64(c.Now) * int64(shut) / int64(max(c.Shut, 1)))
		*c = curtain{Look: look, Now: now, Before: now, Shut: shut, Passed: c.Passed && now > 0}
	}
	if !d.Waiting {
		c.Waiting++
	}
	d.Next, d.Waiting = next, true
}

func (d *delayed[S]) cancel(w *ecs.World) {
	if d.Waiting {
		ecs.Resource[curtain](w).Waiting--
		*d = delayed[S]{}
	}
}

// covers reports that every frame since the last tick has been covered.
func (c *curtain) covers() bool { return c.Before == c.Shut && c.Now == c.Shut }

func (c *curtain) advance() {
	switch c.Before = c.Now; {
	case c.Waiting > 0:
		c.Now = min(c.Now+1, c.Shut)
	case c.Now > 0:
		c.Passed = c.Passed || c.Now == c.Shut
		c.Now--
	default:
		*c = curtain{}
	}
}

//peteca:presentation
func drawCurtain(w *ecs.World, f *render.Frame) {
	c := ecs.Resource[curtain](w)
	if c.Shut <= 0 {
		return
	}
	share := EaseInOut.At(Lerp(float32(c.Before), float32(c.Now), f.Blend) / float32(c.Shut))
	area, color, toward := f.Bounds(), cmp.Or(c.Look.Color, render.Black), c.Look.Toward
	fromEnd := float32(0)
	if c.Passed != (toward == Leftward || toward == Upward) {
		fromEnd = 1 - share
	}
	switch {
	case toward == 0 || Input(w).ReducedMotion:
		color = color.Fade(share)
	case toward == Rightward || toward == Leftward:
		area.X, area.W = area.W*fromEnd, area.W*share
	default:
		area.Y, area.H = area.H*fromEnd, area.H*share
	}
	f.Canvas.Rect(area, color)
}
