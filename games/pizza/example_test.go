package pizza_test

import (
	"context"
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/pizza"
	"github.com/peteca-engine/peteca/platform/launch"
)

// The bot plays the whole game with no display, and its last word is printed.
func Example() {
	options, err := launch.Parse(nil, []string{"-headless", "-autoplay", "-physics", "go", "-seed", "1"})
	if err != nil {
		launch.Exit(err)
	}
	var world *ecs.World
	err = options.Run(context.Background(), func(app *peteca.App) {
		pizza.Game(app)
		world = app.World
	})
	if err != nil {
		launch.Exit(err)
	}
	nodes := peteca.Output(world).Nodes
	fmt.Println(nodes[len(nodes)-1].Label)
	// Output: Missão cumprida!
}
