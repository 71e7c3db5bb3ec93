//go:build chipmunk && cgo

package chipmunk

// table gives out small ids, from 1 up, and uses freed ones again.
type table[ID ~uint32, T any] struct {
	slots []slot[T]
	free  []ID
}

type slot[T any] struct {
	value T
	used  bool
}

func (t *table[ID, T]) add(value T) ID {
	if len(t.free) == 0 {
		t.slots = append(t.slots, slot[T]{value, true})
		return ID(len(t.slots))
	}
	id := t.free[len(t.free)-1]
	t.free = t.free[:len(t.free)-1]
	t.slots[id-1] = slot[T]{value, true}
	return id
}

// get returns nil for an id that is not in use.
func (t *table[ID, T]) get(id ID) *T {
	if id == 0 || uint64(id) > uint64(len(t.slots)) || !t.slots[id-1].used {
		return nil
	}
	return &t.slots[id-1].value
}

func (t *table[ID, T]) remove(id ID) {
	t.slots[id-1] = slot[T]{}
	t.free = append(t.free, id)
}
