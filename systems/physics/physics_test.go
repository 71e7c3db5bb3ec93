package physics_test

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
)

type vec = mgl32.Vec2

// yard is a running world in pixels, where down is +Y.
type yard struct {
	*gametest.Game
	t *testing.T
	w *ecs.World
}

var pixels = physics.Settings{Gravity: vec{0, 500}, UnitsPerMeter: 50}

func onEachEngine(t *testing.T, settings physics.Settings, test func(yard), plugins ...peteca.Plugin) {
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		g := gametest.Start(t, func(app *peteca.App) { app.Use(physics.With(settings)); app.Use(plugins...) }, engine)
		test(yard{g, t, g.World()})
	})
}

func (y yard) spawn(x, down float32, body physics.Body, more ...ecs.Value) ecs.Entity {
	return y.w.Spawn(append(more, ecs.With(components.At2D(x, down)), ecs.With(body))...)
}

// floor has its top at Y = 100.
func (y yard) floor() ecs.Entity { return y.spawn(0, 150, physics.Static(physics.Box(2000, 100))) }

func (y yard) place(e ecs.Entity) *components.Transform { return ecs.Get[components.Transform](y.w, e) }

func (y yard) body(e ecs.Entity) *physics.Body { return ecs.Get[physics.Body](y.w, e) }

func (y yard) near(what string, got, want vec, tolerance float32) {
	y.t.Helper()
	if ok := got.Sub(want).Len() <= tolerance; !ok {
		y.t.Fatalf("%s is %v, want %v ± %g", what, got, want, tolerance)
	}
}

func TestBodyFallsAndRestsInPixels(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		floor, ball := y.floor(), y.spawn(30, -200, physics.Dynamic(physics.Circle(20)))
		y.Step(60)
		y.near("the velocity", y.body(ball).Velocity, vec{0, 500}, 0.1)
		y.Step(120)
		y.near("the position", y.place(ball).XY(), vec{30, 80}, 0.5)
		contacts := slices.Collect(physics.Contacts(y.w, ball))
		if len(contacts) != 1 || contacts[0].B != floor {
			y.t.Fatalf("the contacts are %+v", contacts)
		}
		y.near("the contact", contacts[0].Point, vec{30, 100}, 0.5)
	})
}

func TestTheGamesChangesReachASleepingBody(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		floor, ball := y.floor(), y.spawn(0, 80, physics.Dynamic(physics.Circle(20)))
		for _, c := range []struct {
			change string
			make   func()
			want   vec
		}{
			{"a teleport", func() { y.place(ball).Position = mgl32.Vec3{300, 0, 0} }, vec{300, 80}},
			{"a lowered floor", func() { y.place(floor).Position[1] += 50 }, vec{300, 130}},
			{"a new body", func() { ecs.Set(y.w, ball, physics.Dynamic(physics.Circle(10))) }, vec{300, 140}},
			{"an edited shape", func() { y.body(ball).Shapes[0].Radius = 8 }, vec{300, 142}},
			{"a scale", func() { *y.place(ball) = y.place(ball).WithScale(0.625) }, vec{300, 145}},
			{"new units", func() { ecs.Resource[physics.Settings](y.w).UnitsPerMeter = 20 }, vec{300, 145}},
			{"a trait and a velocity", func() { y.body(ball).AntiGravity, y.body(ball).Velocity = 1, vec{0, -10} }, vec{300, 125}},
			{"the body's removal", func() { ecs.Remove[physics.Body](y.w, ball) }, vec{300, 125}},
		} {
			c.make()
			y.Step(120)
			y.near("after "+c.change+", the position", y.place(ball).XY(), c.want, 0.5)
		}
		if got := slices.Collect(physics.Overlapping(y.w, physics.Circle(2000), vec{})); !slices.Equal(got, []ecs.Entity{floor}) {
			y.t.Errorf("the engine still holds %v, want only the floor", got)
		}
	})
}

func TestACopiedBodyIsANewOne(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.floor()
		small, large := y.spawn(0, 0, physics.Dynamic(physics.Circle(10))), y.spawn(100, 0, physics.Dynamic(physics.Circle(30)))
		y.Step(1)
		ecs.Set(y.w, small, *y.body(large))
		y.Step(120)
		y.near("the copy", y.place(small).XY(), vec{0, 70}, 0.5)
		y.near("the original", y.place(large).XY(), vec{100, 70}, 0.5)
	})
}

