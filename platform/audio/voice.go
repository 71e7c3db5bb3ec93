package audio

import "time"

// ramp is a level that moves to its target in a straight line.
type ramp struct{ now, target, step float32 }

func (r *ramp) to(target float32, over time.Duration) {
	r.target = target
	r.step = max(target-r.now, r.now-target) / float32(samplesIn(max(over, 2*shortestRamp)))
}

// advance moves on by n samples, and returns the levels before and after.
func (r *ramp) advance(n int) (from, to float32) {
	from = r.now
	reach := r.step * float32(n)
	r.now = min(max(r.target, r.now-reach), r.now+reach)
	return from, r.now
}

// voice is a sound being played.
type voice struct {
	sound       *Sound
	bus         Bus
	loop        bool
	stopping    bool
	at, speed   uint64 // in samples, with 32 bits of fraction
	left, right float32
	level       ramp
}

// addTo mixes the voice into out under a bus's gain, which goes from one level
// to another, and reports whether the voice goes on.
func (v *voice) addTo(out []Sample, busFrom, busTo float32) bool {
	samples := v.sound.samples()
	from, to := v.level.advance(len(out))
	gain := from * busFrom
	slope := (to*busTo - gain) / float32(len(out))
	at, end := v.at, uint64(len(samples))<<32
	for i := range out {
		if at >= end {
			if !v.loop || end == 0 {
				return false
			}
			at %= end
		}
		index := int(at >> 32)
		a, b := samples[index], Sample{}
		if index+1 < len(samples) {
			b = samples[index+1]
		} else if v.loop {
			b = samples[0]
		}
		fraction := float32(uint32(at)) / (1 << 32)
		out[i][0] += (a[0] + (b[0]-a[0])*fraction) * gain * v.left
		out[i][1] += (a[1] + (b[1]-a[1])*fraction) * gain * v.right
		at, gain = at+v.speed, gain+slope
	}
	v.at = at
	return !v.stopping || to > 0
}
