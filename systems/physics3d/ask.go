package physics3d

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
)

// question is a query on its way through the real engine and that of the drafts.
type question struct {
	sim     *simulation
	filter  solid.Filter
	sensors bool
	drafted bool // it is the drafts' turn
	accept  func(solver.Part) bool
}

// ask begins a query. The caller holds the mutex.
func (s *simulation) ask(filter solid.Filter, sensors bool) *question {
	q := &s.asking
	if q.accept == nil {
		q.sim, q.accept = s, q.accepts
	}
	q.filter, q.sensors = filter, sensors
	return q
}

func (q *question) accepts(part solver.Part) bool {
	s, e := q.sim, ecs.Entity(part.Tag)
	if !q.drafted && s.drafts.Skips(part.Tag) {
		return false
	}
	return s.admits(e, &q.filter)
}

// admits is the part of a filter that is about whole bodies.
func (s *simulation) admits(e ecs.Entity, f *solid.Filter) bool {
	if f.Excepts(s.world, e) {
		return false
	}
	if f.Lighter > 0 {
		if _, l := s.holder(e); l.mass > 0 && l.mass < f.Lighter {
			return false
		}
	}
	if f.Scenery || f.Things {
		b, ok := ecs.Lookup[Body](s.world, e)
		return ok && (b.isScenery() || !f.Scenery && !b.Character)
	}
	return true
}

// engines yields each engine that has bodies to ask, with the filter for it.
func (q *question) engines(yield func(*solver.Engine, solver.Filter) bool) {
	filter := solver.Filter{Ignore: q.filter.Ignore, Layer: q.filter.Layer, Sensors: q.sensors, Accept: q.accept}
	if q.drafted = false; yield(q.sim.engine, filter) && q.sim.drafts.some {
		q.drafted = true
		yield(q.sim.drafts.engine, filter)
	}
}

func byPart(a, b *solver.Hit) int {
	return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Shape, b.Shape))
}

// first returns the first thing that a probe meets. One with no shape is a ray.
func (q *question) first(probe solver.Probe, by mgl32.Vec3, skin float32) (first solver.Hit) {
	for engine, filter := range q.engines {
		var hit solver.Hit
		if probe.Filter = filter; probe.Shape == (solver.Shape{}) {
			hit = engine.CastRay(solver.Ray{From: probe.Position, To: probe.Position.Add(by), Filter: filter})
		} else {
			hit = engine.CastShape(probe, by, skin)
		}
		if hit.Found && (!first.Found || cmp.Or(cmp.Compare(hit.Fraction, first.Fraction), byPart(&hit, &first)) < 0) {
			first = hit
		}
	}
	return first
}

// all returns everything that a probe meets, nearest first. It is valid until the next query.
func (q *question) all(probe solver.Probe, by mgl32.Vec3) []solver.Hit {
	found := q.sim.found[:0]
	for engine, filter := range q.engines {
		if probe.Filter = filter; probe.Shape == (solver.Shape{}) {
			found = engine.AppendCrossed(found, solver.Ray{From: probe.Position, To: probe.Position.Add(by), Filter: filter})
		} else {
			found = engine.AppendSwept(found, probe, by)
		}
	}
	slices.SortFunc(found, func(a, b solver.Hit) int { return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), byPart(&a, &b)) })
	q.sim.found = found
	return found
}

// near returns what is within a margin of a probe, from the deepest, and of a mesh each
// triangle. It is valid until the next query.
func (q *question) near(probe solver.Probe, margin float32) []solver.Hit {
	found := q.sim.found[:0]
	for engine, filter := range q.engines {
		probe.Filter = filter
		found = engine.AppendNear(found, probe, margin)
	}
	slices.SortStableFunc(found, func(a, b solver.Hit) int { return cmp.Or(cmp.Compare(a.Gap, b.Gap), byPart(&a, &b)) })
	q.sim.found = found
	return found
}
