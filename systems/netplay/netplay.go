// Package netplay plays a game online, with rollback. Its rules need no change, so long
// as they read the input through [input.Player] alone:
//
//	func Game(app *peteca.App) {
//		app.Use(netplay.Plugin)
//		...
//	}
//
//	func main() { launch.Main(Game, online.Flags()) }
//
// Peers exchange only their players' inputs. Each runs up to [MaxRollback] ticks on a guess
// at the others', and runs them again if it was wrong. Two to four play, and up to eight
// watch. Peers compare hashes, and a difference ends the match with a [peteca.DesyncError].
//
// [StatusOf] tells a game's interface how the match is going, and [Say] changes the
// notices that the plugin shows. Package gametest plays several peers in one test.
// See docs/netplay.md.
package netplay

import (
	"fmt"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	// MaxPlayers is the most that play in a match.
	MaxPlayers = 4
	// MaxSpectators is the most that watch one.
	MaxSpectators = 8
	// MaxRollback is how many ticks a peer runs on guesses. Past it the game waits.
	MaxRollback = 8
)

// Plugin plays the game online if the run has a [transport.Connection], and otherwise does nothing.
func Plugin(app *peteca.App) {
	w := app.World
	conn := ecs.Attached[transport.Connection](w)
	if conn == nil {
		return
	}
	if conn.Players != 0 && (conn.Players < 2 || conn.Players > MaxPlayers) {
		peteca.Fail(w, fmt.Errorf("netplay: a match cannot have %d players: use 2 to %d", conn.Players, MaxPlayers))
	}
	s := &session{app: app, conn: *conn, self: conn.Transport.Self(), me: watching, delay: 1, say: English}
	s.timeline = app.Drive(s)
	ecs.Attach(w, s)
	app.OnClose(s.leave)
}

// Connect returns [Plugin] with a connection, for a transport of your own.
func Connect(conn transport.Connection) peteca.Plugin {
	return func(app *peteca.App) {
		ecs.Attach(app.World, &conn)
		app.Use(Plugin)
	}
}

// Phase is where a peer stands with its match.
type Phase uint8

// The phases.
const (
	Offline Phase = iota // the run has no connection
	Lobby                // the match has not begun
	Joining              // it has, and this peer is fetching the world
	Playing              // which includes watching
	Waiting              // for the input of the players that are Late
	Ended                // every player has left this spectator
)

// Status is how a match is going at this machine. It is for the interface: rules must not read it.
type Status struct {
	Phase Phase
	// Players is how many the match has or needs, and Arrived how many of them are in the lobby.
	Players, Arrived int
	// Invitation is that of the [transport.Connection].
	Invitation string
	// Disconnected says that this machine's own connection is down, or not yet up.
	Disconnected bool
	// Late says, by index, whose input the game is waiting for.
	Late [MaxPlayers]bool
	// RoundTrip is the time to the farthest player and back.
	RoundTrip time.Duration
	// Delay is how many ticks after a press the player's input takes effect.
	Delay int
	// Rollbacks counts them so far, and Deepest is the most ticks that one ran again.
	Rollbacks, Deepest int
	// Waits counts the sixtieths of a second in which the game had to wait for input.
	Waits int
}

// StatusOf returns the status of a world's match.
func StatusOf(w *ecs.World) Status {
	if s := ecs.Attached[session](w); s != nil {
		return s.status()
	}
	return Status{}
}

func (s *session) status() Status {
	status := s.counts
	status.Phase, status.Invitation, status.Delay, status.Players = s.phase, s.conn.Invitation, s.delay, len(s.roster.seats)
	status.Disconnected = !s.conn.Transport.Connected()
	if s.phase == Lobby {
		status.Players, status.Arrived = s.wantedPlayers(), len(s.inLobby())
	}
	if s.phase == Playing && s.waited >= noticeSteps {
		status.Phase = Waiting
		for i := range s.roster.seats {
			status.Late[i] = s.inputs[i].have == s.known() && i != s.me
		}
	}
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 {
			status.RoundTrip = max(status.RoundTrip, time.Duration(l.roundTrip)*peteca.TickDuration/fine)
		}
	}
	return status
}
