// Package relay is the server that passes packets between the peers in a room. It knows
// nothing of games, and keeps nothing. Package relaywire describes what it speaks.
package relay

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/peteca-engine/peteca/internal/relaywire"
	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	// roomSize leaves room for the most players and spectators, and for some that have gone without a word.
	roomSize   = 16
	maxMessage = relaywire.NameSize + transport.MaxPacket
	// rate is how many packets a peer may have delivered in a second. The leader of a full
	// match needs about 900 while it sends a newcomer the world.
	rate = 1500
	// queued is how many packets wait for a peer. More are lost.
	queued = 128
	// greeting is how long a connection has to name its room.
	greeting = 5 * time.Second
)

// Limits are those that a relay's owner chooses.
type Limits struct {
	Rooms int
	// PerAddress is the most connections from one IPv4 address or IPv6 /64. Those of this
	// machine are not counted, unless a proxy here says in X-Forwarded-For whose they are.
	PerAddress int
}

// String states all the limits.
func (l Limits) String() string {
	return fmt.Sprintf("Limits: %d rooms, %d peers in a room, %d connections from an address, %d bytes in a packet, %d packets a second from a peer.",
		l.Rooms, roomSize, l.PerAddress, transport.MaxPacket, rate)
}

// Serve is a relay until ctx is done. It closes the listener.
func Serve(ctx context.Context, listener net.Listener, limits Limits) error {
	server := &http.Server{
		Handler: newServer(ctx, limits), ReadTimeout: greeting, WriteTimeout: greeting, IdleTimeout: greeting, MaxHeaderBytes: 16 << 10,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

type server struct {
	Limits
	open          context.Context
	beat, silence time.Duration

	mu          sync.Mutex
	rooms       map[string]*room
	connections map[netip.Prefix]int
}

func newServer(open context.Context, limits Limits) *server {
	return &server{
		Limits: limits, open: open, beat: relaywire.Beat, silence: relaywire.Silence,
		rooms: map[string]*room{}, connections: map[netip.Prefix]int{},
	}
}

// room has a list that is replaced and never changed, so that passing a packet on takes no lock.
type room struct {
	code    string
	members atomic.Pointer[[]*member]
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") == "" {
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		fmt.Fprintf(w, "This is a relay for Peteca games.\n%v\n", s.Limits)
		return
	}
	// A page from anywhere may connect, even from a file: there is no cookie or account for it to abuse.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{relaywire.Protocol}, InsecureSkipVerify: true})
	if err != nil {
		return // Accept has answered
	}
	m := &member{conn: conn, out: make(chan []byte, queued)}
	defer m.close()
	defer context.AfterFunc(s.open, m.close)()
	from := origin(r)
	crowded := s.count(from, 1) > s.PerAddress && from.IsValid()
	defer s.count(from, -1)
	switch {
	case crowded:
		m.refuse(fmt.Errorf("it has %d connections from this address, which is the most", s.PerAddress))
	case conn.Subprotocol() != relaywire.Protocol:
		m.refuse(errors.New("it speaks " + relaywire.Protocol + ", and this game does not: use one version"))
	default:
		m.refuse(s.serve(m))
	}
}

// serve returns why the member is turned away, or nil if it has gone by itself.
func (s *server) serve(m *member) error {
	code, err := m.greet()
	if code == "" {
		return err
	}
	in, err := s.enter(code, m)
	if err != nil {
		return err
	}
	defer s.leave(in, m)
	alive, end := context.WithCancel(s.open)
	defer end()
	go m.write()
	go m.watch(alive, s.beat, s.silence)
	return m.forward(in)
}

// origin returns the network that a request is from, or none for this machine's own.
func origin(r *http.Request) netip.Prefix {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := remote.Addr().Unmap()
	if address.IsLoopback() {
		list := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		address, _ = netip.ParseAddr(strings.TrimSpace(list[strings.LastIndex(list, ",")+1:])) // the proxy's own word comes last
	}
	network, _ := address.Unmap().Prefix(min(address.Unmap().BitLen(), 64))
	return network
}

func (s *server) count(from netip.Prefix, more int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	n := s.connections[from] + more
	if s.connections[from] = n; n == 0 {
		delete(s.connections, from)
	}
	return n
}

// enter replaces an older connection of the same peer, which may have broken unseen.
func (s *server) enter(code string, m *member) (*room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	in := s.rooms[code]
	if in == nil {
		if len(s.rooms) >= s.Rooms {
			return nil, fmt.Errorf("it has %d rooms, which is the most: try again later", s.Rooms)
		}
		in = &room{code: code}
		in.members.Store(&[]*member{})
		s.rooms[code] = in
	}
	members := slices.Clone(*in.members.Load())
	switch i := slices.IndexFunc(members, func(old *member) bool { return old.name == m.name }); {
	case i >= 0:
		go members[i].close()
		members[i] = m
	case len(members) == roomSize:
		return nil, fmt.Errorf("the room has %d peers, which is the most", roomSize)
	default:
		members = append(members, m)
	}
	in.members.Store(&members)
	return in, nil
}

func (s *server) leave(in *room, m *member) {
	s.mu.Lock()
	defer s.mu.Unlock()
	members := slices.DeleteFunc(slices.Clone(*in.members.Load()), func(other *member) bool { return other == m })
	if in.members.Store(&members); len(members) == 0 && s.rooms[in.code] == in {
		delete(s.rooms, in.code)
	}
}
