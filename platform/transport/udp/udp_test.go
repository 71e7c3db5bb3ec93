package udp

import (
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/peteca-engine/peteca/platform/transport"
)

// wires is a network in memory, on which a test can break any path and see every datagram.
type wires struct {
	t      *testing.T
	mu     sync.Mutex
	ports  map[netip.AddrPort]*port
	broken map[[2]netip.AddrPort]bool
	log    []datagram
}

type datagram struct {
	from, to netip.AddrPort
	data     []byte
}

type port struct {
	*wires
	address netip.AddrPort
	in      chan datagram
	closed  chan struct{}
}

func onWires(t *testing.T, test func(*testing.T, *wires)) {
	synctest.Test(t, func(t *testing.T) {
		test(t, &wires{t: t, ports: map[netip.AddrPort]*port{}, broken: map[[2]netip.AddrPort]bool{}})
	})
}

func at(n int) netip.AddrPort {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(n))
}

// node listens on one port, and calls another unless that is 0.
func (w *wires) node(own, host int) *Node {
	p := &port{w, at(own), make(chan datagram, 4096), make(chan struct{})}
	w.change(func() { w.ports[p.address] = p })
	var calls netip.AddrPort
	if host != 0 {
		calls = at(host)
	}
	n := start(p, calls)
	w.t.Cleanup(n.Close)
	return n
}

func (w *wires) change(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do()
}

func (w *wires) part(a, b int, broken bool) {
	w.change(func() {
		w.broken[[2]netip.AddrPort{at(a), at(b)}], w.broken[[2]netip.AddrPort{at(b), at(a)}] = broken, broken
	})
}

func (w *wires) carry(d datagram) {
	w.change(func() {
		w.log = append(w.log, d)
		if to := w.ports[d.to]; to != nil && !w.broken[[2]netip.AddrPort{d.from, d.to}] && len(to.in) < cap(to.in) {
			to.in <- d
		}
	})
}

func (p *port) WriteToUDPAddrPort(data []byte, to netip.AddrPort) (int, error) {
	var from netip.AddrPort
	if p.change(func() { from = p.address }); !from.IsValid() {
		return 0, syscall.ENETUNREACH
	}
	p.carry(datagram{from, to, slices.Clone(data)})
	return len(data), nil
}

func (p *port) ReadFromUDPAddrPort(buffer []byte) (int, netip.AddrPort, error) {
	select {
	case d := <-p.in:
		return copy(buffer, d.data), d.from, nil
	case <-p.closed:
		return 0, netip.AddrPort{}, net.ErrClosed
	}
}

func (p *port) LocalAddr() net.Addr { return net.UDPAddrFromAddrPort(p.address) }

func (p *port) Close() error {
	select {
	case <-p.closed:
		return net.ErrClosed
	default:
		close(p.closed)
		return nil
	}
}

func received(n *Node) (all []string) {
	synctest.Wait()
	for p, ok := n.Receive(); ok; p, ok = n.Receive() {
		all = append(all, fmt.Sprint(p.From, string(p.Data)))
	}
	return all
}

// wantAllReached has each node send a packet of the greatest size to everyone.
func wantAllReached(t *testing.T, nodes ...*Node) {
	t.Helper()
	text := strings.Repeat("x", transport.MaxPacket)
	for i, from := range nodes {
		from.Send(transport.Everyone, []byte(text))
		for j, to := range nodes {
			if got := received(to); i != j && !slices.Equal(got, []string{fmt.Sprint(from.Self(), text)}) {
				t.Fatalf("node %d has %d packets from node %d", j, len(got), i)
			}
		}
	}
}

func TestARoomOutlivesItsHostAndTakesItBack(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		a, b := w.node(2, 1), w.node(3, 1)
		time.Sleep(10 * time.Second)
		host := w.node(1, 0)
		time.Sleep(time.Second)
		wantAllReached(t, host, a, b)
		host.Close()
		time.Sleep(5 * time.Minute)
		wantAllReached(t, a, b)
		host = w.node(1, 0)
		late := w.node(4, 2)
		time.Sleep(time.Second)
		wantAllReached(t, host, a, b, late)
		if a.Send(b.Self(), []byte("hi")); len(received(b)) != 1 || len(received(host)) != 0 || a.Err() != nil {
			t.Errorf("a packet for one peer went astray, or %v", a.Err())
		}
	})
}

func TestPeersThatCannotMeetTalkThroughTheHost(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		w.part(2, 3, true)
		host, a, b := w.node(1, 0), w.node(2, 1), w.node(3, 1)
		time.Sleep(time.Second)
		wantAllReached(t, host, a, b)
		w.part(2, 3, false)
		w.part(1, 3, true)
		time.Sleep(3 * time.Second)
		wantAllReached(t, host, a, b)
	})
}

