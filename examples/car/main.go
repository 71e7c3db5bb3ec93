// Car drives a buggy on four sprung wheels over a height field, through swinging gates,
// up a ramp and into a wall of crates.
package main

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

const (
	wheelRadius = 0.45 // metres
	topSpeed    = 16   // metres a second
	torque      = 450  // newton metres, for each wheel
	lock        = 0.5  // radians that the front wheels steer, at rest
)

var start = components.At(0, 0.9, -26)

// car is the component of the chassis.
type car struct {
	Wheels [4]ecs.Entity // the front pair first
	Steer  float32
	Stuck  float32 // seconds for which it has lain on its side or its back
}

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Car"
	app.Use(physics3d.Plugin, camera.Plugin, draw.Plugin, ui.Plugin, inspect.Plugin)
	app.OnStart(buildTrack, hangGates, stackCrates, func(w *ecs.World) {
		spawnCar(w, start)
		peteca.Input(w).BindAxis("drive", input.WASD(), input.Arrows(), input.LeftStick())
		w.Spawn(ecs.With(components.Camera3D{Lens: render.Lens{MinHorizontalFOV: 0.8}}), ecs.With(camera.Chase{
			Focus:    camera.Focus{Offset: mgl32.Vec3{0, 1.4, 0}, Lag: 80 * time.Millisecond},
			Distance: 7.5, Pitch: 0.25, Swing: 400 * time.Millisecond, Clearance: 0.3,
		}))
	})
	app.OnTick(drive, rescue)
	app.OnUI(showDashboard)
}

func spawnCar(w *ecs.World, at components.Transform) {
	hull := physics3d.Dynamic(physics3d.Box(1.5, 0.4, 3).At(0, -0.05, 0), physics3d.Box(1.1, 0.7, 1.2).At(0, 0.5, -0.3).WithDensity(0.1))
	hull.Mass, hull.SpinDrag = 500, 1
	chassis := w.Spawn(ecs.With(at), ecs.With(hull), ecs.With(components.Model{Mesh: buggyMesh}))
	var c car
	for i, hub := range [...]mgl32.Vec3{{-1, -0.35, 1.1}, {1, -0.35, 1.1}, {-1, -0.35, -1.1}, {1, -0.35, -1.1}} {
		tyre := physics3d.Dynamic(physics3d.Sphere(wheelRadius).WithFriction(2))
		tyre.Mass = 30
		c.Wheels[i] = w.SpawnChild(chassis, ecs.With(components.At(hub.Elem())), ecs.With(tyre), ecs.With(components.Model{Mesh: wheelMesh}))
		axle := physics3d.Wheel(c.Wheels[i], physics3d.Anchor{Entity: chassis, Point: hub}, mgl32.Vec3{1, 0, 0})
		ecs.Set(w, c.Wheels[i], axle.WithSpring(12000, 1100).WithLimits(-0.15, 0.3))
	}
	ecs.Set(w, chassis, c)
}

func drive(w *ecs.World) {
	chassis, c := ecs.Single[car](w)
	stick, speed := peteca.Input(w).Axis("drive"), vec.Len(ecs.Get[physics3d.Body](w, chassis).Velocity)
	// A diagonal is full throttle and full lock.
	turn, throttle := mgl32.Clamp(-1.5*stick.X(), -1, 1), mgl32.Clamp(-1.5*stick.Y(), -1, 1)
	c.Steer = peteca.Damp(c.Steer, turn*lock/(1+float32(speed/8)), 8, peteca.Clock(w).Delta)
	for i, wheel := range c.Wheels {
		joint := ecs.Get[physics3d.Joint](w, wheel)
		*joint = joint.WithMotor(throttle*topSpeed/wheelRadius, peteca.Lerp(torque/3, torque, mgl32.Abs(throttle)))
		if i < 2 {
			joint.Steer = c.Steer
		}
	}
	_, rig := ecs.Single[camera.Chase](w)
	rig.Target = chassis
}

// rescue puts a car that has turned over back on its wheels.
func rescue(w *ecs.World) {
	chassis, c := ecs.Single[car](w)
	at := transform.World(w, chassis)
	if c.Stuck += peteca.Clock(w).Delta; vec.Rotate(at.Rotation, mgl32.Vec3{0, 1, 0}).Y() > 0.4 {
		c.Stuck = 0
	}
	switch x, y, z := at.Position.Elem(); {
	case y < -20:
		restart(w)
	case c.Stuck > 2:
		w.Despawn(chassis)
		spawnCar(w, components.At(x, y+1.5, z).WithYaw(at.Yaw()))
	}
}

func restart(w *ecs.World) {
	chassis, _ := ecs.Single[car](w)
	w.Despawn(chassis)
	spawnCar(w, start)
	stackCrates(w)
}

func showDashboard(w *ecs.World) {
	u := ui.For(w)
	chassis, _ := ecs.Single[car](w)
	speed := vec.Len(ecs.Get[physics3d.Body](w, chassis).Velocity)
	u.Anchor(ui.TopLeft).Do(func() {
		u.Panel().Do(func() { u.Labelf("%.0f km/h", 3.6*speed).Bold() })
	})
	if u.Touch() {
		u.Anchor(ui.BottomLeft).Do(func() { u.Joystick("Drive", "drive") })
	} else if speed < 1 {
		u.Anchor(ui.Bottom).Do(func() {
			u.Panel().Do(func() { u.Label("Drive with the arrows or WASD") })
		})
	}
	u.Anchor(ui.TopRight).Do(func() {
		if u.Button("Start again").Clicked() {
			restart(w)
		}
	})
}
