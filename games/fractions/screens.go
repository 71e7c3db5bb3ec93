package fractions

import (
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/fractions/internal/art"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/quiz"
	"github.com/peteca-engine/peteca/systems/ui"
)

var (
	navy   = render.Hex(0x12234d)
	yellow = render.Hex(0xffd83d)
	coral  = render.Hex(0xf2544b)
	pale   = render.Hex(0xd9e8ff)
)

// fitTheme sizes the interface to the window. Other sizes follow from the text's.
func fitTheme(w *ecs.World) {
	u := ui.For(w)
	em := float32(int(mgl32.Clamp(min(u.Viewport().X()/24, u.Viewport().Y()/36), 14, 40)))
	t := ui.Light()
	t.Text, t.Accent, t.Success, t.Focus = navy, coral, render.Hex(0x23a045), render.Hex(0xffb400)
	t.Raised, t.Outline, t.Scrim = render.Hex(0xeef5ff), render.Hex(0xc5d8f2), navy.Darken(0.4).Fade(0.6)
	t.TextSize, t.Radius, t.Gap, t.Pad, t.Margin = em, 0.8*em, 0.5*em, em, 0.6*em
	u.Theme = t
}

func navyPanel(u *ui.UI) ui.Node {
	return u.Column().Fill(navy.Fade(0.9)).Border(2, render.White.Fade(0.16)).Radius(u.Theme.Radius).Color(render.White)
}

func bigButton(u *ui.UI, label string) ui.Node {
	em := u.Theme.TextSize
	return u.Button(label).Primary().Self(ui.Center).MinSize(13*em, 3.4*em).Pad(0, 1.6*em).TextSize(1.45 * em).Spacing(0.06 * em)
}

func showMenu(w *ecs.World) {
	u := ui.For(w)
	em := u.Theme.TextSize
	u.Screen().Pad(u.Theme.Margin).Centered().Do(func() {
		navyPanel(u).Width(34*em).Pad(1.6*em, 1.4*em).Gap(em).Radius(1.4*em).Enter(0, em).Do(func() {
			u.Box().Height(2.8 * em).Paint(paintHalves)
			u.Heading(gameTitle).TextSize(2.3 * em).LineHeight(1.1).Color(yellow)
			u.Label(subtitle).TextSize(1.05 * em).LineHeight(1.35).MaxWidth(25 * em)
			if bigButton(u, startLabel).Margin(0.3*em, 0).AutoFocus().Clicked() {
				peteca.SetState(w, playing)
			}
			u.Label(howToPlay).TextSize(0.9 * em).Color(pale)
		})
	})
}

func showHUD(w *ecs.World) {
	u, t := ui.For(w), tallyOf(w)
	em := min(u.Theme.TextSize, u.Viewport().X()/28) // both panels fit side by side
	u.Anchor(ui.TopLeft).Do(func() {
		navyPanel(u).Pad(0.6*em, 0.9*em).Gap(0.15 * em).TextSize(em).Bold().Do(func() {
			u.Label(gameTitle).Color(yellow)
			u.Row().Gap(0.3 * em).Do(func() {
				u.Labelf(scoreFormat, t.Score).MinSize(6.2*em, 0)
				u.Label(livesLabel)
				showHearts(u, t.Lives)
			})
		})
	})
	u.Anchor(ui.TopRight).Do(func() {
		navyPanel(u).Pad(0.6*em, 0.9*em).Gap(0.15 * em).TextSize(em).TextAlign(ui.Center).Do(func() {
			u.Label(missionTop).Bold()
			u.Label(missionEnd).Color(pale)
		})
	})
}

func showHearts(u *ui.UI, lives int) {
	u.Row().Gap(0).Role(platform.RoleImage, u.Sprintf(livesFormat, lives, startingLives)).Live().Do(func() {
		for i := range startingLives {
			if i < lives {
				u.Label("♥").Color(coral.Lighten(0.1))
			} else {
				u.Icon(ui.IconHeart).Color(render.White.Fade(0.2))
			}
		}
	})
}

