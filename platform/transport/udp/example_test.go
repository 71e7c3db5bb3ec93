package udp_test

import (
	"fmt"
	"log"
	"time"

	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/platform/transport/udp"
)

func Example() {
	host, err := udp.Host("127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	defer host.Close()
	guest, err := udp.Join(host.Addr().String())
	if err != nil {
		log.Fatal(err)
	}
	defer guest.Close()
	for guest.Err() == nil { // any packet may be lost, as all are until the two have met
		guest.Send(transport.Everyone, []byte("hello"))
		if p, ok := host.Receive(); ok {
			fmt.Println(string(p.Data), p.From == guest.Self())
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	// Output: hello true
}
