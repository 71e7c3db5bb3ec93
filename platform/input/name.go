package input

import (
	"strings"
	"unicode"
)

// The characters on a US keyboard, from KeyA to Key9 and from KeyMinus to KeySlash.
const usLetters, usSigns = "abcdefghijklmnopqrstuvwxyz0123456789", "-=[]\\;'`,./"

// usLabel returns the character that a US keyboard has on a key, or 0.
func usLabel(k Key) rune {
	switch {
	case k >= KeyA && k <= Key9:
		return rune(usLetters[k-KeyA])
	case k >= KeyMinus && k <= KeySlash:
		return rune(usSigns[k-KeyMinus])
	}
	return 0
}

// Label tells which character the layout puts on a key, unshifted. A platform calls it for
// every key that it can ask about, and again when it learns more. Only news reaches a tick.
func (q *Queue) Label(k Key, char rune) {
	if char = unicode.ToLower(char); usLabel(k) == 0 || !unicode.IsGraphic(char) {
		return
	}
	// Those of another script bear the Latin letters too, and all bear their digits.
	if char == usLabel(k) || otherScript(char) || k >= Key0 && k <= Key9 && (char < '0' || char > '9') {
		char = 0
	}
	if q.labels[k] != char {
		q.labels[k] = char
		q.events = append(q.events, event{kind: keyEvent, key: KeyEvent{Key: k, Phase: Relabel, Label: char}})
	}
}

// place returns the key that bears a [Letter], as far as is known, and any other key as it is.
func (d *Devices) place(k Key) Key {
	if k < letterA || k > letterZ {
		return k
	}
	for place, char := range d.labels {
		if letterOf(char) == k {
			return Key(place)
		}
	}
	return k - letterA + KeyA
}

const (
	namedKeys = "Space,Enter,Esc,Tab,Backspace,Delete,Insert,←,→,↑,↓,Home,End,Page Up,Page Down," +
		"Left Shift,Right Shift,Left Ctrl,Right Ctrl,Left Alt,Right Alt,Left Meta,Right Meta,Caps Lock"
	numpadKeys = "Num 0,Num 1,Num 2,Num 3,Num 4,Num 5,Num 6,Num 7,Num 8,Num 9,Num Enter,Num +,Num -,Num *,Num /,Num ."
	mouseKeys  = "Left click,Right click,Middle click"
	padButtons = "A,B,X,Y,LB,RB,Back,Start,LS,RS,Pad ↑,Pad →,Pad ↓,Pad ←,LT,RT," +
		"Stick ←,Stick →,Stick ↑,Stick ↓,Right stick ←,Right stick →,Right stick ↑,Right stick ↓"
)

// KeyName returns what a player calls a key: the character that the keyboard's layout
// puts on it, or a word of English such as "Left Shift". It differs between machines.
func (s *State) KeyName(k Key) string {
	const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	switch {
	case k >= PadA:
		return nth(padButtons, k-PadA)
	case k >= MouseLeft:
		return nth(mouseKeys, k-MouseLeft)
	case k >= letterA && k <= letterZ:
		return capitals[k-letterA:][:1]
	case usLabel(k) != 0 && letterOf(s.Raw.labels[k]) != NoKey:
		return s.KeyName(letterOf(s.Raw.labels[k]))
	case usLabel(k) != 0 && s.Raw.labels[k] != 0:
		return string(unicode.ToUpper(s.Raw.labels[k]))
	case k >= KeyNumpad0:
		return nth(numpadKeys, k-KeyNumpad0)
	case k >= KeyMinus:
		return usSigns[k-KeyMinus:][:1]
	case k >= KeySpace:
		return nth(namedKeys, k-KeySpace)
	}
	return k.String()
}

func nth(list string, n Key) string {
	for name := range strings.SplitSeq(list, ",") {
		if n == 0 {
			return name
		}
		n--
	}
	return "Unknown"
}

// Prompt returns the key to name for a control: one on the device that the player used
// last. It is NoKey for the touch screen, and if that device has none.
func (p Player) Prompt(c Control) (best Key) {
	last := p.LastDevice()
	if last == 0 { // nobody has this place yet
		last = p.state.machine().LastDevice()
	}
	for k := range p.KeysOf(c) {
		if last.Has(k.Device()) {
			return k
		}
		if best == NoKey && last.Has(k.kind()) {
			best = k
		}
	}
	return best
}
