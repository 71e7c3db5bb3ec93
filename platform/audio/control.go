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

// control changes the voices that are not ending, and reports whether there was one.
func (m *Mixer) control(p Playing, change func(*voice)) (found bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, v := range m.voices {
		if p != nil && !v.stopping && p.has(v) {
			change(v)
			found = true
		}
	}
	return found
}

// Fade moves the volume.
func (m *Mixer) Fade(p Playing, volume float32, over time.Duration) {
	m.control(p, func(v *voice) { v.level.to(Times(volume).value, over) })
}

// Retune moves the pitch, in which 1 is the natural one and 2 an octave up.
func (m *Mixer) Retune(p Playing, pitch float32, over time.Duration) {
	m.control(p, func(v *voice) { v.pitch.to(audible(Times(pitch).value), over) })
}

// Stop fades out, and ends.
func (m *Mixer) Stop(p Playing, over time.Duration) { m.control(p, func(v *voice) { v.stop(over) }) }

// Pause holds a sound where it is, with any fade, until [Mixer.Resume].
func (m *Mixer) Pause(p Playing) { m.control(p, func(v *voice) { v.awake.to(0, 0) }) }

// Resume goes on after [Mixer.Pause].
func (m *Mixer) Resume(p Playing) { m.control(p, func(v *voice) { v.awake.to(1, 0) }) }

// placeTime is a little over a tick, so that a sound which is placed in each glides.
const placeTime = 25 * time.Millisecond

// Place moves the Pan and the Distance of a [Playback]; package systems/sound does that for
// sounds on entities. It reports whether anything still plays there. That depends on the
// device, so it must never change the world.
func (m *Mixer) Place(p Playing, pan, distance float32) bool {
	left, right := sideGains(pan, distance)
	return m.control(p, func(v *voice) {
		v.left.to(left, placeTime)
		v.right.to(right, placeTime)
	})
}
