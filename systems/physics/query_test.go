package physics_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
)

func TestCastsAndNearestPointsInPixels(t *testing.T) {
	onEachEngine(t, physics.Settings{UnitsPerMeter: 50}, func(y yard) {
		hero := y.spawn(0, -100, physics.Kinematic(physics.Capsule(20, 60)))
		y.spawn(0, -40, physics.Sensor(physics.Circle(5)))
		ledge, belt := y.spawn(0, 5, physics.OneWay(physics.Box(80, 10))), y.spawn(0, 150, physics.Static(physics.Box(400, 100).WithBelt(70)))
		y.Step(1)
		shape, others := y.body(hero).Shapes[0], physics.Filter{Skip: hero}

		hit, _ := physics.Shapecast(y.w, shape, vec{0, -100}, vec{0, 100}, others)
		if y.near("the fraction and distance", vec{hit.Fraction, hit.Distance}, vec{0.35, 70}, 1e-3); hit.Entity != ledge || !hit.Stops() {
			y.t.Errorf("falling, it hit %+v", hit)
		}
		if hit, _ = physics.Shapecast(y.w, shape, vec{0, 60}, vec{0, -60}, others); hit.Entity != ledge || hit.Stops() {
			y.t.Errorf("jumping, it hit %+v", hit)
		}
		hit, _ = physics.Shapecast(y.w, shape.Turned(math.Pi/2), vec{0, -100}, vec{0, 100}, physics.Filter{Skip: hero, SkipOneWay: true})
		y.near("lying down, its distance", vec{hit.Distance}, vec{190}, 1e-3)
		y.near("the belt's velocity", hit.Belt, vec{70, 0}, 1e-3)

		var heights []float32
		for hit := range physics.RaycastAll(y.w, vec{0, -200}, vec{0, 300}, physics.Filter{Sensors: true}) {
			inner, _ := physics.Nearest(y.w, vec{230, 60}, 51, others) // a query within a loop leaves the loop's hits alone
			y.near("the nearest point", inner.Point, vec{200, 100}, 1e-3)
			heights = append(heights, float32(math.Round(float64(hit.Point.Y()))))
		}
		if !slices.Equal(heights, []float32{-130, -45, 0, 100}) {
			y.t.Errorf("the ray entered shapes at %v", heights)
		}
		near := slices.Collect(physics.Nearby(y.w, shape, vec{0, 75}, 40, others))
		if len(near) != 2 || near[0].Entity != belt {
			y.t.Fatalf("nearby are %+v", near)
		}
		y.near("the depth and the gap", vec{near[0].Distance, near[1].Distance}, vec{-5, 35}, 1e-3)

		if n := testing.AllocsPerRun(10, func() {
			physics.Shapecast(y.w, shape, vec{}, vec{0, 200}, others)
			for range physics.Nearby(y.w, shape, vec{}, 500, others) {
			}
		}); n > 0 {
			y.t.Errorf("the queries allocate %g times", n)
		}
	})
}

func TestACrateLandsOnABeltAndRidesIt(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		y.spawn(0, 150, physics.Static(physics.Box(2000, 100).WithBelt(70)))
		crate := y.spawn(0, -160, physics.Dynamic(physics.Box(20, 20).WithDensity(3).WithReport()))
		var began []physics.Began
		for range 120 {
			y.Step(1)
			began = append(began, ecs.Events[physics.Began](y.w)...)
		}
		y.near("the velocity", y.body(crate).Velocity, vec{70, 0}, 0.5)
		y.near("the blow's speed, and its impulse over the mass", vec{began[0].Speed, began[0].Impulse / 1200}, vec{500, 500}, 25)
	})
}

func TestAConcaveCupHoldsABall(t *testing.T) {
	cup := []vec{{-50, -40}, {-40, -40}, {-30, 20}, {0, 20}, {30, 20}, {40, -40}, {50, -40}, {50, 30}, {-50, 30}}
	onEachEngine(t, pixels, func(y yard) {
		shapes, err := physics.Concave(cup...)
		if err != nil {
			y.t.Fatal(err)
		}
		y.spawn(0, 0, physics.Static(physics.Chain(vec{-200, 0}, vec{-100, 100}, vec{-100, 100}, vec{100, 100})...))
		vessel, ball := y.spawn(0, 60, physics.Dynamic(shapes...)), y.spawn(0, -50, physics.Dynamic(physics.Circle(10)))
		y.Step(120)
		y.near("the mass", vec{y.body(vessel).Mass()}, vec{100*70 - 70*60}, 0.01)
		y.near("the heights", vec{y.place(vessel).Position.Y(), y.place(ball).Position.Y()}, vec{70, 80}, 1)
		slices.Reverse(cup)
	})
	for cause, outline := range map[string][]vec{
		"crosses itself": {{0, 0}, {1, 1}, {1, 0}, {0, 1}},
		"no area":        {{0, 0}, {1, 1}, {2, 2}},
		"finite":         {{0, 0}, {1, 0}, {float32(math.NaN()), 1}},
		"at most 256":    make([]vec, 257),
	} {
		if _, err := physics.Concave(outline...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want one that says %q", err, cause)
		}
	}
}
