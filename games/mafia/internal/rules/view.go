package rules

import "sort"

// View is all that one player may know. Bots decide from it and the screens draw from it, so
// neither can leak what it does not hold.
type View struct {
	Self       Seat
	Roles      [Seats]Role // Unknown where the card is hidden from Self
	Alive      Group
	Day        int
	Phase      Phase
	Winner     Side
	Candidates Group
	Runoff     bool
	Shown      Choices
	DoctorAway bool

	Targets       Group // whom Self may choose now; empty when there is no choice to make
	Shots         int   // the Vigilante's own
	LastProtected Seat  // the Doctor's own

	Log     []Event // shared with the match: read only
	Secrets []Event
}

// View filters the match for one seat. Everything is revealed when the match is over.
func (m *Match) View(self Seat) (v View) {
	m.Refresh(&v, self)
	return v
}

// Refresh is [Match.View] into an earlier view, whose memory it uses again.
func (m *Match) Refresh(v *View, self Seat) {
	*v = View{
		Self: self, Alive: m.Alive, Day: m.Day, Phase: m.Phase, Winner: m.Winner,
		Candidates: m.Candidates, Runoff: m.Runoff, Shown: m.Shown, DoctorAway: m.DoctorAway,
		Targets: m.Targets(self), LastProtected: Nobody, Log: m.Log[:len(m.Log):len(m.Log)], Secrets: v.Secrets[:0],
	}
	own, over := m.Roles[self], m.Phase == Over
	for s := range Everyone.All() {
		if over || s == self || !m.Alive.Has(s) || own.IsMafia() && m.Roles[s].IsMafia() {
			v.Roles[s] = m.Roles[s]
		}
	}
	switch own {
	case Vigilante:
		v.Shots = m.Shots
	case Doctor:
		v.LastProtected = m.LastProtected
	}
	for _, e := range m.Secrets {
		if over || e.Among.Has(self) {
			v.Secrets = append(v.Secrets, e)
		}
	}
}

// Role returns the viewer's own card.
func (v *View) Role() Role { return v.Roles[v.Self] }

// Others returns the living, less the viewer.
func (v *View) Others() Group { return v.Alive.Without(v.Self) }

// Today returns the public events of the current day and its night.
func (v *View) Today() []Event { return OnDay(v.Log, v.Day) }

// Findings returns whom the viewer's investigations showed as Mafia, and whom as not.
func (v *View) Findings() (guilty, clean Group) {
	for _, e := range v.Secrets {
		switch {
		case e.Kind != Investigated:
		case e.Guilty:
			guilty = guilty.With(e.Target)
		default:
			clean = clean.With(e.Target)
		}
	}
	return guilty, clean
}

// OnDay returns the part of a log that belongs to one day and the night after it.
func OnDay(log []Event, day int) []Event {
	log = Since(log, day)
	return log[:len(log)-len(Since(log, day+1))]
}

// Since returns a log from the start of a day on.
func Since(log []Event, day int) []Event {
	return log[sort.Search(len(log), func(i int) bool { return log[i].Day >= day }):]
}
