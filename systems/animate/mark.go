package animate

import (
	"math"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
)

// Mark is a named time in a clip, in seconds: a footfall, or the moment that a blow lands.
type Mark struct {
	Name string
	At   float32
}

// Marked is the event of a layer's clip passing a [Mark], forward or backward. A clip that
// is fading out raises none, and nor does [Layer.Seek].
type Marked struct {
	Entity ecs.Entity
	Clip   ecs.Asset[Clip]
	Name   string
}

// givenMarks are kept as an asset, under the handle of their clip.
type givenMarks []Mark

// SetMarks gives a clip marks in place of its own. It suits a clip from a file, which need not
// have loaded, and may be reloaded. Like an asset they are not saved: set them in a start system.
func SetMarks(w *ecs.World, clip ecs.Asset[Clip], marks ...Mark) {
	ecs.Asset[givenMarks](clip).Set(w, new(givenMarks(slices.Clone(marks))))
}

// wrap returns a time within one lap.
func wrap(time, lap float32) float32 {
	if time -= float32(lap * float32(math.Floor(float64(time/lap)))); time < 0 || time >= lap {
		return 0 // by rounding
	}
	return time
}

// raiseMarks publishes those that a clip has passed, in moving by some seconds from one time to p's.
func raiseMarks(w *ecs.World, e ecs.Entity, p *playing, clip *Clip, from, by float32) {
	marks := clip.Marks
	if given := ecs.Asset[givenMarks](p.clip).Get(w); given != nil {
		marks = *given
	}
	for _, mark := range marks {
		for range p.passes(min(max(mark.At, 0), clip.Duration), clip.Duration, from, by) {
			ecs.Publish(w, Marked{e, p.clip, mark.Name})
		}
	}
}

// passes counts how often a time has been left behind, or reached at the end of a clip that stops there.
func (p *playing) passes(at, duration, from, by float32) (count int) {
	const mostLaps = 8 // in one tick
	to := p.time
	if p.loops() && duration > 0 {
		at, from = wrap(at, duration), wrap(from, duration)
		count = int(min(math.Abs(math.Round(float64((from+by-to)/duration))), mostLaps))
	} else if to != from && at == to && (to == duration || to == 0) {
		return 1
	}
	// A lap passes every mark. That leaves the way from one time to the other, which may go back over some.
	behind := func(time float32) bool { return by > 0 && at < time || by < 0 && at > time }
	if behind(to) {
		count++
	}
	if behind(from) {
		count--
	}
	return max(count, 0)
}
