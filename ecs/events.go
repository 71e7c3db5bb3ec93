package ecs

import (
	"fmt"
	"slices"
	"sort"
	"unsafe"
)

// stamp is a moment: a round of the schedule, and a slot within it. Slot 0 is
// the time between rounds. An event is visible for exactly one turn of the
// schedule after its stamp, which spares every reader a cursor.
type stamp uint64

const oneRound stamp = 1 << 20

// mailbox holds the events of one type from this round and the last.
type mailbox struct {
	items  buffer
	stamps []stamp
}

func (m *mailbox) post(now stamp, value unsafe.Pointer) {
	m.items.push(value)
	m.stamps = append(m.stamps, now)
}

func (m *mailbox) firstSince(t stamp) int {
	return sort.Search(len(m.stamps), func(i int) bool { return m.stamps[i] >= t })
}

func (m *mailbox) expire(before stamp) {
	if n := m.firstSince(before); n > 0 {
		m.items.dropFirst(n)
		m.stamps = slices.Delete(m.stamps, 0, n)
	}
}

func visible[T any](m *mailbox, now stamp) []T {
	if len(m.stamps) == 0 {
		return nil
	}
	return unsafe.Slice((*T)(m.items.base), m.firstSince(now))[m.firstSince(max(now, oneRound)-oneRound):]
}

// Publish queues an event. Each system sees it once, at its next turn: in this
// round of the schedule if it runs later than the publisher, else in the next.
// A system that sits out that turn misses it.
func Publish[T any](w *World, event T) {
	w.kind(TypeOf[T]()).events.post(w.now, unsafe.Pointer(&event))
}

// Events returns the events published since the calling system's last turn,
// oldest first. Between rounds it returns those of the last round. The slice
// is valid until the round ends; do not change it.
func Events[T any](w *World) []T { return visible[T](&w.kind(TypeOf[T]()).events, w.now) }

// EndRound shows the events and changes of this round to later readers and
// drops older ones. A [Schedule] calls it; call it yourself in a world that
// has none.
func (w *World) EndRound() {
	start := w.now - w.now%oneRound
	for _, k := range w.known.sorted {
		k.events.expire(start)
		k.changes.expire(start)
	}
	w.now = start + oneRound
}

// Track starts recording which entities' T is added, set or edited.
func Track[T any](w *World) {
	k := w.kind(TypeOf[T]())
	k.tracked, k.changes.items.kind, w.observed = true, w.kind(TypeOf[Entity]()), true
}

// Edit is [Get] for a caller that will change the component, and wants
// [Changed] to report it. Writes through other pointers are not seen.
func Edit[T any](w *World, e Entity) *T {
	value := Get[T](w, e)
	w.markChanged(w.kind(TypeOf[T]()), e)
	return value
}

// Changed returns the entities whose T changed since the calling system's last
// turn, each once, at a cost in proportion to the changes. It needs [Track].
func Changed[T any](w *World) []Entity {
	k := w.kind(TypeOf[T]())
	if !k.tracked {
		panic(fmt.Sprintf("ecs: changes to %v are not tracked: call ecs.Track first", k.typ))
	}
	entities := slices.Clone(visible[Entity](&k.changes, w.now))
	slices.Sort(entities)
	return slices.DeleteFunc(slices.Compact(entities), func(e Entity) bool { return w.find(k, e) == nil })
}

func (w *World) markChanged(k *kind, e Entity) {
	if k.tracked {
		k.changes.post(w.now, unsafe.Pointer(&e))
	}
}
