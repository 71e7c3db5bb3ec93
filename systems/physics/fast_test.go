package physics_test

import (
	"testing"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
)

func TestEveryFastShotTouchesASmallSensor(t *testing.T) {
	const shots = 20
	for _, unitsPerMeter := range []float32{0, 32, 100} {
		onEachEngine(t, physics.Settings{UnitsPerMeter: unitsPerMeter}, func(y yard) {
			for i := range shots {
				ball := physics.Dynamic(physics.Circle(4))
				ball.Velocity[0] = 3000
				y.spawn(-100-2.5*float32(i), float32(40*i), ball, ecs.With(miner{}))
				y.spawn(0, float32(40*i), physics.Sensor(physics.Circle(8)), ecs.With(nugget{}))
			}
			touches, ended := 0, 0
			for range 8 {
				y.Step(1)
				for range physics.Touches[miner, nugget](y.w) {
					touches++
				}
				ended += len(ecs.Events[physics.Ended](y.w))
			}
			if touches != shots || ended != shots {
				y.t.Errorf("at %g units a metre, %d shots touched and %d left", unitsPerMeter, touches, ended)
			}
		})
	}
}
