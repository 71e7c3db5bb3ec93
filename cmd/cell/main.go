// Cell runs Monta a Célula.
package main

import (
	"github.com/peteca-engine/peteca/games/cell"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(cell.Game) }