func TestGroundPlane(t *testing.T) {
	onEachEngine(t, physics.Settings{Plane: components.Ground}, func(y yard) {
		// A quarter turn of yaw lays this wall along Z, with its offset towards -Z.
		wall := y.w.Spawn(ecs.With(components.At(5, 0, 0).WithYaw(math.Pi/2)), ecs.With(physics.Static(physics.Box(6, 1).At(3, 0))))
		walk := physics.Character(physics.Circle(0.5))
		walk.Velocity = vec{4, 0}
		blocked := y.w.Spawn(ecs.With(components.At(0, 1.5, -3).WithYaw(1)), ecs.With(walk))
		free := y.w.Spawn(ecs.With(components.At(0, 0, 3)), ecs.With(walk))
		turn := physics.Kinematic()
		turn.Spin = 0.5
		top := y.w.Spawn(ecs.With(components.At(0, 0, 9)), ecs.With(turn))
		y.Step(120)
		y.near("the blocked walker", y.place(blocked).XZ(), vec{4, -3}, 0.03)
		y.near("its height and yaw", vec{y.place(blocked).Position.Y(), y.place(blocked).Yaw()}, vec{1.5, 1}, 1e-5)
		y.near("the free walker", y.place(free).XZ(), vec{8, 3}, 0.01)
		y.near("the top's yaw", vec{y.place(top).Yaw()}, vec{-1}, 0.01)
		for outline := range physics.Outlines(y.w) {
			if outline.Entity == wall {
				y.near("a corner of the wall", vec{outline.Points[1].X(), outline.Points[1].Z()}, vec{4.5, -6}, 1e-4)
				return
			}
		}
		y.t.Error("the wall has no outline")
	})
}

func TestChildrenAreSimulatedInWorldSpace(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		group := y.w.Spawn(ecs.With(components.At2D(500, 40).WithAngle(math.Pi / 2).WithScale(2)))
		ball := y.spawn(0, 0, physics.Dynamic(physics.Circle(20)))
		aura := y.spawn(0, 0, physics.Kinematic(physics.Sensor(physics.Circle(60)).Shapes...))
		y.w.SetParent(ball, group)
		y.w.SetParent(aura, ball)
		y.floor()
		y.Step(120)
		y.near("the ball", ecs.Get[components.Pose](y.w, ball).Now.XY(), vec{500, 60}, 0.5)
		y.near("the aura, on the ball", y.place(aura).XY(), vec{}, 0.01)
		if !slices.Contains(slices.Collect(physics.Overlapping(y.w, physics.Circle(1), vec{500, 175})), aura) {
			y.t.Error("the aura's body stayed behind")
		}
	})
}

func TestPush(t *testing.T) {
	onEachEngine(t, physics.Settings{UnitsPerMeter: 50}, func(y yard) {
		plank := y.spawn(10, 10, physics.Dynamic(physics.Box(60, 20)))
		physics.PushAt(y.w, plank, vec{0, 12000}, vec{40, 10})
		y.Step(60)
		y.near("the position", y.place(plank).XY(), vec{10, 20}, 0.01)
		y.near("the angle", vec{y.place(plank).Angle()}, vec{30 * 12000 / (1200 * 4000.0 / 12)}, 0.01)
	})
}

func TestQueries(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		glass := physics.Box(10, 100)
		glass.Layer = 2
		window := y.spawn(100, 0, physics.Static(glass))
		pillars := y.spawn(200, 0, physics.Static(physics.Circle(20).At(50, 0), physics.Circle(20)))
		if err := physics.Sync(y.w); err != nil {
			y.t.Fatal(err)
		}
		if hit, _ := physics.Raycast(y.w, vec{}, vec{400, 0}, 0); hit.Entity != window {
			y.t.Errorf("the ray hit %+v, want the window", hit)
		}
		hit, _ := physics.Raycast(y.w, vec{}, vec{400, 0}, 2)
		if y.near("the hit", hit.Point, vec{180, 0}, 0.01); hit.Entity != pillars || hit.Shape != 1 {
			y.t.Errorf("the ray hit %+v, want the second pillar", hit)
		}
		pairs := 0
		for range physics.Overlapping(y.w, physics.Box(600, 10), vec{}) {
			pairs += len(slices.Collect(physics.Overlapping(y.w, physics.Box(600, 10), vec{})))
		}
		if pairs != 4 {
			y.t.Errorf("nested queries gave %d pairs, want 4", pairs)
		}
	})
}

