package ecs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// filler builds a file's own world from its outline.
type filler struct {
	*File
	*outline
	finder
	plans *codecs
}

func (f *filler) fill() error {
	w := f.World
	f.plans.saved, f.plans.latest = map[Type]int{}, newCodecs(w)
	for _, v := range f.versions {
		// The type of a field is named nowhere else, and under a new name would be migrated twice.
		k, err := f.find(v.Type)
		if err != nil {
			return err
		}
		if k != nil {
			f.plans.saved[k.typ] = v.Version
		}
	}
	for _, table := range f.tables {
		w.alive += len(table.entities)
	}
	w.records = append(w.records, make([]record, w.alive+len(f.vacant))...)
	for _, e := range slices.Backward(f.vacant) {
		if err := w.claim(e, record{row: w.free[0]}, false); err != nil {
			return err
		}
		w.free[0] = e.index()
	}
	for i := range f.tables {
		if err := f.fillTable(&f.tables[i]); err != nil {
			return err
		}
	}
	if f.version > 1 { // version 1 left out the resources that were at their defaults
		f.startResources()
	}
	defer f.fillTimeline()
	w.reindex()
	return cmp.Or(
		f.eachKind(f.resources, f.fillResource),
		f.eachKind(f.events, func(k *kind, s *scanner) error { return f.fillMailbox(&k.events, k, s) }),
		f.eachKind(f.changes, func(k *kind, s *scanner) error { return f.fillMailbox(&k.changes, w.kind(TypeOf[Entity]()), s) }),
		f.fillStates(),
		w.checkHierarchy(),
	)
}

func (w *World) claim(e Entity, r record, alive bool) error {
	i := uint(e.index())
	r.generation = e.generation()
	if i >= uint(len(w.records)) || w.records[i].generation != 0 || r.generation == 0 || r.generation%2 == 1 != alive {
		return damaged(fmt.Errorf("entity %v is out of range or listed twice", e))
	}
	w.records[i] = r
	return nil
}

func (f *filler) fillTable(table *tableOutline) error {
	w := f.World
	kinds, columns, err := f.kindsOf(table)
	if err != nil {
		return err
	}
	a := w.archetypeFor(kinds)
	first := len(a.entities) // two tables meet where a type is forgotten
	a.reserve(len(table.entities))
	for _, e := range table.entities {
		if err := w.claim(e, record{archetype: a.index, row: uint32(a.push(e))}, true); err != nil {
			return err
		}
	}
	for i := range a.columns {
		c := &a.columns[i]
		if s := columns[c.kind]; s != nil {
			if err := f.fillColumn(c, first, table.entities, s); err != nil {
				return err
			}
			continue
		}
		for row := first; row < len(a.entities); row++ {
			c.kind.reset(c.at(row))
		}
	}
	return nil
}

// kindsOf returns the components of a table's entities, and the values of those that are saved.
func (f *filler) kindsOf(table *tableOutline) (kinds []*kind, columns map[*kind]*scanner, err error) {
	columns = map[*kind]*scanner{}
	for i, column := range table.components {
		k, err := f.find(column.name)
		switch {
		case err != nil:
			return nil, nil, err
		case k == nil:
			continue
		case slices.Contains(kinds, k) || k == f.World.localKind:
			return nil, nil, damaged(fmt.Errorf("a table has one %s too many", k.name))
		case k.saved:
			columns[k] = &table.components[i].scanner
		}
		kinds = append(kinds, k)
	}
	for _, name := range table.unsaved {
		// One that is gone held nothing to lose.
		if k, _ := f.find(name); k != nil && k != f.World.localKind && !f.World.isLink(k) && !slices.Contains(kinds, k) {
			kinds = append(kinds, k)
		}
	}
	return slices.DeleteFunc(f.World.withNeeds(kinds), func(k *kind) bool {
		return slices.ContainsFunc(table.without, func(name string) bool { return k.isCalled(name, true) }) && columns[k] == nil
	}), columns, nil
}

func (f *filler) fillColumn(c *column, first int, entities []Entity, s *scanner) error {
	k := c.kind
	if _, err := k.plain(); err != nil {
		return err
	}
	rows, n := newRowReader(f.plans.of(k.slice.Elem())), 0
	err := s.list(func() error {
		if n++; n > len(entities) {
			_, err := s.skip()
			return err
		}
		if err := rows.read(s, c.at(first+n-1)); err != nil {
			return fmt.Errorf("%s of entity %v: %w", k.name, entities[n-1], err)
		}
		return nil
	})
	if err == nil && n != len(entities) {
		err = damaged(fmt.Errorf("%s has %d values for %d entities", k.name, n, len(entities)))
	}
	return err
}

