// This program is a small 3D platformer: climb, push, ride and dodge to gather all the gems.
package main

import "github.com/peteca-engine/peteca/platform/launch"

func main() { launch.Main(Game) }
