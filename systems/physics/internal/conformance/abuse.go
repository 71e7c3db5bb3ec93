package conformance

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// abuse checks that nothing a caller passes can stop the process.
func (s suite) abuse(t *testing.T) {
	s.run(t, "a bad body is refused", badBodies)
	s.run(t, "a bad joint, state or setting is refused", badChanges)
	s.run(t, "an unknown id is ignored", unknownIDs)
	s.run(t, "bodies in the very same place", coincident)
	t.Run("random calls with extreme numbers", func(t *testing.T) {
		proptest.Check(t, func(t *rapid.T) { randomCalls(t, s.lab(t)) })
	})
}

func (l *lab) refused(err error, cause string) {
	l.t.Helper()
	l.want(err != nil && strings.Contains(err.Error(), cause), "the error is %v, want one about %q", err, cause)
}

func badBodies(l *lab) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for _, bad := range []struct {
		cause string
		spoil func(*engine.BodyDef)
	}{
		{"zero mass", func(d *engine.BodyDef) { d.Shapes = nil }},
		{"zero mass", func(d *engine.BodyDef) { d.Shapes[0].Density = 0 }},
		{"zero mass", func(d *engine.BodyDef) { d.Shapes[0].Sensor = true }},
		{"zero mass", func(d *engine.BodyDef) { d.Shapes[0] = engine.Segment(vec{}, vec{1, 0}, 0) }},
		{"density", func(d *engine.BodyDef) { d.Shapes[0].Density = nan }},
		{"friction", func(d *engine.BodyDef) { d.Shapes[0].Friction = -1 }},
		{"bounce", func(d *engine.BodyDef) { d.Shapes[0].Bounce = -1 }},
		{"belt", func(d *engine.BodyDef) { d.Shapes[0].Belt = nan }},
		{"radius", func(d *engine.BodyDef) { d.Shapes[0] = engine.Circle(-1) }},
		{"points", func(d *engine.BodyDef) { d.Shapes[0] = engine.Shape{} }},
		{"points", func(d *engine.BodyDef) { d.Shapes[0] = engine.Polygon(vec{}, vec{}, vec{}, make([]vec, 6)...) }},
		{"convex", func(d *engine.BodyDef) { d.Shapes[0] = engine.Box(1, 0) }},
		{"convex", func(d *engine.BodyDef) { d.Shapes[0] = engine.Polygon(vec{}, vec{4, 0}, vec{1, 1}, vec{0, 4}) }},
		{"OneWay", func(d *engine.BodyDef) { d.Shapes[0].OneWay = vec{nan, 0} }},
		{"position", func(d *engine.BodyDef) { d.Position[1] = nan }},
		{"velocity", func(d *engine.BodyDef) { d.Velocity[0] = inf }},
		{"angle", func(d *engine.BodyDef) { d.Angle = nan }},
		{"drag", func(d *engine.BodyDef) { d.Drag = -60 }},
		{"kind", func(d *engine.BodyDef) { d.Kind = 7 }},
	} {
		def := body(engine.Dynamic, 0, 0, engine.Box(1, 1))
		bad.spoil(&def)
		_, err := l.AddBody(def)
		l.refused(err, bad.cause)
	}
	l.steps(1)
	l.want(len(l.Moved()) == 0, "a refused body exists: %+v", l.Moved())
}

func badChanges(l *lab) {
	nan := float32(math.NaN())
	floor, ball := l.floor(), l.dynamic(0, 9, engine.Circle(1))
	for _, bad := range []struct {
		cause string
		def   engine.JointDef
	}{
		{"does not exist", engine.JointDef{A: ball, B: 99}},
		{"does not exist", engine.JointDef{B: ball}},
		{"same body", engine.JointDef{A: ball, B: ball}},
		{"dynamic", engine.JointDef{A: floor}},
		{"anchor", engine.JointDef{A: ball, AnchorB: vec{nan, 0}}},
		{"length", engine.JointDef{Kind: engine.Distance, A: ball, MinLength: 2, Length: 1}},
		{"force", engine.JointDef{Kind: engine.Motor, A: ball, MaxForce: -1}},
		{"axis", engine.JointDef{Kind: engine.Slider, A: ball}},
		{"lower limit", engine.JointDef{A: ball, Limited: true, Min: 1}},
		{"in radians", engine.JointDef{A: ball, Limited: true, Min: -45, Max: 45}},
		{"takes limits", engine.JointDef{Kind: engine.Weld, A: ball, Limited: true}},
		{"no spring", engine.JointDef{Kind: engine.Weld, A: ball, Stiffness: 1}},
		{"no MaxForce", engine.JointDef{Kind: engine.Weld, A: ball, MaxForce: 1}},
	} {
		_, err := l.AddJoint(bad.def)
		l.refused(err, bad.cause)
	}
	rope := engine.JointDef{Kind: engine.Distance, A: ball, Length: 99}
	id := l.join(rope)
	rope.Length = nan
	l.refused(l.SetJoint(id, rope), "length")
	l.refused(l.SetJoint(id, engine.JointDef{A: ball}), "keeps its kind")
	l.refused(l.SetStates([]engine.Motion{{Body: ball}, {Body: floor, State: engine.State{Spin: nan}}}), "spin")
	l.refused(l.Configure(engine.Settings{Gravity: vec{0, nan}}), "gravity")
	l.Step(nan)
	l.Step(-1)
	l.steps(60)
	l.near("the height", l.y(ball), 9-gravity/2, 0.1)
}

