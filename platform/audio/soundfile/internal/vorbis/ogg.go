package vorbis

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math/bits"
)

// A page is a piece of an Ogg file (RFC 3533).
type page struct {
	continues, first, last bool
	granule                int64 // the place in the sound after its last whole packet
	serial, number         uint32
	lacing, body           []byte
}

const (
	capture    = "OggS"
	pageHeader = 27
	checksumAt = 22
)

// pageReader splits a file into pages.
type pageReader struct {
	file     []byte
	at       int
	mirrored []byte
}

func (r *pageReader) more() bool { return bytes.HasPrefix(r.file[r.at:], []byte(capture)) }

func (r *pageReader) next() (page, error) {
	rest, size := r.file[r.at:], pageHeader
	if size <= len(rest) {
		size += int(rest[pageHeader-1])
	}
	bodyAt := size
	for i := pageHeader; i < min(bodyAt, len(rest)); i++ {
		size += int(rest[i])
	}
	if size > len(rest) {
		return page{}, fmt.Errorf("it is cut short, in the page at byte %d", r.at)
	}
	if r.checksum(rest[:size]) != binary.LittleEndian.Uint32(rest[checksumAt:]) {
		return page{}, fmt.Errorf("the page at byte %d fails its checksum", r.at)
	}
	r.at += size
	return page{
		continues: rest[5]&1 != 0, first: rest[5]&2 != 0, last: rest[5]&4 != 0,
		granule: int64(binary.LittleEndian.Uint64(rest[6:])),
		serial:  binary.LittleEndian.Uint32(rest[14:]), number: binary.LittleEndian.Uint32(rest[18:]),
		lacing: rest[pageHeader:bodyAt], body: rest[bodyAt:size],
	}, nil
}

// checksum is the usual CRC-32 with its bits the other way round, and neither end inverted.
func (r *pageReader) checksum(page []byte) uint32 {
	r.mirrored = resized(r.mirrored, len(page))
	for i, b := range page {
		r.mirrored[i] = bits.Reverse8(b)
	}
	clear(r.mirrored[checksumAt:][:4])
	return bits.Reverse32(^crc32.Update(^uint32(0), crc32.IEEETable, r.mirrored))
}

// packets returns those that end on the page, given what earlier pages had of the first, and
// what it has of one that goes on.
func (p page) packets(begun []byte) (whole [][]byte, unfinished []byte) {
	body, size := p.body, 0
	for _, length := range p.lacing {
		if size += int(length); length < 255 {
			packet := body[:size]
			if begun != nil {
				packet, begun = append(begun, packet...), nil
			}
			whole, body, size = append(whole, packet), body[size:], 0
		}
	}
	return whole, append(begun, body...)
}
