package transport_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/peteca-engine/peteca/platform/transport"
)

func ExampleNetwork() {
	network := transport.NewNetwork(transport.Conditions{RoundTrip: 100 * time.Millisecond})
	a, b := network.Join(), network.Join()
	a.Send(transport.Everyone, []byte("hello"))
	for range 2 {
		network.Advance(30 * time.Millisecond)
		p, ok := b.Receive()
		fmt.Printf("%v %q\n", ok, p.Data)
	}
	// Output:
	// false ""
	// true "hello"
}

func TestANetworkIsAsBadAsItsConditions(t *testing.T) {
	const sent = 10_000
	network := transport.NewNetwork(transport.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1, Duplication: 0.05})
	a, b := network.Join(), network.Join()
	seen, copies, overtaken, last := map[int]bool{}, 0, 0, 0
	for now := range sent + 200 {
		if now < sent {
			a.Send(b.Self(), []byte{byte(now), byte(now >> 8)})
		}
		network.Advance(time.Millisecond)
		for p, ok := b.Receive(); ok; p, ok = b.Receive() {
			at := int(p.Data[0]) | int(p.Data[1])<<8
			if took := now + 1 - at; took < 45 || took > 105 {
				t.Fatalf("a packet took %d ms", took)
			}
			if at < last {
				overtaken++
			}
			seen[at], copies, last = true, copies+1, at
		}
	}
	if lost, repeated := sent-len(seen), copies-len(seen); lost < 900 || lost > 1100 || repeated < 380 || repeated > 520 || overtaken < 1000 {
		t.Errorf("%d were lost, %d repeated and %d overtaken", lost, repeated, overtaken)
	}
}
