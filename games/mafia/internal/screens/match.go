package screens

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/mafia/internal/art"
	"github.com/peteca-engine/peteca/games/mafia/internal/ptbr"
	"github.com/peteca-engine/peteca/games/mafia/internal/rules"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// The tabs of the compact layout.
const (
	tableTab = iota
	playersTab
	roleTab
	timelineTab
)

func (s *screen) match() {
	if !s.Paused() && peteca.Input(s.w).KeyPressed(input.KeyR) {
		s.open.rules = true
	}
	if s.columns {
		s.threeColumns()
	} else {
		s.tabbed()
	}
	s.modals()
}

func (s *screen) threeColumns() {
	u, width := s.u, s.u.Viewport().X()
	u.Column().Grow().MaxWidth(1560).Pad(6, 14, 14, 14).Gap(6).Do(func() {
		s.topBar()
		u.Row().Grow().Gap(12).Align(ui.Stretch).Do(func() {
			u.Column().Key("players").With(glass).Width(min(max(width*.26, 310), 380)).Do(s.roster)
			s.stage()
			u.Column().Key("context").Width(min(max(width*.215, 262), 340)).Gap(12).Do(func() {
				u.Column().With(glass).MaxHeight(u.Viewport().Y() * .56).Do(s.rolePanel)
				u.Column().With(glass).Grow().Do(s.timeline)
			})
		})
	})
}

// tabbed shows one panel at a time, with the tabs under it, or beside it on a phone that lies on its side.
func (s *screen) tabbed() {
	u := s.u
	u.Column().Grow().MaxWidth(820).Pad(2, 6, 6, 6).Gap(2).Do(func() {
		s.topBar()
		body, bar := u.Column, u.Row
		if s.short {
			body, bar = u.Row, u.Column
		}
		body().Grow().Gap(6).Align(ui.Stretch).Do(func() {
			if s.tab == tableTab {
				s.stage()
			} else {
				panel := [...]func(){playersTab: s.roster, roleTab: s.rolePanel, timelineTab: s.timeline}[s.tab]
				u.Column().Index(s.tab).With(glass).Grow().Enter(0, 8).Do(panel)
			}
			bar().Role(platform.RoleTabList, ptbr.Sections).With(glass).Pad(3).Gap(0).Align(ui.Stretch).Do(s.tabs)
		})
	})
}

func (s *screen) tabs() {
	u := s.u
	icons := [...]ui.Icon{art.IconTalk, art.IconPeople, art.IconCard, ui.IconClock}
	for i, label := range [...]string{ptbr.TabTable, ptbr.TabPlayers, ptbr.TabRole, ptbr.Timeline} {
		tab := u.Column().Role(platform.RoleTab, label).Grow().MinSize(70, 46).Radius(11).Gap(1).Centered().Color(art.Smoke)
		tab.Selected(s.tab == i).WhenSelected(currentTab).Do(func() {
			u.Icon(icons[i]).Size(20, 20)
			u.Label(label).TextSize(11).Bold()
			if i == tableTab && s.tab != i && (s.Table.HumansTurn() || s.awaitsCue()) {
				u.Icon(ui.IconWarning).At(ui.TopRight).Margin(4, 8).Size(14, 14).Color(art.Amber)
			}
		})
		if tab.Clicked() {
			s.tab = i
		}
	}
}

func currentTab(n ui.Node) { n.Fill(render.White.Fade(.09)).Color(art.Paper) }

// stageOf returns which of the four parts of a cycle a phase belongs to.
func stageOf(p rules.Phase) int {
	return [...]int{rules.Voting: 1, rules.Counting: 1, rules.Verdict: 1, rules.Night: 2, rules.Dawn: 3, rules.Over: 3}[p]
}

func stageLook(stage int) (ui.Icon, render.Color) {
	return [...]ui.Icon{art.IconSun, art.IconScales, art.IconMoon, art.IconDawn}[stage],
		[...]render.Color{art.Amber, art.Blood, art.Cyan, art.Paper}[stage]
}

func (s *screen) topBar() {
	u, v := s.u, &s.view
	title := ptbr.DayNumber
	if v.Phase >= rules.Night {
		title = ptbr.NightNumber
	}
	u.Row().Key("bar").Height(s.pick(48, 52)).Gap(0).Do(func() {
		u.Row().Grow().Gap(s.pick(7, 10)).Do(func() {
			icon, color := stageLook(stageOf(v.Phase))
			s.medal(icon, color, s.pick(34, 42)).Role(platform.RoleImage, ptbr.PhaseName(v.Phase))
			u.Box().Do(func() {
				u.Heading(u.Sprintf(title, v.Day)).TextSize(s.pick(20, 24)).LineHeight(1.05)
				u.Labelf(ptbr.Headcount, v.Alive.Len(), rules.Seats-v.Alive.Len()).TextSize(s.pick(11, 13)).Color(art.Paper.Fade(.8)).Lines(1)
			})
		})
		if s.columns {
			s.phaseClock()
		}
		tools := u.Row().Key("tools").Gap(0).Justify(ui.End)
		if s.columns {
			tools.Grow()
		}
		tools.Do(s.tools)
	})
}

