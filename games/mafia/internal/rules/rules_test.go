package rules

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// The seats of the unshuffled deck.
const (
	don Seat = iota
	capo
	soldier
	detective
	doctor
	vigilante
	jester
	ana
	bia
	caio
)

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// stacked returns a match with the cards in deck order and only some seats alive, or all if none is named.
func stacked(alive ...Seat) *Match {
	m := Deal(1)
	m.Roles, m.Disguised = Deck(), false
	for s := range Everyone.All() {
		if len(alive) > 0 && !slices.Contains(alive, s) {
			m.kill(Murdered, s)
		}
	}
	return &m
}

// vote plays one round of ballots.
func vote(t *testing.T, m *Match, ballot func(voter Seat) Seat) {
	t.Helper()
	if m.Phase == Discussion {
		ok(t, m.Advance())
	}
	for s := range m.Pending.All() {
		ok(t, m.Vote(s, ballot(s)))
	}
	for ok(t, m.Advance()); m.Phase == Counting; {
		ok(t, m.Advance())
	}
}

func lynch(t *testing.T, m *Match, victim Seat) {
	t.Helper()
	vote(t, m, func(voter Seat) Seat {
		if voter == victim {
			return m.Alive.Without(victim).First()
		}
		return victim
	})
}

// deadlock ties the vote twice between two players. An even number must be alive.
func deadlock(t *testing.T, m *Match, a, b Seat) {
	t.Helper()
	for range 2 {
		flip := false
		vote(t, m, func(voter Seat) Seat {
			if voter != a && voter != b {
				flip = !flip
			}
			if voter == a || voter != b && flip {
				return b
			}
			return a
		})
	}
}

type plan = map[Seat]Seat

// night plays from a verdict to the dawn.
func night(t *testing.T, m *Match, choices plan) {
	t.Helper()
	ok(t, m.Advance())
	for s := range m.Pending.All() {
		ok(t, m.Act(s, choices[s]))
	}
	ok(t, m.Advance())
}

func dawnNews(m *Match) (news []Kind) {
	for _, e := range OnDay(m.Log, m.Day) {
		if e.Phase == Dawn {
			news = append(news, e.Kind)
		}
	}
	return news
}

func TestTheDealIsFair(t *testing.T) {
	const deals = 12000
	var got [RoleCount]float64
	var disguised float64
	for seed := range uint64(deals) {
		m := Deal(seed)
		got[m.Roles[Human]] += 1.0 / deals
		if m.Disguised {
			disguised += 1.0 / deals
		}
	}
	for _, role := range Deck() {
		got[role] -= 1.0 / Seats
	}
	if slices.Max(got[:]) > .015 || slices.Min(got[:]) < -.015 || math.Abs(disguised-DonDisguise) > .015 {
		t.Errorf("roles are off their odds by %v, and the Don is disguised in %v", got, disguised)
	}
}

func TestNight(t *testing.T) {
	for name, c := range map[string]struct {
		marks         [3]Seat
		guarded, shot Seat
		news          []Kind
		dead          []Seat
	}{
		"the majority beats the Don":        {[3]Seat{ana, bia, bia}, doctor, Nobody, []Kind{Murdered}, []Seat{bia}},
		"the Don breaks a tie":              {[3]Seat{caio, ana, bia}, doctor, Nobody, []Kind{Murdered}, []Seat{caio}},
		"the Doctor saves":                  {[3]Seat{ana, ana, ana}, ana, Nobody, []Kind{Saved}, nil},
		"the Doctor does not stop a bullet": {[3]Seat{ana, ana, ana}, ana, ana, []Kind{Shot}, []Seat{ana}},
		"both hit one victim":               {[3]Seat{ana, ana, ana}, doctor, ana, []Kind{Crossfire}, []Seat{ana}},
		"the dying still act":               {[3]Seat{vigilante, vigilante, vigilante}, doctor, don, []Kind{Murdered, Shot}, []Seat{don, vigilante}},
	} {
		t.Run(name, func(t *testing.T) {
			m := stacked()
			deadlock(t, m, ana, bia)
			night(t, m, plan{don: c.marks[0], capo: c.marks[1], soldier: c.marks[2], doctor: c.guarded, vigilante: c.shot, detective: ana})
			if diff := cmp.Diff(c.news, dawnNews(m)) + cmp.Diff(c.dead, slices.Collect((Everyone&^m.Alive).All())); diff != "" {
				t.Error(diff)
			}
			if spent := m.Shots < VigilanteShots; spent != (c.shot != Nobody) {
				t.Errorf("%d shots are left", m.Shots)
			}
			if view := m.View(detective); view.Secrets[len(view.Secrets)-1].Kind != Investigated {
				t.Error("the Detective got no result")
			}
		})
	}
}

