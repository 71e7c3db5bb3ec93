package ui_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/ui"
)

func Example() {
	type settings struct{ Music bool }

	app := peteca.NewApp(1)
	app.Use(ui.Plugin)
	app.OnUI(func(w *ecs.World) {
		u := ui.For(w)
		u.Anchor(ui.Middle).Do(func() {
			u.Panel().Width(320).Do(func() {
				u.Heading("Paused")
				u.Toggle("Music", &ecs.Resource[settings](w).Music)
				if u.Button("Quit").Primary().Clicked() {
					peteca.Output(w).Quit = true
				}
			})
		})
	})

	if err := app.Tick(&input.Tick{Environment: input.Environment{Viewport: mgl32.Vec2{800, 600}}}); err != nil {
		panic(err)
	}
	for _, n := range peteca.Output(app.World).Nodes {
		fmt.Println(n.Role, n.Label)
	}
	// Output:
	// heading Paused
	// checkbox Music
	// button Quit
}
