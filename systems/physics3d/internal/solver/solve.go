package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/wide"
)

const (
	jointHertz = 60

	// batchesToShare is the least work in a colour that is worth sharing out.
	batchesToShare = 24
)

// plan holds what the jobs of a step share.
type plan struct {
	h             float32 // the length of a substep
	contact, wall wide.Softness
	joint         rigid.Softness
	batches       [rigid.Colours]int

	pass   rigid.Pass
	colour uint8
}

func (e *Engine) setStep(dt float32) {
	if e.dt != 0 && dt != e.dt {
		e.scaleImpulses(min(dt/e.dt, 4))
	}
	e.dt = dt
	h := dt / rigid.Substeps
	soften := func(hertz float32) wide.Softness {
		s := rigid.Soften(hertz, rigid.ContactDamping, h)
		return wide.Softness{Rate: s.Rate, Give: s.Give, Leak: s.Leak, LeastBias: -rigid.MaxPush, PerStep: 1 / h}
	}
	e.plan.h, e.plan.contact, e.plan.wall = h, soften(rigid.ContactHertz), soften(rigid.WallHertz)
	e.plan.joint = rigid.Soften(jointHertz, rigid.JointDamping, h)
}

// scaleImpulses keeps the forces as they were when the step's length changes.
func (e *Engine) scaleImpulses(by float32) {
	for _, contacts := range [2][]contact{e.contacts, e.dormant} {
		for i := range contacts {
			c := &contacts[i]
			c.rub, c.twist = c.rub.Scale(by), c.twist*by
			for j := range c.points {
				c.points[j].push *= by
			}
		}
	}
	for i := range e.joints.All {
		for j := range e.joints.All[i].impulses {
			e.joints.All[i].impulses[j] *= by
		}
	}
}

// solve finds the awake bodies' new velocities, and how far they move.
func (e *Engine) solve() {
	e.sizeSlots()
	e.crew.Each((*part).loadBodies)
	e.crew.Each((*part).prepare)
	clear(e.plan.batches[:])
	for _, p := range e.parts {
		for colour := range p.runs {
			for i := range p.runs[colour] {
				e.plan.batches[colour] += len(p.runs[colour][i].Batches)
			}
		}
	}
	e.broken = e.broken[:0]
	e.linkJoints()
	for range rigid.Substeps {
		e.crew.Each((*part).accelerate)
		e.runPass(rigid.Warm)
		e.runPass(rigid.Push)
		e.crew.Each((*part).advance)
		e.strainJoints(false)
		e.turnJointed()
		e.linkJoints()
		e.runPass(rigid.Relax)
		e.strainJoints(true)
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
	for i := range e.links {
		e.solveLink(&e.links[i], pass)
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
		for points := range solid.MaxPoints {
			for _, p := range e.parts {
				e.solveRun(&p.runs[colour][points])
			}
		}
	}
}

func (p *part) solveColour() {
	for points := range solid.MaxPoints {
		p.solveRun(&p.runs[p.plan.colour][points])
	}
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
		e.slots.Warm(run)
	case rigid.Push:
		e.slots.Push(run, soft)
	case rigid.Relax:
		e.slots.Relax(run, soft)
	}
}
