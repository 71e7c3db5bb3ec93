package screens

import (
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui"
)

func actLook(act rules.Act) (ui.Icon, render.Color) {
	switch act {
	case rules.Accuse, rules.Justify:
		return art.IconSight, art.Amber
	case rules.Agree:
		return ui.IconCheck, art.Amber
	case rules.ChangeMind, rules.Admit:
		return art.IconSwap, art.Violet
	case rules.Defend:
		return art.IconShield, art.Green
	case rules.Rebut:
		return art.IconReply, art.Green
	case rules.Doubt:
		return ui.IconHelp, art.Cyan
	case rules.Analyse:
		return art.IconEye, art.Cyan
	case rules.Denounce, rules.Vouch:
		return ui.IconSearch, art.Cyan
	case rules.Provoke:
		return art.IconBolt, art.Blood
	case rules.Silence:
		return art.IconQuiet, art.Smoke
	}
	return art.IconTalk, art.Smoke
}

func (s *screen) discussion() {
	body := s.u.Column
	if s.short {
		body = s.u.Row
	}
	body().Grow().Gap(0).Align(ui.Stretch).Do(func() {
		s.feed()
		if s.view.Alive.Has(rules.Human) {
			s.u.Divider()
			s.dock()
		}
	})
}

func (s *screen) feed() {
	s.u.Scroll(ptbr.Conversation).Role(platform.RoleLog, ptbr.Conversation).FollowEnd().Grow().Pad(s.pick(10, 16)).Gap(s.pick(10, 12)).Do(func() {
		s.talkOf(s.view.Day)
		if !s.Table.HumansTurn() && !s.Table.TalkIsOver() {
			s.skeleton()
		}
	})
}

// transcript is all that has been said in the match, to read again before a vote or in the night.
func (s *screen) transcript() {
	s.u.Dialog(ptbr.Transcript, &s.open.transcript).Width(680).Pad(s.pick(16, 24)).FollowEnd().Do(func() {
		for day := 1; day <= s.view.Day; day++ {
			s.u.Column().Index(day).Do(func() { s.talkOf(day) })
		}
	})
}

func (s *screen) talkOf(day int) {
	u := s.u
	for i, e := range rules.OnDay(s.view.Log, day) {
		switch e.Kind {
		case rules.Spoke:
			s.remark(e, i)
		case rules.DayBegan:
			u.Row().Index(i).Gap(12).Do(func() {
				u.Box().Grow().Height(1).Fill(u.Theme.Outline)
				u.Label(e.Text).Face(text.Serif).TextSize(17).Color(art.Smoke.Lighten(.25))
				u.Box().Grow().Height(1).Fill(u.Theme.Outline)
			})
		}
	}
}

// remark is one line of the feed. Its time is the table's clock, which starts at nine.
func (s *screen) remark(e rules.Event, order int) {
	const opening, minutesEach = 9 * 60, 7
	u, minute := s.u, opening+(order-1)*minutesEach
	icon, color := actLook(e.Speech.Act)
	u.Row().Index(order).Align(ui.Start).Gap(s.pick(8, 12)).Enter(0, 12).Do(func() {
		s.portrait(e.Actor, s.pick(40, 54))
		bubble := u.Column().Grow().With(inset).Pad(7, 11, 9, 11).Gap(3)
		switch {
		case e.Speech.Act.Claims():
			tinted(bubble, art.Cyan)
		case e.Actor == rules.Human:
			tinted(bubble, art.Paper.Fade(.8))
		case e.Target == rules.Human:
			bubble.Border(1, color.Fade(.55))
		}
		bubble.Do(func() {
			u.Row().Gap(8).Do(func() {
				u.Label(s.name(e.Actor)).Bold().TextSize(14).Lines(1)
				u.Label(ptbr.ActName(e.Speech.Act)).Icon(icon).TextSize(12).Color(color).Lines(1).Grow()
				u.Labelf(ptbr.LineTime, minute/60, minute%60).TextSize(11).Color(art.Smoke)
			})
			u.Label(e.Text).TextSize(s.pick(14, 15)).LineHeight(1.35)
		})
	})
}

// skeleton holds the place of the line that is coming.
func (s *screen) skeleton() {
	u, size := s.u, s.pick(40, 54)
	u.Row().Index(-len(s.view.Log)).Gap(s.pick(8, 12)).Enter(0, 0).Do(func() {
		u.Box().With(inset).Size(size, size)
		u.Row().With(inset).Pad(12, 14).Gap(5).Do(func() {
			for i := range 3 {
				dot := u.Box().Size(6, 6).Radius(ui.Round).Fill(art.Smoke.Fade(.4))
				if s.age/12%3 == i && !u.ReducedMotion() {
					dot.Fill(art.Paper)
				}
			}
		})
	})
}
