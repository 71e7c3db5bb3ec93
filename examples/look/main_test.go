package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
)

func TestThePlayerWalksWhereTheMouseLooksAndTheGuardComesDown(t *testing.T) {
	g := gametest.Start(t, game)
	w := g.World()
	g.Tap(mgl32.Vec2{200, 200})
	g.Press(input.KeyV)
	g.Look(mgl32.Vec2{630, 0}) // a quarter turn to the right
	g.Hold(input.KeyW)
	g.Wait(time.Second)
	g.Release(input.KeyW)
	hero, _, _ := ecs.First[character.Walker](w)
	if at := ecs.Get[components.Transform](w, hero).Position; at[0] < 3.5 || mgl32.Abs(at[2]-6) > 0.1 {
		t.Errorf("the player is at %v", at)
	}
	g.WantText("WASD walks, V changes the view, Esc frees the mouse")
	guard, _, _ := ecs.First[chase.Chaser](w)
	if !g.Within(12*time.Second, func() bool { return ecs.Get[chase.Chaser](w, guard).State == chase.Arrived }) {
		t.Errorf("the guard is at %v", ecs.Get[components.Transform](w, guard).Position)
	}
}
