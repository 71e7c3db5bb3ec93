package soundfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/platform/audio"
)

// The filter is a sinc under a Blackman window, whose stop band is 74 dB down.
const (
	lobes     = 24   // on each side
	bandwidth = 0.92 // of the lower rate's, which leaves room for the filter's slope
	maxPhases = 1024
)

// A filter converts samples at a rate to [audio.SampleRate]. It first takes out what is
// too high for the new rate, which package beep's interpolation folds back as whistles.
type filter struct {
	rate, reach int
	cutoff      float64
	phases      int
}

func newFilter(rate int) filter {
	cutoff := bandwidth * min(1, audio.SampleRate/float64(rate))
	return filter{rate, int(math.Ceil(lobes / cutoff)), cutoff, min(audio.SampleRate/gcd(rate, audio.SampleRate), maxPhases)}
}

func (f filter) length(frames int64) int {
	return int(max((frames*audio.SampleRate+int64(f.rate/2))/int64(f.rate), 1))
}

// around returns the first of the frames that make a new sample, and which kernel weighs them.
func (f filter) around(sample int) (first, phase int) {
	at := int64(sample) * int64(f.rate)
	return int(at/audio.SampleRate) - f.reach + 1, int(at%audio.SampleRate) * f.phases / audio.SampleRate
}

// over returns a reader at the new rate.
func (f filter) over(read reader, frames int) reader {
	if f.rate == audio.SampleRate {
		return read
	}
	r := &resampler{filter: f, source: read, frames: frames, kernels: make([][]float32, f.phases), edge: make([]audio.Sample, 2*f.reach)}
	return func(out []audio.Sample, at int) (err error) {
		for part := range slices.Chunk(out, 4096) {
			err, at = cmp.Or(err, r.read(part, at)), at+len(part)
		}
		return err
	}
}

type resampler struct {
	filter
	source     reader
	frames     int
	kernels    [][]float32
	held, edge []audio.Sample
	heldAt     int
}

// hold reads the frames of a span, less those that it has.
func (r *resampler) hold(from, to int) error {
	kept := 0
	if from >= r.heldAt && from < r.heldAt+len(r.held) {
		kept = copy(r.held, r.held[from-r.heldAt:])
	}
	more := max(to-from-kept, 0)
	r.held, r.heldAt = slices.Grow(r.held[:kept], more)[:kept+more], from
	return r.source(r.held[kept:], from+kept)
}

func (r *resampler) read(out []audio.Sample, at int) error {
	from, _ := r.around(at)
	to, _ := r.around(at + len(out) - 1)
	err := r.hold(max(from-2, 0), min(to+2*r.reach+2, r.frames)) // with room to mirror at the ends
	for i := range out {
		first, phase := r.around(at + i)
		if r.kernels[phase] == nil {
			r.kernels[phase] = kernel(float64(phase)/float64(r.phases), r.cutoff, r.reach)
		}
		window, weights := r.edge, r.kernels[phase]
		if first -= r.heldAt; first >= 0 && first+len(window) <= len(r.held) {
			window = r.held[first:]
		} else {
			for k := range window {
				window[k] = extended(r.held, first+k)
			}
		}
		var left, right float32
		window = window[:len(weights)]
		for k, weight := range weights {
			left += weight * window[k][0]
			right += weight * window[k][1]
		}
		out[i] = audio.Sample{left, right}
	}
	return err
}

// kernel returns the weights of the samples around a point that is some way past one of them.
func kernel(past, cutoff float64, reach int) []float32 {
	weights := make([]float32, 2*reach)
	for k := range weights {
		x, sinc := float64(k-reach+1)-past, cutoff
		if x != 0 {
			sinc = math.Sin(math.Pi*x*cutoff) / (math.Pi * x)
		}
		turn := math.Pi * x / float64(reach)
		weights[k] = float32(sinc * (0.42 + 0.5*math.Cos(turn) + 0.08*math.Cos(2*turn)))
	}
	return weights
}

// extended continues a sound past its ends at the same slope. Silence there would put a click in a loop.
func extended(in []audio.Sample, i int) audio.Sample {
	end := min(max(i, 0), len(in)-1)
	mirrored := in[min(max(2*end-i, 0), len(in)-1)]
	return audio.Sample{2*in[end][0] - mirrored[0], 2*in[end][1] - mirrored[1]}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
