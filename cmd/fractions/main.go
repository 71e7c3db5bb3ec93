// Fractions runs Aventura das Frações. Run it with -h for its flags.
package main

import (
	"github.com/peteca-engine/peteca/games/fractions"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(fractions.Game) }
