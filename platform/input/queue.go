package input

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Queue gathers a platform's events and deals them to ticks, each event once,
// however many ticks a frame runs. Where one tick could not tell the order (a
// second press of one key or pointer, a key after typed text, or a key beside the
// release of a modifier), the rest waits for the next. The zero value is ready to use.
type Queue struct {
	// Environment is copied into every tick.
	Environment

	events   []event
	wheel    mgl32.Vec2
	motion   mgl32.Vec2
	mouse    mgl32.Vec2 // where it last was
	gamepads [MaxGamepads]Gamepad
	tapped   [MaxGamepads]uint16 // buttons seen down since the last tick
	labels   [KeySlash + 1]rune  // that ticks have been told of
}

type event struct {
	kind    eventKind
	key     KeyEvent
	pointer PointerEvent
	text    string
}

type eventKind uint8

const (
	keyEvent eventKind = iota
	pointerEvent
	textEvent
	pasteEvent
	focusEvent
)

// Key queues a change of a keyboard key, or of the right or middle mouse button.
func (q *Queue) Key(k Key, phase Phase) { q.LabeledKey(k, phase, 0) }

// LabeledKey is [Queue.Key] for a platform that knows which character the layout
// puts on the key. Zero stands for the US layout's.
func (q *Queue) LabeledKey(k Key, phase Phase, char rune) {
	q.events = append(q.events, event{kind: keyEvent, key: KeyEvent{Key: k, Phase: phase}.Labeled(char)})
	if k == KeyEscape && phase == Press {
		q.SetLocked(false)
	}
}

// Pointer queues a change of the mouse or of a finger.
func (q *Queue) Pointer(id PointerID, phase Phase, at mgl32.Vec2) {
	if id == Mouse {
		if q.PointerLocked {
			at = vec.Scale(q.Viewport, 0.5)
		}
		q.mouse = at
	}
	q.events = append(q.events, event{kind: pointerEvent, pointer: PointerEvent{id, phase, at}})
}

// Type queues typed text.
func (q *Queue) Type(text string) { q.events = append(q.events, event{kind: textEvent, text: text}) }

// Paste queues the clipboard's text.
func (q *Queue) Paste(text string) { q.events = append(q.events, event{kind: pasteEvent, text: text}) }

// LoseFocus queues the release of everything that is held.
func (q *Queue) LoseFocus() {
	q.SetLocked(false)
	q.events = append(q.events, event{kind: focusEvent})
	q.gamepads, q.tapped = [MaxGamepads]Gamepad{}, [MaxGamepads]uint16{}
}

// Scroll adds to the wheel, in notches. Positive Y scrolls down.
func (q *Queue) Scroll(by mgl32.Vec2) { q.wheel = q.wheel.Add(by) }

// SetGamepad stores the state of the gamepad at an index below [MaxGamepads].
func (q *Queue) SetGamepad(index int, pad Gamepad) {
	q.tapped[index] |= pad.Buttons &^ q.gamepads[index].Buttons
	q.gamepads[index] = pad
}

// Add queues all that a tick holds from devices, for a loop that could not run it.
func (q *Queue) Add(t *Tick) {
	q.Environment = t.Environment
	for _, e := range t.Keys {
		q.events = append(q.events, event{kind: keyEvent, key: e})
	}
	for _, e := range t.Pointers {
		q.events = append(q.events, event{kind: pointerEvent, pointer: e})
	}
	if t.Text != "" {
		q.Type(t.Text)
	}
	if t.Paste != "" {
		q.Paste(t.Paste)
	}
	if t.FocusLost {
		q.events = append(q.events, event{kind: focusEvent})
	}
	q.wheel, q.motion = q.wheel.Add(t.Wheel), q.motion.Add(t.Motion)
	for i, pad := range t.Gamepads {
		q.SetGamepad(i, pad)
	}
}

// Settle keeps only what is still true: the keys and pointers that are held, those that have been
// let go, and where the pointers are. It is for a loop that has stood still for so long that
// its player no longer means the rest.
func (q *Queue) Settle() {
	var later []event
	for _, e := range slices.Backward(q.events) {
		if e.kind != textEvent && e.kind != pasteEvent && !slices.ContainsFunc(later, e.outdatedBy) {
			later = append(later, e)
		}
	}
	slices.Reverse(later)
	q.events, q.wheel, q.motion, q.tapped = append(q.events[:0], later...), mgl32.Vec2{}, mgl32.Vec2{}, [MaxGamepads]uint16{}
}

func (e event) outdatedBy(later event) bool {
	ends := func(earlier, later Phase) bool {
		return earlier == later || earlier != Relabel && (later == Release || later == Cancel)
	}
	switch {
	case later.kind == focusEvent:
		return e.key.Phase != Relabel
	case e.kind != later.kind:
		return false
	case e.kind == keyEvent:
		return e.key.Key == later.key.Key && ends(e.key.Phase, later.key.Phase)
	}
	return e.pointer.ID == later.pointer.ID && ends(e.pointer.Phase, later.pointer.Phase)
}

// Next overwrites t with the next tick's input.
func (q *Queue) Next(t *Tick) {
	t.Reset()
	t.Environment, t.Gamepads = q.Environment, q.gamepads
	t.Wheel, q.wheel = q.wheel, mgl32.Vec2{}
	t.Motion, q.motion = q.motion, mgl32.Vec2{}
	for i := range t.Gamepads {
		t.Gamepads[i].Buttons |= q.tapped[i]
		q.tapped[i] = 0
	}
	taken := 0
	for taken < len(q.events) && t.fits(q.events[taken]) {
		t.add(q.events[taken])
		taken++
	}
	q.events = append(q.events[:0], q.events[taken:]...)
}

// fits reports whether e can join the tick without hiding an earlier event.
func (t *Tick) fits(e event) bool {
	switch {
	case t.FocusLost || t.Paste != "":
		return false
	case e.kind == keyEvent && e.key.Phase != Release:
		for _, earlier := range t.Keys {
			if earlier.Key == e.key.Key && earlier.Phase != Relabel || endsChord(earlier) {
				return false
			}
		}
		return t.Text == ""
	case e.kind == keyEvent && endsChord(e.key):
		return !slices.ContainsFunc(t.Keys, func(earlier KeyEvent) bool { return earlier.Phase != Release && earlier.Key != e.key.Key })
	case e.kind == pointerEvent:
		for _, earlier := range t.Pointers {
			if earlier.ID == e.pointer.ID && (earlier.Phase == Release || earlier.Phase == Cancel) {
				return false
			}
		}
	}
	return true
}

func endsChord(e KeyEvent) bool {
	return e.Phase == Release && e.Key >= KeyShiftLeft && e.Key <= KeyMetaRight
}

func (t *Tick) add(e event) {
	switch e.kind {
	case keyEvent:
		t.Keys = append(t.Keys, e.key)
	case pointerEvent:
		t.Pointers = append(t.Pointers, e.pointer)
	case textEvent:
		t.Text += e.text
	case pasteEvent:
		t.Paste = e.text
	case focusEvent:
		t.FocusLost = true
	}
}
