package ecs

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"unsafe"
)

// Hash returns a digest of the simulation: its entities in their order, and all
// the components, resources and fresh events of the class [Simulation]. Equal
// worlds give equal hashes in any process. It fails, naming the field, if one of
// them is not plain data.
func (w *World) Hash() (uint64, error) {
	return w.hash(w.digestOf, func(a *archetype) []Entity { return a.entities })
}

// Hash returns what [World.Hash] would have when the snapshot was taken.
func (s *Snapshot) Hash() (uint64, error) {
	if s.world == nil {
		return 0, errors.New("ecs: the snapshot is empty: fill it with World.Snapshot")
	}
	return s.world.hash(s.digestOf, s.entitiesOf)
}

func (w *World) hash(digestOf func(*kind) (digest, error), entitiesOf func(*archetype) []Entity) (uint64, error) {
	var d digest
	var last *kind
	for _, k := range w.known.sorted {
		if k.class != Simulation {
			continue
		}
		own, err := digestOf(k)
		if err != nil {
			return 0, err
		}
		if own == 0 {
			continue
		}
		if last != nil && last.key == k.key {
			return 0, fmt.Errorf("ecs: %w", sameName(k))
		}
		last = k
		d.text(k.name)
		d.word(uint64(own))
	}
	for _, a := range w.ordered {
		if !a.local() {
			d.entities(entitiesOf(a))
		}
	}
	return uint64(d), nil
}

func sameName(k *kind) error {
	return fmt.Errorf("two types are called %s: rename one, or give it a Name in its About", k.key)
}

// digestOf covers all the values of one type. It is zero for a type that was
// only looked at, so that drawing and inspecting leave the hash alone. Older
// events are left out, as a local system may be what they wait for.
func (w *World) digestOf(k *kind) (d digest, err error) {
	if k.unused() {
		return 0, nil
	}
	l, err := k.plain()
	if err != nil {
		return 0, err
	}
	for _, a := range k.archetypes {
		if !a.local() {
			d.entities(a.entities)
			d.values(l, k.bases[a.index], len(a.entities))
		}
	}
	d.freshEvents(l, &k.events, w.lastRound)
	d.resource(k, k.resource)
	return d, nil
}

func (s *Snapshot) entitiesOf(a *archetype) []Entity {
	if int(a.index) >= len(s.entities) {
		return nil
	}
	return s.entities[a.index]
}

func (s *Snapshot) digestOf(k *kind) (d digest, _ error) {
	if k.id >= len(s.kinds) || !s.kinds[k.id].used {
		return 0, nil
	}
	c, row := &s.kinds[k.id], 0
	for _, a := range k.archetypes {
		entities := s.entitiesOf(a)
		if !a.local() && len(entities) > 0 {
			d.entities(entities)
			d.values(k.layout, c.components.at(row), len(entities))
		}
		row += len(entities)
	}
	d.freshEvents(k.layout, &c.events, s.moment.lastRound)
	d.resource(k, c.resource.base)
	return d, nil
}

func (d *digest) freshEvents(l *layout, m *mailbox, lastRound stamp) {
	if fresh := m.firstSince(lastRound); fresh < m.items.len {
		d.word(uint64(m.items.len - fresh))
		d.values(l, m.items.at(fresh), m.items.len-fresh)
	}
}

// resource leaves out one that is at its default.
func (d *digest) resource(k *kind, value unsafe.Pointer) {
	var now, fresh digest
	now.values(k.layout, value, 1)
	if fresh.values(k.layout, k.fresh, 1); now != fresh {
		d.values(k.layout, value, 1)
	}
}

// unused reports that k has no component or event, and an untouched resource.
func (k *kind) unused() bool {
	return countEntities(k.archetypes) == 0 && k.events.items.len == 0 &&
		k.resourceUntouched()
}

// digest is a fast hash that is the same everywhere, unlike hash/maphash.
type digest uint64

func (d digest) with(v uint64) digest {
	hi, lo := bits.Mul64(uint64(d)^v^0xA0761D6478BD642F, 0xE7037ED1A0B428DB)
	return digest(hi ^ lo)
}

func (d *digest) word(v uint64) { *d = d.with(v) }

func (d *digest) bytes(b []byte) {
	sum := *d // which then stays in a register
	for ; len(b) >= 8; b = b[8:] {
		sum = sum.with(binary.LittleEndian.Uint64(b))
	}
	if len(b) == 4 { // the usual tail
		sum = sum.with(uint64(binary.LittleEndian.Uint32(b)))
	} else if len(b) > 0 {
		tail := uint64(0)
		for i := len(b) - 1; i >= 0; i-- {
			tail = tail<<8 | uint64(b[i])
		}
		sum = sum.with(tail)
	}
	*d = sum
}

func (d *digest) entities(list []Entity) {
	for _, e := range list {
		d.word(uint64(e))
	}
}

func (d *digest) text(s string) {
	d.word(uint64(len(s)))
	d.bytes(unsafe.Slice(unsafe.StringData(s), len(s)))
}

func (d *digest) values(l *layout, base unsafe.Pointer, n int) {
	if len(l.spans) == 1 && l.spans[0].size == l.size && !l.spans[0].unhashed {
		d.bytes(bytesAt(base, uintptr(n)*l.size))
		return
	}
	for i := range uintptr(n) {
		for _, s := range l.spans {
			switch p := unsafe.Add(base, i*l.size+s.at); {
			case s.unhashed:
			case s.size > 0:
				d.bytes(bytesAt(p, s.size))
			case s.elem == nil:
				d.text(*(*string)(p))
			default:
				slice := (*sliceHeader)(p)
				d.word(uint64(slice.len))
				d.values(s.elem, slice.data, slice.len)
			}
		}
	}
}
