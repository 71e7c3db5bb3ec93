// Package input describes what reaches a game from outside.
//
// A [Tick] is the input of one tick, as a plain value. Devices, bots, tests and
// recordings all make Ticks, and nothing else enters the world. A [State] adds
// them up, and is what systems read:
//
//	in := peteca.Input(w)
//	in.Bind("jump", input.KeySpace, input.PadA)             // once, at the start
//	in.BindAxis("move", input.WASD(), input.LeftStick())
//
//	if in.Pressed("jump") { ... }                           // in any tick
//	velocity := in.Axis("move").Mul(speed)
//	if at, ok := in.Tap(); ok { ... }
//
// Those read all of this machine's devices together. With several players, at one
// machine or online, each [Player] has the same methods:
//
//	in.AllowJoining("jump", 4)
//
//	for p := range in.Players() {
//		if p.Pressed("jump") { ... }
//	}
//
// A platform gathers its devices' events in a [Queue], which deals them to ticks.
package input

import "github.com/go-gl/mathgl/mgl32"

// Tick is everything that comes from outside the world in one tick.
// Positions are in logical pixels from the top left of the viewport.
type Tick struct {
	Environment

	// Keys lists, in order, the keyboard keys and the right and middle mouse
	// buttons that went down, repeated or came up.
	Keys []KeyEvent
	// Text is what was typed, by the keyboard's layout. A text field applies it
	// after this tick's editing keys.
	Text string
	// Paste is the clipboard's text, in the tick in which the player pasted.
	Paste string
	// Pointers lists, in order, what the mouse and each finger did.
	Pointers []PointerEvent
	// Wheel is how far the wheel turned, in notches. Positive Y scrolls down.
	Wheel mgl32.Vec2
	// Motion is how far the mouse moved while the pointer was locked.
	Motion mgl32.Vec2
	// Gamepads is the whole state of each gamepad.
	Gamepads [MaxGamepads]Gamepad
	// FocusLost releases every key and cancels every pointer, after this
	// tick's events.
	FocusLost bool
	// Seed is a fresh random seed in the tick after one was asked for, else 0.
	Seed uint64
	// SaveFailed reports that a save could not be written.
	SaveFailed bool
	// Loads lists the background loads that finished.
	Loads []Load
	// Match is every player's input, in a game that is played online.
	Match Match
}

// Environment is what a game may know of the device that it runs on.
type Environment struct {
	// Viewport is the size of the window in logical pixels. A zero size, as of
	// a minimised window, leaves the last one in force.
	Viewport mgl32.Vec2
	// PixelRatio is the display's pixels for each logical one, and zero means 1. It says where
	// a picture of whole pixels lies under a pointer: a game's rules have no use for it.
	PixelRatio float32
	// Safe is how much of each edge a notch or a system bar covers.
	Safe Insets
	// Touch reports a touch device, where on-screen controls should show.
	Touch bool
	// ReducedMotion reports that the player asked for less animation.
	ReducedMotion bool
	// Fullscreen reports that the game fills the display.
	Fullscreen bool
	// PointerLocked reports that the mouse is hidden and held in the window, and gives [Tick.Motion].
	PointerLocked bool
}

// Portrait reports whether the viewport is taller than it is wide.
func (e Environment) Portrait() bool { return e.Viewport.Y() > e.Viewport.X() }

// Insets are distances from the edges of the viewport.
type Insets struct{ Left, Top, Right, Bottom float32 }

// Phase says what happened to a key or a pointer.
type Phase uint8

// The phases. Keys press, repeat and release; pointers press, move, release and cancel.
const (
	Press   Phase = iota
	Release       // also ends a finger
	Repeat        // the system's auto-repeat of a held key
	Move
	Cancel // the system took the pointer away, or the mouse left: no gesture results
	// Relabel is no change of a key, but says that the layout puts [KeyEvent.Label] on it. Zero is the US layout's.
	Relabel
)

// KeyEvent is one change of a key.
type KeyEvent struct {
	Key   Key
	Phase Phase
	// Label is the character on the key, in lower case, where that makes it another
	// [Letter] than on a US keyboard. Otherwise it is 0. [KeyEvent.Labeled] sets it.
	Label rune
}

// PointerID tells pointers apart: [Mouse], or any other number for a finger.
type PointerID int32

// Mouse is the mouse. Its left button presses it.
const Mouse PointerID = 0

// PointerEvent is one change of the mouse or of a finger.
type PointerEvent struct {
	ID       PointerID
	Phase    Phase
	Position mgl32.Vec2
}

// Load is a background load that finished. Error is empty if it succeeded.
type Load struct {
	Name  string
	Error string
}

// Reset forgets the events, and keeps what lasts: the environment, the
// gamepads, and the slices' memory.
func (t *Tick) Reset() {
	*t = Tick{
		Environment: t.Environment,
		Gamepads:    t.Gamepads,
		Keys:        t.Keys[:0],
		Pointers:    t.Pointers[:0],
		Loads:       t.Loads[:0],
	}
}
