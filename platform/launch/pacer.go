package launch

import (
	"time"

	"github.com/peteca-engine/peteca"
)

const (
	tickTime = peteca.TickDuration
	// maxTicksPerFrame keeps the game at full speed down to ten frames a second.
	maxTicksPerFrame = 6
	// stall is a gap between frames that is not made up for: a dragged window, a sleeping laptop, a hidden tab.
	stall = 250 * time.Millisecond
)

// pacer turns the times of frames into a fixed rate of ticks.
type pacer struct {
	started bool
	stalled bool // in the last frame
	last    time.Duration
	owed    time.Duration
}

// advance returns how many ticks to run now, and how far the frame lies past the last of them.
func (p *pacer) advance(now time.Duration) (ticks int, blend float32) {
	elapsed := now - p.last
	if !p.started {
		// Half a tick ahead, so that at 60 Hz jitter does not make frames of none and of two.
		p.started, p.owed, elapsed = true, tickTime/2, tickTime
	}
	stalled := elapsed > stall
	if stalled && !p.stalled || elapsed < 0 { // one after another is a slow machine
		elapsed = tickTime
	}
	p.last, p.stalled = now, stalled
	p.owed += elapsed
	ticks = min(int(p.owed/tickTime), maxTicksPerFrame)
	p.owed %= tickTime
	return ticks, float32(p.owed) / float32(tickTime)
}

// metronome holds a run with no window to the rate of ticks.
type metronome struct{ next time.Time }

func (m *metronome) wait() {
	if now := time.Now(); now.Sub(m.next) > stall {
		m.next = now
	}
	time.Sleep(time.Until(m.next))
	m.next = m.next.Add(tickTime)
}
