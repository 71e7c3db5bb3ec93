package netplay_test

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/ui"
)

func status(g *gametest.Game) netplay.Status { return netplay.StatusOf(g.World()) }

func ledgerOf(g *gametest.Game) *ledger { return ecs.Resource[ledger](g.World()) }

func tickOf(g *gametest.Game) int { return int(peteca.Clock(g.World()).Tick) }

// play lets the bots play for a number of sixtieths of a second.
func play(m *gametest.Match, steps int) {
	m.AutoplayUntil(func() bool { steps--; return steps < 0 })
}

// replayOf plays a peer's recording, in which no tick runs twice.
func replayOf(t *testing.T, game peteca.Plugin, g *gametest.Game) *gametest.Game {
	t.Helper()
	path := filepath.Join(t.TempDir(), "match.rec")
	g.SaveRecording(path)
	replayed := gametest.Replay(t, game, path)
	if replayed.Hash() != g.Hash() {
		t.Errorf("the replay ends in the hash %016x, and the match in %016x", replayed.Hash(), g.Hash())
	}
	return replayed
}

func TestTenMinutesOnARoughNetworkEndInOneHash(t *testing.T) {
	ticks := 36_000
	if testing.Short() {
		ticks /= 10
	}
	m := gametest.StartMatch(t, brawl, 2, rough)
	steps := 0
	m.AutoplayUntil(func() bool { steps++; return m.Peers[0].Ticks() >= ticks })
	m.Stop()
	for i, g := range m.Peers {
		s := status(g)
		t.Logf("peer %d: %d ticks in %d steps: %+v", i, g.Ticks(), steps, s)
		if s.Rollbacks < ticks/40 || s.Deepest > netplay.MaxRollback || ledgerOf(g).Rounds < ticks/200 {
			t.Errorf("peer %d had %d rollbacks of at most %d ticks, in %d rounds", i, s.Rollbacks, s.Deepest, ledgerOf(g).Rounds)
		}
	}
	if steps > ticks+ticks/50 {
		t.Errorf("%d ticks took %d steps: the game ran over 2%% slow", ticks, steps)
	}
	replayOf(t, brawl, m.Peers[1])
}

func TestARollbackGivesTheSameHandlesChildrenAndReferences(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 4, rough)
	play(m, 600)
	m.AutoplayUntil(func() bool { return ecs.Count[shot](m.Peers[0].World()) > 2 })
	m.Stop()
	picture := func(w *ecs.World) (all []ecs.Entity) {
		for e, s := range ecs.Each[shot](w) {
			all = slices.AppendSeq(append(all, e, s.Owner, ecs.Get[fighter](w, s.Owner).LastShot), w.Children(e))
		}
		return all
	}
	want := picture(replayOf(t, brawl, m.Peers[2]).World())
	for i, g := range m.Peers {
		if got := picture(g.World()); !slices.Equal(got, want) || len(want) == 0 || status(g).Rollbacks < 30 {
			t.Errorf("after %d rollbacks peer %d has %v, and a game that never guessed has %v", status(g).Rollbacks, i, got, want)
		}
	}
}

func TestAPressAndACommandCountOnceAndTheirEventsToo(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, rough)
	g := m.Peers[1]
	app := g.App
	app.OnUI(func(w *ecs.World) { // a local system, which only this peer has
		if in := peteca.Input(w); in.Text() != "" {
			input.Send(in.LocalPlayer(), taunt{in.Text()})
			input.Send(in.Player(0), taunt{"in another's name"})
		}
	})
	for range 2 {
		g.LocalSeat().Hold("fire")
		g.Step(12)
		g.LocalSeat().Release("fire")
		g.Type("é!")
		m.Until(func() bool {
			if shots := ledgerOf(m.Peers[0]).Shots[1]; shots > ledgerOf(g).Shots[1] {
				t.Fatalf("a guess has repeated a press: %d shots", shots)
			}
			return tickOf(g)%40 == 0
		})
	}
	m.Step(40)
	m.Stop()
	if l := ledgerOf(m.Peers[0]); l.Shots != [4]int{0, 2} || l.Burnt != l.Shots || !slices.Equal(l.Taunts, []string{"é", "!", "é", "!"}) {
		t.Errorf("got %+v, want two shots that have burnt, and four taunts", l)
	}
}

