package audio

import (
	"math/rand/v2"
	"time"

	"github.com/peteca-engine/peteca/internal/portable"
)

// Score is tones and the room that they sound in.
type Score struct {
	Tones []Tone
	// Echo is the time between repeats, each less than half as loud as the last.
	Echo time.Duration
	// Reverb is how much of a hall is heard, from 0 to 1.
	Reverb float32
	// Loop, unless zero, is the sound's exact length. What rings on past it
	// wraps around to the start, so that it repeats with no seam.
	Loop time.Duration
}

// Synth returns the sound of some tones, with no echo or reverb. It panics as [Score.Sound] does.
func Synth(tones ...Tone) *Sound { return Score{Tones: tones}.Sound() }

// Sound returns the score's sound, which is synthesised when first needed and
// turned down if it would clip. It panics on a setting that is NaN, infinite or
// out of its range, such as a negative pitch.
func (s Score) Sound() *Sound {
	s.check()
	return lazySound(s.synthesise)
}

const (
	echoFeedback = 0.4
	echoRepeats  = 8 // by when an echo is inaudible
	reverbTail   = 3 * time.Second
	loudest      = 0.9
)

func (s Score) synthesise() []Sample {
	end := 0
	for _, tone := range s.Tones {
		end = max(end, tone.end())
	}
	echo := samplesIn(max(s.Echo, 0))
	end += echoRepeats * echo
	if s.Reverb > 0 {
		end += samplesIn(reverbTail)
	}
	loop := samplesIn(s.Loop)
	out := make([]Sample, max(end, loop))
	noise, turn := rand.NewPCG(1, 2), newTurn()
	for _, tone := range s.Tones {
		tone.addTo(out, noise, turn)
	}
	for i := echo; echo > 0 && i < len(out); i++ {
		turn.yieldAt(i)
		out[i][0] += echoFeedback * out[i-echo][1]
		out[i][1] += echoFeedback * out[i-echo][0]
	}
	if s.Reverb > 0 {
		reverberate(out, s.Reverb, turn)
	}
	if loop > 0 {
		for i := loop; i < len(out); i++ {
			out[i%loop][0] += out[i][0]
			out[i%loop][1] += out[i][1]
		}
		out = out[:loop]
	}
	return limit(out, turn)
}

func limit(samples []Sample, turn *turn) []Sample {
	var peak float32
	for i, s := range samples {
		turn.yieldAt(i)
		peak = portable.Max(peak, portable.Max(portable.Max(s[0], -s[0]), portable.Max(s[1], -s[1])))
	}
	if peak > loudest {
		for i, s := range samples {
			turn.yieldAt(i)
			samples[i] = Sample{s[0] * loudest / peak, s[1] * loudest / peak}
		}
	}
	return samples
}

// reverberate adds a hall: four damped delay lines of coprime lengths that
// feed each other through a Hadamard matrix.
func reverberate(samples []Sample, amount float32, turn *turn) {
	const feedback, brightness = 0.86, 0.45
	var lines [4][]float32
	for i, length := range [4]int{1493, 1871, 2293, 2777} {
		lines[i] = make([]float32, length)
	}
	var at [4]int
	var out [4]float32
	for i, dry := range samples {
		turn.yieldAt(i)
		for n := range lines {
			out[n] += brightness * (lines[n][at[n]] - out[n])
		}
		a, b, c, d := out[0]+out[1], out[0]-out[1], out[2]+out[3], out[2]-out[3]
		for n, v := range [4]float32{a + c, b + d, a - c, b - d} {
			lines[n][at[n]] = dry[n%2] + v*feedback/2
			if at[n]++; at[n] == len(lines[n]) {
				at[n] = 0
			}
		}
		samples[i] = Sample{dry[0] + amount*(out[0]+out[3])/2, dry[1] + amount*(out[1]+out[2])/2}
	}
}
