package input

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"
)

// State is the input as systems see it. It is plain data, and lives in the
// world. Its methods leave out what a user interface has captured.
type State struct {
	Environment
	// Raw is the devices with nothing left out.
	Raw Devices

	// FocusLost, SaveFailed and Loads are those of this tick; see [Tick].
	FocusLost  bool
	SaveFailed bool
	Loads      []Load
	// Seed is the fresh seed that arrived in this tick, or 0.
	Seed uint64
	// Choices are the keys that people have chosen, oldest first. To keep them between runs, save and set them.
	Choices []Choice

	actions       []binding
	hidden        keySet // keys that the game does not see until they are pressed again
	hiddenOnPad   [MaxGamepads]padSet
	keyboardTicks uint8 // ticks left of a keyboard capture, this one included
	seating
	// Reading a press notes it, and is still no change for an audit to find.
	seen seen `ecs:"-"`
}

// Apply moves the state on by one tick. It keeps no reference to t.
func (s *State) Apply(t *Tick) {
	viewport := s.Viewport
	s.Environment = t.Environment
	if t.Viewport.X() <= 0 || t.Viewport.Y() <= 0 {
		s.Viewport = viewport
	}
	s.FocusLost, s.SaveFailed, s.Seed = t.FocusLost, t.SaveFailed, t.Seed
	s.Loads = append(s.Loads[:0], t.Loads...)

	s.seen = seen{}
	s.hidden.keepOnly(s.Raw.down)
	for i := range s.hiddenOnPad {
		s.hiddenOnPad[i] &= s.Raw.pads[i].down
	}
	s.Raw.apply(t)
	s.keyboardTicks = max(s.keyboardTicks, 1) - 1
	if s.KeyboardCaptured() {
		s.hideKeyboard()
	}
	for i := range s.actions {
		s.actions[i].advance(t.FocusLost)
	}
	s.applyPlayers(t)
}

// KeyDown reports whether k is held, or was tapped within this tick.
func (s *State) KeyDown(k Key) bool { return s.Raw.Down(k) && s.visible(k) }

// KeyPressed reports whether k went down in this tick.
func (s *State) KeyPressed(k Key) bool { return s.Raw.Pressed(k) && s.visible(k) && s.seen.key(k) }

// KeyReleased reports whether k came up in this tick.
func (s *State) KeyReleased(k Key) bool { return s.Raw.Released(k) && s.visible(k) && s.seen.key(k) }

// KeyRepeated reports whether k went down or auto-repeated in this tick.
func (s *State) KeyRepeated(k Key) bool { return s.Raw.Repeated(k) && s.visible(k) && s.seen.key(k) }

// AnyPressed reports whether any key, button or pointer went down in this
// tick, captured or not.
func (s *State) AnyPressed() bool {
	for _, p := range s.Raw.Pointers {
		if p.Pressed {
			return s.seen.pointer()
		}
	}
	return s.Raw.pressed != keySet{} && s.seen.allKeys()
}

// Text returns what was typed in this tick.
func (s *State) Text() string {
	if s.KeyboardCaptured() {
		return ""
	}
	return s.Raw.Text
}

// Wheel returns how far the wheel turned in this tick. Positive Y scrolls down.
func (s *State) Wheel() mgl32.Vec2 {
	if s.mouseCaptured() {
		return mgl32.Vec2{}
	}
	return s.Raw.Wheel
}

// Pointers visits the mouse and the fingers, oldest first.
func (s *State) Pointers() iter.Seq[Pointer] {
	return func(yield func(Pointer) bool) {
		for _, p := range s.Raw.Pointers {
			if !p.Captured && (p.Pressed || p.Released) {
				s.seen.pointer()
			}
			if !p.Captured && !yield(p) {
				return
			}
		}
	}
}

// Pointer returns the main pointer: the oldest one in a press, or else the
// hovering mouse.
func (s *State) Pointer() (main Pointer, ok bool) {
	for p := range s.Pointers() {
		if p.Down || p.Released || p.Canceled {
			return p, true
		}
		main, ok = p, true
	}
	return main, ok
}

// Tap returns where a tap or a click ended in this tick. A press is a tap or a
// swipe, never both, and which is decided on release.
func (s *State) Tap() (at mgl32.Vec2, ok bool) {
	for p := range s.Pointers() {
		if p.Tapped() {
			return p.Position, true
		}
	}
	return mgl32.Vec2{}, false
}

// Swipe returns the direction of a swipe that ended in this tick, or NoSwipe.
func (s *State) Swipe() Direction {
	for p := range s.Pointers() {
		if way := p.Swiped(); way != NoSwipe {
			return way
		}
	}
	return NoSwipe
}

// Drag returns the oldest pointer that is being dragged. In a drag's last tick
// the pointer is Released or Canceled.
func (s *State) Drag() (Pointer, bool) {
	for p := range s.Pointers() {
		if p.Dragging {
			return p, true
		}
	}
	return Pointer{}, false
}
