package input

import "strings"

// Key is anything that goes down and up: a keyboard key, a mouse button, or a
// gamepad's button, trigger or stick direction.
//
// Keyboard keys are named for their position on a US layout, so that WASD is
// the same shape on every keyboard. [Letter] finds a key by the letter on it, and
// what the player types is in [Tick.Text].
type Key uint8

// The keyboard. The numbers are stored in recordings, so they never change.
const (
	NoKey Key = iota
	KeyA
	KeyB
	KeyC
	KeyD
	KeyE
	KeyF
	KeyG
	KeyH
	KeyI
	KeyJ
	KeyK
	KeyL
	KeyM
	KeyN
	KeyO
	KeyP
	KeyQ
	KeyR
	KeyS
	KeyT
	KeyU
	KeyV
	KeyW
	KeyX
	KeyY
	KeyZ
	Key0
	Key1
	Key2
	Key3
	Key4
	Key5
	Key6
	Key7
	Key8
	Key9
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
	KeySpace
	KeyEnter
	KeyEscape
	KeyTab
	KeyBackspace
	KeyDelete
	KeyInsert
	KeyLeft
	KeyRight
	KeyUp
	KeyDown
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyShiftLeft
	KeyShiftRight
	KeyControlLeft
	KeyControlRight
	KeyAltLeft
	KeyAltRight
	KeyMetaLeft
	KeyMetaRight
	KeyCapsLock
	KeyMinus
	KeyEqual
	KeyBracketLeft
	KeyBracketRight
	KeyBackslash
	KeySemicolon
	KeyQuote
	KeyBackquote
	KeyComma
	KeyPeriod
	KeySlash
	KeyNumpad0
	KeyNumpad1
	KeyNumpad2
	KeyNumpad3
	KeyNumpad4
	KeyNumpad5
	KeyNumpad6
	KeyNumpad7
	KeyNumpad8
	KeyNumpad9
	KeyNumpadEnter
	KeyNumpadAdd
	KeyNumpadSubtract
	KeyNumpadMultiply
	KeyNumpadDivide
	KeyNumpadDecimal
)

// The mouse. MouseLeft follows the mouse's [Pointer].
const (
	MouseLeft Key = 160 + iota
	MouseRight
	MouseMiddle
)

// Any gamepad, in the Xbox layout. Triggers and stick directions go down
// past half their travel and come up under a third of it, so that a trembling
// hand presses once. In an axis they are analogue.
const (
	PadA Key = 192 + iota
	PadB
	PadX
	PadY
	PadLeftBumper
	PadRightBumper
	PadBack
	PadStart
	PadLeftThumb
	PadRightThumb
	PadUp
	PadRight
	PadDown
	PadLeft
	PadLeftTrigger
	PadRightTrigger
	PadLeftStickLeft
	PadLeftStickRight
	PadLeftStickUp
	PadLeftStickDown
	PadRightStickLeft
	PadRightStickRight
	PadRightStickUp
	PadRightStickDown
)

const (
	keyboardNames = "None A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 F1 F2 F3 F4 " +
		"F5 F6 F7 F8 F9 F10 F11 F12 Space Enter Escape Tab Backspace Delete Insert Left Right Up " +
		"Down Home End PageUp PageDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft " +
		"AltRight MetaLeft MetaRight CapsLock Minus Equal BracketLeft BracketRight Backslash " +
		"Semicolon Quote Backquote Comma Period Slash Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 " +
		"Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadEnter NumpadAdd NumpadSubtract " +
		"NumpadMultiply NumpadDivide NumpadDecimal"
	mouseNames = "MouseLeft MouseRight MouseMiddle"
	padNames   = "PadA PadB PadX PadY PadLeftBumper PadRightBumper PadBack PadStart PadLeftThumb " +
		"PadRightThumb PadUp PadRight PadDown PadLeft PadLeftTrigger PadRightTrigger " +
		"PadLeftStickLeft PadLeftStickRight PadLeftStickUp PadLeftStickDown PadRightStickLeft " +
		"PadRightStickRight PadRightStickUp PadRightStickDown"
)

// String returns a name such as "A", "Space", "LetterM", "MouseLeft" or "PadStart".
func (k Key) String() string {
	names, index := keyboardNames, int(k)
	switch {
	case k >= PadA:
		names, index = padNames, int(k-PadA)
	case k >= MouseLeft:
		names, index = mouseNames, int(k-MouseLeft)
	case k >= letterA && k <= letterZ:
		return "Letter" + string(rune('A'+k-letterA))
	}
	for name := range strings.FieldsSeq(names) {
		if index == 0 {
			return name
		}
		index--
	}
	return "Unknown"
}

func (k Key) onMouse() bool { return k >= MouseLeft && k < PadA }

// keySet has one bit for each Key.
type keySet [4]uint64

func (s *keySet) has(k Key) bool { return s[k/64]&(1<<(k%64)) != 0 }
func (s *keySet) add(k Key)      { s[k/64] |= 1 << (k % 64) }
func (s *keySet) remove(k Key)   { s[k/64] &^= 1 << (k % 64) }

func (s *keySet) onPads() padSet { return padSet(s[PadA/64]) }

func (s *keySet) addAll(other keySet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *keySet) keepOnly(other keySet) {
	for i := range s {
		s[i] &= other[i]
	}
}
