package netplay

import (
	"slices"

	"github.com/peteca-engine/peteca/platform/transport"
)

// forever is a tick that no match reaches: it is over 200 days away.
const forever = 1 << 30

const (
	// seatNotice is how many ticks ahead a seat is given back, so that all have heard by then.
	seatNotice = 30
	// handover is how long after a leader's goodbye the next takes over. By then it has
	// heard how much of the old leader's input the others have.
	handover = second / 2
)

// roster is who is in a match. Only the leader changes it.
type roster struct {
	match, seed uint64
	// version rises with each change. Its remainder by MaxPlayers is the leader, so that two rivals never have one version.
	version  int
	leader   int
	seats    []seat
	watchers []transport.Peer
}

// seat is a player's place. The player is away after the tick until, and peer plays from the tick from.
type seat struct {
	peer        transport.Peer
	until, from int
}

func (s seat) taken() bool { return s.from != forever }

// seatOf returns the seat that a peer has now, or watching.
func (r *roster) seatOf(peer transport.Peer) int {
	return slices.IndexFunc(r.seats, func(s seat) bool { return s.peer == peer && s.taken() })
}

func (r *roster) members() (all []transport.Peer) {
	for _, s := range r.seats {
		if s.taken() {
			all = append(all, s.peer)
		}
	}
	return append(all, r.watchers...)
}

// next returns a copy for a leader to change.
func (r *roster) next(leader int) roster {
	return roster{r.match, r.seed, (r.version/MaxPlayers+1)*MaxPlayers + leader, leader, slices.Clone(r.seats), slices.Clone(r.watchers)}
}

func (s *session) leads() bool { return s.me == s.roster.leader }

// quiet reports that a peer has no link, or has not been heard for half the timeout.
func (s *session) quiet(peer transport.Peer) bool {
	l := s.linkTo(peer)
	return peer != s.self && (l == nil || l.left || s.silence(l) > timeout/2)
}

func (s *session) gone(l *link) bool {
	if l.left && s.roster.seatOf(l.peer) == s.roster.leader {
		return s.silence(l) > handover
	}
	if s.timeline.Tick() < second/2 && s.roster.seatOf(l.peer) >= 0 { // a slow machine is still loading the game
		return l.left || s.silence(l) > patience
	}
	return l.left || s.silence(l) > timeout
}

func (s *session) onRoster(from transport.Peer, r *roster) error {
	seat, watches := r.seatOf(s.self), slices.Contains(r.watchers, s.self)
	switch {
	case r.seatOf(from) != r.leader || s.phase == Ended:
	case s.phase == Lobby && !slices.ContainsFunc(s.callers, func(c caller) bool { return c.peer == from }): // whose game is known to be ours
	case s.phase == Lobby && seat >= 0 && r.seats[seat].from == 1:
		return s.begin(*r)
	case watches && (s.phase == Lobby || s.links == nil && s.phase == Joining && r.match == s.roster.match):
		s.roster, s.callers = *r, nil
		s.beginJoining()
	case s.phase == Lobby || s.links == nil && s.phase == Joining || !s.obeys(from, r):
	case seat < 0 && (!watches || s.me != watching) || s.me != watching && r.seats[s.me] != s.roster.seats[s.me]:
		s.lose()
	default:
		s.adopt(*r)
	}
	return nil
}

// obeys reports whether a roster replaces this peer's: it is the leader's, or that of a
// player who takes over from a silent leader, or that of the stronger half of a match which has split.
func (s *session) obeys(from transport.Peer, r *roster) bool {
	ours := &s.roster
	if r.match != ours.match || len(r.seats) != len(ours.seats) {
		return false
	}
	switch {
	case ours.seatOf(from) == ours.leader:
		return r.version > ours.version
	case ours.seatOf(from) >= 0 && r.seatOf(s.self) < 0 && s.me != watching:
		return s.quiet(from)
	case ours.seatOf(from) >= 0:
		return r.version > ours.version && s.quiet(ours.seats[ours.leader].peer)
	case ours.seats[r.leader].peer != from || r.seatOf(s.self) >= 0:
		return false
	}
	here, there := 0, 0
	for i, seat := range ours.seats {
		if seat.taken() {
			here++
		} else if r.seats[i].taken() {
			there++
		}
	}
	return there > here || there == here && r.leader < ours.leader
}

// adopt makes a roster this peer's, and cuts each seat's input where it says.
func (s *session) adopt(next roster) {
	for i, now := range next.seats {
		was := s.roster.seats[i]
		if now == was {
			continue
		}
		last := now.until
		if now.until == was.until {
			last = min(now.from, was.from) - 1
		}
		if l := s.linkTo(was.peer); l != nil && was.taken() {
			s.lastSeen[i] = l.heard
		}
		if s.phase == Playing && last < s.timeline.Confirmed() {
			s.lose()
			return
		}
		s.inputs[i].cut(last)
		for _, l := range s.links {
			l.have[i] = min(l.have[i], last)
		}
	}
	s.roster, s.me, s.announceAt = next, next.seatOf(s.self), s.clock
	s.relink()
	if s.phase == Joining && s.me != watching {
		s.lose()
	}
}

