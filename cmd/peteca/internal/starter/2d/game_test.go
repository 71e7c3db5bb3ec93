package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func heroX(g *gametest.Game) float32 {
	_, hero := heroes.Single(g.World())
	return hero.Position.X()
}

func TestTheBotWinsAndPlaysAgain(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Autoplay()
	g.Step(1)
	g.WantText("You win!")
	g.TakeOver()
	g.Click("Play again")
	g.Step(1)
	g.WantText("Sunny Hills", "Stars: 0")
}

func TestTheWaterSendsTheHeroBack(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Click("New game")
	start := heroX(g)
	g.Hold(input.KeyRight)
	g.Until(func() bool { return heroX(g) > 23*64 })
	g.ReleaseAll()
	g.Wait(time.Second)
	if x := heroX(g); x != start {
		t.Errorf("the hero is at %g, and started at %g", x, start)
	}
}

func TestContinueGoesOnFromThePause(t *testing.T) {
	g := gametest.Start(t, Game)
	g.WantNoText("Continue")
	g.AutoplayUntil(func() bool { return ecs.Resource[Run](g.World()).Level == 1 && heroX(g) > 1500 && heroX(g) < 2000 })
	g.TakeOver()
	g.Press(input.KeyEscape)
	run, x := *ecs.Resource[Run](g.World()), heroX(g)

	g.Restart()
	g.Click("Continue")
	g.Step(1)
	g.WantText("Dusk Cliffs", "Paused")
	if now := *ecs.Resource[Run](g.World()); now != run || heroX(g) != x {
		t.Errorf("it goes on with %+v at %g, want %+v at %g", now, heroX(g), run, x)
	}
}

func TestAGamepadAndAFingerPlay(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Phone())
	g.Press(input.PadA)
	g.Hold(input.PadRight)
	g.UntilSees("Stars: 1")
	g.ReleaseAll()
	g.Press(input.PadStart)
	g.WantText("Paused")
	g.Press(input.PadStart)
	g.Step(1)
	g.WantNoText("Paused")

	g.Finger(1).Down(g.Rect("▶").Center())
	g.UntilSees("Stars: 2")
	g.WantTouchTargets()
}

func TestRandomPlayReplays(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Phone())
	g.Click("New game")
	g.Hold(input.KeyRight)
	g.CheckRollback(func() { g.Wait(2 * time.Second) })
	g.Monkey(1, 600)
	g.CheckReplay()
}
