//go:build chipmunk && cgo

package chipmunk_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/chipmunk"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/conformance"
)

func TestConformance(t *testing.T) { conformance.Run(t, chipmunk.New) }

func TestSnapshotNamesTheOtherEngine(t *testing.T) {
	e := chipmunk.New()
	defer e.Close()
	_, saving := e.AppendBinary(nil)
	for _, err := range []error{saving, e.UnmarshalBinary(nil)} {
		if err == nil || !strings.Contains(err.Error(), "-physics go") {
			t.Errorf("the error is %v", err)
		}
	}
}

func Example() {
	e := chipmunk.New()
	defer e.Close()
	ball, err := e.AddBody(engine.BodyDef{
		Kind:   engine.Dynamic,
		Shapes: []engine.Shape{engine.Circle(0.5)},
		State:  engine.State{Velocity: mgl32.Vec2{3, 0}},
	})
	if err != nil {
		panic(err)
	}
	for range 60 {
		e.Step(1.0 / 60)
	}
	fmt.Printf("%.1f\n", e.State(ball).Position.X())
	// Output: 3.0
}
