package relay

import (
	"context"
	"encoding/binary"
	"flag"
	"fmt"
	"net"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/peteca-engine/peteca/internal/relaywire"
)

var (
	loadRooms = flag.Int("rooms", 200, "how many rooms BenchmarkRooms fills")
	loadTime  = flag.Duration("for", time.Minute, "how long BenchmarkRooms plays")
)

const (
	tick = time.Second / 60
	// packetSize is that of netplay's update at a round trip of 100 ms.
	packetSize = 120
)

// load is pairs of peers in the relay's own process. A packet holds the time at which it was due
// to be sent, so one that the load itself sends late counts as late.
type load struct {
	began           time.Time
	arrived, onTime atomic.Int64
}

// BenchmarkRooms has both peers of each room send a packet in every tick. It fails unless 99% arrive
// within a tick, and the heap and the stacks are as large at the end as after the first sixth. Run it with -benchtime 1x.
func BenchmarkRooms(b *testing.B) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	go Serve(b.Context(), listener, Limits{Rooms: *loadRooms, PerAddress: 1}) //nolint:errcheck // the peers would say so
	conns := make([]*websocket.Conn, 2**loadRooms)
	for i := range conns {
		conns[i] = connect(b, "ws://"+listener.Addr().String(), fmt.Appendf(nil, "%016d%d", i, i/2))
	}
	l, ticks := &load{began: time.Now().Add(100 * time.Millisecond)}, int(*loadTime/tick)
	for _, conn := range conns {
		go l.receive(conn)
	}
	var senders sync.WaitGroup
	const phases = 16 // as real peers do not all tick at once
	for phase := range phases {
		senders.Go(func() {
			l.send(b, conns[phase*len(conns)/phases:(phase+1)*len(conns)/phases], tick*time.Duration(phase)/phases, ticks)
		})
	}
	time.Sleep(*loadTime / 6)
	early := memory()
	time.Sleep(time.Until(l.began.Add(*loadTime - *loadTime/60)))
	late := memory()
	senders.Wait()
	time.Sleep(5 * tick)
	sent := float64(ticks * len(conns))
	share := 100 * float64(l.onTime.Load()) / sent
	b.ReportMetric(share, "%within-tick")
	b.ReportMetric(sent-float64(l.arrived.Load()), "lost")
	b.ReportMetric(early, "MB-early")
	b.ReportMetric(late, "MB-late")
	if share < 99 || late > 1.1*early {
		b.Errorf("%.2f%% came within a tick, and the memory went from %.1f to %.1f MB", share, early, late)
	}
}

func connect(b *testing.B, address string, first []byte) *websocket.Conn {
	conn, _, err := websocket.Dial(b.Context(), address, &websocket.DialOptions{Subprotocols: []string{relaywire.Protocol}})
	if err == nil {
		err = conn.Write(b.Context(), websocket.MessageBinary, first)
	}
	if err == nil {
		_, _, err = conn.Read(b.Context()) // the first sign of life
	}
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func (l *load) send(b *testing.B, conns []*websocket.Conn, due time.Duration, ticks int) {
	message := make([]byte, relaywire.NameSize+packetSize)
	for range ticks {
		time.Sleep(time.Until(l.began.Add(due)))
		binary.LittleEndian.PutUint64(message[relaywire.NameSize:], uint64(due))
		for _, conn := range conns {
			if err := conn.Write(context.Background(), websocket.MessageBinary, message); err != nil {
				b.Error(err)
				return
			}
		}
		due += tick
	}
}

func (l *load) receive(conn *websocket.Conn) {
	m := member{conn: conn}
	for {
		message, err := m.read(context.Background())
		if err != nil {
			return
		}
		if len(message) > 0 {
			l.arrived.Add(1)
			if time.Since(l.began)-time.Duration(binary.LittleEndian.Uint64(message[relaywire.NameSize:])) <= tick {
				l.onTime.Add(1)
			}
		}
	}
}

// memory returns the megabytes that the last collection found alive, the load's own included.
func memory() float64 {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return float64(samples[0].Value.Uint64()+samples[1].Value.Uint64()) / 1e6
}
