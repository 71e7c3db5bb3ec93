package chase_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/physics"
)

type yard struct {
	*peteca.App
	prey ecs.Entity
}

func newYard(x, z float32) yard {
	app := peteca.NewApp(1)
	app.Use(chase.With(chase.Settings{Plane: components.Ground}), physics.With(physics.Settings{Plane: components.Ground}))
	return yard{app, app.World.Spawn(ecs.With(components.At(x, 0, z)))}
}

func (y yard) dog(x, z float32, c chase.Chaser) ecs.Entity {
	c.Target = y.prey
	return y.World.Spawn(ecs.With(components.At(x, 0, z)), ecs.With(c))
}

func (y yard) run(ticks int) {
	for range ticks {
		if err := y.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
}

func (y yard) at(e ecs.Entity) mgl32.Vec2     { return ecs.Get[components.Transform](y.World, e).XZ() }
func (y yard) state(e ecs.Entity) chase.State { return ecs.Get[chase.Chaser](y.World, e).State }

func TestALocalChaserIsRefused(t *testing.T) {
	y := newYard(0, 0)
	y.World.Spawn(ecs.With(ecs.LocalEntity{}), ecs.With(chase.Chaser{Target: y.prey, Speed: 1}))
	if err := y.Tick(&input.Tick{}); err == nil || !strings.Contains(err.Error(), "is a LocalEntity") {
		t.Errorf("got %v", err)
	}
}

func Example() {
	app := peteca.NewApp(1)
	app.Use(chase.Plugin)
	w := app.World
	hero := w.Spawn(ecs.With(components.At2D(0, 0)))
	ghost := w.Spawn(ecs.With(components.At2D(0, 300)), ecs.With(chase.Chaser{Target: hero, Speed: 120, Stop: 40}))
	for range 3 * peteca.TickRate {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.0f\n", ecs.Get[components.Transform](w, ghost).XY())
	// Output: [0 40]
}

func TestAQueueDoesNotShoveTheFirstOntoTheTarget(t *testing.T) {
	y := newYard(0, 0)
	var pack []ecs.Entity
	for i := range 4 {
		pack = append(pack, y.dog(3+float32(i), 0.01*float32(i), chase.Chaser{Speed: 2, Stop: 2.2, Radius: 0.5}))
	}
	y.run(300)
	for _, dog := range pack {
		if distance := y.at(dog).Len(); distance < 2.19 {
			t.Errorf("one ended %g from the target", distance)
		}
	}
}

func TestSightSpeedTurningAndStopping(t *testing.T) {
	y := newYard(0, 0)
	hound := chase.Chaser{Speed: 2, Sight: 12, Stop: 2.2, TurnRate: 1}
	near, far := y.dog(11.9, 0, hound), y.dog(-12.1, 0, hound)
	y.run(60)
	if yaw := ecs.Get[components.Transform](y.World, near).Yaw(); mgl32.Abs(y.at(near).X()-9.9) > 0.01 || mgl32.Abs(yaw+1) > 0.01 {
		t.Errorf("after a second it is at %v with the yaw %v", y.at(near), yaw)
	}
	y.run(600)
	if mgl32.Abs(y.at(near).X()-2.2) > 0.001 || y.state(near) != chase.Arrived || y.at(far).X() != -12.1 || y.state(far) != chase.Idle {
		t.Errorf("they ended at %v and %v", y.at(near), y.at(far))
	}
	y.World.Despawn(y.prey)
	if y.run(1); y.state(near) != chase.Idle {
		t.Error("it chases a target that has gone")
	}
}

func TestAPackKeepsApart(t *testing.T) {
	y := newYard(0, 0)
	var pack []ecs.Entity
	for range 6 {
		pack = append(pack, y.dog(0, 9, chase.Chaser{Speed: 2, Stop: 2, Radius: 0.5}))
	}
	y.run(900)
	for i, a := range pack {
		for _, b := range pack[:i] {
			if gap := y.at(a).Sub(y.at(b)).Len(); !(gap > 0.85) || y.at(a).Len() > 4.1 {
				t.Errorf("at %v and %v, two are %v apart", y.at(a), y.at(b), gap)
			}
		}
	}
}

func TestItGetsRoundAnyBoxWithoutEnteringIt(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		number := func(low, high int) float32 { return float32(rapid.IntRange(10*low, 10*high).Draw(t, "")) / 10 }
		size, house := mgl32.Vec2{number(1, 8), number(1, 8)}, components.At(0, 0, 0).WithYaw(number(0, 3))
		prey := house.Apply(mgl32.Vec3{number(-5, 5), 0, size[1]/2 + number(0, 3) + 0.2})
		start := house.Apply(mgl32.Vec3{number(-5, 5), 0, -size[1]/2 - number(0, 3) - 0.5})
		y := newYard(prey.X(), prey.Z())
		y.World.Spawn(ecs.With(house), ecs.With(physics.Static(physics.Box(size.Elem()))))
		dog := y.dog(start.X(), start.Z(), chase.Chaser{Speed: 3, Stop: 1, Radius: 0.5})
		for tick := 0; y.state(dog) != chase.Arrived; tick++ {
			y.run(1)
			local := house.Rotation.Inverse().Rotate(ecs.Get[components.Transform](y.World, dog).Position)
			if tick > 500 || mgl32.Abs(local.X()) < size[0]/2+0.3 && mgl32.Abs(local.Z()) < size[1]/2+0.3 {
				t.Fatalf("at tick %d it is at %v, beside a house of %v", tick, local, size)
			}
		}
	})
}

