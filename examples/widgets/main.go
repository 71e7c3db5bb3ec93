// Widgets shows every part of package ui, on a desktop and on a phone.
package main

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

func main() { launch.Main(gallery) }

func gallery(app *peteca.App) {
	app.Name, app.Title = "widgets", "Widgets"
	app.Use(ui.Rebinding) // ui.Plugin, and what a KeyBinding needs
	app.OnStart(bindControls)
	app.OnTick(moveDot)
	app.OnUI(showGallery, showOverlays)
	app.OnDraw(peteca.DrawBackground, func(w *ecs.World, f *render.Frame) { f.Clear = ui.For(w).Theme.Background })
}

// choices is all that the gallery's widgets edit.
type choices struct {
	Page, Difficulty, Hero    int
	Light, Still, Music, Hint bool
	Volume                    float32
	Name, Seed, Draft         string
	Chat                      []string
	Dialog, Drawer, Deleting  bool
}

func (c *choices) SetDefaults() {
	c.Music, c.Hint, c.Volume, c.Difficulty, c.Seed = true, true, 60, 1, "2048"
	c.Chat = []string{"This view follows its end as it grows.", "Scroll up, and it lets you read."}
}

var pages = [...]func(*ui.UI, *choices){controlsPage, dataPage, stylePage}

func showGallery(w *ecs.World) {
	u, c := ui.For(w), ecs.Resource[choices](w)
	if u.Theme, u.Still = ui.Dark(), c.Still; c.Light {
		u.Theme = ui.Light()
	}
	margin := float32(24)
	if u.Breakpoint() == ui.Phone {
		margin = 12
	}
	u.Screen().Pad(margin, 0, 0, 0).Gap(0).Do(func() {
		u.Row().Pad(0, margin).Gap(12).Do(func() { header(u, c) })
		u.Tabs("Pages", &c.Page, "Controls", "Data", "Style", "Touch").Margin(8, margin, 0, margin)
		u.Scroll("Page").Index(c.Page).Grow().Pad(margin).Enter(0, 12).Do(func() {
			if c.Page == len(pages) {
				touchPage(u, peteca.Input(w).Player(0))
			} else {
				u.AutoGrid(320).Gap(16).Do(func() { pages[c.Page](u, c) })
			}
		})
	})
}

func header(u *ui.UI, c *choices) {
	u.Icon(ui.IconStar).Size(44, 44).Pad(10).Radius(12).Color(render.White).
		Fill(render.Linear(0, 0, 1, 1, render.Hex(0x7c5cff), render.Hex(0x2bb7f6)))
	u.Box().Grow().Do(func() {
		u.Heading("Widgets")
		u.Caption("Mouse, touch, or Tab and Enter").Lines(1)
	})
	if u.IconButton(ui.IconSettings, "Settings").Clicked() {
		c.Drawer = true
	}
}

// section is a panel with a small title.
func section(u *ui.UI, title string, body func()) {
	u.Panel().Key(title).Gap(12).Do(func() {
		u.Caption(title).Bold().Spacing(1.2).TextSize(12)
		body()
	})
}

func showOverlays(w *ecs.World) {
	u, c := ui.For(w), ecs.Resource[choices](w)
	edge := ui.Right
	if u.Breakpoint() == ui.Phone {
		edge = ui.Bottom
	}
	u.Drawer("Settings", edge, &c.Drawer).Do(func() {
		u.Toggle("Light theme", &c.Light)
		u.Divider()
		u.Toggle("Reduce motion", &c.Still)
	})
	u.Dialog("A dialog", &c.Dialog).Do(func() {
		u.Label("The focus stays in here until Escape, the cross or a click outside closes it. Then it goes back to the button that opened it.").
			Color(u.Theme.Muted).LineHeight(1.45)
		if u.Button("Got it").Primary().AutoFocus().Clicked() {
			c.Dialog = false
		}
	})
	question := ui.Question{Title: "Delete the save?", Text: "This cannot be undone.", Yes: "Delete", No: "Keep it", Danger: true}
	if u.Confirm(question, &c.Deleting) {
		u.Notify(ui.Notice{Text: "Save deleted", Icon: ui.IconWarning, Color: u.Theme.Danger})
	}
}
