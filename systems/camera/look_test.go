package camera_test

import (
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/camera"
)

// looker is a game with a target at the origin, and a camera with a rig and a Look. P pauses it.
type looker struct {
	*gametest.Game
	t           *testing.T
	target, eye ecs.Entity
}

func startLooker(t *testing.T, look camera.Look, rig func(camera.Focus) []ecs.Value, options ...gametest.Option) *looker {
	l := &looker{t: t}
	l.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(camera.Plugin)
		app.OnStart(func(w *ecs.World) {
			peteca.Input(w).BindAxis("look", input.Arrows())
			l.target = w.Spawn(ecs.With(components.At(0, 0, 0)))
			l.eye = w.Spawn(append(rig(camera.Focus{Target: l.target, Offset: mgl32.Vec3{0, 1.5, 0}}), ecs.With(look))...)
		})
		app.OnTick(func(w *ecs.World) { peteca.Clock(w).Paused = peteca.Input(w).KeyPressed(input.KeyP) })
	}, options...)
	return l
}

func orbiting(f camera.Focus) []ecs.Value {
	return []ecs.Value{ecs.With(camera.Chase{Focus: f, Distance: 4})}
}

func firstPerson(f camera.Focus) []ecs.Value {
	return []ecs.Value{ecs.With(camera.FirstPerson{Focus: f})}
}

func (l *looker) place(e ecs.Entity) *components.Transform {
	return ecs.Get[components.Transform](l.World(), e)
}

func (l *looker) want(what string, got, want mgl32.Vec3) {
	l.t.Helper()
	if !(got.Sub(want).Len() < 0.02) {
		l.t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func (l *looker) wantGaze(x, y, z float32) {
	l.t.Helper()
	l.want("the gaze", l.place(l.eye).Front().Mul(-1), mgl32.Vec3{x, y, z})
}

func TestTheMouseTurnsAFirstPersonAndItsBodyOnceLocked(t *testing.T) {
	l := startLooker(t, camera.Look{Mouse: true}, firstPerson)
	l.Hover(mgl32.Vec2{10, 10})
	l.Tap(mgl32.Vec2{300, 200})
	l.wantGaze(0, 0, -1)
	l.CheckRollback(func() { l.Look(mgl32.Vec2{7 * 90, 7 * 30}) })
	l.wantGaze(0.866, -0.5, 0)
	l.want("the camera", l.place(l.eye).Position, mgl32.Vec3{0, 1.5, 0})
	l.want("the body's front", l.place(l.target).Front(), mgl32.Vec3{1, 0, 0})
	l.Look(mgl32.Vec2{0, -1e6})
	l.wantGaze(0.035, 1, 0)
	l.Press(input.KeyP)
	if l.Step(1); peteca.Input(l.World()).PointerLocked {
		t.Error("the pointer is still locked in a pause")
	}
	l.CheckReplay()
}

func TestALocalFirstPersonLeavesTheSimulationAlone(t *testing.T) {
	l := startLooker(t, camera.Look{}, func(f camera.Focus) []ecs.Value { return append(firstPerson(f), ecs.With(ecs.LocalEntity{})) })
	l.Drag(mgl32.Vec2{100, 100}, mgl32.Vec2{100 + 3.5*90, 100})
	l.wantGaze(1, 0, 0)
	l.want("the body's front", l.place(l.target).Front(), mgl32.Vec3{0, 0, 1})
}

func TestAFirstPersonLagsOnlyInHeight(t *testing.T) {
	l := startLooker(t, camera.Look{}, func(f camera.Focus) []ecs.Value {
		f.Lag = time.Second
		return firstPerson(f)
	})
	l.place(l.target).Position = mgl32.Vec3{5, 1, 0}
	l.Wait(time.Second)
	l.want("the camera", l.place(l.eye).Position, mgl32.Vec3{5, 2.5 - 1/math.E, 0})
}

func TestAChaseOrbitsByStickKeysOrDrag(t *testing.T) {
	for name, c := range map[string]struct {
		look camera.Look
		turn func(*looker)
	}{
		"stick": {camera.Look{}, func(l *looker) { l.Tilt(mgl32.Vec2{}, mgl32.Vec2{1, 0}); l.Step(36) }},
		"keys":  {camera.Look{Axis: "look", Sensitivity: 2}, func(l *looker) { l.Hold(input.KeyRight); l.Step(18) }},
		"drag":  {camera.Look{Mouse: true}, func(l *looker) { l.Drag(mgl32.Vec2{20, 100}, mgl32.Vec2{20 + 3.5*90, 100}) }},
	} {
		l := startLooker(t, c.look, orbiting, gametest.Touch())
		c.turn(l)
		l.want("by "+name+" the camera", l.place(l.eye).Position, mgl32.Vec3{-4, 1.5, 0})
	}
}

func TestAnOrbitKeepsToItsLimits(t *testing.T) {
	l := startLooker(t, camera.Look{InvertY: true, MaxPitch: math.Pi / 6, Nearest: 2, Farthest: 6}, orbiting)
	l.Drag(mgl32.Vec2{100, 500}, mgl32.Vec2{100, 0})
	l.Scroll(mgl32.Vec2{100, 100}, -50)
	l.want("the camera", l.place(l.eye).Position, mgl32.Vec3{0, 2.5, 1.732})
}

func TestASwingWaitsWhileThePlayerLooksRound(t *testing.T) {
	l := startLooker(t, camera.Look{}, func(f camera.Focus) []ecs.Value {
		return []ecs.Value{ecs.With(camera.Chase{Focus: f, Distance: 4, Swing: 100 * time.Millisecond})}
	})
	l.Drag(mgl32.Vec2{20, 100}, mgl32.Vec2{20 + 3.5*90, 100})
	l.Wait(time.Second)
	l.wantGaze(-1, 0, 0)
	l.Wait(2 * time.Second)
	l.wantGaze(0, 0, 1)
}
