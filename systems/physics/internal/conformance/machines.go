package conformance

import (
	"math"
	"testing"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func (s suite) machines(t *testing.T) {
	s.run(t, "a slider is a slope with no friction, up to its limit", slope)
	s.run(t, "a slider's motor lifts what its force allows", lift)
	s.run(t, "a slider's spring has its period, and its sag", slidingSpring)
	s.run(t, "a slider on a turning arm throws its bead outwards", bead)
	s.run(t, "a free pair on a slider keeps its momentum", freeSlider)
	s.run(t, "a pivot's limits hold a door, across half a turn", door)
	s.run(t, "a pivot's motor has its torque, and brakes", hingeMotor)
	s.run(t, "a pivot's spring has its period", hingeSpring)
	s.run(t, "a weld bears a beam, and tells its load", beam)
	s.run(t, "a welded pair turns as one body", weldedPair)
	s.run(t, "a car sags on its springs, and drives at its wheels' speed", car)
	s.run(t, "each link of a chain bears what hangs below it, asleep too", hangingLoads)
	s.run(t, "a rod tells the force that keeps a stone on its circle", sling)
	s.run(t, "a hub holds more joints than there are colours", hub)
	s.run(t, "bodies that cannot turn take every joint", uprightJoints)
}

func (l *lab) change(id engine.JointID, def engine.JointDef) {
	l.t.Helper()
	l.must(l.SetJoint(id, def))
}

func (l *lab) wantLoad(id engine.JointID, force vec, torque float32) {
	l.t.Helper()
	load, tolerance := l.JointLoad(id), 0.02*force.Len()+0.02
	l.near("the force along X", load.Force[0], force[0], tolerance)
	l.near("the force along Y", load.Force[1], force[1], tolerance)
	l.near("the torque", load.Torque, torque, max(torque, -torque)/50+tolerance)
}

func slope(l *lab) {
	axis := vec{0.8, -0.6}
	crate := l.add(engine.BodyDef{Kind: engine.Dynamic, State: engine.State{Angle: 1}, Shapes: []engine.Shape{engine.Box(1, 1).At(0.5, 0)}})
	id := l.join(engine.JointDef{Kind: engine.Slider, A: crate, Axis: axis, Angle: 1, Limited: true, Min: -1, Max: 4})
	l.steps(60)
	l.near("the speed", l.State(crate).Velocity.Dot(axis), 0.6*gravity, 0.02)
	l.near("the way off the line", cross(axis, l.State(crate).Position), 0, 0.005)
	for range 120 {
		l.steps(1)
		l.want(l.State(crate).Position.Dot(axis) < 4.03, "it overran its limit, to %v", l.State(crate).Position)
	}
	l.near("the travel", l.State(crate).Position.Dot(axis), 4, 0.005)
	l.near("the angle", l.State(crate).Angle, 1, 0.005)
	l.wantLoad(id, vec{0, gravity}, gravity*turned(vec{0.5, 0}, 1)[0])
}

func lift(l *lab) {
	def := engine.JointDef{Kind: engine.Slider, A: l.dynamic(0, 0, engine.Box(2, 1)), Axis: vec{0, 1}, Speed: 3, MotorForce: 24}
	id := l.join(def)
	l.steps(60)
	l.near("the speed after a second", l.State(def.A).Velocity[1], 24/2-gravity, 0.02)
	l.steps(60)
	l.near("the final speed", l.State(def.A).Velocity[1], 3, 0.01)
	l.wantLoad(id, vec{0, 2 * gravity}, 0)
	def.MotorForce = 0
	l.change(id, def)
	l.steps(60)
	l.near("the speed with no motor", l.State(def.A).Velocity[1], 3-gravity, 0.02)
}

func slidingSpring(l *lab) {
	def := engine.JointDef{Kind: engine.Slider, A: l.dynamic(0, 0, engine.Box(2, 1)), Axis: vec{0, -1}, Rest: 1, Stiffness: 40}
	id := l.join(def)
	const balance = -1 - 2*gravity/40.0
	l.near("the period", period(l, func() float32 { return l.y(def.A) - balance }), 2*math.Pi*sqrt(2.0/40), 0.02)
	l.near("the swing", vec{l.y(def.A) - balance, l.State(def.A).Velocity[1] / sqrt(40/2)}.Len(), -balance, 0.15)
	def.Damping = 12
	l.change(id, def)
	l.steps(200)
	l.near("the height", l.y(def.A), balance, 0.005)
}

func bead(l *lab) {
	l.weightless()
	arm, ball := l.add(body(engine.Kinematic, 0, 0)), l.dynamic(1, 0, engine.Circle(0.2))
	l.set(arm, engine.State{Spin: 1})
	l.set(ball, engine.State{Position: vec{1, 0}, Velocity: vec{0, 1}, Spin: 1})
	l.join(engine.JointDef{Kind: engine.Slider, A: ball, B: arm, Axis: vec{1, 0}})
	l.steps(120)
	l.near("the way from where it should be", l.State(ball).Position.Sub(turned(vec{float32(math.Cosh(2)), 0}, 2)).Len(), 0, 0.08)
}

func freeSlider(l *lab) {
	l.weightless()
	a, b := l.dynamic(2, 1, engine.Box(1, 1)), l.dynamic(0, 0, engine.Box(3, 1))
	l.join(engine.JointDef{Kind: engine.Slider, A: a, B: b, AnchorA: vec{0, -1}, Axis: vec{1, 0}, Limited: true, Min: 1, Max: 3})
	l.throw(a, 4, 2)
	l.steps(300)
	sa, sb := l.State(a), l.State(b)
	l.near("the momentum that was lost", sa.Velocity.Add(sb.Velocity.Mul(3)).Sub(vec{4, 2}).Len(), 0, 0.01)
	l.near("the angle between them", turned(vec{1, 0}, sa.Angle-sb.Angle)[1], 0, 0.005)
	l.near("the way off the line", turned(sa.Position.Sub(sb.Position), -sb.Angle)[1], 1, 0.005)
}

// hinge adds a plank of mass 1 and length 2, which hangs by its end and points along an angle.
func hinge(l *lab, x, angle float32) engine.JointDef {
	state := engine.State{Position: turned(vec{1, 0}, angle).Add(vec{x, 0}), Angle: angle}
	plank := l.add(engine.BodyDef{Kind: engine.Dynamic, State: state, Shapes: []engine.Shape{engine.Box(2, 0.1).WithDensity(5)}})
	return engine.JointDef{A: plank, AnchorA: vec{-1, 0}, AnchorB: vec{x, 0}, Angle: angle}
}

// hingeInertia is that of the plank about its end.
const hingeInertia = (4+0.01)/12 + 1

func door(l *lab) {
	def := hinge(l, 0, 2)
	def.Limited, def.Min, def.Max = true, -0.1, 1.5
	id := l.join(def)
	l.steps(180)
	l.near("the way from its limit", l.State(def.A).Position.Sub(turned(vec{1, 0}, 3.5)).Len(), 0, 0.005)
	l.wantLoad(id, vec{0, gravity}, gravity*turned(vec{1, 0}, 3.5)[0])
	def.Speed, def.MotorForce = -2, 50
	l.change(id, def)
	l.steps(180)
	l.near("the way from its other limit", l.State(def.A).Position.Sub(turned(vec{1, 0}, 1.9)).Len(), 0, 0.005)
}

func hingeMotor(l *lab) {
	l.weightless()
	def := hinge(l, 0, 0)
	def.Speed, def.MotorForce = 3, 2*hingeInertia
	id := l.join(def)
	l.steps(60)
	l.near("the spin after a second", l.State(def.A).Spin, 2, 0.05)
	l.steps(180)
	l.near("the final spin", l.State(def.A).Spin, 3, 0.02)
	def.Speed = 0
	l.change(id, def)
	l.steps(60)
	l.near("the spin after a second of braking", l.State(def.A).Spin, 1, 0.1)
}

func hingeSpring(l *lab) {
	l.weightless()
	def := hinge(l, 0, 0)
	def.Stiffness, def.Rest = 20, 0.3
	l.join(def)
	l.near("the period", period(l, func() float32 { return l.State(def.A).Angle - 0.3 }), 2*math.Pi*sqrt(hingeInertia/20), 0.03)
}

func beam(l *lab) {
	def := hinge(l, 0, 0)
	def.Kind = engine.Weld
	root := l.join(def)
	tip := l.dynamic(2.5, 0, engine.Box(1, 1))
	outer := l.join(engine.JointDef{Kind: engine.Weld, A: tip, B: def.A, AnchorA: vec{-0.5, 0}, AnchorB: vec{1, 0}})
	l.steps(240)
	l.near("the sag", l.y(tip), 0, 0.02)
	l.wantLoad(root, vec{0, 2 * gravity}, (1+2.5)*gravity)
	l.wantLoad(outer, vec{0, gravity}, 0.5*gravity)
}

func weldedPair(l *lab) {
	l.weightless()
	a, b := l.dynamic(-1, 0, engine.Box(1, 1)), l.dynamic(1, 0, engine.Box(1, 1))
	l.join(engine.JointDef{Kind: engine.Weld, A: a, B: b, AnchorA: vec{2, 0}})
	l.throw(b, 0, 2)
	l.steps(60)
	const spin = 2 / (2 * (1 + 1.0/6))
	l.near("the first one's spin", l.State(a).Spin, spin, 0.02)
	l.near("the other's", l.State(b).Spin, spin, 0.02)
	l.near("their distance", l.State(a).Position.Sub(l.State(b).Position).Len(), 2, 0.005)
}

func car(l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	l.floor()
	chassis := l.dynamic(0, 1.5, engine.Box(4, 1))
	var ids [2]engine.JointID
	var defs [2]engine.JointDef
	for i, x := range [2]float32{-1.5, 1.5} {
		defs[i] = engine.JointDef{
			Kind: engine.Wheel, A: l.dynamic(x, 0.5, engine.Circle(0.5)), B: chassis, AnchorB: vec{x, -1}, Axis: vec{0, 1},
			Stiffness: 100, Damping: 15, Limited: true, Min: -0.5, Max: 0.5,
		}
		ids[i] = l.join(defs[i])
	}
	l.steps(180)
	l.near("the height", l.y(chassis), 1.5-2*gravity/100.0, 0.015)
	l.wantLoad(ids[0], vec{0, -2 * gravity}, 0)
	for range 240 { // as a game does, in every step
		for i := range defs {
			defs[i].Speed, defs[i].MotorForce = -8, 5
			l.change(ids[i], defs[i])
		}
		l.steps(1)
	}
	l.near("the speed", l.State(chassis).Velocity[0], 4, 0.02)
	l.near("the wheel's place", l.x(defs[1].A)-l.x(chassis), 1.5, 0.01)
}

func hangingLoads(l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	defs := []engine.JointDef{
		{Kind: engine.Pivot, AnchorA: vec{0, 2}}, {Kind: engine.Distance, MinLength: 2, Length: 2}, {Kind: engine.Distance, Length: 2},
		{Kind: engine.Weld, AnchorA: vec{0, 2}}, {Kind: engine.Spring, Length: 2, Stiffness: 200, Damping: 20},
	}
	ids, above := make([]engine.JointID, len(defs)), engine.BodyID(0)
	for i, def := range defs {
		def.A, def.B = l.dynamic(0, -2*float32(i+1), engine.Box(1, 1)), above
		ids[i], above = l.join(def), def.A
	}
	l.steps(240)
	l.want(len(l.Moved()) == 0, "still awake: %+v", l.Moved())
	for i, id := range ids {
		l.wantLoad(id, vec{0, gravity * float32(len(ids)-i)}, 0)
	}
}

func sling(l *lab) {
	l.weightless()
	stone := l.dynamic(2, 0, engine.Box(1, 1))
	id := l.join(engine.JointDef{Kind: engine.Distance, A: stone, MinLength: 2, Length: 2})
	l.throw(stone, 0, 4)
	l.steps(90)
	l.near("the force", l.JointLoad(id).Force.Len(), l.State(stone).Velocity.LenSqr()/2, 0.1)
	l.near("the speed", l.State(stone).Velocity.Len(), 4, 0.25)
}

func hub(l *lab) {
	centre := l.dynamic(0, 0, engine.Circle(3))
	root := l.join(engine.JointDef{Kind: engine.Weld, A: centre})
	var last engine.BodyID
	for i := range 40 {
		at := turned(vec{4, 0}, float32(i)*math.Pi/20)
		last = l.dynamic(at[0], at[1], engine.Box(0.25, 0.25).WithDensity(16))
		l.join(engine.JointDef{Kind: engine.Weld, A: last, B: centre, AnchorB: at})
	}
	l.steps(120)
	l.near("a spoke's length", l.State(last).Position.Len(), 4, 0.01)
	l.wantLoad(root, vec{0, (9*math.Pi + 40) * gravity}, 0)
}

func uprightJoints(l *lab) {
	for kind := range engine.Wheel + 1 {
		def := engine.JointDef{Kind: kind, A: l.character(5*float32(kind), 0), AnchorB: vec{5 * float32(kind), 0}, Axis: vec{1, 0}, Speed: 1}
		if kind == engine.Pivot || kind == engine.Wheel {
			def.Limited, def.MotorForce, def.Stiffness = true, 5, 5
		}
		l.join(def)
		l.steps(30)
		l.wantFinite()
		if falls := kind == engine.Spring || kind == engine.Motor; falls != (l.y(def.A) < -0.02) {
			l.want(false, "on a joint of kind %d the body is at %v", kind, l.State(def.A).Position)
		}
	}
}
