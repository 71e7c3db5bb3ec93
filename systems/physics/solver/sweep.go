package solver

import (
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/geom"
)

// A body that went far in a step is swept along its path, and taken back to
// where it first met something. It keeps its velocity, which the contact deals
// with in the next step.

// safeTravel is how far a body can go in a step and be left to its contacts.
// An upright body is most likely a character, who must not be seen to sink in.
func (b *body) safeTravel() float32 {
	if b.invInertia == 0 {
		return speculation
	}
	return max(b.thinnest/4, speculation/2)
}

func (e *Engine) placeShapes(b *body) {
	for id := b.firstShape; id != 0; id = e.shapes.all[id].next {
		s := &e.shapes.all[id]
		s.place(b)
	}
}

// takeBack undoes a part of the step's motion.
func (e *Engine) takeBack(b *body, by geom.Vec, turn float32) {
	shift := &e.slots.Shift[b.slot]
	shift.X, shift.Y, shift.W = shift.X-by.X, shift.Y-by.Y, shift.W-turn
	b.move(by.Neg(), -turn)
}

func (p *part) stopAtWalls(b *body) {
	shift := p.slots.Shift[b.slot]
	run := linear(shift)
	slid, turned := float32(1), float32(1)
	for id := b.firstShape; id != 0; id = p.shapes.all[id].next {
		s := &p.shapes.all[id]
		if s.sensor {
			continue
		}
		// Without its corners placed, which most bodies in open air never need.
		around := geom.Box{Min: b.centre, Max: b.centre}.Grow(b.reach + s.hull.Radius)
		if p.far = p.fixed.AppendOverlaps(p.far[:0], around.Sweep(run.Neg())); len(p.far) == 0 {
			continue
		}
		was := s.hull.Middle()
		s.place(b)
		path := s.hull.Bounds().Sweep(run.Neg()).Union(geom.Box{Min: was, Max: was})
		for _, other := range p.far {
			wall := &p.shapes.all[other]
			if wall.sensor || !wall.meets(s) || !wall.fat.Overlaps(path) {
				continue
			}
			if fraction, hit := p.slide(s, run, wall); hit && fraction > 0 {
				slid = min(slid, fraction)
			} else if !wall.isOneWay && !s.isOneWay && (hit || shift.W != 0) {
				turned = min(turned, keepMiddleOut(s, was, wall))
			}
		}
	}
	if slid = min(slid, turned); slid < 1 {
		p.takeBack(b, run.Scale(1-slid), geom.Mul(shift.W, 1-turned))
	}
}

// slide sweeps a shape along a run that ends where it is. A hit at 0 means that
// sliding cannot tell: the shape was deep in the obstacle from the start, or met
// it on a seam.
func (p *part) slide(s *shape, run geom.Vec, obstacle *shape) (fraction float32, hit bool) {
	depth := geom.Clamp(s.inradius/2, engine.Slop/10, engine.Slop)
	if fraction, hit = p.sweep.Slide(&s.hull, run, &obstacle.hull, depth); !hit || fraction == 0 {
		return fraction, hit
	}
	m, owner := &p.sweep.Manifold, &p.bodies.all[obstacle.body]
	if obstacle.isOneWay && owner.rot.Turn(obstacle.oneWay).Dot(m.Normal) < upward ||
		s.isOneWay && p.bodies.all[s.body].rot.Turn(s.oneWay).Dot(m.Normal) > -upward {
		return 1, false
	}
	if owner.kind == engine.Static && p.onSeam(m, obstacle, s, &p.sweep.Mover) {
		return 0, true
	}
	return fraction, true
}

// keepMiddleOut returns how much of its step a shape can make and keep its
// middle outside a wall, so that the contact pushes it out on the right side.
func keepMiddleOut(s *shape, was geom.Vec, wall *shape) float32 {
	direction, length := s.hull.Middle().Sub(was).Unit()
	clearance := max(s.inradius/2, engine.Slop)
	distance, _, hit := wall.hull.Ray(was, direction, length+clearance)
	if !hit || length == 0 {
		return 1
	}
	return max(distance-clearance, 0) / length
}

// stopAtBodies sweeps a body against the others that move, each in that one's
// own frame, so that bodies that fly together do not stop each other.
func (p *part) stopAtBodies(id int32) {
	b := &p.bodies.all[id]
	run := linear(p.slots.Shift[b.slot])
	first, firstShape, back := float32(1), int32(0), geom.Vec{}
	for own := b.firstShape; own != 0; own = p.shapes.all[own].next {
		s := &p.shapes.all[own]
		if s.sensor {
			continue
		}
		p.far = p.moving.AppendOverlaps(p.far[:0], s.hull.Bounds().Sweep(run.Neg()))
		for _, other := range p.far {
			o := &p.shapes.all[other]
			relative := run.Sub(linear(p.slots.Shift[p.bodies.all[o.body].slot]))
			// Short of this, the middles cannot have passed each other.
			if relative.Len() <= s.inradius+o.inradius || o.body == id || o.sensor || !o.meets(s) || p.joinedApart(id, o.body) {
				continue
			}
			fraction, hit := p.slide(s, relative, o)
			if hit && fraction > 0 && (fraction < first || fraction == first && other < firstShape) {
				first, firstShape, back = fraction, other, relative.Scale(1-fraction)
			}
		}
	}
	if first < 1 {
		// The new path is checked against the walls, from the step's start.
		shift := p.slots.Shift[b.slot]
		start := *b
		start.move(run.Neg(), -shift.W)
		p.placeShapes(&start)
		p.takeBack(b, back, 0)
		p.stopAtWalls(b)
		p.record(id, b, b.travel(&p.slots.Shift[b.slot]))
	}
}
