package ui_test

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/ui"
)

// counts tallies the clicks on each label.
type counts map[string]int

func (c counts) button(u *ui.UI, label string) ui.Node {
	n := u.Button(label)
	if n.Clicked() {
		c[label]++
	}
	return n
}

func (c counts) want(t *testing.T, want counts) {
	t.Helper()
	if fmt.Sprint(c) != fmt.Sprint(want) {
		t.Errorf("the clicks are %v, want %v", c, want)
	}
}

func TestAClickIsAPressAndAReleaseOnOneButton(t *testing.T) {
	clicks := counts{}
	g := show(t, func(u *ui.UI) {
		clicks.button(u, "A")
		clicks.button(u, "B")
		clicks.button(u, "Off").Disabled(true)
		u.Row().Disabled(true).Do(func() { clicks.button(u, "Within") })
	})
	a, b := find(t, g, "A").Rect.Center(), find(t, g, "B").Rect.Center()
	g.Drag(a, b)
	g.Drag(mgl32.Vec2{390, 10}, b)
	g.Tap(find(t, g, "Off").Rect.Center())
	g.Tap(find(t, g, "Within").Rect.Center())
	g.Pointer().Down(a)
	g.Step(1)
	g.LoseFocus()
	clicks.want(t, counts{})

	g.Pointer().Down(a)
	g.Pointer().Up() // within one tick
	g.Step(3)
	clicks.want(t, counts{"A": 1})
}

func TestTheInterfaceTakesPointersBeforeTheGame(t *testing.T) {
	taps := 0
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(ui.Plugin)
		app.OnTick(func(w *ecs.World) {
			if _, ok := peteca.Input(w).Tap(); ok {
				taps++
			}
		})
		app.OnUI(func(w *ecs.World) {
			u := ui.For(w)
			u.Panel().Do(func() { u.Label("On a panel") })
			u.Label("Bare")
		})
	})
	if g.Tap(find(t, g, "On a panel").Rect.Center()); taps != 0 {
		t.Error("a tap on a panel reached the game")
	}
	if g.Tap(find(t, g, "Bare").Rect.Center()); taps != 1 {
		t.Error("a tap on a bare label did not reach the game")
	}
}

func TestACardAndTheSliderInItsMiddleAreClickedApart(t *testing.T) {
	var value float32
	opened := 0
	g := show(t, func(u *ui.UI) {
		card := u.Column().Clickable("Card").Pad(30).Do(func() { u.Slider("Doubt", &value, ui.Range{Max: 100, Step: 10}) })
		if card.Clicked() {
			opened++
		}
	})
	if g.Click("Card"); opened != 1 || value != 0 {
		t.Errorf("after a click on the card: opened %d, value %v", opened, value)
	}
	if g.Click("Doubt"); opened != 1 || value != 50 {
		t.Errorf("after a click on the slider: opened %d, value %v", opened, value)
	}
}

func TestAJoystickWorksWhileAnotherFingerPressesButtons(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(ui.Plugin)
		app.OnStart(func(w *ecs.World) {
			peteca.Input(w).BindAxis("move")
			peteca.Input(w).Bind("jump")
			peteca.Input(w).Bind("duck")
		})
		app.OnUI(func(w *ecs.World) {
			u := ui.For(w)
			u.Joystick("Move", "move")
			u.TouchButton("Jump", "jump")
			u.TouchButton("Duck", "duck")
		})
	}, gametest.Phone())
	in, stick := peteca.Input(g.World()), find(t, g, "Move").Rect.Center()
	g.Finger(1).Down(stick)
	g.Finger(2).Down(find(t, g, "Jump").Rect.Center())
	g.Step(1)
	g.Finger(1).MoveTo(stick.Add(mgl32.Vec2{200, 0}))
	if g.Step(2); !in.Axis("move").ApproxEqual(mgl32.Vec2{1, 0}) || !in.Down("jump") {
		t.Errorf("the axis is %v and jump is %v", in.Axis("move"), in.Down("jump"))
	}
	g.Finger(2).MoveTo(find(t, g, "Duck").Rect.Center())
	if g.Step(2); in.Down("jump") || !in.Down("duck") {
		t.Error("the finger did not slide from one button to the next")
	}
	g.ReleaseAll()
	if g.Step(2); in.Axis("move").Len() != 0 || in.Down("duck") {
		t.Error("the controls stayed down")
	}
}

func TestATooltipWaitsStaysInTheWindowAndLeavesOnEscape(t *testing.T) {
	const tip = "A long explanation of a button in the corner"
	g := show(t, func(u *ui.UI) { u.Button("?").Disabled(true).Tooltip(tip) })
	g.Hover(find(t, g, "?").Rect.Center())
	g.WantNoText(tip)
	g.Step(50)
	g.WantText(tip)
	if r, owner := find(t, g, tip).Rect, find(t, g, "?").Rect; r.X < 8 || r.Overlaps(owner) {
		t.Errorf("the tooltip is at %v, and its owner at %v", r, owner)
	}
	g.Press(input.KeyEscape)
	g.WantNoText(tip)
}
