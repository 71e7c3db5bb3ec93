package ui_test

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

func TestANodeSlidesInAndFadesOut(t *testing.T) {
	shown, clicks := true, counts{}
	build := func(u *ui.UI) { u.Box().Enter(100, 0).Show(shown).Do(func() { clicks.button(u, "Hello") }) }
	still, g := show(t, build, gametest.ReducedMotion()), show(t, build)
	rest := find(t, still, "Hello").Rect
	if got := find(t, g, "Hello").Rect; got.X < rest.X+50 {
		t.Errorf("it starts at %v, and rests at %v", got, rest)
	}
	if g.Step(20); find(t, g, "Hello").Rect != rest {
		t.Errorf("it ends at %v, want %v", find(t, g, "Hello").Rect, rest)
	}
	shown = false
	g.Tap(rest.Center())
	g.WantText("Hello")
	clicks.want(t, counts{})
	g.Step(10)
	g.WantNoText("Hello")
	still.Step(1)
	still.WantNoText("Hello")
}

func TestEaseFollowsItsTarget(t *testing.T) {
	var target, got float32 = 10, 0
	g := show(t, func(u *ui.UI) { got = u.Ease("dusk", target) })
	if got != 10 {
		t.Errorf("it starts at %v", got)
	}
	target = 20
	if g.Step(3); got <= 10 || got >= 20 {
		t.Errorf("on its way it is %v", got)
	}
	if g.Step(60); got != 20 {
		t.Errorf("it ends at %v", got)
	}
}

func TestStylesOfStatesReachThePixels(t *testing.T) {
	red, green, blue := render.Hex(0xff0000), render.Hex(0x00ff00), render.Hex(0x0000ff)
	g := show(t, func(u *ui.UI) {
		u.Box().Clickable("Swatch").Size(50, 50).Fill(red).
			WhenHovered(func(n ui.Node) { n.Fill(green) }).WhenPressed(func(n ui.Node) { n.Fill(blue) })
	})
	at := find(t, g, "Swatch").Rect.Center()
	want := func(c render.Color) {
		t.Helper()
		g.Step(10)
		if got := g.Screenshot().RGBAAt(int(at.X()), int(at.Y())); got != color.RGBA(c) {
			t.Errorf("the swatch is %v, want %v", got, c)
		}
	}
	want(red)
	g.Hover(at)
	want(green)
	g.Pointer().Down(at)
	want(blue)
}

func TestToastsAndLiveLabelsAreAnnouncedOnce(t *testing.T) {
	status := "Ready"
	g := show(t, func(u *ui.UI) {
		u.Label(status).Live()
		if u.Button("Save").Clicked() {
			u.Toast("Saved")
		}
	})
	g.Click("Save")
	g.Click("Save")
	status = "Moving"
	g.Wait(time.Second)
	g.WantText("Saved")
	g.Wait(time.Second)
	g.WantNoText("Saved")
	if want := []string{"Ready", "Saved", "Moving"}; !slices.Equal(g.Announcements(), want) {
		t.Errorf("the announcements are %q, want %q", g.Announcements(), want)
	}
}

func TestOnlyTheNewestToastsShowUntilTheyAreCleared(t *testing.T) {
	g := show(t, func(u *ui.UI) {
		u.Theme.MaxToasts = 2
		for _, label := range []string{"A", "B", "C"} {
			if u.Button(label).Clicked() {
				u.Notify(ui.Notice{Text: "Got " + label, Duration: time.Minute})
			}
		}
		if u.Button("Restart").Clicked() {
			u.ClearToasts()
		}
	})
	for _, label := range []string{"A", "B", "C"} {
		g.Click(label)
	}
	g.WantText("Got B", "Got C")
	g.WantNoText("Got A")
	g.Click("Restart")
	g.WantNoText("Got B", "Got C")
}
