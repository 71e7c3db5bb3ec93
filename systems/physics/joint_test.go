package physics_test

import (
	"math"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/physics"
)

func on(e ecs.Entity, x, y float32) physics.Anchor {
	return physics.Anchor{Entity: e, Point: vec{x, y}}
}

func (y yard) joint(e ecs.Entity) *physics.Joint { return ecs.Get[physics.Joint](y.w, e) }

func TestASliderInPixelsFromEitherEnd(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		const weight = 20 * 20 * 500
		for _, sign := range []float32{1, -1} {
			crate := y.spawn(0, 0, physics.Dynamic(physics.Box(20, 20)))
			*y.place(crate) = components.At2D(0, 0).WithAngle(math.Pi / 2)
			slider := physics.Slider(on(crate, 0, 0), on(0, 0, 0), vec{0, -3})
			if sign < 0 { // the world slides on the crate, whose X points down
				slider = physics.Slider(on(0, 0, 0), on(crate, 0, 0), vec{1, 0})
			}
			joint := y.w.Spawn(ecs.With(slider.WithLimits(-40, 90).WithMotor(60, 2*weight)))
			y.Step(60)
			y.near("the velocity", y.body(crate).Velocity, vec{0, -60}, 0.1)
			y.Step(60)
			y.near("the place at the limit", y.place(crate).XY(), vec{0, -90}, 0.2)

			j := y.joint(joint)
			*j = j.WithSpring(weight/25, weight/100)
			j.MotorForce, j.Rest = 0, 10
			y.Step(240)
			state := physics.Measure(y.w, joint)
			y.near("the position on the spring, and the angle", vec{state.Position, y.place(crate).Angle()}, vec{10 - 25, math.Pi / 2}, 0.2)
			y.near("the force over the weight", state.Force.Mul(sign/weight), vec{0, -1}, 0.01)
			y.w.Despawn(crate)
			y.Step(1)
			if state := physics.Measure(y.w, joint); state != (physics.JointState{}) {
				y.t.Errorf("with no body the state is %+v", state)
			}
		}
	})
}

func TestAPivotsAnglesCountFromWhereItWasJoined(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		flap := y.spawn(0, 0, physics.Dynamic(physics.Box(100, 10).At(50, 0)))
		*y.place(flap) = components.At2D(0, 0).WithAngle(-0.5)
		joint := y.w.Spawn(ecs.With(physics.Pivot(on(flap, 0, 0), on(0, 0, 0)).WithLimits(-1, 0.5)))
		y.Step(120)
		y.body(flap).Drag = 1 // which makes the body anew
		y.Step(120)
		const torque = 1000 * 500 * 50
		state := physics.Measure(y.w, joint)
		y.near("the angle, and the position", vec{y.place(flap).Angle(), state.Position}, vec{0, 0.5}, 0.01)
		y.near("the torque", vec{state.Torque / torque}, vec{-1}, 0.025)

		j := y.joint(joint)
		j.Limited, j.Rest, j.Stiffness, j.Damping = false, 0.25, torque/0.25, torque
		y.Step(300)
		y.near("the angle on a spring", vec{y.place(flap).Angle()}, vec{0}, 0.01)
	})
}

func TestJointsBreakPastTheirStrength(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		const weight = 100 * 10 * 500
		beam := func(x float32, force, torque float32) (body, joint ecs.Entity) {
			body = y.spawn(x+50, 0, physics.Dynamic(physics.Box(100, 10)))
			return body, y.w.Spawn(ecs.With(physics.Weld(on(body, -50, 0), on(0, x, 0)).WithBreak(force, torque)))
		}
		strong, held := beam(0, 1.5*weight, 75*weight)
		_, sheared := beam(200, 0.8*weight, 0)
		bent, snapped := beam(400, 0, 40*weight)
		var broke []physics.Broke
		run := func(ticks int) {
			for range ticks {
				y.Step(1)
				broke = append(broke, ecs.Events[physics.Broke](y.w)...)
			}
		}
		run(60)
		if len(broke) != 2 || y.joint(held).Broken || !y.joint(sheared).Broken || !y.joint(snapped).Broken || y.place(bent).Position.Y() < 150 {
			y.t.Fatalf("%+v broke, and the bent beam is at %v", broke, y.place(bent).XY())
		}
		y.body(strong).Push(vec{weight / 10, 0}) // six times its weight, for a step
		if run(5); len(broke) != 3 || broke[2].Joint != held || broke[2].A != strong || broke[2].Force.X() > -1.5*weight {
			y.t.Fatalf("after a blow, %+v broke", broke)
		}
		j := y.joint(held)
		j.Broken, j.BreakForce, j.BreakTorque = false, 0, 0
		run(120)
		y.near("the mended beam", y.place(strong).XY(), vec{50, 0}, 0.5)
	})
}

func TestACarOnAFailingBridgeRollsBackAndLoads(t *testing.T) {
	broken := 0
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(physics.With(pixels))
		app.OnStart(func(w *ecs.World) {
			y, last := yard{w: w}, on(0, -100, 30)
			for i := range 10 {
				plank := y.spawn(float32(40*i-80), 30, physics.Dynamic(physics.Box(40, 8).WithBelt(5)))
				w.Spawn(ecs.With(physics.Weld(on(plank, -20, 0), last).WithBreak(0, 4e8)))
				last = on(plank, 20, 0)
			}
			chassis := y.spawn(-50, 0, physics.Dynamic(physics.Capsule(70, 20)))
			for _, x := range []float32{-25, 25} {
				wheel := y.spawn(x-50, 14, physics.Dynamic(physics.Circle(12)))
				ecs.Set(w, wheel, physics.Wheel(wheel, on(chassis, x, 14), vec{0, 1}).WithSpring(8e4, 5e3).WithMotor(15, 4e6))
			}
		})
		app.OnTick(func(w *ecs.World) { broken += len(ecs.Events[physics.Broke](w)) })
	})
	g.Step(2)
	g.CheckRollback(func() { g.Step(30) })
	if g.CheckSavedWorld(func() { g.Step(90) }); broken == 0 {
		t.Error("nothing broke")
	}
}