func TestTheSeniorBreaksATieWithoutTheDon(t *testing.T) {
	m := stacked()
	lynch(t, m, don)
	night(t, m, plan{capo: bia, soldier: ana, doctor: doctor, vigilante: Nobody, detective: ana})
	if m.Alive.Has(bia) || !m.Alive.Has(ana) {
		t.Errorf("alive: %012b", m.Alive)
	}
}

func TestTheDisguiseFoolsTheDetective(t *testing.T) {
	for _, disguised := range []bool{false, true} {
		m := stacked()
		m.Disguised = disguised
		lynch(t, m, capo)
		night(t, m, plan{don: ana, soldier: ana, doctor: doctor, vigilante: Nobody, detective: don})
		view := m.View(detective)
		if guilty, clean := view.Findings(); guilty.Has(don) == disguised || clean.Has(don) != disguised {
			t.Errorf("disguised %v: guilty %b, clean %b", disguised, guilty, clean)
		}
	}
}

func TestIllegalMovesChangeNothing(t *testing.T) {
	m := stacked()
	refused := func(name string, want error, move func() error) {
		t.Helper()
		before := m.Clone()
		if err := move(); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
		if !cmp.Equal(before, *m, cmp.Exporter(func(reflect.Type) bool { return true })) {
			t.Errorf("%s changed the match", name)
		}
	}
	refused("a vote in the discussion", ErrPhase, func() error { return m.Vote(ana, bia) })
	ok(t, m.Advance())
	refused("a self-vote", ErrTarget, func() error { return m.Vote(ana, ana) })
	refused("a seat that does not exist", ErrTarget, func() error { return m.Vote(ana, 40) })
	refused("counting too soon", ErrPending, m.Advance)
	lynch(t, m, caio)
	night(t, m, plan{don: ana, capo: ana, soldier: ana, doctor: ana, vigilante: capo, detective: ana})
	ok(t, m.Advance())
	refused("the dead speaking", ErrActor, func() error { return m.Speak(caio, Say(Accuse, ana)) })
	lynch(t, m, bia)
	ok(t, m.Advance())
	refused("protecting twice running", ErrTarget, func() error { return m.Act(doctor, ana) })
	refused("killing an ally", ErrTarget, func() error { return m.Act(don, soldier) })
	refused("a dead target", ErrTarget, func() error { return m.Act(detective, bia) })
	refused("the Mafia sparing", ErrTarget, func() error { return m.Act(don, Nobody) })
	refused("a citizen acting", ErrActor, func() error { return m.Act(ana, don) })
	ok(t, m.Act(vigilante, jester))
	refused("confirming twice", ErrActor, func() error { return m.Act(vigilante, don) })
	ok(t, errors.Join(m.Act(don, ana), m.Act(soldier, ana), m.Act(doctor, doctor), m.Act(detective, don), m.Advance(), m.Advance()))
	lynch(t, m, soldier)
	ok(t, m.Advance())
	refused("a third shot", ErrActor, func() error { return m.Act(vigilante, don) })
}

func TestARunoffIsOnlyAmongTheTied(t *testing.T) {
	m := stacked()
	vote(t, m, func(voter Seat) Seat { return bia - (voter+1)%2 })
	if !m.Runoff || m.Targets(don) != Only(ana).With(bia) || m.Targets(ana) != Only(bia) {
		t.Fatalf("runoff %v among %b", m.Runoff, m.Candidates)
	}
}

