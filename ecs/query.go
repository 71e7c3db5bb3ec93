package ecs

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"unsafe"
)

// Query finds the entities that have the components that V points to. V is a
// struct of up to eight pointers; a field tagged `ecs:"optional"` is nil for
// an entity that lacks it:
//
//	var movers = ecs.NewQuery[struct {
//		*Position
//		*Velocity
//		Boost *Boost `ecs:"optional"`
//	}](ecs.Not(ecs.Contains[Frozen]()))
//
// A Query is immutable and serves any world, so make it once. The order of a
// loop is the same in every run, and after a restore or a load.
type Query[V any] struct{ spec *querySpec }

// NewQuery returns the query for V's components that also passes the filters.
func NewQuery[V any](filters ...Filter) Query[V] {
	return Query[V]{newQuerySpec(reflect.TypeFor[V](), filters)}
}

// Each yields every matching entity. Structural changes made during the loop
// (Spawn, Despawn, SetParent, adding or removing a component) take effect, in
// order, when the outermost loop ends; so the loop visits each entity that
// matched at its start once, and pointers stay valid throughout.
func (q Query[V]) Each(w *World) iter.Seq2[Entity, V] {
	return func(yield func(Entity, V) bool) {
		m := w.match(q.spec)
		var c cursor
		w.lend(m.fields...)
		w.lock()
	archetypes:
		for _, a := range m.archetypes {
			c.aim(m, a)
			// The number of fields is a constant once this is inlined into
			// the caller's loop, and the first two then live in registers.
			p0, s0, p1, s1 := c[0].base, c[0].stride, c[1].base, c[1].stride
			for row, e := range a.entities {
				var v V
				fields := unsafe.Sizeof(v) / wordSize
				if fields > 0 {
					*(*unsafe.Pointer)(unsafe.Pointer(&v)) = unsafe.Add(p0, uintptr(row)*s0)
				}
				if fields > 1 {
					*(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(&v), wordSize)) = unsafe.Add(p1, uintptr(row)*s1)
				}
				if fields > 2 {
					c.fill(unsafe.Pointer(&v), 2, fields, uintptr(row))
				}
				if !yield(e, v) {
					break archetypes
				}
			}
		}
		w.unlock()
	}
}

// Chunks yields the matching entities a chunk at a time, under the rules of
// [Query.Each]. It is the fastest way through a query.
func (q Query[V]) Chunks(w *World) iter.Seq[Chunk] {
	return func(yield func(Chunk) bool) {
		m := w.match(q.spec)
		w.lock()
		for _, a := range m.archetypes {
			if n := len(a.entities); n > 0 && !yield(Chunk{w, a, 0, n}) {
				break
			}
		}
		w.unlock()
	}
}

// Children yields e's children, oldest first, and the local ones last. It counts as a query loop.
func (w *World) Children(e Entity) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		w.lock()
		c := w.firstChild(e)
		for c != 0 && yield(c) {
			c = w.link(c).next
		}
		if c == 0 {
			for c = w.firstGuest(e); c != 0 && yield(c); {
				c = w.link(c).next
			}
		}
		w.unlock()
	}
}

// First returns the first matching entity, or false if there is none.
func (q Query[V]) First(w *World) (e Entity, view V, ok bool) {
	for e, view := range q.Each(w) {
		return e, view, true
	}
	return 0, view, false
}

// Single returns the one matching entity, such as the player. It panics unless
// there is exactly one.
func (q Query[V]) Single(w *World) (Entity, V) {
	if n := q.Count(w); n != 1 {
		panic(fmt.Sprintf("ecs: Single needs one entity, and %d match the query for %v: use First or Each", n, q.spec.filter.appendNeeded(nil)))
	}
	e, view, _ := q.First(w)
	return e, view
}

// Count returns the number of matching entities.
func (q Query[V]) Count(w *World) int { return countEntities(w.match(q.spec).archetypes) }

// Sorted is like [Query.Each], in the order of compare. Ties keep Each's order.
func (q Query[V]) Sorted(w *World, compare func(a, b V) int) iter.Seq2[Entity, V] {
	type entry struct {
		entity Entity
		view   V
	}
	return func(yield func(Entity, V) bool) {
		w.hold()
		defer w.releaseHold()
		entries := make([]entry, 0, q.Count(w))
		for e, v := range q.Each(w) {
			entries = append(entries, entry{e, v})
		}
		slices.SortStableFunc(entries, func(a, b entry) int { return compare(a.view, b.view) })
		for _, entry := range entries {
			if !yield(entry.entity, entry.view) {
				return
			}
		}
	}
}

// Each yields every entity that has a T, under the rules of [Query.Each].
func Each[T any](w *World) iter.Seq2[Entity, *T] {
	return func(yield func(Entity, *T) bool) {
		k := w.kind(TypeOf[T]())
		w.lend(k)
		w.lock()
	archetypes:
		for _, a := range k.archetypes {
			values := unsafe.Slice((*T)(k.bases[a.index]), len(a.entities))
			for row, e := range a.entities {
				if !yield(e, &values[row]) {
					break archetypes
				}
			}
		}
		w.unlock()
	}
}

// First returns the first entity that has a T, or false if there is none.
func First[T any](w *World) (Entity, *T, bool) {
	for e, v := range Each[T](w) {
		return e, v, true
	}
	return 0, nil, false
}

// Single returns the one entity that has a T. It panics unless there is exactly one.
func Single[T any](w *World) (Entity, *T) {
	if n := Count[T](w); n != 1 {
		panic(fmt.Sprintf("ecs: Single needs one entity, and %d have a %v: use First or Each", n, TypeOf[T]()))
	}
	e, component, _ := First[T](w)
	return e, component
}

// Count returns the number of entities that have a T.
func Count[T any](w *World) int { return countEntities(w.kind(TypeOf[T]()).archetypes) }

// Entities yields every entity, under the rules of [Query.Each].
func (w *World) Entities() iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		w.hold()
		defer w.releaseHold()
		for _, a := range w.ordered {
			for _, e := range a.entities {
				if !yield(e) {
					return
				}
			}
		}
	}
}

func countEntities(archetypes []*archetype) (n int) {
	for _, a := range archetypes {
		n += len(a.entities)
	}
	return n
}
