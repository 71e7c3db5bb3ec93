package animate

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
)

// Blend is a row of loops, in rising order of a value such as speed, for [Layer.Blend].
type Blend []Loop

// Loop is one clip of a [Blend].
type Loop struct {
	Clip ecs.Asset[Clip]
	// At is the value at which it plays alone.
	At float32
	// Stride is the ground that one lap covers. With it the value is a speed, and sets the pace so
	// that the feet do not slide. Beside a loop that has one, a loop with none keeps its own time, as an idle does.
	Stride float32
	// Phase is how far into the lap, from 0 to 1, the foot lands that the other loops start with.
	Phase float32
}

// around returns the loop that is nearest to a value, the one on its other side, and that one's share.
func (b Blend) around(value float32) (lead, other ecs.Asset[Clip], share float32) {
	if len(b) == 0 || !slices.IsSortedFunc(b, func(a, b Loop) int { return cmp.Compare(a.At, b.At) }) {
		panic(fmt.Sprintf("animate: the Blend %v needs at least one Loop, in rising order of At", slices.Clone(b)))
	}
	i := slices.IndexFunc(b, func(l Loop) bool { return l.At > value })
	switch {
	case i < 0:
		return b[len(b)-1].Clip, 0, 0
	case i == 0 || b[i-1].Clip == b[i].Clip:
		return b[i].Clip, 0, 0
	}
	if share = (value - b[i-1].At) / (b[i].At - b[i-1].At); share > 0.5 {
		return b[i].Clip, b[i-1].Clip, 1 - share
	}
	return b[i-1].Clip, b[i].Clip, share
}

func (b Blend) find(clip ecs.Asset[Clip]) (Loop, bool) {
	if i := slices.IndexFunc(b, func(l Loop) bool { return l.Clip == clip }); i >= 0 && clip != 0 {
		return b[i], true
	}
	return Loop{}, false
}

// Blend mixes the two loops on either side of a value. They go around together, whatever their lengths,
// so their feet stay in step. Call it in every tick. A value that jumps is followed over the fade.
// [Layer.Clip] is the nearer loop, and only that one raises its marks. During a one-shot clip it
// chooses what follows. It panics if the blend is empty or out of order.
func (l *Layer) Blend(w *ecs.World, blend Blend, value float32, fade time.Duration) {
	lead, other, share := blend.around(value)
	now, clips := &l.clips[0], ecs.Assets[Clip](w)
	if l.resume = lead; now.mode == once {
		return
	}
	// The phase is taken first from what has been playing.
	phase, known := l.phase(clips, blend)
	if now.mode != holding && now.other.clip == lead && now.clip != lead {
		now.swap()
	}
	if now.mode == holding || now.clip != lead {
		l.start(lead, blending, float32(fade.Seconds()))
		now.other, now.share = partner{clip: other}, share
	}
	most := peteca.Clock(w).Delta / max(float32(fade.Seconds()), 1e-6)
	if now.other.clip != other && now.share <= most {
		now.other, now.share = partner{clip: other}, 0
	}
	if now.other.clip != other {
		share = 0
	}
	now.mode, now.share = blending, now.share+mgl32.Clamp(share-now.share, -most, most)
	l.pace(clips, blend, lap{phase, blend.rate(clips, now, value), known})
}

// lap is how far round a blend's loops are, and how many laps they make in a second.
type lap struct {
	phase, rate float32
	known       bool // or else no loop has been going around
}

// keepsStep reports whether a loop goes around with the others.
func (b Blend) keepsStep(l Loop) bool {
	return l.Stride != 0 || !slices.ContainsFunc(b, func(o Loop) bool { return o.Stride != 0 })
}

func seconds(clips *ecs.AssetTable[Clip], clip ecs.Asset[Clip]) float32 {
	if c := clips.Get(clip); c != nil && c.Duration > 0 {
		return c.Duration
	}
	return 1
}

func (l *Layer) phase(clips *ecs.AssetTable[Clip], blend Blend) (float32, bool) {
	now := &l.clips[0]
	for _, p := range [...]partner{{clip: now.clip, time: now.time}, now.other} {
		if loop, ok := blend.find(p.clip); ok && blend.keepsStep(loop) {
			return p.time/seconds(clips, p.clip) - loop.Phase, true
		}
	}
	return 0, false
}

// rate returns the laps a second of what is playing.
func (b Blend) rate(clips *ecs.AssetTable[Clip], now *playing, value float32) float32 {
	lead, _ := b.find(now.clip)
	other, paired := b.find(now.other.clip)
	if !paired {
		other = lead
	}
	if lead.Stride == 0 {
		lead, other = other, lead
	}
	switch {
	case lead.Stride == 0:
		return 1 / peteca.Lerp(seconds(clips, now.clip), seconds(clips, lead.Clip), now.share)
	case other.Stride != 0:
		return value / peteca.Lerp(lead.Stride, other.Stride, now.share)
	case mgl32.Abs(value) < mgl32.Abs(lead.At): // mixed with an idle its steps are shorter, and no slower
		return lead.At / lead.Stride
	}
	return value / lead.Stride
}

// pace keeps in step each loop of a blend that the layer has, those that are fading out too.
func (l *Layer) pace(clips *ecs.AssetTable[Clip], blend Blend, round lap) {
	set := func(clip ecs.Asset[Clip], time, speed *float32) {
		loop, ok := blend.find(clip)
		if !ok {
			return
		}
		if *speed = 1; blend.keepsStep(loop) {
			length := seconds(clips, clip)
			*speed = round.rate * length
			// Rounding must not move a clip that is in step already over a mark.
			if want := wrap(float32((round.phase+loop.Phase)*length), length); mgl32.Abs(want-*time) > 1e-4*length {
				*time = want
			}
		}
	}
	for i := range l.clips {
		if p := &l.clips[i]; p.mode == blending && (i == 0 || round.known && round.rate != 0) {
			set(p.clip, &p.time, &p.speed)
			set(p.other.clip, &p.other.time, &p.other.speed)
		}
	}
}

// partner is the second clip of a blend.
type partner struct {
	clip  ecs.Asset[Clip] `ecs:"clip"`
	time  float32         `ecs:"time"`
	speed float32         `ecs:"speed"`
}

func (p *playing) swap() {
	was := partner{p.clip, p.time, p.speed}
	p.clip, p.time, p.speed = p.other.clip, p.other.time, p.other.speed
	p.other, p.share = was, 1-p.share
}
