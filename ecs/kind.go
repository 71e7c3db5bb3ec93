package ecs

import (
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"
)

// kind is all that one world knows about one Go type.
type kind struct {
	size     uintptr
	pointers []uintptr        // offsets of the words that the collector follows
	bases    []unsafe.Pointer // by archetype index; nil where it has no such column
	watches  []*Watch         // those that are on
	id       int
	slice    reflect.Type // []T
	identity
	registered bool

	archetypes []*archetype // those that have it, in visiting order
	onAdd      []func(Entity)
	onRemove   []func(Entity)
	tracked    bool
	changes    mailbox // of Entity

	resource, fresh unsafe.Pointer // the resource, and its default
	start           unsafe.Pointer // the resource at MarkStart, or nil
	isResource      atomic.Bool    // it has been asked for as one

	events  mailbox
	overrun string // a system that has missed some

	attached   unsafe.Pointer
	stateful   stateful
	startState []byte // the attachment's at MarkStart

	index *relation // of a target

	layout *layout // made when first needed
	reach  *reach  // likewise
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

func (w *World) register(typ Type) *kind {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.audit != nil {
		w.audit.touch(typ)
	}
	if k := w.known.find(typ); k != nil {
		return k
	}
	k := w.newKind(identify(typ, aboutType(typ.reflect())), len(w.known.sorted))
	w.know(append(slices.Clone(w.known.sorted), k))
	return k
}

func (w *World) newKind(id identity, number int) *kind {
	k := newKind(id)
	k.id, k.events.items.kind = number, k
	k.bases = make([]unsafe.Pointer, len(w.archetypes))
	k.resource, k.fresh = newDefault(k.slice.Elem()), newDefault(k.slice.Elem())
	return k
}

// know publishes a new list of the world's kinds.
func (w *World) know(kinds []*kind) {
	slices.SortStableFunc(kinds, byName)
	w.known = newKindTable(kinds)
	if w.audit == nil {
		w.kinds.Store(w.known)
	}
}

// newKind returns a kind that can copy values, and belongs to no world.
func newKind(id identity) *kind {
	t := id.typ.reflect()
	return &kind{identity: id, size: t.Size(), pointers: pointerOffsets(t, 0, nil), slice: reflect.SliceOf(t)}
}

func (k *kind) describe(a *about) { k.identity = identify(k.typ, a) }

func newDefault(t reflect.Type) unsafe.Pointer {
	v := reflect.New(t)
	if d, ok := reflect.TypeAssert[Defaulter](v); ok {
		d.SetDefaults()
	}
	return v.UnsafePointer()
}

// reset gives a value its default, and shares no memory with k.fresh.
func (k *kind) reset(p unsafe.Pointer) {
	refers := func(at uintptr) bool { return *(*unsafe.Pointer)(unsafe.Add(k.fresh, at)) != nil }
	if slices.ContainsFunc(k.pointers, refers) {
		k.copy(p, newDefault(k.slice.Elem()))
	} else {
		k.copy(p, k.fresh)
	}
}
