package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
)

const (
	wheelRadius, wheelBase = 16, 76  // units
	axleY                  = 21      // below the chassis's origin, with slack springs
	wheelSpeed             = 16      // radians a second
	engineTorque           = 2.2e7   // on each wheel
	brakeTorque            = 1.6e7   // with no pedal down
	springStiffness        = 150_000 // for each unit of travel
	springDamping          = 7_000
	parkingX               = 1040 // where the car stops by itself
)

var carOutline = []mgl32.Vec2{{-60, 10}, {-61, -8}, {-46, -13}, {-28, -33}, {8, -33}, {27, -14}, {56, -9}, {62, 0}, {60, 10}}

// car is the component of a chassis. Each wheel holds its own joint.
type car struct {
	Wheels [2]ecs.Entity
	Aerial ecs.Entity
	// Steered is set once the player has touched a pedal. Until then the car drives itself.
	Steered bool
	Pedal   float32
}

func buildCar(w *ecs.World, x, y float32) {
	body := func(dx, dy float32, shapes ...physics.Shape) ecs.Entity {
		return w.Spawn(ecs.With(components.At2D(x+dx, y+dy)), ecs.With(physics.Dynamic(shapes...)))
	}
	// A heavy keel under a light shell keeps it on its wheels.
	shell := concave(carOutline)
	for i := range shell {
		shell[i].Density = 0.3
	}
	chassis := body(0, 0, append(shell, physics.Box(90, 8).At(0, 5).WithDensity(2.5))...)

	var c car
	for i, dx := range [2]float32{-wheelBase / 2, wheelBase / 2} {
		c.Wheels[i] = body(dx, axleY, physics.Circle(wheelRadius).WithFriction(2))
		ecs.Set(w, c.Wheels[i], physics.Wheel(c.Wheels[i], on(chassis, dx, axleY), mgl32.Vec2{0, 1}).
			WithSpring(springStiffness, springDamping).WithLimits(-12, 4))
	}
	c.Aerial = body(-50, -12, bar(0, 0, 0, -44, 1.5).WithDensity(0.2).WithIgnore(1))
	inertia := ecs.Get[physics.Body](w, c.Aerial).Inertia()
	ecs.Set(w, c.Aerial, physics.Pivot(on(c.Aerial, 0, 0), on(chassis, -50, -12)).WithSpring(700*inertia, 12*inertia).WithLimits(-0.9, 0.9))
	ecs.Set(w, chassis, c)
}

func drive(w *ecs.World) {
	pedal := ecs.Resource[hand](w).pedal
	for e, c := range ecs.Each[car](w) {
		c.Steered, c.Pedal = c.Steered || pedal != 0, pedal
		if !c.Steered && ecs.Get[components.Transform](w, e).Position.X() < parkingX {
			c.Pedal = 1
		}
		for _, wheel := range c.Wheels {
			j := ecs.Get[physics.Joint](w, wheel)
			if j.Speed, j.MotorForce = c.Pedal*wheelSpeed, engineTorque; c.Pedal == 0 {
				j.MotorForce = brakeTorque
			}
		}
	}
}
