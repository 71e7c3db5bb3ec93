package input

import (
	"encoding/binary"
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Match is the players' input in one tick of an online game. Outside one it is zero.
type Match struct {
	Online bool
	// Local is the index of this machine's player, or -1 for a spectator.
	Local   int
	Players [MaxPlayers]PlayerInput
}

// Presence says whether a place in a match is taken.
type Presence uint8

// The kinds of presence.
const (
	Absent  Presence = iota // the match has no such player
	Present                 // the player plays
	Away                    // the player has dropped out, and may come back
)

// PlayerInput is all that one player does in one tick, in the form in which peers
// exchange it: actions, axes in 255 steps, and commands. Equal inputs are ==. The
// zero value is that of an [Absent] player.
type PlayerInput struct {
	// The presence, the number of actions, actionSize bytes for each, and the commands.
	data string
}

const (
	actionSize = 7 // its id, its phases, x and y
	maxActions = 64
	axisSteps  = 127

	// MaxPlayerInputSize is the most bytes in a [PlayerInput].
	MaxPlayerInputSize = 2 + maxActions*actionSize + commandsPerTick
)

// Idle returns the input of a player who does nothing.
func Idle(presence Presence) PlayerInput {
	return PlayerInput{[...]string{Absent: "", Present: "\x01\x00", Away: "\x02\x00"}[presence]}
}

// Equal is ==, for packages that compare values by such a method.
func (p PlayerInput) Equal(other PlayerInput) bool { return p == other }

// Presence returns whether the player is there.
func (p PlayerInput) Presence() Presence {
	if p.data == "" {
		return Absent
	}
	return Presence(p.data[0])
}

func (p PlayerInput) parts() (actions, commands string) {
	if p.data == "" {
		return "", ""
	}
	end := 2 + int(p.data[1])*actionSize
	return p.data[2:end], p.data[end:]
}

// Continued returns the best guess at the next tick's input: what is held stays held,
// and no press, release or command happens again.
func (p PlayerInput) Continued() PlayerInput {
	if p.Steady() {
		return p
	}
	next := []byte{p.data[0], 0}
	for actions, _ := p.parts(); actions != ""; actions = actions[actionSize:] {
		next = appendAction(next, idAt(actions), phases(actions[4])&held, actions[5], actions[6])
	}
	return PlayerInput{string(next)}
}

// Steady reports that the input has no press, release or command.
func (p PlayerInput) Steady() bool {
	actions, commands := p.parts()
	for ; actions != ""; actions = actions[actionSize:] {
		if phases(actions[4])&^held != 0 {
			return false
		}
	}
	return commands == ""
}

// AppendBinary appends the input's bytes, and never fails.
func (p PlayerInput) AppendBinary(b []byte) ([]byte, error) { return append(b, p.data...), nil }

var errMalformed = errors.New("input: a player's input is malformed")

// UnmarshalBinary takes what [PlayerInput.AppendBinary] gave. After an error p is as it was.
func (p *PlayerInput) UnmarshalBinary(b []byte) error {
	if len(b) > 0 && (len(b) < 2 || b[0] != byte(Present) && b[0] != byte(Away) || b[1] > maxActions || len(b) < 2+int(b[1])*actionSize) {
		return errMalformed
	}
	read := PlayerInput{string(b)}
	actions, commands := read.parts()
	for ; actions != ""; actions = actions[actionSize:] {
		if phases(actions[4]) > held|pressed|released {
			return errMalformed
		}
	}
	if _, rest := splitCommands(commands); rest != "" {
		return errMalformed
	}
	*p = read
	return nil
}

// Outgoing returns what this machine's player has done in this tick, for the peers
// of a match. Call it when the tick has ended, as the interface has then taken its share.
func (s *State) Outgoing() PlayerInput {
	p := s.LocalPlayer()
	var buffer [MaxPlayerInputSize]byte
	data := append(buffer[:0], byte(Present), 0)
	for i := range s.actions {
		b := &s.actions[i]
		axis := withinReach(p.deviceAxis(b))
		data = appendAction(data, b.id, p.devicePhases(b), axisStep(axis[0]), axisStep(axis[1]))
	}
	commands, _ := splitCommands(p.seat().outbox)
	return PlayerInput{string(append(data, commands...))}
}

func axisStep(v float32) byte {
	if v != v { // NaN, which a game may have fed
		return 0
	}
	return byte(int8(math.Round(float64(v * axisSteps))))
}

// appendAction leaves out an action that does nothing.
func appendAction(data []byte, id uint32, does phases, x, y byte) []byte {
	if does == 0 && x|y == 0 || data[1] == maxActions {
		return data
	}
	data[1]++
	return append(binary.LittleEndian.AppendUint32(data, id), byte(does), x, y)
}

func idAt(data string) uint32 { return binary.LittleEndian.Uint32([]byte(data[:4])) }

// take makes a peer's word the seat's input for this tick.
func (s *seat) take(from PlayerInput) {
	actions, commands := from.parts()
	s.presence, s.commands = from.Presence(), commands
	for ; actions != ""; actions = actions[actionSize:] {
		axis := mgl32.Vec2{float32(int8(actions[5])) / axisSteps, float32(int8(actions[6])) / axisSteps}
		s.given = append(s.given, given{id: idAt(actions), phases: phases(actions[4]), axis: axis})
	}
}
