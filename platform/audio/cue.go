package audio

import "time"

// Cue is one thing that a game has asked a [Mixer] to do with a sound.
type Cue struct {
	Kind  CueKind
	Sound *Sound

	playback Playback
	volume   float32
	over     time.Duration
}

// CueKind says which method of the mixer a [Cue] came from.
type CueKind uint8

// The kinds of cue.
const (
	CueOnce CueKind = iota
	CueLoop
	CueMusic
	CueFade
	CueStop
)

// Intercept has every cue go to a function in place of the mixer, until it is
// called with nil. It is for what runs a tick more than once: the function passes on
// to [Mixer.Do] those that should be heard.
func (m *Mixer) Intercept(to func(Cue)) {
	if to == nil {
		m.intercept.Store(nil)
	} else {
		m.intercept.Store(&to)
	}
}

func (m *Mixer) cue(c Cue) {
	if to := m.intercept.Load(); to != nil {
		(*to)(c)
	} else {
		m.Do(c)
	}
}

// Do carries out a cue that was intercepted.
func (m *Mixer) Do(c Cue) {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch c.Kind {
	case CueOnce, CueLoop:
		m.start(c.Sound, c.playback)
	case CueMusic:
		m.playMusic(c.Sound, c.over)
	case CueFade, CueStop:
		m.fade(c.Sound, c.volume, c.over, c.Kind == CueStop)
	}
}
