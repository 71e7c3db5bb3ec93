package ui

// idTable maps ids to numbers. It is filled again in every tick, which open
// addressing does several times faster than a map, above all in a browser.
type idTable struct {
	slots []idSlot // a power of two, at most half full
	used  int
}

type idSlot struct {
	id    id
	value int32
}

func (t *idTable) reset() {
	clear(t.slots)
	t.used = 0
}

// find returns the slot of an id, or the empty one where it belongs.
func (t *idTable) find(wanted id) *idSlot {
	for i := int(wanted * 0x9e3779b97f4a7c15 >> 40); ; i++ {
		if s := &t.slots[i&(len(t.slots)-1)]; s.id == wanted || s.id == 0 {
			return s
		}
	}
}

func (t *idTable) get(wanted id) (value int32, ok bool) {
	if t.used == 0 {
		return 0, false
	}
	s := t.find(wanted)
	return s.value, s.id != 0
}

// at returns the value of an id that is not zero, to be set. It starts at 0.
func (t *idTable) at(wanted id) *int32 {
	if 2*t.used >= len(t.slots) {
		old := t.slots
		t.slots = make([]idSlot, max(64, 2*len(old)))
		for _, s := range old {
			if s.id != 0 {
				*t.find(s.id) = s
			}
		}
	}
	s := t.find(wanted)
	if s.id == 0 {
		s.id = wanted
		t.used++
	}
	return &s.value
}
