package dialogue

import (
	"strings"

	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
)

// Fill replaces the slots of a template with the people and facts of an event. What it puts in is
// never read as a template, so a player may be called "{alvo}".
func (w *Writer) Fill(template string, e rules.Event) string {
	var text strings.Builder
	text.Grow(2 * len(template))
	for {
		before, rest, found := strings.Cut(template, "{")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		text.WriteString(w.expand(slot, e))
	}
}

func (w *Writer) expand(slot string, e rules.Event) string {
	name, forms, gendered := strings.Cut(slot, ":")
	var who Person
	switch name {
	case "eu":
		who = w.Person(e.Actor)
	case "alvo":
		who = w.Person(e.Target)
	case "outro":
		who = w.Person(e.Speech.Other)
	case "quem":
		who = w.Person(e.Speech.Reason.About)
	default:
		return w.slot(name, e)
	}
	masculine, feminine, _ := strings.Cut(forms, "|")
	switch {
	case !gendered:
		return who.Name
	case who.Feminine:
		return feminine
	}
	return masculine
}

// List names a group: "Lola, Caio e Bento".
func (w *Writer) List(g rules.Group) string {
	var names []string
	for s := range g.All() {
		names = append(names, w.Person(s).Name)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + ptbr.ListAnd + names[last]
	}
	return strings.Join(names, "")
}
