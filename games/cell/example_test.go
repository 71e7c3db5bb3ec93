package cell_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/cell"
	"github.com/peteca-engine/peteca/platform/input"
)

// A program plays the game with launch.Main(cell.Game). Here it runs one tick
// with no platform, and reads the first line as a screen reader would.
func Example() {
	app := peteca.NewApp(1)
	app.Use(cell.Game)
	if err := app.Tick(&input.Tick{Environment: input.Environment{Viewport: mgl32.Vec2{1280, 720}}}); err != nil {
		panic(err)
	}
	fmt.Println(peteca.Output(app.World).Nodes[0].Label)
	// Output: Monta a Célula: Explorador de Organelos
}
