package physics_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// crowd adds bodies far away, so many that a query cannot read them all each time.
func (y yard) crowd(n int) {
	for i := range n {
		y.spawn(float32(100*i), 9000, physics.Static(physics.Box(10, 10)))
	}
}

func TestAQuerySeesEachChangeAtOnce(t *testing.T) {
	for _, others := range []int{0, 100} {
		onEachEngine(t, pixels, func(y yard) {
			y.crowd(others)
			cart := y.w.Spawn(ecs.With(components.At2D(0, 0)))
			var wall ecs.Entity
			for _, c := range []struct {
				change string
				make   func()
				face   float32 // of the wall; 0 for none
			}{
				{"a spawn", func() { wall = y.spawn(100, 0, physics.Static(physics.Box(20, 20))) }, 90},
				{"a move", func() { y.place(wall).Position[0] = 200 }, 190},
				{"a step", func() { y.Step(1) }, 190},
				{"a move after it", func() { y.place(wall).Position[0] = 300 }, 290},
				{"a scale", func() { y.place(wall).Scale[0] = 3 }, 270},
				{"a step", func() { y.Step(1) }, 270},
				{"an edit", func() { y.body(wall).Shapes[0] = physics.Box(40, 20) }, 240},
				{"a parent", func() { y.w.SetParent(wall, cart); y.Step(1); y.place(cart).Position[0] = 50 }, 290},
				{"a loop", func() {
					_, b, _ := ecs.First[physics.Body](y.w)
					b.Shapes[0].Friction = 0
					y.place(cart).Position[0] = 0
				}, 240},
				{"new units", func() { ecs.Resource[physics.Settings](y.w).UnitsPerMeter = 20; y.w.EndRound() }, 240},
				{"a despawn", func() { y.w.Despawn(cart) }, 0},
			} {
				c.make()
				hit, found := physics.Raycast(y.w, vec{}, vec{1000, 0}, 0)
				y.near("after "+c.change+", the ray's hit", hit.Point, vec{c.face, 0}, 0.01)
				near, _ := physics.Nearest(y.w, vec{}, 1000, physics.Filter{})
				y.near("after "+c.change+", the nearest point", near.Point, vec{c.face, 0}, 0.01)
				inside := slices.Collect(physics.Overlapping(y.w, physics.Circle(1), vec{c.face + 2, 0}))
				before := slices.Collect(physics.Overlapping(y.w, physics.Box(2*c.face+1, 1), vec{-2, 0}))
				if found != (c.face > 0) || found != slices.Equal(inside, []ecs.Entity{wall}) || len(before) > 0 {
					y.t.Fatalf("after %s, %v are inside the wall and %v before it", c.change, inside, before)
				}
			}
		})
	}
}

func TestAQueryChangesNothing(t *testing.T) {
	var hashes []uint64
	for _, asks := range []bool{false, true} {
		g := gametest.Start(t, physics.With(pixels))
		y := yard{g, t, g.World()}
		y.floor()
		y.crowd(60)
		for i := range 300 {
			for k := range 2 {
				if ball := y.spawn(float32(i%20*9+k), 0, physics.Dynamic(physics.Circle(5))); asks {
					if hit, _ := physics.Nearest(y.w, y.place(ball).XY(), 1, physics.Filter{}); hit.Entity == 0 {
						t.Fatalf("ball %d is not seen", i)
					}
				}
			}
			if i%10 == 0 {
				y.Step(5)
			}
		}
		hash, _ := y.w.Hash()
		hashes = append(hashes, hash)
	}
	if hashes[0] != hashes[1] {
		t.Error("asking has changed the world")
	}
}

func TestAnEditOfAnyFieldOfAShapeReachesTheEngine(t *testing.T) {
	g := gametest.Start(t, physics.Plugin)
	y := yard{g, t, g.World()}
	ball := y.spawn(0, 0, physics.Dynamic(physics.Circle(1)))
	serial := func() uint64 {
		for typ, value := range y.w.Components(ball) {
			if typ.String() == "physics.link" {
				return value.FieldByName("serial").Uint()
			}
		}
		return 0
	}
	y.body(ball).Shapes = append(y.body(ball).Shapes, physics.Segment(vec{}, vec{1, 0}, 1).WithOneWay())
	for field := range reflect.TypeFor[physics.Shape]().Fields() {
		y.Step(1)
		before, value := serial(), reflect.ValueOf(&y.body(ball).Shapes[1]).Elem().FieldByIndex(field.Index)
		for value.Kind() == reflect.Array {
			value = value.Index(1)
		}
		switch {
		case value.CanFloat():
			value.SetFloat(value.Float() + 0.001)
		case value.CanUint():
			value.SetUint(4)
		case value.CanInt():
			value.SetInt(1)
		default:
			value.SetBool(true)
		}
		if y.Step(1); serial() == before {
			t.Errorf("a change of %s goes unseen", field.Name)
		}
	}
}

