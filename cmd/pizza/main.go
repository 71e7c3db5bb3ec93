// Pizza runs Pizza Depois do Fim. Run it with -h for its flags.
package main

import (
	"github.com/peteca-engine/peteca/games/pizza"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(pizza.Game) }
