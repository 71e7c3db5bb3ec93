package solver

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

const dt = 1.0 / 60

type vec = mgl32.Vec2

// fair is a scene with every kind of shape, joint and contact, and a script that
// keeps disturbing it. Its numbers are multiples of 1/64, so that making them
// rounds nothing on any architecture.
type fair struct {
	*Engine
	t     testing.TB
	width float32
}

func newLab(t testing.TB) fair {
	f := fair{Engine: New(), t: t}
	f.share = 400 // so that small scenes use workers
	f.must(f.Configure(engine.Settings{Gravity: vec{0, -10}, Sleep: true}))
	return f
}

func newFair(t testing.TB, columns, rows int) fair {
	f, r := newLab(t), rand.New(rand.NewPCG(7, 0))
	f.width = float32(columns)
	for x := -10; x < columns+10; x++ {
		f.add(engine.Static, float32(x), -0.5, engine.Box(1, 1).WithBelt(float32(max(x-columns, 0))))
	}
	f.add(engine.Static, 0, 0, engine.Box(1, 40).At(-10, 20), engine.Box(1, 40).At(f.width+9, 20))
	ledge, gate := engine.Segment(vec{-8, 2}, vec{-3, 2}, 0), engine.Box(4, 2)
	ledge.OneWay, gate.Sensor = vec{0, 1}, true
	f.add(engine.Static, 0, 0, ledge, gate)
	paddle := f.add(engine.Kinematic, f.width+5, 2, engine.Box(3, 0.25))
	f.must(f.SetStates([]engine.Motion{{Body: paddle, State: engine.State{Position: vec{f.width + 5, 2}, Spin: 2}}}))
	previous := engine.BodyID(0)
	for i, kind := range []engine.JointKind{engine.Pivot, engine.Distance, engine.Spring, engine.Motor} {
		link := f.add(engine.Dynamic, float32(i-7), 6, engine.Box(0.75, 0.25))
		def := engine.JointDef{Kind: kind, A: link, B: previous, Length: 1, Stiffness: 20, Damping: 1, Speed: 1}
		if previous == 0 {
			def.AnchorB = vec{-7, 6}
		}
		f.join(def)
		previous = link
	}
	for i, kind := range []engine.JointKind{engine.Slider, engine.Pivot, engine.Weld, engine.Wheel} {
		def := engine.JointDef{Kind: kind, A: f.add(engine.Dynamic, float32(i-3), 6, engine.Box(0.75, 0.25)), B: previous, AnchorA: vec{-1, 0}, Axis: vec{1, 0}}
		if kind != engine.Weld {
			def.Limited, def.Min, def.Max, def.Stiffness, def.Damping, def.MotorForce = true, -0.25, 0.5, 20, 1, 0.5
		}
		f.join(def)
		previous = def.A
	}
	for i := range columns * rows {
		f.add(engine.Dynamic, float32(i%columns)+within(r, 4), float32(i/columns)+0.75, anyShape(r)...)
	}
	// A plank under half of them has more contacts than there are colours.
	f.add(engine.Dynamic, f.width/4, 0.125, engine.Box(f.width/2, 0.25))
	return f
}

// within returns a multiple of 1/64, up to n of them either side of zero.
func within(r *rand.Rand, n int) float32 { return float32(r.IntN(2*n+1)-n) / 64 }

func anyShape(r *rand.Rand) []engine.Shape {
	shapes := [][]engine.Shape{
		{engine.Circle(0.4375)},
		{engine.Box(0.75, 0.875)},
		{engine.Segment(vec{-0.125, 0}, vec{0.125, 0}, 0.3125)},
		{engine.Polygon(vec{-0.375, -0.25}, vec{0.375, -0.375}, vec{0, 0.4375})},
		{engine.Circle(0.25).At(0, 0.125), engine.Box(0.75, 0.25).At(0, -0.25)},
	}[r.IntN(5)]
	shapes[0].Report, shapes[0].Bounce = r.IntN(4) == 0, float32(r.IntN(8)/6)/2
	return shapes
}

func (f fair) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f fair) add(kind engine.Kind, x, y float32, shapes ...engine.Shape) engine.BodyID {
	id, err := f.AddBody(engine.BodyDef{State: engine.State{Position: vec{x, y}}, Kind: kind, Shapes: shapes, Tag: uint64(f.steps)<<32 | uint64(len(f.bodies.All))})
	f.must(err)
	return id
}

func (f fair) join(def engine.JointDef) engine.JointID {
	id, err := f.AddJoint(def)
	f.must(err)
	return id
}

func (f fair) throw(id engine.BodyID, velocity vec) {
	s := f.State(id)
	s.Velocity = velocity
	f.must(f.SetStates([]engine.Motion{{Body: id, State: s}}))
}

// disturb does something that depends only on the number of the step. Every
// other few seconds it does nothing, so that bodies fall asleep.
func (f fair) disturb() {
	r := rand.New(rand.NewPCG(uint64(f.steps), 1))
	id := engine.BodyID(r.IntN(len(f.bodies.All)))
	if f.steps/150%2 == 0 || f.lookup(id) == nil {
		return
	}
	switch r.IntN(10) {
	case 0:
		f.RemoveBody(id)
	case 1:
		f.throw(f.add(engine.Dynamic, float32(r.IntN(int(f.width))), 30, anyShape(r)...), vec{within(r, 640), -90})
	case 2:
		f.throw(id, vec{within(r, 320), 8})
	case 3:
		s := f.State(id)
		s.Position[1] += within(r, 8)
		f.must(f.SetStates([]engine.Motion{{Body: id, State: s}}))
	case 4:
		if f.lookup(id).kind == engine.Dynamic {
			f.join(engine.JointDef{A: id, AnchorB: f.State(id).Position.Add(vec{0, 1}), MaxForce: 50})
		}
	case 5:
		f.RemoveJoint(engine.JointID(9 + r.IntN(4)))
	}
}

func (f fair) play(steps int) {
	for range steps {
		f.Step(dt)
		f.disturb()
	}
}

func (f fair) run(steps int) {
	for range steps {
		f.Step(dt)
	}
}

func (f fair) save() []byte {
	data, err := f.AppendBinary(nil)
	f.must(err)
	return data
}
