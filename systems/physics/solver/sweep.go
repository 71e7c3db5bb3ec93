package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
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

// takeBack undoes a part of the step's motion.
func (e *Engine) takeBack(b *body, by geom.Vec, turn float32) {
	shift := &e.slots.Shift[b.slot]
	shift.X, shift.Y, shift.W = shift.X-by.X, shift.Y-by.Y, shift.W-turn
	b.move(by.Neg(), -turn)
}

// stopAtWalls slides the body, as it is now turned, along its path. That cannot
// help a shape that began in a wall or turned into one, so it then makes sure
// that at least the middle of each shape stayed out.
func (p *part) stopAtWalls(b *body) {
	shift := &p.slots.Shift[b.slot]
	run := linear(*shift)
	around := geom.Box{Min: b.centre, Max: b.centre}.Grow(b.reach + b.roundest)
	if p.far = p.fixed.AppendOverlaps(p.far[:0], around.Sweep(run.Neg())); len(p.far) == 0 {
		return
	}
	if fraction := p.slideAtWalls(b, run); fraction < 1 {
		p.takeBack(b, run.Scale(1-fraction), 0)
	}
	if fraction := p.keepMiddlesOut(b); fraction < 1 {
		p.takeBack(b, linear(*shift).Scale(1-fraction), geom.Mul(shift.W, 1-fraction))
		// An off-centre shape moves along an arc, so part of the way may be no better.
		if p.keepMiddlesOut(b) < 0.9 {
			p.takeBack(b, linear(*shift), shift.W)
		}
	}
}

func (p *part) slideAtWalls(b *body, run geom.Vec) float32 {
	first := float32(1)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		s.place(b)
		path := s.hull.Bounds().Sweep(run.Neg())
		for _, other := range p.far {
			if wall := &p.shapes.All[other]; wall.fat.Overlaps(path) && s.blocks(wall) {
				first = min(first, p.slide(s, run, wall))
			}
		}
	}
	return first
}

// slide returns how much of a run, which ends where it is, a shape can make.
// An obstacle that it began deep in, or meets on a seam, does not stop it.
func (p *part) slide(s *shape, run geom.Vec, obstacle *shape) float32 {
	depth := geom.Clamp(s.inradius/2, engine.Slop/10, engine.Slop)
	fraction, hit := p.sweep.Slide(&s.hull, run, &obstacle.hull, depth)
	m := &p.sweep.Manifold
	if !hit || fraction == 0 || p.letsThrough(obstacle, m.Normal) || p.letsThrough(s, m.Normal.Neg()) ||
		obstacle.static && p.onSeam(m, obstacle, s, &p.sweep.Mover) {
		return 1
	}
	return fraction
}

// keepMiddlesOut returns how much of its shift a body can make with the middle
// of each shape well outside the walls, where a contact pushes it the right way.
func (p *part) keepMiddlesOut(b *body) float32 {
	shift := p.slots.Shift[b.slot]
	centre, rot := b.centre.Sub(linear(shift)), geom.RotOf(geom.Wrap(b.angle-shift.W))
	first := float32(1)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		arm := (&geom.Hull{Corners: s.local()}).Middle().Sub(b.localCentre)
		from, to := centre.Add(rot.Turn(arm)), b.centre.Add(b.rot.Turn(arm))
		if !s.isOneWay {
			first = min(first, p.keepMiddleOut(s, from, to))
		}
	}
	return first
}

func (p *part) keepMiddleOut(s *shape, from, to geom.Vec) float32 {
	first, clearance := float32(1), max(s.inradius/2, engine.Slop)
	path := geom.Box{Min: from, Max: from}.Sweep(to.Sub(from)).Grow(clearance)
	for _, other := range p.far {
		if wall := &p.shapes.All[other]; wall.fat.Overlaps(path) && s.blocks(wall) && !wall.isOneWay {
			fraction, outside := wall.hull.Approach(from, to, clearance)
			if !outside {
				return 1 // it was put there, and may need to cross other walls to get out
			}
			first = min(first, fraction)
		}
	}
	return first
}

// stopAtBodies sweeps a body against the others that move, each in that one's
// own frame, so that bodies that fly together do not stop each other.
func (p *part) stopAtBodies(id int32) {
	b := &p.bodies.All[id]
	run := linear(p.slots.Shift[b.slot])
	first, firstShape, back := float32(1), int32(0), geom.Vec{}
	for own := b.firstShape; own != 0; own = p.shapes.All[own].next {
		s := &p.shapes.All[own]
		p.far = p.moving.AppendOverlaps(p.far[:0], s.hull.Bounds().Sweep(run.Neg()))
		for _, other := range p.far {
			o := &p.shapes.All[other]
			relative := run.Sub(linear(p.slots.Shift[p.bodies.All[o.body].slot]))
			// Short of this, the middles cannot have passed each other.
			if relative.Len() <= s.inradius+o.inradius || o.body == id || !s.blocks(o) || p.joinedApart(id, o.body) {
				continue
			}
			if fraction := p.slide(s, relative, o); fraction < first || fraction == first && other < firstShape {
				first, firstShape, back = fraction, other, relative.Scale(1-fraction)
			}
		}
	}
	if first < 1 {
		p.takeBack(b, back, 0)
		p.stopAtWalls(b) // its path is another one now
		p.record(id, b, b.travel(&p.slots.Shift[b.slot]))
	}
}
