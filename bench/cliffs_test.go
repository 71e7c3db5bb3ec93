package bench

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/ui"
)

// BenchmarkWrappedLabels times a scroll view of 2,000 different wrapped labels, and one of 500.
func BenchmarkWrappedLabels(b *testing.B) {
	b.Run("peteca", wrappedLabels(2000))
	b.Run("baseline", wrappedLabels(500))
}

func wrappedLabels(n int) func(*testing.B) {
	return func(b *testing.B) {
		labels := make([]string, n)
		for i := range labels {
			labels[i] = fmt.Sprint("Message ", i, ": the courier left the depot at dawn, and was seen on the old bridge an hour later.")
		}
		g := gametest.Start(b, func(app *peteca.App) {
			app.Use(ui.Plugin)
			app.OnUI(func(w *ecs.World) {
				u := ui.For(w)
				u.Scroll("Log").Size(300, 500).Do(func() {
					for _, label := range labels {
						u.Label(label)
					}
				})
			})
		})
		g.Step(3)
		g.WantText(labels[0])
		g.Benchmark(b)
	}
}

// BenchmarkChaseByAWall times a tick of 1,000 chasers among 1,000 rocks, with a long wall and without.
func BenchmarkChaseByAWall(b *testing.B) {
	b.Run("peteca", chaseAmongRocks(mgl32.Vec2{190, 1}))
	b.Run("baseline", chaseAmongRocks(mgl32.Vec2{1, 1}))
}

func chaseAmongRocks(wall mgl32.Vec2) func(*testing.B) {
	return func(b *testing.B) {
		app := peteca.NewApp(1)
		app.Use(chase.Plugin, physics.Plugin)
		w := app.World
		random, target := peteca.Random(w, "field"), w.Spawn(ecs.With(components.At2D(0, 0)))
		anywhere := func() ecs.Value { return ecs.With(components.At2D(random.Range(-95, 95), random.Range(-95, 95))) }
		for range 1000 {
			w.Spawn(anywhere(), ecs.With(chase.Chaser{Target: target, Speed: 1, Radius: 0.4}))
			w.Spawn(anywhere(), ecs.With(physics.Static(physics.Circle(0.5))))
		}
		w.Spawn(ecs.With(components.At2D(0, 96)), ecs.With(physics.Static(physics.Box(wall.Elem()))))
		var start ecs.Snapshot
		var idle input.Tick
		expect(b, app.Tick(&idle), nil) // in which the bodies are made
		expect(b, w.Snapshot(&start), nil)
		for b.Loop() {
			untimed(b, func() { expect(b, w.Restore(&start), nil) })
			expect(b, app.Tick(&idle), nil)
		}
		for _, c := range ecs.Each[chase.Chaser](w) {
			expect(b, c.State, chase.Chasing)
		}
	}
}

// BenchmarkShuffledSprites times the drawing of sprites of which half have been
// replaced, so that they must be put in order, and of as many that are in order.
func BenchmarkShuffledSprites(b *testing.B) {
	b.Run("peteca", spritesReplacing(spriteCount/2))
	b.Run("baseline", spritesReplacing(0))
}

func spritesReplacing(n int) func(*testing.B) {
	return func(b *testing.B) {
		app, f, random := spriteApp(b), render.NewFrame(1280, 720, 1), peteca.NewRand(3)
		w := app.World
		var all []ecs.Entity
		for e := range ecs.Each[components.Sprite](w) {
			all = append(all, e)
		}
		for range n {
			e := &all[random.IntN(len(all))]
			at, sprite := *ecs.Get[components.Transform](w, *e), *ecs.Get[components.Sprite](w, *e)
			w.Despawn(*e)
			*e = w.Spawn(ecs.With(at), ecs.With(sprite))
		}
		for range 2 {
			expect(b, app.Tick(new(input.Tick)), nil)
		}
		f.Blend = 0.5
		app.Draw(f)
		b.ReportAllocs()
		for b.Loop() {
			f.Reset(1280, 720, 1)
			app.Draw(f)
		}
		expect(b, len(f.Canvas.Quads()), spriteCount)
		expect(b, len(f.Canvas.Batches()), 1)
	}
}
