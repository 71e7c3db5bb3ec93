package netplay

import (
	"slices"

	"github.com/peteca-engine/peteca/platform/transport"
)

// link is what a peer knows of one other.
type link struct {
	peer transport.Peer
	made int // the step at which it was
	// heard is the newest step of ours that it has answered, so that one which can only send is silent too.
	heard int
	left  bool // it has said goodbye

	// From its newest update.
	clock, arrived int // its step, and ours when that came
	version        int // of its roster
	tick           int
	have           [MaxPlayers]int
	comparedMine   int
	wantsSeat      bool

	compared int // the last tick whose hash it has sent, and that matched

	timing
	served [blobKinds]served
}

func (s *session) linkTo(peer transport.Peer) *link {
	if i := slices.IndexFunc(s.links, func(l *link) bool { return l.peer == peer }); i >= 0 {
		return s.links[i]
	}
	return nil
}

// relink makes the links follow the roster. Spectators have none among themselves, as they have nothing to say.
func (s *session) relink() {
	var links []*link
	for _, peer := range s.roster.members() {
		if peer == s.self || s.me == watching && s.roster.seatOf(peer) < 0 {
			continue
		}
		l := s.linkTo(peer)
		if l == nil {
			l = &link{peer: peer, made: s.clock, heard: s.clock}
			for i := range s.roster.seats {
				l.have[i] = min(1, s.inputs[i].have)
			}
		}
		links = append(links, l)
	}
	s.links = links
}

func (s *session) silence(l *link) int { return s.clock - l.heard }

func (s *session) sendUpdate(l *link) {
	u := update{
		version: s.roster.version, clock: s.clock, echo: l.clock, held: s.clock - l.arrived,
		tick: s.timeline.Tick(), theirTick: l.tick, confirmed: s.timeline.Confirmed(),
		compared: l.compared, wantsSeat: !s.conn.Spectate,
	}
	for i := range s.roster.seats {
		u.have[i] = s.inputs[i].have
	}
	if s.me != watching && (l.clock > 0 || s.roster.seatOf(l.peer) >= 0) {
		log := &s.inputs[s.me]
		u.stint = s.roster.seats[s.me].from
		u.firstInput = max(l.have[s.me]+1, u.stint, log.have-logTicks+1)
		s.out.inputs = s.out.inputs[:0]
		for tick := u.firstInput; tick <= min(log.have, u.firstInput+maxInputs-1); tick++ {
			s.out.inputs = append(s.out.inputs, log.at(tick))
		}
		u.firstHash = max(l.comparedMine+1, s.hashes.first)
		s.out.hashes = s.out.hashes[:0]
		for tick := u.firstHash; tick <= min(s.hashes.last, u.firstHash+maxHashes-1); tick++ {
			s.out.hashes = append(s.out.hashes, s.hashes.at(tick))
		}
		u.inputs, u.hashes = s.out.inputs, s.out.hashes
	}
	s.send(l.peer, &u)
}

func (s *session) onUpdate(l *link, u *update) {
	if u.echo > s.clock {
		return
	}
	if u.clock > l.clock {
		s.takeNews(l, u)
	}
	seat := s.roster.seatOf(l.peer)
	if seat < 0 || s.phase != Playing || u.stint != s.roster.seats[seat].from {
		return
	}
	s.takeInputs(&s.inputs[seat], u)
	s.compare(l, u)
}

func (s *session) takeNews(l *link, u *update) {
	l.heard = max(l.heard, u.echo)
	l.clock, l.arrived, l.version, l.tick = u.clock, s.clock, u.version, u.tick
	l.comparedMine, l.wantsSeat = u.compared, u.wantsSeat
	if u.echo > 0 && s.phase == Playing {
		l.measure(s.clock-u.echo-u.held, s.timeline.Tick()-u.tick, u.tick-u.theirTick)
	}
	if u.version != s.roster.version { // its counts may include input that the roster has cut
		return
	}
	l.have = u.have
	if s.roster.seatOf(l.peer) == s.roster.leader {
		s.agreed = max(s.agreed, u.confirmed)
	}
}

// takeInputs is the only way in for a peer's input, and it leads to the sender's own seat.
func (s *session) takeInputs(log *inputLog, u *update) {
	for i, in := range u.inputs {
		tick := u.firstInput + i
		if tick == log.have+1 && tick >= u.stint && tick < s.timeline.Confirmed()+logTicks/2 {
			log.add(in)
		}
	}
}
