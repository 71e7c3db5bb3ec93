package solver

import (
	"slices"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

// A kinematic body is a wall too, in its own frame. The static walls have the last
// word, so a body that is crushed gives way to the kinematic one.

// sweepPlatforms takes each awake dynamic body with each kinematic one near it, if either is fast.
func (e *Engine) sweepPlatforms() {
	e.keys = e.keys[:0]
	for _, p := range e.parts {
		for _, id := range p.hasty {
			e.pairPlatforms(id)
		}
		for _, id := range p.bullets {
			if !e.stirs[id].dynamic {
				e.pairPlatforms(id)
			}
		}
	}
	slices.Sort(e.keys)
	for _, key := range slices.Compact(e.keys) {
		if id, platform := int32(key>>32), int32(key); !e.joinedApart(id, platform) {
			e.parts[0].stopAtPlatform(id, platform)
			e.moveBoxes()
		}
	}
}

func (e *Engine) pairPlatforms(id int32) {
	own := &e.stirs[id]
	e.found = e.moving.AppendOverlaps(e.found[:0], e.bodies.All[id].swept(&e.paths[own.slot]))
	for _, other := range e.found {
		switch o := &e.shapes.All[other]; {
		case o.dynamic == own.dynamic || o.sensor:
		case own.dynamic:
			e.keys = append(e.keys, rigid.PairKey(id, o.body))
		case e.stirs[o.body].slot != 0:
			e.keys = append(e.keys, rigid.PairKey(o.body, id))
		}
	}
}

// carried returns where a point would be, had it kept its place beside a body through the step,
// and how the body turned.
func (e *Engine) carried(id int32, point vec) (vec, quat) {
	b, way := &e.bodies.All[id], &e.paths[e.stirs[id].slot]
	if way.turn == (vec{}) {
		return point.Add(way.run), quat{W: 1}
	}
	turn := b.rot.Mul(way.from.Back())
	return b.centre.Add(turn.Turn(point.Sub(b.centre).Add(way.run))), turn
}

// turnOf undoes geom3.Turning, the short way round.
func turnOf(q quat) vec {
	axis, sine := q.V.Unit()
	return axis.Scale(geom.Wrap(geom.Mul(2, atan2(sine, q.W))))
}

func (p *part) stopAtPlatform(id, platform int32) {
	b, way := &p.bodies.All[id], &p.paths[p.stirs[id].slot]
	start, turn := p.carried(platform, b.centre.Sub(way.run))
	seen := path{from: way.from, run: b.centre.Sub(start), turn: way.turn}
	if turn != (quat{W: 1}) {
		seen.from = turn.Mul(way.from)
		seen.turn = turnOf(b.rot.Mul(seen.from.Back()))
	}
	p.walls = p.walls[:0]
	for wall, box := p.bodies.All[platform].firstShape, b.swept(&seen); wall != 0; wall = p.shapes.All[wall].next {
		if p.shapes.All[wall].fat.Overlaps(box) {
			p.walls = append(p.walls, wall)
		}
	}
	centre, rot := b.centre, b.rot
	p.stop(b, &seen, b.travel(&seen) > b.safeTravel(), p.bodies.All[platform].velocityAt(b.centre))
	if b.centre != centre || b.rot != rot {
		if way.run = way.run.Add(b.centre.Sub(centre)); b.rot != rot {
			way.turn = turnOf(b.rot.Mul(way.from.Back()))
		}
		p.stopAtWalls(b, way, true)
	}
	p.record(id, max(p.stirs[id].travel, b.travel(way)))
}
