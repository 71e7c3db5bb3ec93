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
	shift := e.shiftOf(b)
	shift.X, shift.Y, shift.W = shift.X-by.X, shift.Y-by.Y, shift.W-turn
	b.move(by.Neg(), -turn)
}

// stopAtWalls follows the turning of a body that whirls, and then slides the body,
// as it is now turned, along its path. That cannot help a shape that began in a
// wall, so it then makes sure that at least the middle of each shape stayed out.
// It reports whether it took the body back.
func (p *part) stopAtWalls(b *body) (stopped bool) {
	shift := p.shiftOf(b)
	whole, run := *shift, linear(*shift)
	around := geom.Box{Min: b.centre, Max: b.centre}.Grow(b.reach + b.roundest)
	if p.far = p.fixed.AppendOverlaps(p.far[:0], around.Sweep(run.Neg())); len(p.far) == 0 {
		return false
	}
	if time := p.turnAtWalls(b); time < 1 {
		p.takeBack(b, run.Scale(1-time), geom.Mul(shift.W, 1-time))
		run = linear(*shift)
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
	return *shift != whole
}

func (p *part) turnAtWalls(b *body) float32 {
	first, shift := float32(1), p.shiftOf(b)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		if !s.whirls(s.swing(shift)) {
			continue
		}
		s.place(b)
		way := s.sweptBox(shift)
		for _, other := range p.far {
			wall := &p.shapes.All[other]
			if !wall.fat.Overlaps(way) || !s.blocks(wall) || p.joinedApart(s.body, wall.body) {
				continue
			}
			if time, met := p.meet(s, wall); met && !p.onSeam(&p.meeting.Manifold, wall, s, &p.meeting.Hull) {
				first = min(first, time)
			}
		}
	}
	return first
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
		p.onSeam(m, obstacle, s, &p.sweep.Mover) {
		return 1
	}
	return fraction
}

// keepMiddlesOut returns how much of its shift a body can make with the middle
// of each shape well outside the walls, where a contact pushes it the right way.
func (p *part) keepMiddlesOut(b *body) float32 {
	first := float32(1)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		if s := &p.shapes.All[id]; !s.isOneWay {
			first = min(first, p.keepMiddleOut(s))
		}
	}
	return first
}

// wayOfMiddle returns where the middle of a shape began the step, and where it is.
func (e *Engine) wayOfMiddle(s *shape) (from, to geom.Vec) {
	b := &e.bodies.All[s.body]
	shift, arm := e.shiftOf(b), (&geom.Hull{Corners: s.local()}).Middle().Sub(b.localCentre)
	return b.centre.Sub(linear(*shift)).Add(geom.RotOf(geom.Wrap(b.angle - shift.W)).Turn(arm)), b.centre.Add(b.rot.Turn(arm))
}

// clearance is how far the middle of a shape is kept from a wall.
func (s *shape) clearance() float32 { return max(s.inradius/2, engine.Slop) }

func (p *part) keepMiddleOut(s *shape) float32 {
	from, to := p.wayOfMiddle(s)
	first, clearance := float32(1), s.clearance()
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
