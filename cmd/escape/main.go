// Escape runs Caso 23.
package main

import (
	"github.com/peteca-engine/peteca/games/escape"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(escape.Game) }
