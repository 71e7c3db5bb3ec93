package chase

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
)

// Plane is the resource that says where chasers walk.
type Plane uint8

// The planes.
const (
	Ground Plane = iota // X and Z, for 3D games; a chaser faces with its +Z
	XY                  // for 2D games; a chaser faces with its +X
)

func (p Plane) flatten(v mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{v[0], v[2-p]} }

func (p Plane) place(t *components.Transform, at mgl32.Vec2) {
	t.Position[0], t.Position[2-p] = at[0], at[1]
}

// face turns t toward a direction, by at most some radians.
func (p Plane) face(t *components.Transform, direction mgl32.Vec2, most float32) {
	if p == XY {
		*t = t.WithAngle(turn(t.Angle(), direction[1], direction[0], most))
	} else {
		*t = t.WithYaw(turn(t.Yaw(), direction[0], direction[1], most))
	}
}

func turn(from, sin, cos, most float32) float32 {
	gap := math.Atan2(float64(sin), float64(cos)) - float64(from)
	gap -= 2 * math.Pi * math.Round(gap/(2*math.Pi))
	return from + mgl32.Clamp(float32(gap), -most, most)
}
