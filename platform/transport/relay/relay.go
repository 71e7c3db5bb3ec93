// Package relay is a transport over a WebSocket, through the server that "peteca relay"
// starts. It works on a desktop and in a browser, and neither needs an open port.
package relay

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/peteca-engine/peteca/internal/relaywire"
	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	// queued is how many packets wait in each direction. More are lost.
	queued = 512
	// firstPatience is how long a relay has to answer at all, and patience how long to come back.
	firstPatience, patience = 5 * time.Second, time.Minute
	retryAfter              = 500 * time.Millisecond
	// farewell is the longest that Close waits.
	farewell = time.Second
)

// NewRoom returns a code of 80 random bits, such as 7KQ2-M9XD-4TWB-H3RE. It has no I, L, O or U, which are misread.
func NewRoom() string {
	const letters = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	code := make([]byte, 19)
	_, _ = rand.Read(code) // which never fails
	for i := range code {
		if code[i] = letters[code[i]%32]; i%5 == 4 {
			code[i] = '-'
		}
	}
	return string(code)
}

// CheckURL returns why an address cannot be a relay's, or nil.
func CheckURL(address string) error {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "ws" && u.Scheme != "wss" || u.Hostname() == "" || u.Fragment != "" {
		return fmt.Errorf("%q is not the address of a relay: use ws://HOST:PORT, or wss://HOST behind TLS", address)
	}
	return nil
}

// Join returns a place in a room, which the relay makes for the first who asks. It connects in
// the background, and again whenever the connection breaks. Its Err is the relay's refusal, or
// that the relay has not answered in 5 seconds, or has been lost for a minute.
func Join(address, room string) (transport.Transport, error) {
	room, err := relaywire.Room(room)
	if err = errors.Join(CheckURL(address), err); err != nil {
		return nil, err
	}
	secret := make([]byte, relaywire.SecretSize)
	_, _ = rand.Read(secret) // which never fails
	c := &client{
		address: address, self: transport.Peer(relaywire.Name(secret)), first: append(secret, room...),
		in: make(chan transport.Packet, queued), out: make(chan []byte, queued), done: make(chan struct{}),
	}
	c.open, c.close = context.WithCancel(context.Background())
	go c.run()
	return c, nil
}

type client struct {
	address string
	self    transport.Peer
	first   []byte // message

	in    chan transport.Packet
	out   chan []byte
	open  context.Context
	close context.CancelFunc
	done  chan struct{}
	err   atomic.Pointer[error]
	heard atomic.Pointer[time.Time] // the last sign of life, or nil between connections
}

type refusal string

func (r refusal) Error() string { return fmt.Sprintf("the relay refuses: %q", string(r)) }

func (c *client) Self() transport.Peer { return c.self }

func (c *client) Send(to transport.Peer, data []byte) {
	if len(data) <= transport.MaxPacket {
		message := make([]byte, 0, relaywire.NameSize+len(data))
		offer(c.out, append(binary.LittleEndian.AppendUint64(message, uint64(to)), data...))
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

func (c *client) Receive() (transport.Packet, bool) {
	select {
	case p := <-c.in:
		return p, true
	default:
		return transport.Packet{}, false
	}
}

func (c *client) Connected() bool {
	heard := c.heard.Load()
	return heard != nil && time.Since(*heard) < 3*relaywire.Beat
}

func (c *client) Err() error {
	if err := c.err.Load(); err != nil {
		return *err
	}
	return nil
}

func (c *client) Close() {
	c.close()
	select {
	case <-c.done:
	case <-time.After(farewell):
	}
}

// run connects until the client is closed or gives up. It counts attempts as well as
// time, as a phone that wakes has been away for long and has not tried yet.
func (c *client) run() {
	defer close(c.done)
	failures, deadline := 0, time.Now().Add(firstPatience)
	for {
		joined, err := c.connect()
		if failures++; joined {
			failures, deadline = 0, time.Now().Add(patience)
		}
		var refused refusal
		if errors.As(err, &refused) || failures > 2 && time.Now().After(deadline) {
			if refused == "" {
				err = fmt.Errorf("cannot reach the relay at %s: %w", c.address, err)
			}
			c.err.Store(&err)
			return
		}
		select {
		case <-c.open.Done():
			return
		case <-time.After(retryAfter):
		}
	}
}

// connect lasts as long as one connection, and reports whether the relay took it in.
func (c *client) connect() (joined bool, err error) {
	dialing, stop := context.WithTimeout(c.open, firstPatience)
	defer stop()
	conn, _, err := websocket.Dial(dialing, c.address, &websocket.DialOptions{Subprotocols: []string{relaywire.Protocol}})
	if err != nil {
		return false, err
	}
	alive, end := context.WithCancel(context.Background())
	defer end()
	watchdog := time.AfterFunc(relaywire.Silence, end)
	defer watchdog.Stop()
	defer c.heard.Store(nil)
	go c.write(alive, conn)
	for {
		kind, message, err := conn.Read(alive)
		switch {
		case err != nil:
			return joined, err
		case kind == websocket.MessageText:
			return joined, refusal(message)
		case len(message) == 0:
			joined = true
			c.heard.Store(new(time.Now()))
			watchdog.Reset(relaywire.Silence)
			offer(c.out, nil)
		case len(message) >= relaywire.NameSize:
			offer(c.in, transport.Packet{From: transport.Peer(binary.LittleEndian.Uint64(message)), Data: slices.Clip(message[relaywire.NameSize:])})
		}
	}
}

// write sends all that waits before it closes the connection.
func (c *client) write(alive context.Context, conn *websocket.Conn) {
	defer conn.Close(websocket.StatusNormalClosure, "") // a browser may close in no other way
	for message := c.first; conn.Write(alive, websocket.MessageBinary, message) == nil; {
		select {
		case message = <-c.out:
		case <-alive.Done():
			return
		case <-c.open.Done():
			if len(c.out) == 0 {
				return
			}
			message = <-c.out
		}
	}
}