func TestVictories(t *testing.T) {
	for name, c := range map[string]struct {
		alive     []Seat
		lynched   Seat
		winner    Side
		lastNight plan
		atDawn    Side
	}{
		"the last mafioso falls":      {alive: []Seat{don, ana, bia}, lynched: don, winner: Town},
		"the Jester beats parity":     {alive: []Seat{don, jester, bia}, lynched: jester, winner: Lone},
		"parity":                      {alive: []Seat{don, ana, bia}, lynched: ana, winner: Mafia},
		"one shot cannot undo two":    {alive: []Seat{don, capo, vigilante, ana, bia}, lynched: ana, winner: Mafia},
		"a duel to the death":         {alive: []Seat{don, vigilante, ana}, lynched: ana, lastNight: plan{don: vigilante, vigilante: don}, atDawn: Town},
		"parity at dawn is final":     {alive: []Seat{don, capo, vigilante, doctor, ana}, lynched: ana, lastNight: plan{don: doctor, capo: doctor, doctor: vigilante, vigilante: don}, atDawn: Mafia},
		"a shot and a save reopen it": {alive: []Seat{don, capo, vigilante, doctor, ana}, lynched: ana, lastNight: plan{don: doctor, capo: doctor, doctor: doctor, vigilante: don}},
	} {
		t.Run(name, func(t *testing.T) {
			m := stacked(c.alive...)
			if lynch(t, m, c.lynched); m.Winner != c.winner {
				t.Fatalf("after the vote the winner is %d", m.Winner)
			}
			if c.lastNight == nil {
				return
			}
			if night(t, m, c.lastNight); m.Winner != c.atDawn {
				t.Errorf("at dawn the winner is %d", m.Winner)
			}
		})
	}
}

func TestAStalemateEndsWithoutTheDoctor(t *testing.T) {
	m := stacked(don, doctor, ana, bia)
	m.beginDay()
	for cycle := range Seat(StalemateAfter + 1) {
		deadlock(t, m, ana, bia)
		night(t, m, plan{don: ana + cycle%2, doctor: ana + cycle%2})
		if last := cycle == StalemateAfter; m.DoctorAway != last || slices.Contains(dawnNews(m), Murdered) != last {
			t.Fatalf("cycle %d: away %v, news %v", cycle, m.DoctorAway, dawnNews(m))
		}
		ok(t, m.Advance())
	}
}

func TestTheDeadLearnNoSecrets(t *testing.T) {
	m := stacked()
	lynch(t, m, capo)
	night(t, m, plan{don: detective, soldier: detective, doctor: doctor, vigilante: Nobody, detective: don})
	if view := m.View(detective); len(view.Secrets) != 1 {
		t.Errorf("the murdered Detective sees %v", view.Secrets)
	}
	if view := m.View(capo); len(view.Secrets) > 0 || view.Roles[doctor] != Unknown || view.Roles[don] != Don {
		t.Errorf("a dead mafioso sees %v and %v", view.Roles, view.Secrets)
	}
}

func TestEverySanityCheckCanFail(t *testing.T) {
	for check, spoil := range [CheckCount]func(*Match, []Seat){
		TwelvePlayers:    func(m *Match, _ []Seat) { m.Roles[ana] = Unknown },
		ThreeMafia:       func(m *Match, _ []Seat) { m.Roles[ana] = Mafioso },
		UniqueIDs:        func(_ *Match, ids []Seat) { ids[3] = ids[4] },
		ValidActions:     func(m *Match, _ []Seat) { m.kill(Shot, bia); m.Chosen[don] = bia },
		CoherentVictory:  func(m *Match, _ []Seat) { m.Winner = Town },
		ConsistentLiving: func(m *Match, _ []Seat) { m.Alive = m.Alive.Without(ana) },
	} {
		m, ids := stacked(), slices.Collect(Everyone.All())
		before := m.Sanity(ids)
		if spoil(m, ids); !before[check] || m.Sanity(ids)[check] {
			t.Errorf("check %d does not tell a sound match from a spoilt one", check)
		}
	}
}
