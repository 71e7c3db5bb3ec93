package sentinel_test

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/sentinel"
)

// A program passes Game to launch.Main, which makes the app and runs it.
func Example() {
	app := peteca.NewApp(1)
	app.Use(sentinel.Game)
	fmt.Println(app.Title)
	// Output: Sentinela da Onda Top Down
}
