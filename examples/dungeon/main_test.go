package main

import (
	"testing"
	"time"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
)

func TestTheLanternTurnsWithTheHeroWhoWalks(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(384, 224))
	ahead := func() uint8 { return g.Screenshot().RGBAAt(250, 99).R }
	lit := ahead()
	g.Hold(input.KeyLeft)
	g.Wait(time.Second / 2)
	hero, _ := ecs.Single[character.TopDown](g.World())
	if dark := ahead(); lit < 120 || dark > lit/2 || ecs.Get[components.SpriteAnimation](g.World(), hero).Clip != walk {
		t.Errorf("the floor is %d in the beam and %d behind the hero, who plays %+v", lit, dark, ecs.Get[components.SpriteAnimation](g.World(), hero))
	}
}