// eachKind reads the sections of the types that are still of the simulation.
func (f *filler) eachKind(sections []section, read func(*kind, *scanner) error) error {
	for i := range sections {
		k, err := f.find(sections[i].name)
		if err != nil {
			return err
		}
		if k == nil || k.class != Simulation {
			continue
		}
		if _, err := k.plain(); err != nil {
			return err
		}
		if err := read(k, &sections[i].scanner); err != nil {
			return fmt.Errorf("%s: %w", k.name, err)
		}
	}
	return nil
}

// startResources gives each resource the value that it is to have if the file lacks it.
func (f *filler) startResources() {
	for _, k := range f.game.known.sorted {
		if k.start != nil {
			k.layout.clone(f.World.resource(k.typ), k.start, 1, nil)
		}
	}
}

func (f *filler) fillResource(k *kind, s *scanner) error {
	plan := f.plans.of(k.slice.Elem())
	if own := f.game.known.find(k.typ); own != nil && own.start != nil {
		k.layout.clone(k.resource, own.start, 1, nil)
	} else {
		k.value(k.resource).SetZero()
		plan.setDefaults(k.resource)
	}
	k.isResource.Store(true)
	return plan.read(s, k.resource)
}

func (f *filler) fillMailbox(m *mailbox, of *kind, s *scanner) error {
	plan := f.plans.of(of.slice.Elem())
	m.items.kind = of
	err := s.object(func(key string) error {
		if key == "stamps" {
			return readValue(outliner{s, f.plans}, &m.stamps)
		}
		return s.list(func() error {
			m.items.resize(m.items.len + 1)
			plan.setDefaults(m.items.at(m.items.len - 1))
			return plan.read(s, m.items.at(m.items.len-1))
		})
	})
	if n := len(m.stamps); err == nil && (n != m.items.len || !slices.IsSorted(m.stamps) || n > 0 && m.stamps[n-1] > f.now) {
		return damaged(errors.New("events and their times do not match"))
	}
	return err
}

func (f *filler) fillStates() error {
	for i := range f.attachments {
		s := &f.attachments[i]
		k, err := f.find(s.name)
		if err != nil {
			return err
		}
		if k == nil {
			continue
		}
		if own := f.game.known.find(k.typ); own == nil || own.attached == nil || k.class == Simulation && own.stateful == nil {
			return fmt.Errorf("the file holds the state of a %s, and this world has none attached", k.name)
		}
		var state []byte
		if err := readValue(outliner{&s.scanner, f.plans}, &state); err != nil {
			return damaged(err)
		}
		f.States[k.typ] = state
	}
	return nil
}

func (f *filler) fillTimeline() {
	w := f.World
	w.moment = moment{f.now, min(f.round, f.now), min(f.lastRound, f.round, f.now)}
	if f.version < 2 {
		w.slotTimes()
		return
	}
	for _, saved := range f.turns[:min(len(f.turns), maxTurns)] {
		t := &turn{label: saved.System, since: min(saved.Since, f.now)}
		for _, b := range saved.Bookmarks {
			if k, _ := f.find(b.Type); k != nil && t.find(k) < 0 {
				t.bookmarks = append(t.bookmarks, bookmark{kind: k, since: min(b.Since, f.now)})
			}
		}
		w.turns = append(w.turns, t)
	}
}

// maxTurns is how many systems' places in the events a load reads. Any others get those of new systems.
const maxTurns = 10_000

// slottedRound is the length of a round in version 1, where a stamp was a round
// and the slot of a batch in it.
const slottedRound stamp = 1 << 20

// slotTimes moves a world of version 1 on by a round, so that even its first has
// a whole one before it. That length is how the next schedule knows its kind.
func (w *World) slotTimes() {
	w.now += slottedRound
	w.round = w.now - w.now%slottedRound
	w.lastRound = w.round - slottedRound
	for _, k := range w.known.sorted {
		for _, stamps := range [...][]stamp{k.events.stamps, k.changes.stamps} {
			for i := range stamps {
				stamps[i] += slottedRound
			}
		}
	}
}

// slottedTurns says what each system had seen in version 1: all before its last slot.
func slottedTurns(m moment, order []*scheduled) (turns []*turn) {
	for _, system := range order {
		since := m.round + stamp(system.slot)
		if since > m.now {
			since = m.lastRound + stamp(system.slot)
		}
		turns = append(turns, &turn{label: system.label, since: since})
	}
	return turns
}
