package audio

import (
	"fmt"
	"math"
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

// maxVoices is how many sounds play at once. One more ends the oldest effect,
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
	Loop          bool
	FadeIn        time.Duration
}

// Mixer plays sounds. It tells a game nothing back, so sound cannot affect the
// simulation. It is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	voices  []voice
	volumes [buses]float32
	gains   [buses]ramp
	muted   bool

	intercept atomic.Pointer[func(Cue)]
}

// NewMixer returns a silent mixer with every bus at full volume.
func NewMixer() *Mixer {
	full := ramp{now: 1, target: 1}
	return &Mixer{volumes: [buses]float32{1, 1}, gains: [buses]ramp{full, full}}
}

// Play plays a sound once, as an effect. A nil sound is silence.
func (m *Mixer) Play(s *Sound) { m.PlayWith(s, Playback{}) }

// PlayWith plays a sound as p says. It panics on a bus that does not exist.
func (m *Mixer) PlayWith(s *Sound, p Playback) {
	if p.Bus >= buses {
		panic(fmt.Sprintf("audio: there is no bus %d: use Effects or Music", p.Bus))
	}
	kind := CueOnce
	if p.Loop {
		kind = CueLoop
	}
	m.cue(Cue{Kind: kind, Sound: s, playback: p})
}

func (m *Mixer) start(s *Sound, p Playback) {
	if s == nil {
		return
	}
	if len(m.voices) == maxVoices {
		oldest := slices.IndexFunc(m.voices, func(v voice) bool { return v.bus != Music && !v.loop || v.stopping })
		if oldest < 0 {
			oldest = max(slices.IndexFunc(m.voices, func(v voice) bool { return v.bus != Music }), 0)
		}
		m.voices = slices.Delete(m.voices, oldest, oldest+1)
	}
	pitch := min(max(p.Pitch.or(1), 1.0/16), 16)
	volume := p.Volume.or(1)
	v := voice{sound: s, bus: p.Bus, loop: p.Loop, speed: uint64(pitch * (1 << 32))}
	v.left, v.right = panGains(p.Pan)
	if p.FadeIn <= 0 {
		v.level.now = volume
	}
	v.level.to(volume, p.FadeIn)
	m.voices = append(m.voices, v)
}

// PlayMusic loops a sound on the Music bus, and fades across to it from
// whatever is there. If it is playing already nothing changes, so it can be
// called in every tick. Nil fades to silence.
func (m *Mixer) PlayMusic(s *Sound, fade time.Duration) {
	m.cue(Cue{Kind: CueMusic, Sound: s, over: fade})
}

func (m *Mixer) playMusic(s *Sound, fade time.Duration) {
	playing := false
	for i := range m.voices {
		switch v := &m.voices[i]; {
		case v.bus != Music || v.stopping:
		case v.sound == s:
			playing = true
		default:
			v.stopping = true
			v.level.to(0, fade)
		}
	}
	if !playing {
		m.start(s, Playback{Bus: Music, Loop: true, FadeIn: fade})
	}
}

// Fade moves the volume of a sound, wherever it is playing.
func (m *Mixer) Fade(s *Sound, volume float32, over time.Duration) {
	m.cue(Cue{Kind: CueFade, Sound: s, volume: volume, over: over})
}

// Stop fades a sound out, wherever it is playing, and ends it.
func (m *Mixer) Stop(s *Sound, over time.Duration) { m.cue(Cue{Kind: CueStop, Sound: s, over: over}) }

func (m *Mixer) fade(s *Sound, volume float32, over time.Duration, stop bool) {
	for i := range m.voices {
		if v := &m.voices[i]; v.sound == s && !v.stopping {
			v.stopping = stop
			v.level.to(Times(volume).value, over)
		}
	}
}

// DropEffects ends every sound that does not loop. A device that starts late
// calls it, so that what was played meanwhile does not all sound at once.
func (m *Mixer) DropEffects() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.voices = slices.DeleteFunc(m.voices, func(v voice) bool { return !v.loop || v.stopping })
}

// SetVolume sets a bus's volume, from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.volumes[bus] = min(max(finite(volume), 0), 1)
}

// SetMuted silences every bus. Sounds go on, unheard.
func (m *Mixer) SetMuted(muted bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.muted = muted
}

// blockSamples is how often fades are worked out.
const blockSamples = 256

// Mix overwrites out with what comes next. It is a device's to call: it never
// waits, so a sound that is not synthesised yet starts a moment later.
func (m *Mixer) Mix(out []Sample) {
	clear(out)
	m.mu.Lock()
	defer m.mu.Unlock()
	for from := 0; from < len(out); from += blockSamples {
		m.mixBlock(out[from:min(from+blockSamples, len(out))])
	}
}

func (m *Mixer) mixBlock(out []Sample) {
	var from, to [buses]float32
	for bus := range buses {
		target := m.volumes[bus]
		if m.muted {
			target = 0
		}
		if target != m.gains[bus].target {
			m.gains[bus].to(target, 0)
		}
		from[bus], to[bus] = m.gains[bus].advance(len(out))
	}
	playing := m.voices[:0]
	for _, v := range m.voices {
		if !v.sound.prepared() || v.addTo(out, from[v.bus], to[v.bus]) {
			playing = append(playing, v)
		}
	}
	clear(m.voices[len(playing):])
	m.voices = playing
	for i, s := range out {
		out[i] = Sample{soften(s[0]), soften(s[1])}
	}
}

// soften bends what is louder than any one sound toward 1, instead of clipping.
func soften(v float32) float32 {
	over := float32(math.Abs(float64(v))) - loudest
	if over <= 0 {
		return v
	}
	const room = 1 - loudest
	return float32(math.Copysign(float64(loudest+room*over/(over+room)), float64(v)))
}

// Render returns what comes next, for tests. Unlike [Mixer.Mix] it waits for
// sounds to be synthesised, so its result is always the same.
func (m *Mixer) Render(d time.Duration) []Sample {
	m.mu.Lock()
	for _, v := range m.voices {
		v.sound.Samples()
	}
	m.mu.Unlock()
	out := make([]Sample, samplesIn(d))
	m.Mix(out)
	return out
}
