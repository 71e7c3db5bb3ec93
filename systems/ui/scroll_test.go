package ui_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/ui"
)

func fiftyButtons(clicks counts) func(*ui.UI) {
	return func(u *ui.UI) {
		u.Screen().Do(func() {
			u.Scroll("All").Do(func() {
				for i := range 50 {
					clicks.button(u, u.Sprintf("<%d>", i))
				}
			})
		})
	}
}

func TestAScrollViewDrawsOnlyWhatIsInView(t *testing.T) {
	g := show(t, fiftyButtons(counts{}))
	g.WantText("<0>", "<5>")
	g.WantNoText("<6>")
	g.Scroll(mgl32.Vec2{200, 150}, 1000)
	g.WantText("<49>")
	g.WantNoText("<40>")
	g.Drag(mgl32.Vec2{397, 290}, mgl32.Vec2{397, 0}) // the bar
	g.WantText("<0>")
}

func TestTheBarOfARowIsDraggedSideways(t *testing.T) {
	g := show(t, func(u *ui.UI) { u.ScrollRow("Shelf").Do(func() { u.Label("Far").Margin(0, 0, 20, 2000) }) })
	shelf := find(t, g, "Shelf").Rect
	g.Drag(mgl32.Vec2{shelf.X + 5, shelf.Bottom() - 3}, mgl32.Vec2{shelf.Right(), shelf.Bottom()})
	g.WantText("Far")
}

func TestAFingerFlingsAViewAndClicksNothing(t *testing.T) {
	clicks := counts{}
	g := show(t, fiftyButtons(clicks), gametest.Touch())
	g.Drag(mgl32.Vec2{200, 280}, mgl32.Vec2{200, 20})
	g.WantNoText("<0>", "<13>")
	g.Step(120)
	g.WantText("<13>")
	clicks.want(t, counts{})
}

func TestScrollingOverASliderLeavesItAlone(t *testing.T) {
	var value float32
	g := show(t, func(u *ui.UI) {
		u.Scroll("All").Do(func() {
			u.Slider("Doubt", &value, ui.Range{Max: 1}).Margin(200, 0, 600, 0)
		})
	}, gametest.Touch())
	before := find(t, g, "Doubt").Rect
	g.Drag(before.Center(), before.Center().Sub(mgl32.Vec2{0, 100}))
	if value != 0 || find(t, g, "Doubt").Rect == before {
		t.Errorf("the value is %v, and the slider went from %v to %v", value, before, find(t, g, "Doubt").Rect)
	}
}

func TestKeysScroll(t *testing.T) {
	g := show(t, fiftyButtons(counts{}))
	g.Press(input.KeyShiftLeft, input.KeyTab)
	g.WantText("<49>")
	g.Press(input.KeyHome)
	g.WantText("<0>")
	g.Press(input.KeyPageDown)
	g.WantText("<9>")

	g = show(t, func(u *ui.UI) {
		u.Scroll("Rules").Do(func() { u.Label("The end").Margin(300, 0, 0, 0) })
	})
	g.Press(input.KeyTab)
	wantFocus(t, g, "Rules")
	g.Press(input.KeyDown)
	g.WantText("The end")
}

func TestAButtonInNestedViewsIsClickedByItsLabel(t *testing.T) {
	clicks := counts{}
	g := show(t, func(u *ui.UI) {
		u.Scroll("Page").Do(func() {
			u.ScrollRow("Shelf").Margin(900, 0).Do(func() { clicks.button(u, "Far").Margin(0, 2000) })
		})
	})
	g.Click("Far")
	clicks.want(t, counts{"Far": 1})
}

func TestAListBuildsOnlyTheRowsNearItsView(t *testing.T) {
	built := 0
	g := show(t, func(u *ui.UI) {
		built = 0
		u.List("Rows", 100_000, 50, func(i int) {
			built++
			u.Button(u.Sprintf("<%d>", i))
		})
	})
	for range 21 {
		g.Press(input.KeyTab)
	}
	wantFocus(t, g, "<20>")
	g.Press(input.KeyEnd)
	if g.WantText("<99999>"); built > 12 {
		t.Errorf("%d rows were built", built)
	}
}

func TestAFeedFollowsItsEndUnlessThePlayerScrollsAway(t *testing.T) {
	lines := 30
	g := show(t, func(u *ui.UI) {
		u.Scroll("Feed").FollowEnd().Do(func() {
			for i := range lines {
				u.Labelf("<%d>", i)
			}
		})
	})
	g.WantText("<29>")
	lines = 40
	g.Step(30)
	g.WantText("<39>")
	g.Scroll(find(t, g, "Feed").Rect.Center(), -100)
	lines = 50
	g.Step(30)
	g.WantText("<0>")
}
