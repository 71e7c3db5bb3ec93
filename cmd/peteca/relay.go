package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/peteca-engine/peteca/cmd/peteca/internal/relay"
)

func runRelay(args []string) error {
	var limits relay.Limits
	flags := flag.NewFlagSet("relay [flags]", flag.ContinueOnError)
	address := flags.String("listen", "127.0.0.1:7350", "the `address` to listen on; with no host it is 127.0.0.1, and 0.0.0.0 is every network")
	flags.IntVar(&limits.Rooms, "rooms", 1000, "the most rooms")
	flags.IntVar(&limits.PerAddress, "per-address", 100, "the most connections from one address")
	rest, err := parse(flags, args)
	switch {
	case err != nil:
		return err
	case len(rest) > 0:
		return fmt.Errorf("relay takes no arguments, and got %q: use -listen", rest[0])
	case min(limits.Rooms, limits.PerAddress) < 1:
		return errors.New("-rooms and -per-address must be 1 or more")
	}
	listener, err := listenLocally(*address)
	if err != nil {
		return fmt.Errorf("-listen: %w", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	fmt.Printf("Relay on ws://%s (Ctrl+C stops)\n%v\n", listener.Addr(), limits)
	return relay.Serve(ctx, listener, limits)
}

// listenLocally is open to other machines only if the address names a host that is.
func listenLocally(address string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("%w: use HOST:PORT", err)
	}
	return net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
}
