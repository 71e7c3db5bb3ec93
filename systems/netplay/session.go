package netplay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
)

// A session counts time in steps, of which there are 60 in a second. A process that
// stands still counts none, and so does not blame the others when it wakes.
const (
	second = peteca.TickRate
	// timeout is how long a peer may be silent before it is dropped.
	timeout = 5 * second
	// patience is how long a peer that hears nobody goes on hoping.
	patience = 30 * second
	// lingerSteps is the longest that a peer which has finished waits for the others to finish too.
	lingerSteps = 2 * second

	// maxUnconfirmed and maxUncompared bound the snapshots that are kept, in ticks. A run that
	// stops a second after a confirmed tick, as under -autoplay, has then not passed its end.
	maxUnconfirmed, maxUncompared = second, 64
	// maxPackets is how many are read in a step, so that a flood cannot stop the game.
	maxPackets = 2048
)

// watching is the seat of a peer that has none.
const watching = -1

// session is one peer's part in a match.
//
// Each player sends its own input to every other peer, again and again until it is
// acknowledged. One player is the leader. It keeps the roster, and confirms a tick once
// every player has all the input for it; the others confirm no further than it has. So when
// a player drops, there is a last tick of that player's input which everybody has, and which
// nobody has confirmed beyond.
type session struct {
	app      *peteca.App
	timeline *peteca.Timeline
	conn     transport.Connection
	self     transport.Peer
	say      func(Status) string

	phase  Phase // never Waiting
	clock  int   // steps so far
	since  int   // the step at which the phase began
	counts Status
	out    writer

	callers []caller // in the lobby
	roster  roster
	me      int // the seat, or watching
	links   []*link
	inputs  [MaxPlayers]inputLog
	hashes  hashLog
	agreed  int // what the leader has confirmed

	lastSeen              [MaxPlayers]int // the step at which the player of an empty seat was last heard
	announceAt, announced int

	delay     int
	restUntil int // no tick is skipped or added before this step
	waited    int // steps in a row
	stoppedAt int // the step at which the last tick was confirmed, or 0
	alone     bool

	transfers
	desync *desync // or nil
}

// Step is a sixtieth of a second.
func (s *session) Step() error {
	if s.clock++; s.phase == Offline {
		s.enter(Lobby)
	}
	if err := s.conn.Transport.Err(); err != nil {
		return fmt.Errorf("netplay: %w", err)
	}
	s.chunksLeft = chunksPerStep
	for range maxPackets {
		p, ok := s.conn.Transport.Receive()
		if !ok {
			break
		}
		if err := s.receive(p); err != nil {
			return err
		}
	}
	switch s.phase {
	case Lobby:
		return s.stepLobby()
	case Joining:
		return s.stepJoining()
	case Playing:
		return s.stepPlaying()
	}
	if s.clock-s.since > timeout {
		s.app.Remote().Quit()
	}
	return nil
}

func (s *session) enter(phase Phase) { s.phase, s.since = phase, s.clock }

// receive drops a packet that is damaged, or that its sender has no business sending.
func (s *session) receive(p transport.Packet) error {
	if p.From == s.self || p.From == transport.Everyone {
		return nil
	}
	match, message := decode(p.Data)
	switch m := message.(type) {
	case *hello:
		return s.onHello(p.From, m)
	case *roster:
		return s.onRoster(p.From, m)
	}
	l := s.linkTo(p.From)
	if _, plays := message.(*update); plays && l == nil && match == s.roster.match && s.phase == Playing && s.leads() && s.chunksLeft > 0 {
		s.chunksLeft--
		s.send(p.From, &s.roster) // it was dropped, and does not know
	}
	if l == nil || l.left || match != s.roster.match {
		return nil
	}
	switch m := message.(type) {
	case *update:
		s.onUpdate(l, m)
	case *request:
		s.onRequest(l, m)
	case *chunk:
		s.onChunk(l, m)
	case *goodbye:
		l.left, l.heard = true, s.clock
	}
	return nil
}

