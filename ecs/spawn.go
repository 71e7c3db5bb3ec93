package ecs

import "slices"

// spawnPlan remembers the last Spawn's archetype, since spawns come in runs.
type spawnPlan struct {
	archetype *archetype
	types     []Type
	columns   []*column // one for each of types, or of a bundle's parts
	bundled   bool

	needed, incomplete []*column
	finishes           bool // one of those two has a column
}

func (p *spawnPlan) fits(components []Value) bool {
	if len(p.types) != len(components) {
		return false
	}
	for i, t := range p.types {
		if components[i].typ != t {
			return false
		}
	}
	return p.archetype != nil
}

// bare returns the archetype with no component that suits an entity of these.
func (w *World) bare(components []Value) *archetype {
	for i := range components {
		for _, v := range components[i].parts() {
			if v.typ == w.localKind.typ {
				return w.bareLocal
			}
		}
	}
	return w.archetypes[0]
}

func (w *World) planSpawn(components []Value) {
	p, a := &w.lastSpawn, w.bare(components)
	p.types, p.columns, p.needed, p.incomplete = p.types[:0], p.columns[:0], p.needed[:0], p.incomplete[:0]
	p.bundled = false
	for i, v := range components {
		p.types, p.bundled = append(p.types, v.typ), p.bundled || v.isBundle()
		for _, part := range components[i].parts() {
			if k := w.kind(part.typ); k.bases[a.index] == nil {
				a = w.toggle(a, k)
			}
		}
	}
	for i := range components {
		for _, part := range components[i].parts() {
			p.columns = append(p.columns, &a.columns[slices.IndexFunc(a.columns, func(c column) bool { return c.kind.typ == part.typ })])
		}
	}
	for i := range a.columns {
		if c := &a.columns[i]; !slices.Contains(p.columns, c) {
			p.needed = append(p.needed, c)
		} else if c.kind.complete != nil {
			p.incomplete = append(p.incomplete, c)
		}
	}
	p.archetype, p.finishes = a, len(p.needed)+len(p.incomplete) > 0
}

func (p *spawnPlan) writeBundled(row int, components []Value) {
	columns := p.columns
	for i, v := range components {
		for _, part := range components[i].parts() {
			if c := columns[0]; v.isBundle() {
				c.kind.duplicate(c.at(row), part.ptr)
			} else {
				c.kind.copy(c.at(row), part.ptr)
			}
			columns = columns[1:]
		}
	}
}

// finish writes what the components of a new row need and leave out.
func (p *spawnPlan) finish(row int) {
	for _, c := range p.needed {
		c.kind.reset(c.at(row))
	}
	for _, c := range p.incomplete {
		c.kind.complete(c.at(row))
	}
}

// Spawn makes an entity, with these components and those that they need. Of two
// components of one type, the last is kept. Inside a query loop the handle is
// valid at once, and the components arrive when the outermost loop ends.
func (w *World) Spawn(components ...Value) Entity {
	if w.locked() {
		queue := w.queue()
		e, _ := w.allocate(w.bare(components))
		queue.record(opFurnish, e, components)
		return e
	}
	p := &w.lastSpawn
	if !p.fits(components) {
		w.planSpawn(components)
	}
	e, row := w.allocate(p.archetype)
	if p.bundled {
		p.writeBundled(row, components)
	} else {
		for i, c := range p.columns {
			c.kind.copy(c.at(row), components[i].ptr)
		}
	}
	if p.finishes {
		p.finish(row)
	}
	if w.observed {
		w.announce(e, w.archetypes[0], w.onSpawn)
	}
	return e
}

// SpawnMany makes n entities with the same components. Each gets its own copy of
// the slices in them.
func (w *World) SpawnMany(n int, components ...Value) []Entity {
	each := []Value{Bundle(components...)}
	if !w.locked() {
		w.planSpawn(each)
		w.lastSpawn.archetype.reserve(n)
	}
	entities := make([]Entity, n)
	for i := range entities {
		entities[i] = w.Spawn(each...)
	}
	return entities
}

// furnish gives an entity that a query loop spawned all its components in one move.
func (w *World) furnish(e Entity, components []Value) {
	p := &w.lastSpawn
	if !p.fits(components) {
		w.planSpawn(components)
	}
	if p.archetype != w.archetypeOf(e) {
		w.move(e, p.archetype)
	}
	row := int(w.record(e).row)
	for i, c := range p.columns {
		c.kind.copy(c.at(row), components[i].ptr)
	}
	p.finish(row)
	if w.observed {
		w.announce(e, w.archetypes[0], w.onSpawn)
	}
}
