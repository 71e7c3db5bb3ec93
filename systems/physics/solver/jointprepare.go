package solver

import (
	"math/bits"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// A batch's impulses act on its B, and a joint's on its A: so in a batch the two trade places.

// lanes counts a worker's parts of joints, by colour and role.
type lanes [rigid.Colours][linkage.Roles]uint32

// take returns the next batch and lane of a run.
func (l *lanes) take(colour uint8, role linkage.Role) (batch, lane uint32) {
	n := &l[colour%rigid.Colours][role]
	*n++
	return (*n - 1) / wide.Width, (*n - 1) % wide.Width
}

func firstRole(roles linkage.Set) linkage.Role {
	return linkage.Role(bits.TrailingZeros8(uint8(roles)))
}

func (p *part) ownJoints() []awakeJoint {
	low, high := p.Run(len(p.awakeJoints))
	return p.awakeJoints[low:high]
}

// prepareJoints copies the part's joints to batches.
func (p *part) prepareJoints() {
	p.layOutJoints()
	var next lanes
	f := filler{h: p.plan.h, sink: p.sink()}
	for _, awake := range p.ownJoints() {
		j, runs := &p.joints.All[awake.id], &p.jointRuns[awake.colour%rigid.Colours]
		f.joint, f.base, f.mover = j, &p.bodies.All[j.B], &p.bodies.All[j.A]
		f.baseArm, f.moverArm = f.base.rot.Turn(vecOf(j.AnchorB)), f.mover.rot.Turn(vecOf(j.AnchorA))
		for roles := j.roles; roles != 0; roles &= roles - 1 {
			role := firstRole(roles)
			if batch, lane := next.take(awake.colour, role); role == linkage.Pin {
				f.fillPin(&runs.pins.Batches[batch], lane)
			} else {
				f.fillLine(&runs.lines[role].Batches[batch], lane, role)
			}
		}
	}
	for colour, batches := range &p.jointBatches {
		for role := linkage.Role(0); batches > 0 && role < linkage.Roles; role++ {
			p.measure(&p.jointRuns[colour], role)
		}
	}
}

func batchesFor(count uint32) int { return int(count+wide.Width-1) / wide.Width }

func (p *part) layOutJoints() {
	var counts lanes
	for _, awake := range p.ownJoints() {
		for roles := p.joints.All[awake.id].roles; roles != 0; roles &= roles - 1 {
			counts.take(awake.colour, firstRole(roles))
		}
	}
	pins, all := 0, 0
	for colour := range counts {
		p.jointBatches[colour] = 0
		for _, count := range &counts[colour] {
			p.jointBatches[colour] += batchesFor(count)
		}
		pins, all = pins+batchesFor(counts[colour][linkage.Pin]), all+p.jointBatches[colour]
	}
	p.pins, p.lines, p.jointRuns = rigid.Resized(p.pins, pins), rigid.Resized(p.lines, all-pins), rigid.Resized(p.jointRuns, rigid.Colours)
	restPins, restLines := p.pins, p.lines
	for colour := range counts {
		runs := &p.jointRuns[colour]
		if *runs = (jointRuns{}); p.jointBatches[colour] == 0 {
			continue
		}
		shared := rigid.Crowded(uint8(colour))
		if runs.pins = cutRun(&restPins, counts[colour][linkage.Pin], shared); runs.pins.Count%wide.Width != 0 {
			runs.pins.Batches[runs.pins.Count/wide.Width].Empty(runs.pins.Count%wide.Width, p.sink())
		}
		for role := range runs.lines {
			run := &runs.lines[role]
			if *run = cutRun(&restLines, counts[colour][role], shared); run.Count%wide.Width != 0 {
				run.Batches[run.Count/wide.Width].Empty(run.Count%wide.Width, p.sink())
			}
		}
	}
}

func cutRun[B wide.Pins | wide.Lines](rest *[]B, count uint32, shared bool) wide.JointRun[B] {
	run := wide.JointRun[B]{Batches: (*rest)[:batchesFor(count)], Count: int(count), Shared: shared}
	*rest = (*rest)[len(run.Batches):]
	return run
}

// filler is a joint as it stands when a step begins.
type filler struct {
	*joint
	base, mover       *body
	baseArm, moverArm geom.Vec
	h                 float32
	sink              int32
}

func (f *filler) store(b *body) int32 {
	if b.kind != engine.Dynamic || b.slot == 0 {
		return f.sink
	}
	return b.slot
}

func (f *filler) fillEnds(w *wide.Ends, i uint32, maxForce float32) {
	i %= wide.Width
	a, b := f.base, f.mover
	w.LoadA[i], w.LoadB[i], w.StoreA[i], w.StoreB[i] = a.slot, b.slot, f.store(a), f.store(b)
	w.MassA[i], w.InertiaA[i], w.MassB[i], w.InertiaB[i] = a.invMass, a.invInertia, b.invMass, b.invInertia
	w.StartA.Set(i, f.baseArm.X, f.baseArm.Y)
	w.StartB.Set(i, f.moverArm.X, f.moverArm.Y)
	w.Offset.Set(i, b.centre.X-a.centre.X, b.centre.Y-a.centre.Y)
	if w.Limit[i], w.Braking[i] = wide.Unlimited, wide.Unlimited; maxForce > 0 {
		w.Limit[i], w.Braking[i] = maxForce*f.h, maxForce*(a.invMass+b.invMass)
	}
}

// fillPin starts the sum so that it ends as that of this step's impulses alone.
func (f *filler) fillPin(w *wide.Pins, i uint32) {
	f.fillEnds(&w.Ends, i, f.MaxForce)
	w.Impulse.Set(i, f.pin.X, f.pin.Y)
	w.Sum.Set(i, -f.pin.X, -f.pin.Y)
}

func (f *filler) fillLine(w *wide.Lines, i uint32, role linkage.Role) {
	row := linkage.RowOf(&f.JointDef, role)
	if f.fillEnds(&w.Ends, i, row.MaxForce); role == linkage.Motor {
		w.Braking[i] = wide.Unlimited // it has no error to close
	}
	axis, turn := f.aim(&row)
	w.StartAxis.Set(i, axis.X, axis.Y)
	w.Free[i], w.Turn[i], w.Start[i] = float32(one(row.Free)), turn, 0
	if turn != 0 {
		w.Start[i] = turn * linkage.AngleOf(&f.JointDef, f.mover.angle, f.base.angle)
	}
	w.Low[i], w.High[i], w.Speed[i] = row.Low, row.High, row.Speed
	w.Stiffness[i], w.Damping[i] = f.h*f.Stiffness, f.h*f.Damping
	w.Impulse[i], w.Sum[i] = f.rows[role], -f.rows[role]
}

// aim returns a row's axis in the world, and its share of the angle.
//
// What a joint holds at zero can be added to its other rows freely. Each gets as
// much as keeps it from disturbing that part, so that the two need not take turns
// to agree, and a door's limit feels the door's inertia about its hinge.
func (f *filler) aim(row *linkage.Row) (axis geom.Vec, turn float32) {
	a, b := f.base.invInertia, f.mover.invInertia
	switch {
	case row.Turns() && f.roles.Has(linkage.Pin) && f.MaxForce == 0:
		return f.pinReaction(), 1
	case row.Turns():
		return geom.Vec{}, 1
	}
	axis = f.base.rot.Turn(vecOf(row.Axis))
	if f.roles.Has(linkage.Angle) {
		reach := f.mover.centre.Sub(f.base.centre).Add(f.moverArm)
		turn = -(geom.Mul(a, reach.Cross(axis)) + geom.Mul(b, f.moverArm.Cross(axis))) / (a + b)
	}
	return axis, turn
}

// pinReaction returns the impulse with which the pin answers a unit torque.
func (f *filler) pinReaction() geom.Vec {
	a, b := f.baseArm.Perp(), f.moverArm.Perp()
	ia, ib, mass := f.base.invInertia, f.mover.invInertia, f.base.invMass+f.mover.invMass
	scale := 1 / (mass + geom.Mul(ia, a.Dot(a)) + geom.Mul(ib, b.Dot(b)))
	ia, ib, mass = ia*scale, ib*scale, geom.Mul(mass, scale)
	rowX := geom.Vec{X: mass}.Along(a, ia*a.X).Along(b, ib*b.X)
	rowY := geom.Vec{Y: mass}.Along(a, ia*a.Y).Along(b, ib*b.Y)
	drift := a.Scale(ia).Along(b, ib)
	return geom.Vec{X: drift.Cross(rowY), Y: rowX.Cross(drift)}.Scale(-1 / max(rowX.Cross(rowY), 1e-7))
}

// keepJointImpulses copies what the next step needs back from the batches, and adds up the loads.
func (p *part) keepJointImpulses() {
	var next lanes
	perSecond := 1 / p.dt
	for _, awake := range p.ownJoints() {
		j, runs := &p.joints.All[awake.id], &p.jointRuns[awake.colour%rigid.Colours]
		var push geom.Vec
		var twist float32
		for roles := j.roles; roles != 0; roles &= roles - 1 {
			role := firstRole(roles)
			batch, i := next.take(awake.colour, role)
			if role == linkage.Pin {
				w := &runs.pins.Batches[batch]
				j.pin = geom.Vec{X: w.Impulse.X[i], Y: w.Impulse.Y[i]}
				push = push.Add(j.pin.Add(geom.Vec{X: w.Sum.X[i], Y: w.Sum.Y[i]}))
				continue
			}
			w := &runs.lines[role].Batches[batch]
			j.rows[role] = w.Impulse[i]
			sum := w.Sum[i] + w.Impulse[i]
			push, twist = push.Along(geom.Vec{X: w.Axis.X[i], Y: w.Axis.Y[i]}, sum), twist+geom.Mul(w.Turn[i], sum)
		}
		j.force, j.torque = push.Scale(perSecond), twist*perSecond
		if !(geom.Abs(push.X)+geom.Abs(push.Y)+geom.Abs(twist) < 1e18) {
			j.effort = effort{}
		}
	}
}
