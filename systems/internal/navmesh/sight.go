package navmesh

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
)

// Visible reports whether no collider that a filter finds is between two positions. A 2D one has any height.
func Visible(w *ecs.World, from, to mgl32.Vec3, f solid.Filter) bool {
	return visible(solid.FlatOf(w), solid.SpaceOf(w), from, to, f)
}

// Visible is the function of that name for an agent and a target that both stand at their positions, as of the last look.
func (a *Atlas) Visible(m *Mesh, from, to mgl32.Vec3, f solid.Filter) bool {
	eyes := mgl32.Vec3{0, m.agent.Height / 2, 0}
	return visible(a.flat, a.space, from.Add(eyes), to.Add(eyes), f)
}

func visible(flat solid.Flat, space solid.Space, from, to mgl32.Vec3, f solid.Filter) bool {
	if from == to {
		return true
	}
	if space != nil {
		if _, hit := space.Cast(solid.Capsule{A: from, B: from}, to.Sub(from), f); hit {
			return false
		}
	}
	if flat == nil {
		return true
	}
	if flat.Plane() == components.Ground {
		from[1], to[1] = from[2], to[2]
	}
	_, hit := flat.Cast(from.Vec2(), to.Vec2(), 0, f)
	return !hit
}
