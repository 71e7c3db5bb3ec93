package main

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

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
	fallen := func() (n int) {
		for e := range ecs.Each[crate](g.World()) {
			if ecs.Get[components.Transform](g.World(), e).Position.Z() > 16 {
				n++
			}
		}
		return n
	}
	if g.Wait(2 * time.Second); fallen() < 3 || mgl32.Abs(place().Yaw()) > 0.5 || place().Position.Z() < 28 {
		t.Errorf("it knocked %d crates down, and is at %+v", fallen(), place())
	}
	g.ReleaseAll()
	if g.Click("Start again"); fallen() > 0 {
		t.Error("the crates were not stacked again")
	}
	g.Hold(input.KeyUp, input.KeyLeft)
	g.CheckRollback(func() { g.Wait(1500 * time.Millisecond) })
	if at := place(); at.Yaw() < 0.4 || at.Position.X() < 0.5 || at.Position.Z() > 0 {
		t.Errorf("after a turn to the left it is at %v, heading %v", at.Position, at.Yaw())
	}
}

func TestACarOnItsBackIsPutRight(t *testing.T) {
	g := gametest.Start(t, game)
	chassis, _ := ecs.Single[car](g.World())
	g.World().Despawn(chassis)
	over := components.At(0, 2, -30)
	over.Rotation = mgl32.QuatRotate(math.Pi, mgl32.Vec3{0, 0, 1})
	spawnCar(g.World(), over)
	g.Wait(4 * time.Second)
	chassis, _ = ecs.Single[car](g.World())
	if at := ecs.Get[components.Transform](g.World(), chassis); at.Rotation.Rotate(mgl32.Vec3{0, 1, 0}).Y() < 0.99 || at.Position.Y() > 1 {
		t.Errorf("it is at %+v", at)
	}
}
