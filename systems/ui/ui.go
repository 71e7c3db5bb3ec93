package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui/internal/flex"
)

// Plugin gives the interface the input before the game's systems see it, lays
// out at the end of each tick what they built, and draws it over the game.
func Plugin(app *peteca.App) {
	ecs.Attach(app.World, &UI{
		Theme:     Dark(),
		strings:   stringCache{},
		formatted: stringCache{},
	})
	app.On(peteca.First, takeInput)
	app.On(peteca.Last, layOut)
	app.OnDraw(peteca.DrawUI, paint)
}

// UI builds the interface of one tick. Get it with [For].
type UI struct {
	// Theme gives the widgets that follow their looks. It is not part of the
	// world: set it once at the start, or else in every tick.
	Theme Theme
	// Still turns transitions off, as the player's own wish for reduced motion
	// does. Like Theme, it is not part of the world.
	Still bool

	world *ecs.World
	state *state
	in    *input.State

	wantedZoom float32
	within     flex.Edges // how far the area of Within is from the window's edges

	// This tick's display list: nodes and boxes share their indexes.
	nodes     []node
	tree      flex.Tree
	gradients []render.Gradient
	roots     []int32 // the top-level nodes, back to front
	parent    int32
	building  bool // from the start of a tick until its layout
	events    events

	known     idTable  // where each id is in state.widgets
	seen      idTable  // how often each id was asked for in this tick
	spare     []widget // the memory of the tick before last, to be used again
	shaper    text.Shaper
	strings   stringCache
	formatted stringCache // by the format and its arguments
	scratch   []byte
}

// For returns the interface of a world. It panics without [Plugin].
func For(w *ecs.World) *UI {
	u := ecs.Attached[UI](w)
	if u == nil {
		panic("ui: the world has no interface: call app.Use(ui.Plugin)")
	}
	u.world, u.state, u.in = w, ecs.Resource[state](w), peteca.Input(w)
	return u
}

// takeInput starts a tick: it hands the input to the widgets of the last one.
func takeInput(w *ecs.World) {
	u := For(w)
	u.events = events{clicked: u.events.clicked[:0]}
	u.indexWidgets()
	u.takePointers()
	u.takeKeys()
	u.coast()

	u.seen.reset()
	u.tree.Reset(u.in.Viewport.Elem())
	u.nodes = append(u.nodes[:0], node{})
	u.gradients, u.building = u.gradients[:0], true
	u.parent = u.Anchor(TopLeft).Align(Start).index
}

func (u *UI) indexWidgets() {
	u.known.reset()
	for i := range u.state.widgets {
		if id := u.state.widgets[i].id; id != 0 {
			*u.known.at(id) = int32(i)
		}
	}
}

// Viewport returns the size of the window in logical pixels, divided by the zoom: see [UI.SetZoom].
func (u *UI) Viewport() mgl32.Vec2 {
	zoom := u.zoom()
	return mgl32.Vec2{u.in.Viewport.X() / zoom, u.in.Viewport.Y() / zoom}
}

// FitText returns a text size that follows the window: the largest whole size at
// which the window is at least so many ems across and down, kept between least
// and most. Give it to the theme, and measure the rest of a HUD in multiples of it.
func (u *UI) FitText(across, down, least, most float32) float32 {
	return float32(int(max(min(u.Viewport().X()/across, u.Viewport().Y()/down, most), least)))
}

// Breakpoint is a class of window widths.
type Breakpoint uint8

// The breakpoints, which compare in this order.
const (
	Phone   Breakpoint = iota // under 640 wide
	Tablet                    // under 1024
	Desktop                   // the rest
)

// Breakpoint returns the class of the window's width.
func (u *UI) Breakpoint() Breakpoint {
	switch width := u.Viewport().X(); {
	case width < 640:
		return Phone
	case width < 1024:
		return Tablet
	}
	return Desktop
}

// Touch reports a touch device, where on-screen controls should show.
func (u *UI) Touch() bool { return u.in.Touch }

// ReducedMotion reports whether transitions are off, by the player's wish or by [UI.Still].
func (u *UI) ReducedMotion() bool { return u.Still || u.in.ReducedMotion }

// Announce has a screen reader say something. See also [Node.Live].
func (u *UI) Announce(message string) { u.output().Announce(message) }

func (u *UI) output() *platform.Output { return peteca.Output(u.world) }
