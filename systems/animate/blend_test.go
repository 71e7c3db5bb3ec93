package animate_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/animate"
)

// gait returns a clip in which the hand goes back by a stride in each lap, as a planted foot does, from a phase on.
func (p *puppet) gait(seconds, stride, phase float32) ecs.Asset[animate.Clip] {
	z := func(at float32) animate.Key { return animate.Key{At: at * seconds, Z: -stride * (at - phase)} }
	clip := animate.NewClip(animate.Move(hand, z(0), z(1)))
	clip.Marks = []animate.Mark{{Name: "step", At: phase * seconds}}
	return ecs.AddAsset(p.app.World, fmt.Sprint("gait ", seconds), clip)
}

// marks runs some ticks, and returns the names of the marks that were passed.
func (p *puppet) marks(ticks int) (names []string) {
	for range ticks {
		if err := p.app.Tick(&input.Tick{}); err != nil {
			p.t.Fatal(err)
		}
		names = append(names, p.marked...)
		p.marked = nil
	}
	return names
}

func TestABlendMixesTheLoopsOnEitherSideOfItsValue(t *testing.T) {
	p := newPuppet(t)
	blend := animate.Blend{{Clip: p.shifting(2), At: -1}, {Clip: p.shifting(4), At: 1}, {Clip: p.shifting(10), At: 4}}
	for _, c := range [][2]float32{{-9, 2}, {0.5, 3.5}, {1, 4}, {2, 6}, {3.5, 9}, {99, 10}, {0, 3}} {
		p.animator().Base.Blend(p.app.World, blend, c[0], 0)
		p.wantAfter(1, c[1], c[1])
	}
	p.animator().Base.Play(p.shifting(2), 0)
	p.wantAfter(1, 2, 2)
}

func TestAValueThatJumpsIsFollowedOverTheFade(t *testing.T) {
	p := newPuppet(t)
	blend := animate.Blend{{Clip: p.shifting(0)}, {Clip: p.shifting(1), At: 1}, {Clip: p.shifting(2), At: 2}}
	last := float32(0)
	for _, value := range []float32{0, 2, 0.4, 0.9, 1.5, 0.2, 1.7} {
		for range 40 {
			p.animator().Base.Blend(p.app.World, blend, value, time.Second/3)
			p.step(1)
			z := p.animator().Pose[hips].Position.Z()
			if mgl32.Abs(z-last) > 0.101 {
				t.Fatalf("on the way to %v it jumped from %v to %v", value, last, z)
			}
			last = z
		}
		p.wantAfter(0, value, value)
	}
}

func TestFeetStayInStepAndDoNotSlideAtAnySpeed(t *testing.T) {
	p := newPuppet(t)
	blend := animate.Blend{
		{Clip: p.shifting(0)},
		{Clip: p.gait(1.5, 2, 0), At: 1, Stride: 2},
		{Clip: p.gait(0.5, 3, 0.25), At: 6, Stride: 3, Phase: 0.25},
	}
	for _, pace := range [][2]float32{{0.75, 1.5}, {1, 2}, {2, 2.2}, {3.5, 2.5}, {5, 2.8}, {9, 3}} {
		speed, stride := pace[0], pace[1]
		planted, steps, last := 0, 0, float32(0)
		for tick := -30; tick < 600; tick++ {
			p.animator().Base.Blend(p.app.World, blend, speed, time.Second/5)
			passed, z := p.marks(1), p.animator().Pose[hand].Position.Z()
			if tick >= 0 && mgl32.Abs(60*(last-z)-speed) < 0.01 {
				planted++
			}
			if last = z; tick >= 0 && len(passed) > 0 {
				if steps += len(passed); z > 0.001 || z < -speed/60-0.001 {
					t.Errorf("at a speed of %v a step came with the foot at %v", speed, z)
				}
			}
		}
		if laps := 10 * speed / stride; mgl32.Abs(float32(steps)-laps) > 1 || float32(planted) < 598-2*laps {
			t.Errorf("at a speed of %v the foot kept still in %d ticks of 600, with %d steps in %v laps", speed, planted, steps, laps)
		}
	}
}

func TestAnIdleKeepsItsOwnTime(t *testing.T) {
	p := newPuppet(t)
	blend := animate.Blend{{Clip: p.shifting(0)}, {Clip: p.gait(0.1, 0.1, 0), At: 1, Stride: 0.1}}
	for range 30 {
		p.animator().Base.Blend(p.app.World, blend, 0.4, 0)
		p.step(1)
	}
	if at := p.animator().Base.Time(); mgl32.Abs(at-0.5) > 1e-3 {
		t.Errorf("after half a second it is at %v", at)
	}
}

func TestABadBlendNamesItsFault(t *testing.T) {
	p := newPuppet(t)
	p.animator().Base.Blend(p.app.World, animate.Blend{{Clip: p.gait(1, 1, 0), Stride: 1}}, float32(math.NaN()), 0)
	if err := p.app.Tick(&input.Tick{}); err == nil || !strings.Contains(err.Error(), "NaN") {
		t.Errorf("the error is %v", err)
	}
	defer func() {
		if message := fmt.Sprint(recover()); !strings.Contains(message, "rising order") {
			t.Errorf("the panic is %q", message)
		}
	}()
	p.animator().Base.Blend(p.app.World, animate.Blend{{At: 2}, {At: 1}}, 0, 0)
}

func TestEachMarkIsRaisedOnceEachTimeThatItIsPassed(t *testing.T) {
	for name, c := range map[string]struct {
		play  func(*animate.Layer, ecs.Asset[animate.Clip], time.Duration)
		speed float32
		ticks int
		want  string
	}{
		"once":             {(*animate.Layer).PlayOnce, 1, 200, "start middle end"},
		"held":             {(*animate.Layer).Hold, 1, 200, "start middle end"},
		"looped":           {(*animate.Layer).Play, 1, 110, "start end middle start end middle"},
		"backward":         {(*animate.Layer).Play, -1, 80, "start end middle start end"},
		"stopped":          {(*animate.Layer).Play, 0, 80, ""},
		"two laps a tick":  {(*animate.Layer).Play, 130, 1, "start start start middle middle end end end"},
		"all in one tick":  {(*animate.Layer).PlayOnce, 500, 3, "start middle end"},
		"short of the end": {(*animate.Layer).PlayOnce, 1, 20, "start"},
	} {
		p := newPuppet(t)
		clip := p.shifting(1)
		animate.SetMarks(p.app.World, clip, animate.Mark{Name: "start"}, animate.Mark{Name: "middle", At: 0.5}, animate.Mark{Name: "end", At: 1})
		c.play(&p.animator().Upper, clip, 0)
		p.animator().Upper.SetSpeed(c.speed)
		if got := p.marks(c.ticks); !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
