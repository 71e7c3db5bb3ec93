package peteca

import "github.com/go-gl/mathgl/mgl32"

// MaxRecordingSize is the largest recording, in bytes: days of play.
const MaxRecordingSize = 128 << 20

// Recording is the input of a run and all that it started from, for
// [RunConfig].Replay. [ReadRecording] returns one, and docs/command-line.md
// describes its file.
type Recording struct {
	// Game is the [App.Name] of what was played.
	Game string
	// Seed, Choices and Flags are those of the run; see [RunConfig].
	Seed    uint64
	Choices map[string]string
	Flags   []string
	// Ticks is how many whole ticks it holds.
	Ticks int
	// Viewport is that of the first tick.
	Viewport mgl32.Vec2
	// Crashed reports that the run ended in [Runner.Abort].
	Crashed bool

	version, rules int
	saves          map[string][]byte
	truncated      bool
	body           []byte // the records
}

const (
	recordingMagic   = "peteca recording "
	recordingVersion = 2
	// maxViewport is the longest side of a viewport, in logical pixels.
	maxViewport = 16384
)

// recordingHeader is the line of JSON before the records.
type recordingHeader struct {
	Game    string            `json:"game"`
	Rules   int               `json:"rules"`
	Seed    uint64            `json:"seed"`
	Choices map[string]string `json:"choices,omitempty"`
	Flags   []string          `json:"flags,omitempty"`
	// Saves are the files of Persist that loaded, by name.
	Saves map[string][]byte `json:"saves,omitempty"`
}

// ending is how a recording ends. One that is truncated has none.
type ending uint8

const (
	endComplete ending = iota + 1
	endCrashed
)

// Each record starts with a varint. An even one is a tick, and its other bits
// say which of the tick's parts follow.
const (
	checkpointRecord = 1
	endRecord        = 3
	slotRecord       = 5
	worldRecord      = 7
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
	hasLabels
	hasMotion
	hasMatch

	allParts = hasMatch<<1 - 2
)
