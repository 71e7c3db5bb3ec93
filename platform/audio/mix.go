package audio

import (
	"math"
	"time"
)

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

// Music goes down quickly under a sound that ducks it, and comes back slowly.
const duckTime, recoveryTime = 60 * time.Millisecond, 500 * time.Millisecond

// busGains returns each bus's gain before and after some samples.
func (m *Mixer) busGains(samples int) (from, to [buses]float32) {
	for bus := range buses {
		target := m.volumes[bus]
		if m.muted {
			target = 0
		}
		if target != m.gains[bus].target {
			m.gains[bus].to(target, 0)
		}
		from[bus], to[bus] = m.gains[bus].advance(samples)
	}
	var duck float32
	for _, v := range m.voices {
		duck = max(duck, v.duck*v.awake.target*v.nearness())
	}
	if duck > m.ducked.target {
		m.ducked.to(duck, duckTime)
	} else if duck < m.ducked.target {
		m.ducked.to(duck, recoveryTime)
	}
	before, after := m.ducked.advance(samples)
	from[Music], to[Music] = from[Music]*(1-before), to[Music]*(1-after)
	return from, to
}

func (m *Mixer) mixBlock(out []Sample) {
	from, to := m.busGains(len(out))
	playing := m.voices[:0]
	for _, v := range m.voices {
		if !v.tape.sound.prepared() || v.addTo(out, from[v.bus], to[v.bus]) {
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
		v.tape.sound.len()
	}
	m.mu.Unlock()
	out := make([]Sample, samplesIn(d))
	m.Mix(out)
	return out
}
