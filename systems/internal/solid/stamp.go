package solid

import (
	"math"
	"math/bits"

	"github.com/peteca-engine/peteca/components"
)

// Stamp is a hash in the making, which is the same on every processor.
type Stamp uint64

// Word mixes in a number.
func (s *Stamp) Word(word uint64) { *s = s.with(word) }

func (s Stamp) with(word uint64) Stamp {
	const odd = 0x9e3779b97f4a7c15
	return Stamp(bits.RotateLeft64((uint64(s)^word)*odd, 29) + odd)
}

// Floats mixes in numbers, by their bits.
func (s *Stamp) Floats(values ...float32) {
	sum := *s // which stays in a register
	for ; len(values) > 1; values = values[2:] {
		sum = sum.with(uint64(math.Float32bits(values[0]))<<32 | uint64(math.Float32bits(values[1])))
	}
	if *s = sum; len(values) > 0 {
		s.Word(uint64(math.Float32bits(values[0])))
	}
}

// Place mixes in a transform.
func (s *Stamp) Place(t *components.Transform) {
	p, q := &t.Position, &t.Rotation
	s.Floats(p[0], p[1], p[2], q.W, q.V[0], q.V[1], q.V[2], t.Scale[0], t.Scale[1], t.Scale[2])
}
