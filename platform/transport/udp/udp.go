// Package udp is a transport between desktops, with no server. One peer is the host, and
// the others must be able to reach its port.
//
// Peers introduce each other, and then talk directly, so a match outlives its host. Two that
// cannot, as behind some routers, talk through a peer that reaches both. A peer's name follows from
// its key, and each packet is signed, so nobody can send in another's name. Packets are not encrypted.
package udp

import (
	"crypto/ecdh"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	// beat is the time between greetings, which find the paths and keep routers' doors open.
	beat = 250 * time.Millisecond
	// patience is how many beats a host has to answer at all.
	patience = int(30 * time.Second / beat)
	// queued is how many packets wait to be received. More are lost.
	queued = 1024
	// strangersInABeat is how many greetings from unknown peers are answered.
	strangersInABeat = 64
)

// Node is one peer's [transport.Transport].
type Node struct {
	conn   socket
	key    *ecdh.PrivateKey
	self   transport.Peer
	secret []byte         // of its cookies
	host   netip.AddrPort // or none
	in     chan transport.Packet
	closed chan struct{}

	mu      sync.Mutex
	beats   int
	members map[transport.Peer]*member
	met     bool // any peer, ever
	// sent and failed are the last beats in which the system took a datagram, and had no network for one.
	sent, failed int
	// strangers counts their greetings in this beat.
	strangers int
	out       []byte
}

// socket is a [net.UDPConn], or a test's.
type socket interface {
	ReadFromUDPAddrPort([]byte) (int, netip.AddrPort, error)
	WriteToUDPAddrPort([]byte, netip.AddrPort) (int, error)
	LocalAddr() net.Addr
	Close() error
}

// Host listens on an address such as ":7777", which is that port on every network.
func Host(address string) (*Node, error) {
	local, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, fmt.Errorf("%w: use HOST:PORT, or :PORT for every network", err)
	}
	return listen(local, netip.AddrPort{})
}

// Join calls a host, or any other peer in its room, for as long as the node is open. Its
// Err is that nobody has answered in the first 30 seconds.
func Join(address string) (*Node, error) {
	remote, err := net.ResolveUDPAddr("udp", address)
	if err == nil && remote.Port == 0 {
		err = errors.New("port 0 is nobody's")
	}
	if err != nil {
		return nil, fmt.Errorf("%w: use the host's HOST:PORT", err)
	}
	if remote.IP == nil || remote.IP.IsUnspecified() {
		remote.IP = net.IPv4(127, 0, 0, 1)
	}
	local := &net.UDPAddr{}
	if remote.IP.IsLoopback() { // so that a match on one machine opens nothing to others
		local.IP = remote.IP
	}
	return listen(local, plain(remote.AddrPort()))
}

func listen(local *net.UDPAddr, host netip.AddrPort) (*Node, error) {
	conn, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, err
	}
	return start(conn, host), nil
}

func start(conn socket, host netip.AddrPort) *Node {
	key, _ := ecdh.X25519().GenerateKey(rand.Reader) // which never fails
	n := &Node{
		conn: conn, key: key, self: nameOf(key.PublicKey().Bytes()), secret: []byte(rand.Text()), host: host,
		in: make(chan transport.Packet, queued), closed: make(chan struct{}), members: map[transport.Peer]*member{},
	}
	go n.read()
	go func() {
		ticker := time.NewTicker(beat)
		defer ticker.Stop()
		for {
			n.beat()
			select {
			case <-ticker.C:
			case <-n.closed:
				return
			}
		}
	}()
	return n
}

// plain gives an IPv4 address one form, whichever kind of socket it came from.
func plain(a netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(a.Addr().Unmap(), a.Port()) }

func (n *Node) read() {
	buffer := make([]byte, 64<<10) // as some systems fail the read of a datagram that does not fit
	for {
		size, from, err := n.conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil { // any other is news of a datagram that was lost
			n.mu.Lock()
			n.take(buffer[:size], plain(from))
			n.mu.Unlock()
		}
	}
}

// Addr returns the address that the node listens on.
func (n *Node) Addr() net.Addr { return n.conn.LocalAddr() }

// Self returns the node's name.
func (n *Node) Self() transport.Peer { return n.self }

// Send sends a packet to a peer, or to all that the node has met.
func (n *Node) Send(to transport.Peer, data []byte) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for name, m := range n.members {
		if (to == name || to == transport.Everyone) && len(data) <= transport.MaxPacket {
			n.sendSigned(m, packetKind, data)
		}
	}
}

// Receive returns the next packet that has arrived, if there is one.
func (n *Node) Receive() (transport.Packet, bool) {
	select {
	case p := <-n.in:
		return p, true
	default:
		return transport.Packet{}, false
	}
}

// Connected is false until the host has answered, and while the system says that it has no network.
func (n *Node) Connected() bool {
	n.mu.Lock()
	defer n.mu.Unlock()
	down := n.failed > n.sent+1 && n.failed >= n.beats-1
	return (n.met || !n.host.IsValid()) && !down
}

// Err is nil unless the host has never answered.
func (n *Node) Err() error {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.host.IsValid() && !n.met && n.beats > patience {
		return fmt.Errorf("no host has answered at %v in 30 seconds: check the address, and that its UDP port is open", n.host)
	}
	return nil
}

// Close frees the port.
func (n *Node) Close() {
	if n.conn.Close() == nil {
		close(n.closed)
	}
}
