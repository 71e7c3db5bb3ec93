package input

import (
	"fmt"
	"unicode"
)

const (
	letterA Key = 128
	letterZ     = letterA + 'z' - 'a'
)

// Letter returns the key that bears a letter from a to z, wherever the player's
// layout puts it. Use it for a shortcut that is named for its letter, such as M
// for mute, and [KeyA] to [KeyZ] for keys that are chosen for their place. On a
// layout of another script, such as Russian, the letters are in their US places.
// It panics for any other character.
func Letter(letter rune) Key {
	k := letterOf(unicode.ToLower(letter))
	if k == NoKey {
		panic(fmt.Sprintf("input: %q is not a letter from a to z: use a Key constant, or read the typed text", letter))
	}
	return k
}

func letterOf(char rune) Key {
	if char < 'a' || char > 'z' {
		return NoKey
	}
	return letterA + Key(char-'a')
}

// Letter returns the [Letter] that the event's key bears, or NoKey.
func (e KeyEvent) Letter() Key {
	switch {
	case e.Label != 0:
		return letterOf(e.Label)
	case e.Key >= KeyA && e.Key <= KeyZ:
		return letterA + e.Key - KeyA
	}
	return NoKey
}

// Labeled returns the event for a key on which the layout puts a character.
func (e KeyEvent) Labeled(char rune) KeyEvent {
	e.Label, char = 0, unicode.ToLower(char)
	if !otherScript(char) && letterOf(char) != e.Letter() {
		e.Label = char
	}
	return e
}

func otherScript(char rune) bool {
	const firstAfterLatin = '\u0370'
	return char >= firstAfterLatin && !unicode.IsPunct(char) && !unicode.IsSymbol(char)
}

// forTwin calls f with the other name of a key that is in use: its letter, or a letter's place.
func (d *Devices) forTwin(k Key, f func(Key)) {
	if k < letterA || k > letterZ {
		if letter := d.letterOn(k); letter != NoKey && d.inUse(k) {
			f(letter)
		}
		return
	}
	for place := range letterA {
		if d.letters[place] == k && d.inUse(place) {
			f(place)
		}
	}
}

func (d *Devices) inUse(k Key) bool { return d.Down(k) || d.Released(k) }
