package physics

import (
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

// halfSin and halfCos are of half an angle from -π to π. Every awake body needs them in
// every step, and a general sine's branches on the quadrant would cost more than these
// polynomials. They are least-squares fits, which err by no more than their rounding.
func halfSin(x float32) float32 { return x * halfTurn(&halfSinTerms, float32(x*x)) }
func halfCos(x float32) float32 { return halfTurn(&halfCosTerms, float32(x*x)) }

var (
	halfSinTerms = [5]float32{0.5, -2.083332087e-2, 2.604065461e-4, -1.547354743e-6, 5.076450571e-9}
	halfCosTerms = [5]float32{1, -1.249998252e-1, 2.603996235e-3, -2.164936841e-5, 9.057632593e-8}
)

func halfTurn(terms *[5]float32, z float32) float32 {
	return terms[0] + float32(z*(float32(z*terms[2])+terms[1]+float32(z*z*(float32(z*terms[4])+terms[3]))))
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
