package udp

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"net/netip"
	"slices"
	"syscall"

	"github.com/peteca-engine/peteca/platform/transport"
)

// A datagram starts with its kind, which is also its version, and ends with a signature.
//
// A greeting holds its turn, the sender's key, a cookie for the receiver, and the receiver's
// last cookie. Three turns prove to each of two peers that the other is at its address and has its
// key. Until then nothing is kept, and an answer is no longer than its question.
//
// Any other holds the names of its sender and its receiver, and a body.
const (
	greetingKind = 0xa1 + iota
	packetKind
	introductionKind
)

const (
	keySize, cookieSize, signatureSize = 32, 16, 16

	greetingSize = 2 + keySize + 2*cookieSize + signatureSize
	headSize     = 1 + 8 + 8
	lastTurn     = 2
)

func (m *member) sign(data []byte) []byte {
	m.signer.Reset()
	m.signer.Write(data)
	return m.signer.Sum(data)[:len(data)+signatureSize]
}

func (m *member) signed(datagram []byte) bool {
	end := len(datagram) - signatureSize
	m.signer.Reset()
	m.signer.Write(datagram[:end])
	return hmac.Equal(m.signer.Sum(nil)[:signatureSize], datagram[end:])
}

// cookie is known only to whoever receives at an address.
func (n *Node) cookie(address netip.AddrPort) []byte {
	mac := hmac.New(sha256.New, n.secret)
	mac.Write(address.AppendTo(nil))
	return mac.Sum(nil)[:cookieSize]
}

// greet signs only for a peer that is known. The first turn is to nobody in particular.
func (n *Node) greet(address netip.AddrPort, m *member, echo []byte, turn byte) {
	greeting := slices.Concat([]byte{greetingKind, turn}, n.key.PublicKey().Bytes(), n.cookie(address), echo)
	if m != nil {
		greeting = m.sign(greeting)
	}
	n.write(append(greeting, make([]byte, greetingSize-len(greeting))...), address)
}

func (n *Node) sendSigned(m *member, kind byte, body []byte) {
	head := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(append(n.out[:0], kind), uint64(n.self)), uint64(m.name))
	n.out = m.sign(append(head, body...))
	n.write(n.out, n.route(m))
}

func (n *Node) write(datagram []byte, to netip.AddrPort) {
	if !to.IsValid() {
		return
	}
	// Any other failure, as that the receiver is down, is a loss like any other.
	if _, err := n.conn.WriteToUDPAddrPort(datagram, to); errors.Is(err, syscall.ENETUNREACH) || errors.Is(err, syscall.ENETDOWN) {
		n.failed = n.beats
	} else {
		n.sent = n.beats
	}
}

// take drops a datagram that has anything wrong with it.
func (n *Node) take(datagram []byte, from netip.AddrPort) {
	if len(datagram) == greetingSize && datagram[0] == greetingKind {
		n.takeGreeting(datagram, from)
		return
	}
	if size := len(datagram) - headSize - signatureSize; size < 0 || size > transport.MaxPacket {
		return
	}
	sender := n.members[transport.Peer(binary.LittleEndian.Uint64(datagram[1:]))]
	receiver, body := transport.Peer(binary.LittleEndian.Uint64(datagram[9:])), datagram[headSize:len(datagram)-signatureSize]
	switch {
	case sender == nil:
	case receiver != n.self:
		if to := n.members[receiver]; to != nil && sender.address == from { // so it is passed on once at most
			n.write(datagram, to.address)
		}
	case !sender.signed(datagram):
	case datagram[0] == introductionKind:
		n.takeIntroduction(sender, body)
	case datagram[0] == packetKind && len(n.in) < cap(n.in):
		n.in <- transport.Packet{From: sender.name, Data: slices.Clone(body)}
	}
}

func (n *Node) takeGreeting(greeting []byte, from netip.AddrPort) {
	turn, public, cookies := greeting[1], greeting[2:2+keySize], greeting[2+keySize:]
	echoed := hmac.Equal(cookies[cookieSize:2*cookieSize], n.cookie(from))
	if n.members[nameOf(public)] == nil {
		// A stranger's key takes time to work out, which a flood must not take from the game.
		if n.strangers++; n.strangers > strangersInABeat {
			return
		}
	}
	m := n.memberWith(public)
	if m == nil {
		return
	}
	if turn < lastTurn {
		n.greet(from, m, cookies[:cookieSize], turn+1)
	}
	// A member keeps an address that works, as it may have several, and a copy of a greeting proves little.
	if echoed && m.signed(greeting) && (m.address == from || m.direct <= n.beats) {
		m.address, m.direct = from, n.beats+fresh
		n.admit(m)
	}
}
