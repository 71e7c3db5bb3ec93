package solver

import (
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// link is a joint as it stands in a substep.
type link struct {
	*joint
	engine     *Engine
	armA, armB geom.Vec
	span       geom.Vec // from anchor A to anchor B
}

func (e *Engine) solveJoint(j *joint, pass pass) {
	if j.kind == engine.Motor {
		e.solveMotor(j, pass)
		return
	}
	// Relaxing takes back the speed that closes an error. A joint of limited
	// force needs that speed to build up, and a spring's is real.
	if pass == relax && (j.maxForce > 0 || j.kind == engine.Spring) {
		return
	}
	shiftA, shiftB := e.slots.Shift[j.endA.slot], e.slots.Shift[j.endB.slot]
	l := link{joint: j, engine: e, armA: turned(j.armA, shiftA.W), armB: turned(j.armB, shiftB.W)}
	l.span = j.offset.Add(linear(shiftB).Sub(linear(shiftA))).Add(l.armB.Sub(l.armA))
	soft := e.plan.joint
	if pass == relax {
		soft = wide.Softness{Give: 1, PerStep: soft.PerStep}
	}
	switch {
	case j.kind == engine.Pivot && pass == warm:
		l.apply(j.impulse)
	case j.kind == engine.Pivot:
		l.solvePivot(&soft)
	case j.kind == engine.Distance && pass == warm:
		axis, _ := l.span.Unit()
		l.apply(axis.Scale(j.impulse.X))
	case j.kind == engine.Distance:
		l.solveDistance(&soft)
	case pass == warm:
		l.applySpring()
	}
}

func turned(arm geom.Vec, angle float32) geom.Vec {
	if angle == 0 {
		return arm
	}
	return geom.RotOf(geom.Wrap(angle)).Turn(arm)
}

// apply gives B an impulse at its anchor, and A the opposite.
func (l *link) apply(impulse geom.Vec) {
	l.engine.kick(l.endA, impulse.Neg(), -l.armA.Cross(impulse))
	l.engine.kick(l.endB, impulse, l.armB.Cross(impulse))
}

// velocity returns that of anchor B, as anchor A sees it.
func (l *link) velocity() geom.Vec {
	a, b := l.engine.slots.Velocity[l.endA.slot], l.engine.slots.Velocity[l.endB.slot]
	return linear(b).Along(l.armB.Perp(), b.W).Sub(linear(a).Along(l.armA.Perp(), a.W))
}

// ease returns the speed that a unit impulse along an axis gives the anchors.
func (l *link) ease(axis geom.Vec) float32 {
	return l.endA.invMass + l.endB.invMass +
		turning(l.endA.invInertia, l.armA.Cross(axis)) + turning(l.endB.invInertia, l.armB.Cross(axis))
}

// limit returns the greatest impulse of a substep.
func (j *joint) limit(h float32) float32 {
	if j.maxForce == 0 {
		return math.MaxFloat32
	}
	return geom.Mul(j.maxForce, h)
}

// closingRate returns the share of an error to undo in a second. A joint of
// limited force goes no faster than it can brake, or it would overshoot.
func (l *link) closingRate(soft *wide.Softness, err float32) float32 {
	if l.maxForce == 0 || err == 0 {
		return soft.Rate
	}
	braking := l.maxForce * (l.endA.invMass + l.endB.invMass)
	return min(soft.Rate, float32(math.Sqrt(float64(braking/err))))
}

func (l *link) solvePivot(soft *wide.Softness) {
	excess := l.velocity().Along(l.span, l.closingRate(soft, l.span.Len()))
	// The 2x2 system is scaled to its trace, so that any mass keeps it in range.
	xx, yy := l.ease(geom.Vec{X: 1}), l.ease(geom.Vec{Y: 1})
	xy := -geom.Mul(l.endA.invInertia*l.armA.X, l.armA.Y) - geom.Mul(l.endB.invInertia*l.armB.X, l.armB.Y)
	trace := xx + yy
	rowX, rowY := geom.Vec{X: xx / trace, Y: xy / trace}, geom.Vec{X: xy / trace, Y: yy / trace}
	determinant := max(rowX.Cross(rowY), 1e-7) * trace
	needed := geom.Vec{X: excess.Cross(rowY), Y: rowX.Cross(excess)}
	total := l.impulse.Scale(1-soft.Leak).Along(needed, -soft.Give/determinant)
	if size, limit := total.Len(), l.limit(l.engine.plan.h); size > limit {
		total = total.Scale(limit / size)
	}
	l.apply(total.Sub(l.impulse))
	l.impulse = total
}

// solveDistance holds the nearer of the two limits. A positive impulse parts
// the anchors.
func (l *link) solveDistance(soft *wide.Softness) {
	axis, length := l.span.Unit()
	low, high := -l.limit(l.engine.plan.h), l.limit(l.engine.plan.h)
	err := length - l.length
	switch {
	case l.minLength == l.length:
	case l.minLength > 0 && length-l.minLength < -err:
		err, low = length-l.minLength, 0
	default:
		high = 0
	}
	rate, give, leak := l.closingRate(soft, geom.Abs(err)), soft.Give, soft.Leak
	if low == 0 && err > 0 || high == 0 && err < 0 {
		rate, give, leak = soft.PerStep, 1, 0 // slack, which may just be taken up
	}
	excess := l.velocity().Dot(axis) + geom.Mul(err, rate)
	total := geom.Clamp(geom.Mul(l.impulse.X, 1-leak)-give*excess/l.ease(axis), low, high)
	l.apply(axis.Scale(total - l.impulse.X))
	l.impulse.X = total
}

// applySpring is explicit for a soft spring, which so loses no energy, and
// blends into the implicit form for one too stiff for the substep to follow.
func (l *link) applySpring() {
	axis, length := l.span.Unit()
	h, ease := l.engine.plan.h, l.ease(axis)
	stiff := geom.Mul(h*h*ease, l.stiffness)
	damping := l.damping + h*l.stiffness*stiff/(1+stiff)
	force := geom.Mul(l.stiffness, length-l.length) + geom.Mul(damping, l.velocity().Dot(axis))
	l.apply(axis.Scale(-h * force / (1 + geom.Mul(h*ease, l.damping) + stiff)))
}

func (e *Engine) solveMotor(j *joint, pass pass) {
	ease := j.endA.invInertia + j.endB.invInertia
	if ease == 0 {
		return
	}
	torque := j.impulse.X
	if pass != warm {
		excess := e.slots.Velocity[j.endA.slot].W - e.slots.Velocity[j.endB.slot].W - j.speed
		limit := j.limit(e.plan.h)
		total := geom.Clamp(j.impulse.X+excess/ease, -limit, limit)
		torque, j.impulse.X = total-j.impulse.X, total
	}
	e.kick(j.endA, geom.Vec{}, -torque)
	e.kick(j.endB, geom.Vec{}, torque)
}
