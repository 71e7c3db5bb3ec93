package vorbis

import "encoding/binary"

// bitReader reads a packet from its lowest bit up. Past the end it gives zeros, and is spent.
type bitReader struct {
	data    []byte // the packet, and a word of zeros
	at, end int    // in bits
}

func (b *bitReader) reset(packet []byte) {
	b.data = append(append(b.data[:0], packet...), make([]byte, 8)...)
	b.at, b.end = 0, 8*len(packet)
}

func (b *bitReader) spent() bool { return b.at > b.end }

// peek returns the next 32 bits.
func (b *bitReader) peek() uint32 {
	at := min(b.at, b.end)
	return uint32(binary.LittleEndian.Uint64(b.data[at>>3:]) >> (at & 7))
}

func (b *bitReader) word(n int) uint32 {
	v := b.peek() & uint32(uint64(1)<<n-1)
	b.at += n
	return v
}

// read takes up to 31 bits.
func (b *bitReader) read(n int) int { return int(b.word(n)) }

func (b *bitReader) flag() bool { return b.read(1) == 1 }