func TestTheIndexAgreesWithBruteForce(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) mgl32.Vec2 {
		return mgl32.Vec2{rapid.Float32Range(-9, 9).Draw(t, "x"), rapid.Float32Range(-9, 9).Draw(t, "y")}
	})
	var index chase.Index
	proptest.Check(t, func(t *rapid.T) {
		points, place, radius := rapid.SliceOf(point).Draw(t, "points"), point.Draw(t, "place"), rapid.Float32Range(0.1, 8).Draw(t, "radius")
		index.Build(points, 2)
		var want []int
		for i, p := range points {
			if p.Sub(place).LenSqr() <= radius*radius {
				want = append(want, i)
			}
		}
		if got := slices.Sorted(index.Near(place, radius)); !slices.Equal(got, want) {
			t.Fatalf("found %v, want %v", got, want)
		}
	})
}

func TestASearchOfAnyRadiusEnds(t *testing.T) {
	var index chase.Index
	index.Build([]mgl32.Vec2{{0, 0}, {5e5, 0}, {0, -2e6}}, 1)
	for radius, want := range map[float32]int{1e6: 2, mgl32.InfPos: 3} {
		found := 0
		for range index.Near(mgl32.Vec2{}, radius) {
			found++
		}
		if found != want {
			t.Errorf("%d points are within %g, want %d", found, radius, want)
		}
	}
}

func TestASightOrATurnRateThatRunsBelowZeroIsNone(t *testing.T) {
	g := gametest.Start(t, chase.Plugin)
	w := g.World()
	prey := w.Spawn(ecs.With(components.At2D(0, 50)))
	blind := w.Spawn(ecs.With(chase.Chaser{Target: prey, Speed: 60, Sight: -1}))
	stiff := w.Spawn(ecs.With(chase.Chaser{Target: prey, Speed: 60, TurnRate: -1}))
	g.Step(3)
	if at := ecs.Get[components.Transform](w, stiff); at.Angle() != 0 || at.Position.Y() < 2 || ecs.Get[chase.Chaser](w, blind).State != chase.Idle {
		t.Errorf("one is at %+v, and the other is %+v", at, ecs.Get[chase.Chaser](w, blind))
	}
}

func TestWhatIsLargeAndFarChangesNothing(t *testing.T) {
	crowd := func(far ...ecs.Value) (places []mgl32.Vec2) {
		y := newYard(0, 0)
		var pack []ecs.Entity
		for i := range 200 {
			pack = append(pack, y.dog(3+float32(i%20)/2, float32(i/20)/2, chase.Chaser{Speed: 2, Stop: 1, Radius: 0.2}))
		}
		y.World.Spawn(ecs.With(components.At(2, 0, 1)), ecs.With(physics.Static(physics.Circle(0.3))))
		y.World.Spawn(append(far, ecs.With(components.At(500, 0, 500)))...)
		y.run(120)
		for _, dog := range pack {
			places = append(places, y.at(dog))
		}
		return places
	}
	alone := crowd()
	if !slices.Equal(alone, crowd(ecs.With(chase.Chaser{Radius: 2}))) {
		t.Error("a large chaser far away changes how small ones move")
	}
	if !slices.Equal(alone, crowd(ecs.With(physics.Static(physics.Box(190, 1))))) {
		t.Error("a long wall far away changes how they move")
	}
}

func TestSmallChasersKeepOutOfALargeOne(t *testing.T) {
	y := newYard(0, 0)
	y.World.Spawn(ecs.With(components.At(0, 0, 0)), ecs.With(chase.Chaser{Radius: 2}))
	small := y.dog(5, 0, chase.Chaser{Speed: 2, Radius: 0.2})
	if y.run(300); mgl32.Abs(y.at(small).Len()-2.2) > 0.1 {
		t.Errorf("it ended at %v", y.at(small))
	}
}