func TestJoints(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		hook, crate := y.spawn(0, 0, physics.Static()), y.spawn(0, 100, physics.Dynamic(physics.Box(20, 20)))
		mass := y.body(crate).Mass()
		joint := y.w.Spawn(ecs.With(physics.Spring(physics.Anchor{Entity: hook}, physics.Anchor{Entity: crate}, 100, 20*mass, 6*mass)))
		settled := func(what string, want vec) {
			y.t.Helper()
			y.Step(240)
			y.near(what, y.place(crate).XY(), want, 1.6)
		}
		settled("on a spring", vec{0, 100 + 500/20})
		y.body(hook).Rebuild()
		settled("after the hook is rebuilt", vec{0, 125})
		ecs.Set(y.w, joint, physics.Rope(physics.Anchor{Point: vec{0, 50}}, physics.Anchor{Entity: crate}, 150))
		settled("on a rope from the world", vec{0, 200})

		drag := physics.Pivot(physics.Anchor{Entity: crate}, physics.Anchor{Point: vec{0, 200}})
		drag.MaxForce = 400 * mass
		ecs.Set(y.w, joint, drag)
		y.Step(60)
		y.near("the velocity on a weak pivot", y.body(crate).Velocity, vec{0, 100}, 3)
		y.w.Despawn(joint)
		y.Step(60)
		y.near("the velocity with no joint", y.body(crate).Velocity, vec{0, 600}, 3)

		y.w.Spawn(ecs.With(physics.Rod(physics.Anchor{Entity: crate}, physics.Anchor{Entity: hook}, 5)))
		y.w.Despawn(hook)
		y.w.Spawn(ecs.With(physics.Motor(crate, 0, 3)))
		y.Step(60)
		y.near("the spin and the fall with a motor and a broken rod", vec{y.body(crate).Spin, y.body(crate).Velocity.Y() / 100}, vec{3, 11}, 0.05)
	})
}

type (
	hero    struct{}
	prize   struct{}
	journal struct{ Taken, Ended int }
)

func takePrizes(app *peteca.App) {
	app.On(peteca.Late, func(w *ecs.World) {
		for _, p := range physics.Touches[hero, prize](w) {
			w.Despawn(p)
			ecs.Resource[journal](w).Taken++
		}
		for _, end := range ecs.Events[physics.Ended](w) {
			w.Despawn(end.B)
			ecs.Resource[journal](w).Ended++
		}
	})
}

func TestDespawningInContactEvents(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.spawn(0, 100, physics.Sensor(physics.Circle(30), physics.Box(60, 60)), ecs.With(prize{}))
		y.spawn(0, 20, physics.Dynamic(physics.Circle(10)), ecs.With(hero{}))
		y.Step(60)
		if got := *ecs.Resource[journal](y.w); got != (journal{Taken: 1, Ended: 2}) || y.w.Len() != 0 {
			y.t.Errorf("the journal is %+v, with %d entities left", got, y.w.Len())
		}
	}, takePrizes)
}

func TestErrorsNameTheEntity(t *testing.T) {
	nan, here := float32(math.NaN()), ecs.With(components.At2D(0, 0))
	ball := ecs.With(physics.Dynamic(physics.Circle(1)))
	for cause, spoil := range map[string]func(*ecs.World, ecs.Entity){
		"zero mass":    func(w *ecs.World, e ecs.Entity) { ecs.Set(w, e, physics.Dynamic()) },
		"radius":       func(w *ecs.World, e ecs.Entity) { ecs.Set(w, e, physics.Static(physics.Circle(nan))) },
		"position":     func(w *ecs.World, e ecs.Entity) { ecs.Get[components.Transform](w, e).Position[0] = nan },
		"velocity":     func(w *ecs.World, e ecs.Entity) { ecs.Get[physics.Body](w, e).Velocity[1] = nan },
		"no Transform": ecs.Remove[components.Transform],
		"same body":    func(w *ecs.World, e ecs.Entity) { ecs.Set(w, e, physics.Motor(e, e, 1)) },
	} {
		app := peteca.NewApp(1)
		app.Use(physics.Plugin)
		app.World.Spawn(here, ball)
		e := app.World.Spawn(here, ball)
		if err := app.Tick(&input.Tick{}); err != nil {
			t.Fatal(err)
		}
		spoil(app.World, e)
		if err := app.Tick(&input.Tick{}); err == nil || !strings.Contains(err.Error(), "entity "+e.String()+":") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: the error is %v", cause, err)
		}
	}
}

func TestABareAppGetsTheGoEngine(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 1}}), physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 60}}))
	ball := app.World.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(physics.Dynamic(physics.Circle(1))))
	if err := errors.Join(app.Tick(&input.Tick{}), app.World.Snapshot(new(ecs.Snapshot))); err != nil {
		t.Fatal(err)
	}
	if speed := ecs.Get[physics.Body](app.World, ball).Velocity.Y(); speed < 0.99 || speed > 1.01 {
		t.Errorf("a tick under the second settings gave a speed of %v", speed)
	}
}

