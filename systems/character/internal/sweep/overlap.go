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
		if m.pushOut(hit.Normal, -hit.Distance-float32(m.Slop/2)) {
			left = hit
		} else if yields {
			turn = max(turn, MostTurns-3) // it passes through, and only the firm ones are left
		} else {
			turn = MostTurns - 1
		}
	}
}

// deepest returns the shape that the mover is deepest in, and whether it is one that crushes nothing.
func (m *Mover) deepest(lifts func(physics.Hit) bool, firmOnly bool) (deepest physics.Hit, yields bool) {
	m.near = m.near[:0]
	deepest.Distance = -0.75 * m.Slop
	for i := range m.shapes {
		for hit := range physics.Nearby(m.w, m.shapes[i], m.At, 0, m.Filter) {
			if hit.Distance < deepest.Distance {
				m.near = append(m.near, hit)
			}
		}
	}
	for _, hit := range m.near {
		soft := hit.OneWay != (mgl32.Vec2{}) || Dynamic(m.w, hit.Entity)
		if hit.Distance < deepest.Distance && (!soft || !firmOnly && lifts(hit)) {
			deepest, yields = hit, soft
		}
	}
	return deepest, yields
}

// pushOut gains a depth along a normal, sliding on what is in the way unless that
// is nearly square to it. It reports whether it got all the way.
func (m *Mover) pushOut(normal mgl32.Vec2, depth float32) bool {
	hit, blocked := m.Advance(vec.Scale(normal, depth))
	if !blocked {
		return true
	}
	const leastSlant = 0.25
	aside := Along(normal, hit.Normal)
	if slant := vec.Len(aside); slant > leastSlant {
		_, blocked = m.Advance(vec.Scale(aside, depth*hit.Left/(slant*slant)))
	}
	return !blocked
}
