package udp

import (
	"crypto/ecdh"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"net/netip"
	"time"

	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	// maxMembers leaves room for the most players and spectators, and for some that have gone.
	maxMembers = 20
	// fresh is for how many beats a path is taken to work, and memory for how many it is tried again.
	fresh, memory = int(2 * time.Second / beat), int(2 * time.Minute / beat)
)

// member is another peer in the room.
type member struct {
	name   transport.Peer
	public []byte
	signer hash.Hash // with a key that only the two have

	// address has answered a greeting, and works until the beat direct.
	address netip.AddrPort
	direct  int
	// via has said that it reaches the member at rumour, which holds until the beat indirect.
	via      *member
	rumour   netip.AddrPort
	indirect int
}

func (m *member) lastHope() int { return max(m.direct, m.indirect) }

func nameOf(public []byte) transport.Peer {
	sum := sha256.Sum256(public)
	return transport.Peer(binary.LittleEndian.Uint64(sum[:]) | 1) // never Everyone
}

// memberWith returns the member that has a key, or one that is not in the room yet, or nil for a bad key.
func (n *Node) memberWith(public []byte) *member {
	name := nameOf(public)
	if m := n.members[name]; m != nil || name == n.self {
		return m
	}
	key, err := ecdh.X25519().NewPublicKey(public)
	if err != nil {
		return nil
	}
	shared, err := n.key.ECDH(key)
	if err != nil {
		return nil
	}
	return &member{name: name, public: key.Bytes(), signer: hmac.New(sha256.New, shared)}
}

// admit puts a member in the room, if necessary in place of the one that has been gone longest.
func (n *Node) admit(m *member) {
	if n.members[m.name] == nil && len(n.members) == maxMembers {
		var stalest *member
		for _, other := range n.members {
			if other.lastHope() < n.beats && (stalest == nil || other.lastHope() < stalest.lastHope()) {
				stalest = other
			}
		}
		if stalest == nil {
			return
		}
		delete(n.members, stalest.name)
	}
	n.members[m.name], n.met = m, true
}

// route returns where to send what is for a member: straight there if that works, or through
// the one who introduced it, or to where it was last. No packet goes to an address that has not asked for any.
func (n *Node) route(m *member) netip.AddrPort {
	if m.direct <= n.beats && m.indirect > n.beats {
		return m.via.address
	}
	return m.address
}

// beat greets every member, and tells those who answer about each other.
func (n *Node) beat() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.beats, n.strangers = n.beats+1, 0
	addresses := map[netip.AddrPort]bool{n.host: true}
	for name, m := range n.members {
		if n.beats > m.lastHope()+memory {
			delete(n.members, name)
			continue
		}
		addresses[m.address] = true
		if m.direct <= n.beats {
			addresses[m.rumour] = true
		}
	}
	for address := range addresses {
		n.greet(address, nil, nil, 0)
	}
	n.introduce()
}

// An introduction is a list of members, each as its key, an IPv6 address and a port.
const introductionSize = keySize + 16 + 2

func (n *Node) introduce() {
	var list []byte
	for _, m := range n.members {
		if ip := m.address.Addr().As16(); m.direct > n.beats {
			list = binary.BigEndian.AppendUint16(append(append(list, m.public...), ip[:]...), m.address.Port())
		}
	}
	for _, m := range n.members {
		if m.direct > n.beats && len(list) > introductionSize {
			n.sendSigned(m, introductionKind, list)
		}
	}
}

func (n *Node) takeIntroduction(from *member, list []byte) {
	for ; len(list) >= introductionSize && from.address.IsValid(); list = list[introductionSize:] {
		m := n.memberWith(list[:keySize])
		if m == nil || m == from {
			continue
		}
		at := plain(netip.AddrPortFrom(netip.AddrFrom16([16]byte(list[keySize:])), binary.BigEndian.Uint16(list[keySize+16:])))
		if m.via, m.indirect = from, n.beats+fresh; worthTrying(at.Addr(), from.address.Addr()) {
			m.rumour = at
		}
		n.admit(m)
	}
}

// worthTrying keeps a peer from pointing this one at a machine or a network that is nearer than the peer itself.
func worthTrying(rumour, teller netip.Addr) bool {
	switch {
	case teller.IsLoopback():
		return rumour.IsLoopback() || rumour.IsGlobalUnicast()
	case rumour.IsPrivate():
		return teller.IsPrivate()
	}
	return rumour.IsGlobalUnicast()
}
