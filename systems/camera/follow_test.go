package camera_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
)

func ExampleFollow() {
	app := peteca.NewApp(1)
	app.Use(camera.Plugin)
	hero := app.World.Spawn(ecs.With(components.At2D(1900, 300)))
	app.World.Spawn(
		ecs.With(components.At2D(0, 0)),
		ecs.With(components.Camera2D{Bounds: render.XYWH(0, 0, 2000, 600)}),
		ecs.With(camera.Follow{Target: hero, Lag: 100 * time.Millisecond}),
	)
	if err := app.Tick(&input.Tick{Environment: input.Environment{Viewport: mgl32.Vec2{800, 600}}}); err != nil {
		panic(err)
	}
	seen := draw.View2D(app.World).Bounds()
	fmt.Println(seen.X, seen.Right())
	// Output: 1200 2000
}

func TestFollow(t *testing.T) {
	g := gametest.Start(t, camera.Plugin)
	w := g.World()
	hero := w.Spawn(ecs.With(components.At2D(500, 0)))
	eye := w.Spawn(ecs.With(components.At2D(0, 0)), ecs.With(camera.Follow{
		Target: hero, Offset: mgl32.Vec2{0, -50}, DeadZone: mgl32.Vec2{80, 0}, Lag: time.Second / 2,
	}))
	for _, step := range []struct {
		what  string
		heroX float32
		cut   bool
		ticks int
		want  float32
	}{
		{"a new target", 500, false, 1, 500},
		{"a move in the dead zone", 535, false, 60, 500},
		{"one lag after a long move", 640, false, 30, 563.2},
		{"long after it", 640, false, 600, 600},
		{"a cut", -900, true, 1, -900},
	} {
		ecs.Get[components.Transform](w, hero).Position[0] = step.heroX
		if step.cut {
			ecs.Get[camera.Follow](w, eye).Cut()
		}
		g.Step(step.ticks)
		// Drawing starts from the pose before, so this also shows that a cut does not glide.
		pose := ecs.Get[components.Pose](w, eye)
		if got := pose.Now.XY(); got.Sub(mgl32.Vec2{step.want, -50}).Len() > 0.1 || pose.Before.XY().Sub(got).Len() > 2 {
			t.Errorf("%s: the camera went from %v to %v, want X = %g", step.what, pose.Before.XY(), got, step.want)
		}
	}
	w.Despawn(hero)
	g.Step(60)
	if x := ecs.Get[components.Transform](w, eye).Position.X(); mgl32.Abs(x+900) > 0.01 {
		t.Errorf("with no target, the camera went to %g", x)
	}
}
