package bench

import (
	"bytes"
	"fmt"
	"runtime"
	"testing"

	"github.com/peteca-engine/peteca/internal/physicsscene"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

// warmSolver returns an engine that has run a scene's warm-up.
func warmSolver(b *testing.B, scene *physicsscene.Scene, workers int) *solver.Engine {
	e := solver.New()
	e.SetWorkers(workers)
	if _, err := scene.Load(e); err != nil {
		b.Fatal(err)
	}
	physicsscene.Run(e, scene.WarmUp)
	return e
}

// timeSolver times a scene's steps after its warm-up, and returns the engine.
func timeSolver(b *testing.B, scene *physicsscene.Scene, workers int) (e *solver.Engine) {
	b.ReportAllocs()
	for b.Loop() {
		b.StopTimer()
		e = warmSolver(b, scene, workers)
		runtime.GC()
		b.StartTimer()
		physicsscene.Run(e, scene.Timed)
	}
	if err := scene.Check(e); err != nil {
		b.Fatal(err)
	}
	return e
}

// BenchmarkSolverWorkers steps pile10k on one core and on two.
func BenchmarkSolverWorkers(b *testing.B) {
	var first []byte
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprintf("pile10k/%d", workers), func(b *testing.B) {
			if runtime.GOMAXPROCS(0) < workers {
				b.Skipf("it needs %d cores", workers)
			}
			state, err := timeSolver(b, physicsscene.Pile10k(), workers).AppendBinary(nil)
			if first == nil {
				first = state
			}
			if err != nil || !bytes.Equal(state, first) {
				b.Fatalf("the state depends on the number of workers (error: %v)", err)
			}
		})
	}
}

// BenchmarkSolverScale steps swarms of two sizes, and reports the memory that
// the engine then holds for each body.
func BenchmarkSolverScale(b *testing.B) {
	for _, size := range []struct {
		name string
		side int
	}{{"10k", 100}, {"100k", 317}} {
		b.Run("swarm/"+size.name, func(b *testing.B) {
			scene := physicsscene.SwarmOf(size.side)
			e := timeSolver(b, scene, 1)
			held := liveHeap()
			if err := e.Close(); err != nil {
				b.Fatal(err)
			}
			b.ReportMetric((held-liveHeap())/float64(len(scene.Bodies)), "B/body")
			runtime.KeepAlive(scene)
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkSolverSnapshot saves and restores pile1k, beside a step of it.
func BenchmarkSolverSnapshot(b *testing.B) {
	e := warmSolver(b, physicsscene.Pile1k(), 1)
	saved, err := e.AppendBinary(nil)
	for _, op := range []struct {
		name string
		run  func()
	}{
		{"save", func() { saved, err = e.AppendBinary(saved[:0]) }},
		{"restore", func() { err = e.UnmarshalBinary(saved) }},
		{"step", func() { e.Step(physicsscene.Step) }},
	} {
		b.Run("pile1k/"+op.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if op.run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
