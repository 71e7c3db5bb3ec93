package relay

import (
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/peteca-engine/peteca/internal/relaywire"
	"github.com/peteca-engine/peteca/platform/transport"
	client "github.com/peteca-engine/peteca/platform/transport/relay"
)

// patience is generous, as other packages' tests share the cores.
const patience = 30 * time.Second

type fixture struct {
	*server
	t   *testing.T
	url string
}

func start(t *testing.T, limits Limits, setUp ...func(*server)) fixture {
	s := newServer(t.Context(), limits)
	for _, f := range setUp {
		f(s)
	}
	web := httptest.NewServer(s)
	t.Cleanup(web.Close)
	return fixture{s, t, "ws" + strings.TrimPrefix(web.URL, "http")}
}

var roomy = Limits{Rooms: 10, PerAddress: 2}

func (f fixture) until(what string, done func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (f fixture) members(room string) []*member {
	f.mu.Lock()
	defer f.mu.Unlock()
	if in := f.rooms[room]; in != nil {
		return *in.members.Load()
	}
	return nil
}

func (f fixture) knock(room string) transport.Transport {
	f.t.Helper()
	c, err := client.Join(f.url, room)
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(c.Close)
	return c
}

func (f fixture) join(room string) transport.Transport {
	f.t.Helper()
	code := strings.ToUpper(room)
	before, c := len(f.members(code)), f.knock(room)
	f.until("a peer to join", func() bool { return len(f.members(code)) > before })
	return c
}

// raw connects without the client, which is too well behaved for some tests.
func (f fixture) raw(options websocket.DialOptions, first string) *websocket.Conn {
	f.t.Helper()
	if options.Subprotocols == nil {
		options.Subprotocols = []string{relaywire.Protocol}
	}
	conn, _, err := websocket.Dial(f.t.Context(), f.url, &options)
	if err != nil {
		f.t.Fatal(err)
	}
	f.t.Cleanup(func() { _ = conn.CloseNow() })
	f.write(conn, []byte(first))
	return conn
}

const secret = "sixteen letters!"

func (f fixture) write(conn *websocket.Conn, message []byte) {
	_ = conn.Write(f.t.Context(), websocket.MessageBinary, message) // the test looks at what the relay does
}

func (f fixture) wantRefusal(conn *websocket.Conn, want string) {
	f.t.Helper()
	ctx, stop := context.WithTimeout(f.t.Context(), patience)
	defer stop()
	for {
		kind, message, err := conn.Read(ctx)
		if err != nil || kind == websocket.MessageText && !strings.Contains(string(message), want) {
			f.t.Fatalf("got %q and the error %v, want a refusal with %q", message, err, want)
		} else if kind == websocket.MessageText {
			return
		}
	}
}

func (f fixture) wantError(c transport.Transport, want string) {
	f.t.Helper()
	if f.until("an error", func() bool { return c.Err() != nil }); !strings.Contains(c.Err().Error(), want) {
		f.t.Errorf("got %q, want %q in it", c.Err(), want)
	}
}

func (f fixture) wantNext(c transport.Transport, from transport.Peer, data string) {
	f.t.Helper()
	var p transport.Packet
	f.until("a packet", func() (ok bool) { p, ok = c.Receive(); return ok })
	if p.From != from || string(p.Data) != data {
		f.t.Fatalf("got %.20q from %d, want %.20q from %d", p.Data, p.From, data, from)
	}
}

func to(peer transport.Peer, data string) []byte {
	return append(binary.LittleEndian.AppendUint64(nil, uint64(peer)), data...)
}

func TestPacketsStayInTheirRoomAndBearTheirSendersName(t *testing.T) {
	f := start(t, roomy)
	a, b, c, outsider := f.join("red"), f.join("RED"), f.join("Red"), f.join("blue")
	outsider.Send(transport.Everyone, []byte("from outside"))
	outsider.Send(a.Self(), []byte("from outside"))
	outsider.Close()
	f.until("an empty room to go", func() bool { f.mu.Lock(); defer f.mu.Unlock(); return len(f.rooms) == 1 })
	longest := strings.Repeat("x", transport.MaxPacket)
	a.Send(b.Self(), []byte(longest))
	a.Send(transport.Everyone, []byte("to all"))
	f.wantNext(b, a.Self(), longest)
	f.wantNext(b, a.Self(), "to all")
	f.wantNext(c, a.Self(), "to all")

	// A peer that knows another's name does not get it by saying so.
	claim := string(to(b.Self(), string(to(b.Self(), ""))))
	f.write(f.raw(websocket.DialOptions{}, claim+"red"), to(a.Self(), "I am b"))
	f.wantNext(a, transport.Peer(relaywire.Name([]byte(claim))), "I am b")
	b.Send(a.Self(), []byte("goodbye"))
	b.Close()
	f.wantNext(a, b.Self(), "goodbye")
}

func TestAPeerWhoseConnectionBreaksComesBackUnderItsName(t *testing.T) {
	f := start(t, roomy)
	a, b := f.join("ROOM"), f.join("ROOM")
	broken := f.members("ROOM")[0]
	f.until("the peer to know that it is in", a.Connected)
	_ = broken.conn.CloseNow()
	f.until("it to know that it is out", func() bool { return !a.Connected() })
	f.until("the peer to return", func() bool { all := f.members("ROOM"); return len(all) == 2 && all[0] != broken })
	a.Send(transport.Everyone, []byte("back"))
	f.wantNext(b, a.Self(), "back")

	f.raw(websocket.DialOptions{}, secret+"twice")
	f.until("a peer to join", func() bool { return len(f.members("TWICE")) == 1 })
	older := f.members("TWICE")[0]
	f.raw(websocket.DialOptions{}, secret+"twice")
	f.until("it to be replaced", func() bool { all := f.members("TWICE"); return len(all) == 1 && all[0] != older })
}

func TestTheLimitsAreStatedAndEnforced(t *testing.T) {
	f := start(t, Limits{Rooms: 2, PerAddress: 2})
	answer, err := http.Get("http" + strings.TrimPrefix(f.url, "ws"))
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	if page, _ := io.ReadAll(answer.Body); !strings.Contains(string(page), "2 rooms, 16 peers in a room, 2 connections from an address, 1150 bytes in a packet, 1500 packets") {
		t.Errorf("the relay says %q", page)
	}
	for range roomSize {
		f.join("full")
	}
	witness := f.join("other")
	f.wantError(f.knock("full"), "the room has 16 peers")
	f.wantError(f.knock("third"), "it has 2 rooms")
	f.wantRefusal(f.raw(websocket.DialOptions{Subprotocols: []string{"peteca-relay-0"}}, secret+"other"), "it speaks peteca-relay-1")
	for _, first := range []string{"", secret, secret + "../x", secret + strings.Repeat("A", 65), strings.Repeat("A", 5000)} {
		f.wantRefusal(f.raw(websocket.DialOptions{}, first), "a room's code has")
	}
	big := f.raw(websocket.DialOptions{}, secret+"other")
	f.write(big, to(0, strings.Repeat("x", transport.MaxPacket+1)))
	f.wantRefusal(big, "over its limit of 1150 bytes")
	if p, ok := witness.Receive(); ok {
		t.Errorf("%d bytes came through", len(p.Data))
	}

	proxied := func(list string) websocket.DialOptions {
		return websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {list}}}
	}
	for i := range 2 {
		f.raw(proxied(fmt.Sprintf("192.0.2.%d, 2001:db8::%d", i, i)), fmt.Sprintf("%016dother", i))
		f.until("a peer to join", func() bool { return len(f.members("OTHER")) == 2+i })
	}
	f.wantRefusal(f.raw(proxied("2001:db8::9"), secret+"other"), "2 connections from this address")
}

