package escape

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
)

// trial hands a game's failure to rapid, which then shrinks the taps.
type trial struct {
	testing.TB
	rapid *rapid.T
}

func (t trial) Fatalf(format string, args ...any) { t.rapid.Fatalf(format, args...) }

func TestNoTapsLeaveTheRoomUnwinnable(t *testing.T) {
	host := &trial{TB: t}
	p := start(host, gametest.Phone(), gametest.ReducedMotion())
	p.bot.pause = 0
	fresh := new(ecs.Snapshot)
	if err := p.World().Snapshot(fresh); err != nil {
		t.Fatal(err)
	}
	// Random taps seldom get far, so some trials start part of the way in.
	headStarts := []func(){func() {}, p.bot.fetchKey, p.openKeypad, func() { p.bot.readDrawers() }, func() { p.bot.readBoard() }}
	proptest.Check(t, func(t *rapid.T) {
		host.rapid = t
		if err := p.World().Restore(fresh); err != nil {
			t.Fatal(err)
		}
		rapid.SampledFrom(headStarts).Draw(t, "head start")()
		for range rapid.IntRange(10, 60).Draw(t, "taps") {
			at := mgl32.Vec2{float32(rapid.IntRange(0, 359).Draw(t, "x")), float32(rapid.IntRange(0, 639).Draw(t, "y"))}
			if rapid.IntRange(0, 4).Draw(t, "aim") < 4 {
				controls := slices.DeleteFunc(slices.Clone(p.Nodes()), func(n platform.Node) bool { return !n.Role.Interactive() })
				at = controls[rapid.IntRange(0, 999).Draw(t, "control")%len(controls)].Rect.Center()
			}
			p.Tap(at)
		}
		p.Wait(judgingTime)
		p.Press(input.KeyEscape)
		p.Press(input.KeyEscape)
		if peteca.State[phase](p.World()) == investigating {
			p.bot.solve()
		}
		p.Until(p.Finished)
	})
}
