package solid

import (
	"math"
	"math/bits"

	"github.com/peteca-engine/peteca/components"
)

// Stamp is a hash in the making, which is the same on every processor.
type Stamp uint64

// Word mixes in a number.
func (s *Stamp) Word(word uint64) {
	const odd = 0x9e3779b97f4a7c15
	*s = Stamp(bits.RotateLeft64((uint64(*s)^word)*odd, 29) + odd)
}

// Floats mixes in numbers, by their bits.
func (s *Stamp) Floats(values ...float32) {
	for ; len(values) > 1; values = values[2:] {
		s.Word(uint64(math.Float32bits(values[0]))<<32 | uint64(math.Float32bits(values[1])))
	}
	if len(values) > 0 {
		s.Word(uint64(math.Float32bits(values[0])))
	}
}

// Place mixes in a transform.
func (s *Stamp) Place(t *components.Transform) {
	p, q := &t.Position, &t.Rotation
	s.Floats(p[0], p[1], p[2], q.W, q.V[0], q.V[1], q.V[2], t.Scale[0], t.Scale[1], t.Scale[2])
}
