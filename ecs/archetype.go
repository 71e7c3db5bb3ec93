package ecs

import (
	"slices"
	"strconv"
	"strings"
	"unsafe"
)

// archetype stores the entities that have exactly one set of components, a
// column for each. Its capacity is that of entities.
type archetype struct {
	index    uint32
	entities []Entity
	columns  []column     // by name
	toggled  []*archetype // by kind id: the archetype with that kind added or removed
	name     string
}

// archetypeFor finds or makes the archetype of exactly these kinds.
func (w *World) archetypeFor(kinds []*kind) *archetype {
	slices.SortFunc(kinds, func(a, b *kind) int {
		if order := byName(a, b); order != 0 {
			return order
		}
		return a.id - b.id
	})
	var key string
	names := make([]string, len(kinds))
	for i, k := range kinds {
		key += strconv.Itoa(k.id) + ","
		names[i] = k.name
	}
	if a := w.byKinds[key]; a != nil {
		return a
	}
	a := &archetype{index: uint32(len(w.archetypes)), name: strings.Join(names, ", ")}
	for _, k := range w.known.sorted {
		k.bases = append(k.bases, nil)
	}
	for _, k := range kinds {
		a.columns = append(a.columns, column{kind: k})
		k.archetypes = insertInOrder(k.archetypes, a)
	}
	a.reserve(4)
	w.byKinds[key] = a
	w.archetypes = append(w.archetypes, a)
	w.ordered = insertInOrder(w.ordered, a)
	for _, m := range *w.matches.Load() {
		m.consider(a)
	}
	return a
}

// insertInOrder keeps archetypes sorted by their components' names. Order of
// creation would be cheaper, but would differ after a rollback or a load.
func insertInOrder(list []*archetype, a *archetype) []*archetype {
	i := len(list)
	for i > 0 && list[i-1].name > a.name {
		i--
	}
	return slices.Insert(list, i, a)
}

// toggle returns the archetype like a, but with k added or removed.
func (w *World) toggle(a *archetype, k *kind) *archetype {
	if k.id < len(a.toggled) && a.toggled[k.id] != nil {
		return a.toggled[k.id]
	}
	var kinds []*kind
	for _, c := range a.columns {
		if c.kind != k {
			kinds = append(kinds, c.kind)
		}
	}
	if len(kinds) == len(a.columns) {
		kinds = append(kinds, k)
	}
	for len(a.toggled) <= k.id {
		a.toggled = append(a.toggled, nil)
	}
	a.toggled[k.id] = w.archetypeFor(kinds)
	return a.toggled[k.id]
}

func (a *archetype) has(t Type) bool {
	return slices.ContainsFunc(a.columns, func(c column) bool { return c.kind.typ == t })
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
	w.records[moved.index()].row = uint32(row)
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
	r := &w.records[e.index()]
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
