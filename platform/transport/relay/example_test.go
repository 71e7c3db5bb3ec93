package relay_test

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/platform/transport/relay"
	"github.com/peteca-engine/peteca/systems/netplay"
)

// A plugin that opens a new room. Most games leave this to package online's flags.
func ExampleJoin() {
	_ = func(app *peteca.App) {
		room := relay.NewRoom()
		place, err := relay.Join("wss://relay.example.com", room)
		if err != nil {
			peteca.Fail(app.World, err)
			return
		}
		app.Use(netplay.Connect(transport.Connection{Transport: place, Invitation: "Room " + room}))
	}
}
