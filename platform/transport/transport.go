// Package transport carries packets between the peers of an online match. Package
// netplay plays over any [Transport]. Packages udp and relay have real ones, and a
// [Network] simulates a bad one.
package transport

// MaxPacket is the most bytes in a packet. One that size crosses the Internet in one piece.
const MaxPacket = 1150

// Peer names a member of a room. A peer keeps its name when its connection breaks and
// comes back, and a new process gets a new one.
type Peer uint64

// Everyone stands for all the other peers in the room.
const Everyone Peer = 0

// Packet is what a peer has sent.
type Packet struct {
	From Peer
	Data []byte
}

// Transport is one peer's place in a room. It may lose, repeat and reorder packets, but it
// must not let one peer send in another's name. No method waits, and one goroutine calls them.
type Transport interface {
	// Self returns this peer's name, which is not [Everyone].
	Self() Peer
	// Send sends up to [MaxPacket] bytes, and keeps no reference to them.
	Send(to Peer, data []byte)
	// Receive returns the next packet that has arrived, if there is one.
	Receive() (Packet, bool)
	// Connected is false while the transport knows that it cannot reach the room. The peer then
	// waits, and does not take the others for gone. One that cannot tell says true.
	Connected() bool
	// Err returns why the transport has failed for good, or nil. One that is still trying has not.
	Err() error
	// Close leaves the room. It may wait a moment for the last packets to go out.
	Close()
}

// Connection is how a run reaches its match. Whatever runs the game attaches one to the
// world before the game is set up, as package launch's online flags and package gametest
// do, and netplay's plugin takes it from there.
type Connection struct {
	Transport Transport
	// Players is how many play. The first peer that has a number decides, and otherwise it is 2.
	Players int
	// Spectate watches, and never takes a player's place.
	Spectate bool
	// Arrived orders the peers in the lobby: the lowest is player 0, and its seed is the
	// match's. A host has 0, and any other peer the time, in any unit that all share.
	Arrived uint64
	// Invitation tells people how to join, such as "Room K7M2". It is shown in the lobby.
	Invitation string
}
