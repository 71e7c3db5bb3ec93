package main

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

// A penguin's numbers, in pixels and seconds.
const (
	penguinRadius = 27
	traction      = 620 // acceleration
	iceDrag       = 2.2 // so its top speed is 280
	dashSpeed     = 520
	dashCooldown  = 1200 * time.Millisecond
	startRadius   = 200
)

const move, dash, menu input.Action = "move", "dash", "menu"

// bindControls gives keys to each half of the keyboard, and to every gamepad.
func bindControls(w *ecs.World) {
	in := peteca.Input(w)
	in.BindAxis(move, input.WASD(), input.Arrows(), input.LeftStick(), input.DPad())
	in.Bind(dash, input.KeySpace, input.KeyEnter, input.PadA)
	in.Bind(menu, input.KeyEscape, input.PadStart)
	in.AllowJoining(dash, seats)
}

// Penguin is the component of a player's character.
type Penguin struct {
	Seat int
	Aim  mgl32.Vec2
	Rest peteca.Timer // until it can dash again
}

// Dashed is the event of a penguin throwing itself forward.
type Dashed struct{ At, Way mgl32.Vec2 }

type penguin struct {
	*Penguin
	*components.Transform
	*physics.Body
}

// standing finds the penguins on the ice. One in the water has no body.
var standing = ecs.NewQuery[penguin]()

func spawnPenguins(w *ecs.World) {
	ecs.DespawnAll[Penguin](w)
	m := ecs.Resource[Match](w)
	for i, seat := range m.Seats {
		if !seat.Taken {
			continue
		}
		corner := [seats]float32{-3, 1, 3, -1}[i] // the first two face each other
		at := peteca.Polar(startRadius, corner*math.Pi/4)
		body := physics.Character(physics.Circle(penguinRadius).WithBounce(0.9).WithReport())
		body.Drag = iceDrag
		w.Spawn(ecs.With(Penguin{Seat: i, Aim: vec.Scale(at, -1.0/startRadius)}), ecs.With(components.At2D(at.Elem())), ecs.With(body))
	}
}

// steerPenguins does not know whether a player is a person, a bot or another machine.
func steerPenguins(w *ecs.World) {
	clock := peteca.Clock(w)
	for _, p := range standing.Each(w) {
		player := peteca.Input(w).Player(p.Seat)
		push := player.Axis(move)
		p.Velocity = vec.AddScaled(p.Velocity, push, traction*clock.Delta)
		if push != (mgl32.Vec2{}) {
			p.Aim = vec.Normalize(push)
		}
		p.Rest.Advance(clock.Step)
		if player.Pressed(dash) && !p.Rest.Running() {
			p.Velocity, p.Rest = vec.Scale(p.Aim, dashSpeed), peteca.After(dashCooldown)
			ecs.Publish(w, Dashed{p.XY(), p.Aim})
		}
	}
}
