package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/vec"
)

// plane maps transforms to an engine's two dimensions, and back.
type plane components.Plane

const ground = plane(components.Ground)

// second returns the index of the plane's second axis. Its first is always X.
func (p plane) second() int {
	if p == ground {
		return 2
	}
	return 1
}

// flatten returns where a transform is on the plane. An angle grows from the
// first axis towards the second, which on the ground is against the yaw.
func (p plane) flatten(t components.Transform, upright bool) (position mgl32.Vec2, angle float32) {
	position = mgl32.Vec2{t.Position[0], t.Position[p.second()]}
	switch {
	case upright:
		return position, 0
	case p == ground:
		return position, -t.Yaw()
	}
	return position, t.Angle()
}

// halfTurn returns the sine and cosine of half an angle, or both negated, which
// is the same rotation. Every awake body needs them in every step, and a general
// sine's branches on the quadrant would cost more than its series.
func halfTurn(angle float32) (sin, cos float32) {
	const round = 3 << 51 // adding this leaves no bits for a fraction
	turns := float64(float64(angle)*(1/(2*math.Pi))) + round - round
	x := float64(float64(angle)/2) - float64(turns*math.Pi)
	z := x * x
	// Taylor's series, within 1e-8 for |x| ≤ π/2, in pairs of terms that need not wait for each other.
	z2 := z * z
	pair := func(a, b float64) float64 { return a + float64(b*z) }
	sum := func(a, b, c, d float64) float64 { return a + float64(z2*(b+float64(z2*(c+float64(z2*d))))) }
	s := sum(pair(1, -1.0/6), pair(1.0/120, -1.0/5040), pair(1.0/362880, -1.0/39916800), 1.0/6227020800)
	c := sum(pair(1, -1.0/2), pair(1.0/24, -1.0/720), pair(1.0/40320, -1.0/3628800), 1.0/479001600)
	return float32(x * s), float32(c)
}

// space converts between the game's units and the engine's metres. Densities
// cross unchanged, so the engine's masses are the game's over perMetre².
type space struct {
	plane    plane
	perMetre float32
}

func spaceOf(w *ecs.World) space { return ecs.Resource[Settings](w).space() }

func (s *Settings) space() space {
	if s.UnitsPerMeter == 0 {
		return space{plane(s.Plane), 1}
	}
	return space{plane(s.Plane), s.UnitsPerMeter}
}

func (s space) metres(v mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Vec2{v[0] / s.perMetre, v[1] / s.perMetre}
}

func (s space) units(v mgl32.Vec2) mgl32.Vec2 { return vec.Scale(v, s.perMetre) }

func (s space) shape(shape Shape) Shape {
	for i, p := range shape.Points {
		shape.Points[i] = s.metres(p)
	}
	shape.Radius /= s.perMetre
	shape.Belt /= s.perMetre
	return shape
}
