package solver

import (
	"github.com/peteca-engine/peteca/systems/internal/bvh"
	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// shape fills two cache lines, and most passes read only the first.
type shape struct {
	hull geom.Hull // where it is in the world
	// fat holds the shape and where it is heading, so that the trees and the
	// pairs need no work until it leaves that box.
	fat            geom.Box
	body, next     int32
	layers         engine.Layers
	sensor, report bool
	isOneWay       bool
	refitted       bool // it is in Engine.refitted

	// paired is fat as it was when pairs were last sought.
	paired           geom.Box
	ignore           engine.Layers
	index            int32 // among its body's shapes
	inradius         float32
	friction, bounce float32
	reach            float32 // from its body's centre to its farthest corner
	belt             float32
	oneWay           geom.Vec
	static, dynamic  bool // the kind of its body
	owed             bool // it is in Engine.owed
	_                [9]byte
}

// local returns the corners in the body's coordinates. They follow the hull's
// in memory, so that placing a shape reads one place.
func (s *shape) local() []geom.Corner {
	n := len(s.hull.Corners)
	return s.hull.Corners[n : 2*n]
}

func (s *shape) place(b *body) { s.hull.Place(s.local(), b.origin, b.rot) }

// meets reports whether the layers of two shapes let them touch.
func (s *shape) meets(o *shape) bool { return s.ignore&o.layers == 0 && o.ignore&s.layers == 0 }

// blocks reports whether two shapes are solid to each other.
func (s *shape) blocks(o *shape) bool { return !s.sensor && !o.sensor && s.meets(o) }

func (s *shape) define(def *engine.Shape, memory []geom.Corner) {
	*s = shape{
		layers: def.Layers(), ignore: def.Ignore, friction: def.Friction, bounce: def.Bounce, belt: def.Belt,
		oneWay: vecOf(def.OneWay), isOneWay: vecOf(def.OneWay) != geom.Vec{},
		sensor: def.Sensor, report: def.Report, paired: geom.Nowhere(),
	}
	s.hull = geom.Hull{Corners: memory[:def.Count], Radius: def.Radius}
	for i := range s.local() {
		s.local()[i].P = vecOf(def.Points[i])
	}
	geom.SetNormals(s.local())
	s.inradius = (&geom.Hull{Corners: s.local(), Radius: def.Radius}).Inradius()
}

func (e *Engine) addShapes(owner int32, defs []engine.Shape) {
	b, last := &e.bodies.All[owner], int32(0)
	for i := range defs {
		id := e.shapes.Add(shape{})
		s := &e.shapes.All[id]
		s.define(&defs[i], make([]geom.Corner, 2*defs[i].Count))
		s.body, s.index = owner, int32(i)
		s.static, s.dynamic = b.kind == engine.Static, b.kind == engine.Dynamic
		if last == 0 {
			b.firstShape = id
		} else {
			e.shapes.All[last].next = id
		}
		last = id
		b.noteShape(s)
		e.census.count(s, 1)
		b.reach = max(b.reach, s.reach)
		b.roundest = max(b.roundest, s.hull.Radius)
		if !s.sensor {
			b.thinnest = min(b.thinnest, s.inradius)
		}
		s.place(b)
		s.fat = e.fatten(b, s, s.hull.Bounds().Grow(speculation/2))
		e.treeOf(b).Insert(id, s.fat)
		e.markRefitted(id)
	}
}

func (e *Engine) treeOf(b *body) *bvh.Tree {
	if b.kind == engine.Static {
		return &e.fixed
	}
	return &e.moving
}

func (e *Engine) partOf(id int32) engine.Part {
	s := &e.shapes.All[id]
	return engine.Part{Tag: e.bodies.All[s.body].tag, Shape: s.index}
}

// A fat box has a margin all round and reaches ahead of its shape. Larger boxes
// change less often but make more pairs.
const (
	leastMargin, mostMargin = 0.02, 0.1 // metres
	foresight               = 16        // steps
)

func margin(s *shape) float32 { return geom.Clamp(s.inradius/4, leastMargin, mostMargin) }

func (e *Engine) fatten(b *body, s *shape, tight geom.Box) geom.Box {
	if b.kind == engine.Static {
		return tight
	}
	// In a dense shower, boxes much longer than their shapes would all overlap.
	stride := geom.Mul(b.velocity.Len(), e.dt)
	steps := min(foresight, 2+2*s.inradius/(stride+1e-9))
	return tight.Grow(margin(s)).Sweep(b.velocity.Scale(steps * e.dt))
}

// refit places a body's shapes, and appends those that needed a new fat box.
func (e *Engine) refit(b *body, travel float32, outgrown []bvh.Entry) []bvh.Entry {
	for id := b.firstShape; id != 0; {
		s := &e.shapes.All[id]
		s.place(b)
		tight := s.hull.Bounds().Grow(speculation / 2)
		// A box is also replaced when its shape has slowed and no longer needs it.
		loose := s.fat.Girth()-tight.Girth() > 6*mostMargin+geom.Mul(4*foresight, travel)
		if loose || !s.fat.Holds(tight) {
			s.fat = e.fatten(b, s, tight)
			outgrown = append(outgrown, bvh.Entry{Box: s.fat, ID: id})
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
