package mesh

import "math/bits"

// numbering gives each distinct key the next number. A game builds its meshes
// before its first frame, and a map is several times slower in a browser.
type numbering[K comparable] struct {
	slots []uint32 // one more than a key's number; open addressing
	keys  []K
}

// newNumbering has room for a number of keys.
func newNumbering[K comparable](most int) numbering[K] {
	return numbering[K]{slots: make([]uint32, 2<<bits.Len(uint(most))), keys: make([]K, 0, most/2)}
}

// number takes a hash that is equal for equal keys.
func (n *numbering[K]) number(key *K, hash uint32) (number uint32, fresh bool) {
	for i := hash ^ hash>>15; ; i++ {
		slot := &n.slots[i&uint32(len(n.slots)-1)]
		if *slot == 0 {
			n.keys = append(n.keys, *key)
			*slot, fresh = uint32(len(n.keys)), true
		}
		if fresh || n.keys[*slot-1] == *key {
			return *slot - 1, fresh
		}
	}
}

func mix(a, b, c uint32) uint32 {
	const odd = 0x9e3779b1
	return (bits.RotateLeft32(bits.RotateLeft32(a*odd, 13)*odd+b*odd, 13) + c) * odd
}

// lists holds, for each of some numbers, the items that have it, in their order.
type lists struct{ starts, items []uint32 }

// listsOf takes each item's number, which is below count.
func listsOf(numbers []uint32, count int) lists {
	l := lists{make([]uint32, count+2), make([]uint32, len(numbers))}
	for _, n := range numbers {
		l.starts[n+2]++
	}
	for i := 2; i < len(l.starts); i++ {
		l.starts[i] += l.starts[i-1]
	}
	for item, n := range numbers {
		l.items[l.starts[n+1]] = uint32(item)
		l.starts[n+1]++
	}
	return l
}

func (l lists) of(number uint32) []uint32 { return l.items[l.starts[number]:l.starts[number+1]] }
