package table

import "github.com/peteca-engine/peteca/games/mafia/internal/rules"

// Addressees returns whom the human could aim a response at, going by what they know. Silence takes nobody.
func Addressees(v *rules.View, act rules.Act) (among rules.Group) {
	guilty, clean := v.Findings()
	switch act {
	case rules.Accuse, rules.Defend:
		return v.Others()
	case rules.Denounce:
		if v.Role().Side() != rules.Town {
			return v.Others() // a bluff
		}
		return guilty & v.Others()
	case rules.Vouch:
		return clean & v.Others()
	}
	for _, e := range v.Today() {
		needled := e.Speech.Act == rules.Provoke || e.Speech.Act == rules.Doubt
		switch charged := e.Speech.Act.Charges(); {
		case act == rules.Doubt && charged, act == rules.Rebut && e.Target == v.Self && (charged || needled):
			among = among.With(e.Actor)
		}
	}
	return among & v.Others()
}

// Respond speaks for the human on their turn. An accusation or a defence cites the best fact that the
// public log offers, and so carries more weight when there is one.
func (t *Table) Respond(act rules.Act, target rules.Seat) error {
	if t.Match.Phase != rules.Discussion || !t.HumansTurn() {
		return rules.ErrPhase
	}
	view, notebook := t.Match.View(rules.Human), &t.Minds[rules.Human]
	if act != rules.Silence && !Addressees(&view, act).Has(target) {
		return rules.ErrTarget
	}
	s := rules.Say(act, target)
	switch act {
	case rules.Accuse, rules.Defend:
		s.Reason = notebook.Evidence(&view, target, act == rules.Accuse)
	case rules.Rebut:
		s.Reason = notebook.Evidence(&view, rules.Human, false)
	case rules.Doubt:
		for _, e := range view.Today() {
			if e.Actor == target && e.Speech.Act.Charges() {
				s.Other = e.Target
			}
		}
	}
	if err := t.Match.Speak(rules.Human, s); err != nil {
		return err
	}
	t.ResponsesLeft--
	t.narrate()
	return nil
}

// Yield gives up the human's remaining turns of the day.
func (t *Table) Yield() { t.yielded = true }

// Yielded reports whether the human will not speak again today.
func (t *Table) Yielded() bool { return t.yielded }

// Choose casts the human's ballot, or locks their night action.
func (t *Table) Choose(target rules.Seat) error {
	err := t.choose(rules.Human, target)
	t.narrate()
	return err
}

// StepUnattended plays one beat, and lets a bot take the human's turn.
func (t *Table) StepUnattended() {
	switch {
	case !t.HumansTurn():
		t.Step()
	case t.Match.Phase == rules.Discussion:
		view := t.Match.View(rules.Human)
		must(t.Respond(t.Minds[rules.Human].Respond(&view)))
	default:
		must(t.Choose(t.Decide(rules.Human)))
	}
}
