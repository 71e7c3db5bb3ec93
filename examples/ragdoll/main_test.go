package main

import (
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/transform"
)

func TestDollsTumbleInOnePieceAndCanBeTossedAndThrown(t *testing.T) {
	g := gametest.Start(t, game, gametest.Size(640, 360))
	w := g.World()
	g.Wait(6 * time.Second)
	var limb ecs.Entity
	for e, joint := range ecs.Each[physics3d.Joint](w) {
		a, b := transform.World(w, e).Apply(joint.A.Point), transform.World(w, joint.B.Entity).Apply(joint.B.Point)
		if a.Sub(b).Len() > 0.02 || a.Y() < 0 || a.Y() > 1.5 {
			t.Errorf("the ends of a joint are at %v and %v", a, b)
		}
		if joint.Cone == limbs[chest].cone && (limb == 0 || a.X() > transform.World(w, limb).Position.X()) {
			limb = e
		}
	}
	camera, _ := draw.Camera3D(w)
	for i, handle := range []func(mgl32.Vec2){g.Tap, func(at mgl32.Vec2) { g.Drag(at, at.Sub(mgl32.Vec2{0, 80})) }} {
		lying := transform.World(w, limb).Position
		at, _ := camera.Project(lying, mgl32.Vec2{640, 360})
		handle(at)
		if !g.Within(time.Second, func() bool { return transform.World(w, limb).Position.Y() > lying.Y()+0.4 }) {
			t.Errorf("gesture %d did not lift the doll", i)
		}
		if g.Wait(3 * time.Second); transform.World(w, limb).Position.Y() > steps*rise {
			t.Errorf("after gesture %d the doll did not come down", i)
		}
	}
	g.CheckRollback(func() {
		g.Click("Drop another")
		g.Step(30)
	})
}
