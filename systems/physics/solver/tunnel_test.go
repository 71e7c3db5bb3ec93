package solver

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

const cageRadius = 6

// A cage of lines with no thickness, each a separate shape, is the hardest
// thing to stay inside of.
func TestNothingLeavesAThinCage(t *testing.T) {
	for name, cage := range map[string]engine.BodyDef{
		"static":   {},
		"still":    {Kind: engine.Kinematic},
		"flying":   {Kind: engine.Kinematic, State: engine.State{Velocity: vec{70, 20}}},
		"spinning": {Kind: engine.Kinematic, State: engine.State{Spin: 9}},
	} {
		for _, speed := range []float32{10, 60, 900} {
			t.Run(fmt.Sprint(name, " at ", speed), func(t *testing.T) {
				for seed := range uint64(*cages) {
					f := newLab(t)
					id := fillCage(f, cage, speed, rand.New(rand.NewPCG(seed, 0)))
					f.run(120)
					for _, m := range f.Moved() {
						if at := f.bodies.All[m.Body].centre.Sub(f.bodies.All[id].centre); at.Len() > cageRadius {
							t.Errorf("with seed %d body %d left: it is at %v", seed, m.Tag, at)
						}
					}
				}
			})
		}
	}
}

var cages = flag.Int("cages", 12, "how many cages of each kind to fill")

func fillCage(f fair, cage engine.BodyDef, speed float32, r *rand.Rand) engine.BodyID {
	const sides = 12
	corner := func(i int) vec {
		return vec2(geom.RotOf(geom.Wrap(float32(i%sides) * 2 * 3.14159265 / sides)).Turn(geom.Vec{X: cageRadius}))
	}
	for i := range sides {
		cage.Shapes = append(cage.Shapes, engine.Segment(corner(i), corner(i+1), 0))
	}
	id, err := f.AddBody(cage)
	f.must(err)
	for i := range 9 {
		shapes := anyShape(r)
		if i%3 == 0 {
			shapes = []engine.Shape{[]engine.Shape{engine.Box(1.5, 0.1), engine.Circle(0.05), engine.Box(0.1, 0.1)}[i/3]}
		}
		shapes[0].Bounce = r.Float32()
		_, err := f.AddBody(engine.BodyDef{Kind: engine.Dynamic, Shapes: shapes, Tag: uint64(i), State: engine.State{
			Position: vec{float32(i%3-1) * 2, float32(i/3-1) * 2},
			Velocity: vec{within(r, 64), within(r, 64)}.Mul(speed), Spin: within(r, 64) * min(speed, 100),
		}})
		f.must(err)
	}
	return id
}
