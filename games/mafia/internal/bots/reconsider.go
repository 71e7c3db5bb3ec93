package bots

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// reconsider reads the past again in the light of a card that has just been shown.
func (m *Mind) reconsider(past []rules.Event, death rules.Event) {
	if death.Role.IsMafia() {
		m.traceMafioso(past, death)
		return
	}
	var blamed, credited group // each player answers once for what they said of the dead
	for _, e := range past {
		lynchDay := death.Kind == rules.Lynched && e.Day == death.Day
		switch act := e.Speech.Act; {
		case e.Actor == death.Target && act.Charges() && e.Day == death.Day && death.Kind == rules.Murdered:
			m.note(e.Target, rules.VictimAccused, e.Actor, e.Day, 5)
		case e.Target != death.Target:
		case e.Kind == rules.Voted && lynchDay && !e.Runoff:
			m.note(e.Actor, rules.VotedInnocent, e.Target, e.Day, 7)
		case e.Kind == rules.Voted && !e.Runoff:
			m.suspect(e.Actor, 3*m.Level.skill().insight)
		case act.Charges() && lynchDay && blamed == 0:
			blamed = blamed.With(e.Actor)
			m.note(e.Actor, rules.LedBandwagon, e.Target, e.Day, 8)
		case act.Charges() && death.Kind == rules.Shot && !blamed.Has(e.Actor):
			blamed = blamed.With(e.Actor)
			m.note(e.Actor, rules.FedVigilante, e.Target, e.Day, 8)
		case act.Shields() && !credited.Has(e.Actor):
			credited = credited.With(e.Actor)
			m.note(e.Actor, rules.DefendedInnocent, e.Target, e.Day, -7)
		}
	}
}

// traceMafioso looks for who helped a mafioso, and who stood in the way.
func (m *Mind) traceMafioso(past []rules.Event, death rules.Event) {
	dead := death.Target
	var accusers group
	for _, e := range past {
		switch act := e.Speech.Act; {
		case e.Kind == rules.Voted && !e.Runoff:
			m.traceBallot(rules.OnDay(past, e.Day), e, death)
		case e.Target == dead && act.Charges() && !accusers.Has(e.Actor):
			accusers = accusers.With(e.Actor)
			m.note(e.Actor, rules.AccusedMafia, dead, e.Day, -14)
			m.bond(e.Actor, .2)
		case e.Target == dead && act.Shields():
			m.note(e.Actor, rules.DefendedMafia, dead, e.Day, 20)
		case e.Actor == dead && act.Shields():
			m.note(e.Target, rules.ShieldedByMafia, dead, e.Day, 14)
		case e.Actor == dead && act.Charges():
			m.suspect(e.Target, -9*m.Level.skill().insight)
		}
	}
}

func (m *Mind) traceBallot(day []rules.Event, vote, death rules.Event) {
	dead := death.Target
	switch {
	case m.Level == Boss && (vote.Actor == dead || vote.Target == dead) && harmless(day, vote):
		// The best readers know that mafiosi throw such votes at each other for show.
	case vote.Actor == dead:
		m.note(vote.Target, rules.HuntedByMafia, dead, vote.Day, -11)
	case vote.Target == dead:
		m.note(vote.Actor, rules.VotedMafia, dead, vote.Day, -13)
	case death.Kind == rules.Lynched && vote.Day == death.Day && !cast(day, vote.Actor, dead):
		m.note(vote.Actor, rules.SparedMafia, dead, vote.Day, 12)
	case cast(day, dead, vote.Target):
		m.note(vote.Actor, rules.VotedWithMafia, dead, vote.Day, 6)
	}
}

// cast reports whether a voter chose a target in any round of a day.
func cast(day []rules.Event, voter, target seat) bool {
	for _, e := range day {
		if e.Kind == rules.Voted && e.Actor == voter && e.Target == target {
			return true
		}
	}
	return false
}

// harmless reports whether a vote went to somebody whom nobody had accused that day.
func harmless(day []rules.Event, vote rules.Event) bool {
	for _, e := range day {
		if e.Target == vote.Target && e.Speech.Act.Charges() {
			return false
		}
	}
	return true
}
