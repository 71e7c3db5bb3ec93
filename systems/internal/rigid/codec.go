package rigid

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
)

// Codec writes values in little-endian order, or reads them back through the same
// calls, so that the two directions of a snapshot's format cannot drift apart.
type Codec struct {
	Data    []byte // written so far, or still to read
	Reading bool
	Err     error
}

// Seal ends a snapshot that starts at data[from] with a CRC-32 of it. A snapshot
// starts with its engine's magic and a version byte.
func Seal(data []byte, from int) []byte {
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data[from:]))
}

// Open checks a snapshot's magic, version and checksum, and returns a codec that
// reads what lies between them.
func Open(data []byte, magic string, newest byte) (c Codec, version byte, err error) {
	rest, ok := bytes.CutPrefix(data, []byte(magic))
	if !ok || len(rest) < 1+crc32.Size {
		return c, 0, errors.New("the data is not a snapshot of this physics engine")
	}
	if version = rest[0]; version < 1 || version > newest {
		return c, 0, fmt.Errorf("the snapshot has version %d, and this build reads up to version %d", version, newest)
	}
	end := len(data) - crc32.Size
	if crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return c, 0, errors.New("the snapshot is damaged: its checksum does not match")
	}
	return Codec{Data: rest[1 : len(rest)-crc32.Size], Reading: true}, version, nil
}

func (c *Codec) fail(why string) {
	if c.Err == nil {
		c.Err = errors.New(why)
	}
	c.Data = nil
}

// Want fails a reading if a condition does not hold.
func (c *Codec) Want(condition bool, why string) {
	if c.Reading && !condition {
		c.fail(why)
	}
}

// Code8 codes a byte.
func Code8[T ~uint8](c *Codec, x *T) {
	switch {
	case !c.Reading:
		c.Data = append(c.Data, byte(*x))
	case len(c.Data) < 1:
		c.fail("it ends too soon")
	default:
		*x, c.Data = T(c.Data[0]), c.Data[1:]
	}
}

// Code32 codes an integer of four bytes.
func Code32[T ~uint32 | ~int32](c *Codec, x *T) {
	switch {
	case !c.Reading:
		c.Data = binary.LittleEndian.AppendUint32(c.Data, uint32(*x))
	case len(c.Data) < 4:
		c.fail("it ends too soon")
	default:
		*x, c.Data = T(binary.LittleEndian.Uint32(c.Data)), c.Data[4:]
	}
}

// Tag codes an integer of eight bytes.
func (c *Codec) Tag(x *uint64) {
	low, high := uint32(*x), uint32(*x>>32)
	Code32(c, &low)
	Code32(c, &high)
	*x = uint64(high)<<32 | uint64(low)
}

// ID codes an index into a table of n entries.
func (c *Codec) ID(x *int32, n int) {
	if Code32(c, x); *x < 0 || int(*x) >= n {
		c.Want(false, "an id is out of range")
		*x = 0
	}
}

// Bools codes up to eight values in one byte.
func (c *Codec) Bools(values ...*bool) {
	var bits uint8
	for i, on := range values {
		if *on {
			bits |= 1 << i
		}
	}
	Code8(c, &bits)
	for i, on := range values {
		*on = bits>>i&1 != 0
	}
}

// Floats codes numbers by their bits.
func (c *Codec) Floats(values ...*float32) {
	if !c.Reading {
		data := c.Data
		for _, x := range values {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(*x))
		}
		c.Data = data
		return
	}
	if len(c.Data) < 4*len(values) {
		c.fail("it ends too soon")
		return
	}
	for i, x := range values {
		*x = math.Float32frombits(binary.LittleEndian.Uint32(c.Data[4*i:]))
	}
	c.Data = c.Data[4*len(values):]
}

// CodeList codes a slice. It grows only as elements are read, so that a false
// length cannot claim more memory than the data accounts for.
func CodeList[T any](c *Codec, list *[]T, element func(*T)) {
	n := int32(len(*list))
	Code32(c, &n)
	if c.Reading {
		*list = (*list)[:0]
	}
	for i := 0; i < int(n) && c.Err == nil; i++ {
		if c.Reading {
			var zero T
			*list = append(*list, zero)
		}
		element(&(*list)[i])
	}
}
