package ecs

import (
	"sync"
	"unsafe"

	"github.com/peteca-engine/peteca/internal/crew"
)

// Chunk is a run of entities that have the same components, stored side by
// side. It is valid until its loop ends.
type Chunk struct {
	world     *World
	archetype *archetype
	from, to  int
}

// Len returns the number of entities in the chunk, which is never zero.
func (c Chunk) Len() int { return c.to - c.from }

// Entities returns the chunk's entities. Do not change the slice.
func (c Chunk) Entities() []Entity { return c.archetype.entities[c.from:c.to:c.to] }

// Column returns the T of each of the chunk's entities, or nil if they have none.
func Column[T any](c Chunk) []T {
	k := c.world.kind(TypeOf[T]())
	c.world.lend(k)
	base := k.bases[c.archetype.index]
	if base == nil {
		return nil
	}
	return unsafe.Slice((*T)(base), c.to)[c.from:]
}

// parallelRows is small enough to balance the workers, and large enough that
// taking a chunk costs nothing beside working on it.
const parallelRows = 512

// Parallel calls work for the matching entities, a chunk at a time, on all the
// world's workers. Work may change its own chunk's components and read what no
// other call changes. It must not publish events, nor [Set] or [Edit] a tracked
// component, and structural changes panic.
func (q Query[V]) Parallel(w *World, work func(Chunk)) {
	chunks := make([]Chunk, 0, q.Count(w)/parallelRows+1)
	for c := range q.Chunks(w) {
		for from := 0; from < c.to; from += parallelRows {
			chunks = append(chunks, Chunk{w, c.archetype, from, min(from+parallelRows, c.to)})
		}
	}
	w.share(len(chunks), w.workers, func(i int) { work(chunks[i]) })
}

// share runs jobs side by side, with structural changes forbidden. A job's
// panic is raised again in the caller.
func (w *World) share(jobs, workers int, job func(i int)) {
	if !w.shared {
		w.endWatches()
		w.hold()
		w.shared = true
		defer func() {
			w.shared = false
			w.releaseHold()
		}()
	}
	if workers = min(workers, jobs); workers <= 1 {
		for i := range jobs {
			job(i)
		}
		return
	}
	c := crews.Get().(*worldCrew)
	defer crews.Put(c)
	c.Share(job, workers, jobs, func(job func(int), _ *struct{}, i int) { job(i) })
}

type worldCrew = crew.Crew[func(int), struct{}]

// crews holds the idle crews. A world can need several at once, as systems that
// run side by side may each call Parallel.
var crews = sync.Pool{New: func() any { return new(worldCrew) }}
