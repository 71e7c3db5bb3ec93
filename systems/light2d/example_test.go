package light2d_test

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/light2d"
	"github.com/peteca-engine/peteca/systems/physics"
)

func Example() {
	app := peteca.NewApp(1)
	app.Use(light2d.Plugin, physics.Plugin)
	app.OnStart(func(w *ecs.World) {
		ecs.Resource[light2d.Environment](w).Ambient = render.Hex(0x202438)
		w.Spawn(ecs.With(components.At2D(400, 300)), ecs.With(light2d.Light{Color: render.Hex(0xffb060), Intensity: 1, Range: 400}))
		w.Spawn(ecs.With(components.At2D(560, 330)), ecs.With(physics.Static(physics.Box(40, 80)))) // casts a shadow
	})
}
