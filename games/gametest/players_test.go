package gametest_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
)

type race struct {
	Jumps  [3]int
	Places [3]mgl32.Vec2
}

func raceGame(app *peteca.App) {
	app.OnStart(func(w *ecs.World) {
		in := peteca.Input(w)
		in.Bind("jump", input.KeySpace, input.KeyEnter, input.PadA)
		in.BindAxis("move", input.WASD(), input.Arrows(), input.LeftStick())
		in.AllowJoining("jump", 3)
	})
	app.OnTick(func(w *ecs.World) {
		r := ecs.Resource[race](w)
		for p := range peteca.Input(w).Players() {
			if p.Pressed("jump") {
				r.Jumps[p.Index()]++
			}
			r.Places[p.Index()] = r.Places[p.Index()].Add(p.Axis("move"))
		}
	})
}

func TestATestDrivesEachPlayer(t *testing.T) {
	g := gametest.Start(t, raceGame)
	g.Gamepad(2).Press(input.PadA)
	g.Press(input.KeyEnter)
	g.Gamepad(1).Press(input.PadA)
	g.CheckRollback(func() {
		for i := range 3 {
			for range i + 1 {
				g.Seat(i).Press("jump")
			}
		}
		g.Seat(0).Steer("move", mgl32.Vec2{3, 0})
		g.Seat(1).Steer("move", mgl32.Vec2{0, -1})
		g.Seat(2).Steer("move", mgl32.Vec2{-1, 0})
		g.Step(2)
		g.Gamepad(2).Unplug()
		g.Step(3)
	})
	want := race{[3]int{1, 2, 3}, [3]mgl32.Vec2{{2, 0}, {0, -5}, {-5, 0}}}
	if got := *ecs.Resource[race](g.World()); got != want || peteca.Input(g.World()).Player(0).Connected() {
		t.Errorf("got %v, want %v with player 0 unplugged", got, want)
	}
	g.CheckReplay()
}
