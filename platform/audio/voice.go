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

func steady(level float32) ramp { return ramp{now: level, target: level} }

// voice is a sound being played.
type voice struct {
	name     Voice
	tape     tape
	bus      Bus
	stopping bool
	duck     float32
	// Either of paused and resting holds it. A voice that is stopped meanwhile is dropped, with no fade.
	paused, resting, dropped bool
	// awake is 0 during a pause. left and right hold the pan and the distance.
	level, awake, left, right, pitch ramp
}

func newVoice(name Voice, s *Sound, p Playback) *voice {
	v := &voice{name: name, tape: tape{sound: s, loop: p.Loop}, bus: p.Bus, awake: steady(1), pitch: steady(audible(p.Pitch.Or(1)))}
	if p.Bus != Music {
		v.duck = share(p.Duck)
	}
	left, right := sideGains(p.Pan, p.Distance)
	v.left, v.right = steady(left), steady(right)
	if p.FadeIn <= 0 {
		v.level.now = p.Volume.Or(1)
	}
	v.level.to(p.Volume.Or(1), p.FadeIn)
	return v
}

// audible keeps a pitch within four octaves each way.
func audible(pitch float32) float32 { return min(max(pitch, 1.0/16), 16) }

func sideGains(pan, distance float32) (left, right float32) {
	left, right = panGains(pan)
	nearness := (1 - share(distance)) * (1 - share(distance))
	return left * nearness, right * nearness
}

func (v *voice) nearness() float32 { return max(v.left.target, v.right.target) }

func (v *voice) lasts() bool { return v.tape.loop && !v.stopping }

func (v *voice) stop(over time.Duration) {
	before := v.level
	if v.level.to(0, over); v.stopping {
		v.level.step = max(v.level.step, before.step)
	}
	v.stopping, v.dropped = true, v.dropped || v.paused || v.resting
}

func (v *voice) hold(paused, resting bool) {
	v.paused, v.resting = paused, resting
	if paused || resting {
		v.awake.to(0, 0)
	} else {
		v.awake.to(1, 0)
	}
}

// addTo mixes the voice into out under a bus's gain, which goes from one level
// to another, and reports whether the voice goes on.
func (v *voice) addTo(out []Sample, from, to float32) bool {
	if v.awake.target == 0 && (v.awake.now == 0 || !v.tape.begun) {
		v.awake.now = 0
		return !v.dropped
	}
	for _, r := range [...]*ramp{&v.level, &v.awake} {
		before, after := r.advance(len(out))
		from, to = from*before, to*after
	}
	leftFrom, leftTo := v.left.advance(len(out))
	rightFrom, rightTo := v.right.advance(len(out))
	_, pitch := v.pitch.advance(len(out))
	more := v.tape.addTo(out, pitch, Sample{from * leftFrom, from * rightFrom}, Sample{to * leftTo, to * rightTo})
	return more && (!v.stopping || v.level.now > 0)
}
