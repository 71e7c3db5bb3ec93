// Package conformance is the one test suite that every physics engine passes.
// In all its cases Y is up.
package conformance

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

type vec = mgl32.Vec2

const (
	gravity = 10
	dt      = 1.0 / 60
)

// suite makes the engines under test.
type suite func() engine.Engine

// Run tests the engines that newEngine makes, one subtest for each case.
func Run(t *testing.T, newEngine func() engine.Engine) {
	s := suite(newEngine)
	t.Run("Motion", s.motion)
	t.Run("Contacts", s.contacts)
	t.Run("Sweeps", s.sweeps)
	t.Run("Events", s.events)
	t.Run("Sleep", s.sleep)
	t.Run("Joints", s.joints)
	t.Run("Machines", s.machines)
	t.Run("Queries", s.queries)
	t.Run("Casts", s.casts)
	t.Run("Abuse", s.abuse)
	t.Run("Determinism", s.determinism)
}

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// lab is one engine under test. It tags each body with a number of its own, and
// checks on every step that begin and end events alternate.
type lab struct {
	engine.Engine
	t        failer
	tags     map[engine.BodyID]uint64
	made     uint64
	touching map[[2]engine.Part]bool
	log      []engine.Event
}

func (s suite) lab(t failer) *lab {
	l := &lab{Engine: s(), t: t, tags: map[engine.BodyID]uint64{}, touching: map[[2]engine.Part]bool{}}
	t.Cleanup(func() { l.must(l.Close()) })
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}}))
	return l
}

// run makes a subtest with a lab of its own.
func (s suite) run(t *testing.T, name string, test func(*lab)) {
	t.Run(name, func(t *testing.T) { test(s.lab(t)) })
}

func (l *lab) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatalf("%v", err)
	}
}

func (l *lab) want(ok bool, format string, args ...any) {
	l.t.Helper()
	if !ok {
		l.t.Fatalf(format, args...)
	}
}

func (l *lab) near(what string, got, want, tolerance float32) {
	l.t.Helper()
	l.want(mgl32.Abs(got-want) <= tolerance, "%s is %g, want %g ± %g", what, got, want, tolerance)
}

func (l *lab) weightless() { l.must(l.Configure(engine.Settings{})) }

func (l *lab) add(def engine.BodyDef) engine.BodyID {
	l.t.Helper()
	l.made++
	def.Tag = 1000 + l.made
	id, err := l.AddBody(def)
	l.must(err)
	l.tags[id] = def.Tag
	return id
}

func body(kind engine.Kind, x, y float32, shapes ...engine.Shape) engine.BodyDef {
	return engine.BodyDef{Kind: kind, State: engine.State{Position: vec{x, y}}, Shapes: shapes}
}

func (l *lab) static(x, y float32, shapes ...engine.Shape) engine.BodyID {
	return l.add(body(engine.Static, x, y, shapes...))
}

func (l *lab) dynamic(x, y float32, shapes ...engine.Shape) engine.BodyID {
	return l.add(body(engine.Dynamic, x, y, shapes...))
}

// character adds an upright box of side 1 with no friction.
func (l *lab) character(x, y float32) engine.BodyID {
	def := body(engine.Dynamic, x, y, slippery(engine.Box(1, 1)))
	def.Upright = true
	return l.add(def)
}

// floor adds a wide static box whose top is at Y = 0.
func (l *lab) floor() engine.BodyID { return l.static(0, -1, engine.Box(200, 2)) }

func (l *lab) join(def engine.JointDef) engine.JointID {
	l.t.Helper()
	id, err := l.AddJoint(def)
	l.must(err)
	return id
}

func (l *lab) set(id engine.BodyID, state engine.State) {
	l.must(l.SetStates([]engine.Motion{{Body: id, State: state}}))
}

func (l *lab) throw(id engine.BodyID, vx, vy float32) {
	state := l.State(id)
	state.Velocity = vec{vx, vy}
	l.set(id, state)
}

func (l *lab) x(id engine.BodyID) float32 { return l.State(id).Position[0] }
func (l *lab) y(id engine.BodyID) float32 { return l.State(id).Position[1] }

func (l *lab) steps(n int) {
	l.t.Helper()
	for range n {
		l.Step(dt)
		for _, e := range l.Events() {
			pair := [2]engine.Part{e.A, e.B}
			l.want(l.touching[pair] != e.Began, "begin and end do not alternate: %+v", e)
			if l.touching[pair] = true; !e.Began {
				delete(l.touching, pair)
			}
			l.log = append(l.log, e)
		}
	}
}

func slippery(s engine.Shape) engine.Shape { s.Friction = 0; return s }
func bouncy(s engine.Shape) engine.Shape   { s.Bounce = 1; return s }
func sensor(s engine.Shape) engine.Shape   { s.Sensor = true; return s }
func reported(s engine.Shape) engine.Shape { s.Report = true; return s }
func oneWay(s engine.Shape) engine.Shape   { s.OneWay = vec{0, 1}; return s }

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func turned(v vec, angle float32) vec { return mgl32.Rotate2D(angle).Mul2x1(v) }
