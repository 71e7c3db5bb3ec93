package physics

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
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
	motionOf := sim.index(moved)
	for chunk := range roots.Chunks(w) {
		s.placeRoots(ecs.Column[Body](chunk), ecs.Column[components.Transform](chunk), ecs.Column[link](chunk), moved, motionOf)
	}
	sim.loose = sim.loose[:0]
	for e, c := range children.Each(w) {
		var m *engine.Motion
		if int(c.id) < len(motionOf) && motionOf[c.id] > 0 {
			m = &moved[motionOf[c.id]-1]
		}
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

// placeRoots is place and agree by hand, a number at a time: copying a vector that
// was just written in parts stalls the processor, and doubles the time.
func (s space) placeRoots(bodies []Body, transforms []components.Transform, links []link, moved []engine.Motion, motionOf []int32) {
	second, normal, turn := s.plane.second(), 3-s.plane.second(), float32(1)
	if s.plane == ground {
		turn = -1
	}
	for i := range links {
		b, t, l := &bodies[i], &transforms[i], &links[i]
		if int(l.id) >= len(motionOf) || motionOf[l.id] == 0 {
			continue
		}
		m := &moved[motionOf[l.id]-1]
		x, y, vx, vy := m.Position[0]*s.perMetre, m.Position[1]*s.perMetre, m.Velocity[0]*s.perMetre, m.Velocity[1]*s.perMetre
		t.Position[0], t.Position[second], b.Velocity[0], b.Velocity[1], b.Spin = x, y, vx, vy, m.Spin
		l.position[0], l.position[second], l.velocity[0], l.velocity[1], l.spin = x, y, vx, vy, m.Spin
		if !b.Upright {
			sin, cos := halfTurn(m.Angle)
			t.Rotation.W, t.Rotation.V[0], t.Rotation.V[second], t.Rotation.V[normal] = cos, 0, 0, sin*turn
			l.rotation.W, l.rotation.V[0], l.rotation.V[second], l.rotation.V[normal] = cos, 0, 0, sin*turn
		}
	}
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

// index returns, by body id, one more than the place of the body's motion.
func (sim *simulation) index(moved []engine.Motion) []int32 {
	clear(sim.places)
	for i := range moved {
		id := int(moved[i].Body)
		if missing := id + 1 - len(sim.places); missing > 0 {
			sim.places = append(sim.places, make([]int32, missing)...)
		}
		sim.places[id] = int32(i + 1)
	}
	return sim.places
}

func (s space) place(t *components.Transform, m *engine.Motion, upright bool) {
	t.Position[0], t.Position[s.plane.second()] = m.Position[0]*s.perMetre, m.Position[1]*s.perMetre
	if upright {
		return
	}
	q := &t.Rotation
	if q.V[2], q.W = halfTurn(m.Angle); s.plane == ground {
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
