package route_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/route"
)

func ExampleFollower() {
	app := peteca.NewApp(1)
	app.Use(route.Plugin)
	lift := app.World.Spawn(ecs.With(route.Follower{Points: []mgl32.Vec3{{0, 0, 0}, {0, 6, 0}}, Speed: 4}))
	for range 2 * peteca.TickRate {
		if err := app.Tick(&input.Tick{}); err != nil {
			panic(err)
		}
	}
	fmt.Printf("%.1f\n", ecs.Get[components.Transform](app.World, lift).Position.Y())
	// Output: 4.0
}

type trip struct {
	app  *peteca.App
	e    ecs.Entity
	ends []int
}

func start(f route.Follower) *trip {
	r := &trip{app: peteca.NewApp(1)}
	r.app.Use(route.Plugin)
	r.app.On(peteca.Late, func(w *ecs.World) {
		for _, arrived := range ecs.Events[route.Arrived](w) {
			r.ends = append(r.ends, arrived.Point)
		}
	})
	r.e = r.app.World.Spawn(ecs.With(f))
	return r
}

func (r *trip) want(t *testing.T, ticks int, at mgl32.Vec3, ends ...int) {
	t.Helper()
	for range ticks {
		if err := r.app.Tick(&input.Tick{}); err != nil {
			t.Fatal(err)
		}
	}
	if got := ecs.Get[components.Transform](r.app.World, r.e).Position; got.Sub(at).Len() > 0.01 || !slices.Equal(r.ends, ends) {
		t.Errorf("it is at %v after the ends %v, want %v after %v", got, r.ends, at, ends)
	}
}

var (
	bend  = []mgl32.Vec3{{0, 0, 0}, {3, 0, 0}, {3, 0, 0}, {3, 0, 4}}
	round = append(slices.Clone(bend), bend[0])
)

func TestWhereAFollowerIsAfterTenSeconds(t *testing.T) {
	for name, c := range map[string]struct {
		route.Follower
		at   mgl32.Vec3
		ends []int
	}{
		"to and fro":   {route.Follower{Points: bend, Speed: 1.9}, mgl32.Vec3{3, 0, 2}, []int{3, 0}},
		"waiting":      {route.Follower{Points: bend, Speed: 1, Wait: 2500 * time.Millisecond}, mgl32.Vec3{3, 0, 3.5}, []int{3}},
		"round":        {route.Follower{Points: round, Speed: 2.5}, mgl32.Vec3{1, 0, 0}, []int{4, 4}},
		"back round":   {route.Follower{Points: round, Speed: 1, Distance: 12, Backward: true}, mgl32.Vec3{2, 0, 0}, nil},
		"smooth":       {route.Follower{Points: bend, Speed: 0.7 / 3, Smooth: true}, mgl32.Vec3{1.75, 0, 0}, nil},
		"paused":       {route.Follower{Points: bend, Speed: 1, Distance: 4, Paused: true}, mgl32.Vec3{3, 0, 1}, nil},
		"past its end": {route.Follower{Points: bend, Distance: 99}, mgl32.Vec3{3, 0, 4}, nil},
		"one point":    {route.Follower{Points: bend[3:], Speed: 1, Smooth: true}, mgl32.Vec3{3, 0, 4}, nil},
		"no points":    {route.Follower{Speed: 1}, mgl32.Vec3{}, nil},
	} {
		t.Run(name, func(t *testing.T) { start(c.Follower).want(t, 600, c.at, c.ends...) })
	}
}

func TestADoorStaysAtEachEndUntilItIsSentBack(t *testing.T) {
	r := start(route.Follower{Points: bend, Speed: 7, Once: true, Backward: true})
	r.want(t, 30, bend[0])
	ecs.Get[route.Follower](r.app.World, r.e).Backward = false
	r.want(t, 200, bend[3], 3)
	ecs.Get[route.Follower](r.app.World, r.e).Backward = true
	r.want(t, 200, bend[0], 3, 0)
}

func TestABadPointIsNamed(t *testing.T) {
	err := start(route.Follower{Points: []mgl32.Vec3{{mgl32.NaN}}}).app.Tick(&input.Tick{})
	if !strings.Contains(fmt.Sprint(err), "route.Follower whose Points is NaN") {
		t.Errorf("got %v", err)
	}
}
