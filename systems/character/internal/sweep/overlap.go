package sweep

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/vec"
)

// Dynamic reports whether contacts move an entity.
func Dynamic(w *ecs.World, e ecs.Entity) bool {
	b, ok := ecs.Lookup[physics.Body](w, e)
	return ok && b.Kind == engine.Dynamic
}

// Escape moves out of the shapes that have moved into the mover, or that it was put
// in, and never through another. Of dynamic bodies and one-way shapes, it only leaves
// those that lifts accepts. It returns the last shape that it left, if any, and the
// body that it is caught in, if there is no way out.
func (m *Mover) Escape(lifts func(physics.Hit) bool) (left physics.Hit, crusher ecs.Entity) {
	for turn := 0; ; turn++ {
		hit, yields := m.deepest(lifts, turn >= MostTurns-2)
		if hit.Entity == 0 {
			return left, 0
		}
		if turn == MostTurns {
			if size := m.Size(); -hit.Distance > max(min(size[0], size[1])/16, 4*m.Slop) {
				crusher = hit.Entity
			}
			return left, crusher
		}
		if m.pushOut(hit.Normal, -hit.Distance-float32(m.Slop/2), !yields) {
			left = hit
		} else if yields {
			turn = max(turn, MostTurns-3) // it passes through, and only the firm ones are left
		} else {
			turn = MostTurns - 1
		}
	}
}

// Around lists the shapes that the mover overlaps or all but touches. The list is
// valid until the next call.
func (m *Mover) Around() []physics.Hit {
	m.near = m.appendNear(m.near[:0], 2*m.Slop)
	return m.near
}

func (m *Mover) appendNear(hits []physics.Hit, reach float32) []physics.Hit {
	for i := range m.shapes {
		for hit := range physics.Nearby(m.w, m.shapes[i], m.At, reach, m.Filter) {
			hits = append(hits, hit)
		}
	}
	return hits
}

// deepest returns the shape that the mover is deepest in, and whether it is one that crushes nothing.
func (m *Mover) deepest(lifts func(physics.Hit) bool, firmOnly bool) (deepest physics.Hit, yields bool) {
	deepest.Distance = resting * m.Slop
	for _, hit := range m.look() {
		if hit.Distance >= deepest.Distance {
			continue
		}
		soft := hit.OneWay != (mgl32.Vec2{}) || Dynamic(m.w, hit.Entity)
		if !soft || !firmOnly && lifts(hit) {
			deepest, yields = hit, soft
		}
	}
	return deepest, yields
}

// pushOut gains a depth along a normal, and reports whether it got all the way. A firm
// push goes into dynamic bodies, which the next step moves aside, and slides on anything
// else that is not nearly square to it.
func (m *Mover) pushOut(normal mgl32.Vec2, depth float32, firm bool) bool {
	const leastSlant = 0.25
	m.shoving = firm
	hit, blocked := m.Advance(vec.Scale(normal, depth))
	if aside := Along(normal, hit.Normal); blocked && firm && vec.Len(aside) > leastSlant {
		_, blocked = m.Advance(vec.Scale(aside, depth*hit.Left/vec.LenSqr(aside)))
	}
	m.shoving = false
	return !blocked
}