func TestAnEditInAHugeMapIsSeenInItsTurn(t *testing.T) {
	for regions, patience := range map[int]int{4: 0, 12: 2} {
		g := gametest.Start(t, physics.Plugin)
		y, walls := yard{g, t, g.World()}, make([]ecs.Entity, regions)
		for i := range walls {
			shapes := make([]physics.Shape, 1000)
			for k := range shapes {
				shapes[k] = physics.Box(1, 1).At(float32(10+2*k), 0)
			}
			walls[i] = y.spawn(0, float32(5*i), physics.Static(shapes...))
		}
		want := func(what string, face float32) {
			for i := range walls {
				hit, _ := physics.Raycast(y.w, vec{0, float32(5 * i)}, vec{99, float32(5 * i)}, 0)
				y.near("after "+what+", the wall's face", hit.Point, vec{face, float32(5 * i)}, 0.01)
			}
		}
		edit := func(change func(*physics.Body)) {
			y.Step(1)
			for _, wall := range walls {
				change(y.body(wall))
			}
		}
		edit(func(b *physics.Body) { b.Shapes = b.Shapes[1:] })
		want("a removal", 11.5)
		edit(func(b *physics.Body) { b.Shapes[0] = b.Shapes[0].At(-2, 0); b.Rebuild() })
		want("a rebuild", 9.5)
		edit(func(b *physics.Body) { b.Shapes[0] = b.Shapes[0].At(-2, 0) })
		y.Step(patience)
		want("an edit", 7.5)
		g.CheckRollback(func() { g.Step(3) })
	}
}

func TestAScaledBodyActsAsOneMadeAtThatSize(t *testing.T) {
	wedge := func(x, y float32) physics.Shape { return physics.Polygon(vec{0, 0}, vec{40 * x, 0}, vec{0, -20 * y}) }
	for name, c := range map[string]struct {
		scale        vec
		shape, sized physics.Shape
	}{
		"box":      {vec{3, 2}, physics.Box(10, 10).At(5, 0), physics.Box(30, 20).At(15, 0)},
		"circle":   {vec{2, 2}, physics.Circle(10), physics.Circle(20)},
		"oval":     {vec{3, 1}, physics.Circle(10), physics.Capsule(60, 20)},
		"squashed": {vec{2, 0.5}, physics.Capsule(20, 40), physics.Capsule(40, 20)},
		"mirrored": {vec{-1, 2}, wedge(1, 1), wedge(-1, 2)},
	} {
		onEachEngine(t, pixels, func(y yard) {
			y.floor()
			place := components.At2D(-500, 0)
			place.Scale = c.scale.Vec3(1)
			scaled, sized := y.w.Spawn(ecs.With(place), ecs.With(physics.Dynamic(c.shape))), y.spawn(300, 0, physics.Dynamic(c.sized))
			for _, e := range []ecs.Entity{scaled, sized} {
				y.body(e).Push(vec{8000, 0})
			}
			y.Step(60)
			y.near(name+": the scaled one", y.place(scaled).XY().Add(vec{800, 0}), y.place(sized).XY(), 0.2)
		})
	}
}

func TestACoinThatSpinsByItsScaleIsTouchedOnce(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.floor()
		coin := y.spawn(0, 80, physics.Sensor(physics.Box(20, 20), physics.Circle(5)))
		ball := y.spawn(0, 80, physics.Dynamic(physics.Circle(20).WithReport()))
		began, ended := 0, 0
		for i := range 41 {
			y.place(coin).Scale[0] = 1 - float32(i)/20
			y.place(ball).Scale[0] = 1 + float32(i)/100
			y.Step(1)
			began, ended = began+len(ecs.Events[physics.Began](y.w)), ended+len(ecs.Events[physics.Ended](y.w))
		}
		if began != 3 || ended != 0 {
			y.t.Errorf("%d contacts began and %d ended, want the coin's two shapes and the floor", began, ended)
		}
	})
}

func TestADynamicChildMovesAsItWouldAlone(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.floor()
		tumbling := physics.Dynamic(physics.Circle(10))
		tumbling.Velocity, tumbling.Spin = vec{40, -100}, 3
		parent := y.w.Spawn(ecs.With(components.At2D(-600, -400).WithScale(2)), ecs.With(tumbling))
		child := y.w.SpawnChild(parent, ecs.With(components.At2D(100, 100).WithScale(0.5)), ecs.With(physics.Dynamic(physics.Box(20, 20))))
		grandchild := y.w.SpawnChild(child, ecs.With(components.At2D(100, 0)), ecs.With(physics.Dynamic(physics.Box(20, 20))))
		alone := y.spawn(500, -200, physics.Dynamic(physics.Box(20, 20)))
		for range 8 {
			y.Step(25)
			for e, x := range map[ecs.Entity]float32{child: -400, grandchild: -300} {
				placed := transform.World(y.w, e)
				y.near("a child", placed.XY(), vec{x, y.place(alone).XY()[1]}, 0.2)
				y.near("its angle", vec{float32(math.Sin(float64(placed.Angle())))}, vec{}, 0.01)
			}
		}
		y.place(parent).Translate(mgl32.Vec3{70, 0, 0})
		y.Step(1)
		y.near("the child of a parent that the game has moved", transform.World(y.w, child).XY(), vec{-330, 90}, 0.5)
	})
}

