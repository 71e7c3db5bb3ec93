package soft

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// A crew shares numbered jobs among the cores. Each goroutine has a Scratch of
// its own. No goroutine outlives a call of run, so there is nothing to stop.
//
// A job is a method expression of Owner rather than a closure, and the
// goroutines' functions are kept, so that a warm crew allocates nothing.
type crew[Owner, Scratch any] struct {
	members []func()
	owner   *Owner
	job     func(*Owner, *Scratch, int)
	count   int
	next    atomic.Int64
	working sync.WaitGroup
}

// run calls job for each number below count, and waits for them all.
func (c *crew[Owner, Scratch]) run(owner *Owner, count int, job func(*Owner, *Scratch, int)) {
	size := max(1, min(runtime.GOMAXPROCS(0), count))
	for len(c.members) < size {
		scratch := new(Scratch)
		c.members = append(c.members, func() { c.work(scratch) })
	}
	c.owner, c.job, c.count = owner, job, count
	c.next.Store(0)
	c.working.Add(size)
	for _, member := range c.members[1:size] {
		go member()
	}
	c.members[0]()
	c.working.Wait()
}

func (c *crew[Owner, Scratch]) work(scratch *Scratch) {
	defer c.working.Done()
	for {
		i := int(c.next.Add(1) - 1)
		if i >= c.count {
			return
		}
		c.job(c.owner, scratch, i)
	}
}
