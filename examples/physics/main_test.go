package main

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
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
	c := ecs.Resource[controls](g.World())
	return mgl32.Vec2{c.Stage.X + x*c.scale(), c.Stage.Y + y*c.scale()}
}

func nearest(g *gametest.Game, x, y float32) (distance float32) {
	distance = stageWidth
	for _, t := range ecs.Each[components.Transform](toys(g).World) {
		distance = min(distance, t.XY().Sub(mgl32.Vec2{x, y}).Len())
	}
	return distance
}

func TestABoxFollowsTheMouseAndFallsWhenLetGo(t *testing.T) {
	g := gametest.Start(t, playground)
	g.Step(30)
	bodies := toys(g).bodies()
	g.Pointer().Down(onScreen(g, 589, 160)) // the top of the pyramid
	g.Step(2)
	g.Pointer().MoveTo(onScreen(g, 800, 80))
	if g.Step(45); nearest(g, 800, 80) > 15 || toys(g).bodies() != bodies {
		t.Fatalf("the nearest of %d bodies is %g from the pointer", toys(g).bodies(), nearest(g, 800, 80))
	}
	g.Pointer().Up()
	if g.Step(45); nearest(g, 800, 80) < 100 {
		t.Error("the box hangs in the air")
	}
}

func TestRewindingTakesBackWhatWasPoured(t *testing.T) {
	g := gametest.Start(t, playground)
	g.Step(10)
	g.WantText("316 bodies")
	g.Pointer().Down(onScreen(g, 250, 300))
	g.Step(30)
	g.Pointer().Up()
	g.Step(1)
	g.WantText("326 bodies")
	button, _ := g.Find("Rewind")
	g.Pointer().Down(button.Rect.Center())
	g.Step(30)
	g.WantText("316 bodies · 0.0 s to rewind")
}

func TestTimeRepeatsAfterARewind(t *testing.T) {
	for _, scene := range []string{"Piles", "Joints", "Tumbler"} {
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
