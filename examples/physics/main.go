// Physics is a playground: a car on a bridge that breaks, piles to topple, joints
// to pull at, and a button that winds time back.
package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/systems/ui"
)

func main() { launch.Main(playground) }

func playground(app *peteca.App) {
	app.Name, app.Title = "physics", "Physics playground"
	app.Use(ui.Plugin)
	ecs.Attach(app.World, newToybox(0, peteca.Seed(app.World)))
	app.OnTick(play)
	app.OnUI(showControls)
	app.OnDraw(peteca.DrawWorld, drawToybox)
}

// controls is what the player has asked for.
type controls struct {
	Scene             int
	Paused, Rewinding bool
	Restart           bool
	Pedal             float32
}

func play(w *ecs.World) {
	box, c, v := ecs.Attached[toybox](w), ecs.Resource[controls](w), ecs.Resource[views](w)
	if c.Restart || c.Scene != box.scene {
		*box, c.Restart, v.Aim = *newToybox(c.Scene, peteca.Seed(w)), false, stageWidth/2
	}
	h := hand{pedal: c.Pedal}
	p, pointing := peteca.Input(w).Pointer()
	switch v.LastFocus = v.Focus; {
	case pointing && p.Down && v.Close.Contains(p.Start): // which holds still under a finger
		h.at, h.down, h.pressed = v.Close.toStage(p.Position, v.Focus), true, p.Pressed
	case pointing && p.Down && v.Whole.Contains(p.Start):
		h.at, h.down, h.pressed = v.Whole.toStage(p.Position, 0), true, p.Pressed
		v.Aim = h.at.X()
		fallthrough
	default:
		v.follow(box.World)
	}
	var err error
	switch {
	case c.Rewinding:
		err = box.rewind()
	case !c.Paused:
		err = box.advance(h)
	}
	if err != nil {
		peteca.Fail(w, err)
	}
}

func showControls(w *ecs.World) {
	u, c, box := ui.For(w), ecs.Resource[controls](w), ecs.Attached[toybox](w)
	u.Theme.Accent, u.Theme.OnAccent = amber, night
	u.Screen().Pad(14, 20).Gap(12).Do(func() {
		header := u.Row
		if u.Breakpoint() == ui.Phone {
			header = u.Column
		}
		header().Gap(12).Do(func() {
			u.Box().Grow().Do(func() {
				u.Heading("Physics playground")
				u.Caption("Drag anything. Press on empty space to pour.")
			})
			u.Segmented("Scene", &c.Scene, "Bridge", "Piles", "Joints", "Tumbler").MinSize(340, 0)
		})
		ecs.Resource[views](w).layOut(u.Box().Key("stage").Grow().Rect())
		header().Gap(12).Do(func() {
			if c.Pedal = 0; ecs.Count[car](box.World) > 0 {
				u.Row().Gap(12).Do(func() { showPedals(u, c, peteca.Input(w)) })
			}
			u.Row().Grow().Gap(12).Do(func() { showTimeline(u, c, box, peteca.Input(w)) })
		})
	})
}

// keyed names a button's key, where there is likely to be a keyboard.
func keyed(u *ui.UI, label, key string) string {
	if u.Breakpoint() == ui.Phone {
		return label
	}
	return u.Sprintf("%s (%s)", label, key)
}

func showPedals(u *ui.UI, c *controls, in *input.State) {
	if _, held := u.Button(keyed(u, "Reverse", "A")).Icon(ui.IconLeft).Grow().Pointer(); held || in.KeyDown(input.KeyA) {
		c.Pedal--
	}
	if _, held := u.Button(keyed(u, "Drive", "D")).Icon(ui.IconRight).Grow().Pointer(); held || in.KeyDown(input.KeyD) {
		c.Pedal++
	}
}

func showTimeline(u *ui.UI, c *controls, box *toybox, in *input.State) {
	_, held := u.Button(keyed(u, "Rewind", "R")).Icon(ui.IconBack).Primary().Pointer()
	c.Rewinding = held || in.KeyDown(input.KeyR)
	icon, label := ui.IconPause, "Pause"
	if c.Paused {
		icon, label = ui.IconPlay, "Play"
	}
	if u.IconButton(icon, label).Key("pause").Clicked() {
		c.Paused = !c.Paused
	}
	c.Restart = u.IconButton(ui.IconRestart, "Restart").Clicked()
	u.Column().Grow().Gap(6).Do(func() {
		u.Caption(u.Sprintf("%d bodies · %.1f s", box.bodies(), box.remembered()))
		u.Progress("History", float32(box.kept)/historyLength)
	})
}
