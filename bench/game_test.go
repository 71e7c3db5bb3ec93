package bench

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
)

// BenchmarkGame times a tick and the building of its frame, in each game's busy scene.
func BenchmarkGame(b *testing.B) {
	for _, shot := range gameShots {
		b.Run(shot.name, func(b *testing.B) {
			g := gametest.Start(b, shot.game)
			g.AutoplayUntil(func() bool { return g.Ticks() >= shot.tick || g.Finished() })
			g.Benchmark(b)
		})
	}
}
