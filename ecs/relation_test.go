package ecs_test

import (
	"bytes"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/proptest"
)

type (
	Hunts  struct{ Hunger int }
	Orbits struct{}
	Ticket struct{ Seat int }
	Squad  struct{ Members []struct{ Who ecs.Entity } }
)

func (Orbits) Describe() ecs.Description { return ecs.About[Orbits]{DespawnWithTarget: true} }
func (Ticket) Describe() ecs.Description { return ecs.About[Ticket]{Unique: true} }

// hunt drives a world and a map of each living entity's target alike.
type hunt struct {
	world    *ecs.World
	prey     map[ecs.Entity]ecs.Entity
	snapshot ecs.Snapshot
	saved    map[ecs.Entity]ecs.Entity
}

func (h *hunt) change(t *rapid.T) {
	w := h.world
	if len(h.prey) < 4 {
		h.prey[w.Spawn()] = 0
		return
	}
	living := rapid.SampledFrom(slices.Sorted(maps.Keys(h.prey)))
	switch e := living.Draw(t, "entity"); rapid.IntRange(0, 5).Draw(t, "op") {
	case 0:
		w.Despawn(e)
		delete(h.prey, e)
		for hunter, prey := range h.prey {
			if prey == e {
				h.prey[hunter] = 0
			}
		}
	case 1:
		ecs.Remove[Hunts](w, e)
		h.prey[e] = 0
	default:
		h.prey[e] = living.Draw(t, "target")
		ecs.Relate(w, e, Hunts{int(h.prey[e] % 100)}, h.prey[e])
	}
}

func (h *hunt) check(t *rapid.T) {
	for e, prey := range h.prey {
		var hunters []ecs.Entity
		for hunter, its := range h.prey {
			if its == e {
				hunters = append(hunters, hunter)
			}
		}
		slices.SortFunc(hunters, func(a, b ecs.Entity) int { return int(uint32(a)) - int(uint32(b)) })
		hunts, has := ecs.Lookup[Hunts](h.world, e)
		if ecs.Target[Hunts](h.world, e) != prey || has != (prey != 0) || has && hunts.Hunger != int(prey%100) {
			t.Fatalf("%v has %v and the target %v, want %v", e, hunts, ecs.Target[Hunts](h.world, e), prey)
		}
		if got := ecs.Sources[Hunts](h.world, e); !slices.Equal(got, hunters) {
			t.Fatalf("%v has the sources %v, want %v", e, got, hunters)
		}
	}
}

func TestRelationsAgreeWithAMap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		h := &hunt{world: ecs.NewWorld(), prey: map[ecs.Entity]ecs.Entity{}}
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		snapshot := func(*rapid.T) { must(h.world.Snapshot(&h.snapshot)); h.saved = maps.Clone(h.prey) }
		snapshot(t)
		t.Repeat(map[string]func(*rapid.T){
			"change": h.change, "again": h.change, "": h.check, "snapshot": snapshot,
			"loop": func(t *rapid.T) {
				for range h.world.Entities() {
					for range 6 {
						h.change(t)
					}
					break
				}
			},
			"restore": func(*rapid.T) { must(h.world.Restore(&h.snapshot)); h.prey = maps.Clone(h.saved) },
			"load elsewhere": func(t *rapid.T) {
				var file bytes.Buffer
				must(h.world.Save(&file))
				h.world = ecs.NewWorld()
				must(h.world.Load(&file))
				snapshot(t)
			},
		})
	})
}

func TestSourcesCanGoWithTheirTarget(t *testing.T) {
	w := ecs.NewWorld()
	sun, planet, moon, comet := w.Spawn(ecs.With(Frozen{})), w.Spawn(), w.Spawn(), w.Spawn()
	ecs.Relate(w, planet, Orbits{}, sun)
	ecs.Relate(w, moon, Orbits{}, planet)
	ecs.Relate(w, sun, Orbits{}, moon)
	ecs.DespawnAll[Frozen](w)
	if w.Len() != 1 || !w.Alive(comet) {
		t.Errorf("%v are left", slices.Collect(w.Entities()))
	}
}

func TestALocalSourceLeavesTheSimulationAlone(t *testing.T) {
	w := ecs.NewWorld()
	sheep := w.Spawn(ecs.With(Health{}))
	var file bytes.Buffer
	before, _ := w.Hash()
	marker := w.Spawn(ecs.With(ecs.LocalEntity{}))
	ecs.Relate(w, marker, Hunts{}, sheep)
	if after, _ := w.Hash(); after != before || len(ecs.Sources[Hunts](w, sheep)) != 1 {
		t.Error("the hash changed, or the source is missing")
	}
	wantPanic(t, func() { ecs.Relate(w, sheep, Hunts{}, marker) }, "LocalEntity")
	wantPanic(t, func() { ecs.Relate(w, sheep, Hunts{}, 0) }, "not alive", "Hunts")
	if err := w.Save(&file); err != nil || w.Load(&file) != nil || ecs.Has[Hunts](w, marker) {
		t.Errorf("it points into a world that was replaced, or %v", err)
	}
}

func TestACloneIsAFamilyOfItsOwn(t *testing.T) {
	for _, inLoop := range []bool{false, true} {
		w := ecs.NewWorld()
		camp, sheep := w.Spawn(ecs.With(Frozen{})), w.Spawn()
		chief := w.SpawnChild(camp, ecs.With(Health{9}), ecs.With(Ticket{1}))
		scout, guard := w.SpawnChild(chief, ecs.With(Bag{Owner: chief})), w.SpawnChild(chief, ecs.With(Bag{Owner: sheep}))
		w.SpawnChild(guard, ecs.With(ecs.LocalEntity{}), ecs.With(Health{2}))
		ecs.Set(w, chief, Squad{[]struct{ Who ecs.Entity }{{scout}, {sheep}}})
		ecs.Relate(w, scout, Hunts{}, sheep)
		ecs.Relate(w, guard, Hunts{}, scout)

		var twin ecs.Entity
		if inLoop {
			for range ecs.Each[Frozen](w) {
				twin = w.Clone(chief)
			}
		} else {
			twin = w.Clone(chief)
		}
		kids := slices.Collect(w.Children(twin))
		if len(kids) != 2 || w.Len() != 10 || !slices.Equal(slices.Collect(w.Children(camp)), []ecs.Entity{chief, twin}) {
			t.Fatalf("the twin has the children %v, in a world of %d", kids, w.Len())
		}
		squad := ecs.Get[Squad](w, twin).Members
		got := []ecs.Entity{
			ecs.Get[Bag](w, kids[0]).Owner, ecs.Get[Bag](w, kids[1]).Owner, squad[0].Who, squad[1].Who,
			ecs.Get[Squad](w, chief).Members[0].Who, ecs.Target[Hunts](w, kids[1]), ecs.Sources[Hunts](w, sheep)[1],
		}
		if want := []ecs.Entity{twin, sheep, kids[0], sheep, scout, kids[0], kids[0]}; !slices.Equal(got, want) {
			t.Errorf("the references are %v, want %v", got, want)
		}
		if ecs.Has[Ticket](w, twin) || ecs.Get[Health](w, twin).Points != 9 || ecs.Count[ecs.LocalEntity](w) != 2 {
			t.Error("it has the ticket, or lacks its health or its local grandchild")
		}
	}
}
