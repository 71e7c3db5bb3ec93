package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
)

func toys(g *gametest.Game) *toybox { return ecs.Attached[toybox](g.World()) }

func toysHash(g *gametest.Game) uint64 {
	hash, err := toys(g).World.Hash()
	if err != nil {
		g.Fatalf("%v", err)
	}
	return hash
}

func onScreen(g *gametest.Game, x, y float32) mgl32.Vec2 {
	all := ecs.Resource[views](g.World())
	v := all.Whole
	if !all.Close.Empty() {
		v = all.Close
	}
	return mgl32.Vec2{v.X + (x-v.window(all.Focus).X)*v.scale(), v.Y + y*v.scale()}
}

func nearest(g *gametest.Game, x, y float32) (distance float32) {
	distance = stageWidth
	for _, t := range ecs.Each[components.Transform](toys(g).World) {
		distance = min(distance, t.XY().Sub(mgl32.Vec2{x, y}).Len())
	}
	return distance
}

func TestABoxFollowsThePointerAndFallsWhenLetGo(t *testing.T) {
	dragABox(t, gametest.Start(t, playground))
	dragABox(t, gametest.Start(t, playground, gametest.Phone())) // in the close-up
}

func dragABox(t *testing.T, g *gametest.Game) {
	g.Click("Piles")
	g.Step(30)
	bodies, pointer := toys(g).bodies(), g.Pointer()
	pointer.Down(onScreen(g, 589, 160)) // the top of the pyramid
	g.Step(2)
	pointer.MoveTo(onScreen(g, 720, 80))
	if g.Step(45); nearest(g, 720, 80) > 15 || toys(g).bodies() != bodies {
		t.Fatalf("the nearest of %d bodies is %g from the pointer", toys(g).bodies(), nearest(g, 720, 80))
	}
	pointer.Up()
	if g.Step(45); nearest(g, 720, 80) < 100 {
		t.Error("the box hangs in the air")
	}
}

func carX(g *gametest.Game) float32 {
	e, _, _ := ecs.First[car](toys(g).World)
	return ecs.Get[components.Transform](toys(g).World, e).Position.X()
}

func TestTheBridgeBearsTheCarAndBreaksUnderAWeight(t *testing.T) {
	g := gametest.Start(t, playground)
	g.Step(2)
	joints := func() int { return ecs.Count[physics.Joint](toys(g).World) }
	whole := joints()
	if g.Until(func() bool { return carX(g) > parkingX }); joints() != whole {
		t.Fatalf("the car broke %d joints", whole-joints())
	}
	if g.Step(240); joints() > whole-2 || carX(g) < parkingX {
		t.Fatalf("%d joints broke, and the car is at %g", whole-joints(), carX(g))
	}
	g.Hold(input.KeyA)
	if g.Step(150); carX(g) > ravineLeft+ravineWide {
		t.Errorf("in reverse the car got only to %g", carX(g))
	}
}

func TestRewindingTakesBackWhatWasPoured(t *testing.T) {
	g := gametest.Start(t, playground)
	g.Click("Piles")
	g.Step(10)
	g.WantText("316 bodies")
	g.Pointer().Down(onScreen(g, 250, 300))
	g.Step(30)
	g.Pointer().Up()
	g.Step(1)
	g.WantText("326 bodies")
	button, _ := g.Find("Rewind (R)")
	g.Pointer().Down(button.Rect.Center())
	g.Step(30)
	g.WantText("316 bodies · 0.0 s")
}

func TestTimeRepeatsAfterARewind(t *testing.T) {
	for _, scene := range []string{"Bridge", "Piles", "Joints", "Tumbler"} {
		g := gametest.Start(t, playground)
		g.Click(scene)
		at := func(tick uint64) func() bool {
			return func() bool { return peteca.Clock(toys(g).World).Tick == tick }
		}
		g.Until(at(120))
		first := toysHash(g)
		g.Hold(input.KeyR)
		g.Until(at(31))
		g.Release(input.KeyR)
		if g.Until(at(120)); toysHash(g) != first {
			t.Errorf("%s went differently the second time", scene)
		}
	}
}

func TestRandomInputKeepsEverythingOnTheStage(t *testing.T) {
	g := gametest.Start(t, playground, gametest.Phone())
	g.Step(2)
	g.WantTouchTargets()
	g.Monkey(1, 600, func() {
		for e, placed := range ecs.Each[components.Transform](toys(g).World) {
			if x, y := placed.XY().Elem(); x < -20 || x > stageWidth+20 || y < -20 || y > stageHeight {
				t.Fatalf("entity %v is at (%g, %g)", e, x, y)
			}
		}
	})
}
