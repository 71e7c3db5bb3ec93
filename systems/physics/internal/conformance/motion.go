package conformance

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// motion compares simple motions with their closed forms.
func (s suite) motion(t *testing.T) {
	s.run(t, "free fall", freeFall)
	s.run(t, "lift and drag", liftAndDrag)
	s.run(t, "a body turns about its centre of mass", turnsAboutCentre)
	s.run(t, "a kinematic body keeps its course", kinematicCourse)
	s.run(t, "bounce height", bounceHeight)
	s.run(t, "momentum", momentum)
	s.run(t, "friction holds below its slope", func(l *lab) { onSlope(l, 0.55) })
	s.run(t, "friction lets go above its slope", func(l *lab) { onSlope(l, 0.7) })
	s.run(t, "a sliding disc rolls at two thirds of its speed", slideThenRoll)
	s.run(t, "an upright body does not tip", staysUpright)
}

func freeFall(l *lab) {
	ball := l.dynamic(0, 0, engine.Circle(0.5))
	l.throw(ball, 3, 0)
	l.Step(0)
	l.near("the height after a step of no time", l.y(ball), 0, 0)
	l.steps(120)
	l.near("the speed of fall", l.State(ball).Velocity[1], -2*gravity, 0.01)
	l.near("the height", l.y(ball), -2*gravity, gravity*dt*1.01)
	l.near("the distance", l.x(ball), 6, 0.01)
	want := engine.Motion{Tag: l.tags[ball], Body: ball, State: l.State(ball)}
	l.want(len(l.Moved()) == 1 && l.Moved()[0] == want, "Moved is %+v, want %+v", l.Moved(), want)
}

func liftAndDrag(l *lab) {
	def := body(engine.Dynamic, 0, 0, engine.Circle(0.5))
	def.AntiGravity, def.Drag, def.SpinDrag, def.Spin = 0.75, 2, 0.2, 10
	ball := l.add(def)
	l.steps(300)
	l.near("the terminal speed", l.State(ball).Velocity[1], -0.25*gravity/2, 0.03)
	l.near("the spin", l.State(ball).Spin, 10/math.E, 0.05)
}

func turnsAboutCentre(l *lab) {
	l.weightless()
	def := body(engine.Dynamic, 0, 0, engine.Circle(0.5).At(1, 0), engine.Circle(0.5).At(3, 0))
	def.Spin = math.Pi
	dumbbell := l.add(def)
	l.steps(60)
	l.near("the origin's X after half a turn", l.x(dumbbell), 4, 0.01)
	l.near("the origin's Y after half a turn", l.y(dumbbell), 0, 0.02)
}

func kinematicCourse(l *lab) {
	l.static(1, 0, engine.Box(0.2, 0.2))
	tray := l.add(body(engine.Kinematic, 0, 0, engine.Box(6, 1)))
	load := l.dynamic(0, 1, engine.Box(1, 1))
	l.throw(tray, 1, 0.5)
	l.steps(120)
	l.near("the tray's X", l.x(tray), 2, 0.001)
	l.near("the tray's Y", l.y(tray), 1, 0.001)
	l.near("the load's Y", l.y(load), 2, 0.02)
	l.near("the load's speed", l.State(load).Velocity[0], 1, 0.01)
}

func bounceHeight(l *lab) {
	const drop, bounce = 5, 0.8
	l.floor()
	shape := engine.Circle(0.5)
	shape.Bounce = bounce
	ball := l.dynamic(0, drop+0.5, shape)
	l.steps(70)
	var top float32
	for range 70 {
		l.steps(1)
		top = max(top, l.y(ball)-0.5)
	}
	l.near("the height of the bounce", top, drop*bounce*bounce, 0.25)
	l.steps(900)
	l.near("the speed at last", l.State(ball).Velocity[1], 0, 0.01)
}

func momentum(l *lab) {
	l.weightless()
	dense := bouncy(engine.Circle(0.5))
	dense.Density = 3
	light, heavy := l.dynamic(0, 0, engine.Circle(0.5)), l.dynamic(3, 0, dense)
	l.throw(light, 4, 0)
	l.steps(60)
	a, b := l.State(light).Velocity[0], l.State(heavy).Velocity[0]
	l.near("the momentum", a+3*b, 4, 0.001)
	l.near("the light ball's velocity", a, -2, 0.05)
}

// onSlope mixes frictions of 0.9 and 0.4, whose geometric mean is 0.6.
func onSlope(l *lab, tangent float32) {
	angle := float32(math.Atan(float64(tangent)))
	rough, smooth := engine.Box(100, 1), engine.Box(2, 0.5)
	rough.Friction, smooth.Friction = 0.9, 0.4
	start := turned(vec{0, 0.75}, angle)
	ramp, crate := body(engine.Static, 0, 0, rough), body(engine.Dynamic, start[0], start[1], smooth)
	ramp.Angle, crate.Angle = angle, angle
	l.add(ramp)
	id := l.add(crate)
	l.steps(120)
	acceleration := gravity * max(tangent-0.6, 0) / sqrt(1+tangent*tangent)
	l.near("the speed", l.State(id).Velocity.Len(), 2*acceleration, 0.02+0.1*acceleration)
}

func slideThenRoll(l *lab) {
	l.floor()
	disc := l.dynamic(0, 0.5, engine.Circle(0.5))
	l.throw(disc, 6, 0)
	l.steps(90)
	l.near("the speed", l.State(disc).Velocity[0], 4, 0.08)
	l.near("the spin", l.State(disc).Spin, -8, 0.16)
}

func staysUpright(l *lab) {
	l.static(-1, -1, engine.Box(2, 2))
	onLedge := l.character(0.4, 1)
	l.steps(120)
	l.near("the height", l.y(onLedge), 0.5, 0.02)
	l.want(mgl32.Abs(l.State(onLedge).Angle) == 0, "it turned by %g", l.State(onLedge).Angle)
}
