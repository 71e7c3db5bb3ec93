package audio

import "math"

// Pass is the part of a sound that a filter lets through.
type Pass uint8

// The passes.
const (
	LowPass Pass = iota
	HighPass
	BandPass
)

// Filter shapes a tone. With no Cutoff it does nothing.
type Filter struct {
	Pass Pass
	// Cutoff is in hertz. With SweepTo it glides there over the tone's Length.
	Cutoff, SweepTo float64
	// Resonance, from 0 to 1, makes the cutoff ring.
	Resonance float64
}

// filterState is a trapezoidal state-variable filter, which stays stable
// however fast its cutoff moves.
type filterState struct {
	pass           Pass
	gain, damping  float64
	scale          float64
	band, lowState float64
}

func (f *filterState) tune(to Filter, progress float64) {
	if to.Cutoff <= 0 || f.gain != 0 && to.SweepTo == 0 {
		return
	}
	cutoff := min(glide(to.Cutoff, to.SweepTo, progress), 0.45*SampleRate)
	f.pass, f.gain = to.Pass, math.Tan(math.Pi*cutoff/SampleRate)
	f.damping = math.Sqrt2 * (1 - min(max(to.Resonance, 0), 0.95))
	f.scale = 1 / (1 + f.gain*(f.gain+f.damping))
}

func (f *filterState) next(in float64) float64 {
	if f.gain == 0 {
		return in
	}
	band := f.scale * (f.band + f.gain*(in-f.lowState))
	low := f.lowState + f.gain*band
	f.band, f.lowState = 2*band-f.band, 2*low-f.lowState
	switch f.pass {
	case HighPass:
		return in - f.damping*band - low
	case BandPass:
		return band * f.damping
	}
	return low
}
