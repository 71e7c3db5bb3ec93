package netplay

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
)

const (
	helloSteps = second / 6
	// callerSteps is how long a peer that has fallen silent stays in the lobby.
	callerSteps = 2 * second
	maxCallers  = 32
)

// caller is a peer in the lobby.
type caller struct {
	hello
	peer  transport.Peer
	heard int
}

// byArrival puts a match that is under way first.
func byArrival(a, b caller) int {
	if a.running != b.running {
		if a.running {
			return -1
		}
		return 1
	}
	return cmp.Or(cmp.Compare(a.arrived, b.arrived), cmp.Compare(a.peer, b.peer))
}

func (s *session) ownHello() hello {
	var choices []string
	made := s.app.Choices()
	for _, name := range slices.Sorted(maps.Keys(made)) {
		choices = append(choices, name+"="+made[name])
	}
	return hello{
		protocol: protocol, game: shortened(s.app.Name), rules: max(s.app.Rules, 1), choices: shortened(strings.Join(choices, " ")),
		players: s.conn.Players, spectates: s.conn.Spectate, arrived: s.conn.Arrived, running: s.phase == Playing,
	}
}

// refusal says why a peer cannot play with another, or is nil.
func refusal(ours, theirs hello) error {
	switch {
	case ours.game != theirs.game:
		return fmt.Errorf("netplay: the match is of the game %q, and this game is %q", theirs.game, ours.game)
	case ours.rules != theirs.rules:
		return fmt.Errorf("netplay: the match has version %d of the rules of %q, and this game has version %d: use one version", theirs.rules, ours.game, ours.rules)
	case ours.protocol != theirs.protocol:
		return fmt.Errorf("netplay: the match of %q speaks protocol %d, and this game speaks %d: use one version", ours.game, theirs.protocol, ours.protocol)
	case ours.choices != theirs.choices:
		return fmt.Errorf("netplay: the match of %q is played with %q, and this run has %q: choose the same", ours.game, theirs.choices, ours.choices)
	}
	return nil
}

// onHello turns away whichever of two peers that differ came later.
func (s *session) onHello(from transport.Peer, h *hello) error {
	ours, theirs := caller{hello: s.ownHello(), peer: s.self}, caller{*h, from, s.clock}
	refused := refusal(ours.hello, *h)
	if s.phase != Lobby {
		if s.phase == Playing && !h.running {
			s.welcome(from, ours.hello, refused == nil, h.spectates)
		}
		return nil
	}
	later := byArrival(theirs, ours) < 0 && (h.running || ours.arrived != 0)
	switch i := slices.IndexFunc(s.callers, func(c caller) bool { return c.peer == from }); {
	case later && refused != nil:
		return refused
	case later && h.full:
		return fmt.Errorf("netplay: the match has %d spectators, which is the most", MaxSpectators)
	case refused != nil:
	case i >= 0:
		s.callers[i] = theirs
	case len(s.callers) < maxCallers:
		s.callers = append(s.callers, theirs)
	}
	return nil
}

// welcome answers a newcomer to a match that is under way. Every player does, so that
// newcomers start no match of their own while the leader is being replaced.
func (s *session) welcome(peer transport.Peer, answer hello, fits, spectates bool) {
	if s.me == watching || s.chunksLeft == 0 { // which bounds the answers to a flood
		return
	}
	s.chunksLeft--
	if s.leads() && fits && s.desync == nil && !slices.Contains(s.roster.members(), peer) {
		room := MaxSpectators
		for _, seat := range s.roster.seats {
			if !seat.taken() && !spectates { // a player who returns watches first
				room++
			}
		}
		if answer.full = len(s.roster.watchers) >= room; !answer.full {
			next := s.roster.next(s.me)
			next.watchers = append(next.watchers, peer)
			s.adopt(next)
		}
	}
	s.send(peer, &answer)
	if s.leads() && slices.Contains(s.roster.watchers, peer) {
		s.send(peer, &s.roster)
	}
}

// inLobby returns those who would play, with this peer, in the order of their arrival.
func (s *session) inLobby() []caller {
	all := append(slices.Clone(s.callers), caller{hello: s.ownHello(), peer: s.self})
	all = slices.DeleteFunc(all, func(c caller) bool { return c.spectates && !c.running })
	slices.SortFunc(all, byArrival)
	return all
}

func (s *session) wantedPlayers() int {
	for _, c := range append(s.inLobby(), s.callers...) {
		if c.players != 0 {
			return c.players
		}
	}
	return cmp.Or(s.conn.Players, 2)
}

// stepLobby starts the match once this peer is the first, and enough others say that they know it.
func (s *session) stepLobby() error {
	s.callers = slices.DeleteFunc(s.callers, func(c caller) bool { return s.clock-c.heard > callerSteps })
	ours, lobby := s.ownHello(), s.inLobby()
	if len(lobby) > 0 {
		ours.follows = lobby[0].peer
	}
	if s.clock%helloSteps == 1 {
		s.send(transport.Everyone, &ours)
	}
	players := s.wantedPlayers()
	if ours.follows != s.self || len(lobby) < players || slices.ContainsFunc(lobby[1:players], func(c caller) bool { return c.follows != s.self }) {
		return nil
	}
	seed := peteca.Seed(s.app.World)
	first := roster{match: uint64(s.self) ^ seed<<8, seed: seed, version: MaxPlayers}
	for _, c := range lobby[:players] {
		first.seats = append(first.seats, seat{peer: c.peer, from: 1})
	}
	return s.begin(first)
}

// begin starts a match in which this peer has had a seat from the start.
func (s *session) begin(r roster) error {
	s.roster, s.me, s.callers, s.agreed = r, r.seatOf(s.self), nil, 1
	for i := range r.seats {
		s.inputs[i].reset(1)
	}
	s.inputs[s.me].add(input.Idle(input.Present)) // for the second tick, which may be unable to guess
	s.relink()
	s.enter(Playing)
	s.announceAt = s.clock
	return s.start(r.seed, s.matchAt(1))
}
