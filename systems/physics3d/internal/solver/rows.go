package solver

import (
	"math"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// Every joint is a few rows, each of which constrains one speed. A row is made independent of
// the joint's rigid rows before it, by Gram and Schmidt's method. One pass over them then solves
// the joint exactly, and a motor or a spring feels a door's inertia about its hinge.

// Where a joint keeps the impulse of each row. The rigid rows come first, and then a spring's.
const (
	springRow   = 5
	motorRow    = 6 // and two more, for a ball
	lowRow      = 9
	highRow     = 10
	coneRow     = 11
	rowsOfJoint = 12
)

type law uint8

const (
	rigidLaw law = iota
	springLaw
	motorLaw
	limitLaw
)

type row struct {
	force, torque  vec // on A at its anchor, for a unit of impulse; B gets the opposite
	leverA, leverB vec
	ease           float32 // the speed that a unit of impulse gives
	err            float32 // a limit's gap, a motor's speed, or how far the others are off
	law            law
	index          uint8 // in joint.impulses
}

// link is a joint as it stands in a substep.
type link struct {
	*joint
	id           JointID
	slotA, slotB int32
	massA, massB vec
	armA, armB   vec // from each centre to A's anchor
	first, count int // in Engine.rows
	held         int // how many of those are rigid
	axis         row // the one that measures its speed
}

func atan2(y, x float32) float32 { return float32(portable.Atan2(float64(y), float64(x))) }

// turnJointed turns the bodies with joints in each substep, since a sum of turns is not exact.
func (e *Engine) turnJointed() {
	for _, id := range e.jointed {
		b, slot := &e.bodies.All[id], e.stirs[id].slot
		if turn := e.slots.Mobility[slot].Root.Spin(e.slots.Velocity[slot].W).Scale(e.plan.h); turn != (vec{}) && turn.Within(Limit) {
			b.rot = geom3.Turning(turn).Mul(b.rot).Unit()
		}
	}
}

// steadying returns the inertia to add to a body that its joints pull on. A taut link swings back
// faster than a substep can follow, and would else shake its chain apart (Andrews, Teichmann and
// Kry, 2017). Under ordinary loads it is next to nothing.
func (e *Engine) steadying(id int32) float32 {
	b, stiffness := &e.bodies.All[id], float32(0)
	for next := b.firstJoint; next != 0; {
		j := &e.joints.All[next]
		anchor := j.AnchorB
		if int32(j.A) == id {
			anchor = j.AnchorA
		}
		if !j.broken {
			stiffness = max(stiffness, geom.Mul(j.force.Len(), geom3.Of(anchor).Sub(b.localCentre).Len()))
		}
		next = *j.nextOn(id)
	}
	return geom.Mul(8*e.plan.h*e.plan.h, stiffness)
}

// linkJoints makes the rows of the awake joints, as their bodies stand.
func (e *Engine) linkJoints() {
	e.links, e.rows = e.links[:0], e.rows[:0]
	for _, id := range e.awakeJoints {
		j := &e.joints.All[id]
		if j.broken {
			continue
		}
		a, b := &e.bodies.All[j.A], &e.bodies.All[j.B]
		l := linker{Engine: e, link: link{joint: j, id: JointID(id), slotA: e.slotOf(j.A), slotB: e.slotOf(j.B), first: len(e.rows)}}
		l.massA, l.massB = e.slots.Mobility[l.slotA].Mass, e.slots.Mobility[l.slotB].Mass
		l.armA = a.rot.Turn(geom3.Of(j.AnchorA).Sub(a.localCentre))
		l.armB = a.centre.Sub(b.centre).Add(e.slots.Shift[l.slotA].V.Sub(e.slots.Shift[l.slotB].V)).Add(l.armA)
		span := l.armB.Sub(b.rot.Turn(geom3.Of(j.AnchorB).Sub(b.localCentre)))
		l.build(span, a.rot.Mul(quatOf(j.FrameA)), b.rot.Mul(quatOf(j.FrameB)))
		l.count = len(e.rows) - l.first
		l.guessImpulses()
		e.links = append(e.links, l.link)
	}
}

type linker struct {
	*Engine
	link
}

// guessImpulses keeps the impulses of the rows that remain. Rigid rows share out the force and the
// torque that the joint last bore: if those turned with the bodies, a taut chain would flutter.
func (l *linker) guessImpulses() {
	var kept [rowsOfJoint]float32
	borne := l.row(l.force.Scale(l.plan.h), l.torque.Scale(l.plan.h), 0)
	for i := range l.count {
		r := &l.rows[l.first+i]
		if kept[r.index] = l.impulses[r.index]; r.law == rigidLaw {
			kept[r.index] = l.shared(r, &borne) / r.ease
		}
		if !(geom.Abs(kept[r.index]) < 1e18) {
			kept[r.index] = 0
		}
	}
	l.impulses = kept
}

// shared returns the speed that a unit of impulse on one row gives another.
func (l *link) shared(a, b *row) float32 {
	return a.force.Times(l.massA.Add(l.massB)).Dot(b.force) + a.leverA.Dot(b.leverA) + a.leverB.Dot(b.leverB)
}

// build adds a joint's rows. The span goes from B's anchor to A's.
func (l *linker) build(span vec, frameA, frameB quat) {
	if l.Kind == Distance {
		l.buildDistance(span)
		return
	}
	if l.Kind == Wheel {
		frameB = frameB.Mul(geom3.Turning(vec{Y: l.Steer}))
	}
	axes, x, relative := frameB.Mat(), frameA.Turn(vec{X: 1}), frameB.Back().Mul(frameA)
	if relative.W < 0 {
		relative = quat{V: relative.V.Neg(), W: -relative.W}
	}
	for i, axis := range [3]vec{axes.X, axes.Y, axes.Z} {
		if slides := l.Kind == Slider && i == 0 || l.Kind == Wheel && i == 1; !slides {
			l.hold(l.row(axis, vec{}, axis.Dot(span)))
		}
	}
	switch l.Kind {
	case Hinge, Wheel:
		// Directions across the mean of the two axes stay apart, however far those are off.
		mean, length := x.Add(axes.X).Unit()
		swing, across := axes.X.Cross(x).Scale(2/max(length, 0.01)), mean.Perp()
		l.hold(l.row(vec{}, across, swing.Dot(across)))
		across = mean.Cross(across)
		l.hold(l.row(vec{}, across, swing.Dot(across)))
	case Slider, Weld, Ball:
		l.align(&axes, relative)
	}
	switch l.Kind {
	case Hinge:
		l.drive(l.row(vec{}, x, l.twist(relative)), true)
	case Slider:
		l.drive(l.row(axes.X, vec{}, axes.X.Dot(span)), true)
	case Wheel:
		l.drive(l.row(axes.Y, vec{}, axes.Y.Dot(span)), false)
		l.axis = l.row(vec{}, x, 0)
		l.motor(l.axis, motorRow, l.Speed)
	case Ball:
		l.buildBall(x, &axes, relative)
	}
}

// align turns the frames together: by a spring on a ball or a weld that has one, and else rigidly.
func (l *linker) align(axes *mat, relative quat) {
	soft := l.Kind != Slider && l.sprung()
	if l.Kind == Ball && !soft {
		return
	}
	err := relative.V.Scale(2)
	if soft {
		axis, sine := relative.V.Unit()
		err = axis.Scale(2 * atan2(sine, relative.W))
	}
	errs := err.Array()
	for i, axis := range [3]vec{axes.X, axes.Y, axes.Z} {
		if r := l.row(vec{}, axis, errs[i]); soft {
			l.add(r, springLaw, springRow-2+i)
		} else {
			l.hold(r)
		}
	}
}

func (l *linker) buildBall(x vec, axes *mat, relative quat) {
	cosine := x.Dot(axes.X)
	l.motor(l.row(vec{}, x.Cross(axes.Y).Cross(x).Along(axes.Y, 1e-3), 0), motorRow+1, 0)
	l.motor(l.row(vec{}, x.Cross(axes.Z).Cross(x).Along(axes.Z, 1e-3), 0), motorRow+2, 0)
	l.drive(l.row(vec{}, x.Add(axes.X).Scale(1/max(1+cosine, 0.05)), l.twist(relative)), true)
	if l.Cone > 0 {
		axis, sine := x.Cross(axes.X).Unit()
		l.add(l.row(vec{}, axis, l.Cone-atan2(sine, cosine)), limitLaw, coneRow)
	}
}

func (l *linker) buildDistance(span vec) {
	axis, length := span.Unit()
	r := l.row(axis, vec{}, length)
	if l.Max > 0 && l.Min == l.Max {
		l.position, l.axis = length, r
		r.err -= l.Max
		l.hold(r)
		return
	}
	l.drive(r, true)
}

// twist returns the angle about X. It counts whole turns where a limit or a spring needs them.
func (l *linker) twist(relative quat) float32 {
	var near float32
	switch {
	case l.Limited && l.Max-l.Min < 2*math.Pi-0.5:
		near = geom.Mul(l.Min+l.Max, 0.5)
	case l.Limited || l.Kind == Hinge && l.Stiffness > 0:
		near = l.position
	}
	return near + geom.Wrap(geom.Mul(2, atan2(relative.V.X, relative.W))-near)
}

func (j *joint) sprung() bool { return j.Stiffness > 0 || j.Damping > 0 }

// drive adds the spring, the motor and the limits along a row whose error is the joint's position.
func (l *linker) drive(r row, motor bool) {
	position := r.err
	l.position, l.axis = position, r
	if l.sprung() && l.Kind != Ball {
		r.err = position - l.Rest
		l.add(r, springLaw, springRow)
	}
	if motor {
		l.motor(r, motorRow, l.Speed)
	}
	if l.Kind == Distance && l.Min > 0 || l.Kind != Distance && l.Limited {
		r.err = position - l.Min
		l.add(r, limitLaw, lowRow)
	}
	if l.Kind == Distance && l.Max > 0 || l.Kind != Distance && l.Limited {
		l.add(row{force: r.force.Neg(), torque: r.torque.Neg(), leverA: r.leverA.Neg(), leverB: r.leverB.Neg(), err: l.Max - position}, limitLaw, highRow)
	}
}

func (l *linker) motor(r row, index int, speed float32) {
	if l.MaxMotor > 0 && l.add(r, motorLaw, index) {
		l.rows[len(l.rows)-1].err = speed
	}
}

func (l *linker) row(force, torque vec, err float32) row {
	return row{
		force: force, torque: torque, err: err,
		leverA: l.slots.Mobility[l.slotA].Root.Lever(l.armA.Cross(force).Add(torque)),
		leverB: l.slots.Mobility[l.slotB].Root.Lever(l.armB.Cross(force).Add(torque)),
	}
}

func (l *linker) hold(r row) {
	if l.add(r, rigidLaw, l.held) {
		l.held++
	}
}

// add appends a row, less what the rigid ones cover. It drops one that is left with no effect, as under a lock.
func (l *linker) add(r row, law law, index int) bool {
	whole := l.shared(&r, &r)
	for i := range l.held {
		o := &l.rows[l.first+i]
		k := -l.shared(&r, o) / o.ease
		r.force, r.torque, r.err = r.force.Along(o.force, k), r.torque.Along(o.torque, k), r.err+geom.Mul(o.err, k)
		r.leverA, r.leverB = r.leverA.Along(o.leverA, k), r.leverB.Along(o.leverB, k)
	}
	if r.ease, r.law, r.index = l.shared(&r, &r), law, uint8(index); !(r.ease > max(1e-9*whole, 1e-12)) {
		return false
	}
	l.rows = append(l.rows, r)
	return true
}

func (e *Engine) solveLink(l *link, pass rigid.Pass) {
	a, b := e.slots.Velocity[l.slotA], e.slots.Velocity[l.slotB]
	for i := range l.count {
		r := &e.rows[l.first+i]
		change := l.impulses[r.index]
		if pass != rigid.Warm {
			speed := r.force.Dot(a.V.Sub(b.V)) + r.leverA.Dot(a.W) - r.leverB.Dot(b.W)
			l.impulses[r.index] = e.impulseOf(l.joint, r, speed, pass)
			change = l.impulses[r.index] - change
		}
		a.V, a.W = a.V.Along(r.force.Times(l.massA), change), a.W.Along(r.leverA, change)
		b.V, b.W = b.V.Along(r.force.Times(l.massB), -change), b.W.Along(r.leverB, -change)
	}
	if e.stirs[l.A].dynamic && l.slotA != 0 {
		e.slots.Velocity[l.slotA] = a
	}
	if e.stirs[l.B].dynamic && l.slotB != 0 {
		e.slots.Velocity[l.slotB] = b
	}
}

// mostRecovery bounds the speed at which a joint that is far off closes, in metres or radians a second.
const mostRecovery = 30

// impulseOf returns a row's new total.
func (e *Engine) impulseOf(j *joint, r *row, speed float32, pass rigid.Pass) float32 {
	old, h, soft := j.impulses[r.index], e.plan.h, &e.plan.joint
	switch {
	case r.law == motorLaw:
		most := geom.Mul(min(j.MaxMotor, mostForce), h)
		return geom.Clamp(old+(r.err-speed)/r.ease, -most, most)
	case r.law == springLaw && pass == rigid.Relax:
		return old // its speed is real, and nothing is to be taken back
	case r.law == springLaw:
		// The spring is implicit, so that no stiffness is too much for the substep.
		stiffness := min(j.Stiffness, mostForce)
		drag := geom.Mul(h, min(j.Damping, mostForce)+geom.Mul(h, stiffness))
		return (geom.Mul(drag, geom.Mul(old, r.ease)-speed) - geom.Mul(h*stiffness, r.err)) / (1 + geom.Mul(drag, r.ease))
	}
	total := old - speed/r.ease
	switch {
	case r.law == limitLaw && r.err > 0: // a gap, which may just be closed
		total = old - (speed+r.err/h)/r.ease
	case pass == rigid.Push:
		bias := geom.Clamp(geom.Mul(r.err, soft.Rate), -mostRecovery, mostRecovery)
		total = geom.Mul(old, 1-soft.Leak) - soft.Give*(speed+bias)/r.ease
	}
	if r.law == limitLaw {
		return max(total, 0)
	}
	return total
}

// strainJoints notes what each joint bore in a substep, and breaks those for which it was too much.
// A blow may last for one substep only.
func (e *Engine) strainJoints(canBreak bool) {
	for i := range e.links {
		l := &e.links[i]
		a, b := &e.slots.Velocity[l.slotA], &e.slots.Velocity[l.slotB]
		l.speed = l.axis.force.Dot(a.V.Sub(b.V)) + l.axis.leverA.Dot(a.W) - l.axis.leverB.Dot(b.W)
		l.force, l.torque = vec{}, vec{}
		for j := range l.count {
			r := &e.rows[l.first+j]
			size := l.impulses[r.index] / e.plan.h
			l.force, l.torque = l.force.Along(r.force, size), l.torque.Along(r.torque, size)
		}
		if !l.force.Within(1e18) || !l.torque.Within(1e18) || l.speed != l.speed {
			l.force, l.torque, l.speed = vec{}, vec{}, 0
		}
		if canBreak && (l.BreakForce > 0 && l.force.Len() > l.BreakForce || l.BreakTorque > 0 && l.torque.Len() > l.BreakTorque) {
			l.broken, l.count, e.broken = true, 0, append(e.broken, l.id)
		}
	}
}
