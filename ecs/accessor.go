package ecs

import (
	"cmp"
	"fmt"
	"strings"
	"unsafe"
)

// Accessor reaches one type of component in one world. It is [Get] with the
// type looked up beforehand, and a little faster, for loops that follow many
// handles. It stays valid for the life of the world.
type Accessor[T any] struct {
	world *World
	kind  *kind
}

// Access returns the accessor of T.
func Access[T any](w *World) Accessor[T] {
	k := w.kind(TypeOf[T]())
	w.lend(k)
	return Accessor[T]{w, k}
}

// Get is like the function [Get].
func (a Accessor[T]) Get(e Entity) *T {
	// Written to be inlined: lookups miss the cache, and the fewer the
	// instructions between them, the more of the misses overlap.
	if i := uint(uint32(e) + a.world.locals); i < uint(len(a.world.records)) {
		r := &a.world.records[i]
		// Every record names an archetype, so bases needs no check of its bounds.
		base := *(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(a.kind.bases)), uintptr(r.archetype)*wordSize))
		if base != nil && r.generation == uint32(e>>32) {
			return (*T)(unsafe.Add(base, uintptr(r.row)*unsafe.Sizeof(*new(T))))
		}
	}
	panic(missing{a.world, a.kind, e})
}

// missing is the panic of a component that is not there. Its text is made
// late, since a call would not fit in an inlined function.
type missing struct {
	world  *World
	kind   *kind
	entity Entity
}

func (m missing) Error() string {
	if !m.world.Alive(m.entity) {
		return fmt.Sprintf("ecs: entity %v is not alive, so it can have no %s: check with Alive", m.entity, m.kind.name)
	}
	var names []string
	for _, c := range m.world.archetypeOf(m.entity).columns {
		names = append(names, c.kind.name)
	}
	has, advice := cmp.Or(strings.Join(names, ", "), "nothing"), "add it, or check with Has"
	if len(m.world.queued.list) > 0 {
		advice += "; what a query loop adds arrives when the loop ends"
	}
	return fmt.Sprintf("ecs: entity %v has no %s (it has %s): %s", m.entity, m.kind.name, has, advice)
}
