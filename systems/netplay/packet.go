package netplay

import (
	"encoding/binary"
	"hash/crc32"
	"slices"

	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
)

// protocol is the version of the packets. A hello never changes, so that any two versions can name each other.
const protocol = 1

// A packet is a byte for its kind, the match in 8 bytes, a message, and the CRC-32 of all that.
const (
	helloKind = iota + 1
	rosterKind
	updateKind
	requestKind
	chunkKind
	goodbyeKind
)

type message interface {
	kindOf() byte
	write(*writer)
	read(*reader)
}

// encode returns a packet that is good until the next call.
func (w *writer) encode(match uint64, m message) []byte {
	w.data = append(w.data[:0], m.kindOf())
	w.word(match)
	m.write(w)
	w.data = binary.LittleEndian.AppendUint32(w.data, crc32.ChecksumIEEE(w.data))
	return w.data
}

// decode returns no message for a packet that has anything wrong with it.
func decode(packet []byte) (match uint64, m message) {
	end := len(packet) - crc32.Size
	if end < 1 || len(packet) > transport.MaxPacket || crc32.ChecksumIEEE(packet[:end]) != binary.LittleEndian.Uint32(packet[end:]) {
		return 0, nil
	}
	r := reader{rest: packet[1:end]}
	switch match = r.word(); packet[0] {
	case helloKind:
		m = &hello{}
	case rosterKind:
		m = &roster{match: match}
	case updateKind:
		m = &update{}
	case requestKind:
		m = &request{}
	case chunkKind:
		m = &chunk{}
	case goodbyeKind:
		m = &goodbye{}
	default:
		return 0, nil
	}
	if m.read(&r); r.bad || len(r.rest) > 0 {
		return 0, nil
	}
	return match, m
}

// hello is from a peer that looks for its match, or the answer of one that is in it.
type hello struct {
	protocol, rules, players int
	game, choices            string
	arrived                  uint64
	follows                  transport.Peer // whom it takes for the first in the lobby
	spectates, running, full bool
}

func (*hello) kindOf() byte { return helloKind }

func (h *hello) write(w *writer) {
	w.numbers(h.protocol, h.rules, h.players)
	w.text(h.game)
	w.text(h.choices)
	w.word(h.arrived)
	w.word(uint64(h.follows))
	w.flags(h.spectates, h.running, h.full)
}

func (h *hello) read(r *reader) {
	r.numbers(&h.protocol, &h.rules, &h.players)
	h.game, h.choices, h.arrived, h.follows = r.text(), r.text(), r.word(), transport.Peer(r.word())
	r.flags(&h.spectates, &h.running, &h.full)
	r.want(h.players != 1 && h.players <= MaxPlayers)
}

func (*roster) kindOf() byte { return rosterKind }

func (r *roster) write(w *writer) {
	w.word(r.seed)
	w.numbers(r.version, len(r.seats), len(r.watchers))
	for _, s := range r.seats {
		w.word(uint64(s.peer))
		w.numbers(s.until, s.from)
	}
	for _, peer := range r.watchers {
		w.word(uint64(peer))
	}
}

func (r *roster) read(in *reader) {
	r.seed, r.version = in.word(), in.number(forever-2*MaxPlayers)
	r.leader = r.version % MaxPlayers
	r.seats, r.watchers = make([]seat, in.number(MaxPlayers)), make([]transport.Peer, in.number(MaxSpectators+MaxPlayers))
	for i := range r.seats {
		s := &r.seats[i]
		s.peer = transport.Peer(in.word())
		in.numbers(&s.until, &s.from)
		in.want(s.until < s.from && (s.until > 0 || s.from == 1) && s.peer != transport.Everyone)
	}
	for i := range r.watchers {
		r.watchers[i] = transport.Peer(in.word())
	}
	members := r.members()
	slices.Sort(members)
	in.want(len(r.seats) >= 2 && r.leader < len(r.seats) && r.seats[r.leader].taken() &&
		len(members) == len(slices.Compact(members)) && members[0] != transport.Everyone)
}

const (
	maxInputs = 128
	maxHashes = 32
)

