package bench

import (
	"math"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/physics"
)

// BenchmarkChase runs two seconds of 10,000 chasers, and of 1,000, as crowded
// and with a static box to every hundred.
func BenchmarkChase(b *testing.B) {
	b.Run("peteca", chaseWith(10_000))
	b.Run("baseline", chaseWith(1_000))
}

func chaseWith(n int) func(*testing.B) {
	return func(b *testing.B) {
		app := peteca.NewApp(1)
		app.Use(chase.With(chase.Settings{Plane: components.Ground}), physics.With(physics.Settings{Plane: components.Ground}))
		w, reach := app.World, float32(math.Sqrt(float64(n)))
		random, target := peteca.Random(w, "field"), w.Spawn(ecs.With(components.At(0, 0, 0)))
		for i := range n + n/100 {
			e := w.Spawn(ecs.With(components.At(random.Range(-reach, reach), 0, random.Range(-reach, reach))))
			if i < n {
				ecs.Set(w, e, chase.Chaser{Target: target, Speed: 1, Stop: 2, Radius: 0.4, TurnRate: 4})
			} else {
				ecs.Set(w, e, physics.Static(physics.Box(3, 2)))
			}
		}
		var start ecs.Snapshot
		var idle input.Tick
		expect(b, w.Snapshot(&start), nil)
		for b.Loop() {
			untimed(b, func() { expect(b, w.Restore(&start), nil) })
			for range 2 * peteca.TickRate {
				expect(b, app.Tick(&idle), nil)
			}
		}
		closing := 0
		for e, c := range ecs.Each[chase.Chaser](w) {
			if c.Velocity.Dot(ecs.Get[components.Transform](w, e).XZ()) < 0 {
				closing++
			}
		}
		expect(b, closing > n*9/10, true)
	}
}
