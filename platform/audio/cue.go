package audio

import "time"

// Cue is a sound that a game has asked a [Mixer] to start.
type Cue struct {
	Kind  CueKind
	Sound *Sound

	playback Playback
	over     time.Duration
}

// CueKind says which method of the mixer a [Cue] came from.
type CueKind uint8

// The kinds of cue.
const (
	CueOnce CueKind = iota
	CueLoop
	CueMusic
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

// Do carries out a cue that was intercepted.
func (m *Mixer) Do(c Cue) Voice {
	m.mu.Lock()
	defer m.mu.Unlock()
	if c.Kind == CueMusic {
		m.playMusic(c.Sound, c.over)
		return Voice{}
	}
	return m.start(c.Sound, c.playback)
}
