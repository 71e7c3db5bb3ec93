package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

var ink, cream, gold = render.Hex(0x33254A), render.Hex(0xFFF6E3), render.Hex(0xFFD84D)

// menus adds the interface, which its systems build anew in every tick.
func menus(app *peteca.App) {
	app.Use(ui.Plugin)
	app.OnStart(setTheme)
	app.OnUI(showTitle).If(peteca.In(Title))
	app.OnUI(showHUD, showPause).If(peteca.In(Playing))
	app.OnUI(showVictory).If(peteca.In(Won))
}

func setTheme(w *ecs.World) {
	t := &ui.For(w).Theme
	t.Surface, t.Raised, t.Text, t.Muted = ink, ink.Lighten(0.14), cream, cream.Fade(0.75)
	t.Accent, t.OnAccent, t.Focus, t.Scrim = gold, ink, render.White, ink.Fade(0.5)
	t.TextSize, t.Radius, t.Target = 20, 14, 52
}

func showTitle(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.Middle).Align(ui.Center).Gap(20).Margin(0, 0, 140, 0).Do(func() {
		u.Heading(title).TextSize(u.FitText(8, 8, 40, 88)).TextAlign(ui.Center).Outline(6, ink)
		u.Panel().Width(300).Do(func() {
			saved := peteca.HasSlot(w, slot)
			if saved && u.Button("Continue").Primary().AutoFocus().Clicked() {
				if err := peteca.LoadSlot(w, slot); err != nil {
					u.Toast(err.Error())
				}
			}
			start := u.Button("New game")
			if !saved {
				start.Primary().AutoFocus()
			}
			if start.Clicked() {
				peteca.SetState(w, Playing)
			}
			u.Row().Justify(ui.Center).Gap(16).TextSize(16).Do(func() {
				u.Prompt("Jump", peteca.Input(w).Player(0), jump)
				u.Prompt("Pause", peteca.Input(w).Player(0), pause)
			})
		})
	})
}

func showHUD(w *ecs.World) {
	u, run := ui.For(w), ecs.Resource[Run](w)
	u.Anchor(ui.TopLeft).Do(func() {
		u.Panel().Pad(8, 16).Gap(0).Do(func() {
			u.Caption(levels[run.Level].name)
			u.Labelf("Stars: %d", run.Stars).Bold().Color(gold)
		})
	})
	u.Anchor(ui.TopRight).Do(func() {
		if u.IconButton(ui.IconPause, "Pause").Clicked() {
			pauseGame(w)
		}
	})
	if u.Touch() {
		u.Anchor(ui.BottomLeft).Do(func() {
			u.Row().Do(func() {
				u.TouchButton("◀", left)
				u.TouchButton("▶", right)
			})
		})
		u.Anchor(ui.BottomRight).Do(func() {
			u.Row().Do(func() {
				u.TouchButton("▼", drop)
				u.TouchButton("▲", jump)
			})
		})
	}
}

func pauseOnRequest(w *ecs.World) {
	if peteca.Input(w).Pressed(pause) {
		pauseGame(w)
	}
}

func pauseGame(w *ecs.World) {
	peteca.Clock(w).Paused = true
	save(w)
}

func showPause(w *ecs.World) {
	u, clock := ui.For(w), peteca.Clock(w)
	if !clock.Paused {
		return
	}
	menu := u.Modal("Paused").Width(320)
	menu.Do(func() {
		u.Heading("Paused").TextAlign(ui.Center)
		if u.Button("Resume").Primary().AutoFocus().Clicked() || menu.Dismissed() || peteca.Input(w).Pressed(pause) {
			clock.Paused = false
		}
		if u.Button("Quit to title").Clicked() {
			peteca.SetState(w, Title)
		}
		u.Row().Justify(ui.Center).Do(func() { u.MuteButton("Mute", "Unmute") })
	})
}

func showVictory(w *ecs.World) {
	u, run := ui.For(w), ecs.Resource[Run](w)
	u.Modal("Victory").Width(320).TextAlign(ui.Center).Do(func() {
		u.Icon(ui.IconStar).Size(72, 72).Color(gold).Self(ui.Center)
		u.Heading("You win!")
		u.Labelf("%d of %d stars", run.Stars, run.Stars+run.Missed)
		if u.Button("Play again").Primary().AutoFocus().Clicked() {
			startOver(w)
			peteca.SetState(w, Playing)
		}
	})
}
