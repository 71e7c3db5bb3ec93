package netplay

// fine is the number of parts in a step, in the averages.
const fine = 256

const (
	// maxDelay is the longest delay of a player's own input, in ticks.
	maxDelay = 20
	// comfort is how many ticks of a packet's way are covered by guesses, before delay
	// covers the rest. What is left of [MaxRollback] absorbs loss.
	comfort = 4
	// backlog is how many ticks a spectator keeps in hand, against jitter.
	backlog = 8
)

// timing is the averages of a link, in [fine] parts of a step.
type timing struct {
	roundTrip, jitter int
	// lead is how far this peer's tick is ahead of the other's.
	lead    int
	samples int
}

// measure takes a round trip, and how far ahead of the other each peer seems to itself. Each
// sees the other as it was one trip ago, so half their difference is the real lead.
func (t *timing) measure(roundTrip, ourLead, theirLead int) {
	const longest = 2 * second
	roundTrip = min(max(roundTrip, 0), longest) * fine
	lead := min(max(ourLead-theirLead, -2*longest), 2*longest) * fine / 2
	t.samples = min(t.samples+1, 32)
	t.roundTrip += (roundTrip - t.roundTrip) / t.samples
	t.jitter += (max(roundTrip-t.roundTrip, t.roundTrip-roundTrip) - t.jitter) / t.samples
	t.lead += (lead - t.lead) / min(t.samples, 16)
}

// tuneDelay moves the delay by one tick toward what the slowest link needs.
func (s *session) tuneDelay() {
	if s.clock%10 != 0 {
		return
	}
	need := 0
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 {
			need = max(need, l.roundTrip/2+l.jitter-comfort*fine)
		}
	}
	if need > s.delay*fine {
		s.delay = min(s.delay+1, maxDelay)
	} else if need < (s.delay-1)*fine-fine/2 {
		s.delay = max(s.delay-1, 1)
	}
}

// ticksDue returns 1, unless this peer should let the others catch up, or catch up with them.
// A peer that is ahead would make all the guesses, and see all the corrections.
func (s *session) ticksDue() int {
	if s.me == watching {
		return min(1+max(s.known()-s.timeline.Tick()-1, 0)/backlog, 4)
	}
	lead, heard := -forever, false
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 && l.samples > 0 && s.clock-l.arrived < second/4 {
			lead, heard = max(lead, l.lead), true
		}
	}
	change := 0
	switch {
	case !heard || s.clock < s.restUntil:
	case lead > fine:
		change, s.restUntil = -1, s.clock+max(3, 24*fine/lead)
	case lead < -2*fine:
		change, s.restUntil = 1, s.clock+max(2, 24*fine/-lead)
	}
	for _, l := range s.links {
		l.lead += change * fine / 2 // the averages would take a while to notice
	}
	return 1 + change
}
