package screens

import (
	"slices"

	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/systems/ui"
)

// seats lays some players out as tiles, and returns the one that was clicked, or Nobody. Unless
// nobody is eligible, those who are not show as disabled. A footer, if any, goes under each name.
func (s *screen) seats(shown, eligible rules.Group, size float32, footer func(rules.Seat, ui.Node)) rules.Seat {
	u, clicked, bearers := s.u, rules.Nobody, s.tags()
	columns := min(s.tilesAcross(), max(shown.Len(), 1))
	u.Grid(columns).MaxWidth(float32(columns) * (size + 76)).Gap(s.pick(5, 8)).Do(func() {
		for seat := range shown.All() {
			tile := u.Column().Index(int(seat)).With(inset).Fill(art.Slate.Fade(.75)).Pad(s.pick(5, 8), 2).Gap(s.pick(2, 4)).Align(ui.Center)
			if eligible != 0 {
				tile.Clickable(u.Sprintf(ptbr.Choose, s.name(seat))).WhenHovered(lifted).WhenDisabled(ui.Unchanged).Disabled(!eligible.Has(seat) || s.calm > 0)
				if !eligible.Has(seat) {
					tile.WhenDisabled(faded)
				} else if seat == eligible.First() {
					tile.AutoFocus()
				}
			}
			tile.Do(func() {
				s.portrait(seat, size)
				u.Label(s.name(seat)).Bold().TextSize(s.pick(12, 14)).Lines(1)
				if footer != nil {
					footer(seat, tile)
				}
				if slices.ContainsFunc(bearers[:], func(g rules.Group) bool { return g.Has(seat) }) {
					tags := u.Column().Key("tags").At(ui.TopRight).Margin(s.pick(2, 5)).Pad(3).Gap(3).Radius(ui.Round).Fill(art.Ink.Fade(.85))
					tags.Do(func() { s.tagIcons(&bearers, seat) })
				}
			})
			if tile.Clicked() {
				clicked = seat
			}
		}
	})
	return clicked
}

func (s *screen) tilesAcross() int {
	switch {
	case s.short:
		return 6
	case s.narrow && s.u.Viewport().Y() > 760:
		return 3
	}
	return 4
}

// tileSize is the portrait that lets a full table fit on the stage.
func (s *screen) tileSize(players int) float32 {
	size, across := s.u.Viewport(), s.tilesAcross()
	rows := float32((players + across - 1) / across)
	width, height := min(size.X(), 820), size.Y()-250
	if s.columns {
		width = size.X() * .48
	}
	if s.short {
		return 40
	}
	return float32(int(min(max(min(width/float32(across)-s.pick(24, 38), height/rows-s.pick(66, 72)), 44), 120)))
}

// prompt is the stage's title over a line of explanation.
func (s *screen) prompt(title, hint string) {
	s.u.Column().Key("prompt").Pad(s.pick(8, 18), 12, s.pick(4, 8), 12).Gap(2).Centered().Do(func() {
		s.u.Heading(title).TextSize(s.pick(21, 28))
		s.prose(hint).TextSize(s.pick(13, 14))
	})
}

// arena is the part of the stage that holds the tiles or the cards, in the middle if they leave room.
func (s *screen) arena(content func()) {
	s.u.Scroll(ptbr.TabTable).Grow().Pad(6, s.pick(8, 16), 10, s.pick(8, 16)).Gap(0).Do(func() {
		s.u.Spacer()
		s.u.Column().Gap(s.pick(8, 14)).Do(content)
		s.u.Spacer()
	})
}

func (s *screen) propose(target rules.Seat) {
	s.choice, s.open.confirm, s.calm = target, true, calmTicks
}

// confirmation asks before a ballot or a night action is locked.
func (s *screen) confirmation() {
	u := s.u
	question, warning, done := ptbr.VoteAsk, ptbr.VoteWarn, ptbr.VoteSealed
	if s.view.Phase == rules.Night {
		_, _, question = ptbr.NightOrder(s.view.Role())
		warning, done = ptbr.NightWarn, ptbr.ActionSaved
	}
	title := ptbr.SpareAsk
	if s.choice != rules.Nobody {
		title = u.Sprintf(question, s.name(s.choice))
	}
	modal := u.Modal(title).Width(380)
	if modal.Dismissed() && s.calm == 0 {
		s.open.confirm = false
	}
	modal.Show(s.open.confirm).Do(func() {
		u.Column().Centered().Do(func() {
			if s.choice != rules.Nobody {
				s.portrait(s.choice, s.pick(84, 120))
			}
			u.Heading(title)
			s.prose(warning)
		})
		u.Row().Do(func() {
			if u.Button(ptbr.Cancel).Grow().Disabled(s.calm > 0).WhenDisabled(ui.Unchanged).Clicked() {
				s.open.confirm = false
			}
			if s.proceed(ptbr.Confirm, ui.IconCheck).Pad(6, 8).Grow().Clicked() && s.Table.Choose(s.choice) == nil {
				s.open.confirm, s.wait = false, 0
				u.Notify(ui.Notice{Text: done, Icon: ui.IconLock, Color: art.Green})
			}
		})
	})
}
