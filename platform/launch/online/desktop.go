//go:build !js

package online

import (
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"

	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/platform/transport/udp"
)

const inPage = false

func (s *settings) connectDirectly(conn *transport.Connection) error {
	if s.join != "" {
		node, err := udp.Join(s.join)
		if err != nil {
			return fmt.Errorf("-join: %w", err)
		}
		conn.Transport, conn.Invitation = node, "Host "+s.join
		return nil
	}
	node, err := udp.Host(s.host)
	if err != nil {
		return fmt.Errorf("-host: %w", err)
	}
	addresses := reachable(node.Addr().(*net.UDPAddr))
	conn.Transport, conn.Arrived, conn.Invitation = node, 0, "Host "+strings.Join(addresses, "\n")
	fmt.Fprintln(os.Stderr, "Others join with: -join", strings.Join(addresses, " or -join "))
	return nil
}

// reachable names a few of this machine's own addresses in place of "every network".
func reachable(local *net.UDPAddr) (addresses []string) {
	if !local.IP.IsUnspecified() {
		return []string{local.String()}
	}
	port := strconv.Itoa(local.Port)
	own, _ := net.InterfaceAddrs() // with none, there is still this machine
	for _, address := range own {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() && len(addresses) < 3 {
			addresses = append(addresses, net.JoinHostPort(network.IP.String(), port))
		}
	}
	if addresses == nil {
		return []string{"127.0.0.1:" + port}
	}
	return addresses
}

// publish makes a new room's code easy to copy, and returns what the lobby should say of that.
func (s *settings) publish(room string) string {
	fmt.Fprintln(os.Stderr, "Others join with: -relay", s.relay, "-room", room)
	return ""
}
