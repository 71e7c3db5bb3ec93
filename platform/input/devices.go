package input

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Devices is what the player is doing, whoever has captured it. A user
// interface reads it as [State.Raw]; a game reads the methods of [State].
type Devices struct {
	// Pointers holds the mouse, once it has moved, and each finger up to and
	// including the tick in which it lifts, oldest first.
	Pointers []Pointer
	// Text and Paste are what was typed and pasted in this tick.
	Text, Paste string
	// Wheel is how far the wheel turned in this tick. Positive Y scrolls down.
	Wheel mgl32.Vec2
	// Motion is how far a locked pointer moved in this tick.
	Motion mgl32.Vec2
	// Gamepads is each gamepad's buttons and sticks. It keeps its index, which is
	// that of its [Pad], while it is connected, whichever others come and go.
	Gamepads [MaxGamepads]Gamepad

	down, pressed, released, repeated keySet
	pads                              [MaxGamepads]padKeys

	letters [letterA]Key       // the [Letter] that each keyboard key bore when it last went down
	labels  [KeySlash + 1]rune // where the layout is known to differ from the US one
}

// Down reports whether k is held, or was tapped within this tick.
func (d *Devices) Down(k Key) bool { return d.down.has(k) || d.pressed.has(k) }

// Pressed reports whether k went down in this tick.
func (d *Devices) Pressed(k Key) bool { return d.pressed.has(k) }

// Released reports whether k came up in this tick.
func (d *Devices) Released(k Key) bool { return d.released.has(k) }

// Repeated reports whether k went down or auto-repeated in this tick.
func (d *Devices) Repeated(k Key) bool { return d.pressed.has(k) || d.repeated.has(k) }

// Shift reports whether either Shift key is down.
func (d *Devices) Shift() bool { return d.Down(KeyShiftLeft) || d.Down(KeyShiftRight) }

// Command reports whether a shortcut modifier is down: Control, or Command on a Mac.
func (d *Devices) Command() bool {
	return d.Down(KeyControlLeft) || d.Down(KeyControlRight) || d.Down(KeyMetaLeft) || d.Down(KeyMetaRight)
}

// Pointer returns the pointer with an id, or nil. The result is good for this tick.
func (d *Devices) Pointer(id PointerID) *Pointer {
	for i := range d.Pointers {
		if d.Pointers[i].ID == id {
			return &d.Pointers[i]
		}
	}
	return nil
}

func (d *Devices) apply(t *Tick) {
	d.Text, d.Paste, d.Wheel, d.Motion = t.Text, t.Paste, t.Wheel, t.Motion
	d.pressed, d.released, d.repeated = keySet{}, keySet{}, keySet{}
	for i := range d.pads {
		d.pads[i] = padKeys{down: d.pads[i].down}
	}
	d.Pointers = slices.DeleteFunc(d.Pointers, Pointer.gone)
	for i := range d.Pointers {
		d.Pointers[i].age()
	}
	for _, e := range t.Keys {
		d.applyKey(e)
	}
	for _, e := range t.Pointers {
		d.applyPointer(e)
	}
	d.applyGamepads(t.Gamepads)
	if t.FocusLost {
		d.letGo()
	}
}

func (d *Devices) applyKey(e KeyEvent) {
	if e.Phase == Relabel {
		if usLabel(e.Key) != 0 {
			d.labels[e.Key] = e.Label
		}
		return
	}
	held := d.down.has(e.Key)
	if e.Key < letterA && e.Phase == Press && !held {
		d.letters[e.Key] = e.Letter()
	}
	d.change(e.Key, e.Phase)
	if letter := d.letterOn(e.Key); letter != NoKey && (held || e.Phase == Press) {
		d.change(letter, e.Phase)
	}
}

func (d *Devices) letterOn(k Key) Key {
	if k >= letterA {
		return NoKey
	}
	return d.letters[k]
}

func (d *Devices) change(k Key, phase Phase) {
	if phase != Repeat {
		d.set(k, phase == Press)
	} else if d.down.has(k) {
		d.repeated.add(k)
	}
}

func (d *Devices) set(k Key, down bool) {
	switch {
	case down == d.down.has(k):
	case down:
		d.down.add(k)
		d.pressed.add(k)
	default:
		d.down.remove(k)
		d.released.add(k)
	}
}

func (d *Devices) applyPointer(e PointerEvent) {
	p := d.Pointer(e.ID)
	if p == nil {
		if e.Phase != Press && (e.ID != Mouse || e.Phase == Cancel) {
			return // a finger that was cancelled, and goes on moving
		}
		d.Pointers = append(d.Pointers, Pointer{ID: e.ID, Position: e.Position})
		p = &d.Pointers[len(d.Pointers)-1]
	}
	p.apply(e)
	if e.ID == Mouse {
		d.set(MouseLeft, p.Down)
	}
}

func (d *Devices) applyGamepads(pads [MaxGamepads]Gamepad) {
	if pads == d.Gamepads {
		return
	}
	for i := range pads {
		if pads[i] != d.Gamepads[i] {
			d.pads[i].follow(&pads[i])
		}
	}
	d.Gamepads = pads
	for k := PadA; k <= PadRightStickDown; k++ {
		d.set(k, slices.ContainsFunc(d.pads[:], func(p padKeys) bool { return p.down&padBit(k) != 0 }))
	}
}

func (d *Devices) letGo() {
	d.released.addAll(d.down)
	d.down = keySet{}
	d.Gamepads = [MaxGamepads]Gamepad{}
	for i := range d.pads {
		d.pads[i].follow(&d.Gamepads[i])
	}
	for i := range d.Pointers {
		p := &d.Pointers[i]
		p.apply(PointerEvent{p.ID, Cancel, p.Position})
	}
}