func buttonSide(u *ui.UI) float32 {
	if u.Breakpoint() == ui.Phone {
		return 76
	}
	return max(3.6*u.Theme.TextSize, 52)
}

// controlsHeight is how much of the window's bottom the touch buttons need. In
// portrait they span it, so they need room above them for the pits to show.
func controlsHeight(w *ecs.World) float32 {
	u, in := ui.For(w), peteca.Input(w)
	height := buttonSide(u) + 2*u.Theme.Margin + in.Safe.Bottom
	if in.Portrait() {
		height += buttonSide(u) / 2
	}
	return height
}

func showControls(w *ecs.World) {
	u := ui.For(w)
	side := buttonSide(u)
	size := func(n ui.Node) {
		n.MinSize(side, side).Size(1.1*side, side).Radius(0.3*side).Border(2, render.White.Fade(0.7))
	}
	u.Anchor(ui.BottomLeft).Do(func() {
		u.Row().TextSize(0.42 * side).Do(func() {
			u.TouchButton(leftLabel, left).With(size).Fill(navy.Fade(0.82))
			u.TouchButton(rightLabel, right).With(size).Fill(navy.Fade(0.82))
		})
	})
	u.Anchor(ui.BottomRight).Do(func() {
		u.TouchButton(jumpLabel, jump).Tinted(coral).With(size).Width(1.7 * side).TextSize(0.33 * side)
	})
}

func showVictory(w *ecs.World) {
	u := ui.For(w)
	em := u.Theme.TextSize
	panel := u.Modal(victoryTitle).Width(28 * em).TextAlign(ui.Center)
	panel.Do(func() {
		u.Box().Height(4.4 * em).Paint(paintStars)
		u.Heading(victoryTitle).TextSize(2.1 * em).Color(u.Theme.Success)
		u.Labelf(finalScoreFormat, tallyOf(w).Score).Bold().TextSize(1.5 * em)
		u.Label(victoryText).Color(u.Theme.Muted)
		again := bigButton(u, againLabel).Margin(0.4*em, 0, 0, 0)
		// Until then, a last press of Space to jump would start the game again.
		if panel.Age() > time.Second {
			again.AutoFocus()
		}
		if again.Focusable(panel.Age() > time.Second).Clicked() {
			peteca.SetState(w, playing)
		}
	})
}

// paintHalves draws 1/2, 2/4 and 4/8.
func paintHalves(c *render.Canvas, p ui.Painting) {
	x, y, size := p.Rect.Center().X(), p.Rect.Center().Y(), p.Rect.H
	for i := range 3 {
		at := x + 1.9*size*float32(i-1)
		art.Pie(c, render.Centered(at, y, size, size), 1<<i, 2<<i)
		for _, bar := range [2]float32{-0.08, 0.08} {
			if i > 0 {
				c.Line(at-1.12*size, y+bar*size, at-0.78*size, y+bar*size, size/14, pale)
			}
		}
	}
}

func paintStars(c *render.Canvas, p ui.Painting) {
	x, r := p.Rect.Center().X(), p.Rect
	art.Star(c, render.Centered(x-0.95*r.H, r.Y+0.64*r.H, 0.7*r.H, 0.7*r.H))
	art.Star(c, render.Centered(x+0.95*r.H, r.Y+0.64*r.H, 0.7*r.H, 0.7*r.H))
	art.Star(c, render.Centered(x, r.Y+0.5*r.H, r.H, r.H))
}

// paintFraction cuts a disc into an option's parts, and fills them in only after
// the answer, so that the picture explains it without giving it away.
func paintFraction(c *render.Canvas, p ui.Painting) {
	turn, _ := quiz.Current(p.World)
	over, under, _ := strings.Cut(questions[turn.Question].Options[p.Arg], "/")
	filled, _ := strconv.Atoi(over)
	parts, err := strconv.Atoi(under)
	if err != nil || parts < 1 || filled > parts { // no one disc can show it
		return
	}
	if !turn.Answered {
		filled = 0
	}
	art.Pie(c, p.Rect, filled, parts)
}
