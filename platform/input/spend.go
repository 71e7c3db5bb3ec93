package input

import "sync/atomic"

// seen is what systems have read of this tick's presses and releases. Systems
// that only read may run side by side, hence the atomics. A method that returns
// true does so to end a chain of conditions.
type seen struct {
	keys     keySet
	pointers uint32
}

func (s *seen) key(k Key) bool {
	atomic.OrUint64(&s.keys[k/64], 1<<(k%64))
	return true
}

func (s *seen) allKeys() bool {
	for i := range s.keys {
		atomic.StoreUint64(&s.keys[i], ^uint64(0))
	}
	return true
}

func (s *seen) pointer() bool {
	atomic.StoreUint32(&s.pointers, 1)
	return true
}

// Spend ends the presses, releases and taps that a system has read in this tick,
// so that no later one acts on them too. What is held stays held, and what none has
// read stays as it is. A change of state and a pause both call it.
func (s *State) Spend() {
	for k := KeyA; k <= letterZ; k++ {
		if s.seen.keys.has(k) {
			s.Raw.forTwin(k, s.seen.keys.add)
		}
	}
	for i, read := range s.seen.keys {
		s.Raw.pressed[i] &^= read
		s.Raw.released[i] &^= read
		s.Raw.repeated[i] &^= read
	}
	for i := range s.Raw.pads {
		s.Raw.pads[i].pressed &^= s.seen.keys.onPads()
		s.Raw.pads[i].released &^= s.seen.keys.onPads()
	}
	for i := range s.seats {
		s.seats[i].spend()
	}
	for i := range s.Raw.Pointers {
		if p := &s.Raw.Pointers[i]; s.seen.pointers != 0 && !p.Captured {
			p.Pressed, p.Captured = false, p.Released
		}
	}
	for i := range s.actions {
		if b := &s.actions[i]; b.seen != 0 {
			b.before.down = b.now.down
		}
	}
}
