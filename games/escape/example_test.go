package escape_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/escape"
	"github.com/peteca-engine/peteca/platform/input"
)

// The game needs no window: this is what a screen reader hears first.
func ExampleGame() {
	app := peteca.NewApp(1)
	app.Use(escape.Game)
	if err := app.Tick(&input.Tick{Environment: input.Environment{Viewport: mgl32.Vec2{390, 844}}}); err != nil {
		fmt.Println(err)
	}
	fmt.Println(peteca.Output(app.World).Announcements[0])
	// Output: Tenho de sair daqui. Toco nos objetos para investigar e deslizo para rodar.
}
