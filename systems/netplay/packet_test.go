package netplay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/physics"
)

type presses [MaxPlayers]int

func counter(app *peteca.App) {
	app.Use(physics.Plugin)
	app.OnStart(func(w *ecs.World) {
		peteca.Input(w).Bind("fire", input.KeySpace)
		ball := w.Spawn(ecs.With(components.At2D(1, 2)), ecs.With(physics.Dynamic(physics.Circle(1))))
		w.SpawnChild(ball, ecs.With(components.At2D(0, 1)))
	})
	app.OnTick(func(w *ecs.World) {
		for p := range peteca.Input(w).Players() {
			if p.Pressed("fire") {
				ecs.Resource[presses](w)[p.Index()]++
			}
		}
	})
}

// tap keeps what a peer sends.
type tap struct {
	*transport.End
	sent [][]byte
}

func (t *tap) Send(to transport.Peer, data []byte) {
	t.sent = append(t.sent, slices.Clone(data))
	t.End.Send(to, data)
}

// table is three players and a spectator, 60 steps into their match.
type table struct {
	t        testing.TB
	network  *transport.Network
	taps     []*tap
	runners  []*peteca.Runner
	sessions []*session
}

func newTable(t testing.TB) *table {
	b := &table{t: t, network: transport.NewNetwork(transport.Conditions{})}
	for i := range 4 {
		end := &tap{End: b.network.Join()}
		runner, err := peteca.NewRunner(func(app *peteca.App) {
			app.Use(Connect(transport.Connection{Transport: end, Players: 3, Arrived: uint64(i)}), counter)
		}, peteca.RunConfig{})
		if err != nil {
			t.Fatal(err)
		}
		b.taps, b.runners, b.sessions = append(b.taps, end), append(b.runners, runner), append(b.sessions, ecs.Attached[session](runner.App.World))
	}
	if err := b.step(60); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *table) step(steps int) error {
	for range steps {
		b.network.Advance(peteca.TickDuration)
		for _, runner := range b.runners {
			if err := runner.Step(&input.Tick{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// outcome plays on to tick 200, and returns the hash.
func (b *table) outcome() uint64 {
	b.t.Helper()
	b.runners[0].StopAfter(200)
	if err := b.step(220); err != nil || b.runners[0].Confirmed() != 200 {
		b.t.Fatalf("the match got to tick %d: %v", b.runners[0].Confirmed(), err)
	}
	hash, _ := b.runners[0].Hash()
	return hash
}

func sealed(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func firing() input.PlayerInput {
	var in input.State
	in.Bind("fire", input.KeySpace)
	in.Apply(&input.Tick{Keys: []input.KeyEvent{{Key: input.KeySpace}}})
	return in.Outgoing()
}

func TestAPeerSuppliesOnlyItsOwnPlayersInput(t *testing.T) {
	want := newTable(t).outcome()
	b := newTable(t)
	stranger, s := b.network.Join(), b.sessions[0]
	var out writer
	usurped := s.roster.next(2)
	usurped.seats[1].peer = b.taps[2].Self() + 100
	evicting := s.roster.next(2)
	evicting.seats[0].until, evicting.seats[0].from = 5, forever
	for _, from := range []transport.Transport{stranger, b.taps[3].End} {
		for seat := range 3 {
			from.Send(transport.Everyone, out.encode(s.roster.match, &update{
				version: s.roster.version, stint: 1, firstInput: s.inputs[seat].have + 1, inputs: []input.PlayerInput{firing(), firing()},
			}))
		}
		from.Send(transport.Everyone, out.encode(s.roster.match, &usurped))
	}
	b.taps[2].End.Send(transport.Everyone, out.encode(s.roster.match, &usurped))
	b.taps[2].End.Send(transport.Everyone, out.encode(s.roster.match, &evicting))
	stranger.Send(transport.Everyone, out.encode(s.roster.match, &goodbye{}))
	if got := b.outcome(); got != want {
		t.Errorf("the forgeries changed the match: %v", *ecs.Resource[presses](b.runners[0].App.World))
	}

	// The same update counts for its sender's seat, and for no other.
	b = newTable(t)
	s = b.sessions[0]
	b.taps[2].End.Send(1, out.encode(s.roster.match, &update{stint: 1, firstInput: b.sessions[2].inputs[2].have + 1, inputs: []input.PlayerInput{firing()}}))
	_ = b.step(5) // the others were told something else, which is a desync in the end
	if got := *ecs.Resource[presses](b.runners[0].App.World); got != (presses{2: 1}) {
		t.Errorf("the presses are %v", got)
	}
}

func TestDamagedAndRepeatedPacketsChangeNothing(t *testing.T) {
	want := newTable(t).outcome()
	b, random := newTable(t), rand.New(rand.NewPCG(1, 2))
	for _, from := range b.taps {
		for _, packet := range from.sent {
			damaged := slices.Clone(packet)
			damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
			for _, data := range [][]byte{packet, damaged, packet[:random.IntN(len(packet))], sealed(packet[:random.IntN(9)])} {
				from.End.Send(transport.Everyone, data)
			}
		}
	}
	if got := b.outcome(); got != want {
		t.Errorf("the hash is %016x, want %016x", got, want)
	}
}

// FuzzPacket has a player or a spectator send anything with a good checksum. A player can end a
// match, as with a false hash. Nothing may panic, and a spectator can do no harm at all.
func FuzzPacket(f *testing.F) {
	seeds := newTable(f)
	for i, from := range seeds.taps {
		kinds := map[byte][]byte{}
		for _, packet := range from.sent {
			kinds[packet[0]] = packet[:len(packet)-crc32.Size]
		}
		for _, body := range kinds {
			f.Add(uint8(i), body)
		}
	}
	f.Fuzz(func(t *testing.T, sender uint8, body []byte) {
		match, m := decode(sealed(body))
		if m == nil {
			return
		}
		var out writer
		if _, again := decode(out.encode(match, m)); again == nil {
			t.Fatalf("%+v does not come back", m)
		}
		b := newTable(t)
		b.taps[sender%4].End.Send(transport.Everyone, sealed(body))
		err := b.step(20)
		if sender%4 == 3 && (err != nil || b.runners[0].Confirmed() < 55 || *ecs.Resource[presses](b.runners[0].App.World) != presses{}) {
			t.Errorf("a spectator's %+v left the match at tick %d: %v", m, b.runners[0].Confirmed(), err)
		}
	})
}

// FuzzSnapshot gives a spectator any world. It may refuse one, and then nothing has changed.
func FuzzSnapshot(f *testing.F) {
	leader := newTable(f).sessions[0]
	for _, blob := range [][]byte{leader.packWorld(), leader.packDigests(leader.timeline.Confirmed())} {
		data, _ := unpack(blob)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		blob, _ := pack(data, nil)
		if unpacked, err := unpack(blob); err != nil || !bytes.Equal(unpacked, data) {
			t.Fatalf("the blob does not come back: %v", err)
		}
		_, _ = unpack(data)
		_, _ = unpackDigests(blob)
		world, err := unpackWorld(blob)
		if err != nil {
			return
		}
		b := newTable(t)
		spectator := b.sessions[3]
		before, _ := b.runners[3].Hash()
		hash, err := spectator.timeline.Load(world.tick, world.file)
		if after, _ := spectator.app.World.Hash(); err != nil && after != before || err == nil && after != hash {
			t.Fatalf("after the error %v the hash is %016x", err, after)
		}
		if err == nil {
			_, _ = spectator.timeline.Run(spectator.matchAt(1), false)
		}
	})
}
