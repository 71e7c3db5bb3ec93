package ecs

import (
	"runtime"
	"unsafe"
)

// Get returns e's component, and panics if it has none. The pointer is valid
// until an entity or a component is next added or removed; inside a query
// loop, that is not before the loop ends.
func Get[T any](w *World, e Entity) *T {
	return (*T)(inlined(func() unsafe.Pointer {
		typ := TypeOf[T]()
		if runtime.GOARCH == "wasm" { // where a copy at each call would enlarge the page
			return w.get(typ, e)
		}
		if s, i := w.shortcut(typ), uint(uint32(e)+w.locals); s.typ == typ && i < uint(len(w.records)) {
			r := &w.records[i]
			if base := *(*unsafe.Pointer)(unsafe.Add(s.bases, uintptr(r.archetype)*wordSize)); base != nil && r.generation == uint32(e>>32) {
				return unsafe.Add(base, uintptr(r.row)*unsafe.Sizeof(*new(T)))
			}
		}
		return w.get(typ, e)
	}))
}

// inlined gets a body past the compiler's limit for inlining, which is ten times
// higher for a closure that is called once. A call would double the time of Get:
// see [Accessor.Get].
func inlined(body func() unsafe.Pointer) unsafe.Pointer { return body() }

func (w *World) get(typ Type, e Entity) unsafe.Pointer {
	p := w.lookup(typ, e)
	if p == nil {
		panic(missing{w, w.kind(typ), e})
	}
	return p
}

// shortcut leads Get from a type to its kind's bases. A kind has none while it is
// watched or audited, or if another has its place.
type shortcut struct {
	typ   Type
	bases unsafe.Pointer
}

func (w *World) shortcut(typ Type) *shortcut {
	return &w.shortcuts[typ.key/32%uintptr(len(w.shortcuts))]
}

func (w *World) openShortcuts() {
	for _, k := range w.known.sorted {
		w.openShortcut(k)
	}
}

func (w *World) openShortcut(k *kind) {
	switch s := w.shortcut(k.typ); {
	case len(k.archetypes) > 0 && len(k.watches) == 0 && w.audit == nil:
		*s = shortcut{k.typ, unsafe.Pointer(unsafe.SliceData(k.bases))}
	case s.typ == k.typ:
		*s = shortcut{}
	}
}
