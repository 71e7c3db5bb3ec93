package bench

import (
	"math/rand/v2"
	"testing"

	"github.com/peteca-engine/peteca/ecs"
)

const (
	entityCount = 100_000
	fragments   = 32
)

var movingEntities = ecs.NewQuery[struct {
	*position
	*velocity
}]()

func BenchmarkECS(b *testing.B) {
	for _, c := range []struct {
		name             string
		peteca, baseline func(*testing.B)
	}{
		{"chunks", advanceWorld(1, advanceChunks), advanceTables(1)},
		{"each", advanceWorld(1, advanceEach), advanceTables(1)},
		{"fragmented", advanceWorld(fragments, advanceEach), advanceTables(fragments)},
		{"get", getFromWorld(sumByAccessor), getFromTable},
		{"plainget", getFromWorld(sumByGet), getFromTable},
		{"batch", tagAndUntag(tagByQuery), tagAndUntag(tagOneByOne)},
		{"create", createInWorld, createInTable},
		{"addremove", addRemoveInWorld, addRemoveInTables},
		{"delete", deleteFromWorld, deleteFromTable},
	} {
		b.Run(c.name+"/peteca", c.peteca)
		b.Run(c.name+"/baseline", c.baseline)
	}
}

func expect[T comparable](b *testing.B, got, want T) {
	b.Helper()
	b.ReportAllocs()
	if got != want {
		b.Fatalf("the result is %v, want %v", got, want)
	}
}

//go:noinline
func spawnMovers(w *ecs.World, entities []ecs.Entity) {
	for i := range entities {
		entities[i] = w.Spawn(ecs.With(position{X: 1}), ecs.With(velocity{1, 2}))
	}
}

//go:noinline
func despawnEach(w *ecs.World, entities []ecs.Entity) {
	for _, e := range entities {
		w.Despawn(e)
	}
}

func moverWorld(n int) (*ecs.World, []ecs.Entity) {
	w, entities := ecs.NewWorld(), make([]ecs.Entity, n)
	spawnMovers(w, entities)
	return w, entities
}

//go:noinline
func advanceChunks(w *ecs.World) {
	for chunk := range movingEntities.Chunks(w) {
		pos := ecs.Column[position](chunk)
		vel := ecs.Column[velocity](chunk)[:len(pos)]
		for i := range pos {
			pos[i].X += vel[i].X
			pos[i].Y += vel[i].Y
		}
	}
}

//go:noinline
func advanceEach(w *ecs.World) {
	for _, m := range movingEntities.Each(w) {
		m.position.X += m.velocity.X
		m.position.Y += m.velocity.Y
	}
}

// tag gives a distinct tag type for each T.
type tag[T any] struct{}

func advanceWorld(archetypes int, advance func(*ecs.World)) func(*testing.B) {
	return func(b *testing.B) {
		w, entities := moverWorld(entityCount)
		tags := []ecs.Value{ecs.With(tag[int8]{}), ecs.With(tag[int16]{}), ecs.With(tag[int32]{}), ecs.With(tag[int64]{}), ecs.With(tag[bool]{})}
		for i, e := range entities {
			for bit, tag := range tags {
				if i%archetypes>>bit&1 == 1 {
					w.Insert(e, tag)
				}
			}
		}
		advance(w)
		for b.Loop() {
			advance(w)
		}
		for _, pos := range ecs.Each[position](w) {
			expect(b, pos.Y, float64(2*(b.N+1)))
		}
	}
}

func advanceTables(n int) func(*testing.B) {
	return func(b *testing.B) {
		tables := make([]*table, n)
		for i := range tables {
			tables[i] = newTable(entityCount / n).fill(make([]uint32, entityCount))
		}
		for b.Loop() {
			for _, t := range tables {
				t.advance()
			}
		}
		expect(b, tables[n-1].pos[0].Y, float64(2*b.N))
	}
}

