package ecs

import (
	"errors"
	"fmt"
)

// Snapshot is a deep copy of a world, of every [Class]. The zero value is ready to
// be filled; filling one again reuses its memory.
type Snapshot struct {
	world    *World
	records  []record
	locals   uint32
	free     [2]uint32
	alive    int
	guests   []guestList
	moment   moment
	turns    []turn
	entities [][]Entity // by archetype index
	kinds    []kindCopy // by kind id
	slices   pool
}

type guestList struct {
	host Entity
	parent
}

type kindCopy struct {
	used, attached  bool
	components      buffer // of each archetype in turn
	resource        buffer
	events, changes mailbox
	attachment      []byte
	memento         Memento // in place of that, or nil
}

// Snapshot copies the world into s. It fails, naming the cause, if the world
// holds something that is not plain data or an attachment refuses to be copied.
func (w *World) Snapshot(s *Snapshot) error {
	w.mustBeIdle("Snapshot")
	if s.world != w {
		*s = Snapshot{slices: pool{}} // its tables are numbered for another world
	}
	s.world = nil
	s.slices.reset()
	s.kinds = append(s.kinds, make([]kindCopy, max(len(w.known.sorted)-len(s.kinds), 0))...)
	for _, k := range w.known.sorted {
		if err := s.kinds[k.id].take(k, s.slices); err != nil {
			return err
		}
	}
	s.entities = append(s.entities, make([][]Entity, max(len(w.archetypes)-len(s.entities), 0))...)
	for i, a := range w.archetypes {
		s.entities[i] = append(s.entities[i][:0], a.entities...)
	}
	s.records = append(s.records[:0], w.records...)
	s.guests = s.guests[:0]
	for host, list := range w.guests {
		s.guests = append(s.guests, guestList{host, *list})
	}
	s.turns = w.copyTurns(s.turns)
	s.world, s.locals, s.free, s.alive, s.moment = w, w.locals, w.free, w.alive, w.moment
	return nil
}

func (c *kindCopy) takeAttachment(from stateful) (err error) {
	if quick, ok := from.(interface{ Remember(Memento) Memento }); ok {
		c.memento = quick.Remember(c.memento)
	}
	if c.memento == nil {
		c.attachment, err = from.AppendBinary(c.attachment[:0])
	}
	return err
}

func (c *kindCopy) restoreAttachment(to stateful) error {
	if c.memento != nil {
		c.memento.Restore()
		return nil
	}
	return to.UnmarshalBinary(c.attachment)
}

func (c *kindCopy) take(k *kind, slices pool) error {
	if c.attached = k.stateful != nil; c.attached {
		if err := c.takeAttachment(k.stateful); err != nil {
			return fmt.Errorf("ecs: cannot copy %s: %w", k.name, err)
		}
	}
	if c.used = !k.unused(); !c.used {
		return nil
	}
	l, err := k.plain()
	if err != nil {
		return err
	}
	if c.resource.kind != k {
		c.resource, c.components = buffer{column: column{kind: k}}, buffer{column: column{kind: k}}
		c.events = mailbox{items: buffer{column: column{kind: k}}}
	}
	c.resource.resize(1)
	l.clone(c.resource.base, k.resource, 1, slices)
	c.components.resize(countEntities(k.archetypes))
	row := 0
	for _, a := range k.archetypes {
		if n := len(a.entities); n > 0 {
			l.assign(c.components.at(row), k.bases[a.index], n)
			row += n
		}
	}
	l.detach(c.components.base, row, slices)
	c.events.copyFrom(&k.events, slices)
	c.changes.copyFrom(&k.changes, slices)
	return nil
}

func (m *mailbox) copyFrom(src *mailbox, slices pool) {
	m.stamps, m.lost = append(m.stamps[:0], src.stamps...), src.lost
	if m.items.len = 0; src.items.len > 0 {
		m.items.kind = src.items.kind
		m.items.resize(src.items.len)
		l, _ := m.items.kind.plain() // the snapshot has checked it
		l.clone(m.items.base, src.items.base, src.items.len, slices)
	}
}

// Restore returns the world to a snapshot of itself: the same entities, with
// the same handles, in the same order. Slices that shared memory no longer do,
// and an empty one is nil.
func (w *World) Restore(s *Snapshot) error {
	w.mustBeIdle("Restore")
	if s.world != w {
		return errors.New("ecs: the snapshot is empty or of another world: use Save and Load to move a world")
	}
	for _, k := range w.known.sorted {
		if k.stateful != nil && k.id < len(s.kinds) && s.kinds[k.id].attached {
			if err := s.kinds[k.id].restoreAttachment(k.stateful); err != nil {
				return fmt.Errorf("ecs: cannot restore %s: %w", k.name, err)
			}
		}
	}
	w.empty()
	for i, a := range w.archetypes[:min(len(s.entities), len(w.archetypes))] {
		a.reserve(len(s.entities[i]))
		a.entities = append(a.entities, s.entities[i]...)
	}
	for _, k := range w.known.sorted {
		if k.id < len(s.kinds) && s.kinds[k.id].used {
			s.kinds[k.id].restore(k)
		}
	}
	w.records = append(w.records[:0], s.records...)
	clear(w.guests)
	for _, list := range s.guests {
		w.guests[list.host] = &list.parent
	}
	w.locals, w.free, w.alive, w.moment = s.locals, s.free, s.alive, s.moment
	w.restoreTurns(s.turns)
	w.reindex()
	return nil
}

func (c *kindCopy) restore(k *kind) {
	k.layout.clone(k.resource, c.resource.base, 1, nil)
	row := 0
	for _, a := range k.archetypes {
		if n := len(a.entities); n > 0 {
			k.layout.clone(k.bases[a.index], c.components.at(row), n, nil)
			row += n
		}
	}
	k.events.copyFrom(&c.events, nil)
	k.changes.copyFrom(&c.changes, nil)
}

// empty drops every row, event and resource, and leaves the records alone.
func (w *World) empty() {
	for _, a := range w.archetypes {
		a.entities = a.entities[:0]
	}
	for _, k := range w.known.sorted {
		k.events.empty()
		k.changes.empty()
		k.reset(k.resource)
	}
}
