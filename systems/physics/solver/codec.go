package solver

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/peteca-engine/peteca/systems/internal/geom"
)

// codec writes values, or reads them back through the same calls, so that the
// two directions of the snapshot format cannot drift apart.
type codec struct {
	data    []byte // written so far, or still to read
	reading bool
	err     error
}

func (c *codec) fail(why string) {
	if c.err == nil {
		c.err = errors.New(why)
	}
	c.data = nil
}

// want fails a reading if a condition does not hold.
func (c *codec) want(condition bool, why string) {
	if c.reading && !condition {
		c.fail(why)
	}
}

func code8[T ~uint8](c *codec, x *T) {
	switch {
	case !c.reading:
		c.data = append(c.data, byte(*x))
	case len(c.data) < 1:
		c.fail("it ends too soon")
	default:
		*x, c.data = T(c.data[0]), c.data[1:]
	}
}

func code32[T ~uint32 | ~int32](c *codec, x *T) {
	switch {
	case !c.reading:
		c.data = binary.LittleEndian.AppendUint32(c.data, uint32(*x))
	case len(c.data) < 4:
		c.fail("it ends too soon")
	default:
		*x, c.data = T(binary.LittleEndian.Uint32(c.data)), c.data[4:]
	}
}

func (c *codec) tag(x *uint64) {
	low, high := uint32(*x), uint32(*x>>32)
	code32(c, &low)
	code32(c, &high)
	*x = uint64(high)<<32 | uint64(low)
}

// id codes an index into a table of n entries.
func (c *codec) id(x *int32, n int) {
	if code32(c, x); *x < 0 || int(*x) >= n {
		c.want(false, "an id is out of range")
		*x = 0
	}
}

func (c *codec) bools(values ...*bool) {
	var bits uint8
	for i, on := range values {
		if *on {
			bits |= 1 << i
		}
	}
	code8(c, &bits)
	for i, on := range values {
		*on = bits>>i&1 != 0
	}
}

func (c *codec) floats(values ...*float32) {
	if !c.reading {
		data := c.data
		for _, x := range values {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(*x))
		}
		c.data = data
		return
	}
	if len(c.data) < 4*len(values) {
		c.fail("it ends too soon")
		return
	}
	for i, x := range values {
		*x = math.Float32frombits(binary.LittleEndian.Uint32(c.data[4*i:]))
	}
	c.data = c.data[4*len(values):]
}

func (c *codec) box(b *geom.Box) { c.floats(&b.Min.X, &b.Min.Y, &b.Max.X, &b.Max.Y) }

// codeList codes a slice. It grows only as elements are read, so that a false
// length cannot claim more memory than the data accounts for.
func codeList[T any](c *codec, list *[]T, element func(*T)) {
	n := int32(len(*list))
	code32(c, &n)
	if c.reading {
		*list = (*list)[:0]
	}
	for i := 0; i < int(n) && c.err == nil; i++ {
		if c.reading {
			var zero T
			*list = append(*list, zero)
		}
		element(&(*list)[i])
	}
}