func (s *session) send(to transport.Peer, m message) {
	s.conn.Transport.Send(to, s.out.encode(s.roster.match, m))
}

func (s *session) stepPlaying() error {
	if s.desync == nil {
		s.keepRoster()
	}
	if s.phase != Playing {
		return nil
	}
	if err := s.advance(); err != nil {
		return err
	}
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 || s.me != watching && s.clock%2 == 0 { // a spectator is in no hurry
			s.sendUpdate(l)
		}
	}
	s.announceRoster()
	return s.stepDesync()
}

// advance repairs the past, runs the ticks that are due, and confirms what it can.
func (s *session) advance() error {
	t := s.timeline
	s.fillAway()
	rerun, err := t.Revise(s.known(), s.matchAt)
	if rerun > 0 {
		s.counts.Rollbacks, s.counts.Deepest = s.counts.Rollbacks+1, max(s.counts.Deepest, rerun)
	}
	s.tuneDelay()
	due, before := s.ticksDue(), t.Tick()
	for ; err == nil && due > 0 && s.canRun(); due-- {
		err = s.runTick()
	}
	if t.Tick() > before || t.Stopping() || s.desync != nil {
		s.waited = 0
	} else if due > 0 {
		s.waited, s.counts.Waits = s.waited+1, s.counts.Waits+1
	}
	for last := s.confirmable(); err == nil && t.Confirmed() < last; {
		err = s.confirm()
	}
	t.Forget(s.oldestCompared() + 1)
	return err
}

func (s *session) canRun() bool {
	t, guesses := s.timeline, MaxRollback
	if s.me == watching || !t.CanGuess() {
		guesses = 0
	}
	return t.Tick() < s.known()+guesses && t.Tick() < t.Confirmed()+maxUnconfirmed && !t.Stopping() && s.desync == nil
}

func (s *session) runTick() error {
	tick := s.timeline.Tick() + 1
	did, err := s.timeline.Run(s.matchAt(tick), tick > s.known())
	if err == nil && s.me != watching {
		s.inputs[s.me].schedule(tick+s.delay, did)
	}
	return err
}

func (s *session) confirm() error {
	hash, err := s.timeline.Confirm()
	if err == nil {
		s.hashes.add(hash)
	}
	return err
}

// confirmable returns the last tick whose input can no longer change.
func (s *session) confirmable() int {
	last := min(s.timeline.Tick(), s.known())
	if !s.leads() {
		return min(last, s.agreed)
	}
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 {
			last = min(last, slices.Min(l.have[:len(s.roster.seats)]))
		}
	}
	return last
}

// start runs the first tick, in which nobody does anything, so that it needs no packet.
func (s *session) start(seed uint64, match input.Match) error {
	t := s.timeline
	if t.Tick() > 0 {
		return nil
	}
	if err := t.Begin(seed); err != nil {
		return fmt.Errorf("netplay: %w", err)
	}
	if _, err := t.Run(match, false); err != nil {
		return err
	}
	return s.confirm()
}

// Settled reports that the others need nothing more of this peer, and that their hashes agree with its own.
func (s *session) Settled() bool {
	if s.stoppedAt == 0 {
		s.stoppedAt = s.clock
	}
	last := s.timeline.Confirmed()
	needs := func(l *link) bool {
		return !l.left && (s.me != watching && l.comparedMine < last || s.roster.seatOf(l.peer) >= 0 && l.compared < last)
	}
	return s.desync == nil && (!slices.ContainsFunc(s.links, needs) || s.clock-s.stoppedAt > lingerSteps)
}

// leave spares the others the timeout, unless every copy is lost.
func (s *session) leave() {
	for range 3 {
		for _, l := range s.links {
			if s.phase == Playing {
				s.sendUpdate(l)
			}
			s.send(l.peer, &goodbye{})
		}
	}
	s.conn.Transport.Close()
}

var errLost = errors.New("netplay: the match has not answered for 30 seconds")
