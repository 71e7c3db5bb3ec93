package transport

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"
)

// Conditions are what a simulated [Network] does to packets. The zero value is a perfect one.
type Conditions struct {
	// RoundTrip is twice the mean time that a packet takes.
	RoundTrip time.Duration
	// Jitter is the most that a packet comes sooner or later than that, which also reorders them.
	Jitter time.Duration
	// Loss, Duplication and Reordering are shares of the packets, from 0 to 1. One that
	// is reordered is held back for 20 to 60 ms.
	Loss, Duplication, Reordering float64
	// Seed decides what happens to each packet.
	Seed uint64
}

// Network is a simulated room, whose time passes only in [Network.Advance].
type Network struct {
	// Conditions may change at any time, but for their Seed.
	Conditions

	now    time.Duration
	random *rand.Rand
	ends   []*End
}

// NewNetwork returns a room with nobody in it.
func NewNetwork(conditions Conditions) *Network {
	return &Network{Conditions: conditions, random: rand.New(rand.NewPCG(conditions.Seed, 0))}
}

// Advance lets time pass.
func (n *Network) Advance(d time.Duration) { n.now += d }

// Join returns the transport of a new peer.
func (n *Network) Join() *End {
	n.ends = append(n.ends, &End{network: n, self: Peer(len(n.ends) + 1)})
	return n.ends[len(n.ends)-1]
}

// End is a peer's [Transport] on a [Network].
type End struct {
	// Cut, while it is set, loses all that the peer sends and all that is sent to it.
	Cut bool

	network *Network
	self    Peer
	inbox   []inFlight // in the order of arrival
}

type inFlight struct {
	Packet
	arrives time.Duration
}

// Self returns 1 for the first peer to join, 2 for the next, and so on.
func (e *End) Self() Peer { return e.self }

// Send drops a packet of over [MaxPacket] bytes, as a real transport does.
func (e *End) Send(to Peer, data []byte) {
	for _, other := range e.network.ends {
		if other != e && (to == Everyone || to == other.self) && !e.Cut && !other.Cut && len(data) <= MaxPacket {
			e.network.carry(other, Packet{e.self, slices.Clone(data)})
		}
	}
}

func (n *Network) carry(to *End, p Packet) {
	if n.random.Float64() < n.Loss {
		return
	}
	copies := 1
	if n.random.Float64() < n.Duplication {
		copies++
	}
	for range copies {
		arrives := n.now + max(n.RoundTrip/2+n.between(-n.Jitter, n.Jitter), 0)
		if n.random.Float64() < n.Reordering {
			arrives += n.between(20*time.Millisecond, 60*time.Millisecond)
		}
		at := sort.Search(len(to.inbox), func(i int) bool { return to.inbox[i].arrives > arrives })
		to.inbox = slices.Insert(to.inbox, at, inFlight{p, arrives})
	}
}

func (n *Network) between(low, high time.Duration) time.Duration {
	return low + time.Duration(n.random.Int64N(int64(max(high-low, 0))+1))
}

// Receive returns a packet whose time has come.
func (e *End) Receive() (Packet, bool) {
	if len(e.inbox) == 0 || e.inbox[0].arrives > e.network.now {
		return Packet{}, false
	}
	p := e.inbox[0].Packet
	e.inbox = e.inbox[1:]
	return p, true
}

// Connected reports that the peer is not cut off. Under a [Conditions.Loss] of 1 it cannot tell.
func (e *End) Connected() bool { return !e.Cut }

// Err returns nil.
func (e *End) Err() error { return nil }

// Close cuts the peer off. What it has sent still arrives.
func (e *End) Close() { e.Cut, e.inbox = true, nil }
