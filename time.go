package peteca

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca/ecs"
)

const (
	// TickRate is the number of ticks in a second.
	TickRate = 60
	// TickDuration is the length of a tick. It is rounded up, so that half a
	// second has passed after 30 ticks, not 31.
	TickDuration = (time.Second + TickRate - 1) / TickRate
)

// Time is the game's clock. Paused and Scale are the game's to set, and count
// from the next tick.
type Time struct {
	// Tick is the number of this tick, from 1. It runs on during a pause.
	Tick uint64
	// Step is the simulated time that this tick covers: [TickDuration] times
	// Scale, or 0 during a pause. Delta is the same in seconds.
	Step  time.Duration
	Delta float32
	// Elapsed is the sum of all steps.
	Elapsed time.Duration
	// Paused stops the simulation's stages.
	Paused bool
	// Scale is the speed of the simulation: 1 is normal, 0.5 slow motion.
	Scale float32
}

// SetDefaults sets the normal speed.
func (t *Time) SetDefaults() { t.Scale = 1 }

// Seconds returns Elapsed in seconds.
func (t *Time) Seconds() float32 { return float32(t.Elapsed.Seconds()) }

// Clock returns the world's clock.
func Clock(w *ecs.World) *Time { return ecs.Resource[Time](w) }

// maxScale is the highest speed of the clock, at which a tick covers over a quarter of an hour.
const maxScale = 1 << 16

func advanceClock(w *ecs.World) {
	t := Clock(w)
	t.Tick++
	t.Step, t.Delta = 0, 0
	if valid := t.Scale >= 0 && t.Scale <= maxScale; !valid {
		Fail(w, fmt.Errorf("peteca: the clock's Scale is %g: use a number from 0 to %d", t.Scale, maxScale))
		return
	}
	if !t.Paused && t.Scale > 0 {
		t.Step, t.Delta = time.Duration(float64(TickDuration)*float64(t.Scale)), t.Scale/TickRate
	}
	t.Elapsed += t.Step
}

// Timer counts down. It is plain data, for components and resources; the zero
// Timer is not running.
type Timer struct {
	Length, Left time.Duration
	// Repeat starts the timer again whenever it ends.
	Repeat bool
}

// After returns a running timer that ends once. With no length it has ended
// already, and [Timer.Advance] does not report that.
func After(d time.Duration) Timer { return Timer{Length: d, Left: d} }

// Every returns a running timer that repeats.
func Every(d time.Duration) Timer { return Timer{Length: d, Left: d, Repeat: true} }

// Advance counts down, and reports whether the timer ended in this step. Pass
// Clock(w).Step, or [TickDuration] for a timer that ignores pause and scale.
//
// A timer that repeats can end several times in one step. Advance with a step of
// 0 reports each further time, which is what [Timer.Laps] counts.
func (t *Timer) Advance(step time.Duration) bool {
	if !t.Running() {
		return false
	}
	left := t.Left
	if t.owes() {
		if left++; step > 0 { // the ends that nobody asked for are let go
			left = t.Length + left%t.Length
		}
	}
	if t.Left = left - step; t.Left > 0 {
		return false
	}
	if !t.Repeat || t.Length <= 0 {
		t.Left = 0
	} else if t.Left += t.Length; t.Left <= 0 {
		t.Left--
	}
	return true
}

// Laps is [Timer.Advance] for a timer that may be shorter than a step, such as a
// gun's that fires every 10 ms. It returns how many times the timer ended.
func (t *Timer) Laps(step time.Duration) (n int) {
	if !t.Advance(step) {
		return 0
	}
	if t.owes() {
		n, t.Left = int(-(t.Left+1)/t.Length)+1, t.Length+(t.Left+1)%t.Length
	}
	return n + 1
}

// owes reports that the timer has ended more often than it has said. Left is then
// one less than the truth, so that it is never the 0 of a timer that has stopped.
func (t Timer) owes() bool { return t.Left < 0 && t.Repeat && t.Length > 0 }

// Running reports whether any time is left.
func (t Timer) Running() bool { return t.Left > 0 || t.owes() }

// Progress goes from 0 when the timer starts to 1 when it ends.
func (t Timer) Progress() float32 {
	if t.Left <= 0 {
		return 1
	}
	return 1 - float32(t.Left)/float32(t.Length)
}
