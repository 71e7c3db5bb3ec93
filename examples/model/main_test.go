package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/model"
)

func TestAllThreeHopOnceLoaded(t *testing.T) {
	g := gametest.Start(t, game)
	g.UntilSees("Hop")
	g.Click("Hop")
	g.Wait(300 * time.Millisecond)
	inTheAir := 0
	for e := range ecs.Each[model.Instance](g.World()) {
		if model.Bounds(g.World(), e).Min.Y() > 0.5 {
			inTheAir++
		}
	}
	if inTheAir != 3 {
		t.Errorf("%d are in the air, and there are 3", inTheAir)
	}
	g.CheckReplay()
}
