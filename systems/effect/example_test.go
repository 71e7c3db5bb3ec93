package effect_test

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/soft"
	"github.com/peteca-engine/peteca/systems/effect"
)

func Example() {
	app := peteca.NewApp(1)
	app.Background = render.White
	app.Use(effect.Plugin)
	app.World.Spawn(ecs.With(components.Camera2D{}), ecs.With(effect.Vignette{Color: render.Hex(0xff0000)}))
	if err := app.Tick(new(input.Tick)); err != nil {
		panic(err)
	}

	f, r := render.NewFrame(200, 200, 1), soft.New()
	app.Draw(f)
	if err := r.Render(f); err != nil {
		panic(err)
	}
	pixels, _ := r.Pixels()
	fmt.Println("middle", pixels.RGBAAt(100, 100), "corner", pixels.RGBAAt(0, 0))
	// Output: middle {255 255 255 255} corner {255 0 0 255}
}