func TestAPeerFarOverItsRateIsTurnedAway(t *testing.T) {
	f := start(t, roomy)
	hasty, refused := f.raw(websocket.DialOptions{}, secret+"room"), make(chan struct{})
	defer close(refused)
	go func() {
		for hasty.Write(t.Context(), websocket.MessageBinary, to(0, "x")) == nil && t.Context().Err() == nil {
			select {
			case <-refused:
				return
			default:
			}
		}
	}()
	f.wantRefusal(hasty, "1500 packets a second")
}

func TestAnAllowanceLetsTheRateThroughAndNoMore(t *testing.T) {
	for speed, want := range map[int]bool{rate: true, rate * 11 / 10: false} {
		now := time.Now()
		a, kept := allowance{burst, now}, true
		for range 60 * speed {
			now = now.Add(time.Second / time.Duration(speed))
			a.spend(1, now)
			kept = kept && a.left > 0
		}
		if kept != want {
			t.Errorf("a minute at %d a second leaves %v", speed, a.left)
		}
	}
}

func TestASlowPeerHoldsUpNobody(t *testing.T) {
	f := start(t, roomy)
	a, b := f.join("ROOM"), f.join("ROOM")
	f.raw(websocket.DialOptions{}, secret+"ROOM") // which never reads
	f.until("a peer to join", func() bool { return len(f.members("ROOM")) == 3 })
	slow, filler := f.members("ROOM")[2], make([]byte, 1<<20)
	f.until("its connection to clog", func() bool {
		for range queued {
			slow.offer(filler)
		}
		time.Sleep(20 * time.Millisecond)
		return len(slow.out) == queued
	})
	for i := range 2 * queued {
		a.Send(transport.Everyone, fmt.Append(nil, i))
		f.wantNext(b, a.Self(), fmt.Sprint(i))
	}
}

func TestASilentPeerIsDropped(t *testing.T) {
	f := start(t, roomy, func(s *server) { s.beat, s.silence = 10*time.Millisecond, 200*time.Millisecond })
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	silent, beats := f.raw(websocket.DialOptions{}, secret+"ROOM"), 0
	for _, _, err := silent.Read(ctx); err == nil; _, _, err = silent.Read(ctx) {
		beats++
	}
	if ctx.Err() != nil || beats == 0 || beats > 21 {
		t.Errorf("the connection ended after %d signs of life: %v", beats, ctx.Err())
	}
	f.until("nothing to be left", func() bool { f.mu.Lock(); defer f.mu.Unlock(); return len(f.rooms)+len(f.connections) == 0 })
}

func TestARelayThatIsNotThereIsAnError(t *testing.T) {
	t.Parallel()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	web := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.NotFoundHandler()}}
	web.Start()
	defer web.Close()
	f := fixture{t: t, url: "ws://" + listener.Addr().String()}
	f.wantError(f.knock("ROOM"), "cannot reach the relay at "+f.url)
}

func TestNewRoomsCannotBeGuessed(t *testing.T) {
	form, seen := regexp.MustCompile(`^\w{4}(-\w{4}){3}$`), map[[2]int]bool{}
	for range 2000 {
		code := client.NewRoom()
		if same, err := relaywire.Room(code); !form.MatchString(code) || same != code {
			t.Fatalf("%q: %v", code, err)
		}
		for i, letter := range strings.ReplaceAll(code, "-", "") {
			seen[[2]int{i, int(letter)}] = true
		}
	}
	if len(seen) != 16*32 {
		t.Errorf("the 16 places had %d letters in all, want 32 in each", len(seen))
	}
}
