// Package relaywire is what a relay and its clients say to each other over a WebSocket.
//
// The client's first message is its secret and the room's code, so that no proxy logs
// either. Each binary message after that is a peer's name and a packet: to the relay the
// name is the receiver's, or 0 for all, and from it the sender's. An empty one is a sign of
// life, which the relay sends and the client answers. A text message from the relay is a refusal.
package relaywire

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strings"
	"time"
)

const (
	// Protocol is the WebSocket subprotocol, and so the version of all this.
	Protocol = "peteca-relay-1"
	// SecretSize is in bytes.
	SecretSize = 16
	// NameSize is in bytes.
	NameSize = 8
	// MaxRoom is the most characters in a room's code.
	MaxRoom = 64
	// Beat is the time between signs of life.
	Beat = time.Second
	// Silence is how long either side waits for one.
	Silence = 10 * time.Second
)

// Name returns the name of the peer that has a secret. Others see the name alone, so none can take it.
func Name(secret []byte) uint64 {
	sum := sha256.Sum256(secret)
	return binary.LittleEndian.Uint64(sum[:]) | 1 // never 0
}

// Room returns a code in capitals, or why it cannot be one.
func Room(code string) (string, error) {
	const allowed = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	if code == "" || len(code) > MaxRoom || strings.Trim(code, allowed) != "" {
		return "", fmt.Errorf("a room's code has 1 to %d characters, each A to Z, a digit, - or _", MaxRoom)
	}
	return strings.ToUpper(code), nil
}
