package bench

import (
	"runtime"
	"testing"

	"github.com/peteca-engine/peteca/ecs"
)

// BenchmarkMillion reports the heap of a million two-component entities.
func BenchmarkMillion(b *testing.B) {
	var before, after runtime.MemStats
	for b.Loop() {
		runtime.GC()
		runtime.ReadMemStats(&before)
		w, _ := moverWorld(1_000_000)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if w.Len() != 1_000_000 {
			b.Fatalf("the world has %d entities", w.Len())
		}
	}
	b.ReportMetric(float64(after.HeapAlloc-before.HeapAlloc)/1e6, "MB")
}

// BenchmarkSnapshot compares a snapshot with copying each entity's handle and
// two components.
func BenchmarkSnapshot(b *testing.B) {
	b.Run("peteca", func(b *testing.B) {
		w, entities := moverWorld(entityCount)
		var s ecs.Snapshot
		err := w.Snapshot(&s)
		for b.Loop() {
			err = w.Snapshot(&s)
		}
		despawnEach(w, entities)
		expect(b, err, nil)
		expect(b, w.Restore(&s), nil)
		expect(b, sumByAccessor(w, entities), entityCount)
	})
	b.Run("baseline", func(b *testing.B) {
		const entityBytes = 8 + 16 + 16
		from, to := make([]byte, entityCount*entityBytes), make([]byte, entityCount*entityBytes)
		for i := range from {
			from[i] = 1
		}
		for b.Loop() {
			copy(to, from)
		}
		expect(b, to[len(to)-1], 1)
	})
}

// BenchmarkChanged finds 10 changes in a large world and in one of 100.
func BenchmarkChanged(b *testing.B) {
	among := func(n int) func(*testing.B) {
		return func(b *testing.B) {
			w, entities := moverWorld(n)
			ecs.Track[position](w)
			found := 0
			for b.Loop() {
				for i := range 10 {
					ecs.Edit[position](w, entities[i*n/10]).X++
				}
				w.EndRound()
				found = len(ecs.Changed[position](w))
			}
			expect(b, found, 10)
		}
	}
	b.Run("peteca", among(entityCount))
	b.Run("baseline", among(100))
}
