package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestTheCarJumpsSteersAndStartsAgain(t *testing.T) {
	g := gametest.Start(t, game)
	place := func() *components.Transform {
		chassis, _ := ecs.Single[car](g.World())
		return ecs.Get[components.Transform](g.World(), chassis)
	}
	g.Hold(input.KeyUp)
	if !g.Within(6*time.Second, func() bool { return place().Position.Y() > 2.2 }) {
		t.Fatalf("it never left the ramp, and is at %v", place().Position)
	}
	g.ReleaseAll()
	g.Click("Start again")
	g.Hold(input.KeyUp, input.KeyLeft)
	g.CheckRollback(func() { g.Wait(1500 * time.Millisecond) })
	if at := place(); at.Yaw() < 0.4 || at.Position.X() < 0.5 || at.Position.Z() > 0 {
		t.Errorf("after a turn to the left it is at %v, heading %v", at.Position, at.Yaw())
	}
}
