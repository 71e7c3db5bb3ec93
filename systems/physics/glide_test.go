package physics_test

import (
	"testing"

	"github.com/peteca-engine/peteca/systems/physics"
)

func TestAKinematicBodyMovedByItsTransformCarriesACrate(t *testing.T) {
	onEachEngine(t, pixels, func(y yard) {
		lift := y.spawn(0, 10, physics.Kinematic(physics.OneWay(physics.Box(400, 20)).Shapes...))
		crate := y.spawn(0, -20, physics.Dynamic(physics.Box(40, 40)))
		y.Step(60)
		for range 120 {
			y.place(lift).Translate2D(vec{1, -5})
			y.Step(1)
		}
		y.near("the lift", y.place(lift).XY(), vec{120, -590}, 0)
		y.near("its Velocity", y.body(lift).Velocity, vec{}, 0)
		y.near("its VelocityAt", physics.VelocityAt(y.w, lift, vec{}), vec{60, -300}, 0.1)
		y.near("the crate's velocity", y.body(crate).Velocity, vec{60, -300}, 1)
		y.near("the crate's height", vec{0, y.place(crate).XY()[1]}, vec{0, -620}, 1)
		y.Step(1)
		y.near("the lift that is left alone", y.place(lift).XY(), vec{120, -590}, 0.001)
		y.near("its VelocityAt", physics.VelocityAt(y.w, lift, vec{}), vec{}, 0)
	})
}

func TestAFarMoveOfAKinematicBodyIsATeleport(t *testing.T) {
	onEachEngine(t, physics.Settings{UnitsPerMeter: 50}, func(y yard) {
		wall, ball := y.spawn(0, 0, physics.Kinematic(physics.Box(20, 200))), y.spawn(20, 0, physics.Dynamic(physics.Circle(10)))
		y.Step(5)
		y.place(wall).Translate2D(vec{100, 0})
		y.Step(5)
		y.near("the ball", y.place(ball).XY(), vec{20, 0}, 0.1)
	})
}

func TestVelocityAtFollowsATurn(t *testing.T) {
	onEachEngine(t, physics.Settings{UnitsPerMeter: 50}, func(y yard) {
		wheel, plank := y.spawn(0, 0, physics.Static(physics.Circle(20))), y.spawn(500, 0, physics.Dynamic(physics.Box(20, 20).At(30, 0)))
		y.Step(1)
		*y.place(wheel), y.body(plank).Spin = y.place(wheel).WithAngle(0.05), 0.6
		y.Step(1)
		y.near("the rim", physics.VelocityAt(y.w, wheel, vec{20, 0}), vec{0, 60}, 0.1)
		y.near("the plank's end", physics.VelocityAt(y.w, plank, vec{540, 0}), vec{0, 6}, 0.1)
	})
}