func TestAnUnknownEngineIsNamed(t *testing.T) {
	_, err := peteca.NewRunner(physics.Plugin, peteca.RunConfig{Choices: map[string]string{"physics": "box2d"}})
	if err == nil || !strings.Contains(err.Error(), `"box2d"`) {
		t.Errorf("the error is %v", err)
	}
}

func rain(app *peteca.App) {
	app.Use(physics.With(pixels))
	app.OnStart(func(w *ecs.World) {
		w.Spawn(ecs.With(components.At2D(0, 150)), ecs.With(physics.Static(physics.Box(2000, 100))))
	})
	app.OnTick(func(w *ecs.World) {
		drop := w.Spawn(ecs.With(components.At2D(peteca.Random(w, "rain").Range(-300, 300), 0)), ecs.With(physics.Dynamic(physics.Box(20, 20))), ecs.With(prize{}))
		if oldest, _, _ := ecs.First[prize](w); ecs.Count[prize](w) > 60 {
			w.Despawn(oldest)
		}
		if peteca.Clock(w).Tick%9 == 0 {
			ecs.Set(w, drop, physics.Rope(physics.Anchor{Entity: drop}, physics.Anchor{}, 300))
		}
	})
}

func TestRollback(t *testing.T) {
	g := gametest.Start(t, rain)
	g.Step(90)
	g.CheckRollback(func() { g.Step(120) })
}

func TestASavedWorldGoesOnTheSame(t *testing.T) {
	g, loaded := gametest.Start(t, rain), gametest.Start(t, rain)
	g.Step(90)
	var file bytes.Buffer
	if err := errors.Join(g.World().Save(&file), loaded.World().Load(&file)); err != nil {
		t.Fatal(err)
	}
	g.Step(120)
	loaded.Step(120)
	if g.Hash() != loaded.Hash() {
		t.Error("the loaded world went its own way")
	}
}

func TestSnapshotOnChipmunkNamesTheWayOut(t *testing.T) {
	g := gametest.Start(t, rain, gametest.Physics("chipmunk"))
	if err := g.World().Snapshot(new(ecs.Snapshot)); err == nil || !strings.Contains(err.Error(), "-physics go") {
		t.Errorf("the error is %v", err)
	}
	idle := gametest.Start(t, func(*peteca.App) {}, gametest.Physics("chipmunk"))
	if err := idle.World().Snapshot(new(ecs.Snapshot)); err != nil {
		t.Errorf("a game with no physics: %v", err)
	}
}

func TestSyncAllocatesNothing(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.floor()
		runner := y.spawn(0, 80, physics.Character(physics.Box(30, 40)))
		y.Step(30)
		allocations := testing.AllocsPerRun(50, func() {
			y.body(runner).Velocity[0]++
			physics.Step(y.w)
			physics.Raycast(y.w, vec{}, vec{0, 200}, 0)
			for range physics.Contacts(y.w, runner) {
			}
		})
		if allocations > 0 {
			y.t.Errorf("a step allocates %g times", allocations)
		}
	})
}

func TestPushMovesOnlyADynamicBody(t *testing.T) {
	crate, lift := physics.Dynamic(physics.Box(2, 3)), physics.Kinematic(physics.Box(2, 3))
	crate.Push(vec{12, 0})
	lift.Push(vec{12, 0})
	if crate.Velocity != (vec{2, 0}) || lift.Velocity != (vec{}) {
		t.Errorf("the crate goes at %v and the lift at %v", crate.Velocity, lift.Velocity)
	}
}

func TestAShapesBounceFrictionAndReportReachTheEngine(t *testing.T) {
	onEachEngine(t, physics.Settings{UnitsPerMeter: 50}, func(y yard) {
		y.spawn(100, 0, physics.Static(physics.Box(20, 400).WithBounce(1)))
		body := physics.Dynamic(physics.Circle(10).WithBounce(1).WithFriction(0).WithReport())
		body.Velocity = vec{200, 50}
		ball, touches := y.spawn(0, 0, body), 0
		for range 40 {
			y.Step(1)
			touches += len(ecs.Events[physics.Began](y.w))
		}
		if y.near("the velocity", ecs.Get[physics.Body](y.w, ball).Velocity, vec{-200, 50}, 1); touches != 1 {
			y.t.Errorf("%d touches began, want 1", touches)
		}
	})
}
