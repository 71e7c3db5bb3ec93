package bench

import (
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics3d/scenes"
)

type run3D interface {
	Step()
	Positions() []mgl32.Vec3
	CastRays(rays [][2]mgl32.Vec3, fractions []float32)
}

type loader3D func(testing.TB, *scenes.Scene) run3D

func onCores(workers int) loader3D {
	return func(tb testing.TB, scene *scenes.Scene) run3D {
		r, err := scene.Load(workers)
		if err != nil {
			tb.Fatal(err)
		}
		return r
	}
}

func run3DFor(tb testing.TB, scene *scenes.Scene, r run3D, steps int) {
	for range steps {
		r.Step()
	}
	if err := scene.Check(r.Positions()); err != nil {
		tb.Fatal(err)
	}
}

// BenchmarkPhysics3D times the engine and Bullet on one thread. One op is a scene's
// timed steps, after its warm-up, or one pass of the rays.
func BenchmarkPhysics3D(b *testing.B) {
	for _, c := range []struct {
		name  string
		scene func() *scenes.Scene
		bench func(*testing.B, *scenes.Scene, loader3D)
	}{
		{"wall", scenes.Wall, benchSteps3D},
		{"heap", scenes.Heap, benchSteps3D},
		{"terrain", scenes.Terrain, benchSteps3D},
		{"rays", scenes.Terrain, benchRays3D},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.Run("go", func(b *testing.B) { c.bench(b, c.scene(), onCores(1)) })
			b.Run("bullet", func(b *testing.B) { c.bench(b, c.scene(), inBullet) })
		})
	}
}

// BenchmarkSolver3D times the heap on every core, and a snapshot of it with a restore.
func BenchmarkSolver3D(b *testing.B) {
	b.Run("workers", func(b *testing.B) { benchSteps3D(b, scenes.Heap(), onCores(runtime.GOMAXPROCS(0))) })
	b.Run("rewind", func(b *testing.B) {
		scene := scenes.Heap()
		r := onCores(1)(b, scene).(*scenes.Run)
		run3DFor(b, scene, r, scene.WarmUp)
		var data []byte
		b.ReportAllocs()
		for b.Loop() {
			var err error
			if data, err = r.Rewind(data[:0]); err != nil {
				b.Fatal(err)
			}
		}
		run3DFor(b, scene, r, 1)
		b.ReportMetric(float64(len(data)), "bytes")
	})
}

func benchSteps3D(b *testing.B, scene *scenes.Scene, load loader3D) {
	for b.Loop() {
		b.StopTimer()
		r := load(b, scene)
		run3DFor(b, scene, r, scene.WarmUp)
		b.StartTimer()
		run3DFor(b, scene, r, scene.Timed)
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*scene.Timed), "ms/step")
}

func benchRays3D(b *testing.B, scene *scenes.Scene, load loader3D) {
	r, rays := load(b, scene), scenes.Rays()
	run3DFor(b, scene, r, scene.WarmUp)
	fractions, positions := make([]float32, len(rays)), r.Positions()
	for b.Loop() {
		r.CastRays(rays, fractions)
	}
	// Each ray ends on the ground or on a body, or else leaves over the rim. Bullet misplaces a few.
	wrong := 0
	for i, ray := range rays {
		end := ray[0].Add(ray[1].Sub(ray[0]).Mul(fractions[i]))
		fits := mgl32.Abs(end[1]-scenes.Ground(end[0], end[2])) < 0.05 || fractions[i] == 1 && max(end[0], -end[0], end[2], -end[2]) > 64
		for j := 0; j < len(positions) && !fits; j++ {
			fits = within3D(end.Sub(positions[j]).Len(), 0.25, 0.82)
		}
		if !fits {
			wrong++
		}
	}
	if _, ours := r.(*scenes.Run); wrong > len(rays)/200 || ours && wrong > 0 {
		b.Fatalf("%d rays end in the air", wrong)
	}
}

func within3D(x, low, high float32) bool { return x >= low && x <= high }

func TestPyramidsIn3DStand(t *testing.T) {
	scene := scenes.Wall()
	r := onCores(1)(t, scene)
	run3DFor(t, scene, r, 299)
	if allocations := testing.AllocsPerRun(1, r.Step); allocations != 0 {
		t.Errorf("a settled step allocates %v times", allocations)
	}
	for top := 209; top < len(scene.Bodies); top += 210 {
		moved := r.Positions()[top].Sub(scene.Bodies[top].Position).Len()
		if t.Log("a top cube moved by", moved); moved > 0.04 {
			t.Fail()
		}
	}
}

func TestNothingLeavesTheBinOrFallsThroughTheTerrain(t *testing.T) {
	for _, scene := range []*scenes.Scene{scenes.Heap(), scenes.Terrain()} {
		r := onCores(1)(t, scene)
		for range (scene.WarmUp + scene.Timed) / 10 {
			run3DFor(t, scene, r, 10)
		}
		if allocations := testing.AllocsPerRun(5, r.Step); allocations != 0 {
			t.Errorf("a step allocates %v times", allocations)
		}
	}
}
