package relay

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"github.com/peteca-engine/peteca/internal/relaywire"
	"github.com/peteca-engine/peteca/platform/transport"
)

// member is one connection. Others only ever add to its queue, so it holds up nobody.
type member struct {
	conn *websocket.Conn
	name uint64
	out  chan []byte
	// heard and wrote say that a message has come in or gone out since the last beat.
	heard, wrote atomic.Bool
	buffer       [maxMessage + 1]byte
}

var errTooBig = fmt.Errorf("a packet is over its limit of %d bytes", transport.MaxPacket)

// read returns a message that is good until the next call. The error is errTooBig, or that the connection has ended.
func (m *member) read(ctx context.Context) ([]byte, error) {
	_, message, err := m.conn.Reader(ctx)
	for size := 0; err == nil; {
		var n int
		n, err = message.Read(m.buffer[size:])
		if size += n; size > maxMessage {
			return nil, errTooBig
		}
		if err == io.EOF { //nolint:errorlint // one that is wrapped is the end of the connection
			return m.buffer[:size], nil
		}
	}
	return nil, err
}

// greet reads the first message. It returns no code and no error if none came.
func (m *member) greet() (code string, err error) {
	ctx, stop := context.WithTimeout(context.Background(), greeting)
	defer stop()
	first, err := m.read(ctx)
	if err != nil && !errors.Is(err, errTooBig) {
		return "", nil
	}
	secret := first[:min(len(first), relaywire.SecretSize)]
	m.name = relaywire.Name(secret)
	return relaywire.Room(string(first[len(secret):]))
}

// forward passes the member's packets on, each under the member's own name.
func (m *member) forward(in *room) error {
	allowed := allowance{left: burst, at: time.Now()}
	for {
		message, err := m.read(context.Background()) // watch has the deadline, at no cost for each message
		if errors.Is(err, errTooBig) {
			return err
		} else if err != nil {
			return nil
		}
		m.heard.Store(true)
		cost := 1
		if len(message) >= relaywire.NameSize && allowed.left > 0 {
			cost = max(cost, m.deliver(in, slices.Clone(message)))
		}
		if allowed.spend(cost, time.Now()); allowed.left < -overdraft {
			return fmt.Errorf("this peer is over its limit of %d packets a second", rate)
		}
	}
}

func (m *member) deliver(in *room, message []byte) (copies int) {
	to := binary.LittleEndian.Uint64(message)
	binary.LittleEndian.PutUint64(message, m.name)
	for _, other := range *in.members.Load() {
		if other != m && (to == other.name || to == uint64(transport.Everyone)) {
			other.offer(message)
			copies++
		}
	}
	return copies
}

func (m *member) offer(message []byte) {
	select {
	case m.out <- message:
	default:
	}
}

// A peer may use two seconds' worth at once. Then its packets are lost, and only far past that is it
// turned away, as an honest one has a heap of them after its connection has stalled.
const burst, overdraft = 2 * rate, 6 * rate

// allowance is a token bucket.
type allowance struct {
	left float64
	at   time.Time
}

func (a *allowance) spend(packets int, now time.Time) {
	a.left, a.at = min(a.left+float64(rate*now.Sub(a.at).Seconds()), burst)-float64(packets), now
}

// write ends with the first message after the connection has closed.
func (m *member) write() {
	for m.conn.Write(context.Background(), websocket.MessageBinary, <-m.out) == nil {
		m.wrote.Store(true)
	}
}

func (m *member) close() {
	_ = m.conn.CloseNow() // it may be closed already
	m.offer(nil)
}

// watch sends the signs of life, and hangs up on a member that has stopped sending, or reading.
func (m *member) watch(alive context.Context, beat, silence time.Duration) {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for mute, deaf := time.Duration(0), time.Duration(0); max(mute, deaf) < silence; {
		m.offer(nil)
		select {
		case <-alive.Done():
			return
		case <-ticker.C:
		}
		if mute += beat; m.heard.Swap(false) {
			mute = 0
		}
		if deaf += beat; m.wrote.Swap(false) {
			deaf = 0
		}
	}
	m.close()
}

// refuse says why, if there is a reason. It then gives the peer a second to hang up first, as
// one in a browser may see the end of a connection ahead of its last message.
func (m *member) refuse(reason error) {
	if reason == nil {
		return
	}
	ctx, stop := context.WithTimeout(context.Background(), time.Second)
	defer stop()
	err := m.conn.Write(ctx, websocket.MessageText, []byte(reason.Error()))
	for err == nil {
		_, err = m.read(ctx)
	}
}
