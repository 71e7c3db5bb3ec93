package rules

// Check is one invariant of a match.
type Check uint8

// The checks of the debug panel.
const (
	TwelvePlayers Check = iota
	ThreeMafia
	UniqueIDs
	ValidActions
	CoherentVictory
	ConsistentLiving
	CheckCount
)

// Sanity tests every invariant, and reports for each whether it holds. The ids are those of the
// players who were seated.
func (m *Match) Sanity(ids []Seat) (pass [CheckCount]bool) {
	var dealt, deck [RoleCount]int
	for s, role := range Deck() {
		deck[role]++
		dealt[m.Roles[s]]++
	}
	var seated Group
	for _, id := range ids {
		seated = seated.With(id)
	}
	pass[TwelvePlayers] = len(ids) == Seats && dealt == deck
	pass[ThreeMafia] = m.Family().Len() == MafiaSize && dealt[Don] == 1
	pass[UniqueIDs] = seated.Len() == len(ids)
	pass[ValidActions] = m.actionsAreValid()
	pass[CoherentVictory] = m.victoryIsCoherent()
	pass[ConsistentLiving] = m.livingMatchTheLog()
	return pass
}

func (m *Match) actionsAreValid() bool {
	for s, target := range m.Chosen {
		if target != Nobody && !m.couldChoose(Seat(s), target) {
			return false
		}
	}
	return m.Pending&^m.Alive == 0 && m.Shots >= 0
}

func (m *Match) couldChoose(actor, target Seat) bool {
	if !m.Alive.Has(actor) || !m.Alive.Has(target) {
		return false
	}
	before := *m
	before.Pending = Only(actor)
	if m.Phase == Counting {
		before.Phase = Voting
	}
	return before.Targets(actor).Has(target)
}

func (m *Match) victoryIsCoherent() bool {
	want := m.standing()
	for _, e := range OnDay(m.Log, m.Day) {
		switch {
		case e.Kind == Lynched && e.Role == Jester:
			want = Lone
		case e.Kind == LastStand && m.Phase < Dawn:
			want = NoSide
		}
	}
	return m.Winner == want && (m.Phase != Over || want != NoSide)
}

func (m *Match) livingMatchTheLog() bool {
	alive := Everyone
	for _, e := range m.Log {
		if !e.Kind.Fatal() {
			continue
		}
		if !alive.Has(e.Target) {
			return false
		}
		alive = alive.Without(e.Target)
	}
	return alive == m.Alive
}
