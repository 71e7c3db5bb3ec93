package engine

import "github.com/go-gl/mathgl/mgl32"

// BodyID names a body within one engine. Zero is no body.
type BodyID uint32

// Kind says what moves a body.
type Kind uint8

// The kinds of body. Two shapes collide only if one is on a dynamic body.
const (
	Static    Kind = iota // nothing moves it
	Kinematic             // its own velocity moves it, and nothing stops it
	Dynamic               // gravity, contacts and joints move it
)

// State is where a body is and how it moves.
type State struct {
	Position mgl32.Vec2 // of the origin of its shapes
	Velocity mgl32.Vec2 // of its centre of mass
	Angle    float32    // an engine may add whole turns to it
	Spin     float32    // radians a second
}

// Motion is the state of one body.
type Motion struct {
	Tag  uint64
	Body BodyID
	State
}

// BodyDef describes a body to make.
type BodyDef struct {
	State
	// Tag is the caller's name for the body. It comes back in motions, events
	// and query results, and still means something after the body is removed.
	Tag    uint64
	Shapes []Shape // only a dynamic body needs any
	Kind   Kind
	// Upright keeps a dynamic body from turning, as if its inertia were infinite.
	Upright bool
	// AntiGravity is the share of gravity that does not act on the body: at 1 it floats.
	AntiGravity float32
	// Drag and SpinDrag slow a dynamic body: each step divides its velocity, or
	// its spin, by about 1 + drag*dt.
	Drag, SpinDrag float32
}

// Mass describes how a body resists being moved.
type Mass struct {
	Total   float32
	Center  mgl32.Vec2 // in the body's own coordinates
	Inertia float32    // about Center
}

// MassOf adds up the mass of the shapes that are not sensors.
func MassOf(shapes []Shape) Mass {
	var sum moments
	for i := range shapes {
		if s := &shapes[i]; !s.Sensor {
			sum.add(s.moments(), float64(s.Density))
		}
	}
	if sum.mass == 0 {
		return Mass{}
	}
	x, y := sum.x/sum.mass, sum.y/sum.mass
	return Mass{
		Total:   float32(sum.mass),
		Center:  mgl32.Vec2{float32(x), float32(y)},
		Inertia: float32(sum.second - mul(sum.mass, dot(x, y, x, y))),
	}
}

// moments holds the integrals of 1, x, y and x²+y² over a shape.
type moments struct{ mass, x, y, second float64 }

func (m *moments) add(other moments, density float64) {
	m.mass += mul(other.mass, density)
	m.x += mul(other.x, density)
	m.y += mul(other.y, density)
	m.second += mul(other.second, density)
}

// mul rounds its product, which keeps arm64 from fusing it into an addition
// and so giving a body another mass than amd64 does.
func mul(a, b float64) float64 { return float64(a * b) }

func dot(ax, ay, bx, by float64) float64 { return mul(ax, bx) + mul(ay, by) }
