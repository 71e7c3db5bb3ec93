// Package profile is what Mafia keeps between runs: the settings and the statistics.
package profile

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/peteca-engine/peteca/games/mafia/internal/bots"
	"github.com/peteca-engine/peteca/games/mafia/internal/dialogue"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/platform/storage"
)

// Limits of what is typed, in characters.
const (
	NameLimit = 14
)

// The bots' speeds.
const (
	Slow = iota
	Normal
	Fast
)

// Settings is the player's choices.
type Settings struct {
	Name       string `json:"name"`
	Avatar     int    `json:"avatar"`
	Level      int    `json:"level"`
	Speed      int    `json:"speed"`
	Music      bool   `json:"music"`
	Effects    bool   `json:"effects"`
	Animations bool   `json:"animations"`
	Tutorial   bool   `json:"tutorial"` // show it at the start of the next match
	Debug      bool   `json:"debug"`
	Seed       string `json:"seed"` // chosen for the next match; empty leaves it to chance
}

// SetDefaults gives the settings of a first run.
func (s *Settings) SetDefaults() {
	*s = Settings{Level: int(bots.Sleuth), Speed: Normal, Music: true, Effects: true, Animations: true, Tutorial: true}
}

// SettingsFormat describes the saved settings. A value out of range is mended.
func SettingsFormat() storage.Format[Settings] {
	return storage.Format[Settings]{Name: "settings", Version: 1, Check: func(s *Settings) error {
		s.Name = CleanName(s.Name)
		s.Avatar = min(max(s.Avatar, 0), ptbr.Avatars-1)
		s.Level = min(max(s.Level, 0), int(bots.Boss))
		s.Speed = min(max(s.Speed, Slow), Fast)
		if _, ok := ParseSeed(s.Seed); !ok {
			s.Seed = ""
		}
		return nil
	}}
}

// Person returns the human as the table will know them. With no name they take the avatar's.
func (s *Settings) Person() dialogue.Person {
	avatar := ptbr.Avatar(s.Avatar)
	return dialogue.Person{Name: cmp.Or(CleanName(s.Name), avatar.Name), Feminine: avatar.Feminine}
}

// NameTaken reports whether a bot has the human's name, which would make the talk ambiguous.
func (s *Settings) NameTaken() bool {
	name := CleanName(s.Name)
	for seat := range rules.Everyone.Without(rules.Human).All() {
		if strings.EqualFold(name, ptbr.Bot(seat).Name) {
			return true
		}
	}
	return false
}

// InName reports whether a character may be part of a name. The fonts have no emoji.
func InName(r rune) bool {
	accent := r >= 0x300 && r <= 0x36f
	return accent || unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) || strings.ContainsRune("0123456789 '’-._", r)
}

// CleanName drops what cannot be in a name, spare spaces, and what is past the limit.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		if InName(r) {
			return r
		}
		return -1
	}, norm.NFC.String(name))
	letters := []rune(strings.Join(strings.Fields(name), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), NameLimit)]))
}

// ParseSeed reads a seed as the player typed it.
func ParseSeed(typed string) (seed uint64, ok bool) {
	seed, err := strconv.ParseUint(strings.TrimSpace(typed), 10, 64)
	return seed, err == nil
}
