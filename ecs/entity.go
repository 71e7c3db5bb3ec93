package ecs

import (
	"fmt"
	"slices"
	"strconv"
)

// Entity is a handle, safe to keep in components. Once its entity is
// despawned it stays invalid, even when the slot is used again. The zero
// Entity is never alive.
type Entity uint64

func (e Entity) index() uint32      { return uint32(e) }
func (e Entity) generation() uint32 { return uint32(e >> 32) }

// local reports whether e is a [LocalEntity]. Their indexes count down from -1.
func (e Entity) local() bool { return int32(e) < 0 }

// sort is 0 for an entity of the simulation, and 1 for a local one.
func (e Entity) sort() uint32 { return e.index() >> 31 }

// String returns the entity's slot, followed by how often that was reused: "41",
// "41v2". The slot of a [LocalEntity] is negative.
func (e Entity) String() string {
	if reuses := e.generation() / 2; reuses > 0 {
		return fmt.Sprintf("%dv%d", int32(e), reuses)
	}
	return strconv.Itoa(int(int32(e)))
}

// record says where an entity is. A vacant record has an even generation, and
// its row is the next vacant record.
type record struct {
	generation, archetype, row uint32
}

func (w *World) record(e Entity) *record { return &w.records[e.index()+w.locals] }

// Alive reports whether e has been spawned and not yet despawned.
func (w *World) Alive(e Entity) bool {
	i := uint(e.index() + w.locals)
	return i < uint(len(w.records)) && w.records[i].generation == e.generation()
}

func (w *World) allocate(a *archetype) (e Entity, row int) {
	free := &w.free[a.sort&1]
	i := *free
	if i == 0 && a.local() {
		i = w.addLocalRecords()
	} else if i == 0 {
		i = uint32(len(w.records)) - w.locals
		w.records = append(w.records, record{})
	}
	r := &w.records[i+w.locals]
	*free = r.row
	e = Entity(r.generation+1)<<32 | Entity(i)
	row = a.push(e)
	*r = record{e.generation(), a.index, uint32(row)}
	w.alive++
	return e, row
}

// addLocalRecords returns the index of the first of some new vacant ones.
func (w *World) addLocalRecords() uint32 {
	more := make([]record, max(w.locals, 16))
	first := -w.locals - 1
	w.locals += uint32(len(more))
	for i := 1; i < len(more); i++ {
		more[i].row = uint32(i) - 1 - w.locals
	}
	w.records = slices.Insert(w.records, 0, more...)
	return first
}

// Despawn removes an entity and its descendants; one that is already gone is
// ignored. Inside a query loop it happens when the outermost loop ends.
func (w *World) Despawn(e Entity) {
	switch {
	case !w.Alive(e):
	case w.locked():
		w.queue().Despawn(e)
	case w.observed || len(w.childKind.archetypes) > 0:
		w.despawnHeld(e)
	default:
		w.release(e)
	}
}

func (w *World) despawnHeld(e Entity) {
	w.hold()
	defer w.releaseHold()
	w.despawnTree(e)
}

// despawnTree keeps the hierarchy whole at each step, as a hook may walk it.
func (w *World) despawnTree(e Entity) {
	for c := w.firstChild(e); c != 0; c = w.firstChild(e) {
		w.despawnTree(c)
	}
	for c := w.firstGuest(e); c != 0; c = w.firstGuest(e) {
		w.despawnTree(c)
	}
	run(w.onDespawn, e)
	w.archetypeOf(e).leave(e, w.archetypes[0])
	w.abandon(e)
	w.detach(e)
	w.release(e)
}

func (w *World) release(e Entity) {
	r := w.record(e)
	w.vacate(w.archetypes[r.archetype], int(r.row))
	w.retire(e)
}

// retire frees the record of an entity that has left its archetype.
func (w *World) retire(e Entity) {
	r, free := w.record(e), &w.free[e.sort()]
	*r = record{generation: r.generation + 1, row: *free}
	*free = e.index()
	w.alive--
}

func (w *World) archetypeOf(e Entity) *archetype {
	return w.archetypes[w.record(e).archetype]
}
