package rules

// Targets returns whom a player may choose now, with a ballot or a night action.
func (m *Match) Targets(actor Seat) Group {
	if !m.Pending.Has(actor) {
		return 0
	}
	switch role := m.Roles[actor]; {
	case m.Phase == Voting:
		return m.Candidates.Without(actor)
	case role.IsMafia():
		return m.Alive &^ m.Family()
	case role == Doctor:
		return m.Alive.Without(m.LastProtected)
	}
	return m.Alive.Without(actor)
}

// Suggest lets a mafioso propose a victim to the family before choosing.
func (m *Match) Suggest(actor, target Seat) error {
	if err := m.checkNightMove(actor, target); err != nil {
		return err
	}
	if !m.Roles[actor].IsMafia() {
		return ErrActor
	}
	m.record(Event{Kind: Suggested, Actor: actor, Target: target, Among: m.Alive & m.Family()})
	return nil
}

// Act locks a night action. Only the Vigilante may choose Nobody.
func (m *Match) Act(actor, target Seat) error {
	if err := m.checkNightMove(actor, target); err != nil {
		return err
	}
	m.Chosen[actor] = target
	m.Pending = m.Pending.Without(actor)
	e := Event{Actor: actor, Target: target, Among: Only(actor)}
	switch role := m.Roles[actor]; {
	case role.IsMafia():
		e.Kind, e.Among = Marked, m.Alive&m.Family()
	case role == Doctor:
		e.Kind = Protected
	case role == Detective:
		e.Kind = Investigating
	case target == Nobody:
		e.Kind = HeldFire
	default:
		e.Kind = Aimed
	}
	m.record(e)
	return nil
}

func (m *Match) checkNightMove(actor, target Seat) error {
	switch {
	case m.Phase != Night:
		return ErrPhase
	case !m.Pending.Has(actor):
		return ErrActor
	case target == Nobody && m.Roles[actor] == Vigilante:
		return nil
	case !m.Targets(actor).Has(target):
		return ErrTarget
	}
	return nil
}

func (m *Match) beginNight() {
	m.Phase, m.Shown = Night, NoChoices()
	m.announce(NightFell)
	if m.QuietCycles >= StalemateAfter {
		m.DoctorAway = true
		m.announce(Blackout)
	}
	for s := range m.Alive.All() {
		role := m.Roles[s]
		idle := role == Doctor && m.DoctorAway || role == Vigilante && m.Shots == 0
		if role.ActsAtNight() && !idle {
			m.Pending = m.Pending.With(s)
		}
	}
}

// resolveNight works from the choices as they were locked, and kills all at once, so the dying still act.
func (m *Match) resolveNight() {
	victim, shot := m.familyChoice(), m.Chosen[m.Holder(Vigilante)]
	m.record(Event{Kind: Ordered, Actor: Nobody, Target: victim, Among: m.Alive & m.Family()})
	m.LastProtected = m.Chosen[m.Holder(Doctor)]
	suspect := m.Chosen[m.Holder(Detective)]

	m.Phase, m.Chosen = Dawn, NoChoices()
	switch saved := victim == m.LastProtected; {
	case saved && victim != shot:
		m.announce(Saved)
	case !saved && victim == shot:
		m.kill(Crossfire, victim)
	case !saved:
		m.kill(Murdered, victim)
	}
	if shot != Nobody {
		m.Shots--
	}
	if m.Alive.Has(shot) {
		m.kill(Shot, shot)
	}
	m.investigate(suspect)
	if !m.diedToday() {
		m.QuietCycles++
	}
	m.Winner = m.standing()
}

// familyChoice returns the victim of the Mafia's majority. The Don breaks a tie, and after him
// the senior survivor, who is the first in table order.
func (m *Match) familyChoice() Seat {
	family, marks := m.Alive&m.Family(), NoChoices()
	for s := range family.All() {
		marks[s] = m.Chosen[s]
	}
	if leaders := marks.Leaders(); leaders.Len() == 1 {
		return leaders.First()
	}
	if don := m.Holder(Don); family.Has(don) {
		return marks[don]
	}
	return marks[family.First()]
}

// investigate gives the Detective the night's result, whether or not its target lived. The dead learn nothing.
func (m *Match) investigate(target Seat) {
	if target == Nobody {
		return
	}
	detective := m.Holder(Detective)
	guilty := m.Roles[target] == Mafioso || m.Roles[target] == Don && !m.Disguised
	m.record(Event{Kind: Investigated, Actor: detective, Target: target, Guilty: guilty, Among: Only(detective) & m.Alive})
}

func (m *Match) diedToday() bool {
	for _, e := range OnDay(m.Log, m.Day) {
		if e.Kind.Fatal() {
			return true
		}
	}
	return false
}