func unknownIDs(l *lab) {
	ball := l.dynamic(0, 0, engine.Circle(1))
	for _, id := range []engine.BodyID{0, ball + 1, math.MaxUint32} {
		l.RemoveBody(id)
		l.RemoveJoint(engine.JointID(id))
		l.set(id, engine.State{Spin: 1})
		l.must(l.SetJoint(engine.JointID(id), engine.JointDef{}))
		l.want(l.JointLoad(engine.JointID(id)) == engine.Load{}, "joint %d exists", id)
		l.want(l.State(id) == engine.State{} && len(l.AppendContacts(nil, id)) == 0, "body %d exists", id)
	}
	l.steps(1)
	l.want(len(l.Moved()) == 1, "Moved is %+v", l.Moved())
	l.must(l.Close())
}

func coincident(l *lab) {
	for _, a := range samples() {
		l.static(0, 0, a.shape, engine.Segment(vec{-1, 0}, vec{1, 0}, 0))
		l.dynamic(0, 0, a.shape, engine.Segment(vec{-1, 0}, vec{1, 0}, 0))
		l.dynamic(0, 0, a.shape)
	}
	l.steps(60)
	l.wantFinite()
}

func (l *lab) wantFinite() {
	for _, m := range l.Moved() {
		sum := float64(m.Position[0] + m.Position[1] + m.Velocity[0] + m.Velocity[1] + m.Angle + m.Spin)
		l.want(!math.IsNaN(sum) && !math.IsInf(sum, 0), "a body's state is %+v", m)
	}
}

// drawExtreme mostly keeps a number, and sometimes swaps it for a nasty one.
func drawExtreme(t *rapid.T, usual float32) float32 {
	nasty := []float32{0, 2e-4, 1e-12, -1, 1e3, engine.Limit, -engine.Limit, 1e30, float32(math.NaN())}
	if i := int(between(t, 0, 90)) - 80; i >= 0 && i < len(nasty) {
		return nasty[i]
	}
	return usual
}

func drawExtremeBody(t *rapid.T) engine.BodyDef {
	def := drawBody(t)
	def.Upright = rapid.Bool().Draw(t, "upright")
	s := &def.Shapes[0]
	s.Report = true
	if rapid.IntRange(0, 5).Draw(t, "one-way") == 5 {
		*s = oneWay(*s)
	}
	for _, x := range []*float32{&def.Position[0], &def.Velocity[1], &def.Spin, &def.AntiGravity, &def.Drag, &s.Density, &s.Friction, &s.Bounce, &s.Belt, &s.Radius, &s.Points[0][0]} {
		*x = drawExtreme(t, *x)
	}
	return def
}

func drawExtremeJoint(t *rapid.T, a, b engine.BodyID) engine.JointDef {
	def := engine.JointDef{
		Kind: engine.JointKind(rapid.IntRange(0, int(engine.Wheel)).Draw(t, "kind")), A: a, B: b, AnchorA: vec{drawExtreme(t, 0), 0},
		MinLength: drawExtreme(t, 0), Length: drawExtreme(t, 2), Speed: drawExtreme(t, 3), MaxForce: drawExtreme(t, 0),
		Axis: vec{0, 1}, Angle: drawExtreme(t, 1), Min: drawExtreme(t, -1), Max: drawExtreme(t, 1), Rest: drawExtreme(t, 0),
	}
	if def.Kind != engine.Weld {
		def.Stiffness, def.Damping = drawExtreme(t, 50), drawExtreme(t, 1)
	}
	if def.Kind == engine.Pivot || def.Kind == engine.Slider || def.Kind == engine.Wheel {
		def.Limited, def.MotorForce = rapid.Bool().Draw(t, "limited"), drawExtreme(t, 9)
	}
	return def
}

// randomCalls does not mind which calls are refused: it wants finite states, and
// an end for every begin.
func randomCalls(t *rapid.T, l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	ids := []engine.BodyID{0, l.floor()}
	pick := func() engine.BodyID { return rapid.SampledFrom(ids).Draw(t, "body") }
	for tag := range uint64(60) {
		switch rapid.IntRange(0, 7).Draw(t, "call") {
		case 0, 1, 2:
			def := drawExtremeBody(t)
			def.Tag = tag
			if id, err := l.AddBody(def); err == nil {
				ids = append(ids, id)
			}
		case 3:
			_, _ = l.AddJoint(drawExtremeJoint(t, pick(), pick()))
		case 4:
			l.RemoveBody(pick())
			l.RemoveJoint(engine.JointID(pick()))
		case 5:
			l.set(pick(), drawState(t))
		default:
			l.steps(rapid.IntRange(1, 40).Draw(t, "steps"))
			l.wantFinite()
		}
	}
	for _, id := range slices.Backward(ids) {
		l.RemoveBody(id)
	}
	l.steps(1)
	l.want(len(l.touching) == 0, "contacts never ended: %v", l.touching)
}
