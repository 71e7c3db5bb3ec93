package launch

import (
	"slices"
	"time"

	"github.com/peteca-engine/peteca/render"
)

const (
	// slowFrame is the median that lowers the quality: 45 frames a second.
	slowFrame = 22 * time.Millisecond
	// smoothFrame is the median that may raise it. With vsync nothing is shorter
	// than a refresh, so spare time cannot be seen, only tried for.
	smoothFrame = 17500 * time.Microsecond

	warmUpFrames = 2 // after a change, while shaders compile
	sampleFrames = 5
	sampleTime   = 300 * time.Millisecond
	// retryAfter is the smooth play before the next level up is tried. It is
	// multiplied by retryGrowth each time that level fails, so the picture settles.
	retryAfter  = 2 * time.Second
	retryGrowth = 8
)

// governor chooses the best quality that holds the frame rate.
type governor struct {
	quality render.Quality
	auto    bool

	skipped  int
	samples  []time.Duration
	sampled  time.Duration
	smooth   time.Duration
	failures [render.High + 1]int
}

// newGovernor takes the value of -quality.
func newGovernor(setting string) governor {
	if quality, err := render.ParseQuality(setting); err == nil {
		return governor{quality: quality}
	}
	return governor{quality: render.High, auto: true}
}

// observe takes the time of a whole frame. It judges by medians, so a hitch changes nothing.
func (g *governor) observe(took time.Duration) {
	if g.skipped++; !g.auto || g.skipped <= warmUpFrames {
		return
	}
	g.samples, g.sampled = append(g.samples, took), g.sampled+max(took, tickTime)
	if len(g.samples) < sampleFrames || g.sampled < sampleTime {
		return
	}
	slices.Sort(g.samples)
	median := g.samples[len(g.samples)/2]
	g.smooth += g.sampled
	g.samples, g.sampled = g.samples[:0], 0
	switch {
	case median > slowFrame && g.quality > render.Low:
		g.failures[g.quality]++
		g.change(g.quality - 1)
	case median > smoothFrame:
		g.smooth = 0
	case g.quality < render.High && g.smooth >= g.patience(g.quality+1):
		g.change(g.quality + 1)
	}
}

func (g *governor) patience(level render.Quality) time.Duration {
	wait := retryAfter
	for range min(g.failures[level], 5) {
		wait *= retryGrowth
	}
	return wait
}

func (g *governor) change(to render.Quality) { g.quality, g.skipped, g.smooth = to, 0, 0 }
