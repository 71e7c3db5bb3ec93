package ecs_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/proptest"
)

// Shield needs a Health, and completes itself.
type Shield struct{ Size int }

func (Shield) Describe() ecs.Description {
	return ecs.About[Shield]{Needs: []ecs.Type{ecs.TypeOf[Health]()}, Complete: func(s *Shield) { s.Size = max(s.Size, 1) }}
}

type anyone = ecs.Query[struct{}]

// bulkChange is one change, made to a whole query and to one entity.
type bulkChange struct {
	all func(*ecs.World, anyone)
	one func(*ecs.World, ecs.Entity)
}

func changesOf[T any](value T) []bulkChange {
	return []bulkChange{
		{ecs.AddAll[T, struct{}], ecs.Add[T]},
		{ecs.RemoveAll[T, struct{}], ecs.Remove[T]},
		{func(w *ecs.World, q anyone) { ecs.SetAll(w, q, value) }, func(w *ecs.World, e ecs.Entity) { ecs.Set(w, e, value) }},
	}
}

// loggedWorld notes what its hooks see.
type loggedWorld struct {
	*ecs.World
	log []string
}

func (w *loggedWorld) listen() {
	ecs.Track[Health](w.World)
	ecs.OnAdd(w.World, func(e ecs.Entity, h *Health) { w.log = append(w.log, fmt.Sprint("+", e, *h)) })
	ecs.OnRemove(w.World, func(e ecs.Entity, b *Bag) { w.log = append(w.log, fmt.Sprint("-", e, *b)) })
}

func TestABulkChangeGivesTheWorldThatALoopWould(t *testing.T) {
	values := []ecs.Value{ecs.With(Position{1, 2}), ecs.With(Frozen{}), ecs.With(Health{7}), ecs.With(Bag{Items: []string{"key"}})}
	filters := []ecs.Filter{{}, ecs.Contains[Position](), ecs.Contains[Frozen](), ecs.Not(ecs.Contains[Health]()), ecs.Contains[Bag]()}
	changes := slices.Concat(changesOf(Frozen{}), changesOf(Health{3}), changesOf(Shield{}), changesOf(Bag{Items: []string{"map"}}),
		[]bulkChange{{func(w *ecs.World, q anyone) { q.Despawn(w) }, (*ecs.World).Despawn}})
	proptest.Check(t, func(t *rapid.T) {
		bulk, loop := &loggedWorld{World: ecs.NewWorld()}, &loggedWorld{World: ecs.NewWorld()}
		hooked := rapid.Bool().Draw(t, "hooked")
		if hooked {
			bulk.listen()
			loop.listen()
		}
		for round := range 8 {
			components := rapid.SliceOfN(rapid.SampledFrom(values), 0, 4).Draw(t, "components")
			n, family := rapid.IntRange(1, 9).Draw(t, "count"), rapid.IntRange(0, 9).Draw(t, "family") == 0
			for _, w := range []*loggedWorld{bulk, loop} {
				for i, e := range w.SpawnMany(n, components...) {
					if ecs.Set(w.World, e, Velocity{float64(round), float64(i)}); family {
						w.SpawnChild(e, components...)
					}
				}
			}
			q, change := ecs.NewQuery[struct{}](rapid.SampledFrom(filters).Draw(t, "filter")), rapid.SampledFrom(changes).Draw(t, "change")
			if rapid.IntRange(0, 5).Draw(t, "in a loop") > 0 {
				change.all(bulk.World, q)
			} else {
				for range bulk.Entities() {
					change.all(bulk.World, q)
					break
				}
			}
			for e := range q.Each(loop.World) {
				change.one(loop.World, e)
			}
			wantAlike(t, bulk, loop, hooked)
		}
	})
}

func wantAlike(t *rapid.T, bulk, loop *loggedWorld, hooked bool) {
	var hashes [2]uint64
	for i, w := range []*loggedWorld{bulk, loop} {
		w.EndRound()
		hashes[i], _ = w.Hash()
		for e, v := range ecs.Each[Velocity](w.World) {
			if ecs.Get[Velocity](w.World, e) != v {
				t.Fatalf("the handle of %v leads elsewhere", e)
			}
		}
	}
	if hashes[0] != hashes[1] || hashes[0] == 0 && bulk.Len() > 0 || bulk.Len() != loop.Len() || !slices.Equal(bulk.log, loop.log) {
		t.Fatalf("the worlds differ; their hooks saw %v and %v", bulk.log, loop.log)
	}
	if hooked && !slices.Equal(ecs.Changed[Health](bulk.World), ecs.Changed[Health](loop.World)) {
		t.Fatal("they report other changes")
	}
}

func TestEntitiesMadeFromOneValueShareNoSlice(t *testing.T) {
	bag := Bag{Items: []string{"key"}}
	kit := ecs.Bundle(ecs.Bundle(ecs.With(bag)), ecs.With(Frozen{}))
	for name, furnish := range map[string]func(*ecs.World){
		"Bundle":    func(w *ecs.World) { w.Spawn(kit); w.Spawn(kit) },
		"SpawnMany": func(w *ecs.World) { w.SpawnMany(2, ecs.With(bag)) },
		"Insert":    func(w *ecs.World) { w.Insert(w.Spawn(), kit); w.Insert(w.Spawn(), kit) },
		"SetAll":    func(w *ecs.World) { w.SpawnMany(2); ecs.SetAll(w, ecs.NewQuery[struct{}](ecs.Exact()), bag) },
		"Clone":     func(w *ecs.World) { w.Clone(w.Spawn(kit)) },
		"in a loop": func(w *ecs.World) {
			for range ecs.Each[Position](w) {
				w.Spawn(kit)
				w.Insert(w.Spawn(), kit)
			}
		},
	} {
		w := ecs.NewWorld()
		w.Spawn(ecs.With(Position{}))
		furnish(w)
		var got []string
		for _, b := range ecs.Each[Bag](w) {
			got, b.Items[0] = append(got, b.Items[0]), "taken"
		}
		if !slices.Equal(got, []string{"key", "key"}) || bag.Items[0] != "key" {
			t.Fatalf("%s: the bags hold %v, and the first %v", name, got, bag.Items)
		}
	}
}

func TestASpawnOverridesAPartOfItsBundle(t *testing.T) {
	w := ecs.NewWorld()
	weak, strong := ecs.Bundle(ecs.With(Shield{}), ecs.With(Health{1})), ecs.Bundle(ecs.With(Health{9}), ecs.With(ecs.LocalEntity{}))
	for want, e := range map[int]ecs.Entity{1: w.Spawn(weak), 9: w.Spawn(strong), 5: w.Spawn(weak, ecs.With(Health{5}))} {
		if got := ecs.Get[Health](w, e).Points; got != want || ecs.Has[ecs.LocalEntity](w, e) != (want == 9) {
			t.Errorf("entity %v has %d points, want %d", e, got, want)
		}
	}
	if _, s, _ := ecs.First[Shield](w); s.Size != 1 {
		t.Errorf("the shield was not completed: %v", s)
	}
}
