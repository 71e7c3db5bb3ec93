package ecs

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"
)

// target is the component that says where an entity's relation R points. It is
// apart from R so that the game cannot change it behind the index's back.
type target[R any] struct {
	entity Entity `ecs:"entity"`
	place  int    `ecs:"-"` // among the target's sources
}

// aim is a target of any relation.
type aim = target[struct{}]

// Describe gives a target the class of its relation.
func (target[R]) Describe() Description {
	relation := aboutType(TypeOf[R]().reflect())
	a := About[target[R]]{Class: relation.class, Saved: relation.saved}.about()
	a.relation = TypeOf[R]()
	return a
}

func (a *about) about() *about { return a }

// relation is the reverse index of one kind of target. It is rebuilt, not copied or saved.
type relation struct {
	component, target *kind
	sources           map[Entity][]Entity
}

// Relate gives e a component, as [Set] does, that points at a target. Any type
// will do, and an entity has one target for each:
//
//	ecs.Relate(w, wolf, Hunts{}, sheep)
//
// Removing the component ends the relation. When the target is despawned the
// component is removed, or e is despawned too if R is [About].DespawnWithTarget.
//
// Relate panics if either entity is not alive, or if the target is a [LocalEntity]
// and e is not. Inside a query loop it happens when the outermost loop ends.
func Relate[R any](w *World, e Entity, component R, to Entity) {
	if !w.Alive(e) || !w.Alive(to) {
		panic(fmt.Sprintf("ecs: entity %v cannot have the %v target %v, as one is not alive: check with Alive", e, TypeOf[R](), to))
	}
	if to.local() && !e.local() {
		panic(fmt.Sprintf("ecs: entity %v is of the simulation, and cannot have the local %v as its %v target: spawn it with LocalEntity too", e, to, TypeOf[R]()))
	}
	queue := w.queue()
	w.hold()
	defer w.releaseHold()
	queue.record(opRelate, e, []Value{With(component), With(target[R]{entity: to})})
}

// Target returns the entity that e's relation R points at, or zero.
func Target[R any](w *World, e Entity) Entity {
	if t, ok := Lookup[target[R]](w, e); ok {
		return t.entity
	}
	return 0
}

// Sources returns the entities whose relation R points at a target, in the order
// of their slots, and the local ones last. Its cost is in proportion to their number.
func Sources[R any](w *World, of Entity) []Entity {
	if r := w.kind(TypeOf[target[R]]()).index; r != nil {
		return r.sorted(of)
	}
	return nil
}

// sorted does not depend on when each relation began, which a restore forgets.
func (r *relation) sorted(of Entity) []Entity {
	sources := slices.Clone(r.sources[of])
	slices.SortFunc(sources, func(a, b Entity) int { return cmp.Compare(a.index(), b.index()) })
	return sources
}

// relate applies a [Relate], whose last component is the target.
func (w *World) relate(e Entity, components []Value) {
	k, value := w.kind(components[1].typ), components[1].ptr
	if old := (*aim)(w.find(k, e)); old != nil {
		k.index.remove(w, e)
		old.entity = (*aim)(value).entity
		k.index.add(w, e)
		components = components[:1]
	}
	w.Insert(e, components...)
}

// startIndex is called as a kind of target gets its first archetype.
func (w *World) startIndex(k *kind) {
	r := &relation{w.kind(k.relation), k, map[Entity][]Entity{}}
	k.index, w.observed = r, true
	w.relations = append(w.relations, r)
	slices.SortFunc(w.relations, func(a, b *relation) int { return byName(a.target, b.target) })
	k.onAdd = append(k.onAdd, func(e Entity) { r.add(w, e) })
	k.onRemove = append(k.onRemove, func(e Entity) { r.remove(w, e) })
}

func (r *relation) aimOf(w *World, e Entity) *aim { return (*aim)(w.find(r.target, e)) }

func (r *relation) add(w *World, e Entity) {
	t := r.aimOf(w, e)
	r.enter(e, t)
	if !w.Alive(t.entity) { // it went while the relation waited for a loop
		w.queued.orphan(e, r)
	}
}

func (r *relation) enter(e Entity, t *aim) {
	t.place, r.sources[t.entity] = len(r.sources[t.entity]), append(r.sources[t.entity], e)
}

func (r *relation) remove(w *World, e Entity) {
	t := r.aimOf(w, e)
	list := r.sources[t.entity]
	last := list[len(list)-1]
	list[t.place], r.aimOf(w, last).place = last, t.place
	if len(list) == 1 {
		delete(r.sources, t.entity)
	} else {
		r.sources[t.entity] = list[:len(list)-1]
	}
}

func (w *World) hasRelations() bool {
	return slices.ContainsFunc(w.relations, func(r *relation) bool { return len(r.sources) > 0 })
}

// abandon tells the sources of an entity that is being despawned.
func (w *World) abandon(e Entity) {
	for _, r := range w.relations {
		for _, source := range r.sorted(e) {
			w.queued.orphan(source, r)
		}
	}
}

func (c *Commands) orphan(e Entity, r *relation) {
	c.list = append(c.list, command{op: opOrphan, entity: e, typ: r.target.typ})
}

// orphan ends e's relation, unless it has a living target again.
func (w *World) orphan(e Entity, r *relation) {
	if t := r.aimOf(w, e); t != nil && !w.Alive(t.entity) {
		w.endRelation(e, r)
	}
}

func (w *World) endRelation(e Entity, r *relation) {
	if r.component.despawnWithTarget {
		w.Despawn(e)
	} else {
		w.remove(e, r.component)
	}
}

// endLocalRelations ends those from local entities into a simulation that a load will replace.
func (w *World) endLocalRelations() {
	w.hold()
	defer w.releaseHold()
	for _, r := range w.relations {
		for _, a := range r.target.archetypes {
			for i := 0; a.local() && i < len(a.entities); i++ {
				if e := a.entities[i]; !r.aimOf(w, e).entity.local() {
					w.endRelation(e, r)
				}
			}
		}
	}
}

// reindex follows a change of every entity at once.
func (w *World) reindex() {
	for _, r := range w.relations {
		clear(r.sources)
		for _, a := range r.target.archetypes {
			aims := unsafe.Slice((*aim)(r.target.bases[a.index]), len(a.entities))
			for row, e := range a.entities {
				r.enter(e, &aims[row])
			}
		}
	}
	w.endWatches()
}
