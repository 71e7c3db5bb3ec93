package vorbis

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
)

type bitWriter struct {
	data []byte
	bits int
}

func (w *bitWriter) put(value, width int) *bitWriter {
	for i := range width {
		if w.bits%8 == 0 {
			w.data = append(w.data, 0)
		}
		w.data[w.bits/8] |= byte(value>>i&1) << (w.bits % 8)
		w.bits++
	}
	return w
}

func (w *bitWriter) float(mantissa, exponent int) *bitWriter {
	return w.put(max(mantissa, -mantissa), 21).put(788+exponent, 10).put(mantissa>>31, 1)
}

const rareBlock = 256

func identified(channels int) []byte {
	w := new(bitWriter).put(0, 32).put(channels, 8).put(8000, 32).put(0, 96).put(8, 4).put(8, 4).put(1, 8)
	return append([]byte(identification), w.data...)
}

// rare returns the packets of a stereo stream with a floor 0 and random sound.
func rare(order, layout int) [][]byte {
	w := new(bitWriter).put(3-1, 8)
	ordered := func(dimensions, power int) *bitWriter {
		return w.put(0x564342, 24).put(dimensions, 16).put(1<<power, 24).put(1, 1).put(power-1, 5).put(1<<power, power+1)
	}
	ordered(2, 2).put(0, 4)                                                            // classes
	ordered(2, 2).put(1, 4).float(9, -4).float(1, -4).put(0, 4).put(1, 1).put(0b10, 2) // the floor's angles, cumulative
	ordered(4, 3).put(2, 4).float(-8, -6).float(1, -6).put(4-1, 4).put(0, 1)           // the residue, listed
	random := rand.New(rand.NewPCG(3, 4))
	for range 4 * 8 {
		w.put(random.IntN(16), 4)
	}
	w.put(0, 6).put(0, 16) // time
	w.put(0, 6).put(0, 16).put(order, 8).put(8000, 16).put(32, 16).put(3, 6).put(9, 8).put(0, 4).put(1, 8)
	w.put(0, 6).put(layout, 16).put(16, 24).put(112, 24).put(16-1, 24).put(2-1, 6).put(0, 8).put(1, 4).put(5, 4).put(2, 8).put(2, 8).put(2, 8)
	w.put(0, 6).put(0, 16).put(0, 1).put(1, 1).put(0, 8).put(0, 1).put(1, 1).put(0, 2).put(0, 24) // a mapping, coupled
	w.put(0, 6).put(0, 1).put(0, 32).put(0, 8).put(1, 1)                                          // a mode
	packets := [][]byte{identified(2), append([]byte(commentary), 0, 0, 0, 0, 0, 0, 0, 0, 1), append([]byte(configuration), w.data...)}
	for range 20 {
		sound := new(bitWriter).put(0, 1)
		for range 2 {
			sound.put(1, 3).put(0, 1).put(random.IntN(16), 4)
		}
		for range 20 + random.IntN(30) {
			sound.put(random.IntN(256), 8)
		}
		packets = append(packets, sound.data)
	}
	return packets
}

func paged(packets ...[]byte) []byte { return pagedFrom(0, packets...) }

// pagedFrom puts each packet on a page, with places that suit blocks of rareBlock samples.
func pagedFrom(start int, packets ...[]byte) (file []byte) {
	for i, packet := range packets {
		flags, granule := 0, 0
		if i == 0 {
			flags = 2
		} else if i == len(packets)-1 {
			flags = 4
		}
		if i > 3 {
			granule = start + (i-3)*rareBlock/2
		}
		lacing := append(bytes.Repeat([]byte{255}, len(packet)/255), byte(len(packet)%255))
		head := new(bitWriter).put(0, 8).put(flags, 8).put(granule, 64).put(7, 32).put(i, 32).put(0, 32).put(len(lacing), 8)
		page := bytes.Join([][]byte{[]byte(capture), head.data, lacing, packet}, nil)
		binary.LittleEndian.PutUint32(page[checksumAt:], new(pageReader).checksum(page))
		file = append(file, page...)
	}
	return file
}
