package table_test

import (
	"fmt"
	"testing"

	"github.com/peteca-engine/peteca/games/mafia/internal/bots"
	"github.com/peteca-engine/peteca/games/mafia/internal/dialogue"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/games/mafia/internal/table"
)

const (
	matches  = 2000
	maxSteps = 2000 // far more than the longest possible match
)

func deal(seed uint64, levels table.Levels) table.Table {
	return table.New(seed, levels, dialogue.Person{Name: "Vera", Feminine: true})
}

// play runs a match of bots to its end, and checks its sanity whenever the phase changes.
func play(tb testing.TB, seed uint64, levels table.Levels) table.Table {
	t := deal(seed, levels)
	for range maxSteps {
		before := t.Match.Phase
		t.StepUnattended()
		if t.Match.Phase == before {
			continue
		}
		for check, pass := range t.Sanity() {
			if !pass {
				tb.Fatalf("seed %d, day %d, phase %d: check %d fails", seed, t.Match.Day, t.Match.Phase, check)
			}
		}
		if t.Match.Phase == rules.Over {
			return t
		}
	}
	tb.Fatalf("seed %d: the match never ends", seed)
	return t
}

type rates struct{ town, mafia, jester, days float64 }

func (r rates) String() string {
	return fmt.Sprintf("town %4.1f%%  mafia %4.1f%%  jester %4.1f%%  days %.1f", r.town, r.mafia, r.jester, r.days)
}

func measure(t *testing.T, levels table.Levels) rates {
	var wins [rules.Lone + 1]float64
	var days float64
	for seed := range uint64(matches) {
		m := play(t, seed, levels).Match
		wins[m.Winner] += 100.0 / matches
		days += float64(m.Day) / matches
	}
	return rates{wins[rules.Town], wins[rules.Mafia], wins[rules.Lone], days}
}

// TestBalance prints the table of docs/games/mafia.md when it runs with -v.
func TestBalance(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 14,000 matches")
	}
	names := [...]string{"Recruta", "Detetive", "Don"}
	var even, town, mafia [bots.LevelCount]rates
	for level := range bots.LevelCount {
		r := measure(t, table.Evenly(level))
		even[level] = r
		t.Logf("everybody %-8s  %v", names[level], r)
		if min(r.town, r.mafia) < 25 || max(r.town, r.mafia) > 70 || r.jester < 1 || r.jester > 13 {
			t.Errorf("%s is out of balance", names[level])
		}
	}
	for level := range bots.LevelCount {
		town[level], mafia[level] = even[bots.Sleuth], even[bots.Sleuth]
		if level != bots.Sleuth {
			town[level] = measure(t, table.Levels{Town: level, Mafia: bots.Sleuth, Jester: bots.Sleuth})
			mafia[level] = measure(t, table.Levels{Town: bots.Sleuth, Mafia: level, Jester: bots.Sleuth})
		}
		t.Logf("%-8s against Detetive: as town %4.1f%%, as mafia %4.1f%%", names[level], town[level].town, mafia[level].mafia)
		if level > 0 && min(town[level].town-town[level-1].town, mafia[level].mafia-mafia[level-1].mafia) < 4 {
			t.Errorf("%s is not 4 points better than %s on both sides", names[level], names[level-1])
		}
	}
}

func BenchmarkMatch(b *testing.B) {
	var seed uint64
	for b.Loop() {
		play(b, seed, table.Evenly(bots.Boss))
		seed++
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "matches/s")
}
