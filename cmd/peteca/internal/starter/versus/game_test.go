package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
)

func on(g *gametest.Game, screen Screen) func() bool {
	return func() bool { return peteca.State[Screen](g.World()) == screen }
}

func TestTheBotFinishesAMatchAndPlaysAgain(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Autoplay()
	g.TakeOver()
	g.Wait(breather)
	g.WantText("wins!")
	g.Seat(0).Press(dash)
	g.Until(on(g, Lobby))
	if s := gametest.State[summary](g); s != (summary{}) {
		t.Errorf("the next match starts with %+v", s)
	}
}

func TestWhoeverWalksOffTheIceGivesThePoint(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Click("Options")
	g.Click("2 penguins")
	g.Click("Close")
	g.Press(input.KeyEnter)
	g.Gamepad(1).Press(input.PadA)
	g.Seat(0).Press(dash)
	g.Wait(time.Second)
	g.WantText("Others can join")

	g.Seat(1).Press(dash)
	g.Seat(1).Steer(move, mgl32.Vec2{1, 1})
	g.UntilSees("Cherry stays dry!")
	if scores := gametest.State[summary](g).Scores; scores != [seats]int{1} {
		t.Errorf("the scores are %v", scores)
	}
}

func TestABotStandsInWhileAGamepadIsUnplugged(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Gamepad(0).Press(input.PadA)
	g.Gamepad(0).Press(input.PadA)
	g.Until(on(g, Playing))
	g.Gamepad(0).Unplug()
	g.Step(10)
	g.WantText("Away")
	for _, p := range standing.Each(g.World()) {
		if p.Velocity == (mgl32.Vec2{}) {
			t.Errorf("seat %d stands still", p.Seat)
		}
	}
	g.Gamepad(2).Plug()
	g.Step(2)
	g.WantText("Player 1")
}

func TestAChosenKeyIsKept(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Press(input.KeySpace)
	g.Press(input.KeyEscape)
	g.Click("Dash")
	g.Press(input.KeyQ)

	g.Restart()
	g.Press(input.KeyQ)
	g.Press(input.KeyQ)
	g.WantText("Round 1")
}

func TestAFingerPlaysAndRandomPlayReplays(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Phone())
	g.Click("Join")
	g.Click("Ready")
	g.Until(on(g, Playing))
	g.WantTouchTargets()
	g.CheckRollback(func() { g.Wait(4 * time.Second) })
	g.Monkey(1, 600)
	g.CheckReplay()
}

// Autoplay fails unless the peers end with one hash, and names a rule that has read local state.
func TestPeersOnABadNetworkAgree(t *testing.T) {
	m := gametest.StartMatch(t, Game, 2, transport.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1})
	guest := m.Peers[1]
	guest.Click("Options")
	guest.Click("3 penguins")
	guest.Click("Close")
	m.Autoplay()
	if seats := ecs.Resource[Match](m.Peers[0].World()).Seats; !seats[2].Taken || seats[3].Taken {
		t.Errorf("the host has the seats %+v", seats)
	}
}
