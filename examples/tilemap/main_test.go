package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

func heroX(g *gametest.Game) float32 {
	e, _, _ := ecs.First[hero](g.World())
	return ecs.Get[components.Transform](g.World(), e).Position.X()
}

func TestTheFlagCanBeReached(t *testing.T) {
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		g := gametest.Start(t, game, engine)
		g.WantText("Coins 0 of 9")
		g.Hold(input.KeyRight)
		g.Until(func() bool { return heroX(g) > 13*64-10 })
		g.Press(input.KeySpace)
		g.UntilSees("You reached the flag!")
		if coins := gametest.State[score](g).Coins; coins < 3 {
			t.Errorf("the way gave %d coins, want 3 or more", coins)
		}
	})
}

func TestTheLakeSendsTheHeroBack(t *testing.T) {
	g := gametest.Start(t, game)
	start := heroX(g)
	g.CheckRollback(func() {
		g.Hold(input.KeyRight)
		g.Until(func() bool { return heroX(g) > 13*64+20 })
		g.ReleaseAll()
		g.Wait(2 * time.Second)
	})
	if x := heroX(g); x > start+64 {
		t.Errorf("the hero is at %g, and started at %g", x, start)
	}
	g.CheckReplay()
}
