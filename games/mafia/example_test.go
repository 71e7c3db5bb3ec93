package mafia_test

import (
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/mafia"
)

func ExampleGame() {
	app := peteca.NewApp(1)
	app.Use(mafia.Game)
	fmt.Println(app.Title)
	// Output: MAFIA: NOITE DE SANGUE
}
