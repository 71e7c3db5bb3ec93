package netplay_test

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/netplay"
)

type scores [2]int

func tapRace(app *peteca.App) {
	app.OnStart(func(w *ecs.World) { peteca.Input(w).Bind("tap", input.KeySpace) })
	app.OnTick(func(w *ecs.World) {
		for p := range peteca.Input(w).Players() {
			if p.Pressed("tap") {
				ecs.Resource[scores](w)[p.Index()]++
			}
		}
	})
}

// Two peers, each with a loop of its own, over a transport that is simulated here.
func ExampleConnect() {
	network := transport.NewNetwork(transport.Conditions{RoundTrip: 100 * time.Millisecond, Loss: 0.1})
	var peers [2]*peteca.Runner
	for i := range peers {
		online := netplay.Connect(transport.Connection{Transport: network.Join(), Arrived: uint64(i)})
		peers[i], _ = peteca.NewRunner(func(app *peteca.App) { app.Use(online, tapRace) }, peteca.RunConfig{})
		defer peers[i].Close()
	}
	for step := range 120 {
		network.Advance(peteca.TickDuration)
		var ticks [2]input.Tick
		if step == 60 {
			ticks[1].Keys = []input.KeyEvent{{Key: input.KeySpace, Phase: input.Press}}
		}
		for i, peer := range peers {
			if err := peer.Step(&ticks[i]); err != nil {
				fmt.Println(err)
			}
		}
	}
	fmt.Println(*ecs.Resource[scores](peers[0].App.World), *ecs.Resource[scores](peers[1].App.World))
	// Output: [0 1] [0 1]
}
