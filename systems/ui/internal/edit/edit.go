// Package edit changes a line of text as a text field does. It moves by whole
// characters as a reader sees them, so that it never parts a letter from its
// accent or splits an emoji.
package edit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
)

// bytesPerCharacter bounds the size of a text by its limit of characters, since
// one character can carry any number of marks. The longest emoji take 35 bytes.
const bytesPerCharacter = 40

// Selection is the text between two byte offsets. Caret is the end that moves.
type Selection struct{ Anchor, Caret int }

// Line is a text and its selection.
type Line struct {
	Text string
	Selection
}

// Clamp brings the selection inside a text that has been changed from outside.
func (l *Line) Clamp() {
	for _, at := range [...]*int{&l.Anchor, &l.Caret} {
		*at = min(*at, len(l.Text))
		for *at > 0 && *at < len(l.Text) && !utf8.RuneStart(l.Text[*at]) {
			*at--
		}
	}
}

func (l *Line) ends() (from, to int) { return min(l.Anchor, l.Caret), max(l.Anchor, l.Caret) }

// Selected returns the selected text.
func (l *Line) Selected() string {
	from, to := l.ends()
	return l.Text[from:to]
}

// Move puts the caret at an offset, and the anchor too unless extend is set.
func (l *Line) Move(to int, extend bool) {
	if l.Caret = to; !extend {
		l.Anchor = to
	}
}

// Step moves the caret back (-1) or on (1), by a character or a word.
func (l *Line) Step(way int, word, extend bool) {
	switch from, to := l.ends(); {
	case from == to || extend || word:
		l.Move(l.next(way, word), extend)
	case way < 0:
		l.Move(from, false)
	default:
		l.Move(to, false)
	}
}

// SelectWord selects the word at the caret.
func (l *Line) SelectWord() {
	end := l.Caret + len(l.Text[l.Caret:]) - len(strings.TrimLeftFunc(l.Text[l.Caret:], inWord))
	l.Selection = Selection{len(strings.TrimRightFunc(l.Text[:l.Caret], inWord)), end}
}

func inWord(r rune) bool { return !unicode.IsSpace(r) }

func (l *Line) next(way int, word bool) int {
	switch {
	case word && way < 0:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(l.Text[:l.Caret], unicode.IsSpace), inWord))
	case word:
		return len(l.Text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(l.Text[l.Caret:], unicode.IsSpace), inWord))
	}
	stops := boundaries(l.Text)
	at, exact := slices.BinarySearch(stops, l.Caret)
	if way < 0 || exact {
		at += way
	}
	return stops[min(max(at, 0), len(stops)-1)]
}

// Delete removes the selection, or else the character or word before (-1) or after (1) the caret.
func (l *Line) Delete(way int, word bool) {
	if l.Anchor == l.Caret {
		l.Caret = l.next(way, word)
	}
	from, to := l.ends()
	l.Text = l.Text[:from] + l.Text[to:]
	l.Move(from, false)
}

// Insert replaces the selection with as much of s as keeps the line within a
// limit of characters. Line breaks and tabs become spaces; other control
// characters, and those that accept refuses, are dropped.
func (l *Line) Insert(s string, limit int, accept func(rune) bool) {
	if s == "" {
		return
	}
	s = clean(s[:min(len(s), limit*bytesPerCharacter)], accept)
	from, to := l.ends()
	before, after := l.Text[:from], l.Text[to:]
	// The new text is counted with what precedes it, as an accent joins its letter.
	head := norm.NFC.String(before + s)
	stops := boundaries(head)
	room := max(0, limit-(len(boundaries(after))-1))
	head = head[:stops[min(room, len(stops)-1)]]
	if s == "" || len(head) < len(before) || len(head)+len(after) > limit*bytesPerCharacter {
		return
	}
	l.Text = head + after
	l.Move(len(head), false)
}

func clean(s string, accept func(rune) bool) string {
	s = strings.ReplaceAll(strings.Trim(s, "\r\n"), "\r\n", " ")
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			r = ' '
		}
		if r == utf8.RuneError || r == '\uFEFF' || unicode.IsControl(r) || accept != nil && !accept(r) {
			return -1
		}
		return r
	}, norm.NFC.String(s))
}

// boundaries returns the byte offsets between the characters of s, with both of its ends.
func boundaries(s string) []int {
	var seg segmenter.Segmenter
	seg.Init([]rune(s))
	stops, at := []int{0}, 0
	for it := seg.GraphemeIterator(); it.Next(); {
		for range it.Grapheme().Text {
			_, size := utf8.DecodeRuneInString(s[at:])
			at += size
		}
		stops = append(stops, at)
	}
	return stops
}
