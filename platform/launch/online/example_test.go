package online_test

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/launch/online"
	"github.com/peteca-engine/peteca/systems/netplay"
)

func ExampleFlags() {
	launch.Main(func(app *peteca.App) {
		app.Name = "sumo"
		app.Use(netplay.Plugin)
	}, online.Flags())
}
