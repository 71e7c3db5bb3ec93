package ecs

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// kind is all that one world knows about one Go type.
type kind struct {
	typ      Type
	size     uintptr
	pointers []uintptr        // offsets of the words that the collector follows
	bases    []unsafe.Pointer // by archetype index; nil where it has no such column
	id       int
	name     string
	slice    reflect.Type // []T

	archetypes []*archetype // those that have it, in visiting order
	onAdd      []func(Entity)
	onRemove   []func(Entity)
	tracked    bool
	changes    mailbox // of Entity

	resource, fresh unsafe.Pointer // the resource, and the value that it started with
	events          mailbox
	attached        unsafe.Pointer
	stateful        stateful

	layout *layout // made by the first hash or snapshot
}

// kindTable finds a kind by its type, with open addressing. A table never
// changes once published, so readers need no lock.
type kindTable struct {
	slots  []kindSlot // a power of two, at most a quarter full
	sorted []*kind    // by name
}

type kindSlot struct {
	typ  Type
	kind *kind
}

func newKindTable(kinds []*kind) *kindTable {
	size := 64
	for size < 4*len(kinds) {
		size *= 2
	}
	t := &kindTable{slots: make([]kindSlot, size), sorted: kinds}
	for _, k := range kinds {
		i := k.typ.hash() & (size - 1)
		for t.slots[i].kind != nil {
			i = (i + 1) & (size - 1)
		}
		t.slots[i] = kindSlot{k.typ, k}
	}
	return t
}

func (t Type) hash() int { return int(uint64(t.key) * 0x9E3779B97F4A7C15 >> 40) }

func (t *kindTable) find(typ Type) *kind {
	for i := typ.hash(); ; i++ {
		if s := t.slots[i&(len(t.slots)-1)]; s.typ == typ || s.kind == nil {
			return s.kind
		}
	}
}

func (w *World) kind(typ Type) *kind {
	if k := w.kinds.Load().find(typ); k != nil {
		return k
	}
	return w.register(typ)
}

// Register tells the world of types that it has not used yet. Only
// [World.Load] needs it, to find a type from its name in a file.
func (w *World) Register(types ...Type) {
	for _, t := range types {
		w.kind(t)
	}
}

func (w *World) register(typ Type) *kind {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.audit != nil {
		w.audit.touch(typ)
	}
	if k := w.known.find(typ); k != nil {
		return k
	}
	k := newKind(typ)
	k.id, k.events.items.kind = len(w.known.sorted), k
	k.bases = make([]unsafe.Pointer, len(w.archetypes))
	k.resource, k.fresh = newDefault(k.slice.Elem()), newDefault(k.slice.Elem())
	kinds := append(slices.Clone(w.known.sorted), k)
	slices.SortStableFunc(kinds, byName)
	w.known = newKindTable(kinds)
	if w.audit == nil {
		w.kinds.Store(w.known)
	}
	return k
}

func newKind(typ Type) *kind {
	t := typ.reflect()
	return &kind{typ: typ, size: t.Size(), pointers: pointerOffsets(t, 0, nil), name: typ.String(), slice: reflect.SliceOf(t)}
}

func byName(a, b *kind) int { return strings.Compare(a.name, b.name) }

func newDefault(t reflect.Type) unsafe.Pointer {
	v := reflect.New(t)
	if d, ok := reflect.TypeAssert[Defaulter](v); ok {
		d.SetDefaults()
	}
	return v.UnsafePointer()
}
