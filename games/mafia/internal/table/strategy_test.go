package table_test

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/games/mafia/internal/bots"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/games/mafia/internal/table"
)

type share struct{ hits, tries float64 }

func (s *share) add(hit bool) {
	if s.tries++; hit {
		s.hits++
	}
}

func (s share) rate() float64 { return s.hits / s.tries }

// habits is how often each role did what its strategy calls for, or should avoid.
type habits struct {
	blockVote, guardsClaimant, claimsAtOnce, votesFinding share
	jesterTaunts, citizenTaunts                           share
	shots                                                 int
}

func (h *habits) watch(m *rules.Match) {
	log, detective := history(m.Log), m.Holder(rules.Detective)
	h.shots += rules.VigilanteShots - m.Shots
	var ballots []rules.Seat
	for s := range m.Family().All() {
		ballots = append(ballots, log.ballot(s))
	}
	h.blockVote.add(len(slices.Compact(ballots)) == 1)
	for _, e := range log {
		switch {
		case e.Kind != rules.Spoke || e.Actor == rules.Human:
		case m.Roles[e.Actor] == rules.Jester:
			h.jesterTaunts.add(e.Speech.Act == rules.Provoke)
		case m.Roles[e.Actor] == rules.Citizen:
			h.citizenTaunts.add(e.Speech.Act == rules.Provoke)
		}
	}
	for _, e := range m.Secrets {
		next := log.on(e.Day + 1)
		switch {
		case e.Kind == rules.Protected && log.on(e.Day).claimed(detective) && !log.on(e.Day).died(detective, false, rules.Lynched):
			h.guardsClaimant.add(e.Target == detective)
		case e.Guilty && e.Among != 0 && len(next) > 0 && !log.on(e.Day).died(e.Target, true):
			h.claimsAtOnce.add(next.claimed(detective))
			h.votesFinding.add(next.voted(detective, e.Target))
		}
	}
}

func TestEachRoleHasItsStrategy(t *testing.T) {
	var by [bots.LevelCount]habits
	sample(t, 900, func(tb table.Table) { by[tb.Seed%3].watch(&tb.Match) })
	recruit, sleuth, boss := by[0], by[1], by[2]
	for claim, holds := range map[string]bool{
		"a careful Mafia votes as a block less often":     boss.blockVote.rate() < .7*recruit.blockVote.rate(),
		"the Detective votes on a finding":                sleuth.votesFinding.rate() > .8,
		"the Detective does not always claim at once":     max(sleuth.claimsAtOnce.rate(), boss.claimsAtOnce.rate()) < .8,
		"the Doctor guards a Detective who has claimed":   boss.guardsClaimant.rate() > .5,
		"the Vigilante shoots more at each level":         recruit.shots < sleuth.shots && sleuth.shots < boss.shots,
		"the Jester taunts more than a citizen":           sleuth.jesterTaunts.rate() > 2*sleuth.citizenTaunts.rate(),
		"the Jester does something else most of the time": sleuth.jesterTaunts.rate() < .5,
	} {
		if !holds {
			t.Errorf("it is not so that %s: %+v", claim, by)
		}
	}
}
