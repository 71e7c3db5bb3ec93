package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
)

func TestOnlyRightAnswersScore(t *testing.T) {
	g := gametest.Start(t, game)
	g.Click("Jupiter")
	g.Click("Ask me another")
	g.Click("Sirius")
	g.UntilSees("1 right out of 2")
}
