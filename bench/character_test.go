package bench

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics"
)

// BenchmarkPlatformers times a tick of 200 characters that run to and fro over hills,
// through each other. The baseline sets the velocities of the same bodies, with no Platformer.
func BenchmarkPlatformers(b *testing.B) {
	for _, side := range []string{"peteca", "baseline"} {
		b.Run(side, func(b *testing.B) {
			app := peteca.NewApp(1)
			app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 1500}, UnitsPerMeter: 32}), character.Plugin)
			app.OnTick(runToAndFro)
			w := app.World
			spawnRunners(w, side == "peteca")
			for range 60 {
				_ = app.Tick(&input.Tick{})
			}
			b.ReportAllocs()
			var tick input.Tick
			for b.Loop() {
				if err := app.Tick(&tick); err != nil {
					b.Fatal(err)
				}
			}
			for e, legs := range ecs.Each[character.Platformer](w) {
				if !legs.Grounded() {
					b.Fatalf("runner %v is in the air", e)
				}
			}
		})
	}
}

func spawnRunners(w *ecs.World, withLegs bool) {
	var hills []physics.Shape
	for i := range 440 {
		x, left, right := float32(100*i-2000), float32(30*(i%2)), float32(30*((i+1)%2))
		hills = append(hills, physics.Polygon(mgl32.Vec2{x, left}, mgl32.Vec2{x + 100, right}, mgl32.Vec2{x + 100, 99}, mgl32.Vec2{x, 99}))
	}
	w.Spawn(ecs.With(physics.Static(hills...)))
	for i := range 200 {
		shape := physics.Box(30, 40)
		shape.Layer, shape.Ignore = 2, 2
		e := w.Spawn(ecs.With(components.At2D(float32(197*i), -25)), ecs.With(physics.Character(shape)))
		if withLegs {
			ecs.Set(w, e, character.Platformer{Speed: 300})
		}
	}
}

func runToAndFro(w *ecs.World) {
	way := float32(peteca.Clock(w).Tick/60%2)*2 - 1
	for e, body := range ecs.Each[physics.Body](w) {
		if legs, ok := ecs.Lookup[character.Platformer](w, e); ok {
			legs.Move = way
		} else if body.Upright {
			body.Velocity[0] = 300 * way
		}
	}
}
