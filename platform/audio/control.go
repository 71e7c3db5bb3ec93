package audio

import "time"

// Voice is one playing of a sound, on the mixer that started it. Once that has ended it
// names nothing, as the zero Voice does. A component or a resource can keep one: it is
// left out of hashes and saved worlds.
type Voice struct {
	number uint64 `ecs:"-"`
}

// Playing is what a mixer's controls act on: one [Voice], or a [*Sound] for all of its voices.
type Playing interface{ has(*voice) bool }

func (v Voice) has(other *voice) bool { return other.name == v }

func (s *Sound) has(v *voice) bool { return s != nil && s.clip == v.tape.sound.clip }

// A control is a change to voices.
type control struct {
	of    Playing
	apply func(v *voice, value float32, over time.Duration)
	value float32
}

func (m *Mixer) control(p Playing, value float32, over time.Duration, apply func(*voice, float32, time.Duration)) {
	if p != nil {
		m.cue(Cue{Kind: CueControl, control: control{p, apply, value}, over: over})
	}
}

// Fade moves the volume, unless the voice is being stopped.
func (m *Mixer) Fade(p Playing, volume float32, over time.Duration) {
	m.control(p, Times(volume).value, over, func(v *voice, volume float32, over time.Duration) {
		if !v.stopping {
			v.level.to(volume, over)
		}
	})
}

// Retune moves the pitch, in which 1 is the natural one and 2 an octave up.
func (m *Mixer) Retune(p Playing, pitch float32, over time.Duration) {
	m.control(p, audible(Times(pitch).value), over, func(v *voice, pitch float32, over time.Duration) { v.pitch.to(pitch, over) })
}

// Stop fades out, and ends. A second call can only make that sooner.
func (m *Mixer) Stop(p Playing, over time.Duration) {
	m.control(p, 0, over, func(v *voice, _ float32, over time.Duration) { v.stop(over) })
}

// Pause holds a sound where it is, with any fade, until [Mixer.Resume].
func (m *Mixer) Pause(p Playing) {
	m.control(p, 0, 0, func(v *voice, _ float32, _ time.Duration) { v.hold(true, v.resting) })
}

// Resume goes on after [Mixer.Pause].
func (m *Mixer) Resume(p Playing) {
	m.control(p, 0, 0, func(v *voice, _ float32, _ time.Duration) { v.hold(false, v.resting) })
}

// placeTime is a little over a tick, so that a sound which is placed in each glides.
const placeTime = 25 * time.Millisecond

// Place moves the Pan and the Distance of a [Playback]; package systems/sound does that for
// sounds on entities. One that is resting is held as by [Mixer.Pause], and neither undoes
// the other. Place reports whether anything still plays there. That depends on the
// device, so it must never change the world.
func (m *Mixer) Place(p Playing, pan, distance float32, resting bool) (found bool) {
	left, right := sideGains(pan, distance)
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		if p != nil && p.has(v) {
			v.left.to(left, placeTime)
			v.right.to(right, placeTime)
			v.hold(v.paused, resting)
			found = true
		}
	}
	return found
}
