package conformance

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func (s suite) joints(t *testing.T) {
	s.run(t, "a rod's pendulum has its period", func(l *lab) {
		pendulum(l, engine.JointDef{Kind: engine.Distance, MinLength: 2, Length: 2})
	})
	s.run(t, "a pivot's pendulum has its period", func(l *lab) {
		pendulum(l, engine.JointDef{Kind: engine.Pivot, AnchorA: vec{0, 2}})
	})
	s.run(t, "a rope is slack, then holds", rope)
	s.run(t, "a spring has its period", springPeriod)
	s.run(t, "a damped spring settles where it bears the weight", springSag)
	s.run(t, "a motor reaches its speed, as its torque allows", motor)
	s.run(t, "a weak pivot gives way", weakPivot)
	s.run(t, "a chain holds together", chain)
	s.run(t, "joined bodies collide only if asked", joinedCollide)
	s.run(t, "removing a joint, or its other body, lets go", letGo)
}

// period times the swings of a value about zero.
func period(l *lab, value func() float32) float32 {
	var crossings []int
	for step, last := 0, value(); step < 600; step++ {
		l.steps(1)
		if now := value(); (now < 0) != (last < 0) {
			crossings, last = append(crossings, step), now
		}
	}
	n := len(crossings) - 1
	l.want(n >= 4, "it swung only %d times", n)
	return 2 * dt * float32(crossings[n]-crossings[0]) / float32(n)
}

func pendulum(l *lab, joint engine.JointDef) {
	joint.A = l.dynamic(0, -2, engine.Circle(0.2))
	l.join(joint)
	l.throw(joint.A, 0.6, 0)
	l.near("the period", period(l, func() float32 { return l.x(joint.A) }), 2*math.Pi*sqrt(2.0/gravity), 0.04)
	l.near("the length", l.State(joint.A).Position.Len(), 2, 0.01)
}

func rope(l *lab) {
	ball := l.dynamic(0, -1, engine.Circle(0.2))
	l.join(engine.JointDef{Kind: engine.Distance, A: ball, Length: 4})
	l.steps(30)
	l.near("the speed while slack", l.State(ball).Velocity[1], -gravity/2, 0.01)
	l.steps(240)
	l.near("the height", l.y(ball), -4, 0.02)
}

func springPeriod(l *lab) {
	l.weightless()
	a, b := l.dynamic(0, 0, engine.Box(1, 1)), l.dynamic(3.5, 0, engine.Box(1, 1))
	l.join(engine.JointDef{Kind: engine.Spring, A: a, B: b, Length: 3, Stiffness: 8})
	l.near("the period", period(l, func() float32 { return l.x(b) - l.x(a) - 3 }), 2*math.Pi*sqrt(0.5/8), 0.03)
}

func springSag(l *lab) {
	crate := l.dynamic(0, -2, engine.Box(2, 1))
	l.join(engine.JointDef{Kind: engine.Spring, A: crate, Length: 2, Stiffness: 40, Damping: 6})
	l.steps(400)
	l.near("the height", l.y(crate), -2-2*gravity/40.0, 0.03)
}

func motor(l *lab) {
	shape := engine.Circle(1)
	wheel := l.dynamic(0, 0, shape)
	l.join(engine.JointDef{Kind: engine.Pivot, A: wheel})
	l.join(engine.JointDef{Kind: engine.Motor, A: wheel, Speed: 3, MaxForce: 2 * engine.MassOf([]engine.Shape{shape}).Inertia})
	l.steps(60)
	l.near("the spin after a second", l.State(wheel).Spin, 2, 0.05)
	l.steps(60)
	l.near("the final spin", l.State(wheel).Spin, 3, 0.01)
}

func weakPivot(l *lab) {
	crate := l.dynamic(0, 0, engine.Box(1, 1))
	l.join(engine.JointDef{Kind: engine.Pivot, A: crate, MaxForce: 4})
	l.steps(60)
	l.near("the speed of fall", l.State(crate).Velocity[1], 4-gravity, 0.1)
}

func chain(l *lab) {
	links := []engine.BodyID{0}
	for i := range 10 {
		joint := engine.JointDef{Kind: engine.Pivot, B: links[i], AnchorA: vec{-0.5, 0}}
		if i > 0 {
			joint.AnchorB = vec{0.5, 0}
		}
		joint.A = l.dynamic(float32(i)+0.5, 0, engine.Box(1, 0.3))
		l.join(joint)
		links = append(links, joint.A)
	}
	var lowest float32
	for range 300 {
		l.steps(1)
		lowest = min(lowest, l.y(links[10]))
	}
	l.near("the lowest that the last link swung", lowest, -9.5, 0.5)
}

func joinedCollide(l *lab) {
	l.floor()
	for i, collide := range []bool{false, true} {
		x := 5 * float32(i)
		low, high := l.dynamic(x, 0.5, engine.Box(1, 1)), l.dynamic(x, 2, engine.Box(1, 1))
		l.join(engine.JointDef{Kind: engine.Distance, A: low, B: high, Length: 5, Collide: collide})
		l.steps(120)
		l.near("the height", l.y(high), 0.5+float32(i), 0.03)
	}
}

func letGo(l *lab) {
	l.must(l.Configure(engine.Settings{Gravity: vec{0, -gravity}, Sleep: true}))
	hook := l.static(5, 0)
	a, b := l.dynamic(0, 0, engine.Circle(0.5)), l.dynamic(5, 0, engine.Circle(0.5))
	joint := l.join(engine.JointDef{Kind: engine.Pivot, A: a})
	l.join(engine.JointDef{Kind: engine.Pivot, A: hook, B: b})
	l.steps(90)
	l.want(mgl32.Abs(l.y(a))+mgl32.Abs(l.y(b)) < 0.02, "the balls hang at %g and %g", l.y(a), l.y(b))
	l.RemoveJoint(joint)
	l.RemoveJoint(joint)
	l.RemoveBody(hook)
	l.steps(60)
	l.near("the fall after removing the joint", l.y(a), -gravity/2, 0.15)
	l.near("the fall after removing the hook", l.y(b), -gravity/2, 0.15)
}
