package ecs

import (
	"errors"
	"fmt"
	"io"
)

// Load replaces the simulation with one written by [World.Save], of at most 1 GiB.
// Entities keep their handles and order, and [Local] state stays as it is. Called
// by a system, Load checks the file at once, and takes effect when the round ends.
//
// A field that was added since has its default, and an empty slice is nil. A type
// or a field that the program has lost is an error, which [About] and
// [World.Forget] can repair. After an error the world is as it was.
func (w *World) Load(in io.Reader) error {
	if !w.running {
		w.mustBeIdle("Load")
	}
	file, err := w.open(in)
	switch {
	case err != nil:
		return fmt.Errorf("ecs: cannot load the world: %w", err)
	case w.running:
		w.loading = file
	default:
		w.adopt(file)
	}
	return nil
}

// open builds a file into a world of its own, which finds whatever is wrong with
// it before anything is overwritten.
func (w *World) open(in io.Reader) (*File, error) {
	file := w.newFile()
	o, err := readOutline(in, newCodecs(file.World))
	if err != nil {
		return nil, err
	}
	file.Version, file.source = o.version, o.source
	f := filler{file, o, finder{file: file, names: map[*kind]string{}, answers: map[string]answer{}}, newCodecs(file.World)}
	if err := f.fill(); err != nil {
		return nil, err
	}
	if err := file.pass(w.onLoad); err != nil {
		return nil, err
	}
	return file, w.tryStates(file)
}

// tryStates makes sure that each attachment takes its state, and puts the old one back.
func (w *World) tryStates(file *File) error {
	for _, k := range w.known.sorted {
		if state, ok := k.stateIn(file); ok {
			old, err := k.stateful.AppendBinary(nil)
			if err == nil {
				err = errors.Join(k.stateful.UnmarshalBinary(state), k.stateful.UnmarshalBinary(old))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", k.name, err)
			}
		}
	}
	return nil
}

func (k *kind) stateIn(file *File) (state []byte, ok bool) {
	if k.stateful == nil || k.class != Simulation {
		return nil, false
	}
	if state, ok = file.States[k.typ]; ok {
		return state, true
	}
	return k.startState, k.startState != nil
}

// adopt makes a file's world the game's. It takes the file's memory.
func (w *World) adopt(file *File) {
	for _, do := range file.first {
		do()
	}
	for e, link := range Each[child](w) {
		if e.sort() != link.parent.sort() {
			w.Despawn(e)
		}
	}
	w.endLocalRelations()
	from := file.World
	for _, k := range from.known.sorted {
		if k.isResource.Load() || len(k.events.stamps) > 0 {
			w.kind(k.typ)
		}
	}
	w.adoptEntities(from)
	w.reindex()
	for _, k := range w.known.sorted {
		k.adopt(from.known.find(k.typ))
		if state, ok := k.stateIn(file); ok {
			_ = k.stateful.UnmarshalBinary(state) // tryStates has seen it work
		}
	}
	w.moment = from.moment
	turns := from.copyTurns(nil)
	for _, t := range turns {
		for i, b := range t.bookmarks {
			t.bookmarks[i].kind = w.kind(b.kind.typ)
		}
	}
	w.restoreTurns(turns)
	for _, do := range file.then {
		do()
	}
}

func (w *World) adoptEntities(from *World) {
	for _, a := range w.archetypes {
		if !a.local() {
			w.alive -= len(a.entities)
			a.entities = nil // so that the old columns go
			a.reserve(4)
		}
	}
	w.records, w.free[0] = append(w.records[:w.locals], from.records[from.locals:]...), from.free[0]
	for _, a := range from.ordered {
		if a.local() || len(a.entities) == 0 {
			continue
		}
		twin := w.twinOf(a)
		twin.entities, w.alive = a.entities, w.alive+len(a.entities)
		for i := range twin.columns {
			c := &twin.columns[i]
			c.base = from.kind(c.kind.typ).bases[a.index]
			c.kind.bases[twin.index] = c.base
		}
		w.house(twin)
	}
}

// adopt takes the resource and the events of a file's kind, which may be nil.
func (k *kind) adopt(saved *kind) {
	k.events.empty()
	k.changes.empty()
	if k.class == Local {
		return
	}
	if k.reset(k.resource); saved == nil {
		return
	}
	if saved.isResource.Load() {
		k.copy(k.resource, saved.resource)
		k.isResource.Store(true)
	}
	k.events.append(k, &saved.events)
	if k.tracked {
		k.changes.append(k.changes.items.kind, &saved.changes)
	}
}

// checkHierarchy walks down from the roots, and must meet every child once.
func (w *World) checkHierarchy() error {
	mismatch := damaged(errors.New("its parents and children do not match"))
	var open []Entity
	for e := range Each[parent](w) {
		if w.link(e) == nil {
			open = append(open, e)
		}
	}
	roots := len(open)
	for i := 0; i < len(open); i++ {
		var prev Entity
		for c := w.firstChild(open[i]); c != 0; prev, c = c, w.link(c).next {
			if link := w.link(c); link == nil || link.parent != open[i] || link.prev != prev {
				return mismatch
			}
			open = append(open, c)
		}
		if family := w.family(open[i]); family != nil && family.last != prev {
			return mismatch
		}
	}
	if len(open)-roots != Count[child](w) {
		return mismatch
	}
	return nil
}
