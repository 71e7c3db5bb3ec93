// This program is a small platformer: gather the stars on the way to each level's door.
package main

import "github.com/peteca-engine/peteca/platform/launch"

func main() { launch.Main(Game) }