// update is what peers send each other in every step. It repeats all that the other has not
// acknowledged, so a lost one costs no round trip.
type update struct {
	version int // of the sender's roster
	// clock is the sender's step, echo the newest that it has had from the receiver, and held how long ago that came.
	clock, echo, held int
	// tick is the sender's newest, and theirTick the receiver's as the sender knows it.
	tick, theirTick int
	confirmed       int
	compared        int // the last of the receiver's hashes that the sender has checked
	have            [MaxPlayers]int
	wantsSeat       bool

	// A player adds these. Its stint is the tick from which it has had its seat.
	stint, firstHash, firstInput int
	hashes                       []uint64
	inputs                       []input.PlayerInput
}

func (*update) kindOf() byte { return updateKind }

// write leaves out the inputs that do not fit. One that goes on from the one before takes a byte.
func (u *update) write(w *writer) {
	w.numbers(u.version, u.clock, u.echo, u.held, u.tick, u.theirTick, u.confirmed, u.compared, u.stint, u.firstHash, u.firstInput)
	w.numbers(u.have[:]...)
	w.flags(u.wantsSeat)
	w.number(len(u.hashes))
	for _, hash := range u.hashes {
		w.word(hash)
	}
	var expected input.PlayerInput
	var buffer [input.MaxPlayerInputSize]byte
	for _, in := range u.inputs {
		data := buffer[:0]
		if in != expected {
			data, _ = in.AppendBinary(data) // which never fails
		}
		if len(w.data)+2+len(data)+crc32.Size > transport.MaxPacket {
			return
		}
		w.number(len(data))
		w.data, expected = append(w.data, data...), in.Continued()
	}
}

func (u *update) read(r *reader) {
	r.numbers(&u.version, &u.clock, &u.echo, &u.held, &u.tick, &u.theirTick, &u.confirmed, &u.compared, &u.stint, &u.firstHash, &u.firstInput)
	for i := range u.have {
		r.numbers(&u.have[i])
	}
	r.flags(&u.wantsSeat)
	u.hashes = make([]uint64, r.number(maxHashes))
	for i := range u.hashes {
		u.hashes[i] = r.word()
	}
	var in input.PlayerInput
	for len(r.rest) > 0 && !r.bad {
		if data := r.take(r.number(input.MaxPlayerInputSize)); len(data) > 0 {
			r.want(in.UnmarshalBinary(data) == nil)
		}
		r.want(in.Presence() == input.Present && len(u.inputs) < maxInputs)
		u.inputs, in = append(u.inputs, in), in.Continued()
	}
}

// request asks for chunks of a blob. With none it only says that the sender is still there.
type request struct {
	kind, id int
	chunks   []int
}

func (*request) kindOf() byte { return requestKind }

func (q *request) write(w *writer) {
	w.numbers(q.kind, q.id, len(q.chunks))
	w.numbers(q.chunks...)
}

func (q *request) read(r *reader) {
	q.kind, q.id = r.number(blobKinds-1), r.number(forever)
	q.chunks = make([]int, r.number(chunksPerStep))
	for i := range q.chunks {
		q.chunks[i] = r.number(maxBlob / chunkSize)
	}
}

// chunk is a part of a blob of some size.
type chunk struct {
	kind, id, size, index int
	data                  []byte
}

func (*chunk) kindOf() byte { return chunkKind }

func (c *chunk) write(w *writer) {
	w.numbers(c.kind, c.id, c.size, c.index)
	w.data = append(w.data, c.data...)
}

func (c *chunk) read(r *reader) {
	c.kind, c.id, c.size, c.index = r.number(blobKinds-1), r.number(forever), r.number(maxBlob), r.number(maxBlob/chunkSize)
	r.want(c.index*chunkSize < c.size)
	c.data = r.take(min(chunkSize, max(c.size-c.index*chunkSize, 0)))
}

// goodbye is from a peer that leaves.
type goodbye struct{}

func (*goodbye) kindOf() byte  { return goodbyeKind }
func (*goodbye) write(*writer) {}
func (*goodbye) read(*reader)  {}
