// Package audio makes and mixes sound. It opens no device: the launch package
// connects a game's [Mixer] to one, and without one the game is silent.
//
// A sound is a few lines, and costs nothing until it is first heard:
//
//	var coin = audio.Synth(audio.Notes(audio.Tone{Wave: audio.Square}, 80*time.Millisecond, "B5 E6:3")...)
//
//	peteca.Audio(w).Play(coin)
//
//peteca:presentation
package audio

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// SampleRate is the number of samples in a second of every sound.
const SampleRate = 44100

// Sample is one instant of the left and right channels, each from -1 to 1.
type Sample [2]float32

// Sound is an immutable clip. Any number of mixers can play it at once.
type Sound struct {
	*clip
	loopFrom, loopTo int // a loopTo of 0 is the end
}

// A clip has its samples in memory, or else is a stream.
type clip struct {
	samples   func() []Sample
	ready     atomic.Bool
	preparing atomic.Bool

	open   func() Stream
	length int
}

// NewSound returns a sound made of samples, which it keeps. It panics on a sample
// that is NaN or infinite, which would spoil the whole mix.
func NewSound(samples []Sample) *Sound {
	for i, s := range samples {
		if !(s[0]*s[0]+s[1]*s[1] <= maxFactor) {
			panic(fmt.Sprintf("audio: sample %d is %v: keep each from -1 to 1", i, s))
		}
	}
	s := lazySound(func() []Sample { return samples })
	s.ready.Store(true)
	return s
}

func lazySound(synthesise func() []Sample) *Sound {
	return &Sound{clip: &clip{samples: sync.OnceValue(synthesise)}}
}

// Stream fills out with a sound's samples, from a place in it on. It is mostly asked for
// those that come next, and never for any past the end. It runs on the device's thread.
type Stream func(out []Sample, at int)

// NewStream returns a sound of a number of samples that is decoded as it plays, and so takes
// little memory. Each voice that plays it calls open once. Samples are kept from -1 to 1,
// and the length to 13 hours.
func NewStream(length int, open func() Stream) *Sound {
	c := &clip{length: min(max(length, 0), math.MaxInt32), open: open}
	c.ready.Store(true)
	return &Sound{clip: c}
}

func (s Stream) read(out []Sample, at int) {
	s(out, at)
	for i, sample := range out {
		if !(sample[0]*sample[0] <= 1 && sample[1]*sample[1] <= 1) {
			out[i] = Sample{min(max(finite(sample[0]), -1), 1), min(max(finite(sample[1]), -1), 1)}
		}
	}
}

// Samples returns the sound, synthesising it if necessary. Do not change them. A
// stream is decoded whole, at each call.
func (s *Sound) Samples() []Sample {
	if s.open != nil {
		samples := make([]Sample, s.length)
		s.open().read(samples, 0)
		return samples
	}
	samples := s.samples()
	s.ready.Store(true)
	return samples
}

func (s *Sound) len() int {
	if s.open != nil {
		return s.length
	}
	return len(s.Samples())
}

// Duration returns the sound's length, synthesising it if necessary.
func (s *Sound) Duration() time.Duration { return time.Duration(s.len()) * time.Second / SampleRate }

// WithLoop returns the same sound with loop points. When it loops, it plays from its start,
// and goes back from one time to the other. A to of 0, or past the end, is the end. It
// panics unless from is before to.
func (s *Sound) WithLoop(from, to time.Duration) *Sound {
	if from < 0 || to != 0 && samplesIn(to) <= samplesIn(from) {
		panic(fmt.Sprintf("audio: a loop from %v to %v is empty: give its start, and then its end or 0", from, to))
	}
	if s == nil {
		return nil
	}
	return &Sound{s.clip, samplesIn(from), samplesIn(to)}
}

// prepared reports whether the sound can play at once, and sees that it soon
// can. Synthesising a piece of music in the device's callback would stutter.
func (s *Sound) prepared() bool {
	if s.ready.Load() {
		return true
	}
	if !s.preparing.Swap(true) {
		go s.Samples()
	}
	return false
}

func samplesIn(d time.Duration) int { return int(d.Seconds()*SampleRate + 0.5) }

// finite turns NaN and the infinities into 0, as one of them would spoil the whole mix.
func finite(v float32) float32 {
	if v >= -math.MaxFloat32 && v <= math.MaxFloat32 {
		return v
	}
	return 0
}

func share(v float32) float32 { return min(max(finite(v), 0), 1) }

// panGains keeps the centre at full level, and turns down the far side.
func panGains(pan float32) (left, right float32) {
	pan = min(max(finite(pan), -1), 1)
	return min(1-pan, 1), min(1+pan, 1)
}
