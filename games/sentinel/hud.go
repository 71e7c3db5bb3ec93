package sentinel

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

var (
	night  = render.Hex(0x0d1317)
	paper  = render.Hex(0xf2f4ea)
	mint   = render.Hex(0xb4e88c)
	forest = render.Hex(0x24492f)
	ember  = render.Hex(0xe2502a)
	amber  = render.Hex(0xffb27a)
)

const crosshair ui.Icon = "M5 12A7 7 0 1 0 19 12A7 7 0 1 0 5 12M12 2V8M12 16V22M2 12H8M16 12H22"

const touchSide = 44 // the least size of a button, in logical pixels

// hud is the resource that holds what only the status line and the notice to turn the phone need.
type hud struct {
	Loaded peteca.Timer // runs while the notice of a restored save shows
	Begun  bool         // the player has used a control

	Turning        peteca.Timer // runs from a press of the notice's TELA CHEIA
	Stuck, Upright bool         // the screen has not turned; the player has chosen to play so
}

func (*hud) Describe() ecs.Description { return ecs.About[hud]{Class: ecs.Local} }

func hudOf(w *ecs.World) *hud { return ecs.Resource[hud](w) }

func showHUD(w *ecs.World) {
	u, in := ui.For(w), peteca.Input(w)
	// Every size follows the text's.
	em := u.FitText(62, 32, 12, min(10+u.Viewport().Y()/140, 28))
	u.Theme.TextSize, u.Theme.Text, u.Theme.Gap, u.Theme.Margin = em, paper, 0.6*em, 1.1*em
	if in.Touch && in.Portrait() && !hudOf(w).Upright {
		showRotateNotice(w)
		return
	}
	u.Screen().Pad(u.Theme.Margin).Do(func() {
		u.Row().Align(ui.Start).Justify(ui.Between).Do(func() {
			showTitle(u, em)
			showButtons(w, em)
		})
	})
	showStatus(w, em)
	if in.Touch {
		u.Anchor(ui.BottomLeft).Do(func() { u.Joystick(joystickLabel, move).Margin(0, 0, 0.5*em, em) })
	}
}

func showTitle(u *ui.UI, em float32) {
	u.Column().Fill(night.Fade(0.66)).Glass(8).Border(1, paper.Fade(0.16)).Radius(0.95*em).Pad(0.9*em, 1.1*em).Gap(0.45 * em).Do(func() {
		u.Heading(titleHeading).TextSize(1.4 * em).Spacing(0.1 * em)
		u.Label(instructions).TextSize(max(0.9*em, 12)).Color(paper.Fade(0.82))
		u.Label(badgeText).Self(ui.Start).Margin(0.15*em, 0, 0, 0).Pad(0.3*em, 0.8*em).Radius(em).TextSize(max(0.82*em, 11)).Bold().
			Fill(render.Hex(0x3a7a3a).Fade(0.7)).Border(1, mint.Fade(0.4)).Color(mint.Lighten(0.55))
	})
}

func showButtons(w *ecs.World, em float32) {
	u := ui.For(w)
	u.Column().MinSize(12.6*em, 0).Do(func() {
		u.TouchButton(fireLabel, fire).Icon(crosshair).MinSize(12.6*em, 4.4*em).Radius(0.95*em).TextSize(1.3*em).Spacing(0.06*em).
			Fill(render.Vertical(ember.Mix(amber, 0.25), ember.Darken(0.1))).Border(1.5, amber.Fade(0.7)).Shadow(em, 0.3*em, night.Fade(0.45))
		u.Row().Do(func() {
			u.MuteButton(muteLabel, unmuteLabel).Tinted(night.Fade(0.8)).With(sideButton).Size(touchSide, touchSide)
			if fullscreenButton(u).Grow().Pad(0, 0.5*em).TextSize(max(0.87*em, 12)).Clicked() {
				setFullscreen(w, !peteca.Input(w).Fullscreen)
			}
		})
	})
}

// sideButton takes no focus, or Enter and Space would work it instead of firing and jumping.
func sideButton(n ui.Node) {
	n.Focusable(false).MinSize(touchSide, touchSide).Radius(11).Border(1, mint.Fade(0.3)).Color(paper)
}

func fullscreenButton(u *ui.UI) ui.Node {
	return u.Button(fullscreenLabel).Icon(ui.IconFullscreen).Tinted(forest).With(sideButton)
}

func setFullscreen(w *ecs.World, on bool) {
	peteca.Audio(w).Play(clickSound)
	if out := peteca.Output(w); on {
		out.Fullscreen, out.Orientation = platform.EnterFullscreen, platform.Landscape
	} else {
		out.Fullscreen = platform.LeaveFullscreen
	}
}

// status returns the most urgent thing to say, and the colour of its lamp.
func status(w *ecs.World) (string, render.Color) {
	switch h := hudOf(w); {
	case patrolOf(w).Shot.Running():
		return shotStatus, ember.Lighten(0.15)
	case h.Loaded.Running():
		return loadedStatus, render.Hex(0x8cc8ff)
	case moving(w):
		return movingStatus, render.Hex(0xf0d47a)
	case h.Begun:
		return readyStatus, mint
	}
	return hintStatus, mint
}

func showStatus(w *ecs.World, em float32) {
	u := ui.For(w)
	message, lamp := status(w)
	hudOf(w).Loaded.Advance(peteca.TickDuration) // here, so that it cannot run out behind the notice to turn the phone
	u.Anchor(ui.Bottom).Do(func() {
		capsule := u.Row().Fill(night.Fade(0.82)).Border(1, paper.Fade(0.14)).Radius(ui.Round).Pad(0.65*em, 1.3*em)
		const joystickRoom = 170
		if u.Touch() && peteca.Input(w).Portrait() {
			capsule.Margin(0, 0, joystickRoom, 0)
		} else if u.Touch() {
			capsule.MaxWidth(max(u.Viewport().X()-2*joystickRoom, joystickRoom))
		}
		capsule.Do(func() {
			u.Box().Size(0.6*em, 0.6*em).MinSize(0.6*em, 0).Radius(ui.Round).Fill(lamp)
			u.Label(message).Live()
		})
	})
}
