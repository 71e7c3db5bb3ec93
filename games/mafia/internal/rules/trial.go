package rules

// Vote seals a ballot. Nobody sees it until every ballot is in.
func (m *Match) Vote(voter, target Seat) error {
	switch {
	case m.Phase != Voting:
		return ErrPhase
	case !m.Pending.Has(voter):
		return ErrActor
	case !m.Targets(voter).Has(target):
		return ErrTarget
	}
	m.Chosen[voter] = target
	m.Pending = m.Pending.Without(voter)
	return nil
}

func (m *Match) openVote(candidates Group, runoff bool) {
	m.Phase, m.Candidates, m.Runoff, m.Pending = Voting, candidates, runoff, m.Alive
	m.Chosen, m.Shown = NoChoices(), NoChoices()
}

// count reads out one ballot, or gives the result once all are read.
func (m *Match) count() {
	m.Phase = Counting
	var sealed Group
	for s := range m.Alive.All() {
		if m.Shown[s] == Nobody {
			sealed = sealed.With(s)
		}
	}
	if sealed == 0 {
		m.sentence(m.Shown.Leaders())
		return
	}
	voter := m.dice.Pick(sealed)
	m.Shown[voter] = m.Chosen[voter]
	m.record(Event{Kind: Voted, Actor: voter, Target: m.Chosen[voter], Runoff: m.Runoff})
}

func (m *Match) sentence(leaders Group) {
	if leaders.Len() > 1 && !m.Runoff {
		m.record(Event{Kind: Tied, Actor: Nobody, Target: Nobody, Among: leaders})
		m.openVote(leaders, true)
		return
	}
	m.Phase, m.Chosen = Verdict, NoChoices()
	if leaders.Len() > 1 {
		m.record(Event{Kind: Deadlocked, Actor: Nobody, Target: Nobody, Among: leaders})
		return
	}
	condemned := leaders.First()
	m.kill(Lynched, condemned)
	switch standing := m.standing(); {
	case m.Roles[condemned] == Jester:
		m.Winner = Lone
	case standing == Mafia && m.shotCouldUndoParity():
		m.announce(LastStand)
	default:
		m.Winner = standing
	}
}

// shotCouldUndoParity reports whether one more night might end otherwise: the Vigilante kills the
// last mafioso, or kills one of several while the Doctor stops their attack.
func (m *Match) shotCouldUndoParity() bool {
	if m.Shots == 0 || !m.Alive.Has(m.Holder(Vigilante)) {
		return false
	}
	return (m.Alive&m.Family()).Len() == 1 || m.Alive.Has(m.Holder(Doctor))
}
