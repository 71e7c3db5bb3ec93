package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// writeBack copies the motion of the bodies that are awake to their entities.
// It walks the entities in their order and not the engine's: finding each
// entity's three components in turn costs twice as much.
func (sim *simulation) writeBack(moved []engine.Motion) {
	if len(moved) == 0 {
		return
	}
	w, s := sim.world, spaceOf(sim.world)
	sim.moves.reset(moved)
	for chunk := range roots.Chunks(w) {
		s.placeRoots(ecs.Column[Body](chunk), ecs.Column[components.Transform](chunk), ecs.Column[link](chunk), &sim.moves)
	}
	sim.loose = sim.loose[:0]
	for e, c := range children.Each(w) {
		m := sim.moves.of(c.id)
		if c.Kind == engine.Dynamic {
			sim.loose = append(sim.loose, looseChild{c, e, m, depthOf(w, e)})
		} else if attached := c.Velocity == (mgl32.Vec2{}) && c.Spin == 0; m != nil && !attached {
			c.Velocity, c.Spin = s.units(m.Velocity), m.Spin
			placed := s.placeChild(transform.World(w, w.Parent(e)), c.Transform, c.link, m)
			c.agree(c.Body, &placed)
		}
	}
	slices.SortStableFunc(sim.loose, func(a, b looseChild) int { return a.depth - b.depth })
	for _, c := range sim.loose {
		s.placeLoose(transform.World(w, w.Parent(c.entity)), c)
	}
}

// placeRoots works by runs of entities that are in the order of their motions, as most are.
func (s space) placeRoots(bodies []Body, transforms []components.Transform, links []link, moves *moves) {
	for i := 0; i < len(links); {
		if moves.next >= len(moves.list) || moves.list[moves.next].Body != links[i].id {
			found := -1
			if links[i].traits.Kind != engine.Static {
				found = moves.find(links[i].id)
			}
			if found < 0 {
				i++
				continue
			}
			moves.next = found
		}
		run := moves.list[moves.next:]
		n := s.placeRun(run, bodies[i:], transforms[i:], links[i:])
		if n == 0 { // its angle needs wrapping
			n = s.placeRunScalar(run[:1], bodies[i:], transforms[i:], links[i:])
		}
		i, moves.next = i+n, moves.next+n
	}
}

// placeRunScalar places the first entities while each has the next motion, and returns how many.
// It goes a number at a time: copying a vector that was just written in parts stalls the processor.
func (s space) placeRunScalar(moved []engine.Motion, bodies []Body, transforms []components.Transform, links []link) int {
	moved = moved[:min(len(moved), len(links))]
	for i := range moved {
		m, b, t, l := &moved[i], &bodies[i], &transforms[i], &links[i]
		if m.Body != l.id {
			return i
		}
		s.place(t, m, b.Upright)
		vx, vy, second := m.Velocity[0]*s.perMetre, m.Velocity[1]*s.perMetre, s.plane.second()
		b.Velocity[0], b.Velocity[1], b.Spin = vx, vy, m.Spin
		l.position[0], l.position[second], l.velocity[0], l.velocity[1], l.spin = t.Position[0], t.Position[second], vx, vy, m.Spin
		if q := &t.Rotation; !b.Upright {
			l.rotation.W, l.rotation.V[0], l.rotation.V[1], l.rotation.V[2] = q.W, q.V[0], q.V[1], q.V[2]
		}
	}
	return len(moved)
}

// looseChild is a dynamic body that has a parent.
type looseChild struct {
	linked
	entity ecs.Entity
	motion *engine.Motion // or nil, if it sleeps
	depth  int
}

func depthOf(w *ecs.World, e ecs.Entity) (depth int) {
	for ; e != 0; e = w.Parent(e) {
		depth++
	}
	return depth
}

// placeLoose puts a dynamic child where the engine has it, wherever the step has
// taken its parent. Gravity and contacts have acted on the child already.
func (s space) placeLoose(parent components.Transform, c looseChild) {
	placed := components.Transform{Position: c.position, Rotation: c.rotation}
	if m := c.motion; m != nil {
		c.Velocity, c.Spin = s.units(m.Velocity), m.Spin
		s.place(&placed, m, c.Upright)
	}
	now := parent.Mul(*c.Transform)
	if now.Position != placed.Position || now.Rotation != placed.Rotation {
		local := placed.RelativeTo(parent)
		if c.Position = local.Position; !c.Upright {
			c.Rotation = vec.QuatNormalize(local.Rotation)
		}
		now = parent.Mul(*c.Transform) // what differs only by rounding is no change
	}
	c.agree(c.Body, &now)
}

func (s space) place(t *components.Transform, m *engine.Motion, upright bool) {
	t.Position[0], t.Position[s.plane.second()] = m.Position[0]*s.perMetre, m.Position[1]*s.perMetre
	if upright {
		return
	}
	q, angle := &t.Rotation, geom.Wrap(m.Angle)
	if q.V[2], q.W = halfSin(angle), halfCos(angle); s.plane == ground {
		q.V[0], q.V[1], q.V[2] = 0, -q.V[2], 0
	} else {
		q.V[0], q.V[1] = 0, 0
	}
}

// placeChild moves a kinematic child by its own motion alone. If its parent moved in the
// same step, it is carried along, and the next Sync tells the engine so.
func (s space) placeChild(parent components.Transform, local *components.Transform, l *link, m *engine.Motion) (placed components.Transform) {
	placed = components.Transform{Position: l.position, Rotation: l.rotation}
	s.place(&placed, m, l.traits.Upright)
	for axis, move := range vec.Rotate(vec.QuatInverse(parent.Rotation), placed.Position.Sub(l.position)) {
		local.Position[axis] += move / parent.Scale[axis]
	}
	if !l.traits.Upright {
		local.Rotation = vec.QuatNormalize(vec.QuatMul(vec.QuatMul(placed.Rotation, vec.QuatInverse(l.rotation)), local.Rotation))
	}
	// What differs only by rounding is no change, or the body would never sleep.
	if now := parent.Mul(*local); vec.Distance(now.Position, placed.Position) < s.perMetre*engine.Slop/10 &&
		vec.Distance(now.Rotation.V.Vec4(now.Rotation.W), placed.Rotation.V.Vec4(placed.Rotation.W)) < 1e-4 {
		return now
	}
	return placed
}
