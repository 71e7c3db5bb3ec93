package solver

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/internal/probe"
)

// CastRays writes the first hit of rays[i] to hits[i].
func (e *Engine) CastRays(rays []engine.Ray, hits []engine.Hit) {
	e.commitTrees()
	for i := range rays {
		hits[i] = engine.Hit{}
		if rays[i].Valid() {
			e.castRay(&rays[i], &hits[i])
		}
	}
}

func (e *Engine) castRay(ray *engine.Ray, hit *engine.Hit) {
	from := vecOf(ray.From)
	run := vecOf(ray.To).Sub(from)
	first, fraction, normal := int32(0), float32(1), geom.Vec{}
	visit := func(id int32) float32 {
		if s := &e.shapes.All[id]; !s.sensor && s.layers&ray.Ignore == 0 {
			// The lower id wins a tie, so that the order of the visits does not matter.
			if t, n, ok := s.hull.Ray(from, run, fraction); ok && (first == 0 || t < fraction || id < first) {
				first, fraction, normal = id, t, n
			}
		}
		return fraction
	}
	e.fixed.Cast(from, run, fraction, visit)
	e.moving.Cast(from, run, fraction, visit)
	if first != 0 {
		var target probe.Target
		e.aimAt(&target, first)
		target.Describe(hit, from.Along(run, fraction), normal, fraction, geom.Mul(fraction, run.Len()))
	}
}

func (e *Engine) aimAt(t *probe.Target, id int32) {
	s := &e.shapes.All[id]
	t.Tag, t.Shape, t.Hull = e.bodies.All[s.body].tag, s.index, s.hull
	t.Layers, t.Ignore, t.Belt, t.Sensor = s.layers, s.ignore, s.belt, s.sensor
	if t.OneWay = (geom.Vec{}); s.isOneWay {
		t.OneWay = e.bodies.All[s.body].rot.Turn(s.oneWay)
	}
}

// targets is an engine as a probe sees it.
type targets struct{ *Engine }

func (e targets) Offer(p *probe.Probe, box geom.Box) {
	e.commitTrees()
	e.found = e.moving.AppendOverlaps(e.fixed.AppendOverlaps(e.found[:0], box), box)
	var target probe.Target
	for _, id := range e.found {
		e.aimAt(&target, id)
		p.Meet(&target)
	}
}

// AppendCast appends each shape that a query meets as it moves to a point.
func (e *Engine) AppendCast(dst []engine.Hit, query engine.Query, to mgl32.Vec2) []engine.Hit {
	return e.probe.Cast(dst, targets{e}, &query, to)
}

// AppendNear appends each shape within reach of a query.
func (e *Engine) AppendNear(dst []engine.Hit, query engine.Query, reach float32) []engine.Hit {
	return e.probe.Near(dst, targets{e}, &query, reach)
}

// AppendOverlaps appends each shape that overlaps an area.
func (e *Engine) AppendOverlaps(dst []engine.Part, area engine.Area) []engine.Part {
	if area.Validate() != nil {
		return dst
	}
	var placed shape
	placed.define(&area.Shape, e.area[:])
	placed.hull.Place(placed.local(), vecOf(area.Position), geom.RotOf(geom.Wrap(area.Angle)))
	e.commitTrees()
	bounds := placed.hull.Bounds()
	e.found = e.moving.AppendOverlaps(e.fixed.AppendOverlaps(e.found[:0], bounds), bounds)
	slices.Sort(e.found)
	for _, id := range e.found {
		if s := &e.shapes.All[id]; s.layers&placed.ignore == 0 {
			var m geom.Manifold
			if m.Collide(&s.hull, &placed.hull, 0); m.Separation < 0 {
				dst = append(dst, e.partOf(id))
			}
		}
	}
	return dst
}

func (e *Engine) isTouch(c *contact) (a, b int32, ok bool) {
	return c.bodyA, c.bodyB, c.is(solid) && c.is(touching) && e.bodies.All[c.bodyA].alive() && e.bodies.All[c.bodyB].alive()
}

// AppendContacts appends the solid contacts that the last step found on a body.
func (e *Engine) AppendContacts(dst []engine.Contact, id engine.BodyID) []engine.Contact {
	if e.lookup(id) == nil {
		return dst
	}
	if !e.touches.Fresh {
		e.touches.Index(len(e.bodies.All), e.contacts, e.dormant, e.isTouch)
	}
	for c := range e.touches.Of(int32(id)) {
		found := e.describe(c)
		if c.bodyA != int32(id) {
			found.A, found.B, found.Normal = found.B, found.A, vec2(c.normal.Neg())
		}
		dst = append(dst, found)
	}
	return dst
}
