package fractions_test

import (
	"github.com/peteca-engine/peteca/games/fractions"
	"github.com/peteca-engine/peteca/platform/launch"
)

func Example() {
	launch.Main(fractions.Game)
}
