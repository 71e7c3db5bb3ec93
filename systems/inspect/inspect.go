// Package inspect is a window into a running game, on F3: a graph of frame
// times, each system's time, draw calls, the entities and resources with their
// editable fields, collider outlines, pause and single step.
//
// The inspector has a world of its own, so looking changes no hash. An edit
// does, and ends a recording. While it is closed it only looks for its key.
package inspect

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// Plugin puts the inspector on F3.
func Plugin(app *peteca.App) {
	in := &inspector{game: app, outlined: map[string]bool{}}
	ecs.Attach(app.World, in)
	app.AddOverlay(in)
	app.OnDraw(peteca.DrawFirst, in.holdStill)
	app.OnDraw(math.MaxInt32, in.draw)
}

type inspector struct {
	game *peteca.App
	own  *peteca.App // nil while it is closed

	paused, stepping bool
	// outlined says, by label, which of the game's outlines are drawn.
	outlined map[string]bool
	// owed is the input that the game missed during a pause.
	owed input.Tick
	// taken lists the pointers whose press began on the inspector.
	taken []input.PointerID

	page      int
	timing    timingPage
	list      entityPage
	resources resourcePage
}

// Intercept takes the inspector's share of a tick's input, and reports whether
// the game should have that tick.
func (in *inspector) Intercept(t *input.Tick) bool {
	if slices.Contains(t.Keys, input.KeyEvent{Key: input.KeyF3, Phase: input.Press}) {
		in.toggle()
	}
	if in.own != nil {
		in.stepping = false
		if err := in.own.Tick(t); err != nil {
			peteca.Fail(in.game.World, err)
		}
		in.withhold(t)
	}
	if in.paused && !in.stepping {
		in.owe(t)
		return false
	}
	t.Keys, t.Pointers = slices.Insert(t.Keys, 0, in.owed.Keys...), slices.Insert(t.Pointers, 0, in.owed.Pointers...)
	t.FocusLost = t.FocusLost || in.owed.FocusLost
	in.owed.Reset()
	return true
}

func (in *inspector) toggle() {
	in.game.Schedule.Timed = in.own == nil
	if in.own != nil {
		in.own, in.paused, in.taken = nil, false, nil
		return
	}
	in.own = peteca.NewApp(0)
	in.own.Use(ui.Plugin)
	in.own.OnUI(in.showPanel)
}

// withhold removes from t what the inspector's interface took.
func (in *inspector) withhold(t *input.Tick) {
	state := peteca.Input(in.own.World)
	t.Keys = slices.DeleteFunc(t.Keys, func(e input.KeyEvent) bool {
		return (e.Phase == input.Press || e.Phase == input.Repeat) && state.KeyboardCaptured()
	})
	if state.KeyboardCaptured() {
		t.Text, t.Paste = "", ""
	}
	t.Wheel = state.Wheel()
	t.Pointers = slices.DeleteFunc(t.Pointers, func(e input.PointerEvent) bool {
		if p := state.Raw.Pointer(e.ID); e.Phase == input.Press && p != nil && p.Captured {
			in.taken = append(in.taken, e.ID)
		}
		i := slices.Index(in.taken, e.ID)
		if i >= 0 && (e.Phase == input.Release || e.Phase == input.Cancel) {
			in.taken = slices.Delete(in.taken, i, i+1)
		}
		return i >= 0
	})
}

// owe keeps presses and releases for the game's next tick, so that a key can
// be held through single steps and none sticks.
func (in *inspector) owe(t *input.Tick) {
	for _, e := range t.Keys {
		if e.Phase != input.Repeat {
			in.owed.Keys = append(in.owed.Keys, e)
		}
	}
	for _, e := range t.Pointers {
		if e.Phase != input.Move {
			in.owed.Pointers = append(in.owed.Pointers, e)
		}
	}
	in.owed.FocusLost = in.owed.FocusLost || t.FocusLost
}

// Amend adds what the inspector's interface asks of the window.
func (in *inspector) Amend(out *platform.Output) {
	if in.own == nil {
		return
	}
	if in.paused && !in.stepping { // the game's requests were carried out already
		*out = platform.Output{Nodes: out.Nodes}
	}
	own := peteca.Output(in.own.World)
	out.Cursor, out.Clipboard = cmp.Or(own.Cursor, out.Cursor), cmp.Or(own.Clipboard, out.Clipboard)
	out.TextEntry = cmp.Or(own.TextEntry, out.TextEntry)
}

// Shown notes a frame for the graph.
func (in *inspector) Shown(took time.Duration, stats render.Stats) {
	if in.own != nil {
		in.timing.add(took, stats)
	}
}

// holdStill stops a paused game from being blended between its last two ticks.
func (in *inspector) holdStill(_ *ecs.World, f *render.Frame) {
	if in.paused {
		f.Blend = 1
	}
}

func (in *inspector) draw(w *ecs.World, f *render.Frame) {
	if in.own == nil {
		return
	}
	for _, outlines := range in.game.Outlines {
		if in.outlined[outlines.Label] {
			drawOutlines(w, f, outlines)
		}
	}
	markEntity(w, f, in.list.selected)
	in.own.Draw(f)
}

const panelWidth = 400

func (in *inspector) showPanel(w *ecs.World) {
	u := ui.For(w)
	u.Theme.TextSize, u.Theme.Target, u.Theme.Gap, u.Theme.Pad, u.Theme.Radius = 13, 28, 6, 12, 6
	width := min(panelWidth, u.Viewport().X()-16)
	u.Place(render.XYWH(u.Viewport().X()-width-8, 8, width, u.Viewport().Y()-16)).Do(func() {
		u.Panel().Grow().Fill(u.Theme.Surface).Do(func() {
			u.Row().Do(func() {
				u.Label("Inspector").Bold().TextSize(16)
				u.Caption(u.Sprintf("tick %d", peteca.Clock(in.game.World).Tick)).Grow()
				label := "Pause"
				if in.paused {
					label = "Resume"
				}
				if u.Button(label).Width(84).Clicked() {
					in.paused = !in.paused
				}
				if u.Button("Step").Clicked() {
					in.paused, in.stepping = true, true
				}
			})
			for _, outlines := range in.game.Outlines {
				on := in.outlined[outlines.Label]
				u.Toggle(outlines.Label, &on)
				in.outlined[outlines.Label] = on
			}
			u.Tabs("Pages", &in.page, "Time", "Entities", "Resources")
			switch in.page {
			case 0:
				in.timing.show(u, in.game)
			case 1:
				in.list.show(u, in.game.World)
			default:
				in.resources.show(u, in.game.World)
			}
		})
	})
}
