package vorbis

import (
	"math"
	"slices"
	"sort"
)

// Reader decodes a file. Reading on is fastest; a jump costs one more packet.
type Reader struct {
	file     *File
	decoded  int // the packet whose samples the channels hold
	channels []channel
	previous *transform

	bits    bitReader
	scratch scratch
	group   []*channel
	work    []phasor
	views   [][]float32
}

type channel struct {
	curve           curve
	audible, wanted bool // it has a floor; it needs a residue
	spectrum        []float32
	earlier         []float32 // what the last block gives to the next
	samples         []float32
}

// NewReader returns a reader, which is for one goroutine.
func (f *File) NewReader() *Reader {
	return &Reader{file: f, decoded: -1, channels: make([]channel, f.Channels), views: make([][]float32, f.Channels)}
}

// At returns at least one sample of each channel, from a place below [File.Len] on.
// They last until the next call.
func (r *Reader) At(place int64) [][]float32 {
	packets := r.file.packets
	i := sort.Search(len(packets), func(i int) bool { return packets[i].end > place })
	if i != r.decoded {
		if i != r.decoded+1 {
			r.decode(&packets[i-1])
		}
		r.decode(&packets[i])
		r.decoded = i
	}
	for c := range r.channels {
		r.views[c] = r.channels[c].samples[place-packets[i].from : packets[i].end-packets[i].from]
	}
	return r.views
}

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

func (r *Reader) decode(p *packet) {
	mode, used := p.stream.modeOf(p.data)
	r.bits.reset(p.data)
	r.bits.at = used
	m, t := mode.mapping, mode.transform
	r.readSpectra(m, 2*t.quarter)
	window := t.window
	if r.previous != nil && r.previous.quarter < t.quarter {
		window = r.previous.window
	}
	r.work = resized(r.work, t.quarter)
	for i := range r.channels {
		c := &r.channels[i]
		if c.audible {
			m.submaps[m.submapOf[i]].floor.apply(&c.curve, c.spectrum)
			t.dct(c.spectrum, r.work)
		} else {
			clear(c.spectrum)
		}
		if r.previous != nil {
			c.samples = resized(c.samples, len(c.earlier)+t.quarter)
			overlap(c.samples, c.earlier, c.spectrum[t.quarter:], window)
		}
		c.earlier, c.spectrum = c.spectrum[:t.quarter], c.earlier
	}
	r.previous = t
}

func (r *Reader) readSpectra(m *mapping, size int) {
	for i := range r.channels {
		c := &r.channels[i]
		c.audible = m.submaps[m.submapOf[i]].floor.read(&r.bits, &c.curve)
		c.wanted, c.spectrum = c.audible, resized(c.spectrum, size)
		clear(c.spectrum)
	}
	for _, pair := range m.couplings {
		if a, b := &r.channels[pair[0]], &r.channels[pair[1]]; a.wanted || b.wanted {
			a.wanted, b.wanted = true, true
		}
	}
	for s, submap := range m.submaps {
		r.group = r.group[:0]
		for i, of := range m.submapOf {
			if of == s {
				r.group = append(r.group, &r.channels[i])
			}
		}
		submap.residue.decode(&r.bits, r.group, &r.scratch)
	}
	for _, pair := range slices.Backward(m.couplings) {
		if magnitudes := &r.channels[pair[0]]; magnitudes.wanted {
			uncouple(magnitudes.spectrum, r.channels[pair[1]].spectrum)
		}
	}
}

// uncouple turns magnitudes and angles into two channels. It works on the numbers' bits,
// as a branch on their signs would be guessed wrong half of the time.
func uncouple(magnitudes, angles []float32) {
	const sign = 1 << 31
	angles = angles[:len(magnitudes)]
	for i, m := range magnitudes {
		mBits, aBits := math.Float32bits(m), math.Float32bits(angles[i])
		notPositive := (mBits | (mBits - 1)) & sign
		angle, negative := aBits^notPositive, uint32(int32(aBits)>>31)
		magnitudes[i], angles[i] = m+math.Float32frombits(angle&negative), m-math.Float32frombits(angle&^negative)
	}
}
