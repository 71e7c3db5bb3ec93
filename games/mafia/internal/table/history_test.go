package table_test

import (
	"slices"
	"testing"

	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/games/mafia/internal/table"
)

// history is the public log up to a line, read without the bots' help.
type history []rules.Event

func (h history) has(match func(rules.Event) bool) bool { return slices.ContainsFunc(h, match) }

func (h history) on(day int) history { return rules.OnDay(h, day) }

func (h history) said(actor, target rules.Seat, is func(rules.Act) bool) bool {
	return h.has(func(e rules.Event) bool { return e.Actor == actor && e.Target == target && is(e.Speech.Act) })
}

func (h history) voted(actor, target rules.Seat) bool {
	return h.has(func(e rules.Event) bool { return e.Kind == rules.Voted && e.Actor == actor && e.Target == target })
}

func (h history) ballot(actor rules.Seat) rules.Seat {
	return h[slices.IndexFunc(h, func(e rules.Event) bool { return e.Kind == rules.Voted && e.Actor == actor })].Target
}

func (h history) died(s rules.Seat, mafia bool, how ...rules.Kind) bool {
	return h.has(func(e rules.Event) bool {
		return e.Kind.Fatal() && e.Target == s && e.Role.IsMafia() == mafia && (how == nil || slices.Contains(how, e.Kind))
	})
}

func (h history) claimed(s rules.Seat) bool {
	return h.has(func(e rules.Event) bool { return e.Actor == s && e.Speech.Act.Claims() })
}

// shows reports whether the log bears out the fact that a line cites.
func (h history) shows(line rules.Event) bool {
	reason, who := line.Speech.Reason, line.Target
	if line.Speech.Act == rules.Rebut {
		who = line.Actor
	}
	about, day := reason.About, h.on(reason.Day)
	charges, shields := rules.Act.Charges, rules.Act.Shields
	is := func(want rules.Act) func(rules.Act) bool { return func(a rules.Act) bool { return a == want } }
	switch reason.Fact {
	case rules.KeptQuiet:
		return !day.has(func(e rules.Event) bool { return e.Actor == who })
	case rules.ChoseSilence:
		return day.said(who, rules.Nobody, is(rules.Silence))
	case rules.AccusedBlindly:
		return day.said(who, about, is(rules.Accuse))
	case rules.AccusedMe:
		return day.said(who, line.Actor, charges)
	case rules.VotedMe:
		return day.voted(who, line.Actor)
	case rules.DefendedMe:
		return day.said(who, line.Actor, shields)
	case rules.VotedInnocent:
		return day.voted(who, about) && day.died(about, false, rules.Lynched)
	case rules.LedBandwagon:
		first := slices.IndexFunc(day, func(e rules.Event) bool { return e.Target == about && e.Speech.Act.Charges() })
		return day[first].Actor == who && day.died(about, false, rules.Lynched)
	case rules.DefendedMafia, rules.DefendedInnocent:
		return day.said(who, about, shields) && h.died(about, reason.Fact == rules.DefendedMafia)
	case rules.SparedMafia:
		return !day.voted(who, about) && day.died(about, true, rules.Lynched)
	case rules.ShieldedByMafia:
		return day.said(about, who, shields) && h.died(about, true)
	case rules.VotedWithMafia:
		return day.voted(about, day.ballot(who)) && h.died(about, true)
	case rules.Wavered:
		return day.said(who, about, charges) && day.ballot(who) != about
	case rules.Betrayed:
		return day.said(who, about, shields) && day.voted(who, about)
	case rules.VictimAccused:
		return day.said(about, who, charges) && day.died(about, false, rules.Murdered)
	case rules.FedVigilante:
		return day.said(who, about, charges) && h.died(about, false, rules.Shot)
	case rules.Denounced:
		return h.said(about, who, is(rules.Denounce))
	case rules.Vouched:
		return h.said(about, who, is(rules.Vouch))
	case rules.FalseClaim:
		return h.claimed(who) && (h.died(about, true) || h.died(about, false))
	case rules.RivalClaim:
		return h.claimed(who) && h.claimed(about)
	case rules.VotedMafia:
		return day.voted(who, about) && h.died(about, true)
	case rules.AccusedMafia:
		return day.said(who, about, charges) && h.died(about, true)
	case rules.HuntedByMafia:
		return day.voted(about, who) && h.died(about, true)
	case rules.FirstMorning:
		return line.Day == 1
	case rules.Murder:
		return day.died(about, false, rules.Murdered)
	case rules.VigilanteErred, rules.VigilanteScored:
		return day.died(about, reason.Fact == rules.VigilanteScored, rules.Shot, rules.Crossfire)
	case rules.QuietNight:
		return day.has(func(e rules.Event) bool { return e.Kind == rules.Saved })
	}
	return reason.Fact == rules.Hunch
}

// supports reports whether the other party of a line did what the line takes for granted.
func (h history) supports(line rules.Event) bool {
	other := line.Speech.Other
	switch line.Speech.Act {
	case rules.Agree:
		return h.on(line.Day).said(other, line.Target, rules.Act.Charges)
	case rules.ChangeMind:
		return h.said(line.Actor, other, rules.Act.Charges)
	case rules.Doubt:
		return h.on(line.Day).said(line.Target, other, rules.Act.Charges)
	}
	return true
}

func TestNoLineInventsHistory(t *testing.T) {
	var cited [rules.FactCount]int
	sample(t, 600, func(tb table.Table) {
		for i, e := range tb.Match.Log {
			if e.Kind != rules.Spoke {
				continue
			}
			cited[e.Speech.Reason.Fact]++
			if past := history(tb.Match.Log[:i]); !past.shows(e) || !past.supports(e) {
				t.Fatalf("seed %d, day %d: %q (%+v)", tb.Seed, e.Day, e.Text, e.Speech)
			}
		}
	})
	if fact := slices.Index(cited[:], 0); fact >= 0 {
		t.Errorf("fact %d is never cited", fact)
	}
}
