package components_test

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
)

func ExampleTransform() {
	ship := components.At2D(100, 50).WithAngle(math.Pi / 2)
	ship.Translate2D(mgl32.Vec2{20, 5})
	nose := components.At2D(10, 0) // relative to the ship
	fmt.Printf("%.0f\n", ship.Mul(nose).XY())
	// Output: [120 65]
}
