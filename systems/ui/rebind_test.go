package ui_test

import (
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/systems/ui"
)

type rebound struct {
	Closed  bool
	Changes int
	Jumps   [2]int
}

// controlsDialog has the controls of some players in a dialog, which Esc closes.
func controlsDialog(players int) peteca.Plugin {
	return func(app *peteca.App) {
		app.Name = "controls"
		app.Use(ui.Rebinding)
		app.OnStart(func(w *ecs.World) {
			in := peteca.Input(w)
			in.Bind("jump", input.KeySpace, input.KeyEnter, input.PadA)
			in.Bind("fire", input.KeyF, input.KeyL, input.PadX)
			in.BindAxis("move", input.WASD(), input.Arrows(), input.LeftStick())
			if players == 2 {
				in.Player(0).Use(input.KeyboardLeft)
				in.Player(1).Use(input.KeyboardRight)
			}
		})
		app.OnTick(func(w *ecs.World) {
			for p := range peteca.Input(w).Players() {
				if p.Pressed("jump") {
					ecs.Resource[rebound](w).Jumps[p.Index()]++
				}
			}
		})
		app.OnUI(func(w *ecs.World) {
			u, r, p := ui.For(w), ecs.Resource[rebound](w), peteca.Input(w).Player(0)
			u.Prompt("Leap", p, "jump")
			u.Prompt("Walk", p, "move")
			open := !r.Closed
			u.Dialog("Controls", &open).Do(func() {
				if u.KeyBinding("Jump", p, "jump").Changed() {
					r.Changes++
				}
				u.KeyBinding("Fire", p, "fire")
				u.KeyBinding("Move", p, "move")
			})
			r.Closed = !open
		})
	}
}

func reboundOf(g *gametest.Game) *rebound { return ecs.Resource[rebound](g.World()) }

func TestAKeyBindingTakesAnyKeyAndTheInterfaceDoesNot(t *testing.T) {
	for k, name := range map[input.Key]string{
		input.KeySpace: "Space", input.KeyEnter: "Enter", input.KeyEscape: "Esc", input.KeyDown: "↓", input.KeyTab: "Tab",
		input.MouseLeft: "Left click", input.MouseRight: "Right click", input.PadA: "A", input.PadB: "B", input.PadLeftStickDown: "Stick ↓",
	} {
		g := gametest.Start(t, controlsDialog(1))
		g.Click("Jump")
		g.WantText("Press a key… 5")
		g.Hold(k)
		g.Step(3)
		g.Release(k)
		g.Step(2)
		g.WantNoText("Press a key")
		if r := *reboundOf(g); r != (rebound{Changes: 1}) || g.Focused() != "Jump" || !slices.Contains(g.Announcements(), "Jump: "+name) {
			t.Errorf("%v: %+v, with the focus on %q", k, r, g.Focused())
		}
		g.Restart()
		g.Click("Close")
		g.Step(30)
		g.Finger(input.Mouse).MoveTo(mgl32.Vec2{600, 700})
		if g.Press(k); reboundOf(g).Jumps[0] != 1 {
			t.Errorf("%v made %d jumps in the next run", k, reboundOf(g).Jumps[0])
		}
	}
}

func TestAChosenKeyReplacesThoseOfItsDeviceUntilAReset(t *testing.T) {
	g := gametest.Start(t, controlsDialog(1))
	p := peteca.Input(g.World()).Player(0)
	g.Click("Jump")
	g.Press(input.KeyJ)
	g.Click("Move left")
	g.Press(input.KeyH)
	if keys := p.Keys("jump"); !slices.Equal(keys, []input.Key{input.KeyJ, input.PadA}) {
		t.Errorf("the keys are %v", keys)
	}
	g.Click("Reset Jump")
	g.Restart()
	g.WantText("Space / Enter")
	g.Click("Close")
	g.Step(30)
	for k, want := range map[input.Key]float32{input.KeyH: -1, input.KeyA: 0, input.KeyLeft: 0, input.KeyD: 1, input.PadLeftStickLeft: -1} {
		g.Hold(k)
		g.Step(1)
		if got := peteca.Input(g.World()).Axis("move").X(); got != want {
			t.Errorf("%v moves by %g, want %g", k, got, want)
		}
		g.Release(k)
		g.Step(1)
	}
}

func TestAKeyBindingShowsConflictsAndGivesUp(t *testing.T) {
	g := gametest.Start(t, controlsDialog(2))
	g.Click("Jump")
	g.Press(input.KeyF)
	g.WantText("F is also Fire", "F is also Jump")
	g.Click("Jump")
	g.Press(input.KeyUp)
	g.WantText("↑ is also Move up of player 2")
	g.WantNoText("F is also")

	g.Click("Jump")
	g.Wait(6 * time.Second)
	g.WantNoText("Press a key")
	if g.Press(input.KeyEscape); !reboundOf(g).Closed {
		t.Error("Esc was taken after the widget gave up")
	}
	g.CheckReplay()
}

func TestAPromptFollowsTheLastDevice(t *testing.T) {
	g := gametest.Start(t, controlsDialog(1))
	g.Click("Close")
	for _, step := range []struct {
		press      input.Key
		leap, walk string
	}{{input.KeyA, "Space", "W A S D"}, {input.PadY, "A", "Stick"}, {input.KeyLeft, "Enter", "↑ ← ↓ →"}} {
		g.Press(step.press)
		find(t, g, "Leap: "+step.leap)
		find(t, g, "Walk: "+step.walk)
	}
	g.Finger(1).Down(mgl32.Vec2{600, 600})
	g.Step(2)
	g.WantNoText("Leap", "Walk")
}

func TestSavedControlsOfVersion1Load(t *testing.T) {
	store := &storage.Memory{}
	const save = `{"version": 1, "data": {"Choices": [
		{"Action": "jump", "Way": 0, "Key": 10, "Half": 0, "Player": 0},
		{"Action": "move", "Way": 1, "Key": 195, "Half": 0, "Player": 0},
		{"Action": "dropped", "Way": 77, "Key": 255, "Half": 9, "Player": -4}]}}`
	if err := store.Write("controls-controls.json", []byte(save)); err != nil {
		t.Fatal(err)
	}
	g := gametest.Start(t, controlsDialog(1), gametest.Store(store))
	p := peteca.Input(g.World()).Player(0)
	if p.Keys("jump")[0] != input.KeyJ || p.Directions("move")[2].Left != input.PadY {
		t.Errorf("the keys are %v and %v", p.Keys("jump"), p.Directions("move"))
	}
}

func TestAGamepadAloneRebindsAndResets(t *testing.T) {
	g := gametest.Start(t, controlsDialog(1))
	for range 2 {
		g.Press(input.PadDown)
	}
	g.Press(input.PadA)
	g.Press(input.PadX)
	g.WantText("X is also Fire")
	g.Press(input.PadLeft)
	g.Press(input.PadA)
	if g.WantNoText("is also"); g.Focused() != "Jump" {
		t.Errorf("after a reset the focus is on %q", g.Focused())
	}
}
