package netplay

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
)

// desync is a difference of hashes, while the two peers work out where it lies.
type desync struct {
	report peteca.DesyncError
	found  int // the step
	asked  int // the last step at which a peer asked for this one's digests
	done   bool
}

// compare checks a player's hashes against this peer's. Both are of confirmed ticks only.
func (s *session) compare(l *link, u *update) {
	for i, theirs := range u.hashes {
		switch tick := u.firstHash + i; {
		case tick > s.hashes.last:
			return
		case tick <= l.compared || tick < s.hashes.first:
		case theirs == s.hashes.at(tick):
			l.compared = tick
		default:
			if s.desync == nil {
				report := peteca.DesyncError{Tick: tick, Player: s.roster.seatOf(l.peer), Difference: "that peer did not say what its world holds"}
				s.desync = &desync{report: report, found: s.clock, asked: s.clock}
				s.fetch = &fetch{peer: l.peer, kind: digestsBlob, id: tick}
			}
			return
		}
	}
}

// oldestCompared returns a tick up to which no peer will ask what the world was like.
func (s *session) oldestCompared() int {
	oldest := s.timeline.Confirmed()
	for _, l := range s.links {
		if s.roster.seatOf(l.peer) >= 0 {
			oldest = min(oldest, l.compared)
		} else if l.comparedMine > 0 {
			oldest = min(oldest, l.comparedMine)
		}
	}
	return max(oldest, s.timeline.Confirmed()-maxUncompared)
}

// stepDesync ends the match once both peers have had the time to fetch each other's digests.
func (s *session) stepDesync() error {
	d := s.desync
	if d == nil {
		return nil
	}
	if !d.done {
		if blob := s.stepFetch(); blob != nil {
			d.done, d.asked = true, s.clock
			s.explain(&d.report, blob)
		}
	}
	if d.done && s.clock-d.asked > second || s.clock-d.found > timeout {
		return &d.report
	}
	return nil
}

func (s *session) digestsAt(tick int) (digests []ecs.Digest, err error) {
	err = s.timeline.Visit(tick, func(w *ecs.World) (err error) {
		digests, err = w.Digests()
		return err
	})
	return digests, err
}

func (s *session) packDigests(tick int) []byte {
	digests, err := s.digestsAt(tick)
	var out writer
	for _, d := range digests {
		out.number(int(d.Part))
		out.word(uint64(d.Entity))
		out.text(shortened(d.Type))
		out.word(d.Sum)
	}
	blob, _ := pack(out.data, err) // which holds the error, for the peer that asked
	return blob
}

func unpackDigests(blob []byte) (digests []ecs.Digest, err error) {
	data, err := unpack(blob)
	in := reader{rest: data}
	for len(in.rest) > 0 && !in.bad {
		digests = append(digests, ecs.Digest{Part: ecs.Part(in.number(int(ecs.PlacePart))), Entity: ecs.Entity(in.word()), Type: in.text(), Sum: in.word()})
	}
	if err == nil && in.bad {
		return nil, errDamaged
	}
	return digests, err
}

// byPart puts components first, and the order of entities last, as any spawn changes that.
func byPart(a, b ecs.Digest) int {
	return cmp.Or(cmp.Compare(a.Part, b.Part), cmp.Compare(uint32(a.Entity), uint32(b.Entity)), cmp.Compare(a.Entity, b.Entity), cmp.Compare(a.Type, b.Type))
}

func (s *session) explain(report *peteca.DesyncError, blob []byte) {
	theirs, err := unpackDigests(blob)
	ours, ownErr := s.digestsAt(report.Tick)
	if err = cmp.Or(err, ownErr); err != nil {
		report.Difference = fmt.Sprintf("the worlds could not be compared: %v", err)
		return
	}
	for i := range ours {
		ours[i].Type = shortened(ours[i].Type)
	}
	slices.SortFunc(ours, byPart)
	slices.SortFunc(theirs, byPart)
	for len(ours) > 0 && len(theirs) > 0 && ours[0] == theirs[0] {
		ours, theirs = ours[1:], theirs[1:]
	}
	var part ecs.Digest
	var how string
	switch {
	case len(ours)+len(theirs) == 0:
		report.Difference = "that peer's hash is not that of its world"
		return
	case len(theirs) == 0 || len(ours) > 0 && byPart(ours[0], theirs[0]) < 0:
		part, how = ours[0], "is only on this peer"
	case len(ours) == 0 || byPart(ours[0], theirs[0]) > 0:
		part, how = theirs[0], "is only on that peer"
	default:
		part, how = ours[0], "differs"
	}
	report.Entity, report.Type, report.Difference = part.Entity, part.Type, describe(part, how)
}

func describe(d ecs.Digest, how string) string {
	switch d.Part {
	case ecs.ComponentPart:
		return fmt.Sprintf("the component %s of entity %v %s", d.Type, d.Entity, how)
	case ecs.ResourcePart:
		return fmt.Sprintf("the resource %s differs", d.Type) // one at its default has no digest
	case ecs.EventsPart:
		return fmt.Sprintf("the events of type %s differ", d.Type)
	}
	return fmt.Sprintf("the place of entity %v in loops %s, as when a local component is added on one peer alone", d.Entity, how)
}
