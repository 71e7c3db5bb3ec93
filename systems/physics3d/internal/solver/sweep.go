package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

// A body that went far in a step is swept along its path, and taken back to
// where it first met something. It keeps its velocity, which the contact deals
// with in the next step.

// safeTravel is how far a body can go in a step and be left to its contacts. One in the
// air must not be seen to sink in as it lands; one that is on a wall mostly moves along it.
func (b *body) safeTravel() float32 {
	if b.palette>>rigid.FirstWallColour == 0 {
		return max(geom.Mul(b.thinnest, 0.125), min(b.thinnest/2, speculation))
	}
	return b.thinnest / 2
}

// takeBack undoes a part of the step's motion.
func (b *body) takeBack(way *path, run, turn vec) {
	way.run, way.turn = way.run.Sub(run), way.turn.Sub(turn)
	if turn != (vec{}) {
		own := b.rot.Back().Turn(b.spin)
		b.rot = geom3.Turning(way.turn).Mul(way.from).Unit()
		// A rod's spin about its length would be a vast energy about any other axis.
		if b.tumbles() {
			b.spin = b.rot.Turn(own)
		}
	}
	b.moveBy(run.Neg())
}

// unfall takes back the speed that a body in free flight gained in the part of the step that
// it lost. A ball would else bounce higher each time.
func (e *Engine) unfall(b *body, lost float32) {
	if b.palette == 0 && b.firstJoint == 0 {
		b.setVelocity(b.velocity.Along(geom3.Of(e.settings.Gravity), -b.gravityScale*e.dt*lost), b.spin)
	}
}

// swept returns a box around all that the body passed.
func (b *body) swept(way *path) geom3.Box {
	return geom3.Around(b.centre, geom3.All(b.reach+b.roundest)).Sweep(way.run.Neg())
}

func (p *part) stopAtWalls(b *body, way *path, fast bool) {
	if p.walls = p.fixed.AppendOverlaps(p.walls[:0], b.swept(way)); len(p.walls) > 0 {
		p.stop(b, way, fast, vec{})
	}
}

// stop slides a fast body, as it is now turned, along its path, and then follows the corners
// that its turning moved. That cannot help a shape that began in one of the part's walls, so
// it then makes sure that at least the middle of each shape stayed out.
func (p *part) stop(b *body, way *path, fast bool, wallVelocity vec) {
	if fast {
		if fraction := p.slideAtWalls(b, way.run); fraction < 1 {
			b.takeBack(way, way.run.Scale(1-fraction), vec{})
			p.unfall(b, 1-fraction)
		}
		// A corner's path is an arc and its ray is straight, so a second look comes closer.
		for try := 0; try < 2 && geom.Mul(way.turn.Len(), b.reach) > b.tipDepth(); try++ {
			fraction := p.keepTipsOut(b, way)
			if fraction == 1 {
				break
			}
			b.takeBack(way, way.run.Scale(1-fraction), way.turn.Scale(1-fraction))
		}
	}
	fraction, normal, closing := p.keepMiddlesOut(b, way)
	if fraction == 1 {
		return
	}
	// Its contacts have had their turn, and may never stop it: a rod can pivot on its far end.
	if fraction < 0.1 {
		b.setVelocity(b.velocity.Along(normal, -min(b.velocity.Sub(wallVelocity).Dot(normal), 0)), b.spin)
	}
	// It loses first only its way into that wall, so that it can still slide and turn itself free.
	b.takeBack(way, normal.Scale(-1.01*closing*(1-fraction)), vec{})
	if fraction, _, _ = p.keepMiddlesOut(b, way); fraction < 1 {
		b.takeBack(way, way.run.Scale(1-fraction), way.turn.Scale(1-fraction))
		// An off-centre shape moves along an arc, so part of the way may be no better.
		if fraction, _, _ = p.keepMiddlesOut(b, way); fraction < 0.9 {
			b.takeBack(way, way.run, way.turn)
		}
	}
}