func TestACloneHasABodyOfItsOwn(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.floor()
		ball := y.spawn(0, 0, physics.Dynamic(physics.Circle(10)))
		y.Step(peteca.TickRate / 4)
		twin := y.w.Clone(ball)
		y.place(twin).Position[0] = 100
		y.Step(120)
		y.near("the original", y.place(ball).XY(), vec{0, 90}, 0.5)
		y.near("the clone", y.place(twin).XY(), vec{100, 90}, 0.5)
	})
}

func TestAChangeOfAnyFieldOfABodyOrItsPlaceIsNoticed(t *testing.T) {
	for plane, second := range map[components.Plane]int{components.XY: 1, components.Ground: 2} {
		play := func(change func(*physics.Body, *components.Transform)) []byte {
			own := solver.New()
			g := gametest.Start(t, func(app *peteca.App) {
				physics.UseEngine(app.World, own)
				app.Use(physics.With(physics.Settings{Plane: plane}))
			})
			y := yard{g, t, g.World()}
			box := y.spawn(0, 0, physics.Dynamic(physics.Box(2, 1)))
			y.Step(60) // it sleeps, and any change wakes it
			change(y.body(box), y.place(box))
			y.Step(1)
			state, _ := own.AppendBinary(nil)
			return state
		}
		numbers := func(b *physics.Body, p *components.Transform) []*float32 {
			return []*float32{
				&b.Velocity[0], &b.Velocity[1], &b.Spin, &b.AntiGravity, &b.Drag, &b.SpinDrag, &p.Position[0], &p.Position[1], &p.Position[2],
				&p.Rotation.W, &p.Rotation.V[0], &p.Rotation.V[1], &p.Rotation.V[2], &p.Scale[0], &p.Scale[second],
			}
		}
		changes := []func(*physics.Body, *components.Transform){
			func(b *physics.Body, _ *components.Transform) { b.Upright = true },
			func(b *physics.Body, _ *components.Transform) { b.Kind-- },
		}
		for i := range numbers(new(physics.Body), new(components.Transform)) {
			changes = append(changes, func(b *physics.Body, p *components.Transform) { *numbers(b, p)[i] += 0.25 })
		}
		unchanged := play(func(*physics.Body, *components.Transform) {})
		for i, change := range changes {
			if slices.Equal(unchanged, play(change)) {
				t.Errorf("on plane %v, change %d goes unseen", plane, i)
			}
		}
	}
}

// The bodies are spawned out of the engine's order, among some that are static or asleep.
func TestEachEntityGetsItsOwnBodysMotion(t *testing.T) {
	onEachEngine(t, physics.Settings{}, func(y yard) {
		spinners := map[ecs.Entity]float32{}
		for i := range 60 {
			body := physics.Kinematic(physics.Circle(1))
			if i%5 == 0 {
				body = physics.Static(physics.Circle(1))
			} else if i%3 != 0 {
				body.Velocity[1], body.Spin = float32(i)/8, float32(i-30)/8
			}
			e := y.spawn(float32(3*i), 0, body)
			if spinners[e] = body.Spin; i%2 == 0 {
				ecs.Add[miner](y.w, e)
			}
			if i%7 == 0 {
				y.Step(1)
				ecs.Remove[miner](y.w, e)
			}
		}
		y.Step(100)
		for e, spin := range spinners {
			*y.place(e) = components.At2D(y.place(e).Position.X(), 0)
			if y.body(e).Spin != spin {
				y.t.Fatalf("a body that spun at %g spins at %g", spin, y.body(e).Spin)
			}
		}
		y.Step(60)
		for e, spin := range spinners {
			y.near("the way that it has come", vec{y.place(e).Position.Y()}, vec{y.body(e).Velocity.Y()}, 1e-3)
			turned := y.place(e).Rotation
			y.near("the rotation's length", vec{turned.Len()}, vec{1}, 3e-7)
			y.near("its direction", turned.Rotate(mgl32.Vec3{1, 0, 0}).Vec2(), mgl32.Rotate2D(spin).Col(0), 2e-5)
		}
	})
}

func TestAnAnchorFollowsItsBodysScale(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		sign := y.spawn(0, 10, physics.Dynamic(physics.Box(20, 20)))
		y.w.Spawn(ecs.With(physics.Pivot(physics.Anchor{Entity: sign, Point: vec{0, -10}}, physics.Anchor{})))
		y.Step(5)
		y.place(sign).Scale[1] = 3
		y.Step(120)
		y.near("the sign, hung by its top edge,", y.place(sign).XY(), vec{0, 30}, 0.5)
	})
}
