package solver_test

import (
	"fmt"
	"log"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver"
)

// A ball falls onto a floor, and then time is wound back.
func Example() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	e := solver.New()
	check(e.Configure(engine.Settings{Gravity: mgl32.Vec2{0, -10}}))
	_, err := e.AddBody(engine.BodyDef{Kind: engine.Static, Shapes: []engine.Shape{engine.Box(10, 1).At(0, -0.5)}})
	check(err)
	ball, err := e.AddBody(engine.BodyDef{
		Kind: engine.Dynamic, State: engine.State{Position: mgl32.Vec2{0, 4}}, Shapes: []engine.Shape{engine.Circle(0.5)},
	})
	check(err)
	start, err := e.AppendBinary(nil)
	check(err)

	for range 120 {
		e.Step(1.0 / 60)
	}
	fmt.Printf("at rest: %.1f m\n", e.State(ball).Position.Y())
	check(e.UnmarshalBinary(start))
	fmt.Printf("restored: %.1f m\n", e.State(ball).Position.Y())
	// Output:
	// at rest: 0.5 m
	// restored: 4.0 m
}
