package netplay

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/peteca-engine/peteca/platform/input"
)

// maxText is the most bytes in a name that goes in a packet.
const maxText = 250

// shortened makes any text fit for a packet, and for a terminal. Two long texts that differ still do.
func shortened(text string) string {
	text = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
	if len(text) > maxText {
		return fmt.Sprintf("%s… %08x", strings.ToValidUTF8(text[:maxText-12], ""), crc32.ChecksumIEEE([]byte(text)))
	}
	return text
}

// writer builds packets, in memory that it reuses.
type writer struct {
	data   []byte
	inputs []input.PlayerInput
	hashes []uint64
}

func (w *writer) number(n int)  { w.data = binary.AppendUvarint(w.data, uint64(n)) }
func (w *writer) word(v uint64) { w.data = binary.LittleEndian.AppendUint64(w.data, v) }

func (w *writer) numbers(all ...int) {
	for _, n := range all {
		w.number(n)
	}
}

func (w *writer) text(s string) {
	w.number(len(s))
	w.data = append(w.data, s...)
}

func (w *writer) flags(all ...bool) {
	bits := 0
	for i, set := range all {
		if set {
			bits |= 1 << i
		}
	}
	w.number(bits)
}

// reader takes bytes apart. Once anything is wrong with them it is bad, and returns zeros.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) want(ok bool) { r.bad = r.bad || !ok }

// number reads one from 0 to most.
func (r *reader) number(most int) int {
	n, size := binary.Uvarint(r.rest)
	if r.want(size > 0 && n <= uint64(most)); r.bad {
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) numbers(all ...*int) {
	for _, n := range all {
		*n = r.number(forever)
	}
}

func (r *reader) take(n int) []byte {
	if r.want(n <= len(r.rest)); r.bad {
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) word() uint64 {
	if taken := r.take(8); !r.bad {
		return binary.LittleEndian.Uint64(taken)
	}
	return 0
}

func (r *reader) text() string {
	text := string(r.take(r.number(maxText)))
	r.want(utf8.ValidString(text) && text == shortened(text))
	return text
}

func (r *reader) flags(all ...*bool) {
	bits := r.number(1<<len(all) - 1)
	for i, set := range all {
		*set = bits&(1<<i) != 0
	}
}
