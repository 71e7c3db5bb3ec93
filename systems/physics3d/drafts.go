package physics3d

import (
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/internal/pending"
	"github.com/peteca-engine/peteca/systems/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solver"
)

// drafts holds, in an engine that is never stepped, the bodies that the game has
// changed since the last step. Package pending says why.
type drafts struct {
	*pending.Set
	sim    *simulation
	engine *solver.Engine
	told   []draft // by id
	some   bool
	// revision is the hash of the scenery, or zero if that may have changed.
	revision uint64
}

type draft struct {
	link
	mover bool // it is not scenery
}

type maybeLinked struct {
	*Body
	*components.Transform
	Link *link `ecs:"optional"`
}

var (
	everyRoot  = ecs.NewQuery[maybeLinked](ecs.Not(ecs.HasParent()))
	everyChild = ecs.NewQuery[maybeLinked](ecs.HasParent())
)

func (d *drafts) start(s *simulation) {
	d.sim, d.engine, d.told = s, solver.New(), []draft{{}}
	d.Set = pending.New(s.world, d, ecs.TypeOf[Body](), ecs.TypeOf[components.Transform](), ecs.TypeOf[components.Model]())
}

// look brings the drafts up to date. The caller holds the mutex.
func (s *simulation) look() {
	s.rebind()
	s.drafts.some = s.drafts.Refresh()
}

func (d *drafts) Few() bool { return ecs.Count[Body](d.sim.world) <= 16 }

func (d *drafts) Each(visit func(ecs.Entity)) {
	d.revision = 0
	for e, b := range everyRoot.Each(d.sim.world) {
		place := b.placed(*b.Transform)
		place.Complete()
		if _, differs := d.compare(e, b.Body, b.Link, place); differs {
			visit(e)
		}
	}
	for e, b := range everyChild.Each(d.sim.world) {
		if _, differs := d.compare(e, b.Body, b.Link, placeOf(d.sim.world, e, b.Body)); differs {
			visit(e)
		}
	}
}

func (d *drafts) Differs(e ecs.Entity) (stamp uint64, differs bool) {
	b, ok := ecs.Lookup[Body](d.sim.world, e)
	if !ok || ecs.Has[ecs.LocalEntity](d.sim.world, e) {
		return 0, false
	}
	l, _ := ecs.Lookup[link](d.sim.world, e)
	return d.compare(e, b, l, placeOf(d.sim.world, e, b))
}

func (d *drafts) compare(e ecs.Entity, b *Body, l *link, place components.Transform) (stamp uint64, differs bool) {
	stamp = d.sim.stamp(e, b, place.Scale)
	if l != nil && l.stamp == stamp && (stamp == 0 || l.isAt(&place)) {
		return 0, false
	}
	(*solid.Stamp)(&stamp).Place(&place)
	return stamp, true
}

func (d *drafts) Copy(e ecs.Entity) uint32 {
	s := d.sim
	b := ecs.Get[Body](s.world, e)
	place := placeOf(s.world, e, b)
	made := draft{link{stamp: s.stamp(e, b, place.Scale)}, !b.isScenery()}
	if def, err := s.define(e, b, &place); made.stamp != 0 && err == nil {
		made.id, _ = d.engine.AddBody(def) // the step reports a body that is not valid
	}
	if !made.mover {
		d.revision = 0
	}
	if made.id != 0 {
		made.mass, _ = d.engine.Mass(made.id)
		made.agree(b, &place)
		d.told = append(d.told, make([]draft, max(int(made.id)+1-len(d.told), 0))...)
		d.told[made.id] = made
	}
	return uint32(made.id)
}

func (d *drafts) Drop(id uint32) {
	d.engine.RemoveBody(solver.BodyID(id))
	if !d.told[id].mover {
		d.revision = 0
	}
}

// holder returns the engine that has an entity's body as it is now, and what it has been told.
func (s *simulation) holder(e ecs.Entity) (*solver.Engine, *link) {
	if id, has := s.drafts.CopyOf(e); has {
		return s.drafts.engine, &s.drafts.told[id].link
	}
	if l, ok := ecs.Lookup[link](s.world, e); ok {
		return s.engine, l
	}
	return s.engine, &s.drafts.told[0].link
}
