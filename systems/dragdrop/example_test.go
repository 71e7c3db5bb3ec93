package dragdrop_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/dragdrop"
	"github.com/peteca-engine/peteca/systems/ui"
)

func Example() {
	app := peteca.NewApp(1)
	app.Use(dragdrop.Plugin)
	coin := app.World.Spawn(ecs.With(dragdrop.Item{Kind: "coin"}))
	purse := app.World.Spawn(ecs.With(dragdrop.Zone{Accepts: "coin"}))
	app.OnUI(func(w *ecs.World) {
		u := ui.For(w)
		dragdrop.Source(w, coin, u.Place(render.XYWH(0, 0, 100, 100)), "Coin")
		dragdrop.Target(w, purse, u.Place(render.XYWH(300, 0, 100, 100)), "Purse")
	})
	app.OnTick(func(w *ecs.World) {
		for _, drop := range ecs.Events[dragdrop.Dropped](w) {
			fmt.Println("accepted:", drop.Accepted)
		}
	})

	for _, mouse := range []input.PointerEvent{
		{Phase: input.Move},
		{Phase: input.Press, Position: mgl32.Vec2{50, 50}},
		{Phase: input.Release, Position: mgl32.Vec2{340, 60}},
		{Phase: input.Move},
	} {
		tick := input.Tick{Pointers: []input.PointerEvent{mouse}}
		tick.Viewport = mgl32.Vec2{800, 600}
		if err := app.Tick(&tick); err != nil {
			panic(err)
		}
	}
	// Output: accepted: true
}
