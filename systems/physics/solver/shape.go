package solver

import (
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/bvh"
	"github.com/peteca-engine/peteca/systems/physics/solver/internal/geom"
)

type shape struct {
	hull geom.Hull // where it is in the world
	// fat holds the shape and where it is heading, so that the trees and the
	// pairs need no work until it leaves that box.
	fat        geom.Box
	body, next int32
	inradius   float32
	layers     engine.Layers
	local      []geom.Corner
	// paired is fat as it was when pairs were last sought.
	paired           geom.Box
	ignore           engine.Layers
	index            int32 // among its body's shapes
	friction, bounce float32
	oneWay           geom.Vec
	sensor, report   bool
	refitted         bool // it is in Engine.refitted
}

func (s *shape) isOneWay() bool { return s.oneWay != geom.Vec{} }

// meets reports whether the layers of two shapes let them touch.
func (s *shape) meets(o *shape) bool { return s.ignore&o.layers == 0 && o.ignore&s.layers == 0 }

// setCorners shares out memory for twice the shape's corners.
func (s *shape) setCorners(memory []geom.Corner) {
	s.hull.Corners, s.local = memory[:len(memory)/2], memory[len(memory)/2:]
}

func (s *shape) define(def *engine.Shape, memory []geom.Corner) {
	*s = shape{
		layers: def.Layers(), ignore: def.Ignore, friction: def.Friction, bounce: def.Bounce,
		oneWay: vecOf(def.OneWay), sensor: def.Sensor, report: def.Report, paired: geom.Nowhere(),
	}
	s.setCorners(memory[:2*def.Count])
	s.hull.Radius = def.Radius
	for i := range s.local {
		s.local[i].P = vecOf(def.Points[i])
	}
	geom.SetNormals(s.local)
	s.inradius = (&geom.Hull{Corners: s.local, Radius: def.Radius}).Inradius()
}

func (e *Engine) addShapes(owner int32, defs []engine.Shape) {
	b, last := &e.bodies.all[owner], int32(0)
	for i := range defs {
		id := e.shapes.add(shape{})
		s := &e.shapes.all[id]
		s.define(&defs[i], make([]geom.Corner, 2*defs[i].Count))
		s.body, s.index = owner, int32(i)
		if last == 0 {
			b.firstShape = id
		} else {
			e.shapes.all[last].next = id
		}
		last = id
		for _, c := range s.local {
			b.reach = max(b.reach, c.P.Sub(b.localCentre).Len())
		}
		if !s.sensor {
			b.thinnest = min(b.thinnest, s.inradius)
		}
		s.hull.Place(s.local, b.origin, b.rot)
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
	s := &e.shapes.all[id]
	return engine.Part{Tag: e.bodies.all[s.body].tag, Shape: s.index}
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
func (e *Engine) refit(b *body, outgrown []int32) []int32 {
	for id := b.firstShape; id != 0; {
		s := &e.shapes.all[id]
		s.hull.Place(s.local, b.origin, b.rot)
		tight := s.hull.Bounds().Grow(speculation / 2)
		// A box is also replaced when its shape has slowed and no longer needs it.
		loose := s.fat.Girth()-tight.Girth() > 6*mostMargin+geom.Mul(4*foresight, b.travel)
		if loose || !s.fat.Holds(tight) {
			s.fat = e.fatten(b, s, tight)
			outgrown = append(outgrown, id)
		}
		id = s.next
	}
	return outgrown
}

// publishBoxes tells the trees of new fat boxes.
func (e *Engine) publishBoxes(outgrown []int32) {
	for _, id := range outgrown {
		s := &e.shapes.all[id]
		e.treeOf(&e.bodies.all[s.body]).Move(id, s.fat)
		e.markRefitted(id)
	}
}

func (e *Engine) markRefitted(id int32) {
	if s := &e.shapes.all[id]; !s.refitted {
		s.refitted, e.bodies.all[s.body].refitted = true, true
		e.refitted = append(e.refitted, id)
	}
}