func shuffled[T any](items []T) []T {
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

//go:noinline
func sumByAccessor(w *ecs.World, order []ecs.Entity) (sum float64) {
	positions := ecs.Access[position](w)
	for _, e := range order {
		sum += positions.Get(e).X
	}
	return sum
}

//go:noinline
func sumByGet(w *ecs.World, order []ecs.Entity) (sum float64) {
	for _, e := range order {
		sum += ecs.Get[position](w, e).X
	}
	return sum
}

func getFromWorld(sumPositions func(*ecs.World, []ecs.Entity) float64) func(*testing.B) {
	return func(b *testing.B) {
		w, entities := moverWorld(entityCount)
		order, sum := shuffled(entities), 0.0
		for b.Loop() {
			sum = sumPositions(w, order)
		}
		expect(b, sum, entityCount)
	}
}

func getFromTable(b *testing.B) {
	order, sum := make([]uint32, entityCount), 0.0
	t := newTable(entityCount).fill(order)
	shuffled(order)
	for b.Loop() {
		sum = t.sum(order)
	}
	expect(b, sum, entityCount)
}

func untimed(b *testing.B, prepare func()) {
	b.StopTimer()
	prepare()
	b.StartTimer()
}

func createInWorld(b *testing.B) {
	w, entities := moverWorld(entityCount)
	for b.Loop() {
		untimed(b, func() { despawnEach(w, entities) })
		spawnMovers(w, entities)
	}
	expect(b, movingEntities.Count(w), entityCount)
}

func createInTable(b *testing.B) {
	row := make([]uint32, entityCount)
	t := newTable(entityCount).fill(row)
	for b.Loop() {
		t.fill(row)
	}
	expect(b, len(t.vel), entityCount)
}

//go:noinline
func addAndRemoveVelocity(w *ecs.World, entities []ecs.Entity) (most int) {
	for _, e := range entities {
		ecs.Set(w, e, velocity{1, 2})
	}
	most = ecs.Count[velocity](w)
	for _, e := range entities {
		ecs.Remove[velocity](w, e)
	}
	return most
}

func addRemoveInWorld(b *testing.B) {
	w, entities := moverWorld(entityCount)
	most := addAndRemoveVelocity(w, entities)
	for b.Loop() {
		most = addAndRemoveVelocity(w, entities)
	}
	expect(b, most-ecs.Count[velocity](w), entityCount)
}

func addRemoveInTables(b *testing.B) {
	row := make([]uint32, entityCount)
	still, moving := newTable(entityCount).fill(row), newTable(entityCount)
	still.vel = nil
	most := 0
	for b.Loop() {
		for id := range uint32(entityCount) {
			still.moveTo(moving, row, id)
		}
		most = len(moving.vel)
		for id := range uint32(entityCount) {
			moving.moveTo(still, row, id)
		}
	}
	expect(b, most-len(moving.vel), entityCount)
}

func deleteFromWorld(b *testing.B) {
	w, entities := moverWorld(entityCount)
	despawnEach(w, entities)
	for b.Loop() {
		untimed(b, func() { spawnMovers(w, entities) })
		despawnEach(w, entities)
	}
	expect(b, w.Len(), 0)
}

func deleteFromTable(b *testing.B) {
	row, t := make([]uint32, entityCount), newTable(entityCount)
	for b.Loop() {
		untimed(b, func() { t.fill(row) })
		for id := range uint32(entityCount) {
			t.delete(row, id)
		}
	}
	expect(b, len(t.id), 0)
}

type (
	stunned struct{}
	health  struct{ Now, Most float64 }
	armour  struct{ Front, Back float64 }
)

func tagByQuery(w *ecs.World, _ []ecs.Entity) (most int) {
	ecs.AddAll[stunned](w, movingEntities)
	most = ecs.Count[stunned](w)
	ecs.RemoveAll[stunned](w, movingEntities)
	return most
}

// tagOneByOne is given the handles, which spares it the queue of a query loop.
func tagOneByOne(w *ecs.World, entities []ecs.Entity) (most int) {
	for _, e := range entities {
		ecs.Set(w, e, stunned{})
	}
	most = ecs.Count[stunned](w)
	for _, e := range entities {
		ecs.Remove[stunned](w, e)
	}
	return most
}

func tagAndUntag(both func(*ecs.World, []ecs.Entity) int) func(*testing.B) {
	return func(b *testing.B) {
		w := ecs.NewWorld()
		entities := w.SpawnMany(entityCount, ecs.With(position{}), ecs.With(velocity{}), ecs.With(health{}), ecs.With(armour{}))
		most := both(w, entities)
		for b.Loop() {
			most = both(w, entities)
		}
		expect(b, most-ecs.Count[stunned](w), entityCount)
	}
}
