package physics3d_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

func Example() {
	app := peteca.NewApp(1)
	app.Use(physics3d.Plugin)
	w := app.World
	w.Spawn(ecs.With(components.At(0, -0.5, 0)), ecs.With(physics3d.Static(physics3d.Box(20, 1, 20))))
	ball := w.Spawn(ecs.With(components.At(0, 4, 0)), ecs.With(physics3d.Dynamic(physics3d.Sphere(0.5))))
	for range 2 * peteca.TickRate {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.1f\n", ecs.Get[components.Transform](w, ball).Position.Y())
	// Output: 0.5
}

func ExampleWith() {
	app := peteca.NewApp(1)
	app.Use(physics3d.With(physics3d.Settings{Gravity: mgl32.Vec3{0, -1.6, 0}}))
	ball := app.World.Spawn(ecs.With(physics3d.Dynamic(physics3d.Sphere(0.5))))
	for range peteca.TickRate {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.1f\n", ecs.Get[components.Transform](app.World, ball).Position.Y())
	// Output: -0.8
}

type v3 = mgl32.Vec3

// yard is a world with a floor whose top is at zero.
type yard struct {
	*gametest.Game
	t      *testing.T
	w      *ecs.World
	floor  ecs.Entity
	events []string
}

func newYard(t *testing.T, more ...peteca.Plugin) *yard {
	y := &yard{t: t}
	y.Game = gametest.Start(t, func(app *peteca.App) {
		app.Use(physics3d.Plugin)
		app.Use(more...)
		y.floor = app.World.Spawn(ecs.With(components.At(0, -0.5, 0)), ecs.With(physics3d.Static(physics3d.Box(100, 1, 100))))
		app.On(peteca.Late, func(w *ecs.World) {
			for range ecs.Events[physics3d.Began](w) {
				y.events = append(y.events, "began")
			}
			for range ecs.Events[physics3d.Ended](w) {
				y.events = append(y.events, "ended")
			}
			for range ecs.Events[physics3d.Broke](w) {
				y.events = append(y.events, "broke")
			}
		})
	})
	y.w = y.World()
	return y
}

func (y *yard) put(at components.Transform, body physics3d.Body, more ...ecs.Value) ecs.Entity {
	return y.w.Spawn(append(more, ecs.With(at), ecs.With(body))...)
}

func (y *yard) model(shape mesh.Shape) ecs.Value {
	return ecs.With(components.Model{Mesh: ecs.AddAsset(y.w, fmt.Sprint("mesh ", y.w.Len()), shape.Mesh())})
}

func (y *yard) place(e ecs.Entity) *components.Transform {
	return ecs.Get[components.Transform](y.w, e)
}

func (y *yard) body(e ecs.Entity) *physics3d.Body { return ecs.Get[physics3d.Body](y.w, e) }

// top returns the height of whatever is at a point of the ground.
func (y *yard) top(x, z float32) float32 {
	hit, _ := physics3d.Raycast(y.w, v3{x, 20, z}, v3{x, -20, z}, 0)
	return hit.Point.Y()
}

func (y *yard) want(what string, got, want, within float32) {
	y.t.Helper()
	if !(mgl32.Abs(got-want) <= within) {
		y.t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestAProjectileFollowsItsParabolaAndAPushItsMass(t *testing.T) {
	y := newYard(t)
	ball := y.put(components.At(0, 10, 0).WithScale(2), physics3d.Dynamic(physics3d.Box(1, 1, 1).WithDensity(3)))
	y.want("the mass", physics3d.Mass(y.w, ball), 24, 1e-3)
	y.body(ball).Push(v3{48, 120, 0})
	y.Step(60)
	y.want("x", y.place(ball).Position.X(), 2, 0.01)
	y.want("y", y.place(ball).Position.Y(), 10+5-4.9, 0.03)
	physics3d.PushAt(y.w, ball, v3{0, 0, 16}, y.place(ball).Position.Add(v3{1, 0, 0}))
	y.Step(1)
	y.want("the spin", y.body(ball).Spin.Y(), -1, 0.01) // a cube's inertia is mass × side² / 6
}

func TestEveryShapeFollowsTheScale(t *testing.T) {
	y := newYard(t)
	roof := mesh.Prism(2, 1, 2).Grounded()
	hills := ecs.AddAsset(y.w, "hills", &physics3d.Heights{Columns: 3, Spacing: 0.5, Values: []float32{0, 0, 0, 0, 1, 0, 0, 0, 0}})
	for name, c := range map[string]struct {
		shape physics3d.Shape
		top   float32 // a quarter to the right of its middle, at a scale of 1
	}{
		"sphere":   {physics3d.Sphere(0.5).Grounded(), 0.933},
		"capsule":  {physics3d.Capsule(0.5, 2).Grounded(), 1.933},
		"box":      {physics3d.Box(1, 3, 1).Turned(mgl32.QuatRotate(math.Pi/2, v3{0, 0, 1})).Grounded(), 1},
		"cylinder": {physics3d.Cylinder(0.5, 1).At(0, 2, 0), 2.5},
		"hull":     {physics3d.Hull(v3{-1, 0, -1}, v3{-1, 0, 1}, v3{1, 0, -1}, v3{1, 0, 1}, v3{0, 2, 0}), 1.5},
		"field":    {physics3d.HeightField(hills), 0.5},
		"mesh":     {physics3d.Mesh(ecs.AddAsset(y.w, "roof", roof.Move(0, 1, 0).Mesh())), 1.75},
		"model":    {physics3d.FromModel(), 0.75},
		"convex":   {physics3d.FromModel().Convex(), 0.75},
		"boxed":    {physics3d.FromModel().Boxed(), 1},
	} {
		e := y.put(components.At(5, 0, 0), physics3d.Static(c.shape), y.model(roof))
		y.want(name+", before any step", y.top(5.25, 0), c.top, 0.002)
		y.Step(1)
		y.place(e).Scale = v3{2, 2, 2}
		y.want(name+", just scaled", y.top(5.5, 0), 2*c.top, 0.004)
		y.Step(1)
		y.want(name+", a step later", y.top(5.5, 0), 2*c.top, 0.004)
		*y.place(e) = y.place(e).WithScale(0)
		y.Step(1)
		y.want(name+", scaled to nothing", y.top(5, 0), 0, 0.001)
		y.w.Despawn(e)
	}
}

func TestABodyWaitsForItsMeshAndFollowsItsEdits(t *testing.T) {
	y := newYard(t)
	asset := ecs.NamedAsset[render.Mesh]("late")
	crate := y.put(components.At(0, 3, 0), physics3d.Dynamic(physics3d.FromModel()), ecs.With(components.Model{Mesh: asset}))
	y.Step(30)
	y.want("its height with no mesh", y.place(crate).Position.Y(), 3, 0)
	asset.Set(y.w, mesh.Box(1, 1, 1).Mesh())
	y.Wait(2 * time.Second)
	y.want("its height at rest", y.place(crate).Position.Y(), 0.5, 0.01)
	for i := range asset.Get(y.w).Vertices {
		asset.Get(y.w).Vertices[i].Position[1] /= 2
	}
	asset.Get(y.w).Invalidate()
	y.Wait(time.Second)
	y.want("its height once flattened", y.place(crate).Position.Y(), 0.25, 0.01)
	y.body(crate).Shapes[0] = physics3d.Sphere(0.1)
	y.Wait(time.Second)
	y.want("its height as a ball", y.place(crate).Position.Y(), 0.1, 0.01)
}

func TestWhatIsBadEndsTheGameAndNamesTheEntity(t *testing.T) {
	nan, box := float32(math.NaN()), physics3d.Box(1, 1, 1)
	empty, ragged := ecs.NamedAsset[render.Mesh]("empty"), ecs.NamedAsset[physics3d.Heights]("ragged")
	static := func(s physics3d.Shape) []ecs.Value { return []ecs.Value{ecs.With(physics3d.Static(s))} }
	pushed := physics3d.Dynamic(box)
	pushed.Push(v3{nan})
	for cause, parts := range map[string][]ecs.Value{
		"NaN":              static(physics3d.Sphere(nan)),
		"flat":             static(physics3d.Hull(v3{0, 0, 0}, v3{1, 0, 0}, v3{0, 0, 1}, v3{1, 0, 1})),
		"no triangles":     static(physics3d.Mesh(empty)),
		"no Model":         static(physics3d.FromModel()),
		"do not make rows": static(physics3d.HeightField(ragged)),
		"mass":             {ecs.With(physics3d.Dynamic(box.WithSensor()))},
		"LocalEntity":      {ecs.With(physics3d.Static(box)), ecs.With(ecs.LocalEntity{})},
		"a push is NaN":    {ecs.With(pushed)},
		"anchor A":         {ecs.With(physics3d.Joint{})},
	} {
		app := peteca.NewApp(1)
		app.Use(physics3d.Plugin)
		empty.Set(app.World, &render.Mesh{})
		ragged.Set(app.World, &physics3d.Heights{Columns: 2, Values: make([]float32, 5)})
		e := app.World.Spawn(parts...)
		physics3d.Raycast(app.World, v3{0, 5, 0}, v3{}, 0) // a query must survive it
		if err := fmt.Sprint(app.Tick(&input.Tick{})); !strings.Contains(err, cause) || !strings.Contains(err, fmt.Sprintf("of entity %v:", e)) {
			t.Errorf("got %q, want %q and entity %v", err, cause, e)
		}
	}
}

func TestCollidersAloneRefuseWhatNeedsTheSolver(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(physics3d.Colliders)
	app.World.Spawn(ecs.With(physics3d.Dynamic(physics3d.Sphere(1))))
	if err := fmt.Sprint(app.Tick(&input.Tick{})); !strings.Contains(err, "use physics3d.Plugin") {
		t.Errorf("got %q", err)
	}
}

func TestEventsComeOnceWhateverIsRebuilt(t *testing.T) {
	type (
		Coin struct{}
		Ball struct{}
	)
	var touched [][2]ecs.Entity
	y := newYard(t, func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			for coin, ball := range physics3d.Touches[Coin, Ball](w) {
				touched = append(touched, [2]ecs.Entity{coin, ball})
			}
		})
	})
	ball := y.put(components.At(0, 3, 0), physics3d.Dynamic(physics3d.Sphere(0.5)), ecs.With(Ball{}))
	coin := y.put(components.At(0, 0.5, 0), physics3d.Sensor(physics3d.Sphere(0.5)), ecs.With(Coin{}))
	for i := range 120 {
		*y.place(coin) = y.place(coin).WithScale(1 + float32(i%5)/10)
		y.Step(1)
	}
	if contacts := slices.Collect(physics3d.Contacts(y.w, ball)); len(contacts) != 1 || contacts[0].B != y.floor || contacts[0].Normal.Y() > -0.99 {
		t.Errorf("the ball's contacts are %v", contacts)
	}
	y.w.Despawn(coin)
	y.Step(1)
	if !slices.Equal(y.events, []string{"began", "ended"}) || !slices.Equal(touched, [][2]ecs.Entity{{coin, ball}}) {
		t.Errorf("the events are %v, and the touches %v", y.events, touched)
	}
}

func TestAKinematicBodyCarriesWhatLiesOnItHoweverItIsMoved(t *testing.T) {
	y := newYard(t)
	deck, cube := physics3d.Kinematic(physics3d.Box(4, 0.2, 4)), physics3d.Dynamic(physics3d.Box(0.5, 0.5, 0.5))
	driven, written, turned := y.put(components.At(0, 1, 0), deck), y.put(components.At(0, 1, 10), deck), y.put(components.At(0, 1, 20), deck)
	loads := []ecs.Entity{y.put(components.At(0, 1.35, 0), cube), y.put(components.At(0, 1.35, 10), cube), y.put(components.At(1, 1.35, 20), cube)}
	y.Wait(time.Second)
	y.body(driven).Velocity = v3{0.5, 0.5, 0}
	for i := range 120 {
		y.place(written).Translate(v3{0.5 / 60, 0.5 / 60, 0})
		*y.place(turned) = y.place(turned).WithYaw(float32(i+1) * math.Pi / 2 / 120)
		y.Step(1)
	}
	for i, want := range []v3{{1, 2.35, 0}, {1, 2.35, 10}, {0, 1.35, 19}} {
		y.want(fmt.Sprint("the miss of load ", i), y.place(loads[i]).Position.Sub(want).Len(), 0, 0.08)
	}
	y.Wait(time.Second)
	y.want("the place of a deck that was left alone", y.place(written).Position.X(), 1, 1e-4)
	y.want("what the engine has there", y.top(2.9, 10), 2.1, 1e-3)
}

func TestAChildFallsAsFastAsItsParentAndAKinematicOneRides(t *testing.T) {
	y := newYard(t)
	parent := y.put(components.At(0, 20, 0).WithYaw(1).WithScale(2), physics3d.Dynamic(physics3d.Sphere(0.5)))
	child := y.w.SpawnChild(parent, ecs.With(components.At(3, 0, 0)), ecs.With(physics3d.Dynamic(physics3d.Sphere(0.5))))
	rider := y.w.SpawnChild(parent, ecs.With(components.At(0, 0, 3)), ecs.With(physics3d.Kinematic(physics3d.Sphere(0.5))))
	y.Step(60)
	y.want("the child's slip", y.place(child).Position.Sub(v3{3, 0, 0}).Len(), 0, 1e-3)
	at := y.place(parent).Apply(v3{0, 0, 3})
	if hit, _ := physics3d.Raycast(y.w, at.Add(v3{0, 5, 0}), at, 0); hit.Entity != rider || mgl32.Abs(hit.Distance-4) > 1e-3 {
		t.Errorf("over the rider a ray finds %+v", hit)
	}
}

func TestLocksAndUprightHold(t *testing.T) {
	y := newYard(t)
	rail, post := physics3d.Dynamic(physics3d.Box(1, 1, 1)), physics3d.Dynamic(physics3d.Box(0.2, 2, 0.2))
	rail.Locks, post.Upright = physics3d.LockY|physics3d.LockZ, true
	a, b := y.put(components.At(0, 5, 0), rail), y.put(components.At(9, 1, 0).WithYaw(1), post)
	y.body(a).Push(v3{1, 1, 1})
	physics3d.PushAt(y.w, b, v3{0.2, 0, 0}, v3{9, 2, 0})
	y.Step(60)
	y.want("the miss on the rail", y.place(a).Position.Sub(v3{1, 5, 0}).Len(), 0, 0.01)
	y.want("the post's yaw", y.place(b).Yaw(), 1, 1e-5)
	y.want("its height", y.place(b).Position.Y(), 1, 0.01)
}

// busy is a game whose bodies change their meshes, sizes and joints as keys are pressed.
func busy(app *peteca.App) {
	app.Use(physics3d.Plugin)
	rocks := func(i int) ecs.Asset[render.Mesh] { return ecs.NamedAsset[render.Mesh](fmt.Sprint("rock ", i%4)) }
	app.OnStart(func(w *ecs.World) {
		for i := range 4 {
			rocks(i).Set(w, mesh.Rock(0.5, uint64(i)).Mesh())
		}
		bowl := ecs.AddAsset(w, "bowl", mesh.Box(6, 40, 6).Grounded().Mesh())
		w.Spawn(ecs.With(physics3d.Static(physics3d.Mesh(bowl))))
	})
	app.OnTick(func(w *ecs.World) {
		random := peteca.Random(w, "rocks")
		if random.Range(0, 1) > 0.2 {
			return
		}
		e := w.Spawn(ecs.With(components.At(random.Range(-2, 2), 4, random.Range(-2, 2))), ecs.With(physics3d.Dynamic(physics3d.Mesh(rocks(w.Len())))))
		for other, b := range ecs.Each[physics3d.Body](w) {
			switch chance := random.Range(0, 1); {
			case other == e || b.Shapes[0].Mesh == ecs.NamedAsset[render.Mesh]("bowl"):
			case chance < 0.02:
				w.Despawn(other)
			case chance < 0.05:
				ecs.Set(w, e, physics3d.Rope(physics3d.Anchor{Entity: e}, physics3d.Anchor{Entity: other}, 6))
			case chance < 0.1:
				b.Shapes[0].Mesh = rocks(int(other))
			}
		}
	})
}

func TestItIsRolledBackSavedAndReplayed(t *testing.T) {
	g := gametest.Start(t, busy)
	g.Step(20)
	g.CheckRollback(func() { g.Step(150) })
	g.CheckReplay()
	g.CheckSavedWorld(func() { g.Step(60) })
	for e := range ecs.Each[physics3d.Body](g.World()) {
		if at := ecs.Get[components.Transform](g.World(), e).Position; mgl32.Abs(at.X()) > 3 || mgl32.Abs(at.Z()) > 3 || at.Y() < 0 {
			t.Errorf("a rock has left its box, and is at %v", at)
		}
	}
}

func TestQueriesChangeNoHash(t *testing.T) {
	asking := gametest.Start(t, func(app *peteca.App) {
		busy(app)
		app.OnTick(func(w *ecs.World) { physics3d.Raycast(w, v3{0, 9, 0}, v3{}, 0) })
	})
	quiet := gametest.Start(t, busy)
	asking.Step(150)
	if quiet.Step(150); asking.Hash() != quiet.Hash() {
		t.Error("the hashes differ")
	}
}

func TestABeginTellsHowHardTheBodiesMet(t *testing.T) {
	var began physics3d.Began
	y := newYard(t, func(app *peteca.App) {
		app.OnTick(func(w *ecs.World) {
			for _, began = range ecs.Events[physics3d.Began](w) {
			}
		})
	})
	cube := physics3d.Dynamic(physics3d.Box(1, 1, 1).WithDensity(3).WithBounce(0.5).WithReport())
	cube.AntiGravity, cube.Velocity = 1, v3{0, -4, 0}
	y.put(components.At(0, 1, 0), cube)
	y.Step(20)
	y.want("the speed", began.Speed, 4, 0.01)
	y.want("the impulse", began.Impulse, 3*4*1.5, 0.1)

	locked := physics3d.Dynamic(physics3d.Box(1, 1, 1))
	locked.Locks = physics3d.LockY
	y.put(components.At(5, 3, 0), locked)
	y.put(components.At(5, 4.5, 0), cube)
	y.Step(20)
	y.want("the impulse on a body that cannot give way", began.Impulse, 3*4*1.5, 0.1)
}

func TestTheInspectorIsGivenTheEdgesOfEachShapeAsItIsNow(t *testing.T) {
	y := newYard(t)
	y.w.Despawn(y.floor)
	y.put(components.At(5, 0, 0).WithScale(2), physics3d.Static(physics3d.Box(1, 2, 3)))
	var length float32
	for _, outlines := range y.App.Outlines {
		for line := range outlines.Each(y.w) {
			length += line[0].Sub(line[1]).Len()
			y.want("an end's distance from the middle", line[0].Sub(v3{5, 0, 0}).LenSqr(), 14, 1e-3)
		}
	}
	y.want("the length of the edges", length, 48, 1e-3)
}
