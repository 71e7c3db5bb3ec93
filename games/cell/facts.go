package cell

import (
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

// facts is the panel that welcomes the player and answers each drop. Screen
// readers say what it says.
func (s *screen) facts() ui.Node {
	return s.Panel().Pad(s.pick(18, 10)).Do(func() {
		if s.upright {
			s.Row().Index(s.Message.Serial).Enter(12, 0).Grow().Gap(s.pick(20, 10)).Do(func() {
				s.picture().Size(s.pick(130, 62), s.pick(96, 76))
				s.Column().Grow().Gap(s.pick(6, 3)).Do(s.message)
			})
			return
		}
		s.Scroll(cellLabel).Index(s.Message.Serial).Enter(0, 12).Grow().Gap(s.pick(10, 6)).Do(func() {
			s.picture().Height(min(s.Viewport().Y()*0.27, 200))
			s.message()
		})
		if s.Viewport().Y() >= 600 && !s.Touch() {
			s.Divider()
			s.keys()
		}
	})
}

// picture is a close look at the organelle that the message is about.
func (s *screen) picture() ui.Node {
	n := s.Box().Radius(12).Fill(render.Hex(0xe2f3dc))
	if s.Message.Kind == welcome {
		return n.Paint(paintEmblem)
	}
	return n.Paint(paintCloseUp).Arg(int(s.Message.About))
}

func paintCloseUp(c *render.Canvas, p ui.Painting) {
	sheet(p.World).Thumbnail(c, art.Organelle(p.Arg), p.Rect.Inset(min(p.Rect.W, p.Rect.H)*0.09))
}

func (s *screen) message() {
	about, worth := organelles[s.Message.About], s.worth(s.Message.About)
	heading, body, badge, icon, color := welcomeHeading, intro, "", ui.Icon(""), ink
	switch s.Message.Kind {
	case correct:
		heading, body, badge, icon, color = correctHeading, about.fact, s.Sprintf(gainedPoints, worth), ui.IconCheck, leaf
	case missed:
		heading, body, badge, icon, color = missedHeading, about.clue, s.Sprintf(worthPoints, worth), ui.IconSearch, s.Theme.Warning
	case outside:
		heading, body, icon = outsideHeading, outsideText, ui.IconInfo
	case review:
		heading, body = about.name, about.fact
	}
	s.Wrap().Justify(ui.Between).Gap(4).Do(func() {
		s.Heading(heading).Live().Icon(icon).Color(color).TextSize(s.reading() * s.pick(1.3, 1.2))
		if badge != "" {
			s.Badge(badge, color).TextSize(s.pick(13, 11)).Pad(2, 8)
		}
	})
	s.Label(body).Live().TextSize(s.reading()).LineHeight(s.pick(1.4, 1.25))
}

// keys explains play by keyboard.
func (s *screen) keys() {
	s.Caption(keysHeading).Bold().TextSize(11).Spacing(1).Margin(4, 0, 0, 0)
	for _, help := range keyHelp {
		s.Row().TextSize(14).Gap(10).Do(func() {
			s.Label(help.key).Bold().TextSize(12).Width(52).Pad(3).TextAlign(ui.Center).Radius(6).
				Fill(render.White).Border(1, ink.Fade(0.25)).Shadow(0.5, 1.5, ink.Fade(0.25))
			s.Label(help.does).Color(s.Theme.Muted)
		})
	}
}
