package solver

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// A cage of lines with no thickness, each a separate shape, is the hardest
// thing to stay inside of.
func TestNothingLeavesAThinCage(t *testing.T) {
	const radius, sides = 6, 12
	corner := func(i int) vec {
		return vec2(geom.RotOf(geom.Wrap(float32(i%sides) * 2 * 3.14159265 / sides)).Turn(geom.Vec{X: radius}))
	}
	for _, speed := range []float32{10, 60, 900} {
		t.Run(fmt.Sprint(speed), func(t *testing.T) {
			for seed := range uint64(40) {
				f, r := newLab(t), rand.New(rand.NewPCG(seed, 0))
				for i := range sides {
					f.add(engine.Static, 0, 0, engine.Segment(corner(i), corner(i+1), 0))
				}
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
				f.run(120)
				for _, m := range f.Moved() {
					if at := f.bodies.All[m.Body].centre; at.Len() > radius {
						t.Errorf("with seed %d body %d left: it is at %v", seed, m.Tag, at)
					}
				}
			}
		})
	}
}
