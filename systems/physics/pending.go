package physics

import (
	"cmp"
	"slices"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/pending"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics/engine"
	"github.com/peteca-engine/peteca/systems/physics/solver"
	"github.com/peteca-engine/peteca/systems/transform"
)

// present answers queries about the bodies as they are at this moment. Package
// pending says why those that differ from the engine's go to a second one.
type present struct {
	sim     *simulation
	changed *pending.Set
	second  *solver.Engine
	shapes  int // in the whole world when it was last read, as far as Few cares
	dropped int // copies
	skip    skipped
}

func newPresent(sim *simulation) *present {
	p := &present{sim: sim}
	p.changed = pending.New(sim.world, p, ecs.TypeOf[Body](), ecs.TypeOf[components.Transform]())
	return p
}

// skipped is what a search passes through.
type skipped struct {
	entity  ecs.Entity
	changed *pending.Set
}

func (s *skipped) Skips(tag uint64) bool {
	return ecs.Entity(tag) == s.entity || s.changed != nil && s.changed.Skips(tag)
}

// appendHits asks each engine, and merges their answers in the order that one would give.
func (p *present) appendHits(dst []engine.Hit, query engine.Query, skip ecs.Entity, ask func(Engine, []engine.Hit, engine.Query) []engine.Hit) []engine.Hit {
	if p.sim.step.Finishing {
		p.skip, query.Skip = skipped{entity: skip}, &p.skip
		return ask(p.sim.engine(), dst, query)
	}
	known, anyChanged := len(dst), p.changed.Refresh()
	p.skip, query.Skip = skipped{skip, p.changed}, &p.skip
	if dst = ask(p.sim.engine(), dst, query); !anyChanged || p.second == nil {
		return dst
	}
	p.skip.changed = nil
	dst = ask(p.second, dst, query)
	slices.SortFunc(dst[known:], func(a, b engine.Hit) int {
		return cmp.Or(cmp.Compare(a.Distance, b.Distance), comparePart(a.Part, b.Part))
	})
	return dst
}

// appendOverlaps appends the shapes in an area, by entity and shape.
func (p *present) appendOverlaps(dst []engine.Part, area engine.Area) []engine.Part {
	anyChanged := p.changed.Refresh()
	if dst = p.sim.engine().AppendOverlaps(dst, area); anyChanged {
		dst = slices.DeleteFunc(dst, func(part engine.Part) bool { return p.changed.Skips(part.Tag) })
	}
	if anyChanged && p.second != nil {
		dst = p.second.AppendOverlaps(dst, area)
	}
	slices.SortFunc(dst, comparePart)
	return dst
}

func comparePart(a, b engine.Part) int {
	return cmp.Or(cmp.Compare(a.Tag, b.Tag), cmp.Compare(a.Shape, b.Shape))
}

func (p *present) Few() bool {
	const few = 48 // shapes, which take about as long to read as a ray takes
	return p.shapes <= few
}

func (p *present) Each(visit func(ecs.Entity)) {
	w, s := p.sim.world, spaceOf(p.sim.world)
	newUnits := s != ecs.Resource[ledger](w).settings.space()
	p.shapes = 0
	for chunk := range roots.Chunks(w) {
		entities, bodies, transforms, links := chunk.Entities(), ecs.Column[Body](chunk), ecs.Column[components.Transform](chunk), ecs.Column[link](chunk)
		for i := 0; i < len(entities); i++ { // it skips ahead
			if !newUnits {
				i += s.plane.untouched(entities[i:], bodies[i:], transforms[i:], links[i:])
			}
			if i < len(entities) {
				visit(entities[i])
			}
		}
		for i := 0; i < len(bodies) && p.Few(); i++ {
			p.shapes += 1 + len(bodies[i].Shapes)
		}
	}
	for _, others := range [...]ecs.Query[struct{ *Body }]{childBodies, unlinked} {
		for e, b := range others.Each(w) {
			p.shapes += 1 + len(b.Shapes)
			visit(e)
		}
	}
}

func (p *present) Differs(e ecs.Entity) (stamp uint64, differs bool) {
	w, s := p.sim.world, spaceOf(p.sim.world)
	b, ok := ecs.Lookup[Body](w, e)
	if !ok {
		return 0, false
	}
	placed, book := transform.World(w, e), ecs.Resource[ledger](w)
	if l, ok := ecs.Lookup[link](w, e); ok && l.fits(e, b, s.plane.scale(&placed), book.rota) && l.isAt(&placed) && s == book.settings.space() {
		return 0, false
	}
	all := solid.Stamp(stampOf(b.Shapes))
	all.Place(&placed)
	all.Floats(s.perMetre, float32(s.plane))
	if b.Upright {
		all.Word(1)
	}
	return uint64(all), true
}

func (p *present) Copy(e ecs.Entity) uint32 {
	w, s := p.sim.world, spaceOf(p.sim.world)
	if p.second == nil {
		p.second = solver.New()
	}
	b, placed := ecs.Get[Body](w, e), transform.World(w, e)
	def := p.sim.bodyDef(s, e, &Body{Shapes: b.Shapes, Traits: Traits{Kind: engine.Kinematic, Upright: b.Upright}}, &placed)
	id, _ := p.second.AddBody(def) // the next step reports what is wrong with it
	return uint32(id)
}

func (p *present) Drop(id uint32) {
	if id == 0 {
		return
	}
	p.second.RemoveBody(engine.BodyID(id))
	const backlog = 256
	if p.dropped++; p.dropped%backlog == 0 {
		p.second.Step(1) // in which nothing moves, and the engine lets go of what it kept for a step
	}
}
