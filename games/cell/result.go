package cell

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/systems/ui"
)

// result sums up a finished round.
func (s *screen) result() {
	best, clean := fullPoints*len(s.Items), 0
	for _, misses := range s.Misses {
		if misses == 0 {
			clean++
		}
	}
	s.Column().Key("result").Enter(0, 16).Grow().Justify(ui.Center).TextAlign(ui.Center).Gap(s.pick(8, 2)).Pad(0, 4).Do(func() {
		s.Wrap().Justify(ui.Center).Do(func() {
			s.stars(starsFor(s.Score))
			s.Heading(completeHeading).TextSize(s.pick(26, 18)).Color(leaf)
		})
		s.Labelf(finalScore, s.Score, best).Bold().TextSize(s.pick(22, 16))
		s.Wrap().Justify(ui.Center).Gap(2).Color(s.Theme.Muted).TextSize(s.pick(15, 13)).Do(func() {
			s.Labelf(firstTries, clean, len(s.Items)).Margin(0, 6)
			if ecs.Resource[options](s.w).ShowClock {
				s.Labelf(finalTime, s.clock()).Margin(0, 6)
			}
		})
		if !s.upright && s.Viewport().Y() >= s.pick(680, 600) {
			s.scoreSheet()
		}
		if s.Button(againLabel).Primary().Icon(ui.IconRestart).Margin(s.pick(8, 3), 0).Clicked() {
			peteca.SetState(s.w, playing)
		}
		if s.Viewport().Y() >= 700 {
			s.Caption(reviewHint).TextSize(s.pick(13, 12))
		}
	})
}

// scoreSheet lists what each organelle gave.
func (s *screen) scoreSheet() {
	s.Box().Pad(6, 8).Margin(4, 0).Radius(12).Fill(s.Theme.Raised).TextSize(s.pick(14, 13)).TextAlign(ui.Start).Do(func() {
		for o := range art.Count {
			s.Row().Do(func() {
				s.Box().Size(36, 31).Paint(paintCloseUp).Arg(int(o))
				s.Label(organelles[o].short).Grow().Lines(1)
				points := s.Labelf("%d", s.worth(o)).Bold().Color(leaf)
				if s.Misses[o] > 0 {
					points.Color(s.Theme.Warning)
				}
			})
		}
	})
}

func (s *screen) stars(earned int) {
	s.Row().Role(platform.RoleImage, s.Sprintf(starsLabel, earned)).Justify(ui.Center).Gap(2).Do(func() {
		for i := range 3 {
			star := s.Icon(ui.IconStar).TextSize(s.pick(44, 20)).Color(ink.Fade(0.14))
			if i < earned {
				star.Color(gold.Darken(0.05)).Enter(0, 20).Delay(time.Duration(i+1) * 150 * time.Millisecond)
			}
		}
	})
}
