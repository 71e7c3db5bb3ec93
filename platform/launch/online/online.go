// Package online gives a game the flags that play it over a network:
//
//	func main() { launch.Main(Game, online.Flags()) }
//
// The game must use netplay's plugin. Then -host ADDR and -join ADDR connect desktops
// over UDP, and -relay URL -room CODE connects desktops and browsers through a relay.
// With none of them the game is played at one machine. See docs/netplay.md.
package online

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"strconv"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/platform/transport/relay"
)

// Flags returns -host, -join, -relay, -room, -players and -spectate, for [launch.Main] or [launch.Parse].
// The address of a web page may set the last three, and never the relay.
func Flags() launch.Extension {
	s := &settings{}
	return launch.Extension{Define: s.define, Link: []string{"room", "players", "spectate"}, Wrap: s.wrap}
}

type settings struct {
	host, join, relay, room string
	roomGiven, spectate     bool
	players                 int
}

func (s *settings) define(flags *flag.FlagSet) {
	*s = settings{}
	flags.StringVar(&s.host, "host", "", "host an online match on a UDP `address`, such as :7777")
	flags.StringVar(&s.join, "join", "", "join the match at a host's `address`, such as 192.168.1.5:7777")
	flags.StringVar(&s.relay, "relay", "", "play online through the relay at a `URL`, as ws://HOST:PORT")
	flags.Func("room", "the `code` of the room at the relay (default a new one)", func(code string) error {
		s.room, s.roomGiven = code, true
		return nil
	})
	flags.Func("players", "the `number` of players in an online match, 2 to 4 (default the host's, or 2)", func(given string) (err error) {
		if s.players, err = strconv.Atoi(given); err != nil || s.players < 2 || s.players > 4 {
			return errors.New("use 2, 3 or 4")
		}
		return nil
	})
	flags.BoolFunc("spectate", "watch an online match, and never play", func(given string) (err error) {
		s.spectate, err = strconv.ParseBool(cmp.Or(given, "true"))
		return err
	})
}

// isOnline also refuses flags that contradict one another.
func (s *settings) isOnline() (bool, error) {
	ways := 0
	for _, given := range []string{s.host, s.join, s.relay} {
		ways += min(len(given), 1)
	}
	asked := s.roomGiven || s.players != 0 || s.spectate
	switch {
	case ways > 1:
		return false, errors.New("-host, -join and -relay each lead to a match: choose one")
	case inPage && !asked: // its relay is always there
		return false, nil
	case inPage && s.relay == "":
		return false, errors.New("this page has no relay to play online through: build it with peteca web -relay URL")
	case s.roomGiven && s.relay == "":
		return false, errors.New("-room is a room at a relay: add -relay URL")
	case asked && ways == 0:
		return false, errors.New("-players and -spectate are for an online match: add -host, -join or -relay")
	case s.spectate && s.relay != "" && s.room == "":
		return false, errors.New("a new room has nothing to watch: give -spectate the -room of a match")
	}
	return ways == 1, nil
}

func (s *settings) wrap(game peteca.Plugin) (peteca.Plugin, error) {
	if online, err := s.isOnline(); !online {
		return game, err
	}
	conn := transport.Connection{Players: s.players, Spectate: s.spectate, Arrived: uint64(time.Now().UnixMilli())}
	connect := s.connectDirectly
	if s.relay != "" {
		connect = s.connectToRelay
	}
	if err := connect(&conn); err != nil {
		return nil, err
	}
	return func(app *peteca.App) {
		ecs.Attach(app.World, &conn)
		if app.Use(game); !app.Driven() {
			conn.Transport.Close()
			peteca.Fail(app.World, errors.New("the game cannot be played online: add app.Use(netplay.Plugin)"))
		}
	}, nil
}

func (s *settings) connectToRelay(conn *transport.Connection) (err error) {
	room := cmp.Or(s.room, relay.NewRoom())
	if conn.Transport, err = relay.Join(s.relay, room); err != nil {
		return fmt.Errorf("cannot play online: %w", err)
	}
	if conn.Invitation = "Room " + room; s.room == "" {
		conn.Invitation += s.publish(room)
		conn.Arrived = 1 // before anyone, whatever their clocks say
	}
	return nil
}
