package audio

import (
	"slices"
	"time"
)

// Cue is a sound that a game has asked a [Mixer] to start, or a change to those that play.
type Cue struct {
	Kind  CueKind
	Sound *Sound

	playback Playback
	control  control
	over     time.Duration
}

// CueKind says which method of the mixer a [Cue] came from.
type CueKind uint8

// The kinds of cue.
const (
	CueOnce CueKind = iota
	CueLoop
	CueMusic
	CueControl // Fade, Retune, Stop, Pause or Resume
)

// Intercept has every cue go to a function in place of the mixer, until it is
// called with nil. It is for what runs a tick more than once: the function passes on
// to [Mixer.Do] those that should be heard, and returns their voices.
func (m *Mixer) Intercept(to func(Cue) Voice) {
	if to == nil {
		m.intercept.Store(nil)
	} else {
		m.intercept.Store(&to)
	}
}

func (m *Mixer) cue(c Cue) Voice {
	if to := m.intercept.Load(); to != nil {
		return (*to)(c)
	}
	return m.Do(c)
}

// Do carries out a cue that was intercepted. A control that comes late leaves alone the
// voices that were asked for after it, which are given as later.
func (m *Mixer) Do(c Cue, later ...Voice) Voice {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch c.Kind {
	case CueMusic:
		m.playMusic(c.Sound, c.over)
	case CueControl:
		for _, v := range m.voices {
			if c.control.of.has(v) && !slices.Contains(later, v.name) {
				c.control.apply(v, c.control.value, c.over)
			}
		}
	default:
		return m.start(c.Sound, c.playback)
	}
	return Voice{}
}
