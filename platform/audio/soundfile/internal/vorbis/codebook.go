package vorbis

import (
	"cmp"
	"errors"
	"math"
	"math/bits"
	"slices"
)

// quickBits is the length of the longest codeword that is found in one look-up.
const quickBits = 10

// A codebook turns codewords into numbers, or into short vectors.
type codebook struct {
	dimensions int
	codes      []code    // of the entries in use, in the order of their words
	vectors    []float32 // one for each code, or none
	// quick has, for the next bits of a packet, a code's index<<8 | its length, or 0 if it is longer.
	quick [1 << quickBits]uint32
}

type code struct {
	word   uint32 // from the top bit down
	entry  int32
	length uint8
}

var errCodebook = errors.New("a codebook is wrong")

// next returns the index of the next code, or -1 at the end of the packet.
func (c *codebook) next(b *bitReader) int {
	ahead := b.peek()
	found := c.quick[ahead%(1<<quickBits)]
	if found == 0 {
		found = c.search(bits.Reverse32(ahead))
	}
	if b.at += int(found & 255); b.spent() {
		return -1
	}
	return int(found >> 8)
}

func (c *codebook) search(word uint32) uint32 {
	if len(c.codes) == 0 {
		return 0
	}
	at := 0
	for n := len(c.codes); n > 1; n -= n / 2 {
		if c.codes[at+n/2].word <= word {
			at += n / 2
		}
	}
	return uint32(at)<<8 | uint32(c.codes[at].length)
}

// scalar returns the next entry, or -1 at the end of the packet.
func (c *codebook) scalar(b *bitReader) int {
	i := c.next(b)
	if i < 0 || len(c.codes) == 0 {
		return -1
	}
	return int(c.codes[i].entry)
}

// vector returns the next vector, or nil at the end of the packet.
func (c *codebook) vector(b *bitReader) []float32 {
	i := c.next(b)
	if i < 0 || len(c.vectors) == 0 {
		return nil
	}
	return c.vectors[i*c.dimensions:][:c.dimensions]
}

// addVectors adds vectors to out until it is full, and is false if the packet ends first.
// Most of a file's bits pass through here, so it keeps the reader's place in a register.
func (c *codebook) addVectors(b *bitReader, out []float32) bool {
	if len(c.vectors) == 0 {
		return true
	}
	in := *b
	for len(out) > 0 {
		ahead := in.peek()
		found := c.quick[ahead%(1<<quickBits)]
		if found == 0 {
			found = c.search(bits.Reverse32(ahead))
		}
		if in.at += int(found & 255); in.spent() {
			break
		}
		part := out[:min(c.dimensions, len(out))]
		vector := c.vectors[int(found>>8)*c.dimensions:][:len(part)]
		for i := range part {
			part[i] += vector[i]
		}
		out = out[len(part):]
	}
	b.at = in.at
	return !in.spent()
}

// read takes a codebook from the setup header. A few bits can describe a vast one, so
// what it needs is taken from room.
func (c *codebook) read(b *bitReader, room *int) error {
	const pattern = 0x564342
	if b.read(24) != pattern {
		return errCodebook
	}
	c.dimensions = b.read(16)
	entries := b.read(24)
	if *room -= len(c.quick); *room < 0 {
		return errTables
	}
	if err := c.readLengths(b, entries, room); err != nil {
		return err
	}
	if err := c.assignWords(); err != nil {
		return err
	}
	return c.readVectors(b, entries, room)
}

func (c *codebook) readLengths(b *bitReader, entries int, room *int) error {
	const codeWords = 3
	if ordered := b.flag(); ordered {
		for length := b.read(5) + 1; len(c.codes) < entries; length++ {
			count := b.read(bits.Len(uint(entries - len(c.codes))))
			if length > 32 || count > entries-len(c.codes) {
				return errCodebook
			}
			if *room -= codeWords * count; *room < 0 {
				return errTables
			}
			for range count {
				c.codes = append(c.codes, code{entry: int32(len(c.codes)), length: uint8(length)})
			}
		}
		return nil
	}
	sparse := b.flag()
	for entry := 0; entry < entries && !b.spent(); entry++ {
		if !sparse || b.flag() {
			c.codes = append(c.codes, code{entry: int32(entry), length: uint8(b.read(5) + 1)})
		}
	}
	if *room -= codeWords * len(c.codes); *room < 0 {
		return errTables
	}
	return nil
}

// assignWords gives each entry in turn the lowest free word of its length.
func (c *codebook) assignWords() error {
	var branch [33]uint32 // the one free branch at each depth, where free has its bit
	free := uint64(1)
	for i := range c.codes {
		length := int(c.codes[i].length)
		depth := bits.Len64(free&(2<<length-1)) - 1
		if depth < 0 {
			return errCodebook
		}
		c.codes[i].word, free = branch[depth], free&^(1<<depth)
		for below := depth + 1; below <= length; below++ {
			branch[below], free = branch[depth]+1<<(32-below), free|1<<below
		}
	}
	if free != 0 && len(c.codes) > 1 {
		return errCodebook
	}
	slices.SortFunc(c.codes, func(a, b code) int { return cmp.Compare(a.word, b.word) })
	for i, code := range c.codes {
		for ahead := int(bits.Reverse32(code.word)); code.length <= quickBits && ahead < len(c.quick); ahead += 1 << code.length {
			c.quick[ahead] = uint32(i)<<8 | uint32(code.length)
		}
	}
	return nil
}

func (c *codebook) readVectors(b *bitReader, entries int, room *int) error {
	const none, lattice, listed = 0, 1, 2
	kind := b.read(4)
	if kind == none {
		return nil
	}
	least, step, width, cumulative := readFloat(b), readFloat(b), b.read(4)+1, b.flag()
	if kind > listed || c.dimensions == 0 {
		return errCodebook
	}
	count := int64(entries) * int64(c.dimensions)
	if kind == lattice {
		count = int64(math.Pow(float64(entries)+0.5, 1/float64(c.dimensions)))
	}
	if count*int64(width) > int64(b.end-b.at) {
		return errCodebook
	}
	if int64(len(c.codes))*int64(c.dimensions) > int64(*room) {
		return errTables
	}
	*room -= len(c.codes) * c.dimensions
	steps := make([]uint16, count)
	for i := range steps {
		steps[i] = uint16(b.read(width))
	}
	c.vectors = make([]float32, 0, len(c.codes)*c.dimensions)
	for _, code := range c.codes {
		digits, last := int(code.entry), float32(0)
		for d := range c.dimensions {
			at := int(code.entry)*c.dimensions + d
			if kind == lattice {
				at, digits = digits%len(steps), digits/len(steps)
			}
			value := float32(steps[at])*step + least + last
			if cumulative {
				last = value
			}
			c.vectors = append(c.vectors, value)
		}
	}
	return nil
}

func readFloat(b *bitReader) float32 {
	mantissa, exponent := float64(b.read(21)), b.read(10)
	if b.flag() {
		mantissa = -mantissa
	}
	return float32(math.Ldexp(mantissa, exponent-788))
}
