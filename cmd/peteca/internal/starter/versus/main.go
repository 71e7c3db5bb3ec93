// This program is a party game for two to four: bump the other penguins off the ice.
package main

import (
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/launch/online"
)

func main() { launch.Main(Game, online.Flags()) }
