package audio

import (
	"runtime"
	"time"
)

const (
	longestTurn = 4 * time.Millisecond
	// clockSamples is how often the clock is read, which in a browser is slow.
	clockSamples = 4096
)

// turn shares a browser's one thread, where no goroutine is preempted and a
// piece of music would freeze the game for as long as it takes to synthesise.
type turn struct{ began time.Time }

func newTurn() *turn { return &turn{time.Now()} }

// yieldAt is called with each sample's index. Elsewhere it compiles to nothing.
func (t *turn) yieldAt(sample int) {
	if runtime.GOOS == "js" && sample%clockSamples == 0 {
		t.yield()
	}
}

func (t *turn) yield() {
	if time.Since(t.began) > longestTurn {
		time.Sleep(time.Millisecond) // only a wait returns to the browser
		t.began = time.Now()
	}
}
