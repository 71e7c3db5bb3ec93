package cell

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/cell/internal/art"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

var (
	deepTeal = render.Hex(0x0d3b46)
	leaf     = render.Hex(0x12805c)
	gold     = render.Hex(0xffc93c)
	ink      = render.Hex(0x16323a)
)

func setTheme(w *ecs.World) {
	t := ui.Light()
	t.Surface, t.Raised, t.Text, t.Muted = render.Hex(0xf7fbf6), render.Hex(0xe6efe8), ink, render.Hex(0x4f6a70)
	t.Accent, t.Success, t.Warning, t.Focus = leaf, leaf, render.Hex(0xb4500b), render.Hex(0xff5c8a)
	t.Radius = 12
	ui.For(w).Theme = t
}

// drawBackdrop draws the round field of a microscope behind the cell.
func drawBackdrop(w *ecs.World, f *render.Frame) {
	f.Clear = deepTeal
	stage := ecs.Resource[round](w).Stage
	x, y := stage.Center().Elem()
	f.Canvas.Circle(x, y, stage.W*0.6, deepTeal.Mix(render.Hex(0x2a9d9b), 0.2))
}

// screen is what the parts of the interface share in one tick.
type screen struct {
	*ui.UI
	w *ecs.World
	*round
	upright bool // the panels are above and below the cell, and not beside it
	tight   bool // a phone, either way up
	done    bool
}

func showScreen(w *ecs.World) {
	s := screen{UI: ui.For(w), w: w, round: ecs.Resource[round](w), done: peteca.State[phase](w) == complete}
	width, height := s.Viewport().Elem()
	s.upright = width < height*1.2
	s.tight = s.Breakpoint() == ui.Phone || !s.upright && (height < 600 || width < 1000)
	margin := s.pick(20, 8)
	s.Screen().Pad(margin*0.7, margin, margin, margin).Gap(s.pick(14, 6)).Do(func() {
		s.header()
		if s.upright {
			s.stage().Grow()
			s.facts().MinSize(0, s.pick(130, s.reading()*7.8))
			s.tray()
			return
		}
		s.Row().Grow().Align(ui.Stretch).Gap(margin * 0.8).Do(func() {
			s.tray().Width(s.pick(272, min(200, width*0.28)))
			s.stage().Grow()
			s.facts().Width(s.pick(272, min(220, width*0.27)))
		})
	})
}

// pick chooses between a measure for a roomy screen and one for a phone.
func (s *screen) pick(roomy, tight float32) float32 {
	if s.tight {
		return tight
	}
	return roomy
}

// reading is the size of the text of a fact.
func (s *screen) reading() float32 {
	if s.tight && s.Viewport().Y() > 740 {
		return 15.5
	}
	return s.pick(17, 13.5)
}

func (s *screen) header() {
	stacked := s.Viewport().X() < s.pick(1000, 640)
	s.Row().Gap(s.pick(10, 4)).Color(render.White).Do(func() {
		if !s.tight && !s.upright {
			s.Box().Size(50, 44).Paint(paintEmblem)
		}
		s.Heading(title).TextSize(s.pick(mgl32.Clamp(s.Viewport().X()/50, 20, 25), 16)).LineHeight(1.15).Grow().Margin(0, 4)
		if !stacked {
			s.tally()
		}
		s.controls()
	})
	if stacked {
		s.Row().Gap(6).Color(render.White).Do(s.tally)
	}
}

// tally shows the score, how many organelles are in place, and the clock if it is wanted.
func (s *screen) tally() {
	chip := func(icon ui.Icon, text string) ui.Node {
		return s.Label(text).Icon(icon).Bold().Lines(1).TextSize(s.pick(16, 13)).Pad(s.pick(8, 4), s.pick(14, 10)).
			Radius(ui.Round).Fill(render.Black.Fade(0.25))
	}
	chip(ui.IconStar, s.Sprintf(scoreLabel, s.Score)).Color(gold)
	chip(ui.IconCheck, s.Sprintf(placedLabel, s.Placed, art.Count))
	if ecs.Resource[options](s.w).ShowClock {
		chip(ui.IconClock, s.clock())
	}
}

func (s *screen) clock() string {
	return s.Sprintf("%d:%02d", int(s.Elapsed/time.Minute), int(s.Elapsed%time.Minute/time.Second))
}

func (s *screen) controls() {
	show := &ecs.Resource[options](s.w).ShowClock
	if s.IconButton(ui.IconClock, clockLabel).With(onTeal).Selected(*show).Clicked() {
		*show = !*show
	}
	mute, icon, label := ecs.Resource[peteca.Mute](s.w), ui.IconSound, muteLabel
	if mute.On {
		icon, label = ui.IconMuted, unmuteLabel
	}
	if s.IconButton(icon, label).With(onTeal).Clicked() {
		mute.On = !mute.On
	}
	if s.restartButton().With(onTeal).Clicked() {
		peteca.SetState(s.w, playing)
	}
}

func (s *screen) restartButton() ui.Node {
	if s.Viewport().X() < 1200 {
		return s.IconButton(ui.IconRestart, restartLabel)
	}
	return s.Button(restartLabel).Icon(ui.IconRestart)
}

func onTeal(n ui.Node) {
	n.Fill(render.White.Fade(0.1)).Border(1, render.White.Fade(0.16)).Color(render.White).
		WhenSelected(func(n ui.Node) { n.Fill(gold).Color(ink) })
}
