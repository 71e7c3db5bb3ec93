package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
)

func TestEachControlIsHeard(t *testing.T) {
	for _, label := range []string{"Coin", "Jump", "Blast", "Music", "Bee"} {
		g := gametest.Start(t, game)
		listen := func() float64 { return audiotest.Loudness(peteca.Audio(g.World()).Render(time.Second)) }
		before := listen()
		g.Click(label)
		if after := listen(); before > 0 || after < 0.02 {
			t.Errorf("%s took the loudness from %g to %g", label, before, after)
		}
	}
}
