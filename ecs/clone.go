package ecs

import "fmt"

// Clone spawns a copy of e and of its descendants, as the last child of e's
// parent, and returns e's copy. It panics if e is not alive.
//
// A handle or a relation that points within the family points, in the copy, at
// the copy; one that points outside stays as it is. Slices are copied, [Derived]
// components are reset, and those that are [About].Unique are left out. Inside
// a query loop it works as [World.Spawn] does.
func (w *World) Clone(e Entity) Entity {
	if !w.Alive(e) {
		panic(fmt.Sprintf("ecs: entity %v cannot be cloned, as it is not alive: check with Alive", e))
	}
	queue := w.queue()
	w.hold()
	defer w.releaseHold()

	family, twins := []Entity{e}, map[Entity]Entity{}
	for i := 0; i < len(family); i++ { // the list grows
		bare := w.archetypes[0]
		if family[i].local() {
			bare = w.bareLocal
		}
		twins[family[i]], _ = w.allocate(bare)
		for c := range w.Children(family[i]) {
			family = append(family, c)
		}
	}
	for _, member := range family {
		first := len(queue.values)
		queue.record(opFurnish, twins[member], w.inheritance(member))
		for _, v := range queue.values[first:] {
			v.buffer.kind.reached().separate(v.buffer.at(v.row), twins)
		}
		if parent := w.Parent(member); member != e {
			queue.SetParent(twins[member], twins[parent])
		} else if parent != 0 {
			queue.SetParent(twins[e], parent)
		}
	}
	return twins[e]
}

// inheritance returns the components that a clone of e starts with.
func (w *World) inheritance(e Entity) (components []Value) {
	for _, c := range w.archetypeOf(e).columns {
		switch k := c.kind; {
		case k.unique || w.isLink(k):
		case k.class == Derived:
			components = append(components, Value{k.typ, k.fresh})
		default:
			components = append(components, Value{k.typ, w.find(k, e)})
		}
	}
	return components
}
