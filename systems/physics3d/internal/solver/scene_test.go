package solver

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom3"
)

const (
	tick    = float32(1) / 60
	gravity = 10
)

type v3 = mgl32.Vec3

// lab is an engine whose mistakes fail the test. Each body's tag is its id.
type lab struct {
	*Engine
	t testing.TB
}

func newLab(t testing.TB) lab {
	l := lab{New(), t}
	l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}}))
	return l
}

func weightless(t testing.TB) lab { return lab{New(), t} }

func (l lab) ok(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l lab) add(def BodyDef) BodyID {
	l.t.Helper()
	if def.Tag == 0 {
		def.Tag = uint64(len(l.bodies.All))
	}
	id, err := l.AddBody(def)
	l.ok(err)
	return id
}

func (l lab) wall(at v3, shapes ...Shape) BodyID {
	l.t.Helper()
	return l.add(BodyDef{State: State{Position: at}, Shapes: shapes})
}

func (l lab) floor() BodyID { return l.wall(v3{0, -0.5, 0}, Box(400, 1, 400)) }

func (l lab) throw(at, velocity v3, shapes ...Shape) BodyID {
	l.t.Helper()
	return l.add(BodyDef{Kind: Dynamic, State: State{Position: at, Velocity: velocity}, Shapes: shapes})
}

func (l lab) drop(at v3, shapes ...Shape) BodyID { return l.throw(at, v3{}, shapes...) }

// join makes a joint at a point, about an axis.
func (l lab) join(def JointDef, at, axis v3) JointID {
	l.t.Helper()
	l.Frames(&def, at, axis, v3{0, 1, 0})
	id, err := l.AddJoint(def)
	l.ok(err)
	return id
}

func (l lab) run(steps int) {
	for range steps {
		l.Step(tick)
	}
}

func (l lab) at(id BodyID) v3 { return l.State(id).Position }

// lowest returns the height of a body's lowest point.
func (l lab) lowest(id BodyID) float32 {
	least := float32(Limit)
	for s := range l.shapesOf(id) {
		for _, tip := range l.collider.Tips(&s.world) {
			least = min(least, tip.Y-s.world.Radius)
		}
	}
	return least
}

func (l lab) want(what string, got, want, tolerance float32) {
	l.t.Helper()
	if !within(got-want, -tolerance, tolerance) {
		l.t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func (l lab) wantVec(what string, got, want v3, tolerance float32) {
	l.t.Helper()
	if !(got.Sub(want).Len() <= tolerance) {
		l.t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func (l lab) mesh(m *Mesh, err error) Shape {
	l.t.Helper()
	l.ok(err)
	return Of(m)
}

// field returns a height field of n by n cells.
func (l lab) field(n int, height func(x, z float32) float32) Shape {
	heights := make([]float32, (n+1)*(n+1))
	for i := range heights {
		heights[i] = height(float32(i%(n+1)-n/2), float32(i/(n+1)-n/2))
	}
	return l.mesh(NewHeightField(n+1, n+1, heights))
}

func level(_, _ float32) float32 { return 0 }

// crate returns a box as triangles.
func (l lab) crate(x, y, z float32) Shape { return l.mesh(NewMesh(surfaceOf(l.t, Box(x, y, z)), nil)) }

func surfaceOf(t testing.TB, s Shape) (points []v3) {
	l := weightless(t)
	l.wall(v3{}, s)
	for triangle := range l.Triangles(v3{-Limit, -Limit, -Limit}, v3{Limit, Limit, Limit}, Filter{}) {
		points = append(points, triangle.Corners[:]...)
	}
	return points
}

func turn(angle float32, axis v3) mgl32.Quat {
	unit, _ := geom3.Of(axis).Unit()
	return mglQuat(geom3.Turning(unit.Scale(angle)))
}

func sin(x float32) float32 { return float32(math.Sin(float64(x))) }
func cos(x float32) float32 { return float32(math.Cos(float64(x))) }

// dice gives the same numbers on every processor.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 3))} }

func (d dice) in(low, high float32) float32 { return low + float32(d.Float32()*(high-low)) }
func (d dice) vec(size float32) v3 {
	return v3{d.in(-size, size), d.in(-size, size), d.in(-size, size)}
}
func (d dice) rotation() mgl32.Quat { return turn(d.in(-3, 3), d.vec(1)) }

func (d dice) cloud(n int, size float32) []v3 {
	points := make([]v3, n)
	for i := range points {
		points[i] = d.vec(size)
	}
	return points
}

// convex returns any convex shape, sometimes sheared or mirrored.
func (d dice) convex(l lab, size float32) (s Shape) {
	side := func() float32 { return size * d.in(0.3, 1) }
	switch d.IntN(4) {
	case 0:
		s = Sphere(side() / 2)
	case 1:
		s = Capsule(side()/3, side())
	case 2:
		s = Box(side(), side(), side())
	default:
		s = l.mesh(NewHull(d.cloud(8+d.IntN(20), size/2)))
		s.Scale = v3{d.in(0.6, 1.2), float32(2*d.IntN(2) - 1), d.in(0.6, 1.2)}
	}
	s.Rotation = d.rotation()
	return s
}
