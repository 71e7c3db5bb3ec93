package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
)

func TestTheKeyOpensTheChestAndIsUsedUp(t *testing.T) {
	g := gametest.Start(t, game)
	g.Click("Take a Key")
	g.Click("Key")
	g.Click("Open the chest")
	g.UntilSees("The chest opens")
	if node, _ := g.Find("Key"); node.Label == "Key" {
		t.Error("the key is still in the bar")
	}
}
