package netplay

import "github.com/peteca-engine/peteca/platform/input"

// logTicks is how much of the past a peer keeps, and so how long a newcomer may take to fetch the world.
const logTicks = 2048

// inputLog is one seat's input, with no gaps.
type inputLog struct {
	ring  []input.PlayerInput
	have  int               // the last tick that it has
	guess input.PlayerInput // at the ticks after that
}

// reset has the log go on from a tick.
func (l *inputLog) reset(tick int) {
	l.ring, l.have = make([]input.PlayerInput, logTicks), tick-1
	l.add(input.Idle(input.Present))
}

func (l *inputLog) at(tick int) input.PlayerInput { return l.ring[tick%logTicks] }

func (l *inputLog) add(in input.PlayerInput) {
	l.have++
	l.ring[l.have%logTicks], l.guess = in, in.Continued()
	if in.Presence() != input.Present {
		l.guess = input.Idle(input.Present)
	}
}

// cut forgets what comes after a tick.
func (l *inputLog) cut(last int) {
	if last < l.have {
		l.have = last - 1
		l.add(l.at(last))
	}
}

// schedule puts this machine's input at a tick. When the delay has just grown, the tick
// between repeats what was held. When it has shrunk, an input that has no news is left out.
func (l *inputLog) schedule(tick int, in input.PlayerInput) {
	for l.have < tick-1 {
		l.add(l.guess)
	}
	if l.have < tick || !in.Steady() && l.at(l.have).Presence() == input.Present {
		l.add(in)
	}
}

// hashLog is the hashes of confirmed ticks.
type hashLog struct {
	ring        [logTicks]uint64
	first, last int
}

func (l *hashLog) add(hash uint64) {
	l.last++
	l.ring[l.last%logTicks], l.first = hash, max(l.first, l.last-logTicks+1, 1)
}

func (l *hashLog) at(tick int) uint64 { return l.ring[tick%logTicks] }

// known returns the last tick for which every seat's input has come.
func (s *session) known() int {
	known := forever
	for i := range s.roster.seats {
		known = min(known, s.inputs[i].have)
	}
	return known
}

// fillAway writes the input of the seats that are empty, as far ahead as any peer can be.
func (s *session) fillAway() {
	for i, seat := range s.roster.seats {
		last := min(seat.from-1, s.timeline.Tick()+logTicks/2)
		if !seat.taken() {
			last = s.timeline.Tick() + 2*(maxDelay+MaxRollback)
		}
		for log := &s.inputs[i]; log.have >= seat.until && log.have < last; {
			log.add(input.Idle(input.Away))
		}
	}
}

// matchAt returns the players' input for a tick, with guesses for what has not come.
func (s *session) matchAt(tick int) input.Match {
	match := input.Match{Online: true, Local: watching}
	for i, seat := range s.roster.seats {
		if log := &s.inputs[i]; tick <= log.have {
			match.Players[i] = log.at(tick)
		} else {
			match.Players[i] = log.guess
		}
		if i == s.me && tick >= seat.from {
			match.Local = i
		}
	}
	return match
}
