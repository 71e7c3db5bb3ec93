// Package crew shares short jobs out among goroutines.
//
// A step has about a hundred jobs of some microseconds each, and waking a
// goroutine takes longer than one of them. So helpers spin between jobs, and
// live only from Start to Stop. Whatever no helper has claimed the caller does
// itself, so a helper that gets no core delays nothing.
package crew

import (
	"runtime"
	"sync/atomic"
)

// Crew runs jobs on a list of parts. The zero value is ready for Start.
type Crew[T any] struct {
	parts   []*T
	claims  []claim
	helpers []func() // kept, because making them would allocate
	running atomic.Int32
	job     func(*T)
	_       [64]byte
	round   atomic.Int64 // the number of the job on offer, or stopped
	_       [64]byte
	last    int64
}

const stopped = -1

// claim holds the last rounds in which a part was taken and finished. It fills
// a cache line, so that helpers do not slow each other.
type claim struct {
	taken, finished atomic.Int64
	_               [48]byte
}

// Start starts a helper for each part but the first.
func (c *Crew[T]) Start(parts []*T) {
	c.parts = parts
	if len(parts) == 1 {
		return
	}
	if len(c.claims) < len(parts) {
		c.claims, c.helpers = make([]claim, len(parts)), make([]func(), len(parts))
		for i := range parts {
			c.helpers[i] = func() { c.help(i) }
		}
	}
	c.round.Store(0)
	c.running.Store(int32(len(parts) - 1))
	for _, helper := range c.helpers[1:len(parts)] {
		go helper()
	}
}

// Stop returns once the helpers have ended.
func (c *Crew[T]) Stop() {
	c.round.Store(stopped)
	for spins := 0; c.running.Load() != 0; spins++ {
		idle(spins)
	}
}

// Each runs a job on every part, and returns when all are done.
func (c *Crew[T]) Each(job func(*T)) {
	if len(c.parts) == 1 {
		job(c.parts[0])
		return
	}
	c.job = job
	c.last++
	c.round.Store(c.last)
	for i := range c.parts {
		c.try(i, c.last)
	}
	for i := range c.parts {
		for spins := 0; c.claims[i].finished.Load() != c.last; spins++ {
			idle(spins)
		}
	}
}

// help always takes the same part, whose data so stays in one core's cache.
func (c *Crew[T]) help(part int) {
	defer c.running.Add(-1)
	for seen, spins := int64(0), 0; ; spins++ {
		switch round := c.round.Load(); round {
		case stopped:
			return
		case seen:
			idle(spins)
		default:
			c.try(part, round)
			seen, spins = round, 0
		}
	}
}

func (c *Crew[T]) try(part int, round int64) {
	claim := &c.claims[part]
	if before := claim.taken.Load(); before < round && claim.taken.CompareAndSwap(before, round) {
		c.job(c.parts[part])
		claim.finished.Store(round)
	}
}

// idle lets other goroutines run now and then during a long wait.
func idle(spins int) {
	const patience = 1 << 14
	if spins%patience == patience-1 {
		runtime.Gosched()
	}
}
