package ecs_test

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/ecs"
)

func TestAWatchFollowsThePointersHandedOut(t *testing.T) {
	const everyone = ecs.Entity(0)
	placed := ecs.NewQuery[struct{ *Position }]()
	for name, c := range map[string]struct {
		do  func(w *ecs.World, e ecs.Entity)
		all bool
	}{
		"Get":       {do: func(w *ecs.World, e ecs.Entity) { ecs.Get[Position](w, e) }},
		"Lookup":    {do: func(w *ecs.World, e ecs.Entity) { ecs.Lookup[Position](w, e) }},
		"Set":       {do: func(w *ecs.World, e ecs.Entity) { ecs.Set(w, e, Position{}) }},
		"Remove":    {do: ecs.Remove[Position]},
		"Despawn":   {do: (*ecs.World).Despawn},
		"SetParent": {do: func(w *ecs.World, e ecs.Entity) { w.SetParent(e, w.Spawn()) }},
		"Each":      {func(w *ecs.World, _ ecs.Entity) { ecs.First[Position](w) }, true},
		"a query":   {func(w *ecs.World, _ ecs.Entity) { placed.First(w) }, true},
		"Parallel":  {func(w *ecs.World, _ ecs.Entity) { placed.Parallel(w, func(ecs.Chunk) {}) }, true},
		"a round":   {func(w *ecs.World, _ ecs.Entity) { w.EndRound() }, true},
	} {
		w := ecs.NewWorld()
		e := w.SpawnMany(9, ecs.With(Position{}), ecs.With(Health{}))[3]
		watch := ecs.NewWatch(w, ecs.TypeOf[Position]())
		review := func() (seen []ecs.Entity) {
			watch.Review(func(e ecs.Entity) { seen = append(seen, e) }, func() { seen = append(seen, everyone) })
			return seen
		}
		review()
		ecs.Get[Health](w, e)
		if ecs.First[Health](w); review() != nil {
			t.Fatal("it follows another type")
		}
		c.do(w, e)
		if got := review(); len(got) != 1 || (got[0] == everyone) != c.all || !c.all && got[0] != e {
			t.Errorf("%s: it reports %v", name, got)
		}
	}
}

func TestAWatchReadsEverythingOnceInALoopAndOnceAfterIt(t *testing.T) {
	w := ecs.NewWorld()
	w.SpawnMany(9, ecs.With(Position{}))
	watch, scans := ecs.NewWatch(w, ecs.TypeOf[Position]()), 0
	review := func() int {
		watch.Review(func(ecs.Entity) {}, func() { scans++ })
		return scans
	}
	var got []int
	for range ecs.Each[Position](w) {
		ecs.First[Position](w)
		got = append(got, review())
	}
	if got = append(slices.Compact(got), review(), review()); !slices.Equal(got, []int{1, 2, 2}) {
		t.Errorf("the scans number %v", got)
	}
}
