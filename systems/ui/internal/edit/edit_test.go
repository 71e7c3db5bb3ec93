package edit

import (
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
)

func TestAnyEditingKeepsValidTextWithinTheLimit(t *testing.T) {
	const limit = 5
	pieces := rapid.SampledFrom([]string{"a", " ", "ç", "\u0301", "🇵", "🇵🇹", "👨‍👩‍👧", "\u200d", "\n", "\xff", "two words"})
	way, flag := rapid.SampledFrom([]int{-1, 1}), rapid.Bool()
	proptest.Check(t, func(t *rapid.T) {
		var l Line
		t.Repeat(map[string]func(*rapid.T){
			"insert": func(t *rapid.T) { l.Insert(pieces.Draw(t, "piece"), limit, nil) },
			"step":   func(t *rapid.T) { l.Step(way.Draw(t, "way"), flag.Draw(t, "word"), flag.Draw(t, "extend")) },
			"delete": func(t *rapid.T) { l.Delete(way.Draw(t, "way"), flag.Draw(t, "word")) },
			"word":   func(*rapid.T) { l.SelectWord() },
			"": func(t *rapid.T) {
				if !utf8.ValidString(l.Text) || !utf8.ValidString(l.Selected()) || len(boundaries(l.Text))-1 > limit {
					t.Fatalf("the line is %+q, with the selection %v", l.Text, l.Selection)
				}
			},
		})
	})
}
