package solver

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// sweepBullet sweeps a dynamic body against the others, each in that one's
// own frame, so that bodies that fly together do not stop each other.
func (p *part) sweepBullet(id int32) {
	b, way := &p.bodies.All[id], &p.paths[p.stirs[id].slot]
	if b.kind != Dynamic {
		return
	}
	first, back := float32(1), vec{}
	p.eachPassed(id, false, func(own, other int32, relative vec) {
		s, o := &p.shapes.All[own], &p.shapes.All[other]
		if o.dynamic && s.blocks(o) && !p.joinedApart(id, o.body) {
			if fraction := p.slide(s, relative, o); fraction < first {
				first, back = fraction, relative.Scale(1-fraction)
			}
		}
	})
	if first < 1 {
		b.takeBack(way, back, vec{})
		p.stopAtWalls(b, way, true) // its path is another one now
		p.record(id, p.stirs[id].travel)
	}
}

// bat carries along what a body would have passed through: lighter ones as a dynamic body
// turns, and sleeping ones as a kinematic body moves.
func (p *part) bat(id int32) {
	b, way := &p.bodies.All[id], &p.paths[p.stirs[id].slot]
	if b.kind == Dynamic && !b.isBullet(geom.Mul(way.turn.Len(), b.reach)) {
		return
	}
	p.found = p.moving.AppendOverlaps(p.found[:0], b.swept(way))
	slices.Sort(p.found)
	for _, other := range p.found {
		o := &p.shapes.All[other]
		if p.bodies.All[o.body].invMass <= b.invMass || b.kind != Dynamic && p.stirs[o.body].slot != 0 || p.joinedApart(id, o.body) {
			continue
		}
		kept, _ := p.carried(id, o.world.Middle().Sub(p.paths[p.stirs[o.body].slot].run))
		passed, first := o.world.Middle().Sub(kept), float32(1)
		for s := range p.shapesOf(BodyID(id)) {
			if s.blocks(o) && passed.Len() > s.inradius+o.inradius {
				first = min(first, p.slide(o, passed, s))
			}
		}
		if first < 1 {
			p.shove(o.body, passed.Scale(first-1))
		}
	}
}

// eachPassed visits, in a fixed order, the shapes whose middles one of a body's may have passed.
func (p *part) eachPassed(id int32, walls bool, visit func(own, other int32, relative vec)) {
	run := p.paths[p.stirs[id].slot].run
	for own := p.bodies.All[id].firstShape; own != 0; own = p.shapes.All[own].next {
		s := &p.shapes.All[own]
		swept := s.world.Bounds().Sweep(run.Neg())
		if p.found = p.moving.AppendOverlaps(p.found[:0], swept); walls {
			p.found = p.fixed.AppendOverlaps(p.found, swept)
		}
		slices.Sort(p.found)
		for _, other := range p.found {
			o := &p.shapes.All[other]
			if relative := run.Sub(p.paths[p.stirs[o.body].slot].run); o.body != id && (walls || relative.Len() > s.inradius+o.inradius) {
				visit(own, other, relative)
			}
		}
	}
}

// shove carries a dynamic body along with one that would have passed through it.
func (p *part) shove(id int32, by vec) {
	b, slot := &p.bodies.All[id], p.stirs[id].slot
	way := path{from: b.rot, run: by}
	b.moveBy(by)
	p.stopAtWalls(b, &way, true)
	p.wake(id)
	if slot != 0 {
		p.paths[slot].run = p.paths[slot].run.Add(way.run)
		p.record(id, teleport)
		return
	}
	p.stirs[id].travel = teleport
	p.outgrown = p.refit(b, teleport, vec{}, p.outgrown)
	p.moved = append(p.moved, Motion{b.tag, BodyID(id), b.state()})
}

// crossSensor raises a begin and an end for two shapes that overlapped only within the step.
func (p *part) crossSensor(own, other int32, relative vec) {
	s, o := &p.shapes.All[own], &p.shapes.All[other]
	if s.sensor == o.sensor || !s.meets(o) {
		return
	}
	key, _ := p.keyFor(own, other)
	c := contact{a: int32(key >> 32), b: int32(key), flags: sensing | touching}
	if c.a != own {
		s, o, relative = o, s, relative.Neg()
	}
	if p.slide(s, relative, o) == 1 || p.collider.Gap(&o.world, &s.world, 0) < 0 {
		return
	}
	begin := p.eventOf(&c)
	for i := range p.contacts {
		if known := &p.contacts[i]; known.a == c.a && known.b == c.b && known.is(announced) {
			return
		}
	}
	// If both bodies are fast, each finds the other.
	if !slices.Contains(p.raised, begin) {
		end := begin
		end.Began = false
		p.raised = append(p.raised, begin, end)
	}
}
