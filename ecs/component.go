package ecs

import (
	"iter"
	"reflect"
	"unsafe"
)

func (w *World) lookup(typ Type, e Entity) unsafe.Pointer {
	k := w.kind(typ)
	p := w.find(k, e)
	if len(k.watches) > 0 && p != nil {
		w.handOut(k, e)
	}
	return p
}

// Lookup is like [Get], but reports a missing entity or component.
func Lookup[T any](w *World, e Entity) (*T, bool) {
	p := w.lookup(TypeOf[T](), e)
	return (*T)(p), p != nil
}

// Has reports whether e is alive and has a T.
func Has[T any](w *World, e Entity) bool { return w.find(w.kind(TypeOf[T]()), e) != nil }

func (w *World) find(k *kind, e Entity) unsafe.Pointer {
	if i := uint(uint32(e) + w.locals); i < uint(len(w.records)) {
		r := &w.records[i]
		if base := k.bases[r.archetype]; base != nil && r.generation == uint32(e>>32) {
			return unsafe.Add(base, uintptr(r.row)*k.size)
		}
	}
	return nil
}

// Set gives e a component and those that it needs, or replaces the one that it
// has, and panics if e is not alive. Inside a query loop a new component
// arrives when the outermost loop ends.
func Set[T any](w *World, e Entity, component T) {
	w.set(e, w.kind(TypeOf[T]()), unsafe.Pointer(&component))
}

// Add gives e a T with its [Default] value, unless it has one. Inside a query
// loop that is decided when the outermost loop ends.
func Add[T any](w *World, e Entity) {
	switch has := Has[T](w, e); {
	case w.locked() && w.Alive(e) && (!has || w.queued.removes(e, TypeOf[T]())):
		w.queue().record(opAdd, e, []Value{With(Default[T]())})
	case !has:
		Set(w, e, Default[T]())
	}
}

// Insert is [Set] for several components, which arrive together.
func (w *World) Insert(e Entity, components ...Value) {
	components = w.unbundled(components)
	if !w.Alive(e) && len(components) > 0 {
		panic(missing{w, w.kind(components[0].typ), e})
	}
	if w.locked() {
		w.insertLater(e, components)
		return
	}
	from := w.archetypeOf(e)
	to := from
	for _, v := range components {
		if k := w.kind(v.typ); k.bases[to.index] == nil {
			to = w.toggle(to, k)
		}
	}
	if to != from {
		w.enlarge(e, to)
	}
	for _, v := range components {
		if k := w.kind(v.typ); k.bases[from.index] == nil {
			k.place(w.find(k, e), v.ptr)
		} else {
			w.set(e, k, v.ptr)
		}
	}
	if w.observed {
		w.announce(e, from, nil)
	}
}

// insertLater replaces what e has, and queues the rest.
func (w *World) insertLater(e Entity, components []Value) {
	var room [maxFields]Value
	added := room[:0]
	for _, v := range components {
		if k := w.kind(v.typ); w.find(k, e) != nil {
			w.set(e, k, v.ptr)
		} else {
			added = append(added, v)
		}
	}
	if len(added) > 0 {
		w.queue().Insert(e, added...)
	}
}

// enlarge moves e to an archetype with more components, which start at their defaults.
func (w *World) enlarge(e Entity, to *archetype) {
	from := w.archetypeOf(e)
	w.move(e, to)
	for i := range to.columns {
		if c := &to.columns[i]; c.kind.bases[from.index] == nil {
			c.kind.reset(c.at(len(to.entities) - 1))
		}
	}
}

// place writes a component that an entity has just gained.
func (k *kind) place(dst, src unsafe.Pointer) {
	if k.copy(dst, src); k.complete != nil {
		k.complete(dst)
	}
}

func (w *World) set(e Entity, k *kind, value unsafe.Pointer) {
	if p := w.find(k, e); p != nil {
		k.copy(p, value)
		w.markChanged(k, e)
		if len(w.queued.list) > 0 && !w.shared {
			w.queued.keep(e, k, value)
		}
		return
	}
	if !w.Alive(e) {
		panic(missing{w, k, e})
	}
	if w.locked() {
		w.queue().Insert(e, Value{k.typ, value})
		return
	}
	from := w.archetypeOf(e)
	if to := w.toggle(from, k); len(k.needs) == 0 && k.complete == nil {
		w.move(e, to)
		k.copy(unsafe.Add(k.bases[to.index], uintptr(len(to.entities)-1)*k.size), value)
	} else {
		w.enlarge(e, to)
		k.place(w.find(k, e), value)
	}
	if w.observed {
		w.announce(e, from, nil)
	}
}

// Remove takes a component from e, if e is alive and has it. Inside a query
// loop it happens when the outermost loop ends.
func Remove[T any](w *World, e Entity) { w.remove(e, w.kind(TypeOf[T]())) }

func (w *World) remove(e Entity, k *kind) {
	switch {
	case w.locked():
		w.queue().Remove(e, k.typ)
	case w.find(k, e) == nil:
	case w.observed:
		w.removeObserved(e, k)
	default:
		w.move(e, w.toggle(w.archetypeOf(e), k))
	}
}

func (w *World) removeObserved(e Entity, k *kind) {
	w.hold()
	defer w.releaseHold()
	from := w.archetypeOf(e)
	to := w.toggle(from, k)
	from.leave(e, to)
	w.move(e, to)
}

// Components yields each of e's components as a settable value, for tools
// such as inspectors.
func (w *World) Components(e Entity) iter.Seq2[Type, reflect.Value] {
	return func(yield func(Type, reflect.Value) bool) {
		if !w.Alive(e) {
			return
		}
		w.hold()
		defer w.releaseHold()
		for _, c := range w.archetypeOf(e).columns {
			if k := c.kind; !w.isLink(k) && k.index == nil && !yield(k.typ, k.value(w.lookup(k.typ, e))) {
				return
			}
		}
	}
}

func (k *kind) value(p unsafe.Pointer) reflect.Value {
	return reflect.NewAt(k.slice.Elem(), p).Elem()
}
