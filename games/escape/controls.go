package escape

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/inventory"
)

const (
	turnLeft  input.Action = "left"
	turnRight input.Action = "right"
	stepBack  input.Action = "back"
	askHint   input.Action = "hint"
	padMute   input.Action = "mute"
	nextItem  input.Action = "item"
	takeAim   input.Action = "aim"
)

func bindControls(w *ecs.World) {
	in := peteca.Input(w)
	in.Bind(turnLeft, input.KeyA, input.PadLeftBumper)
	in.Bind(turnRight, input.KeyD, input.PadRightBumper)
	in.Bind(stepBack, input.KeyS, input.MouseRight)
	in.Bind(askHint, input.Letter('h'), input.PadY)
	in.Bind(padMute, input.PadBack)
	in.Bind(nextItem, input.Letter('i'), input.PadX)
	in.Bind(takeAim, input.KeyUp, input.KeyDown, input.KeyEnter, input.KeyNumpadEnter, input.KeySpace, input.PadA,
		input.PadUp, input.PadDown, input.PadLeft, input.PadRight,
		input.PadLeftStickUp, input.PadLeftStickDown, input.PadLeftStickLeft, input.PadLeftStickRight)
}

// navigate turns and steps back. The arrows and Escape are read raw where the
// interface would keep them for its focus.
func navigate(w *ecs.World) {
	d, in := detectiveOf(w), peteca.Input(w)
	d.Reading.Advance(peteca.Clock(w).Step)
	standing := d.Zoom == wholeWall
	switch {
	case in.Pressed(turnLeft) || standing && in.Raw.Pressed(input.KeyLeft) || in.Swipe() == input.SwipeRight:
		d.turn(-1)
	case in.Pressed(turnRight) || standing && in.Raw.Pressed(input.KeyRight) || in.Swipe() == input.SwipeLeft:
		d.turn(1)
	case in.Pressed(stepBack) || in.Raw.Pressed(input.KeyEscape) || in.Raw.Pressed(input.PadB) || in.Swipe() == input.SwipeDown:
		d.back()
	case in.Pressed(askHint):
		d.say(d.hint())
	case in.Pressed(padMute):
		mute := ecs.Resource[peteca.Mute](w)
		mute.On = !mute.On
	}
}

func (d detective) turn(steps int) {
	d.Steps += steps
	d.Zoom, d.Reading, d.Stray = wholeWall, peteca.Timer{}, true
	peteca.Output(d.w).Announce(wallNames[d.wall()])
	peteca.Audio(d.w).PlayWith(whooshSound, audio.Playback{Pan: 0.4 * float32(steps)})
}

// back leaves a close-up, or else puts the selected item away.
func (d detective) back() {
	d.Stray = true
	if d.Zoom == wholeWall {
		inventory.Deselect(d.w, d.entity)
		return
	}
	d.Aimed, d.Zoom, d.Reading = d.Zoom, wholeWall, peteca.Timer{}
	peteca.Audio(d.w).PlayWith(whooshSound, audio.Playback{Volume: audio.Times(0.5), Pitch: audio.Times(1.3)})
}
