package main

import (
	"testing"

	"github.com/peteca-engine/peteca/games/gametest"
)

func TestTheLampsShineAndTheCrowdTakesThreeCalls(t *testing.T) {
	g := gametest.Start(t, game)
	g.Step(2)
	pass, calls, seen := g.Frame().Scene.Pass(), 0, 0
	for rest := pass.Batches; len(rest) > 0; rest = rest[rest[0].Crowd:] {
		if len(rest[0].Joints) > 0 {
			calls, seen = calls+1, seen+rest[0].Crowd
		}
	}
	if shining := len(pass.Lighting.Points); shining < 64 || calls != 3 || seen < walkers/4 {
		t.Errorf("%d lights shine, and %d walkers take %d draw calls", shining, seen, calls)
	}
}
