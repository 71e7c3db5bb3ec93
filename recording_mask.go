package peteca

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/peteca-engine/peteca/platform/input"
)

// MaskedRecording is [Runner.Recording] for a run that the player did not ask to
// have recorded, such as one that crashed. What was pasted, or typed in a text field,
// may be a password: each character becomes another of its kind, and the keys that typed
// it are left out. From the first such tick on, it has no hashes for a replay to check.
func (r *Runner) MaskedRecording() ([]byte, error) {
	whole, err := r.Recording()
	if err != nil {
		return nil, err
	}
	rec, err := ReadRecording(bytes.NewReader(whole))
	if err != nil {
		return nil, err
	}
	var (
		out  = newEncoder(recordingHeader{rec.Game, rec.rules, rec.Seed, rec.Choices, rec.Flags, rec.saves})
		in   = decoder{rest: rec.body}
		m    masker
		tick input.Tick
	)
	m.copyNotes(&out, in.notes())
	for i := range rec.Ticks {
		notes := in.next(&tick)
		m.mask(&tick, r.recorder.typingAfter(i-1) || r.recorder.typingAfter(i))
		out.tick(&tick)
		m.copyNotes(&out, notes)
	}
	if rec.Crashed {
		out.end(endCrashed)
	} else {
		out.end(endComplete)
	}
	return out.data, nil
}

// noteTyping follows whether a text field has the focus after a tick, counted from 0.
func (rec *recorder) noteTyping(tick int, active bool) {
	if !rec.ended && active != (len(rec.typing)%2 == 1) {
		rec.typing = append(rec.typing, tick)
	}
}

func (rec *recorder) typingAfter(tick int) bool {
	changes, _ := slices.BinarySearch(rec.typing, tick+1)
	return changes%2 == 1
}

// masker takes secrets out of ticks, in order.
type masker struct {
	held, hidden [256]bool // by key
	changed      bool      // after which a hash would not match, and would let a guess be checked
}

func (m *masker) copyNotes(out *encoder, notes tickNotes) {
	for _, content := range notes.slots {
		out.slot(content)
	}
	if notes.world != nil {
		out.world(notes.world)
	}
	if notes.hashed && !m.changed {
		out.checkpoint(notes.hash)
	}
}

func (m *masker) mask(t *input.Tick, inField bool) {
	keys, shown := len(t.Keys), 0
	t.Keys = slices.DeleteFunc(t.Keys, func(e input.KeyEvent) bool {
		if e.Phase == input.Relabel { // some browsers tell of a key as it is typed
			return inField
		}
		if m.held[e.Key] = e.Phase != input.Release; !typesCharacter(e.Key) {
			return false
		}
		if e.Phase == input.Release {
			return m.hidden[e.Key]
		}
		hide := inField && !m.shortcut()
		if e.Phase == input.Press {
			m.hidden[e.Key] = hide
		}
		if !hide {
			shown++
		}
		return hide
	})
	if t.FocusLost {
		clear(m.held[:])
	}
	text, paste := t.Text, t.Paste
	// Outside a field, keys are the game's controls, and the text that they typed tells no more than they do.
	if t.Paste = strings.Map(standIn, paste); inField || utf8.RuneCountInString(text) > shown {
		t.Text = strings.Map(standIn, text)
	}
	// Text that is its own stand-in counts too, or a hash would tell that it is.
	m.changed = m.changed || len(t.Keys) != keys || paste != "" || text != t.Text || inField && text != ""
}

// shortcut reports whether a key is a command. With Alt, Control is how some keyboards type.
func (m *masker) shortcut() bool {
	down := func(keys ...input.Key) bool {
		return slices.ContainsFunc(keys, func(k input.Key) bool { return m.held[k] })
	}
	return down(input.KeyControlLeft, input.KeyControlRight, input.KeyMetaLeft, input.KeyMetaRight) && !down(input.KeyAltLeft, input.KeyAltRight)
}

func typesCharacter(k input.Key) bool {
	return k >= input.KeyA && k <= input.Key9 || k >= input.KeyMinus && k <= input.KeyNumpadDecimal && k != input.KeyNumpadEnter
}

// standIn keeps of a character what most crashes depend on: its kind, and its length in bytes.
func standIn(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return r
	case r >= utf8.RuneSelf:
		return []rune("é日🍕")[utf8.RuneLen(r)-2]
	case unicode.IsDigit(r):
		return '1'
	case unicode.IsUpper(r):
		return 'X'
	case unicode.IsLower(r):
		return 'x'
	}
	return '-'
}
