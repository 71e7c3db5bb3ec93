package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/wide"
)

const (
	jointHertz = 64

	// batchesToShare is the least work in a colour that is worth sharing out.
	batchesToShare = 48
)

// plan holds what the jobs of a step share.
type plan struct {
	h                           float32 // the length of a substep
	contact, wall, joint, motor wide.Softness
	batches, jointBatches       [rigid.Colours]int

	pass   rigid.Pass
	colour uint8
	moved  bool // since the joints were last measured
}

func (e *Engine) setStep(dt float32) {
	if e.dt != 0 && dt != e.dt {
		e.scaleImpulses(min(dt/e.dt, 4))
		e.loaded = false
	}
	e.dt = dt
	h := dt / rigid.Substeps
	e.plan.h = h
	e.plan.contact = soften(rigid.ContactHertz, rigid.ContactDamping, h)
	e.plan.wall = soften(rigid.WallHertz, rigid.ContactDamping, h)
	e.plan.joint = soften(jointHertz, rigid.JointDamping, h)
	e.plan.motor = wide.Softness{Give: 1, PerStep: 1 / h}
}

// scaleImpulses keeps the forces as they were when the step's length changes.
func (e *Engine) scaleImpulses(by float32) {
	for i := range e.contacts {
		for j := range e.contacts[i].points {
			p := &e.contacts[i].points[j]
			p.push, p.rub = p.push*by, p.rub*by
		}
	}
	for i := range e.joints.All {
		j := &e.joints.All[i]
		j.pin = j.pin.Scale(by)
		for role := range j.rows {
			j.rows[role] *= by
		}
	}
}

func soften(hertz, dampingRatio, h float32) wide.Softness {
	s := rigid.Soften(hertz, dampingRatio, h)
	return wide.Softness{Rate: s.Rate, Give: s.Give, Leak: s.Leak, MaxPush: rigid.MaxPush, PerStep: 1 / h}
}

// solve finds the awake bodies' new velocities, and how far they move.
func (e *Engine) solve() {
	e.sizeSlots()
	e.crew.Each((*part).prepare)
	e.loaded = true
	if len(e.awakeJoints) > 0 {
		e.crew.Each((*part).prepareJoints)
		e.countJointBatches()
	}
	for colour := range e.plan.batches {
		e.plan.batches[colour] = 0
		for _, p := range e.parts {
			e.plan.batches[colour] += len(p.runs[colour][0].Batches) + len(p.runs[colour][1].Batches)
		}
	}
	for range rigid.Substeps {
		e.crew.Each((*part).accelerate)
		e.runPass(rigid.Warm)
		e.runPass(rigid.Push)
		e.crew.Each((*part).advance)
		e.runPass(rigid.Relax)
	}
	e.crew.Each((*part).keepImpulses)
	e.settleChanged()
	e.bounce()
}

func (p *part) accelerate() {
	low, high := p.Run(len(p.awake))
	p.slots.Accelerate(low+1, high+1)
}

func (p *part) advance() {
	low, high := p.Run(len(p.awake))
	p.slots.Advance(low+1, high+1, p.plan.h)
}

func (e *Engine) runPass(pass rigid.Pass) {
	e.plan.pass = pass
	if len(e.awakeJoints) > 0 {
		e.solveJoints(pass == rigid.Relax)
		if pass != rigid.Warm { // in colours, a pull travels only a few joints in a sweep, and a long chain would stretch
			e.solveJoints(false)
		}
	}
	for colour, batches := range &e.plan.batches {
		if batches == 0 {
			continue
		}
		e.plan.colour = uint8(colour)
		if batches >= batchesToShare && !rigid.Crowded(e.plan.colour) {
			e.crew.Each((*part).solveColour)
			continue
		}
		for points := range 2 {
			for _, p := range e.parts {
				e.solveRun(&p.runs[colour][points])
			}
		}
	}
}

func (p *part) solveColour() {
	p.solveRun(&p.runs[p.plan.colour][0])
	p.solveRun(&p.runs[p.plan.colour][1])
}

func (e *Engine) solveRun(run *wide.Run) {
	if len(run.Batches) == 0 {
		return
	}
	soft := &e.plan.contact
	if e.plan.colour >= rigid.FirstWallColour {
		soft = &e.plan.wall
	}
	switch e.plan.pass {
	case rigid.Warm:
		e.slots.Warm(*run)
	case rigid.Push:
		e.slots.Push(*run, soft)
	case rigid.Relax:
		e.slots.Relax(*run, soft)
	}
}
