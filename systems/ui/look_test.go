package ui_test

import (
	"image/color"
	"testing"
	"time"

	"github.com/go-fonts/liberation/liberationserifregular"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/text"
	"github.com/peteca-engine/peteca/systems/ui"
)

func TestLooksReachThePixels(t *testing.T) {
	red, black := render.Hex(0xff0000), render.Black
	fillRed := func(n ui.Node) { n.Fill(red) }
	overflow := func(u *ui.UI, n ui.Node) { n.Do(func() { u.Box().Height(20).Offset(0, 30).Fill(red) }) }
	for name, c := range map[string]struct {
		style func(*ui.UI, ui.Node) // of a square from 20 to 60, on black
		y     int
		red   [2]uint8 // at least, and at most
	}{
		"overflow": {overflow, 65, [2]uint8{255, 255}},
		"clip":     {func(u *ui.UI, n ui.Node) { overflow(u, n.Clip()) }, 65, [2]uint8{0, 0}},
		"opacity":  {func(_ *ui.UI, n ui.Node) { n.Fill(red).Opacity(0.5) }, 40, [2]uint8{126, 129}},
		"scale":    {func(_ *ui.UI, n ui.Node) { n.Fill(red).Scale(1.5) }, 65, [2]uint8{255, 255}},
		"focused":  {func(_ *ui.UI, n ui.Node) { n.Clickable("it").WhenFocused(fillRed) }, 40, [2]uint8{255, 255}},
		"no focus": {func(_ *ui.UI, n ui.Node) { n.WhenFocused(fillRed) }, 40, [2]uint8{0, 0}},
		"disabled": {func(_ *ui.UI, n ui.Node) { n.Fill(red).Disabled(true).WhenDisabled(ui.Unchanged) }, 40, [2]uint8{255, 255}},
		"delayed":  {func(_ *ui.UI, n ui.Node) { n.Fill(red).Enter(0, 0).Delay(time.Second) }, 40, [2]uint8{0, 0}},
		"glass": {func(u *ui.UI, n ui.Node) {
			n.Do(func() {
				u.Box().Height(20).Fill(red)
				u.Box().Cover().Glass(8)
			})
		}, 42, [2]uint8{20, 200}},
		"painter": {func(_ *ui.UI, n ui.Node) {
			n.Arg(77).Paint(func(c *render.Canvas, p ui.Painting) {
				c.Rect(p.Rect, render.Color(color.RGBA{R: uint8(p.Arg), A: 255}))
			})
		}, 40, [2]uint8{77, 77}},
	} {
		g := show(t, func(u *ui.UI) {
			u.Screen().Fill(black)
			c.style(u, u.Place(render.XYWH(20, 20, 40, 40)))
		}, gametest.Size(80, 80))
		g.Press(input.KeyTab)
		g.Step(20)
		if got := g.Screenshot().RGBAAt(40, c.y).R; got < c.red[0] || got > c.red[1] {
			t.Errorf("%s: the red is %d, want from %d to %d", name, got, c.red[0], c.red[1])
		}
	}
}

func TestFontsBadgesAndLimitsChooseSizes(t *testing.T) {
	serif, err := text.ParseFont(liberationserifregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	g := show(t, func(u *ui.UI) {
		u.Row().Do(func() {
			u.Label("usual illicit").Role("text", "usual")
			u.Label("usual illicit").Role("text", "own").Font(serif)
		})
		u.Column().Width(300).Do(func() { u.Badge("new", render.White) })
		box(u, "low").MaxHeight(30).Do(func() { u.Box().Height(100) })
	})
	if usual, own := find(t, g, "usual").Rect, find(t, g, "own").Rect; usual.W == own.W {
		t.Errorf("a font of the game's own gives the usual width, %v", own.W)
	}
	if badge, low := find(t, g, "new").Rect, find(t, g, "low").Rect; badge.W > 60 || low.H != 30 {
		t.Errorf("the badge is %v and the low box %v", badge, low)
	}
}

func TestANodeKnowsItsAgeAndTheDevice(t *testing.T) {
	g := show(t, func(u *ui.UI) { u.Labelf("%v %v", u.Box().Age(), u.Touch()) }, gametest.Touch())
	g.Wait(time.Second)
	g.WantText("1s true")
}

func TestAnImageThatHasNotLoadedIsLeftEmpty(t *testing.T) {
	g := show(t, func(u *ui.UI) { u.Image("portrait", nil).Size(40, 50) })
	g.Screenshot()
	if r := find(t, g, "portrait").Rect; r.W != 40 || r.H != 50 {
		t.Errorf("its place is %v", r)
	}
}

func TestANodeAndItsChildrenFadeAsOne(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(ui.Plugin)
		app.OnUI(func(w *ecs.World) {
			u := ui.For(w)
			u.Place(render.XYWH(0, 0, 40, 40)).Fill(render.Hex(0xff0000)).Opacity(0.5).Do(func() { u.Box().Height(20).Fill(render.Hex(0x00ff00)) })
		})
	}, gametest.Size(40, 40))
	if got := g.Screenshot().RGBAAt(20, 10); got != (color.RGBA{0, 128, 0, 255}) {
		t.Errorf("the child is %v: its parent shows through it", got)
	}
}
