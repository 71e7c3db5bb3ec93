package ecs

import (
	"fmt"
	"slices"
	"sort"
	"unsafe"
)

// MaxWaitingEvents is how many events of one type can wait for a system that is
// kept out, besides those of the last round. Past it the oldest go, and a
// system that misses any is among [World.Mistakes].
const MaxWaitingEvents = 1 << 16

// mailbox holds the events of one type that some system has yet to see.
type mailbox struct {
	items  buffer
	stamps []stamp
	lost   stamp // events before this may have gone unseen
}

func (m *mailbox) post(now stamp, value unsafe.Pointer) {
	m.items.push(value)
	m.stamps = append(m.stamps, now)
}

func (m *mailbox) firstSince(t stamp) int {
	return sort.Search(len(m.stamps), func(i int) bool { return m.stamps[i] >= t })
}

// expire drops the events before a time, and the excess of those that wait. It
// lets the excess gather, so that a full mailbox is not moved in every round.
func (m *mailbox) expire(before, lastRound stamp) {
	n := m.firstSince(before)
	if excess := m.firstSince(lastRound) - MaxWaitingEvents; excess > n+MaxWaitingEvents/4 {
		n, m.lost = excess, m.stamps[excess-1]+1
	}
	m.dropFirst(n)
}

func (m *mailbox) dropFirst(n int) {
	if n > 0 {
		m.items.dropFirst(n)
		m.stamps = slices.Delete(m.stamps, 0, n)
	}
}

func (m *mailbox) empty() {
	m.dropFirst(len(m.stamps))
	m.lost = 0
}

// unseen returns what the calling system has not seen of k's events or changes,
// and whether that is all of it.
func unseen[T any](w *World, k *kind, m *mailbox) (items []T, whole bool) {
	since, until := w.window(k)
	if len(m.stamps) == 0 {
		return nil, true
	}
	first := m.firstSince(since)
	oldest := max(first, m.firstSince(w.lastRound)-MaxWaitingEvents)
	return unsafe.Slice((*T)(m.items.base), m.firstSince(until))[oldest:], oldest == first && since >= m.lost
}

// Publish queues an event. Each system sees it once, at its next turn: in this
// round of the schedule if it runs later than the publisher, else in a later one.
func Publish[T any](w *World, event T) {
	w.kind(TypeOf[T]()).events.post(w.now, unsafe.Pointer(&event))
}

// Events returns the events published since the calling system's last turn,
// oldest first, however long ago that was. Events of every type wait while its
// stage is gated, as in a pause; while its own condition keeps it out, those of
// the types that it has read before. [MaxWaitingEvents] bounds both.
//
// Outside a system it returns those of the last round. The slice is valid until
// the round ends; do not change it.
func Events[T any](w *World) []T {
	k := w.kind(TypeOf[T]())
	events, whole := unseen[T](w, k, &k.events)
	if !whole && w.turn != nil {
		w.mu.Lock()
		k.overrun = w.turn.label
		w.mu.Unlock()
	}
	return events
}

// EndRound shows the events and changes of this round to later readers, drops
// those that all have seen, and carries out a [World.Load] that was waiting. A
// [Schedule] calls it; call it yourself in a world that has none.
func (w *World) EndRound() {
	w.endWatches()
	w.now++
	w.lastRound, w.round = w.round, w.now
	for _, k := range w.known.sorted {
		if len(k.events.stamps)+len(k.changes.stamps) > 0 {
			before := w.oldestUnseen(k)
			k.events.expire(before, w.lastRound)
			k.changes.expire(before, w.lastRound)
		}
	}
	if file := w.loading; file != nil {
		w.loading, w.running = nil, false
		w.adopt(file)
	}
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
// Changes wait as [Events] do; after too many, every entity with a T is listed.
func Changed[T any](w *World) []Entity {
	k := w.kind(TypeOf[T]())
	if !k.tracked {
		panic(fmt.Sprintf("ecs: changes to %v are not tracked: call ecs.Track first", k.typ))
	}
	changed, whole := unseen[Entity](w, k, &k.changes)
	entities := slices.Clone(changed)
	if !whole {
		for _, a := range k.archetypes {
			entities = append(entities, a.entities...)
		}
	}
	slices.Sort(entities)
	return slices.DeleteFunc(slices.Compact(entities), func(e Entity) bool { return w.find(k, e) == nil })
}

func (w *World) markChanged(k *kind, e Entity) {
	if len(k.watches) > 0 {
		w.handOut(k, e)
	}
	if k.tracked {
		k.changes.post(w.now, unsafe.Pointer(&e))
	}
}
