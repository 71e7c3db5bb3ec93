package mafia

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/games/mafia/internal/bots"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/games/mafia/internal/table"
	"github.com/peteca-engine/peteca/games/mafia/internal/tabletest"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
)

// sight is all that reaches the human: the tree that a screen reader gets, and every quad and string drawn.
type sight struct {
	Nodes []platform.Node
	Quads []render.Quad
	Texts []string
}

func (v *visit) sight() sight {
	canvas := &v.Frame().Canvas
	return sight{slices.Clone(v.Nodes()), slices.Clone(canvas.Quads()), slices.Clone(canvas.Texts())}
}

func TestSwappingHiddenRolesChangesNothingOnScreen(t *testing.T) {
	v := seated(t, 1, gametest.ReducedMotion())
	var start, moment ecs.Snapshot
	v.snapshot(t, &start)
	proptest.Check(t, func(r *rapid.T) {
		v.restore(t, &start)
		dealt := table.New(rapid.Uint64Range(0, 1e6).Draw(r, "seed"), table.Evenly(bots.Sleuth), v.table().Writer.Person(rules.Human))
		for range rapid.IntRange(0, 130).Draw(r, "beats") {
			if dealt.Match.Winner == rules.NoSide {
				dealt.StepUnattended()
			}
		}
		*v.table() = dealt
		// With a modal open the match holds still, and the screen shows behind it.
		v.Click(rapid.SampledFrom([]string{"Dossiê de Otávio", "Dossiê de Lola", "Dossiê de Yumi", "Abandonar partida"}).Draw(r, "modal"))
		if v.match().Winner != rules.NoSide {
			return
		}
		v.snapshot(t, &moment)
		v.Step(1)
		want := v.sight()

		v.restore(t, &moment)
		hidden := slices.Collect(tabletest.Hidden(v.match(), rules.Human).All())
		for i, other := range rapid.Permutation(hidden).Draw(r, "swaps") {
			tabletest.Swap(v.match(), rules.Human, hidden[i], other)
		}
		v.Step(1)
		if got := v.sight(); !reflect.DeepEqual(want, got) {
			r.Fatal(cmp.Diff(want, got))
		}
	})
}

func (v *visit) snapshot(t *testing.T, s *ecs.Snapshot) {
	if err := v.World().Snapshot(s); err != nil {
		t.Fatal(err)
	}
}

func (v *visit) restore(t *testing.T, s *ecs.Snapshot) {
	if err := v.World().Restore(s); err != nil {
		t.Fatal(err)
	}
}

func TestNightsLastTheSameWhoeverIsAlive(t *testing.T) {
	t.Parallel()
	var lengths []int
	for _, lynched := range []rules.Role{rules.Citizen, rules.Doctor, rules.Detective} {
		v := seated(t, seedAs(t, rules.Citizen, func(m *rules.Match) bool {
			first := m.Log[slices.IndexFunc(m.Log, func(e rules.Event) bool { return e.Kind.Fatal() })]
			return first.Kind == rules.Lynched && first.Role == lynched && first.Target != rules.Human
		}), gametest.Phone())
		v.playUntil(func() bool { return v.match().Phase == rules.Night })
		began := v.Ticks()
		v.Until(func() bool { return v.match().Phase == rules.Dawn })
		lengths = append(lengths, v.Ticks()-began)
	}
	if len(slices.Compact(lengths)) != 1 {
		t.Errorf("the nights last %v ticks", lengths)
	}
}
