// Package recording reads and writes the input of a run, so that it can be
// played again. docs/command-line.md describes the format.
package recording

// The limits of the format.
const (
	// Version is the newest version of the format.
	Version = 1
	// MaxSize is the largest recording, in bytes: days of play.
	MaxSize = 128 << 20
	// MaxViewport is the longest side of a viewport, in logical pixels.
	MaxViewport = 16384
)

const magic = "peteca recording "

// Header is what a run started from.
type Header struct {
	Game string `json:"game"`
	Seed uint64 `json:"seed"`
	// Physics is the engine's name. It is empty for a game with no physics.
	Physics string `json:"physics,omitempty"`
	// Arch is the GOARCH of the machine that recorded.
	Arch string `json:"arch"`
	// Flags are the game's own flags, as name=value, in the order given.
	Flags []string `json:"flags,omitempty"`
	// Saves are the saves that loaded, by name.
	Saves map[string][]byte `json:"saves,omitempty"`
}

// Ending is how a recording ends.
type Ending uint8

// The endings. Only Truncated has no record of its own.
const (
	Truncated Ending = iota
	Complete
	Crashed
)

// Each record starts with a varint. An even one is a tick, and its other bits
// say which of the tick's parts follow.
const (
	checkpointRecord = 1
	endRecord        = 3
)

const (
	hasKeys = 2 << iota
	hasPointers
	hasText
	hasWheel
	hasGamepads
	hasEnvironment
	hasPaste
	hasSeed
	hasLoads
	lostFocus
	failedSave

	allParts = failedSave<<1 - 2
)
