package chase_test

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// bridge has ground, and a ramp from x = -9 up to a deck 2.5 high that ends at x = 3.
func bridge(app *peteca.App) {
	app.Use(physics3d.Plugin, chase.With(chase.Settings{Plane: components.Ground}))
	ramp := physics3d.Hull(mgl32.Vec3{-9, 0, -1}, mgl32.Vec3{-9, 0, 1}, mgl32.Vec3{-3, 0, -1}, mgl32.Vec3{-3, 0, 1}, mgl32.Vec3{-3, 2.5, -1}, mgl32.Vec3{-3, 2.5, 1})
	app.World.Spawn(ecs.With(physics3d.Static(physics3d.Box(30, 1, 30).At(0, -0.5, 0), physics3d.Box(6, 0.3, 2).At(0, 2.35, 0), ramp)))
}

func pursuer(w *ecs.World, from, to mgl32.Vec3) ecs.Entity {
	target := w.Spawn(ecs.With(components.At(to.Elem())), ecs.With(physics3d.Character()))
	return w.Spawn(ecs.With(components.At(from.Elem())), ecs.With(physics3d.Character()), ecs.With(chase.Chaser{Target: target, Speed: 6, Stop: 1, Radius: 0.4}))
}

func TestItComesFromUnderABridgeToItsTargetOnTopWithItsFeetOnTheFloor(t *testing.T) {
	var dog ecs.Entity
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(bridge)
		dog = pursuer(app.World, mgl32.Vec3{1, 0, 0}, mgl32.Vec3{1, 2.5, 0})
	})
	w := g.World()
	arrived := func() bool {
		at := ecs.Get[components.Transform](w, dog).Position
		if ramp := min((at[0]+9)/6, 1) * 2.5; mgl32.Abs(at[1]) > 1e-4 && (mgl32.Abs(at[1]-ramp) > 1e-3 || mgl32.Abs(at[2]) > 1) {
			t.Fatalf("it is off the floor, at %v", at)
		}
		return ecs.Get[chase.Chaser](w, dog).State == chase.Arrived
	}
	g.CheckRollback(func() { g.Within(time.Second, arrived) })
	g.CheckSavedWorld(func() { g.Within(3*time.Second, arrived) })
	if at := ecs.Get[components.Transform](w, dog).Position; !arrived() || mgl32.Abs(at[1]-2.5) > 1e-4 || g.Ticks() < 160 {
		t.Errorf("after %d ticks it is at %v", g.Ticks(), at)
	}
}

func TestChasersOnABridgeAndUnderItDoNotPushEachOther(t *testing.T) {
	g := gametest.Start(t, bridge)
	w := g.World()
	over, under := pursuer(w, mgl32.Vec3{-2, 2.5, 0}, mgl32.Vec3{2.5, 2.5, 0}), pursuer(w, mgl32.Vec3{0.1, 0, -2}, mgl32.Vec3{0.1, 0, 5})
	g.Wait(2 * time.Second)
	for dog, want := range map[ecs.Entity]mgl32.Vec3{over: {1.5, 2.5, 0}, under: {0.1, 0, 4}} {
		if at := ecs.Get[components.Transform](w, dog).Position; at.Sub(want).Len() > 1e-3 {
			t.Errorf("one is at %v, want %v", at, want)
		}
	}
}

func TestItWaitsBeneathATargetOutOfReachAndABatKeepsItsHeight(t *testing.T) {
	g := gametest.Start(t, bridge)
	w := g.World()
	w.Spawn(ecs.With(components.At(0, 0, 8)), ecs.With(physics3d.Static(physics3d.Box(1, 3, 1).Grounded())))
	dog, bat := pursuer(w, mgl32.Vec3{0, 0, 3}, mgl32.Vec3{0, 3, 7.6}), pursuer(w, mgl32.Vec3{-12, 1, 0}, mgl32.Vec3{2, 2.5, 0})
	g.Wait(3 * time.Second)
	if at := ecs.Get[components.Transform](w, dog).Position; at[1] != 0 || at[2] < 7 || ecs.Get[chase.Chaser](w, dog).State != chase.Blocked {
		t.Errorf("the dog is at %v, and is %+v", at, ecs.Get[chase.Chaser](w, dog))
	}
	if at := ecs.Get[components.Transform](w, bat).Position; at.Sub(mgl32.Vec3{1, 3.5, 0}).Len() > 0.01 {
		t.Errorf("the bat is at %v", at)
	}
}

func TestItRidesALift(t *testing.T) {
	g := gametest.Start(t, bridge)
	w := g.World()
	lift := physics3d.Kinematic(physics3d.Box(2, 0.2, 2))
	lift.Velocity[1] = 1.5
	platform := w.Spawn(ecs.With(components.At(4, 0.9, 0)), ecs.With(lift))
	dog := pursuer(w, mgl32.Vec3{4, 1, 0}, mgl32.Vec3{0, 2.5, 0})
	g.Wait(time.Second)
	ecs.Get[physics3d.Body](w, platform).Velocity[1] = 0
	g.Wait(time.Second)
	if at := ecs.Get[components.Transform](w, dog).Position; at.Sub(mgl32.Vec3{1, 2.5, 0}).Len() > 0.01 {
		t.Errorf("it is at %v", at)
	}
}
