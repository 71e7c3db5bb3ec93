package vorbis

import (
	"encoding/binary"
	"errors"
	"math/bits"
)

// tableRoom is the most that the tables of all of a file's streams may take, in words. An encoder's take under a hundredth of it.
const tableRoom = 1 << 24

var errTables = errors.New("its tables need more than 64 MB")

// A stream is what the three headers say.
type stream struct {
	rate, channels int
	transforms     [2]*transform // of short blocks and long ones
	modes          []mode
}

type mode struct {
	transform *transform
	flags     int // bits about the neighbouring blocks, whose sizes say the same
	mapping   *mapping
}

// A mapping says how the channels of a block are coded.
type mapping struct {
	couplings [][2]int // a magnitude's channel and an angle's
	submapOf  []int    // for each channel
	submaps   []submap
}

type submap struct {
	floor   floor
	residue *residue
}

// The kinds of header. Each begins with its kind and "vorbis".
const (
	identification = "\x01vorbis"
	commentary     = "\x03vorbis"
	configuration  = "\x05vorbis"
)

func (s *stream) identify(b *bitReader) error {
	version := b.word(32)
	s.channels, s.rate = b.read(8), int(b.word(32))
	b.at += 3 * 32 // bit rates
	short, long := b.read(4), b.read(4)
	if version != 0 || s.channels == 0 || short < 6 || long < short || long > 13 || !b.flag() {
		return errors.New("its first header is wrong")
	}
	s.transforms = [2]*transform{transformOf(short), transformOf(long)}
	return nil
}

// readComments returns those that are whole. They are no part of the sound.
func readComments(packet []byte) (comments []string) {
	next := func() (string, bool) {
		if len(packet) < 4 || uint64(binary.LittleEndian.Uint32(packet)) > uint64(len(packet)-4) {
			return "", false
		}
		text := packet[4:][:binary.LittleEndian.Uint32(packet)]
		packet = packet[4+len(text):]
		return string(text), true
	}
	if _, vendor := next(); !vendor || len(packet) < 4 {
		return nil
	}
	packet = packet[4:] // their number
	for comment, ok := next(); ok; comment, ok = next() {
		if comment != "" {
			comments = append(comments, comment)
		}
	}
	return comments
}

// header is the setup header, and what has been read of it.
type header struct {
	*bitReader
	channels int
	books    []codebook
	floors   []floor
	residues []*residue
	mappings []*mapping
	dangling bool // a part names another that is not there
}

func choose[T any](h *header, list []T, i int) *T {
	if i >= len(list) {
		h.dangling, i = true, 0
	}
	return &list[i]
}

func (h *header) book(i int) *codebook { return choose(h, h.books, i) }

// readList reads a number from 1 to 64, and that many parts.
func readList[T any](h *header, read func() (T, error)) ([]T, error) {
	list := make([]T, h.read(6)+1)
	for i := range list {
		var err error
		if list[i], err = read(); err != nil {
			return nil, err
		}
	}
	return list, nil
}

func (s *stream) configure(b *bitReader, room *int) (err error) {
	h := &header{bitReader: b, channels: s.channels, books: make([]codebook, b.read(8)+1)}
	for i := range h.books {
		if err := h.books[i].read(b, room); err != nil {
			return err
		}
	}
	b.at += 16 * (b.read(6) + 1) // time transforms, which were never defined
	if h.floors, err = readList(h, h.readFloor); err != nil {
		return err
	}
	if h.residues, err = readList(h, h.readResidue); err != nil {
		return err
	}
	if h.mappings, err = readList(h, h.readMapping); err != nil {
		return err
	}
	if *room -= h.words(); *room < 0 {
		return errTables
	}
	s.modes, err = readList(h, func() (mode, error) {
		long := h.read(1)
		if h.word(32) != 0 {
			return mode{}, errors.New("a mode is wrong")
		}
		return mode{s.transforms[long], 2 * long, *choose(h, h.mappings, h.read(8))}, nil
	})
	if err == nil && (h.dangling || !h.flag()) {
		return errors.New("its setup header is wrong or cut short")
	}
	return err
}

// words is about how much the floors, residues and mappings take.
func (h *header) words() int {
	const floorWords, classWords, couplingWords = 1024, 16, 4
	n := floorWords * len(h.floors)
	for _, r := range h.residues {
		n += classWords * len(r.books)
	}
	for _, m := range h.mappings {
		n += 2*h.channels + couplingWords*len(m.couplings)
	}
	return n
}

func (h *header) readFloor() (floor, error) {
	switch h.read(16) {
	case 0:
		if h.channels > 2 { // a few kilobytes of it could take minutes
			return nil, errors.New("it has a floor of type 0 in more than two channels")
		}
		return h.readFloor0()
	case 1:
		return h.readFloor1()
	}
	return nil, errFloor
}

func (h *header) readMapping() (*mapping, error) {
	channels := h.channels
	m, submaps, ok := &mapping{submapOf: make([]int, channels)}, 1, h.read(16) == 0
	if h.flag() {
		submaps = h.read(4) + 1
	}
	if h.flag() {
		width := bits.Len(uint(channels - 1))
		for range h.read(8) + 1 {
			pair := [2]int{h.read(width), h.read(width)}
			m.couplings, ok = append(m.couplings, pair), ok && pair[0] != pair[1] && max(pair[0], pair[1]) < channels
		}
	}
	if len(m.couplings) > 2*channels { // each goes through every sample, and takes no bits
		return nil, errors.New("a mapping has more than two couplings for each channel")
	}
	ok = h.read(2) == 0 && ok
	for c := 0; c < channels && submaps > 1; c++ {
		m.submapOf[c] = h.read(4)
		ok = ok && m.submapOf[c] < submaps
	}
	for range submaps {
		h.read(8) // a time transform
		m.submaps = append(m.submaps, submap{*choose(h, h.floors, h.read(8)), *choose(h, h.residues, h.read(8))})
	}
	if !ok {
		return nil, errors.New("a mapping is wrong")
	}
	return m, nil
}

// modeOf returns nil for a packet that holds no sound, and how many bits said so.
func (s *stream) modeOf(packet []byte) (m *mode, used int) {
	if len(packet) == 0 || packet[0]&1 != 0 {
		return nil, 0
	}
	width := bits.Len(uint(len(s.modes) - 1))
	i := int(packet[0]>>1) & (1<<width - 1)
	if i >= len(s.modes) {
		return nil, 0
	}
	return &s.modes[i], 1 + width + s.modes[i].flags
}
