package escape

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/picture"
	"github.com/peteca-engine/peteca/games/escape/internal/room"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/ui"
)

const (
	barShare = 0.15 // of the screen's height
	dawnTime = 700 * time.Millisecond
)

func setTheme(w *ecs.World) {
	t := ui.Dark()
	t.Background, t.Surface, t.Raised = picture.Ink.Darken(0.3), picture.Ink, picture.Dark.Darken(0.25)
	t.Text, t.Muted, t.Outline = picture.Paper, picture.Sepia, picture.Walnut
	t.Accent, t.OnAccent, t.Focus, t.Radius = picture.Brass, picture.Ink, picture.Paper, 4
	ui.For(w).Theme = t
}

func barHeight(in *input.State) float32 { return max(in.Viewport.Y()*barShare, 50) + in.Safe.Bottom }

// screen is what the parts of the interface share in one tick.
type screen struct {
	*ui.UI
	detective
	in            *input.State
	width, height float32
	barTop        float32
	roomy         bool
}

func showScreen(w *ecs.World) {
	s := screen{UI: ui.For(w), detective: detectiveOf(w), in: peteca.Input(w)}
	s.width, s.height = s.Viewport().Elem()
	s.barTop, s.roomy = s.height-barHeight(s.in), s.width >= 900 && s.height >= 500
	switch peteca.State[phase](w) {
	case investigating:
		s.hotspots()
		s.navigation()
		s.bar()
		s.hoverName()
		s.message()
		if age := peteca.Clock(w).Elapsed - s.Began; age < dawnTime && !s.ReducedMotion() {
			s.veil(picture.Ink.Fade(0.8 * (1 - float32(age)/float32(dawnTime))))
		}
	case leaving:
		s.veil(picture.Mist.Fade(peteca.EaseIn.At(s.Pause.Progress())))
		s.message()
	case escaped:
		s.ending()
	}
}

func (s *screen) veil(color render.Color) {
	s.Place(render.XYWH(0, 0, s.width, s.height)).Key("veil").Fill(color).Solid(false)
}

// hotspots lets the keyboard and screen readers reach what is in view. Pointers pass
// through them, to the room itself.
func (s *screen) hotspots() {
	if !s.Steady || s.view.Moving() {
		return
	}
	for _, t := range s.inView() {
		area, ok := pick.Area(s.w, s.things[t])
		if ok && s.Place(area).Index(int(t)).Clickable(nameOf(t)).Solid(false).Radius(8).
			WhenHovered(ui.Unchanged).WhenPressed(ui.Unchanged).Clicked() {
			s.touch(s.things[t])
		}
	}
}

// hoverName names what the mouse is on.
func (s *screen) hoverName() {
	t, ok := s.thingAt(ecs.Resource[pick.Hover](s.w).Entity)
	if !ok || s.view.Moving() {
		return
	}
	peteca.Output(s.w).Cursor = platform.CursorHand
	if mouse, _ := s.in.Pointer(); s.Zoom == wholeWall {
		s.Place(render.XYWH(mouse.Position.X(), mouse.Position.Y()+38, 0, 0)).Key("name").Do(func() {
			s.Label(nameOf(t)).With(caption).TextSize(15).Pad(3, 10)
		})
	}
}

func caption(n ui.Node) {
	n.Face(text.Serif).Fill(picture.Ink.Fade(0.93)).Border(1, picture.Sepia.Fade(0.45)).Radius(3).TextAlign(ui.Center)
}

func translucent(n ui.Node) {
	n.Fill(picture.Ink.Fade(0.5)).Border(1, picture.Paper.Fade(0.3)).Color(picture.Paper.Fade(0.85)).Radius(ui.Round)
}

func (s *screen) navigation() {
	side, margin, y := float32(48), float32(6), s.barTop/2
	if s.roomy {
		side, margin = 64, 18
	}
	if s.in.Portrait() {
		y = s.barTop - 80 // over the floor, as the wall fills the width
	}
	if s.Zoom != wholeWall {
		s.Place(render.XYWH(s.in.Safe.Left+margin+4, s.barTop-58, 118, 48)).Key("back").Do(func() {
			if s.Button(backLabel).Icon(ui.IconBack).With(translucent).Fill(picture.Ink.Fade(0.8)).Face(text.Serif).TextSize(18).Grow().Clicked() {
				s.back()
			}
		})
		return
	}
	arrow := func(x float32, icon ui.Icon, label string, steps int) {
		s.Place(render.Centered(x, y, side, side)).Key(label).Do(func() {
			if s.IconButton(icon, label).With(translucent).Size(side, side).TextSize(side / 2).Clicked() {
				s.turn(steps)
			}
		})
	}
	arrow(s.in.Safe.Left+margin+side/2, ui.IconLeft, leftLabel, -1)
	arrow(s.width-s.in.Safe.Right-margin-side/2, ui.IconRight, rightLabel, 1)
}

func (s *screen) bar() {
	height, safe := barHeight(s.in), s.in.Safe
	slot := min((height-safe.Bottom)*0.72, (s.width-safe.Left-safe.Right-144)/slots)
	s.Place(render.XYWH(0, s.barTop, s.width, height)).Key("bar").Role(platform.RoleGroup, barLabel).Solid(true).
		Fill(picture.Ink).Paint(paintBar).Pad(2, safe.Right+8, safe.Bottom, safe.Left+8).Justify(ui.Center).Do(func() {
		s.Row().Gap(4).Do(func() {
			if s.roomy {
				s.Box().Width(250).Pad(0, 18).Face(text.Serif).Do(func() {
					s.Label(caseName).TextSize(28).Spacing(3).Color(picture.Brass)
					s.Label(wallNames[s.view.Side()]).TextSize(16).Color(s.Theme.Muted)
				})
			} else {
				s.hintButton()
			}
			inventory.Bar(s.w, s.entity, inventory.BarLook{Label: slotsLabel, SlotSize: slot}).Grow()
			if s.roomy {
				s.Row().Width(250).Pad(0, 14).Justify(ui.End).Do(func() {
					s.hintButton()
					s.muteButton()
				})
			} else {
				s.muteButton()
			}
		})
	})
}

func paintBar(c *render.Canvas, p ui.Painting) {
	r := p.Rect
	c.Rect(render.XYWH(r.X, r.Y, r.W, 2), picture.Oak)
	c.Rect(render.XYWH(r.X, r.Y+4, r.W, 1), picture.Dark)
}

func (s *screen) hintButton() {
	if s.IconButton(ui.IconHelp, hintLabel).Size(44, 44).Color(picture.Sepia).Clicked() {
		s.say(s.hint())
	}
}

func (s *screen) muteButton() {
	mute, icon, label := ecs.Resource[peteca.Mute](s.w), ui.IconSound, muteLabel
	if mute.On {
		icon, label = ui.IconMuted, unmuteLabel
	}
	if s.IconButton(icon, label).Size(44, 44).Color(picture.Sepia).Clicked() {
		mute.On = !mute.On
	}
}

// message shows the detective's last thought, which stays for as long as a close-up does.
func (s *screen) message() {
	size := float32(16)
	if s.roomy {
		size = 21
	}
	s.Anchor(ui.Top).Key("message").Do(func() {
		s.Label(s.Message).Key("thought").With(caption).TextSize(size).Pad(size*0.4, size*0.9).MaxWidth(820).
			Show(s.Reading.Running() || s.Zoom != wholeWall)
	})
}

func nameOf(t room.Thing) string { return thingWords[t].name }
