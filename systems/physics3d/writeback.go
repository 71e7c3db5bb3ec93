package physics3d

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// descendant is a dynamic body with a parent.
type descendant struct {
	linked
	entity ecs.Entity
	depth  int
}

// writeBack copies the motion of the bodies that are awake to their entities.
func (s *simulation) writeBack(moved []solver.Motion) {
	if len(moved) == 0 {
		return
	}
	s.index(moved)
	s.family = s.family[:0]
	for e, c := range children.Each(s.world) {
		if c.Kind == engine.Dynamic && c.id != 0 {
			s.family = append(s.family, descendant{c, e, depthOf(s.world, e)})
		} else if m := s.motionOf(moved, c); m != nil { // before its parent moves, which then carries it
			s.placeChild(e, c, m)
		}
	}
	for _, b := range roots.Each(s.world) {
		if m := s.motionOf(moved, b); m != nil {
			b.Velocity, b.Spin, b.Position = m.Velocity, m.Spin, m.Position
			if !b.Upright {
				b.Rotation = m.Rotation
			}
			place := b.placed(*b.Transform)
			b.agree(b.Body, &place)
		}
	}
	// A dynamic child is where the engine has it, wherever the step has taken its parent.
	slices.SortStableFunc(s.family, func(a, b descendant) int { return cmp.Compare(a.depth, b.depth) })
	for _, c := range s.family {
		if place := placeOf(s.world, c.entity, c.Body); s.motionOf(moved, c.linked) != nil || !c.isAt(&place) {
			s.placeChild(c.entity, c.linked, &solver.Motion{State: s.engine.State(c.id)})
		}
	}
}

func depthOf(w *ecs.World, e ecs.Entity) (depth int) {
	for ; e != 0; e = w.Parent(e) {
		depth++
	}
	return depth
}

// index notes, by body id, one more than the place of the body's motion.
func (s *simulation) index(moved []solver.Motion) {
	clear(s.places)
	for i := range moved {
		id := int(moved[i].Body)
		if missing := id + 1 - len(s.places); missing > 0 {
			s.places = append(s.places, make([]int32, missing)...)
		}
		s.places[id] = int32(i + 1)
	}
}

func (s *simulation) motionOf(moved []solver.Motion, b linked) *solver.Motion {
	if int(b.id) >= len(s.places) || s.places[b.id] == 0 || b.followsTransform() {
		return nil
	}
	return &moved[s.places[b.id]-1]
}

func (s *simulation) placeChild(e ecs.Entity, c linked, m *solver.Motion) {
	local := components.Transform{Position: m.Position, Rotation: m.Rotation}.RelativeTo(transform.World(s.world, s.world.Parent(e)))
	c.Velocity, c.Spin, c.Position = m.Velocity, m.Spin, local.Position
	if !c.Upright {
		c.Rotation = local.Rotation
	}
	place := placeOf(s.world, e, c.Body) // rounded as the next step will find it, or it would never sleep
	c.agree(c.Body, &place)
}
