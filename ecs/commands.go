package ecs

import "unsafe"

// Commands records structural changes to apply later, in order. The zero value
// is ready. A command on an entity that is gone by its turn does nothing.
//
// Query loops need no Commands: the world defers their changes by itself.
type Commands struct {
	list     []command
	values   []stagedValue
	staged   map[Type]*buffer
	removals map[removal]struct{}
	applying bool
	scratch  []Value
}

type op uint8

const (
	opSpawn   op = iota
	opFurnish    // finish an entity that a query loop spawned
	opInsert
	opAdd // insert, unless the entity has the component by then
	opRemove
	opDespawn
	opSetParent
	opRelate
	opOrphan // end a relation, if its target is gone
)

type command struct {
	op             op
	entity, parent Entity
	typ            Type
	from, to       int // in values
}

type stagedValue struct {
	buffer *buffer
	row    int
}

type removal struct {
	entity Entity
	typ    Type
}

// Spawn records a [World.Spawn].
func (c *Commands) Spawn(components ...Value) { c.record(opSpawn, 0, components) }

// Insert records a [World.Insert].
func (c *Commands) Insert(e Entity, components ...Value) { c.record(opInsert, e, components) }

// Remove records the removal of a component.
func (c *Commands) Remove(e Entity, component Type) {
	if c.removals == nil {
		c.removals = map[removal]struct{}{}
	}
	c.removals[removal{e, component}] = struct{}{}
	c.list = append(c.list, command{op: opRemove, entity: e, typ: component})
}

// Despawn records a [World.Despawn].
func (c *Commands) Despawn(e Entity) { c.list = append(c.list, command{op: opDespawn, entity: e}) }

// SetParent records a [World.SetParent]. If the parent is gone by its turn, e
// is despawned, as it would have been with it.
func (c *Commands) SetParent(e, parent Entity) {
	c.list = append(c.list, command{op: opSetParent, entity: e, parent: parent})
}

// keep makes a Set that happened at once outlive a Remove recorded before it.
func (c *Commands) keep(e Entity, k *kind, value unsafe.Pointer) {
	if c.removes(e, k.typ) {
		c.Insert(e, Value{k.typ, value})
	}
}

func (c *Commands) removes(e Entity, component Type) bool {
	_, recorded := c.removals[removal{e, component}]
	return recorded
}

func (c *Commands) record(op op, e Entity, components []Value) {
	from := len(c.values)
	for i := range components {
		for _, v := range components[i].parts() {
			b := c.bufferFor(v.typ)
			if b.push(v.ptr); components[i].isBundle() {
				b.kind.reached().separate(b.at(b.len-1), nil)
			}
			c.values = append(c.values, stagedValue{b, b.len - 1})
		}
	}
	c.list = append(c.list, command{op: op, entity: e, from: from, to: len(c.values)})
}

func (c *Commands) bufferFor(t Type) *buffer {
	b := c.staged[t]
	if b == nil {
		if c.staged == nil {
			c.staged = map[Type]*buffer{}
		}
		b = &buffer{column: column{kind: newKind(identity{typ: t})}}
		c.staged[t] = b
	}
	return b
}

// Apply makes the recorded changes and empties c.
func (c *Commands) Apply(w *World) {
	if c.applying {
		return // a hook recorded more, which the loop below will reach
	}
	c.applying = true
	defer c.reset()
	clear(c.removals)
	for i := 0; i < len(c.list); i++ { //nolint:intrange // the list can grow
		c.apply(w, c.list[i])
	}
}

func (c *Commands) reset() {
	for _, b := range c.staged {
		b.dropFirst(b.len)
	}
	clear(c.removals)
	c.list, c.values, c.applying = c.list[:0], c.values[:0], false
}

func (c *Commands) apply(w *World, cmd command) {
	if cmd.op != opSpawn && !w.Alive(cmd.entity) {
		return
	}
	c.scratch = c.scratch[:0]
	for _, v := range c.values[cmd.from:cmd.to] {
		c.scratch = append(c.scratch, Value{v.buffer.kind.typ, v.buffer.at(v.row)})
	}
	switch cmd.op {
	case opSpawn:
		w.Spawn(c.scratch...)
	case opFurnish:
		w.furnish(cmd.entity, c.scratch)
	case opInsert:
		w.Insert(cmd.entity, c.scratch...)
	case opAdd:
		if w.find(w.kind(c.scratch[0].typ), cmd.entity) == nil {
			w.Insert(cmd.entity, c.scratch...)
		}
	case opRemove:
		w.remove(cmd.entity, w.kind(cmd.typ))
	case opDespawn:
		w.Despawn(cmd.entity)
	case opRelate:
		w.relate(cmd.entity, c.scratch)
	case opOrphan:
		w.orphan(cmd.entity, w.kind(cmd.typ).index)
	case opSetParent:
		if cmd.parent == 0 || w.Alive(cmd.parent) {
			w.SetParent(cmd.entity, cmd.parent)
		} else {
			w.Despawn(cmd.entity) // as if it had been adopted in time
		}
	}
}
