package ecs

import (
	"cmp"
	"encoding/binary"
	"slices"
	"sort"
	"unsafe"
)

// archetype stores the entities that have exactly one set of components, a
// column for each. Its capacity is that of entities.
type archetype struct {
	index    uint32
	sort     uint32 // that of its entities
	entities []Entity
	columns  []column     // by name
	toggled  []*archetype // by kind id: the archetype with that kind added or removed
	rank     string       // its place in visiting order
}

func (a *archetype) local() bool { return a.sort == 1 }

func (a *archetype) kinds() []*kind {
	kinds := make([]*kind, len(a.columns))
	for i, c := range a.columns {
		kinds[i] = c.kind
	}
	return kinds
}

// archetypeFor finds or makes the archetype of exactly these kinds.
func (w *World) archetypeFor(kinds []*kind) *archetype {
	slices.SortFunc(kinds, func(a, b *kind) int { return cmp.Or(byName(a, b), a.id-b.id) })
	var key []byte
	for _, k := range kinds {
		key = binary.AppendUvarint(key, uint64(k.id))
	}
	if a := w.byKinds[string(key)]; a != nil {
		return a
	}
	for _, k := range kinds {
		if k.relation != (Type{}) && k.index == nil {
			w.startIndex(k)
		}
	}
	a := &archetype{index: uint32(len(w.archetypes)), rank: rankOf(kinds), columns: make([]column, 0, len(kinds))}
	if slices.Contains(kinds, w.localKind) {
		a.sort = 1
	}
	for _, k := range w.known.sorted {
		k.bases = append(k.bases, nil)
	}
	for _, k := range kinds {
		a.columns = append(a.columns, column{kind: k})
		k.archetypes = insertInOrder(k.archetypes, a)
	}
	a.reserve(4)
	w.openShortcuts()
	w.byKinds[string(key)] = a
	w.archetypes = append(w.archetypes, a)
	w.ordered = insertInOrder(w.ordered, a)
	for _, m := range *w.matches.Load() {
		m.consider(a)
	}
	return a
}

// rankOf orders archetypes by the names of their components, and by those of the
// simulation first. Order of creation would be cheaper, but would differ after a
// rollback or a load.
func rankOf(kinds []*kind) string {
	rank := make([]byte, 0, 1024)
	for _, ofRules := range [...]bool{true, false} {
		for _, k := range kinds {
			if (k.class == Simulation) == ofRules {
				rank = append(append(rank, k.name...), ',')
			}
		}
		rank = append(rank, 0)
	}
	for _, k := range kinds {
		rank = append(rank, k.key...)
	}
	return string(rank)
}

func insertInOrder(list []*archetype, a *archetype) []*archetype {
	return slices.Insert(list, sort.Search(len(list), func(i int) bool { return list[i].rank > a.rank }), a)
}

// toggle returns the archetype like a, but with k and all that it needs added,
// or with k removed, and whatever was derived for it alone.
func (w *World) toggle(a *archetype, k *kind) *archetype {
	if k.id < len(a.toggled) && a.toggled[k.id] != nil {
		return a.toggled[k.id]
	}
	return w.findToggled(a, k)
}

func (w *World) findToggled(a *archetype, k *kind) *archetype {
	if k == w.localKind {
		panic("ecs: LocalEntity cannot be added or removed: give it to Spawn")
	}
	kinds, needed := a.kinds(), w.withNeeds([]*kind{k})
	if !slices.Contains(kinds, k) {
		kinds = append(slices.DeleteFunc(kinds, func(has *kind) bool { return slices.Contains(needed, has) }), needed...)
	} else {
		kinds = slices.DeleteFunc(kinds, func(has *kind) bool {
			return has == k || has.relation == k.typ || has.class == Derived && slices.Contains(needed, has)
		})
		for _, has := range a.kinds() {
			stillNeeded := func(other *kind) bool { return slices.Contains(other.needs, has.typ) }
			if has != k && !slices.Contains(kinds, has) && slices.ContainsFunc(kinds, stillNeeded) {
				kinds = append(kinds, has)
			}
		}
	}
	a.toggled = append(a.toggled, make([]*archetype, max(k.id+1-len(a.toggled), 0))...)
	a.toggled[k.id] = w.archetypeFor(kinds)
	return a.toggled[k.id]
}

func (a *archetype) has(t Type) bool {
	return slices.ContainsFunc(a.columns, func(c column) bool { return c.kind.typ == t })
}

// hooksOnLeaving reports whether a hook waits for a component that a has, and to lacks.
func (a *archetype) hooksOnLeaving(to *archetype) bool {
	return slices.ContainsFunc(a.columns, func(c column) bool { return len(c.kind.onRemove) > 0 && c.kind.bases[to.index] == nil })
}

// leave runs those hooks for one of a's entities.
func (a *archetype) leave(e Entity, to *archetype) {
	for _, c := range a.columns {
		if c.kind.bases[to.index] == nil {
			run(c.kind.onRemove, e)
		}
	}
}

// reserve makes room for n more entities.
func (a *archetype) reserve(n int) {
	size := len(a.entities)
	if size+n <= cap(a.entities) {
		return
	}
	capacity := max(size+n, 2*size)
	a.entities = append(make([]Entity, 0, capacity), a.entities...)
	for i := range a.columns {
		c := &a.columns[i]
		c.grow(size, capacity)
		c.kind.bases[a.index] = c.base
	}
}

// push adds a row, whose components the caller must then write.
func (a *archetype) push(e Entity) int {
	row := len(a.entities)
	if row == cap(a.entities) {
		a.reserve(1)
	}
	a.entities = a.entities[:row+1]
	a.entities[row] = e
	return row
}

// vacate fills a row with the archetype's last.
func (w *World) vacate(a *archetype, row int) {
	last := len(a.entities) - 1
	moved := a.entities[last]
	a.entities[row] = moved
	a.entities = a.entities[:last]
	w.record(moved).row = uint32(row)
	columns := a.columns
	for i := range columns {
		c := &columns[i]
		k, from := c.kind, c.at(last)
		k.copy(c.at(row), from)
		k.forget(from)
	}
}

// move takes an entity to another archetype with the components both share.
func (w *World) move(e Entity, to *archetype) {
	r := w.record(e)
	from, row := w.archetypes[r.archetype], int(r.row)
	newRow := to.push(e)
	for i := range from.columns {
		c := &from.columns[i]
		if base := c.kind.bases[to.index]; base != nil {
			c.kind.copy(unsafe.Add(base, uintptr(newRow)*c.size), c.at(row))
		}
	}
	w.vacate(from, row)
	r.archetype, r.row = to.index, uint32(newRow)
}
