package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func TestTheBotWinsAndPlaysAgain(t *testing.T) {
	g := gametest.Start(t, Game)
	g.WantText("Gems: 0 of 5")
	g.Autoplay()
	g.WantText("You win!")
	g.TakeOver()
	g.Click("Play again")
	g.Step(2)
	g.WantText("Gems: 0 of 5")
}

func TestTheSeaSendsTheHeroHome(t *testing.T) {
	g := gametest.Start(t, Game)
	g.Hold(input.KeyS)
	g.Until(func() bool { _, hero := heroes.Single(g.World()); return hero.Position.Y() < seaLevel })
	g.ReleaseAll()
	g.Wait(time.Second)
	if _, hero := heroes.Single(g.World()); hero.Airborne || hero.Position.Z() > 5 {
		t.Errorf("the hero is at %v", hero.Position)
	}
}

func TestTheBeetleChasesAndBumps(t *testing.T) {
	g := gametest.Start(t, Game)
	walkTo(g.Player, 0.5, -0.5)
	if !g.Within(5*time.Second, func() bool { _, hero := heroes.Single(g.World()); return hero.Airborne }) {
		t.Error("nothing bumped the hero")
	}
}

func TestRandomPlayReplaysAndRollsBack(t *testing.T) {
	g := gametest.Start(t, Game, gametest.Phone())
	g.CheckRollback(func() { g.Monkey(1, 600) })
	g.CheckReplay()
}
