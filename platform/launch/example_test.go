package launch_test

import (
	"context"
	"flag"
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
)

// A program with arguments and a flag of its own. A plain game only calls [launch.Main].
func ExampleParse() {
	own := flag.NewFlagSet("", flag.ContinueOnError)
	lives := own.Int("lives", 3, "how many lives to start with")
	options, err := launch.Parse(own, []string{"-headless", "cave.tmx", "-lives", "5", "-ticks", "2"})
	if err != nil {
		launch.Exit(err)
	}
	err = options.Run(context.Background(), func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) { fmt.Println(peteca.Clock(w).Tick, options.Args[0], *lives) })
	})
	fmt.Println(err)
	// Output:
	// 1 cave.tmx 5
	// 2 cave.tmx 5
	// <nil>
}
