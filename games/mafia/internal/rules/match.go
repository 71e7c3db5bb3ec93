// Package rules is the state machine of a Mafia match: the deal, the vote, the night and the
// victories, over a structured log. A Match is a plain value that knows nothing of bots, words or screens.
package rules

import (
	"errors"
	"slices"
)

// The numbers of the game.
const (
	MafiaSize      = 3
	VigilanteShots = 2
	DonDisguise    = 0.35 // chance, rolled once a match, that the Don looks innocent
	StalemateAfter = 3    // cycles with no death before a night without the Doctor
)

// Phase is a state of the match.
type Phase uint8

// The phases, in the order of a cycle. A runoff goes through Voting and Counting again.
const (
	Discussion Phase = iota + 1
	Voting
	Counting
	Verdict
	Night
	Dawn
	Over
)

// Why a move is refused. A refused move changes nothing.
var (
	ErrPhase   = errors.New("mafia: the move does not belong to this phase")
	ErrActor   = errors.New("mafia: this player has no move to make")
	ErrTarget  = errors.New("mafia: this target cannot be chosen")
	ErrPending = errors.New("mafia: someone has yet to choose")
)

// Match is the whole truth of one game. Players see it only through a View.
type Match struct {
	Roles     [Seats]Role
	Disguised bool // whether the Don looks innocent to the Detective
	Alive     Group
	Day       int
	Phase     Phase
	Winner    Side // known from the deciding Verdict or Dawn, one step before Over

	Pending    Group   // who has yet to vote, or to act tonight
	Chosen     Choices // the sealed ballots, or tonight's targets
	Shown      Choices // the ballots that have been read out
	Candidates Group
	Runoff     bool

	Shots         int
	LastProtected Seat
	QuietCycles   int
	DoctorAway    bool

	Log     []Event // what the whole table saw
	Secrets []Event // what only some seats saw
	dice    Dice
}

// Deal shuffles the twelve cards and opens the first day.
func Deal(seed uint64) Match {
	m := Match{
		Roles: Deck(), Alive: Everyone, Shots: VigilanteShots, LastProtected: Nobody,
		Log: make([]Event, 0, 128), Secrets: make([]Event, 0, 48), // enough for most matches
		dice: NewDice(seed, RulesStream),
	}
	for i := Seats - 1; i > 0; i-- {
		j := m.dice.Below(i + 1)
		m.Roles[i], m.Roles[j] = m.Roles[j], m.Roles[i]
	}
	m.Disguised = m.dice.Chance(DonDisguise)
	m.beginDay()
	return m
}

// Clone returns a copy that shares nothing with the match.
func (m *Match) Clone() Match {
	c := *m
	c.Log, c.Secrets = slices.Clone(m.Log), slices.Clone(m.Secrets)
	return c
}

// Advance takes the next step that needs nobody's choice: it opens the vote, reads out a ballot,
// passes the sentence, brings the night, resolves it, or begins the next day.
func (m *Match) Advance() error {
	switch {
	case m.Phase == Over:
		return ErrPhase
	case m.Pending != 0:
		return ErrPending
	case m.Winner != NoSide:
		m.Phase = Over
		m.record(Event{Kind: Ended, Actor: Nobody, Target: Nobody, Winner: m.Winner})
	case m.Phase == Discussion:
		m.openVote(m.Alive, false)
	case m.Phase == Voting, m.Phase == Counting:
		m.count()
	case m.Phase == Verdict:
		m.beginNight()
	case m.Phase == Night:
		m.resolveNight()
	default:
		m.beginDay()
	}
	return nil
}

// Speak adds a line to the discussion.
func (m *Match) Speak(speaker Seat, s Speech) error {
	untargeted := s.Act == Remark || s.Act == Silence
	switch {
	case m.Phase != Discussion:
		return ErrPhase
	case !m.Alive.Has(speaker), s.Act == 0, s.Act >= ActCount:
		return ErrActor
	case untargeted && s.Target != Nobody, !untargeted && !m.Alive.Without(speaker).Has(s.Target):
		return ErrTarget
	}
	m.record(Event{Kind: Spoke, Actor: speaker, Target: s.Target, Speech: s})
	return nil
}

// Family returns the Mafia, living and dead.
func (m *Match) Family() (family Group) {
	for s, role := range m.Roles {
		if role.IsMafia() {
			family = family.With(Seat(s))
		}
	}
	return family
}

// Holder returns the first seat that was dealt the role.
func (m *Match) Holder(role Role) Seat { return Seat(slices.Index(m.Roles[:], role)) }

func (m *Match) beginDay() {
	m.Day++
	m.Phase, m.Runoff, m.DoctorAway = Discussion, false, false
	m.Chosen, m.Shown = NoChoices(), NoChoices()
	m.announce(DayBegan)
}

func (m *Match) kill(how Kind, victim Seat) {
	m.Alive = m.Alive.Without(victim)
	m.QuietCycles = 0
	m.record(Event{Kind: how, Actor: Nobody, Target: victim, Role: m.Roles[victim]})
}

// standing returns the side that has won by numbers alone, if any.
func (m *Match) standing() Side {
	mafia := (m.Alive & m.Family()).Len()
	switch {
	case mafia == 0:
		return Town
	case 2*mafia >= m.Alive.Len():
		return Mafia
	}
	return NoSide
}

func (m *Match) announce(kind Kind) { m.record(Event{Kind: kind, Actor: Nobody, Target: Nobody}) }

func (m *Match) record(e Event) {
	e.Day, e.Phase = m.Day, m.Phase
	if e.Kind.Secret() {
		m.Secrets = append(m.Secrets, e)
	} else {
		m.Log = append(m.Log, e)
	}
}
