package peteca_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

type gaze struct{ Turned, ShotAt mgl32.Vec2 }

func gazing(app *peteca.App) {
	app.OnTick(func(w *ecs.World) {
		in, g := peteca.Input(w), ecs.Resource[gaze](w)
		if !in.KeyDown(input.KeyTab) {
			peteca.LockPointer(w)
		}
		g.Turned = g.Turned.Add(in.Motion())
		if at, tapped := in.Tap(); tapped {
			g.ShotAt = at
		}
	})
}

func TestAClickLocksThePointerUntilEscapeOrATickThatDoesNotAsk(t *testing.T) {
	g := gametest.Start(t, gazing)
	in, seen := peteca.Input(g.World()), ecs.Resource[gaze](g.World())
	if g.Step(3); in.PointerLocked {
		t.Fatal("it is locked before any click")
	}
	for _, way := range []input.Key{input.KeyEscape, input.KeyTab} {
		before := *seen
		if g.Tap(mgl32.Vec2{20, 30}); !in.PointerLocked || *seen != before {
			t.Fatalf("after a click, locked is %v, and the game saw %v", in.PointerLocked, *seen)
		}
		g.Look(mgl32.Vec2{5000, -3})
		g.Tap(mgl32.Vec2{20, 30})
		if want := (gaze{before.Turned.Add(mgl32.Vec2{5000, -3}), in.Viewport.Mul(0.5)}); *seen != want {
			t.Errorf("the game saw %v, want %v", *seen, want)
		}
		g.Press(way)
		if g.Step(3); in.PointerLocked {
			t.Errorf("it is still locked after %v", way)
		}
	}
	g.CheckReplay()
}

func TestOnlyALockedPointerHasMotion(t *testing.T) {
	var queue input.Queue
	var tick input.Tick
	queue.SetLocked(true)
	queue.Move(mgl32.Vec2{1, 2})
	queue.Move(mgl32.Vec2{3, 4})
	queue.LoseFocus()
	queue.Move(mgl32.Vec2{100, 100})
	if queue.Next(&tick); tick.Motion != (mgl32.Vec2{4, 6}) || tick.PointerLocked {
		t.Errorf("the tick has the motion %v, and locked is %v", tick.Motion, tick.PointerLocked)
	}
	if queue.Next(&tick); tick.Motion != (mgl32.Vec2{}) {
		t.Errorf("the next has %v", tick.Motion)
	}
}
