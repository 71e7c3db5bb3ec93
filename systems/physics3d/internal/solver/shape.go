package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

// shape starts with the cache line that the search for pairs reads.
type shape struct {
	// fat holds the shape and where it is heading, so that the trees and the
	// pairs need no work until it leaves that box.
	fat             geom3.Box
	paired          geom3.Box // fat as it was when pairs were last sought
	body            int32
	layers, ignore  Layers
	sensor          bool
	refitted        bool // it is in Engine.refitted
	static, dynamic bool // the kind of its body

	world, local solid.Solid

	next             int32
	index            int32 // among its body's shapes
	inradius         float32
	friction, bounce float32
	report           bool
	character        bool   // it is convex, and on a BodyDef.Character
	mesh             uint64 // its ID, or zero
}

// meets reports whether the layers of two shapes let them touch.
func (s *shape) meets(o *shape) bool { return s.ignore&o.layers == 0 && o.ignore&s.layers == 0 }

// blocks reports whether two shapes are solid to each other.
func (s *shape) blocks(o *shape) bool { return !s.sensor && !o.sensor && s.meets(o) }

func (e *Engine) addShapes(owner int32, def *BodyDef) {
	b, last := &e.bodies.All[owner], int32(0)
	scale, _ := scaleOf(def.Scale)
	turn := b.rot.Mat()
	for i := range def.Shapes {
		d := &def.Shapes[i]
		local, _ := d.solid(scale)
		id := e.shapes.Add(shape{
			body: owner, index: int32(i), local: local, world: local, inradius: local.Inradius(), paired: geom3.Nowhere(),
			layers: max(d.Layer, 1), ignore: d.Ignore, friction: d.Friction, bounce: d.Bounce, sensor: d.Sensor, report: d.Report,
			static: b.kind == Static, dynamic: b.kind == Dynamic, character: def.Character && b.kind == Kinematic && local.Form != solid.Triangles,
		})
		s := &e.shapes.All[id]
		if local.Mesh != nil {
			s.mesh = local.Mesh.ID()
		}
		if last == 0 {
			b.firstShape = id
		} else {
			e.shapes.All[last].next = id
		}
		last = id
		e.sensors += one(s.sensor)
		b.measure(s)
		s.world.Place(&s.local, b.origin, &turn)
		s.fat = e.fatten(b, s, s.world.Bounds().Grow(speculation/2))
		e.treeOf(b).Insert(id, s.fat)
		e.markRefitted(id)
	}
}

func (e *Engine) treeOf(b *body) *bvh.Tree3 {
	if b.kind == Static {
		return &e.fixed
	}
	return &e.moving
}

func (e *Engine) partOf(id int32) Part {
	s := &e.shapes.All[id]
	return Part{Tag: e.bodies.All[s.body].tag, Shape: s.index}
}

// A fat box has a margin all round and reaches ahead of its shape. Larger boxes
// change less often but make more pairs.
const (
	leastMargin, mostMargin = 0.02, 0.06 // metres
	foresight               = 8          // steps
)

func (e *Engine) fatten(b *body, s *shape, tight geom3.Box) geom3.Box {
	if b.kind == Static {
		return tight
	}
	// In a dense shower, boxes much longer than their shapes would all overlap.
	stride := geom.Mul(b.velocity.Len(), e.dt)
	steps := min(foresight, 2+2*s.inradius/(stride+1e-9))
	return tight.Grow(geom.Clamp(geom.Mul(s.inradius, 0.25), leastMargin, mostMargin)).Sweep(b.velocity.Scale(steps * e.dt))
}

// refit places a body's shapes, and appends those that needed a new fat box, which
// also reaches back along a trail.
func (e *Engine) refit(b *body, travel float32, trail vec, outgrown []bvh.Entry3) []bvh.Entry3 {
	turn := b.rot.Mat()
	for id := b.firstShape; id != 0; {
		s := &e.shapes.All[id]
		s.world.Place(&s.local, b.origin, &turn)
		tight := s.world.Bounds().Grow(speculation / 2)
		// A box is also replaced when its shape has slowed and no longer needs it.
		loose := s.fat.Girth()-tight.Girth() > 9*mostMargin+geom.Mul(4*foresight, travel)
		if loose || !s.fat.Holds(tight) {
			s.fat = e.fatten(b, s, tight).Union(tight.Sweep(trail))
			outgrown = append(outgrown, bvh.Entry3{Box: s.fat, ID: id})
		}
		id = s.next
	}
	return outgrown
}

func (e *Engine) markRefitted(id int32) {
	if s := &e.shapes.All[id]; !s.refitted {
		s.refitted, e.stirs[s.body].refitted = true, true
		e.refitted = append(e.refitted, id)
	}
}