// keepRoster drops the peers that have gone, if this peer leads or now should, and seats those who have come back.
func (s *session) keepRoster() {
	for i, seat := range s.roster.seats {
		if s.inputs[i].have < seat.until { // the player who could have sent the rest has gone
			s.lose()
			return
		}
	}
	if s.me == watching {
		s.keepWatching()
		return
	}
	if s.cutOff() || s.clock%3 != 0 || !s.leads() && !s.inherits() {
		return
	}
	next := s.roster.next(s.me)
	next.watchers = slices.DeleteFunc(next.watchers, func(peer transport.Peer) bool { return s.gone(s.linkTo(peer)) })
	for i, seat := range s.roster.seats {
		switch {
		case i == s.me:
		case seat.taken() && s.gone(s.linkTo(seat.peer)):
			next.seats[i].until, next.seats[i].from = s.lastShared(i), forever
		case !seat.taken():
			s.refill(&next, i)
		}
	}
	if !slices.Equal(next.seats, s.roster.seats) || len(next.watchers) != len(s.roster.watchers) {
		s.adopt(next)
	}
}

func (s *session) keepWatching() {
	switch {
	case !slices.ContainsFunc(s.links, func(l *link) bool { return !l.left }) && s.waited > 0:
		s.enter(Ended)
	case s.waited > 2*timeout || !slices.ContainsFunc(s.links, func(l *link) bool { return s.silence(l) <= timeout }):
		s.lose()
	}
}

// cutOff reports that this peer's connection is down, or that several other players have all fallen
// silent, which is more likely that than all of theirs. The peer then waits rather than go on alone.
func (s *session) cutOff() bool {
	if !s.conn.Transport.Connected() {
		for _, l := range s.links {
			if !l.left {
				l.heard = max(l.heard, s.clock-timeout/2-1) // quiet, with time left to be heard afterwards
			}
		}
		return true
	}
	others, silence := 0, forever
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 && !l.left {
			others, silence = others+1, min(silence, s.silence(l))
		}
	}
	if s.alone && silence <= timeout/2 { // the others deserve a moment to be heard too
		for _, l := range s.links {
			l.heard = max(l.heard, s.clock-timeout/2)
		}
	}
	s.alone = others > 1 && silence > timeout/2 && silence < patience
	return s.alone
}

// inherits reports that the leader has gone, and that this peer has the first seat of those who have not.
func (s *session) inherits() bool {
	for i, seat := range s.roster.seats {
		if i != s.me && seat.taken() && (i < s.me || i == s.roster.leader) && !s.gone(s.linkTo(seat.peer)) {
			return false
		}
	}
	return true
}

// lastShared returns the last tick of a seat's input that every remaining player has, and
// every spectator too unless that one lags.
func (s *session) lastShared(seat int) int {
	last, least := s.inputs[seat].have, max(s.timeline.Confirmed(), s.roster.seats[seat].until)
	for _, l := range s.links {
		if !s.gone(l) && (s.roster.seatOf(l.peer) >= 0 || l.have[seat] >= least && s.leads()) {
			last = min(last, l.have[seat])
		}
	}
	return max(last, least)
}

// refill gives an empty seat to the peer that had it, or to one that has come since it fell silent.
func (s *session) refill(next *roster, empty int) {
	best := -1
	for i, peer := range next.watchers {
		l := s.linkTo(peer)
		ready := l.wantsSeat && l.version == s.roster.version && l.tick >= max(s.timeline.Tick()-l.roundTrip/fine-2*backlog, 1)
		owns := slices.IndexFunc(next.seats, func(other seat) bool { return other.peer == peer })
		if ready && (owns == empty || owns < 0 && best < 0 && l.made+second >= s.lastSeen[empty]) {
			best = i
		}
	}
	if best >= 0 {
		next.seats[empty].peer, next.seats[empty].from = next.watchers[best], max(s.timeline.Tick(), next.seats[empty].until)+seatNotice
		next.watchers = slices.Delete(next.watchers, best, best+1)
	}
}

// announceRoster repeats it to those who do not have it, and now and then to those who were dropped.
func (s *session) announceRoster() {
	if !s.leads() || s.clock < s.announceAt {
		return
	}
	s.announceAt, s.announced = s.clock+second/10, s.announced+1
	for _, l := range s.links {
		if l.version != s.roster.version {
			s.send(l.peer, &s.roster)
		}
	}
	for _, seat := range s.roster.seats {
		if !seat.taken() && s.announced%5 == 0 {
			s.send(seat.peer, &s.roster)
		}
	}
}