func (p *part) slideAtWalls(b *body, run vec) float32 {
	first, turn := float32(1), b.rot.Mat()
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		s.world.Place(&s.local, b.origin, &turn)
		swept := s.world.Bounds().Sweep(run.Neg())
		for _, other := range p.walls {
			if wall := &p.shapes.All[other]; wall.fat.Overlaps(swept) && s.blocks(wall) {
				first = min(first, p.slide(s, run, wall))
			}
		}
	}
	return first
}

// slide returns how much of a run, which ends where it is, a convex shape can make.
// An obstacle that it began deep in, or only grazes, does not stop it.
func (p *part) slide(s *shape, run vec, obstacle *shape) float32 {
	depth, mover := min(geom.Mul(s.inradius, 0.25), Slop), s.world
	mover.At = mover.At.Sub(run)
	if hit, ok := p.collider.Cast(&obstacle.world, &mover, solid.Cast{Run: run, Limit: 1, Skin: -depth, Graze: depth, Leave: true}); ok {
		return hit.Fraction
	}
	return 1
}

// tipDepth is how far a corner may turn into a wall, and be left to its contact.
func (b *body) tipDepth() float32 { return max(b.thinnest/2, speculation) }

// keepTipsOut returns how much of its path a body can make before a corner, or an end of a
// capsule, plunges into a wall, as when a plank lands on one end and slaps down the other.
func (p *part) keepTipsOut(b *body, way *path) float32 {
	first, start := float32(1), b.centre.Sub(way.run)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		middle := start.Add(way.from.Turn(s.local.Middle().Sub(b.localCentre)))
		for _, tip := range p.collider.Tips(&s.local) {
			arm := tip.Sub(b.localCentre)
			from, to := start.Add(way.from.Turn(arm)), b.centre.Add(b.rot.Turn(arm))
			run, swept := to.Sub(from), geom3.Around(from, vec{}).With(to)
			for _, other := range p.walls {
				wall := &p.shapes.All[other]
				if !wall.fat.Overlaps(swept) || !s.blocks(wall) {
					continue
				}
				// A tip that was in already has a contact, and one behind a mesh must be free to come back.
				fraction, normal, ok := wall.world.Ray(from, run, 1)
				closing := -normal.Dot(run)
				if gap := geom.Mul(fraction, closing) - s.local.Radius; ok && gap > 0 && closing-gap > b.tipDepth() && normal.Dot(middle.Sub(from.Along(run, fraction))) > 0 {
					first = min(first, (gap+Graze)/closing)
				}
			}
		}
	}
	return first
}

// keepMiddlesOut returns how much of its path a body can make with the middle
// of each shape well outside the walls, where a contact pushes it the right way.
// It also returns the normal of the wall in its way, and how far the path goes against that.
func (p *part) keepMiddlesOut(b *body, way *path) (fraction float32, normal vec, closing float32) {
	first, firstWall := solid.Hit{Fraction: 1}, int32(0)
	for id := b.firstShape; id != 0; id = p.shapes.All[id].next {
		s := &p.shapes.All[id]
		from, run := b.centre.Sub(way.run), way.run
		if arm := s.local.Middle().Sub(b.localCentre); arm != (vec{}) {
			before := way.from.Turn(arm)
			from, run = from.Add(before), run.Add(b.rot.Turn(arm).Sub(before))
		}
		core := solid.Solid{At: from, Radius: max(geom.Mul(s.inradius, 0.5), Graze)}
		swept := core.Bounds().Sweep(run)
		for _, other := range p.walls {
			wall := &p.shapes.All[other]
			if !wall.fat.Overlaps(swept) || !s.blocks(wall) {
				continue
			}
			// A middle that was put inside a wall must be free to get out.
			hit, ok := p.collider.Cast(&wall.world, &core, solid.Cast{Run: run, Limit: 1, Graze: geom.Mul(core.Radius, 0.25)})
			if ok && hit.Gap > -core.Radius && (hit.Fraction < first.Fraction || hit.Fraction == first.Fraction && other < firstWall) {
				first, firstWall, closing = hit, other, -run.Dot(hit.Normal)
			}
		}
	}
	return first.Fraction, first.Normal, closing
}
