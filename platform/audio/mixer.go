package audio

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Bus is a group of sounds with one volume.
type Bus uint8

// The buses.
const (
	Effects Bus = iota
	Music
	buses
)

// maxVoices is how many sounds play at once on a bus. One more ends the oldest,
// so nothing piles up where no device is listening.
const maxVoices = 64

// Playback is how a sound is played. Every field may be left zero. A volume that
// is negative, NaN or infinite is silence, here and in the mixer's methods.
type Playback struct {
	Bus Bus
	// Volume and Pitch are Times(1) unless given. A Pitch of Times(2) is an octave up
	// and twice as fast; it stops at four octaves each way.
	Volume, Pitch Factor
	Pan           float32 // from -1 (left) to 1
	// Distance makes it fainter, from 0 (here) to 1 (out of hearing).
	Distance float32
	Loop     bool
	FadeIn   time.Duration
	// Duck, from 0 to 1, is the share by which music is turned down while this effect plays.
	Duck float32
}

// Mixer plays sounds. A game's rules learn nothing from it, so sound cannot affect the
// simulation. It is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	voices  []*voice
	started uint64 // how many voices
	ducked  ramp
	volumes [buses]float32
	gains   [buses]ramp
	muted   bool

	intercept atomic.Pointer[func(Cue) Voice]
}

// NewMixer returns a silent mixer with every bus at full volume.
func NewMixer() *Mixer {
	full := ramp{now: 1, target: 1}
	return &Mixer{volumes: [buses]float32{1, 1}, gains: [buses]ramp{full, full}}
}

// Play plays a sound once, as an effect. A nil sound is silence.
func (m *Mixer) Play(s *Sound) Voice { return m.PlayWith(s, Playback{}) }

// PlayWith plays a sound as p says. It panics on a bus that does not exist.
func (m *Mixer) PlayWith(s *Sound, p Playback) Voice {
	if p.Bus >= buses {
		panic(fmt.Sprintf("audio: there is no bus %d: use Effects or Music", p.Bus))
	}
	kind := CueOnce
	if p.Loop {
		kind = CueLoop
	}
	return m.cue(Cue{Kind: kind, Sound: s, playback: p})
}

func (m *Mixer) start(s *Sound, p Playback) Voice {
	if s == nil {
		return Voice{}
	}
	m.makeRoom(p.Bus)
	m.started++
	m.voices = append(m.voices, newVoice(Voice{m.started}, s, p))
	return Voice{m.started}
}

// makeRoom ends the oldest voice of a full bus, and a loop only if all are loops.
func (m *Mixer) makeRoom(bus Bus) {
	count, oldest := 0, -1
	for i, v := range m.voices {
		if v.bus == bus {
			if count++; oldest < 0 || m.voices[oldest].lasts() && !v.lasts() {
				oldest = i
			}
		}
	}
	if count == maxVoices {
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
}

// PlayMusic loops a sound on the Music bus, and fades across to it from
// whatever is there. If it is playing already nothing changes, so it can be
// called in every tick. Nil fades to silence.
func (m *Mixer) PlayMusic(s *Sound, fade time.Duration) {
	m.cue(Cue{Kind: CueMusic, Sound: s, over: fade})
}

func (m *Mixer) playMusic(s *Sound, fade time.Duration) {
	playing := false
	for _, v := range m.voices {
		switch {
		case v.bus != Music || v.stopping:
		case s.has(v):
			playing = true
		default:
			v.stop(fade)
		}
	}
	if !playing {
		m.start(s, Playback{Bus: Music, Loop: true, FadeIn: fade})
	}
}

// DropEffects ends every effect that does not loop. A device that starts late
// calls it, so that what was played meanwhile does not all sound at once.
func (m *Mixer) DropEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = slices.DeleteFunc(m.voices, func(v *voice) bool { return v.bus != Music && !v.tape.loop || v.stopping })
}

// SetVolume sets a bus's volume, from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volumes[bus] = share(volume)
}

// SetMuted silences every bus. Sounds go on, unheard.
func (m *Mixer) SetMuted(muted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.muted = muted
}
