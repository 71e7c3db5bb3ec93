package screens

import (
	"math"
	"strconv"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/profile"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui"
)

func (s *screen) statsPage() {
	u, stats := s.u, ecs.Resource[profile.Stats](s.w)
	played, won := stats.Totals()
	if played == 0 {
		s.page(ptbr.Statistics, 540, func() { s.emptyState(art.IconCard, ptbr.NoStats, ptbr.NoStatsHint) }, func() {
			if s.proceed(ptbr.Play, ui.IconPlay).Clicked() {
				s.goTo(Setup)
			}
		})
		return
	}
	s.page(ptbr.Statistics, 940, func() {
		s.caseFile(stats)
		u.Grid(int(s.pick(3, 6))).Do(func() {
			s.figure(ptbr.Played, strconv.Itoa(played), art.Paper)
			s.figure(ptbr.Wins, strconv.Itoa(won), art.Green)
			s.figure(ptbr.Losses, strconv.Itoa(played-won), art.Blood)
			s.figure(ptbr.BestStreak, strconv.Itoa(stats.BestStreak), art.Amber)
			s.figure(ptbr.RightKills, strconv.Itoa(stats.Right), art.Cyan)
			s.figure(ptbr.WrongKills, strconv.Itoa(stats.Wrong), art.Smoke)
		})
		s.beside(20).Margin(4, 0, 0, 0).Do(func() {
			u.Column().GrowBy(4).Do(func() { s.winsByRole(stats) })
			u.Column().GrowBy(3).Gap(6).Do(func() { s.lastMatches(stats.Recent) })
		})
	}, nil)
}

// caseFile is the player as the police know them: a mug shot, a reputation and a rate of wins.
func (s *screen) caseFile(stats *profile.Stats) {
	u, side := s.u, s.pick(64, 92)
	played, won := stats.Totals()
	file := u.Row().With(inset).Fill(render.Horizontal(art.Wine.Fade(.38), art.Wine.Fade(.04))).Border(1, art.Blood.Fade(.25))
	file.Pad(s.pick(8, 10), s.pick(8, 20), s.pick(8, 10), s.pick(8, 10)).Gap(s.pick(10, 18)).Do(func() {
		s.likeness(avatarFace(s.settings.Avatar), side)
		u.Box().Grow().Do(func() {
			s.overline(ptbr.CaseFile).TextSize(s.pick(11, 13)).Color(art.Amber)
			u.Heading(s.settings.Person().Name).TextSize(s.pick(20, 32)).Lines(1)
			u.Label(ptbr.Reputation(won)).Face(text.Serif).TextSize(s.pick(13, 17)).Color(art.Paper.Fade(.8))
		})
		if !s.narrow {
			u.Box().TextAlign(ui.End).Do(func() {
				s.overline(ptbr.WinRate)
				u.Caption(u.Sprintf(ptbr.StreakNow, stats.Streak)).TextSize(13)
			})
		}
		rate := 100 * won / played
		dial := u.Box().Role(platform.RoleImage, ptbr.WinRate).Size(side, side).Centered()
		dial.Arg(int(float32(rate) * s.progress(0, 45))).Paint(paintDial).Do(func() {
			u.Labelf(ptbr.Percent, rate).Font(s.gallery.Display).TextSize(side / 4)
		})
	})
}

// paintDial lights a ring of notches up to a percentage.
func paintDial(c *render.Canvas, p ui.Painting) {
	const notches = 40
	c.Translate(p.Rect.Center().Elem())
	for i := range notches {
		color := art.Paper.Fade(.16)
		if 100*i < p.Arg*notches {
			color = art.Green
		}
		c.Line(0, -p.Rect.W*.39, 0, -p.Rect.W*.47, p.Rect.W/36, color)
		c.Rotate(2 * math.Pi / notches)
	}
}

func (s *screen) winsByRole(stats *profile.Stats) {
	u := s.u
	s.overline(ptbr.WinsByRole)
	var bars [rules.RoleCount]ui.Bar
	for role := rules.Citizen; role < rules.RoleCount; role++ {
		bars[role] = ui.Bar{
			Label: ptbr.RoleName(role, false), Value: float32(stats.Won[role]), Color: art.RoleColor(role),
			Text: u.Sprintf(ptbr.WinsOf, stats.Won[role], stats.Played[role]),
		}
	}
	u.Column().With(inset).Grow().Pad(10, s.pick(2, 12)).Gap(4).Do(func() {
		u.BarChart(ptbr.WinsByRole, bars[rules.Citizen:]...).Height(s.pick(140, 212)).TextSize(s.pick(10, 13)).Gap(0)
		u.Grid(int(rules.RoleCount - rules.Citizen)).Gap(0).Do(func() {
			for role := rules.Citizen; role < rules.RoleCount; role++ {
				u.Box().Centered().Do(func() {
					s.medal(art.RoleIcon(role), art.RoleColor(role), s.pick(28, 36)).Tooltip(ptbr.AbilityOf(role))
				})
			}
		})
	})
}

func (s *screen) lastMatches(recent []profile.Result) {
	s.overline(ptbr.LastMatches).Margin(0, 0, 2, 0)
	for _, r := range recent {
		s.pastMatch(r)
	}
	if s.narrow {
		return
	}
	for range profile.RecentMatches - len(recent) {
		s.u.Row().Height(pastMatchHeight).Radius(10).Border(1, render.White.Fade(.07)).Centered().Do(func() {
			s.u.Label(ptbr.VacantMatch).Face(text.Serif).Color(art.Smoke.Fade(.7))
		})
	}
}

const pastMatchHeight = 50

func (s *screen) pastMatch(r profile.Result) {
	u := s.u
	u.Row().With(inset).MinSize(0, pastMatchHeight).Pad(4, 10).Gap(10).Do(func() {
		s.medal(art.RoleIcon(r.Role), art.RoleColor(r.Role), 36)
		u.Box().Grow().Do(func() {
			u.Label(ptbr.RoleName(r.Role, false)).Bold()
			u.Caption(u.Sprintf(ptbr.MatchLine, ptbr.Levels()[r.Level], r.Days, r.Seed))
		})
		if r.Won {
			u.Badge(ptbr.Victory, art.Green)
		} else {
			u.Badge(ptbr.Defeat, art.Blood)
		}
	})
}
