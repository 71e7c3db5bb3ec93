package character_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

func ExampleWalker() {
	app := peteca.NewApp(1)
	app.Use(character.Plugin)
	physics.UseEngine(app.World, solver.New())
	hero := app.World.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(character.Walker{Speed: 3}))
	app.OnTick(func(w *ecs.World) {
		ecs.Get[character.Walker](w, hero).Move = mgl32.Vec2{0, -1} // in a game, an input axis
	})
	for range peteca.TickRate {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.1f\n", ecs.Get[components.Transform](app.World, hero).Position)
	// Output: [0.0 0.0 -3.0]
}

// field is a walker on open ground, who does in every tick what was last asked.
type field struct {
	*gametest.Game
	t              *testing.T
	hero           ecs.Entity
	move           mgl32.Vec2
	run, jump      bool
	jumps, landing int
}

func onField(t *testing.T, walker character.Walker, options ...gametest.Option) *field {
	f := &field{t: t}
	f.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(physics.With(physics.Settings{Plane: components.Ground}), character.Plugin, transform.Plugin)
		f.hero = app.World.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(walker))
		app.OnTick(func(w *ecs.World) {
			k := ecs.Get[character.Walker](w, f.hero)
			k.Move, k.Run, k.Jump = f.move, f.run, f.jump
			f.jumps += len(ecs.Events[character.Jumped](w))
			f.landing += len(ecs.Events[character.Landed](w))
		})
	}, options...)
	return f
}

func (f *field) walker() *character.Walker { return ecs.Get[character.Walker](f.World(), f.hero) }

func (f *field) place() *components.Transform {
	return ecs.Get[components.Transform](f.World(), f.hero)
}

func (f *field) want(what string, got, want float32) {
	f.t.Helper()
	if !(mgl32.Abs(got-want) < 0.05) {
		f.t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestWalkerSpeedsUpTurnsAndStops(t *testing.T) {
	f := onField(t, character.Walker{Speed: 4, RunSpeed: 8, Acceleration: 8, TurnRate: 2})
	f.move = mgl32.Vec2{1, -1}
	f.Step(15)
	f.want("the pace after a quarter second", f.walker().Pace(), 2)
	f.want("the heading then", f.place().Yaw(), 0.5)
	f.Wait(2 * time.Second)
	f.want("the pace on a diagonal", f.walker().Pace(), 4)
	f.run = true
	f.Wait(time.Second)
	f.want("the pace of a run", f.walker().Pace(), 8)
	f.move = mgl32.Vec2{}
	f.Wait(2 * time.Second)
	f.want("the pace at rest", f.walker().Pace(), 0)
	f.want("the heading at rest", f.place().Yaw(), 3*math.Pi/4)
}

func TestWalkerGoesUpTheScreenWhateverTheCamera(t *testing.T) {
	for eye, want := range map[mgl32.Vec3]mgl32.Vec2{{0, 4, 8}: {0, -2}, {8, 4, 0}: {-2, 0}, {0, 30, 0}: {0, -2}, {0, 1, -5}: {0, 2}} {
		f := onField(t, character.Walker{Speed: 2})
		f.World().Spawn(ecs.With(components.At(eye.Elem()).LookingAt(mgl32.Vec3{})), ecs.With(components.Camera3D{}))
		f.Step(1)
		f.move = mgl32.Vec2{0, -1}
		f.Wait(time.Second)
		f.want(fmt.Sprint("the miss, seen from ", eye), f.place().XZ().Sub(want).Len(), 0)
	}
}

func TestWalkerJumpsOnceAndLandsOnItsFloor(t *testing.T) {
	f := onField(t, character.Walker{JumpSpeed: 10, Gravity: 25, Floor: 1})
	f.jump = true // and again in the air, to no effect
	f.Step(24)
	f.want("the top of the jump", f.place().Position.Y(), 3)
	f.jump = false
	f.Wait(time.Second)
	if f.jumps != 1 || f.landing != 1 || f.walker().Airborne || f.place().Position.Y() != 1 {
		t.Errorf("%d jumps and %d landings, ending at %v", f.jumps, f.landing, f.place().Position)
	}
}

func TestWalkerStopsAtWallsAndBounds(t *testing.T) {
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		f := onField(t, character.Walker{Speed: 5, Acceleration: 40, Bounds: render.Centered(0, 0, 12, 12)}, engine)
		ecs.Set(f.World(), f.hero, physics.Character(physics.Circle(0.5)))
		f.World().Spawn(ecs.With(components.At(0, 0, -4)), ecs.With(physics.Static(physics.Box(40, 2))))
		f.move = mgl32.Vec2{0, -1}
		f.Wait(2 * time.Second)
		f.want("z against the wall", f.place().Position.Z(), -2.5)
		f.want("the pace against it", f.walker().Pace(), 0)
		f.move = mgl32.Vec2{1, -1}
		f.Wait(4 * time.Second)
		f.want("x after sliding to the bounds", f.place().Position.X(), 6)
		f.want("z there", f.place().Position.Z(), -2.5)
	})
}

func TestOnlineNoMachinesOwnCameraSteersAWalker(t *testing.T) {
	var plain, guided ecs.Entity
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(draw.Plugin, character.Plugin, netplay.Plugin)
		var eyes [2]ecs.Entity
		app.OnStart(func(w *ecs.World) {
			for i := range eyes {
				eyes[i] = w.Spawn(ecs.With(components.At(0, 0, 0).WithYaw(float32(i+1)*math.Pi/2)), ecs.With(components.Camera3D{}), ecs.With(components.View{}))
			}
			plain = w.Spawn(ecs.With(character.Walker{Speed: 2, Move: mgl32.Vec2{1, 0}}))
			guided = w.Spawn(ecs.With(character.Walker{Speed: 2, Move: mgl32.Vec2{1, 0}, Camera: eyes[0]}))
		})
		app.OnTick(func(w *ecs.World) {
			for i, eye := range eyes {
				ecs.Get[components.View](w, eye).Off = !peteca.Input(w).Player(i).Local()
			}
		})
	}, 2, transport.Conditions{RoundTrip: 50 * time.Millisecond})
	m.Step(90)
	m.Stop()
	for i, peer := range m.Peers {
		for e, want := range map[ecs.Entity]mgl32.Vec3{plain: {2, 0, 0}, guided: {0, 0, -2}} {
			if got := ecs.Get[character.Walker](peer.World(), e).Velocity; got.Sub(want).Len() > 0.01 {
				t.Errorf("on peer %d, walker %v goes at %v, want %v", i, e, got, want)
			}
		}
		if told := peer.Warnings(); len(told) != 1 || !strings.Contains(told[0], "set Absolute") {
			t.Errorf("peer %d was told %q", i, told)
		}
	}
}
