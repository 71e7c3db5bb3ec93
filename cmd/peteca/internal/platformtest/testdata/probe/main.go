// Probe counts clicks and jumps, keeps them, and crashes when asked.
package main

import (
	"os"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/ui"
)

type counts struct {
	peteca.Outcome
	Runs, Clicks, Jumps int
}

func main() {
	if name := os.Getenv("PROBE_READS"); name != "" {
		if _, err := os.ReadFile(name); err != nil {
			launch.Exit(err)
		}
	}
	launch.Main(func(app *peteca.App) {
		app.Name, app.Title, app.Background = "Sonda ção", "Probe", render.Hex(0x2060A0)
		app.Use(ui.Plugin)
		peteca.Persist(app, storage.Format[counts]{Name: "counts"})
		peteca.Report(app, func(w *ecs.World) counts { return *ecs.Resource[counts](w) })
		app.OnStart(func(w *ecs.World) {
			ecs.Resource[counts](w).Runs++
			peteca.SaveNow(w)
		})
		app.OnUI(play)
	})
}

func play(w *ecs.World) {
	u, in, c := ui.For(w), peteca.Input(w), ecs.Resource[counts](w)
	before := *c
	u.Anchor(ui.Middle).Do(func() {
		if u.Button("Count").Focusable(false).Clicked() {
			c.Clicks++
		}
	})
	u.Anchor(ui.TopLeft).Do(func() { u.Labelf("runs %d, clicks %d, jumps %d", c.Runs, c.Clicks, c.Jumps) })
	switch {
	case in.KeyPressed(input.KeyJ):
		c.Jumps++
	case in.KeyPressed(input.KeyQ):
		peteca.Output(w).Quit = true
	case in.KeyPressed(input.KeyC):
		panic("a crash in a tick")
	case in.KeyPressed(input.KeyG):
		go panic("a crash in a goroutine")
	}
	if *c != before {
		peteca.SaveNow(w)
	}
}
