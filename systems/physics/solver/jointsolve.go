package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/linkage"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

// Joints have colours of their own, apart from those of contacts. Within a colour
// each role has a run of batches, and a worker solves all the parts of its joints.

// jointRuns holds one worker's joints of one colour.
type jointRuns struct {
	lines [linkage.Pin]wide.JointRun[wide.Lines]
	pins  wide.JointRun[wide.Pins]
}

// awakeJoint is a joint that has an awake body.
type awakeJoint struct {
	id     int32
	colour uint8
}

// listAwakeJoints colours the joints afresh, so that a snapshot need not hold their colours.
func (e *Engine) listAwakeJoints() {
	e.awakeJoints = e.awakeJoints[:0]
	if len(e.joints.All) == 1 {
		return
	}
	e.palettes = rigid.Resized(e.palettes, len(e.awake)+1)
	clear(e.palettes)
	for id := range e.joints.All {
		j := &e.joints.All[id]
		a, b := &e.bodies.All[j.A], &e.bodies.All[j.B]
		if a.slot == 0 && b.slot == 0 {
			continue
		}
		colour := rigid.FreeColour(e.palettes[a.slot]|e.palettes[b.slot], a.kind != engine.Dynamic || b.kind != engine.Dynamic)
		for _, end := range [2]*body{a, b} {
			if end.kind == engine.Dynamic && end.slot != 0 {
				e.palettes[end.slot].Toggle(colour)
			}
		}
		e.awakeJoints = append(e.awakeJoints, awakeJoint{int32(id), colour})
	}
}

// countJointBatches notes how much work each colour of joints is.
func (e *Engine) countJointBatches() {
	for colour := range e.plan.jointBatches {
		e.plan.jointBatches[colour] = 0
		for _, p := range e.parts {
			e.plan.jointBatches[colour] += p.jointBatches[colour]
		}
	}
}

func (e *Engine) solveJoints(moved bool) {
	e.plan.moved = moved
	for colour, batches := range &e.plan.jointBatches {
		if batches == 0 {
			continue
		}
		e.plan.colour = uint8(colour)
		if batches >= batchesToShare && !rigid.Crowded(e.plan.colour) {
			e.crew.Each((*part).solveJointColour)
			continue
		}
		for role := range linkage.Roles {
			for _, p := range e.parts {
				p.solveRole(role)
			}
		}
	}
}

func (p *part) solveJointColour() {
	for role := range linkage.Roles {
		p.solveRole(role)
	}
}

// solveRole measures before it relaxes. The bodies then stay where they are until
// they next advance, so the next substep needs no measuring before that.
func (p *part) solveRole(role linkage.Role) {
	runs, pass := &p.jointRuns[p.plan.colour], p.plan.pass
	if p.plan.moved {
		p.measure(runs, role)
	}
	switch {
	case role == linkage.Pin && pass == rigid.Warm:
		p.slots.WarmPins(runs.pins)
	case role == linkage.Pin:
		p.slots.SolvePins(runs.pins, &p.plan.joint, pass == rigid.Relax)
	case runs.lines[role].Count == 0:
	case pass == rigid.Warm:
		p.slots.WarmLines(runs.lines[role])
	case pass == rigid.Push || role != linkage.Spring:
		p.slots.SolveLines(runs.lines[role], pass == rigid.Relax)
	}
}

func (p *part) measure(runs *jointRuns, role linkage.Role) {
	switch {
	case role == linkage.Pin:
		p.slots.MeasurePins(runs.pins, &p.plan.joint)
	case runs.lines[role].Count == 0:
	case role == linkage.Motor:
		p.slots.MeasureLines(runs.lines[role], &p.plan.motor, false)
	default:
		p.slots.MeasureLines(runs.lines[role], &p.plan.joint, role == linkage.Spring)
	}
}
