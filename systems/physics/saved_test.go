package physics_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/physics"
)

type (
	miner  struct{}
	nugget struct{}
)

func TestAFileFromBeforePhysicsKeepsTheSettingsAndNoOldBody(t *testing.T) {
	var v2 bytes.Buffer
	old := gametest.Start(t, func(app *peteca.App) { app.World.Spawn(ecs.With(miner{})) })
	if err := old.World().Save(&v2); err != nil {
		t.Fatal(err)
	}
	const v1 = `{"format":"peteca-world","version":1,"now":1048576,"tables":[{"entities":[4294967297],"components":{"physics_test.miner":[{}]}}]}`
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		for _, file := range []string{v1, v2.String()} {
			ended := 0
			g := gametest.Start(t, func(app *peteca.App) {
				app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, 9}}))
				app.World.Spawn(ecs.With(physics.Static(physics.Box(8, 1).WithReport())))
				app.World.Spawn(ecs.With(components.At2D(0, -1)), ecs.With(physics.Dynamic(physics.Circle(0.5))))
				app.OnTick(func(w *ecs.World) { ended += len(ecs.Events[physics.Ended](w)) })
			}, engine)
			g.Step(10)
			w := g.World()
			if err := peteca.LoadWorld(w, strings.NewReader(file)); err != nil {
				t.Fatal(err)
			}
			stone := w.Spawn(ecs.With(components.At2D(20, 0)), ecs.With(physics.Dynamic(physics.Circle(0.5))))
			g.Step(60)
			if hit, ok := physics.Raycast(w, mgl32.Vec2{0, -5}, mgl32.Vec2{0, 5}, 0); ok || ended > 0 {
				t.Errorf("a ray hits %+v, and %d contacts of the old world have ended", hit, ended)
			}
			if speed := ecs.Get[physics.Body](w, stone).Velocity[1]; mgl32.Abs(speed-9) > 0.1 {
				t.Errorf("after a second a stone falls at %v", speed)
			}
		}
	})
}

func TestATouchJustBeforeAPauseIsSeenAfterIt(t *testing.T) {
	gametest.EachPhysics(t, func(t *testing.T, engine gametest.Option) {
		touches := 0
		g := gametest.Start(t, func(app *peteca.App) {
			app.Use(physics.Plugin)
			app.World.Spawn(ecs.With(miner{}), ecs.With(physics.Dynamic(physics.Circle(1))))
			app.World.Spawn(ecs.With(nugget{}), ecs.With(physics.Sensor(physics.Circle(1))))
			app.OnTick(func(w *ecs.World) {
				for range physics.Touches[miner, nugget](w) {
					touches++
				}
			})
			app.OnUI(func(w *ecs.World) { peteca.Clock(w).Paused = peteca.Clock(w).Tick < 600 })
		}, engine)
		g.Step(599)
		before := touches
		if g.Step(5); before != 0 || touches != 1 {
			t.Errorf("%d touches during the pause, and %d after it", before, touches)
		}
	})
}

func TestALocalEntityCannotHaveABody(t *testing.T) {
	app := peteca.NewApp(1)
	app.Use(physics.Plugin)
	app.World.Spawn(ecs.With(ecs.LocalEntity{}), ecs.With(physics.Dynamic(physics.Circle(1))))
	if err := physics.Sync(app.World); !strings.Contains(fmt.Sprint(err), "LocalEntity") {
		t.Errorf("the error is %v", err)
	}
}

// Version 1 ignored the scale, which is 4 by 2 here, of a box of that size and a circle below it.
func TestAScaledBodyOfVersion1KeepsItsSize(t *testing.T) {
	file, err := os.Open("testdata/scaled-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	g := gametest.Start(t, physics.Plugin)
	if err := peteca.LoadWorld(g.World(), file); err != nil {
		t.Fatal(err)
	}
	g.Step(1)
	for _, want := range []mgl32.Vec2{{8, 0}, {9, 5}} {
		if hit, _ := physics.Raycast(g.World(), mgl32.Vec2{0, want[1]}, mgl32.Vec2{20, want[1]}, 0); hit.Point.Sub(want).Len() > 1e-3 {
			t.Errorf("a ray ends at %v, want %v", hit.Point, want)
		}
	}
}

// The file is of the first release, 40 ticks after each kind of joint that it had was set
// swinging. The places are where that release has the bodies 30 ticks later.
func TestJointsOfVersion1GoOnAsTheyDid(t *testing.T) {
	file, err := os.Open("testdata/joints-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	g := gametest.Start(t, physics.Plugin)
	if err := peteca.LoadWorld(g.World(), file); err != nil {
		t.Fatal(err)
	}
	g.Step(30)
	var got []mgl32.Vec3
	for _, place := range ecs.Each[components.Transform](g.World()) {
		got = append(got, place.XY().Vec3(10*place.Angle()))
	}
	want := []mgl32.Vec3{{-39.9, 2.3, 30.8}, {150, 0, 0}, {346.4, 27, 0}, {600, 66.9, 0}, {800, 0, 23.3}, {900, 0, -23.3}, {1000, 0, -3.1}, {960, 1.5, 31}}
	if !slices.EqualFunc(got, want, func(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < 0.3 }) {
		t.Errorf("the places, with ten times the angles, are %v, want %v", got, want)
	}
}
