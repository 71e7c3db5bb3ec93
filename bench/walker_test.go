package bench

import (
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// BenchmarkWalkers times a tick of walkers that go in circles over a mesh of hills,
// among static props that are each made from a mesh.
func BenchmarkWalkers(b *testing.B) {
	for _, scene := range []struct {
		name           string
		walkers, props int
	}{{"one", 1, 0}, {"crowd", 200, 0}, {"level", 1, 5000}} {
		b.Run(scene.name, func(b *testing.B) {
			app := peteca.NewApp(1)
			app.Use(physics3d.Plugin, character.Plugin)
			app.OnTick(func(w *ecs.World) {
				for _, k := range ecs.Each[character.Walker](w) {
					k.Move = peteca.Polar(1, 2*peteca.Clock(w).Seconds())
				}
			})
			spawnPark(app.World, scene.walkers, scene.props)
			var tick input.Tick
			for range 60 {
				_ = app.Tick(&tick)
			}
			b.ReportAllocs()
			for b.Loop() {
				if err := app.Tick(&tick); err != nil {
					b.Fatal(err)
				}
			}
			for e, k := range ecs.Each[character.Walker](app.World) {
				if k.Airborne || k.Ground == 0 {
					b.Fatalf("walker %v is not on the hills", e)
				}
			}
		})
	}
}

func spawnPark(w *ecs.World, walkers, props int) {
	solid := ecs.With(physics3d.Static(physics3d.FromModel()))
	w.Spawn(solid, ecs.With(components.Model{Mesh: ecs.AddAsset(w, "hills", mesh.Grid(128, 128, 128, 128).Jitter(0.15, 1).Mesh())}))
	rock := ecs.With(components.Model{Mesh: ecs.AddAsset(w, "rock", mesh.Rock(0.3, 1).Mesh())})
	for i := range props {
		w.Spawn(solid, rock, ecs.With(components.At(float32(i%100-50), 0, float32(i/100))))
	}
	for i := range walkers {
		w.Spawn(ecs.With(components.At(float32(i%20*5-50), 1, float32(i/20*5-55))), ecs.With(character.Walker{Speed: 4}))
	}
}
