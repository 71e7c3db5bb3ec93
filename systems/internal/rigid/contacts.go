package rigid

import (
	"iter"
	"slices"
)

// An engine keeps its contacts in two lists. The active ones are mostly in the order of
// their first shape, in which a pass reads the bodies from first to last and each worker
// keeps to its own. The dormant ones have no body awake, and cost a step nothing.

// Fate says where a contact goes when the lists are tidied.
type Fate uint8

// The fates.
const (
	Active Fate = iota
	Dormant
	Dropped
)

// Disordered reports whether enough of the active contacts have parted, or are
// out of order, to be worth tidying.
func Disordered(active int, sorted, parted int32) bool {
	return int(parted)+active-int(sorted) > active/4+32
}

// Sorter tidies lists of contacts. It is scratch memory, and its zero value is ready.
type Sorter[C any] struct {
	spare []C
	keys  []uint64
}

// Reserve makes room for n contacts that are out of order.
func (s *Sorter[C]) Reserve(n int) { s.spare, s.keys = Reserve(s.spare, n), Reserve(s.keys, n) }

// Tidy sends each active contact to its fate, and puts those that stay in the order of their
// first shape, as the first few already are. Neighbours that fare alike stay together.
func (s *Sorter[C]) Tidy(active, dormant *[]C, sorted int32, fate func(*C) Fate, first func(*C) int32) {
	s.spare = sift(s.spare[:0], (*active)[sorted:], dormant, fate)
	list := sift((*active)[:0], (*active)[:sorted], dormant, fate)
	s.keys = s.keys[:0]
	for i := range s.spare {
		s.keys = append(s.keys, PairKey(first(&s.spare[i]), int32(i)))
	}
	slices.Sort(s.keys)
	end := len(list)
	list = append(list, s.spare...)
	for i, key := range slices.Backward(s.keys) {
		at := end
		for at > 0 && first(&list[at-1]) > int32(key>>32) {
			at--
		}
		copy(list[at+i+1:], list[at:end])
		list[at+i], end = s.spare[uint32(key)], at
	}
	*active = list
}

func sift[C any](kept, contacts []C, dormant *[]C, fate func(*C) Fate) []C {
	for i := range contacts {
		switch fate(&contacts[i]) {
		case Active:
			kept = append(kept, contacts[i])
		case Dormant:
			*dormant = append(*dormant, contacts[i])
		case Dropped:
		}
	}
	return kept
}

// Rouse moves the dormant contacts that are restless to the end of the active ones.
func Rouse[C any](active, dormant *[]C, restless func(*C) bool) {
	all, kept := *dormant, (*dormant)[:0]
	for i := range all {
		if restless(&all[i]) {
			*active = append(*active, all[i])
		} else {
			kept = append(kept, all[i])
		}
	}
	*dormant = kept
}

// Touches lists the touching contacts of each body. An engine builds it when first
// asked after a step, so that a step that nobody asks about does not pay.
type Touches[C any] struct {
	// Fresh is cleared by whatever changes or moves a contact.
	Fresh bool

	first []int32 // by body
	links []touch[C]
}

type touch[C any] struct {
	contact *C
	next    int32
}

// Index lists each contact that touches under its two bodies.
func (t *Touches[C]) Index(bodies int, active, dormant []C, touches func(*C) (a, b int32, ok bool)) {
	t.first, t.links, t.Fresh = Resized(t.first, bodies), Resized(t.links, 1), true
	clear(t.first)
	for _, contacts := range [2][]C{active, dormant} {
		for i := range contacts {
			if a, b, ok := touches(&contacts[i]); ok {
				t.links = append(t.links, touch[C]{&contacts[i], t.first[a]}, touch[C]{&contacts[i], t.first[b]})
				t.first[a], t.first[b] = int32(len(t.links)-2), int32(len(t.links)-1)
			}
		}
	}
}

// Of yields a body's contacts.
func (t *Touches[C]) Of(body int32) iter.Seq[*C] {
	return func(yield func(*C) bool) {
		for i := t.first[body]; i != 0 && yield(t.links[i].contact); {
			i = t.links[i].next
		}
	}
}

// Pairs yields the shapes of each contact that stands for a pair.
func Pairs[C any](active, dormant []C, shapes func(*C) (a, b int32, ok bool)) iter.Seq2[int32, int32] {
	return func(yield func(a, b int32) bool) {
		for _, contacts := range [2][]C{active, dormant} {
			for i := range contacts {
				if a, b, ok := shapes(&contacts[i]); ok && !yield(a, b) {
					return
				}
			}
		}
	}
}
