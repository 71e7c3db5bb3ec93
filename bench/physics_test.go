package bench

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/bench/physicsscene"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

// BenchmarkPhysics times the two engines on one thread. One op is a scene's
// timed steps, after its warm-up.
func BenchmarkPhysics(b *testing.B) {
	for _, c := range []struct {
		name  string
		scene func() *physicsscene.Scene
		bench func(*testing.B, *physicsscene.Scene, engineMaker)
	}{
		{"pile1k", physicsscene.Pile1k, benchSteps},
		{"pile10k", physicsscene.Pile10k, benchSteps},
		{"pyramid", physicsscene.Pyramid, benchSteps},
		{"swarm", physicsscene.Swarm, benchSteps},
		{"mixed", physicsscene.Mixed, benchSteps},
		{"net", physicsscene.Net, benchSteps},
		{"rays", physicsscene.Swarm, benchRays},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.Run("go", func(b *testing.B) { c.bench(b, c.scene(), newSolver) })
			b.Run("chipmunk", func(b *testing.B) { c.bench(b, c.scene(), newChipmunk) })
		})
	}
}

type engineMaker func(testing.TB) engine.Engine

func newSolver(testing.TB) engine.Engine { return solver.New() }

func loadScene(tb testing.TB, scene *physicsscene.Scene, newEngine engineMaker) engine.Engine {
	e := newEngine(tb)
	if _, err := scene.Load(e); err != nil {
		tb.Fatal(err)
	}
	return e
}

func benchSteps(b *testing.B, scene *physicsscene.Scene, newEngine engineMaker) {
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		e := loadScene(b, scene, newEngine)
		physicsscene.Run(e, scene.WarmUp)
		b.StartTimer()

		physicsscene.Run(e, scene.Timed)

		b.StopTimer()
		if err := scene.Check(e); err != nil {
			b.Fatal(err)
		}
		if len(scene.Joints) > 0 {
			end := physicsscene.Scene{Bodies: slices.Clone(scene.Bodies), Joints: scene.Joints}
			end.Freeze(e)
			b.ReportMetric(float64(end.Stretch())*1000, "mm-stretch")
		}
		e.Close()
		b.StartTimer()
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*scene.Timed), "ms/step")
}

// castInSwarm warms a swarm up in an engine. It returns the engine, rays, and
// what they hit in a new pure-Go engine that is given the very same state.
func castInSwarm(tb testing.TB, scene *physicsscene.Scene, newEngine engineMaker) (engine.Engine, []engine.Ray, []engine.Hit) {
	e := loadScene(tb, scene, newEngine)
	physicsscene.Run(e, scene.WarmUp)
	scene.Freeze(e)
	reference, rays := loadScene(tb, scene, newSolver), scene.Rays()
	defer reference.Close()
	hits := make([]engine.Hit, len(rays))
	reference.CastRays(rays, hits)
	return e, rays, hits
}

// wantSameHits lets off one ray in a thousand: one that grazes a circle hits or
// misses by rounding.
func wantSameHits(tb testing.TB, got, want []engine.Hit) {
	found, differ := 0, 0
	for i, hit := range got {
		if hit.Found {
			found++
		}
		if hit.Found != want[i].Found || hit.Part != want[i].Part || hit.Point.Sub(want[i].Point).Len() > 2*engine.Slop {
			differ++
		}
	}
	if found < len(got)/2 || differ > len(got)/1000 {
		tb.Fatalf("of %d rays, %d hit and %d differ from the pure-Go engine's", len(got), found, differ)
	}
}

func benchRays(b *testing.B, scene *physicsscene.Scene, newEngine engineMaker) {
	e, rays, want := castInSwarm(b, scene, newEngine)
	defer e.Close()
	hits := make([]engine.Hit, len(rays))
	e.CastRays(rays, hits)
	b.ReportAllocs()
	for b.Loop() {
		e.CastRays(rays, hits)
	}
	wantSameHits(b, hits, want)
}

func TestEnginesAgreeOnRays(t *testing.T) {
	e, rays, want := castInSwarm(t, physicsscene.SwarmOf(40), newChipmunk)
	defer e.Close()
	hits := make([]engine.Hit, len(rays))
	e.CastRays(rays, hits)
	wantSameHits(t, hits, want)
}

// BenchmarkPhysicsSync shows what the world adds to the engine: a whole tick of
// the swarm as entities, poses included, against the engine's step alone.
func BenchmarkPhysicsSync(b *testing.B) {
	b.Run("swarm/peteca", func(b *testing.B) {
		scene, app, e := physicsscene.Swarm(), peteca.NewApp(1), solver.New()
		defer e.Close()
		physics.UseEngine(app.World, e)
		app.Use(physics.With(physics.Settings{StayAwake: true}))
		for _, def := range scene.Bodies {
			body := physics.Body{Shapes: def.Shapes, Velocity: def.Velocity, Traits: physics.Traits{Kind: def.Kind}}
			app.World.Spawn(ecs.With(components.At2D(def.Position.Elem())), ecs.With(body))
		}
		var in input.Tick
		benchSwarmTicks(b, scene, e, func() {
			if err := app.Tick(&in); err != nil {
				b.Fatal(err)
			}
		})
	})
	b.Run("swarm/baseline", func(b *testing.B) {
		scene := physicsscene.Swarm()
		e := loadScene(b, scene, newSolver)
		defer e.Close()
		benchSwarmTicks(b, scene, e, func() { e.Step(physicsscene.Step) })
	})
}

// BenchmarkPhysicsMap compares a tick and a ray in a map of 100,000 static shapes with those in one of 4,000.
func BenchmarkPhysicsMap(b *testing.B) {
	b.Run("peteca", func(b *testing.B) { benchMapTicks(b, 250) })
	b.Run("baseline", func(b *testing.B) { benchMapTicks(b, 10) })
}

func benchMapTicks(b *testing.B, regions int) {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	for region := range regions {
		shapes := make([]physics.Shape, 400)
		for i := range shapes {
			shapes[i] = physics.Box(1, 1).At(float32(i%20*2), float32(i/20*2))
		}
		app.World.Spawn(ecs.With(components.At2D(float32(40*region), 0)), ecs.With(physics.Static(shapes...)))
	}
	var hit physics.Hit
	app.OnTick(func(w *ecs.World) { hit, _ = physics.Raycast(w, mgl32.Vec2{0, -5}, mgl32.Vec2{}, 0) })
	var in input.Tick
	tick := func() {
		if err := app.Tick(&in); err != nil || mgl32.Abs(hit.Distance-4.5) > 1e-3 {
			b.Fatalf("the ray hit %+v, and the error is %v", hit, err)
		}
	}
	tick()
	tick()
	for b.Loop() {
		tick()
	}
}

func benchSwarmTicks(b *testing.B, scene *physicsscene.Scene, e engine.Engine, tick func()) {
	for range scene.WarmUp {
		tick()
	}
	b.ReportAllocs()
	for b.Loop() {
		tick()
	}
	if err := scene.Check(e); err != nil {
		b.Fatal(err)
	}
}
