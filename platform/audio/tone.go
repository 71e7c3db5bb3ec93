package audio

import (
	"cmp"
	"math"
	"math/rand/v2"
	"time"
)

// Wave is the shape of an oscillator.
type Wave uint8

// The waves, from the softest.
const (
	Sine Wave = iota
	Triangle
	Square
	Saw
	Noise // white; it has no pitch, so shape it with a Filter
)

// Tone is one note of the synthesiser: an oscillator through a filter and an
// envelope. Every field may be left zero, and a negative time counts as the shortest.
type Tone struct {
	Wave Wave
	// Start is when the note begins, and Length how long it is held (default 0.2 s).
	Start, Length time.Duration
	// Pitch is in hertz (default 440). With SlideTo it glides there over Length.
	Pitch, SlideTo float64
	// Detune adds a second oscillator this many cents away, which beats.
	Detune float64
	// Vibrato is the depth of a waver in cents, at VibratoRate hertz (default 5).
	Vibrato, VibratoRate float64
	// Volume goes up to 1, and zero means 0.3: for silence, leave the tone out. Pan goes
	// from -1 (left) to 1.
	Volume, Pan float32
	Envelope    Envelope
	Filter      Filter
}

// Envelope is a tone's loudness over time. It rises over Attack; with a Decay
// it then falls to Sustain, from 0 to 1; after the tone's Length it fades out
// over Release. Attack and Release are never so short that they click.
type Envelope struct {
	Attack, Decay time.Duration
	Sustain       float32
	Release       time.Duration
}

const shortestRamp = 3 * time.Millisecond

func (t Tone) held() int    { return max(samplesIn(cmp.Or(t.Length, 200*time.Millisecond)), 1) }
func (t Tone) release() int { return samplesIn(max(t.Envelope.Release, 2*shortestRamp)) }
func (t Tone) end() int     { return samplesIn(max(t.Start, 0)) + t.held() + t.release() }

// level returns the envelope at sample i of the tone.
func (t Tone) level(i int) float32 {
	attack, held := samplesIn(max(t.Envelope.Attack, shortestRamp)), t.held()
	at, level := min(i, held), float32(1)
	if at < attack {
		level = float32(at) / float32(attack)
	} else if decay := samplesIn(t.Envelope.Decay); decay > 0 {
		left := max(1-float32(at-attack)/float32(decay), 0)
		level = t.Envelope.Sustain + (1-t.Envelope.Sustain)*left*left*left
	}
	fade := min(max(1-float32(i-held)/float32(t.release()), 0), 1)
	return level * fade * fade
}

// controlSamples is how often pitch, filter and envelope are worked out.
const controlSamples = 32

// addTo mixes the tone into out, which reaches its end.
func (t Tone) addTo(out []Sample, noise *rand.PCG, turn *turn) {
	out = out[samplesIn(max(t.Start, 0)):t.end()]
	left, right := panGains(t.Pan)
	volume, detune := cmp.Or(t.Volume, 0.3), math.Exp2(t.Detune/1200)
	first, second := oscillator{t.Wave, 0, noise}, oscillator{t.Wave, 0.25, noise}
	var filter filterState
	for from := 0; from < len(out); from += controlSamples {
		turn.yieldAt(from)
		block := out[from:min(from+controlSamples, len(out))]
		progress := min(float64(from)/float64(t.held()), 1)
		step := t.pitchAt(from, progress) / SampleRate
		detuned := min(step*detune, 0.5)
		filter.tune(t.Filter, progress)
		level := volume * t.level(from)
		slope := (volume*t.level(from+len(block)) - level) / float32(len(block))
		for i := range block {
			v := first.next(step)
			if t.Detune != 0 {
				v = (v + second.next(detuned)) / 2
			}
			s := float32(filter.next(v)) * level
			block[i][0] += s * left
			block[i][1] += s * right
			level += slope
		}
	}
}

func (t Tone) pitchAt(sample int, progress float64) float64 {
	pitch := glide(cmp.Or(t.Pitch, 440), t.SlideTo, progress)
	if t.Vibrato != 0 {
		turns := cmp.Or(t.VibratoRate, 5) * float64(sample) / SampleRate
		pitch *= math.Exp2(t.Vibrato / 1200 * math.Sin(2*math.Pi*turns))
	}
	return min(pitch, SampleRate/4)
}

// glide moves between frequencies evenly to the ear. A zero target stays still.
func glide(from, to, progress float64) float64 {
	if to <= 0 || from <= 0 {
		return from
	}
	return from * math.Pow(to/from, progress)
}

type oscillator struct {
	wave  Wave
	phase float64 // in turns
	noise *rand.PCG
}

func (o *oscillator) next(step float64) float64 {
	p := o.phase
	if o.phase += step; o.phase >= 1 {
		o.phase--
	}
	switch o.wave {
	case Triangle:
		return 1 - 4*math.Abs(p-0.5)
	case Square:
		half := p + 0.5
		if half >= 1 {
			half--
		}
		return saw(half, step) - saw(p, step)
	case Saw:
		return saw(p, step)
	case Noise:
		return float64(int64(o.noise.Uint64())) / (1 << 63)
	}
	// A corrected parabola is within 0.1% of a sine, and several times faster.
	x := 1 - 2*p
	y := 4 * x * (1 - math.Abs(x))
	return y + 0.225*(y*math.Abs(y)-y)
}

// saw rounds the wave's jump over two samples (PolyBLEP), against aliasing.
func saw(phase, step float64) float64 {
	v := 2*phase - 1
	if phase < step {
		x := 1 - phase/step
		return v + x*x
	}
	if phase > 1-step {
		x := 1 + (phase-1)/step
		return v - x*x
	}
	return v
}