func TestAPeerKeepsItsNameAtANewAddress(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		host, a := w.node(1, 0), w.node(2, 1)
		time.Sleep(time.Second)
		w.change(func() { w.ports[at(2)].address = netip.AddrPort{} })
		if time.Sleep(time.Second); a.Connected() || !host.Connected() {
			t.Errorf("a peer with no network is connected: %v; its host: %v", a.Connected(), host.Connected())
		}
		w.change(func() {
			w.ports[at(9)], w.ports[at(2)].address = w.ports[at(2)], at(9)
			delete(w.ports, at(2))
		})
		time.Sleep(3 * time.Second)
		if wantAllReached(t, host, a); !a.Connected() {
			t.Error("the peer does not know that it is back")
		}
	})
}

func TestNobodySendsInAnothersNameAndDamageChangesNothing(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		host, a, b := w.node(1, 0), w.node(2, 1), w.node(3, 1)
		time.Sleep(time.Second)
		wantAllReached(t, host, a, b)

		// The host signs with its own key, from a's address.
		head := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64([]byte{packetKind}, uint64(a.Self())), uint64(b.Self()))
		host.mu.Lock()
		forged := host.members[b.Self()].sign(append(head, "forged"...))
		host.mu.Unlock()
		w.carry(datagram{at(2), at(3), forged})

		var log []datagram
		w.change(func() { log = slices.Clone(w.log) })
		for i, d := range log {
			damaged := slices.Clone(d.data)
			damaged[i*7%len(damaged)] ^= 1
			w.carry(datagram{d.from, d.to, damaged})
			w.carry(datagram{d.from, d.to, d.data[:i%len(d.data)]})
			if d.data[0] == greetingKind {
				w.carry(datagram{at(8), d.to, d.data})
			}
		}
		if got := slices.Concat(received(host), received(a), received(b)); len(got) > 0 {
			t.Errorf("%d packets came through", len(got))
		}
		wantAllReached(t, host, a, b)
	})
}

func TestAnAddressThatHasNotAskedGetsNoMoreThanItSent(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		host := w.node(1, 0)
		w.node(2, 1)
		time.Sleep(time.Second)
		var knock []byte
		w.change(func() { knock = w.log[0].data })
		w.carry(datagram{at(8), at(1), knock})
		time.Sleep(time.Second)
		host.Send(transport.Everyone, []byte("hi"))
		sent := 0
		w.change(func() {
			for _, d := range w.log {
				if d.to == at(8) {
					sent += len(d.data)
				}
			}
		})
		if sent != len(knock) {
			t.Errorf("%d bytes were answered with %d", len(knock), sent)
		}
	})
}

func TestAHostThatNeverAnswersIsAnError(t *testing.T) {
	onWires(t, func(t *testing.T, w *wires) {
		guest, host := w.node(2, 1), w.node(3, 0)
		time.Sleep(31 * time.Second)
		if err := guest.Err(); err == nil || !strings.Contains(err.Error(), "no host has answered at 127.0.0.1:1 ") || guest.Connected() || host.Err() != nil {
			t.Errorf("the guest has the error %v, and a lone host %v", err, host.Err())
		}
	})
}

func TestAPeerCannotPointOthersAtWhatIsNearerThanItself(t *testing.T) {
	const far, home, here = "203.0.113.5", "192.168.1.5", "127.0.0.1"
	for c, want := range map[[2]string]bool{
		{far, far}: true, {far, home}: true, {home, home}: true, {here, here}: true, {home, here}: true,
		{home, far}: false, {here, far}: false, {here, home}: false, {"224.0.0.1", here}: false, {"fe80::1", home}: false,
	} {
		if got := worthTrying(netip.MustParseAddr(c[0]), netip.MustParseAddr(c[1])); got != want {
			t.Errorf("%s, as %s tells it: %v", c[0], c[1], got)
		}
	}
}

// FuzzDatagram has a member send anything, as it is and with its signature.
func FuzzDatagram(f *testing.F) {
	f.Add(byte(packetKind), []byte("hello"))
	f.Add(byte(introductionKind), slices.Repeat([]byte{9}, 2*introductionSize))
	f.Add(byte(greetingKind), slices.Repeat([]byte{1}, greetingSize-1))
	f.Fuzz(func(t *testing.T, kind byte, body []byte) {
		onWires(t, func(t *testing.T, w *wires) {
			host, a, b := w.node(1, 0), w.node(2, 1), w.node(3, 1)
			time.Sleep(time.Second)
			w.carry(datagram{at(3), at(1), append([]byte{kind}, body...)})
			b.mu.Lock()
			b.sendSigned(b.members[host.Self()], kind, body)
			b.mu.Unlock()
			for _, got := range received(host) {
				if got != fmt.Sprint(b.Self(), string(body)) {
					t.Errorf("the host has %q", got)
				}
			}
			time.Sleep(time.Second)
			wantAllReached(t, host, a)
		})
	})
}
