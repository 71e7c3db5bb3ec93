package chase_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/navigation"
	"github.com/peteca-engine/peteca/systems/physics3d"
)

// rubble has walls, low steps, tilted slabs and roofs at any angle.
func rubble(random *rand.Rand) peteca.Plugin {
	return func(app *peteca.App) {
		app.Use(physics3d.Colliders, chase.With(chase.Settings{Plane: components.Ground}))
		app.World.Spawn(ecs.With(physics3d.Static(physics3d.Box(18, 1, 18).At(0, -0.5, 0))))
		for i := range 16 {
			at := components.At(14*random.Float32()-7, 0, 14*random.Float32()-7).WithYaw(7 * random.Float32())
			shape := []physics3d.Shape{physics3d.Box(4, 4, 0.3), physics3d.Box(3, 0.5, 2), physics3d.Box(2.5, 0.3, 11), physics3d.Box(4, 0.3, 4).At(0, 2.2, 0)}[i%4]
			if i%4 == 2 {
				at.Rotation = at.Rotation.Mul(mgl32.QuatRotate(0.2+0.5*random.Float32(), mgl32.Vec3{1, 0, 0}))
			}
			app.World.Spawn(ecs.With(at), ecs.With(physics3d.Static(shape)))
		}
	}
}

func TestAmongRubbleItArrivesIfAPathReachesAndNeverLeaps(t *testing.T) {
	const speed = 6
	reached := 0
	for _, seed := range []uint64{0, 1, 37, 97} { // the last two lead along the side of a cell, and to a target behind a corner
		random := rand.New(rand.NewPCG(seed, 3))
		g := gametest.Start(t, rubble(random))
		w := g.World()
		for range 12 {
			place := func() mgl32.Vec3 {
				x, z := 16*random.Float32()-8, 16*random.Float32()-8
				hit, _ := physics3d.Raycast(w, mgl32.Vec3{x, 9, z}, mgl32.Vec3{x, -1, z}, 0)
				return hit.Point
			}
			target, c := place(), chase.Chaser{Speed: speed, Radius: 0.4, Stop: 0.5}
			path := navigation.For(w, c.Agent()).Path(place(), target)
			c.Target = w.Spawn(ecs.With(components.At(target.Elem())))
			dog, last := w.Spawn(ecs.With(components.At(path.Points[0].Elem())), ecs.With(c)), path.Points[0]
			for range int((1.05*path.Length()/speed)*peteca.TickRate) + 10 {
				g.Step(1)
				at := ecs.Get[components.Transform](w, dog).Position
				if at.Sub(last).Len() > 0.6 {
					t.Errorf("seed %d: it leaps from %v to %v", seed, last, at)
				}
				last = at
			}
			state, end := ecs.Get[chase.Chaser](w, dog).State, path.Points[len(path.Points)-1]
			if path.Reaches && state != chase.Arrived || state == chase.Chasing || last.Sub(end).Len() > 1.3 {
				t.Errorf("seed %d: it is at %v in state %d, after %v on %v", seed, last, state, target, path)
			}
			if w.Despawn(dog); path.Reaches {
				reached++
			}
		}
	}
	if reached < 20 {
		t.Errorf("only %d paths reach", reached)
	}
}
