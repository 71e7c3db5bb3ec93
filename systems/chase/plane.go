package chase

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/vec"
)

// plane maps transforms to the two dimensions of a chase, and back.
type plane components.Plane

// second returns the index of the plane's second axis. Its first is always X.
func (p plane) second() int {
	if p == plane(components.Ground) {
		return 2
	}
	return 1
}

func (p plane) flatten(v mgl32.Vec3) mgl32.Vec2 { return mgl32.Vec2{v[0], v[p.second()]} }

func (p plane) place(t *components.Transform, at mgl32.Vec2) {
	t.Position[0], t.Position[p.second()] = at[0], at[1]
}

// face turns t toward a direction, by at most some radians. Its own heading is rarely further off than that, and
// then this needs no angle.
func (p plane) face(t *components.Transform, direction mgl32.Vec2, most float32) {
	q, axis := t.Rotation, 2
	var now mgl32.Vec2
	if p == plane(components.XY) {
		now = vec.Rotate(q, mgl32.Vec3{1, 0, 0}).Vec2()
	} else {
		front := t.Front()
		now, direction, axis = mgl32.Vec2{front[2], front[0]}, mgl32.Vec2{direction[1], direction[0]}, 1
	}
	// The gap is less than its tangent.
	ahead, aside := vec.Dot(now, direction), float32(now[0]*direction[1])-float32(now[1]*direction[0])
	if most < math.Pi && !(mgl32.Abs(aside) < most*ahead) {
		gap := float32(portable.Atan2(float64(aside), float64(ahead)))
		direction = vec.Turn(now, mgl32.Clamp(gap, -most, most))
	}
	// The cosine and sine of half an angle are in the ratio of either of these pairs.
	size := vec.Len(direction)
	half := mgl32.Vec2{size + direction[0], direction[1]}
	if direction[0] < 0 {
		half = mgl32.Vec2{direction[1], size - direction[0]}
	}
	if half = vec.Normalize(half); half != (mgl32.Vec2{}) {
		t.Rotation = mgl32.Quat{W: half[0]}
		t.Rotation.V[axis] = half[1]
	}
}
