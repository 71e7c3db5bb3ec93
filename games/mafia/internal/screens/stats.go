package screens

import (
	"strconv"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/profile"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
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
		u.Grid(int(s.pick(3, 6))).Do(func() {
			s.figure(ptbr.Played, strconv.Itoa(played), art.Paper)
			s.figure(ptbr.Wins, strconv.Itoa(won), art.Green)
			s.figure(ptbr.Losses, strconv.Itoa(played-won), art.Blood)
			s.figure(ptbr.BestStreak, strconv.Itoa(stats.BestStreak), art.Amber)
			s.figure(ptbr.RightKills, strconv.Itoa(stats.Right), art.Cyan)
			s.figure(ptbr.WrongKills, strconv.Itoa(stats.Wrong), art.Smoke)
		})
		s.beside(24).Margin(8, 0, 0, 0).Do(func() {
			u.Column().GrowBy(4).Do(func() { s.winsByRole(stats) })
			u.Column().GrowBy(3).Do(func() {
				s.overline(ptbr.LastMatches)
				for _, r := range stats.Recent {
					s.pastMatch(r)
				}
			})
		})
	}, nil)
}

func (s *screen) winsByRole(stats *profile.Stats) {
	s.overline(ptbr.WinsByRole)
	var bars []ui.Bar
	for role := rules.Citizen; role < rules.RoleCount; role++ {
		bars = append(bars, ui.Bar{
			Label: ptbr.RoleName(role, false), Value: float32(stats.Won[role]), Color: art.RoleColor(role),
			Text: s.u.Sprintf(ptbr.WinsOf, stats.Won[role], stats.Played[role]),
		})
	}
	height := s.pick(170, 290)
	if _, won := stats.Totals(); won == 0 {
		height = 56 // only the labels
	}
	s.u.BarChart(ptbr.WinsByRole, bars...).Height(height).TextSize(s.pick(10, 13)).Gap(s.pick(1, 8))
}

func (s *screen) pastMatch(r profile.Result) {
	u := s.u
	u.Row().With(inset).Pad(8, 10).Gap(10).Do(func() {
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
