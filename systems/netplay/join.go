package netplay

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
)

// lose is for a peer that has fallen out of its match. It comes back as any newcomer does.
func (s *session) lose() {
	s.links, s.me, s.fetch, s.desync, s.waited = nil, watching, nil, nil, 0
	s.enter(Joining)
}

// beginJoining follows a roster that lists this peer as a spectator.
func (s *session) beginJoining() {
	s.lose()
	s.inputs = [MaxPlayers]inputLog{}
	s.relink()
}

func (s *session) stepJoining() error {
	if s.links == nil {
		if s.clock%helloSteps == 0 {
			ours := s.ownHello()
			s.send(transport.Everyone, &ours)
		}
		if s.clock-s.since > patience {
			return errLost
		}
		return nil
	}
	leader := s.roster.seats[s.roster.leader].peer
	if s.fetch == nil || s.fetch.peer != leader {
		s.fetch = &fetch{peer: leader, kind: worldBlob, id: s.clock, progress: s.clock}
	}
	switch data := s.stepFetch(); {
	case data != nil:
		return s.enterWorld(data)
	case s.clock-s.fetch.progress > 2*timeout:
		s.lose()
	}
	return nil
}

// packWorld saves the last confirmed tick for a newcomer.
func (s *session) packWorld() []byte {
	var file bytes.Buffer
	tick := s.timeline.Confirmed()
	err := s.timeline.Visit(tick, func(w *ecs.World) error { return w.Save(&file) })
	var out writer
	out.number(tick)
	out.word(s.hashes.at(tick))
	blob, err := pack(append(out.data, file.Bytes()...), err)
	if err != nil {
		peteca.Warn(s.app.World, fmt.Errorf("netplay: nobody can join this match late: %w", err))
	}
	return blob
}

// savedWorld is what [session.packWorld] packs.
type savedWorld struct {
	tick int
	hash uint64
	file []byte
}

func unpackWorld(blob []byte) (savedWorld, error) {
	data, err := unpack(blob)
	in := reader{rest: data}
	world := savedWorld{in.number(forever - 1), in.word(), in.rest}
	if err == nil && (in.bad || world.tick == 0) {
		err = errDamaged
	}
	return world, err
}

func (s *session) enterWorld(blob []byte) error {
	world, err := unpackWorld(blob)
	if err == nil {
		err = s.load(world)
	}
	if err != nil {
		return fmt.Errorf("netplay: cannot join the match: %w", err)
	}
	s.hashes.first, s.hashes.last = world.tick, world.tick-1
	s.hashes.add(world.hash)
	for i := range s.roster.seats {
		s.inputs[i].reset(world.tick)
	}
	for _, l := range s.links {
		l.compared, l.heard = world.tick, s.clock
	}
	s.agreed, s.fetch, s.delay = world.tick, nil, 1
	s.enter(Playing)
	return nil
}

func (s *session) load(world savedWorld) error {
	first := input.Match{Online: true, Local: watching}
	for i := range s.roster.seats {
		first.Players[i] = input.Idle(input.Present)
	}
	if err := s.start(s.roster.seed, first); err != nil {
		return err
	}
	hash, err := s.timeline.Load(world.tick, world.file)
	if err == nil && hash != world.hash {
		return errors.New("the world has another hash once it is loaded here: try the game with gametest's CheckSavedWorld")
	}
	return err
}
