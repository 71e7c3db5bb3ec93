// Package dialogue puts a match's events into words: each speech in its speaker's voice, citing the
// fact that it rests on, with the names and genders of the people in it.
package dialogue

import (
	"fmt"
	"strconv"

	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
)

// Person is the human, as the text must know them.
type Person struct {
	Name     string
	Feminine bool
}

// Writer words the events of one match. It goes round each set of templates from a random start,
// so that none comes again before the others have had their turn.
type Writer struct {
	human    Person
	lines    [rules.Seats][rules.ActCount]uint8
	clauses  [rules.FactCount]uint8
	feelings uint8
	stories  uint8
}

// NewWriter returns the writer of a match.
func NewWriter(seed uint64, human Person) Writer {
	dice := rules.NewDice(seed, rules.DialogueStream)
	start := func() uint8 { return uint8(dice.Below(120)) }
	w := Writer{human: human, feelings: start(), stories: start()}
	for s := range w.lines {
		for act := range w.lines[s] {
			w.lines[s][act] = start()
		}
	}
	for fact := range w.clauses {
		w.clauses[fact] = start()
	}
	return w
}

// Person returns who sits in a seat.
func (w *Writer) Person(s rules.Seat) Person {
	if s == rules.Human {
		return w.human
	}
	c := ptbr.Bot(s)
	return Person{c.Name, c.Feminine}
}

// Narrate gives a Text to the events at the end of a log that have none.
func (w *Writer) Narrate(log []rules.Event) {
	first := len(log)
	for first > 0 && log[first-1].Text == "" {
		first--
	}
	for i := first; i < len(log); i++ {
		if e := &log[i]; e.Kind == rules.Spoke {
			e.Text = w.speech(*e)
		} else {
			e.Text = w.Fill(w.story(*e), *e)
		}
	}
}

func (w *Writer) story(e rules.Event) string {
	switch {
	case e.Kind == rules.Shot && e.Role.IsMafia():
		return ptbr.ShotMafioso
	case e.Kind == rules.Investigated && e.Guilty:
		return ptbr.FoundGuilty
	case e.Kind == rules.Voted && e.Runoff:
		return ptbr.VotedInRunoff
	case e.Kind == rules.Protected && e.Actor == e.Target:
		return ptbr.ProtectedSelf
	}
	// Only public events may turn the wheel, or the wording would tell how many secrets there are.
	stories := ptbr.Narration(e.Kind)
	if len(stories) == 1 {
		return stories[0]
	}
	return next(stories, &w.stories)
}

func (w *Writer) speech(e rules.Event) string {
	voice, turn := ptbr.VoiceOf(e.Actor), &w.lines[e.Actor][e.Speech.Act]
	if other := e.Speech.Other; other != rules.Nobody && (other == e.Actor || other == e.Target) {
		return w.Fill(next(ptbr.FaceToFace(e.Speech.Act), turn), e)
	}
	if e.Speech.Act != rules.Remark {
		return w.Fill(next(voice.Lines[e.Speech.Act], turn), e)
	}
	switch e.Speech.Reason.Fact {
	case rules.FirstMorning:
		return next(voice.Opening, turn)
	case rules.QuietNight, rules.VigilanteScored:
		return w.Fill(w.clause(e)+" "+next(voice.Cheer, turn), e)
	}
	return w.Fill(w.clause(e)+" "+next(voice.Mourning, turn), e)
}

// clause returns the template of the fact that a speech cites.
func (w *Writer) clause(e rules.Event) string {
	reason := e.Speech.Reason
	turn := &w.clauses[reason.Fact]
	switch {
	case e.Speech.Act == rules.Rebut:
		return next(ptbr.Merits(reason.Fact), turn)
	case e.Speech.Act == rules.Defend && reason.Fact == rules.Hunch:
		return next(ptbr.GoodFeelings(), &w.feelings)
	case reason.About == e.Actor:
		return next(ptbr.ClausesAboutMe(reason.Fact), turn)
	}
	return next(ptbr.Clauses(reason.Fact), turn)
}

func next(templates []string, turn *uint8) string {
	i := int(*turn) % len(templates)
	*turn = uint8(i + 1)
	return templates[i]
}

func when(day, today int) string {
	switch today - day {
	case 0:
		return ptbr.WhenToday
	case 1:
		return ptbr.WhenYesterday
	}
	return fmt.Sprintf(ptbr.WhenDay, day)
}

// slot returns the text of a slot that is not a person.
func (w *Writer) slot(name string, e rules.Event) string {
	switch name {
	case "motivo":
		return w.Fill(w.clause(e), e)
	case "quando":
		return when(e.Speech.Reason.Day, e.Day)
	case "dia":
		return strconv.Itoa(e.Day)
	case "papel":
		return ptbr.RoleName(e.Role, w.Person(e.Target).Feminine)
	case "lista":
		return w.List(e.Among)
	}
	panic("dialogue: a template has the unknown slot {" + name + "}")
}
