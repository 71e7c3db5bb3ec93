package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// A body that is crushed or whirled against a thin kinematic shape sinks a little
// further in each step. So, last of all, the middle of each of its shapes is kept
// out, as keepMiddlesOut does for static ones, but in the kinematic body's own frame.

// carried returns where a point would be if it had gone along with a body through the step.
func (e *Engine) carried(point geom.Vec, by *body) geom.Vec {
	shift := e.shiftOf(by)
	arm := point.Sub(by.centre.Sub(linear(*shift)))
	if shift.W != 0 {
		arm = geom.RotOf(geom.Wrap(shift.W)).Turn(arm)
	}
	return by.centre.Add(arm)
}

func (p *part) keepOutOfKinematics(id int32) {
	const tries = 3
	b := &p.bodies.All[id]
	for try := 1; try <= tries && b.kind == engine.Dynamic; try++ {
		wall, fraction := p.firstKinematic(b)
		if fraction == 1 || try > 1 && fraction > 0.9 {
			return
		}
		if try == tries { // an off-centre shape moves along an arc, so part of the way may be no better
			fraction = 0
		}
		shift, by := p.shiftOf(b), &p.bodies.All[p.shapes.All[wall].body]
		run, turn := b.centre.Sub(p.carried(b.centre.Sub(linear(*shift)), by)), shift.W
		if b.invInertia > 0 {
			turn -= p.shiftOf(by).W
		}
		p.takeBack(b, run.Scale(1-fraction), geom.Mul(turn, 1-fraction))
		p.stopAtWalls(b)
		p.record(id, b, b.travel(shift))
	}
}

// firstKinematic returns the kinematic shape that least lets a body make its way, and how much it lets it.
func (p *part) firstKinematic(b *body) (wall int32, first float32) {
	first = 1
	for own := b.firstShape; own != 0; own = p.shapes.All[own].next {
		s := &p.shapes.All[own]
		way := s.sweptBox(p.shiftOf(b))
		p.near = p.strays.AppendOverlaps(p.moving.AppendOverlaps(p.near[:0], way), way)
		for _, other := range p.near {
			o := &p.shapes.All[other]
			if o.dynamic || s.isOneWay || o.isOneWay || !s.blocks(o) || p.joinedApart(s.body, o.body) {
				continue
			}
			from, to := p.wayOfMiddle(s)
			fraction, _ := o.hull.Approach(p.carried(from, &p.bodies.All[o.body]), to, s.clearance())
			if fraction < first || fraction == first && other < wall {
				wall, first = other, fraction
			}
		}
	}
	return wall, first
}
