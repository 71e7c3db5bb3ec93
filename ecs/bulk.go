package ecs

import (
	"slices"
	"unsafe"
)

// AddAll is [Add] for every entity of a query. Like [SetAll], [RemoveAll] and
// [Query.Despawn], it gives the world that a loop over the query would, and works
// on a whole table of entities at a time. Inside a query loop, each of them waits
// for its end, and is no faster than a loop.
func AddAll[T, V any](w *World, q Query[V]) {
	if w.locked() {
		for e := range q.Each(w) {
			Add[T](w, e)
		}
		return
	}
	k := w.kind(TypeOf[T]())
	w.addToTables(w.tables(q.spec), k, k.fresh)
}

// SetAll is [Set] for every entity of a query. Each gets its own copy of the
// component's slices.
func SetAll[T, V any](w *World, q Query[V], component T) {
	k, value := w.kind(TypeOf[T]()), unsafe.Pointer(&component)
	if w.locked() {
		for e := range q.Each(w) {
			k.reached().separate(value, nil)
			w.set(e, k, value)
		}
		return
	}
	tables := w.tables(q.spec)
	for _, a := range tables {
		if base := k.bases[a.index]; base != nil {
			k.fill(base, value, len(a.entities))
			for i := 0; (k.tracked || len(k.watches) > 0) && i < len(a.entities); i++ {
				w.markChanged(k, a.entities[i])
			}
		}
	}
	w.addToTables(tables, k, value)
}

// RemoveAll is [Remove] for every entity of a query.
func RemoveAll[T, V any](w *World, q Query[V]) {
	k := w.kind(TypeOf[T]())
	if w.locked() {
		for e := range q.Each(w) {
			w.remove(e, k)
		}
		return
	}
	w.hold()
	defer w.releaseHold()
	for _, from := range w.tables(q.spec) {
		if k.bases[from.index] == nil {
			continue
		}
		to := w.toggle(from, k)
		for i := 0; from.hooksOnLeaving(to) && i < len(from.entities); i++ {
			from.leave(from.entities[i], to)
		}
		w.moveTable(from, to)
	}
}

// Despawn is [World.Despawn] for every entity of the query.
func (q Query[V]) Despawn(w *World) { w.despawnTables(w.tables(q.spec)) }

// DespawnAll is [World.Despawn] for every entity that has a T.
func DespawnAll[T any](w *World) { w.despawnTables(occupied(w.kind(TypeOf[T]()).archetypes)) }

// tables returns a query's archetypes that have entities, in a list that new archetypes leave alone.
func (w *World) tables(spec *querySpec) []*archetype { return occupied(w.match(spec).archetypes) }

func occupied(archetypes []*archetype) []*archetype {
	return slices.DeleteFunc(slices.Clone(archetypes), func(a *archetype) bool { return len(a.entities) == 0 })
}

func (w *World) addToTables(tables []*archetype, k *kind, value unsafe.Pointer) {
	w.hold()
	defer w.releaseHold()
	for _, from := range tables {
		if k.bases[from.index] != nil {
			continue
		}
		to, n := w.toggle(from, k), len(from.entities)
		first, hooked := len(to.entities), false
		w.moveTable(from, to)
		for i := range to.columns {
			c := &to.columns[i]
			switch gained := c.kind; {
			case gained == k:
				k.fill(c.at(first), value, n)
				for row := first; k.complete != nil && row < first+n; row++ {
					k.complete(c.at(row))
				}
			case gained.bases[from.index] == nil:
				gained.fill(c.at(first), gained.fresh, n)
			default:
				continue
			}
			hooked = hooked || c.kind.tracked || len(c.kind.onAdd)+len(c.kind.watches) > 0
		}
		for row := first; hooked && row < first+n; row++ {
			w.announce(to.entities[row], from, nil)
		}
	}
}

// fill writes n copies of a value.
func (k *kind) fill(dst, value unsafe.Pointer, n int) {
	for i := uintptr(0); k.size > 0 && i < uintptr(n); i++ {
		k.duplicate(unsafe.Add(dst, i*k.size), value)
	}
}

// moveTable appends all of one archetype's entities to another, with the components both share.
func (w *World) moveTable(from, to *archetype) {
	first, n := len(to.entities), len(from.entities)
	to.reserve(n)
	for i, e := range from.entities {
		r := w.record(e)
		r.archetype, r.row = to.index, uint32(first+i)
	}
	if first == 0 {
		from.trade(to)
		return
	}
	to.entities = append(to.entities, from.entities...)
	for i := range from.columns {
		c := &from.columns[i]
		if base := c.kind.bases[to.index]; base != nil {
			c.kind.copyMany(unsafe.Add(base, uintptr(first)*c.size), c.base, n)
		}
	}
	from.clear()
}

// trade gives a's arrays to an empty archetype that has room for as many
// entities, and takes that one's in return: nothing is copied.
func (a *archetype) trade(empty *archetype) {
	n, room := len(a.entities), min(cap(a.entities), cap(empty.entities))
	a.entities, empty.entities = empty.entities[:0:room], a.entities[:n:room]
	for i := range a.columns {
		c := &a.columns[i]
		j := slices.IndexFunc(empty.columns, func(other column) bool { return other.kind == c.kind })
		if j < 0 {
			c.forgetAll(n)
			continue
		}
		other := &empty.columns[j]
		c.base, other.base = other.base, c.base
		c.kind.bases[a.index], c.kind.bases[empty.index] = c.base, other.base
	}
}

// clear drops every row.
func (a *archetype) clear() {
	for i := range a.columns {
		a.columns[i].forgetAll(len(a.entities))
	}
	a.entities = a.entities[:0]
}

func (w *World) despawnTables(tables []*archetype) {
	// A family, a relation or a hook lets one despawn reach into other tables.
	reaches := func(a *archetype) bool {
		return a.hooksOnLeaving(w.archetypes[0]) || w.childKind.bases[a.index] != nil || w.parentKind.bases[a.index] != nil
	}
	if w.locked() || len(w.onDespawn)+len(w.guests) > 0 || w.hasRelations() || slices.ContainsFunc(tables, reaches) {
		w.hold()
		defer w.releaseHold()
		for _, a := range tables {
			for _, e := range a.entities {
				w.Despawn(e)
			}
		}
		return
	}
	for _, a := range tables {
		for _, e := range a.entities {
			w.retire(e)
		}
		a.clear()
	}
}