func TestAtTheLimitOfGuessesTheGameWaitsAndSaysSo(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, transport.Conditions{})
	a, b := m.Peers[0], m.Peers[1]
	m.Step(60)
	m.Cut(b, true)
	b.LocalSeat().Hold("fire")
	before := a.Ticks()
	m.Step(60)
	if ran := a.Ticks() - before; ran < netplay.MaxRollback || ran > netplay.MaxRollback+2 {
		t.Errorf("with no news, %d ticks ran", ran)
	}
	a.WantText("Waiting for player 2")
	a.Hold(input.KeySpace) // which no tick can take yet
	m.Step(5)
	a.Release(input.KeySpace)
	m.Step(5)
	m.Cut(b, false)
	m.Step(60)
	a.WantNoText("Waiting")
	m.Stop()
	if got := ledgerOf(a).Shots; got != [4]int{1, 1} || status(a).Deepest < netplay.MaxRollback-1 || status(a).Deepest > netplay.MaxRollback {
		t.Errorf("the shots are %v after a rollback of %d ticks, want one each after 8", got, status(a).Deepest)
	}
}

type (
	trophies struct{ Wins int }
	duel     struct {
		peteca.Outcome
		Fired, Dodged bool
	}
)

// spyStore counts writes.
type spyStore struct {
	storage.Memory
	writes []string
}

func (s *spyStore) Write(name string, data []byte) error {
	s.writes = append(s.writes, name)
	return s.Memory.Write(name, data)
}

// In a duel player 0 wins by firing, unless player 1 is holding the button too.
func duelGame(app *peteca.App) {
	app.Use(controls)
	peteca.Persist(app, storage.Format[trophies]{Name: "trophies"})
	peteca.Report(app, func(w *ecs.World) duel { return *ecs.Resource[duel](w) })
	app.OnTick(func(w *ecs.World) {
		in, d := peteca.Input(w), ecs.Resource[duel](w)
		if !in.Player(0).Pressed("fire") {
			return
		}
		if d.Fired, d.Dodged = true, in.Player(1).Down("fire"); d.Dodged {
			return
		}
		d.Finished = true
		ecs.Resource[trophies](w).Wins++
		peteca.SaveNow(w)
		peteca.SaveSlot(w, "win")
		peteca.Output(w).Announce("You win")
	})
}

func TestAWinThatWasOnlyGuessedIsNeitherSavedNorReported(t *testing.T) {
	store := &spyStore{Memory: storage.Memory{}}
	m := gametest.StartMatch(t, duelGame, 2, slow)
	a, b := m.Peers[0], m.Peers[1]
	a.Restart(gametest.Store(store))
	m.Until(func() bool { return peteca.Input(a.World()).LocalPlayer().Index() == 0 })
	m.Step(120)
	store.writes = nil

	b.LocalSeat().Hold("fire")
	m.Step(2)
	a.LocalSeat().Hold("fire")
	guessed := false
	for range 60 {
		m.Step(1)
		guessed = guessed || ecs.Resource[duel](a.World()).Finished
		if a.Finished() || len(store.writes) > 0 || len(a.Announcements()) > 0 {
			t.Fatalf("finished: %v; written: %q; announced: %q", a.Finished(), store.writes, a.Announcements())
		}
	}
	if !guessed || !gametest.State[duel](a).Dodged || peteca.HasSlot(a.World(), "win") || ecs.Resource[trophies](a.World()).Wins != 0 {
		t.Fatalf("guessed: %v; want a win that was guessed, and taken back whole", guessed)
	}

	a.ReleaseAll()
	b.ReleaseAll()
	m.Step(20)
	a.LocalSeat().Press("fire")
	m.Until(a.Finished)
	m.Step(20)
	if len(store.writes) != 2 || len(a.Announcements()) != 1 || ecs.Resource[trophies](a.World()).Wins != 1 {
		t.Errorf("a real win wrote %q, and announced %q", store.writes, a.Announcements())
	}
}

func TestAFailureThatWasOnlyGuessedEndsNothing(t *testing.T) {
	guessed := false
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(duelGame)
		app.OnTick(func(w *ecs.World) {
			if ecs.Resource[duel](w).Finished {
				guessed, peteca.Output(w).Quit = true, true
				peteca.Fail(w, errors.New("the duel is over"))
			}
		})
	}, 2, slow)
	m.Step(60)
	m.Peers[1].LocalSeat().Hold("fire")
	m.Step(2)
	m.Peers[0].LocalSeat().Hold("fire")
	m.Step(60)
	if m.Stop(); !guessed {
		t.Error("no tick failed")
	}
}

