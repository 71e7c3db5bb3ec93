// Command mafia plays Mafia: Noite de Sangue.
package main

import (
	"github.com/peteca-engine/peteca/games/mafia"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(mafia.Game) }
