// This program is a party game for two to four: bump the other penguins off the ice.
//
//	go run .                        at one machine
//	go run . -host :7777            online, and then at the other machine:
//	go run . -join ADDRESS:7777
package main

import (
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/launch/online"
)

func main() { launch.Main(Game, online.Flags()) }
