package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestPixelsStayWholeAsTheFoxWalksAndNightFallsBehindAWipe(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(1366, 768))
	g.Hold(input.KeyRight)
	g.Step(7)
	day := g.Screenshot()
	for y := 200; y < 744; y++ { // the picture is 1280x720, at (43, 24)
		for x := 43; x < 1323; x++ {
			if day.RGBAAt(x, y) != day.RGBAAt(x-(x-43)%4, y-y%4) {
				t.Fatalf("the pixel at (%d, %d) is not like the rest of its square of 4", x, y)
			}
		}
	}
	bright := day.RGBAAt(50, 30).G
	if g.Click("Wait"); peteca.State[Hour](g.World()) != Day {
		t.Error("night came before the wipe")
	}
	if g.Wait(time.Second); g.Screenshot().RGBAAt(50, 30).G > bright/2 {
		t.Error("the sky is not dark")
	}
}
