package vorbis

import (
	"math"
	"math/bits"
	"sync"
)

// phasor is a complex number. Go multiplies its own complex64 in double precision.
type phasor struct{ re, im float32 }

func turned(halfTurns float64) phasor {
	sin, cos := math.Sincos(-math.Pi * halfTurns)
	return phasor{float32(cos), float32(sin)}
}

func (a phasor) plus(b phasor) phasor  { return phasor{a.re + b.re, a.im + b.im} }
func (a phasor) minus(b phasor) phasor { return phasor{a.re - b.re, a.im - b.im} }
func (a phasor) times(b phasor) phasor { return phasor{a.re*b.re - a.im*b.im, a.re*b.im + a.im*b.re} }

// A transform takes the blocks of one size from frequencies to time. The inverse MDCT is a
// DCT of type IV, unfolded as neighbours are overlapped; the DCT is an FFT of a quarter of the
// block's size between two rotations.
type transform struct {
	quarter       int
	before, after []phasor
	reversed      []uint16
	stages        [][][3]phasor // the turns of each radix-4 stage
	window        []float32     // its rising half
}

var transforms struct {
	sync.Mutex
	bySize [14]*transform
}

// transformOf returns that of blocks of 1<<power samples.
func transformOf(power int) *transform {
	transforms.Lock()
	defer transforms.Unlock()
	if transforms.bySize[power] == nil {
		transforms.bySize[power] = newTransform(power)
	}
	return transforms.bySize[power]
}

func newTransform(power int) *transform {
	t := &transform{quarter: 1 << power / 4}
	half := float64(2 * t.quarter)
	for i := range t.quarter {
		t.before, t.after = append(t.before, turned((float64(i)+0.25)/half)), append(t.after, turned(float64(i)/half))
		t.reversed = append(t.reversed, bits.Reverse16(uint16(i))>>(18-power))
	}
	for span := 1 << (2 - power%2); span < t.quarter; span *= 4 {
		stage := make([][3]phasor, span)
		for i := range stage {
			step := float64(i) / float64(2*span)
			stage[i] = [3]phasor{turned(2 * step), turned(step), turned(3 * step)}
		}
		t.stages = append(t.stages, stage)
	}
	for i := range 2 * t.quarter {
		sine := math.Sin((float64(i) + 0.5) / half * math.Pi / 2)
		t.window = append(t.window, float32(math.Sin(math.Pi/2*sine*sine)))
	}
	return t
}

// dct replaces x with its DCT-IV.
func (t *transform) dct(x []float32, work []phasor) {
	work = work[:t.quarter]
	for i, to := range t.reversed {
		work[to] = phasor{x[2*i], x[len(x)-1-2*i]}.times(t.before[i])
	}
	if len(t.stages[0]) == 2 {
		for w := work; len(w) >= 2; w = w[2:] {
			w[0], w[1] = w[0].plus(w[1]), w[0].minus(w[1])
		}
	} else {
		for w := work; len(w) >= 4; w = w[4:] {
			a, b, c, d := w[0].plus(w[1]), w[0].minus(w[1]), w[2].plus(w[3]), w[2].minus(w[3])
			w[0], w[1], w[2], w[3] = a.plus(c), phasor{b.re + d.im, b.im - d.re}, a.minus(c), phasor{b.re - d.im, b.im + d.re}
		}
	}
	for _, turns := range t.stages {
		for w := work; len(w) > 0; w = w[4*len(turns):] {
			combine(w, turns)
		}
	}
	for i, turn := range t.after {
		y := work[i].times(turn)
		x[2*i], x[len(x)-1-2*i] = y.re, -y.im
	}
}

// combine makes one FFT of four that lie side by side.
func combine(work []phasor, turns [][3]phasor) {
	n := len(turns)
	w0, w1, w2, w3 := work[:n], work[n:][:n], work[2*n:][:n], work[3*n:][:n]
	for i := range turns {
		turn := &turns[i]
		p, q, r := w1[i].times(turn[0]), w2[i].times(turn[1]), w3[i].times(turn[2])
		a, b, c, d := w0[i].plus(p), w0[i].minus(p), q.plus(r), q.minus(r)
		w0[i], w1[i], w2[i], w3[i] = a.plus(c), phasor{b.re + d.im, b.im - d.re}, a.minus(c), phasor{b.re - d.im, b.im + d.re}
	}
}

// overlap writes the samples from the middle of one block to the middle of the next. It takes
// the lower half of the first's DCT, the upper half of the second's, and the shorter's window.
// Each half is mirrored about the point where the blocks cross.
func overlap(out, earlier, later, window []float32) {
	before, after, n := out[:len(earlier)], out[len(earlier):][:len(later)], len(window)/2
	for d := range n {
		old, young, low, high := earlier[d], later[len(later)-1-d], window[n-1-d], window[n+d]
		before[len(before)-1-d], after[d] = young*low-old*high, -young*high-old*low
	}
	for d := n; d < len(earlier); d++ {
		before[len(before)-1-d] = -earlier[d]
	}
	for d := n; d < len(later); d++ {
		after[d] = -later[len(later)-1-d]
	}
}