// hum is a long sound of one level, so that the mix tells how many are playing.
var hum = audio.NewSound(slices.Repeat([]audio.Sample{{0.01, 0.01}}, audio.SampleRate))

func noisyGame(app *peteca.App) {
	app.Use(controls, ui.Plugin, particles.Plugin)
	app.OnTick(func(w *ecs.World) {
		for p := range peteca.Input(w).Players() {
			if p.Pressed("fire") {
				peteca.Audio(w).Play(hum)
				particles.Burst(w, particles.Effect{Life: time.Minute, Size: 1}, mgl32.Vec3{}, 10)
			}
		}
	})
	app.OnUI(func(w *ecs.World) { ui.For(w).TextField("Name", &ecs.Resource[typed](w).Name, ui.Field{}) })
}

type typed struct{ Name string }

func (*typed) Describe() ecs.Description { return ecs.About[typed]{Class: ecs.Local} }

func TestARollbackRepeatsNoSoundOrParticleAndLosesNoTyping(t *testing.T) {
	m := gametest.StartMatch(t, noisyGame, 3, rough)
	for i := range 21 {
		m.Peers[i%3].LocalSeat().Press("fire")
		m.Step(i % 4)
	}
	m.Peers[0].Click("Name")
	for i, letter := range "rollback" {
		m.Peers[1].LocalSeat().Steer("move", mgl32.Vec2{float32(i%2) - 0.5, 0})
		m.Peers[0].Type(string(letter))
	}
	m.Step(30)
	m.Stop()
	one := audio.NewMixer()
	one.Play(hum)
	level := func(mixer *audio.Mixer) float64 { return float64(mixer.Render(100 * time.Millisecond)[2000][0]) }
	unit := level(one)
	for i, g := range m.Peers {
		sparks := 0
		for _, e := range ecs.Each[particles.Emitter](g.World()) {
			sparks += e.Len()
		}
		if sounds := math.Round(level(peteca.Audio(g.World())) / unit); sounds != 21 || sparks != 210 || status(g).Rollbacks < 10 {
			t.Errorf("after %d rollbacks, peer %d has %v sounds and %d particles, want 21 and 210", status(g).Rollbacks, i, sounds, sparks)
		}
	}
	if got := ecs.Resource[typed](m.Peers[0].World()).Name; got != "rollback" {
		t.Errorf("the field holds %q", got)
	}
}

func TestTheDelayFollowsTheNetworkAndThePeersKeepInStep(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, transport.Conditions{})
	for _, c := range []struct {
		roundTrip   time.Duration
		least, most int
	}{{20 * time.Millisecond, 1, 1}, {400 * time.Millisecond, 8, 11}, {150 * time.Millisecond, 1, 3}} {
		m.Network.RoundTrip = c.roundTrip
		play(m, 400)
		before := status(m.Peers[0]).Waits
		play(m, 200)
		s, gap := status(m.Peers[0]), m.Peers[0].Ticks()-m.Peers[1].Ticks()
		if s.Delay < c.least || s.Delay > c.most || s.Waits != before || max(gap, -gap) > 2 || (s.RoundTrip-c.roundTrip).Abs() > 40*time.Millisecond {
			t.Errorf("at a round trip of %v the peers are %d ticks apart, with %d waits and %+v", c.roundTrip, gap, s.Waits-before, s)
		}
	}
	m.Stop()
}

func TestABackgroundLoadIsDeliveredOnce(t *testing.T) {
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(controls)
		app.OnTick(func(w *ecs.World) {
			if peteca.Clock(w).Tick%20 == 1 {
				peteca.LoadInBackground(w, "x", func() (string, error) { return "x", nil }, func(w *ecs.World, got string) { ecs.Resource[typed](w).Name += got })
			}
		})
	}, 2, slow)
	for i := 0; i < 200 && tickOf(m.Peers[0]) < 90; i++ {
		m.Peers[1].LocalSeat().HoldIf("fire", i%2 == 0)
		m.Step(1)
	}
	m.Stop()
	if got := ecs.Resource[typed](m.Peers[0].World()).Name; got != "xxxxx" {
		t.Errorf("five loads delivered %q", got)
	}
	m.Peers[0].CheckReplay()
}
