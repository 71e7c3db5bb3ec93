package input

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/vec"
)

// Device is something that one player plays with. Devices combine with |.
type Device uint8

// The devices besides each [Pad].
const (
	// KeyboardLeft is the keys as far right as 5, T, G and B, with Space and the mouse's buttons.
	KeyboardLeft Device = 1 << iota
	// KeyboardRight is the other keys, such as Enter, the arrows and the number pad.
	KeyboardRight
	// TouchScreen is the on-screen controls, which call [State.Feed].
	TouchScreen
	firstPad

	Keyboard   = KeyboardLeft | KeyboardRight
	AnyPad     = firstPad<<MaxGamepads - firstPad
	AllDevices = Keyboard | TouchScreen | AnyPad
)

// Pad returns the gamepad at an index. It panics unless that is below [MaxGamepads].
func Pad(index int) Device {
	if index < 0 || index >= MaxGamepads {
		panic(fmt.Sprintf("input: there is no gamepad %d: use 0 to %d", index, MaxGamepads-1))
	}
	return firstPad << index
}

// Has reports whether d includes any of the others.
func (d Device) Has(others Device) bool { return d&others != 0 }

// first returns one of the devices, or none.
func (d Device) first() Device { return d & -d }

// Device returns the half of the keyboard that a key is on, or [AnyPad]. A [Letter]
// counts as being in its US place.
func (k Key) Device() Device {
	if k >= letterA && k <= letterZ {
		k = k - letterA + KeyA
	}
	switch {
	case k == NoKey:
		return 0
	case k >= PadA:
		return AnyPad
	case k.onMouse(), k >= Key1 && k <= Key5, k >= KeyF1 && k <= KeyF4, k >= KeyA && k <= KeyG, k >= KeyQ && k <= KeyT:
		return KeyboardLeft
	}
	switch k {
	case KeyV, KeyW, KeyX, KeyZ, KeySpace, KeyEscape, KeyTab, KeyCapsLock, KeyBackquote,
		KeyShiftLeft, KeyControlLeft, KeyAltLeft, KeyMetaLeft:
		return KeyboardLeft
	}
	return KeyboardRight
}

// phasesOf returns what a key does on some devices, less what has been captured.
func (s *State) phasesOf(k Key, on Device) (all phases) {
	if d := &s.Raw; k < PadA {
		all = held.when(d.down.has(k)) | pressed.when(d.pressed.has(k)) | released.when(d.released.has(k))
		return all.when(all != 0 && on.Has(k.Device()) && s.visible(k))
	}
	for i, pad := range s.Raw.pads {
		if bit := padBit(k); (pad.down|pad.pressed|pad.released)&bit != 0 && s.visibleOnPad(k, i, on) {
			all |= held.when(pad.down&bit != 0) | pressed.when(pad.pressed&bit != 0) | released.when(pad.released&bit != 0)
		}
	}
	return all
}

func (s *State) visibleOnPad(k Key, pad int, on Device) bool {
	return on.Has(firstPad<<pad) && s.hiddenOnPad[pad]&padBit(k) == 0 && !s.KeyboardCaptured()
}

// strength is how far k is pushed, on the device that pushes it furthest.
func (s *State) strength(k Key, on Device) (most float32) {
	if k < PadA && s.phasesOf(k, on)&(held|pressed) != 0 {
		return 1
	}
	for i := 0; k >= PadA && i < MaxGamepads; i++ {
		if s.visibleOnPad(k, i, on) {
			most = max(most, s.Raw.Gamepads[i].Strength(k))
		}
	}
	return most
}

func withinReach(push mgl32.Vec2) mgl32.Vec2 {
	push = mgl32.Vec2{mgl32.Clamp(push[0], -1, 1), mgl32.Clamp(push[1], -1, 1)}
	if vec.Len(push) > 1 {
		return vec.Normalize(push)
	}
	return push
}

// devicesUsed returns those on which something went down in a tick that has just been applied.
func (s *State) devicesUsed(t *Tick) (used Device) {
	for _, e := range t.Keys {
		if e.Phase == Press {
			used |= e.Key.Device()
		}
	}
	for _, e := range t.Pointers {
		if e.Phase == Press && e.ID == Mouse {
			used |= KeyboardLeft
		} else if e.Phase == Press {
			used |= TouchScreen
		}
	}
	for i, pad := range s.Raw.pads {
		if pad.pressed != 0 {
			used |= firstPad << i
		}
	}
	return used
}
