package gametest

import (
	"testing"

	"github.com/peteca-engine/peteca/ecs"
)

// benchmarkTicks is the length of the stretch of play that a benchmark repeats.
const benchmarkTicks = 120

// Benchmark measures one tick plus building its frame, with no rendering, in the
// scene that the game is in, and with whatever is held down. It goes back to a
// snapshot every two seconds of game time, so that the scene stays the same.
//
//	g := gametest.Start(b, pizza.Game)
//	g.AutoplayUntil(inTheFight)
//	g.Benchmark(b)
func (g *Game) Benchmark(b *testing.B) {
	b.Helper()
	g.Step(1)
	g.App.Schedule.Audit = false
	g.device.Poll(&g.tick)
	var scene ecs.Snapshot
	g.check(g.App.World.Snapshot(&scene))
	play := func() {
		g.check(g.App.Tick(&g.tick))
		g.draw(0.5)
	}
	for range benchmarkTicks { // to fill the caches
		play()
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i%benchmarkTicks == 0 {
			b.StopTimer()
			g.check(g.App.World.Restore(&scene))
			b.StartTimer()
		}
		play()
	}
	g.check(g.App.World.Restore(&scene))
}