func (s *screen) phaseClock() {
	u := s.u
	u.Row().With(glass).Radius(ui.Round).Pad(4).Gap(2).Do(func() {
		for i, name := range ptbr.Stages() {
			icon, color := stageLook(i)
			step := u.Label(name).Icon(icon).Pad(7, 14).TextSize(13).Bold().Color(art.Smoke).Tooltip(ptbr.Cycle()[i].Text)
			if i == stageOf(s.view.Phase) {
				tinted(step, color).Radius(ui.Round).Color(color).Selected(true)
			}
		}
	})
}

func (s *screen) tools() {
	u := s.u
	opens := func(button ui.Node, popup *bool) { *popup = button.Quiet().Clicked() || *popup }
	if s.settings.Debug && !s.narrow {
		opens(u.IconButton(art.IconTerminal, ptbr.Debug), &s.open.debug)
	}
	if s.columns {
		opens(u.Button(ptbr.Rules).Icon(art.IconBook).Pad(6, 10), &s.open.rules)
	} else {
		opens(u.IconButton(art.IconBook, ptbr.Rules), &s.open.rules)
	}
	s.muteButton()
	opens(u.IconButton(ui.IconSettings, ptbr.Settings), &s.open.settings)
	opens(u.IconButton(art.IconDoor, ptbr.Leave).Disabled(s.recorded), &s.open.leave)
}

// stage is the panel where the phase plays out.
func (s *screen) stage() {
	u, phase := s.u, s.view.Phase
	if phase == rules.Counting {
		phase = rules.Voting
	}
	pane := u.Column().Key("stage").With(glass).Grow().Gap(0)
	if phase == rules.Night {
		pane.Fill(render.Hex(0x030914).Fade(.5)).Border(1, art.Cyan.Fade(.25))
	}
	pane.Do(func() {
		content := [...]func(){
			rules.Discussion: s.discussion, rules.Voting: s.trial, rules.Verdict: s.verdict, rules.Night: s.night, rules.Dawn: s.dawn,
		}[phase]
		u.Column().Index(int(phase)).Grow().Gap(0).Enter(0, 14).Do(content)
		if !s.view.Alive.Has(rules.Human) {
			s.spectatorBar()
		}
		s.titleCard()
	})
}

// titleCard is the band that crosses the stage as a day, a trial or a night begins.
func (s *screen) titleCard() {
	const ticks = 55
	u, v := s.u, &s.view
	var title string
	switch {
	case u.ReducedMotion() || s.hurry || s.age > 2*ticks:
		return
	case v.Phase == rules.Discussion && !s.open.tutorial:
		title = u.Sprintf(ptbr.DayNumber, v.Day)
	case v.Phase == rules.Voting && v.Runoff:
		title = ptbr.RunoffTitle
	case v.Phase == rules.Voting:
		title = ptbr.PhaseName(v.Phase)
	case v.Phase == rules.Night && v.Targets != 0:
		title = u.Sprintf(ptbr.NightNumber, v.Day)
	default:
		return
	}
	icon, color := stageLook(stageOf(v.Phase))
	u.Box().Key(title).Cover().Justify(ui.Center).Show(s.age < ticks).Do(func() {
		u.Box().Height(1).Fill(color)
		u.Row().Height(s.pick(84, 120)).Fill(art.Ink.Fade(.95)).Gap(16).Centered().Do(func() {
			size := s.pick(32, 52)
			u.Icon(icon).Size(size, size).Color(color).Enter(-40, 0)
			u.Label(title).Font(s.gallery.Display).TextSize(size).Enter(40, 0)
		})
		u.Box().Height(1).Fill(color)
	})
}

func (s *screen) spectatorBar() {
	u, label := s.u, ptbr.FastForward
	if s.hurry {
		label = ptbr.NormalSpeed
	}
	u.Divider()
	u.Row().Key("spectator").Pad(8, 12).Do(func() {
		u.Label(ptbr.Spectator).Icon(art.IconSkull).TextSize(13).Color(art.Smoke).Grow()
		if u.Button(label).Key("hurry").Icon(ui.IconSkip).AutoFocus().Clicked() {
			s.hurry = !s.hurry
		}
	})
}

// cue is the button with which a living human moves the match on.
func (s *screen) cue(label string, icon ui.Icon) {
	if !s.view.Alive.Has(rules.Human) {
		return
	}
	if s.view.Winner != rules.NoSide {
		label, icon = ptbr.SeeEnding, art.IconTrophy
	}
	s.u.Column().Key("cue").Pad(s.pick(8, 16)).Do(func() {
		if s.proceed(label, icon).Height(s.pick(44, 48)).MaxWidth(340).Clicked() {
			s.step()
		}
	})
}

func (s *screen) modals() {
	u := s.u
	s.tutorial()
	s.dossier()
	s.transcript()
	s.picker()
	s.confirmation()
	u.Dialog(ptbr.Rules, &s.open.rules).Width(860).Pad(s.pick(16, 24)).Do(s.manual)
	u.Dialog(ptbr.Settings, &s.open.settings).Width(500).Pad(s.pick(16, 24)).Do(s.allSettings)
	u.Drawer(ptbr.Debug, ui.Right, &s.open.debug).Width(460).Do(s.debugPanel)
	s.checked = s.checked && s.Paused()
	if u.Confirm(ui.Question{Title: ptbr.LeaveAsk, Text: ptbr.LeaveWarn, Yes: ptbr.LeaveYes, No: ptbr.Cancel}, &s.open.leave) {
		s.goTo(Menu)
	}
}
