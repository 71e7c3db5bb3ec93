// Sentinel runs Sentinela da Onda. Run it with -h for its flags.
package main

import (
	"github.com/peteca-engine/peteca/games/sentinel"
	"github.com/peteca-engine/peteca/platform/launch"
)

func main() { launch.Main(sentinel.Game) }
