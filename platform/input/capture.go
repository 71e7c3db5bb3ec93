package input

// CapturePointer hides a pointer from the game until its press ends, or for
// this tick if it only hovers. A user interface calls it before the game's
// systems run. Capturing the mouse also hides its buttons and its wheel.
func (s *State) CapturePointer(id PointerID) {
	if p := s.Raw.Pointer(id); p != nil {
		p.Captured = true
	}
}

// CaptureKey hides k from the game until it is pressed again, both by its place
// and by its [Letter].
func (s *State) CaptureKey(k Key) {
	var keys keySet
	keys.add(k)
	s.Raw.forTwin(k, keys.add)
	s.hide(keys)
}

// UncaptureKey undoes [State.CaptureKey], for a press that turns out to be the game's.
func (s *State) UncaptureKey(k Key) {
	s.hidden.remove(k)
	s.Raw.forTwin(k, s.hidden.remove)
	for i := range s.hiddenOnPad {
		s.hiddenOnPad[i] &^= padBit(k)
	}
}

// CaptureKeyboard hides the keyboard, typed text and the gamepads from the
// game, for the rest of this tick and all of the next. A text field or a modal
// calls it in every tick. Keys still held when it ends stay hidden until they
// are pressed again.
func (s *State) CaptureKeyboard() {
	s.keyboardTicks = 2
	s.hideKeyboard()
}

// KeyboardCaptured reports whether [State.CaptureKeyboard] is in force.
func (s *State) KeyboardCaptured() bool { return s.keyboardTicks > 0 }

// Clear makes the game forget every key, pointer and on-screen button that is
// held: each counts again once it is pressed again. Call it when a dialogue
// closes or the player respawns.
func (s *State) Clear() {
	s.hide(s.Raw.down)
	s.hide(s.Raw.pressed)
	s.hide(s.Raw.released)
	for i := range s.Raw.Pointers {
		s.Raw.Pointers[i].Captured = true
	}
	for i := range s.actions {
		s.actions[i].cleared = true
	}
}

func (s *State) hideKeyboard() {
	active := s.Raw.down
	active.addAll(s.Raw.pressed)
	active.addAll(s.Raw.released)
	for k := MouseLeft; k <= MouseMiddle; k++ {
		active.remove(k)
	}
	s.hide(active)
}

func (s *State) hide(keys keySet) {
	s.hidden.addAll(keys)
	for i := range s.hiddenOnPad {
		s.hiddenOnPad[i] |= keys.onPads()
	}
}

func (s *State) visible(k Key) bool {
	if k.onMouse() {
		return !s.hidden.has(k) && !s.mouseCaptured()
	}
	return !s.hidden.has(k) && !s.KeyboardCaptured()
}

func (s *State) mouseCaptured() bool {
	mouse := s.Raw.Pointer(Mouse)
	return mouse != nil && mouse.Captured
}
