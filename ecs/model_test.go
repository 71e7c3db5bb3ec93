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

// modelEntity is what the world should hold. Zero and "" mean no component.
type modelEntity struct {
	health int
	item   string
	parent ecs.Entity
}

type model map[ecs.Entity]modelEntity

func (m model) despawn(e ecs.Entity) {
	delete(m, e)
	for other, state := range m {
		if state.parent == e {
			m.despawn(other)
		}
	}
}

// machine drives a world and a map alike.
type machine struct {
	world      *ecs.World
	model      model
	handles    []ecs.Entity // the dead ones too
	snapshot   ecs.Snapshot
	savedModel model
	savedHash  uint64
}

func (m *machine) change(t *rapid.T) {
	w := m.world
	n := rapid.IntRange(1, 99).Draw(t, "value")
	e := rapid.SampledFrom(m.handles).Draw(t, "entity")
	state, alive := m.model[e]
	switch op := rapid.IntRange(0, 6).Draw(t, "op"); {
	case op == 0:
		w.Despawn(e)
		if alive {
			m.model.despawn(e)
		}
		return
	case op == 1 || !alive:
		e, state = w.Spawn(ecs.With(Health{n})), modelEntity{health: n}
	case op == 2:
		e, state = w.SpawnChild(e), modelEntity{parent: e}
	case op == 3:
		state.health = n
		ecs.Set(w, e, Health{n})
	case op == 4:
		state.item = string(rune('a' + n))
		ecs.Set(w, e, Bag{Items: []string{state.item}})
	case op == 5:
		state.health = 0
		ecs.Remove[Health](w, e)
	default:
		state.item = ""
		ecs.Remove[Bag](w, e)
	}
	m.model[e] = state
	m.handles = append(m.handles, e)
}

func (m *machine) changeInsideALoop(t *rapid.T) {
	for range m.world.Entities() {
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			m.change(t)
		}
		break
	}
}

func (m *machine) hash(t *rapid.T) uint64 {
	hash, err := m.world.Hash()
	if err != nil {
		t.Fatal(err)
	}
	return hash
}

func (m *machine) takeSnapshot(t *rapid.T) {
	m.savedModel, m.savedHash = maps.Clone(m.model), m.hash(t)
	if err := m.world.Snapshot(&m.snapshot); err != nil {
		t.Fatal(err)
	}
}

func (m *machine) restore(t *rapid.T) {
	m.model = maps.Clone(m.savedModel)
	if err := m.world.Restore(&m.snapshot); err != nil || m.hash(t) != m.savedHash {
		t.Fatalf("Restore gave %v, or another hash", err)
	}
}

func (m *machine) saveAndLoad(t *rapid.T) {
	var file bytes.Buffer
	before := m.hash(t)
	if err := m.world.Save(&file); err != nil {
		t.Fatal(err)
	}
	if err := m.world.Load(&file); err != nil || m.hash(t) != before {
		t.Fatalf("Load gave %v, or another hash", err)
	}
}

func (m *machine) check(t *rapid.T) {
	w, got := m.world, model{}
	for e, v := range ecs.NewQuery[struct {
		Health *Health `ecs:"optional"`
		Bag    *Bag    `ecs:"optional"`
	}]().Each(w) {
		state := modelEntity{parent: w.Parent(e)}
		if v.Health != nil {
			state.health = ecs.Get[Health](w, e).Points
		}
		if v.Bag != nil {
			state.item = v.Bag.Items[0]
		}
		got[e] = state
	}
	if !maps.Equal(got, m.model) || w.Len() != len(m.model) {
		t.Fatalf("the world has %v, the model %v", got, m.model)
	}
	if i := slices.IndexFunc(m.handles, func(e ecs.Entity) bool { _, ok := m.model[e]; return ok != w.Alive(e) }); i >= 0 {
		t.Fatalf("Alive(%v) is wrong", m.handles[i])
	}
}

func TestTheWorldAgreesWithAMap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		m := &machine{world: ecs.NewWorld(), model: model{}, handles: []ecs.Entity{0}}
		m.takeSnapshot(t)
		t.Repeat(map[string]func(*rapid.T){
			"change": m.change, "change again": m.change, "loop": m.changeInsideALoop,
			"snapshot": m.takeSnapshot, "restore": m.restore, "reload": m.saveAndLoad, "": m.check,
		})
	})
}
