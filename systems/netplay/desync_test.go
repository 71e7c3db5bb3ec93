package netplay_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/netplay"
)

// witness is a test that notes its failure instead of failing.
type witness struct {
	testing.TB
	failure string
}

func (w *witness) Fatal(args ...any) { w.Fatalf("%s", fmt.Sprint(args...)) }

func (w *witness) Fatalf(format string, args ...any) {
	w.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func failureOf(t *testing.T, test func(testing.TB)) string {
	w, done := &witness{TB: t}, make(chan struct{})
	go func() {
		defer close(done)
		test(w)
	}()
	<-done
	return w.failure
}

func fenceByTheWindow(w *ecs.World) {
	for e, f := range ecs.Each[fighter](w) {
		if f.Player == 1 && peteca.Clock(w).Tick == 50 {
			ecs.Get[components.Transform](w, e).Scale[2] = peteca.Input(w).Viewport.X()
		}
	}
}

func countOwnPresses(w *ecs.World) {
	if peteca.Input(w).Pressed("fire") {
		ecs.Resource[ledger](w).Rounds++
	}
}

func spawnByLocalChance(w *ecs.World) {
	if peteca.Clock(w).Tick > 20 && peteca.LocalRandom(w).Chance(0.2) {
		w.Spawn(ecs.With(trail{}))
	}
}

var global int

func countInAGlobal(w *ecs.World) {
	if global++; peteca.Clock(w).Tick == 30 {
		ecs.Resource[ledger](w).Rounds = global
	}
}

func TestGametestNamesTheSystemThatReadsLocalState(t *testing.T) {
	for _, c := range []struct {
		system ecs.System
		want   []string
	}{
		{fenceByTheWindow, []string{"from tick 50", "components.Transform of entity 2 differs", "fenceByTheWindow reads local state (input.State)", "in.Player(i)"}},
		{countOwnPresses, []string{"the resource netplay_test.ledger differs", "countOwnPresses reads local state"}},
		{spawnByLocalChance, []string{"netplay_test.trail of entity", "is only on", "spawnByLocalChance reads local state (", "peteca.localStream"}},
		{countInAGlobal, []string{"from tick 30", "global variable"}},
	} {
		got := failureOf(t, func(t testing.TB) {
			m := gametest.StartMatch(t, func(app *peteca.App) {
				app.Use(brawl)
				app.OnTick(c.system)
			}, 2, rough)
			play(m, 600)
		})
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("the failure is %q, want %q in it", got, want)
			}
		}
	}
}

// room is peers on runners of their own, as a program with its own loop has them.
type room struct {
	t       *testing.T
	network *transport.Network
	runners []*peteca.Runner
	errs    []error
}

func (r *room) add(game peteca.Plugin, conn transport.Connection) *peteca.Runner {
	if conn.Transport == nil {
		conn.Transport = r.network.Join()
	}
	conn.Arrived = uint64(len(r.runners) + 1)
	runner, err := peteca.NewRunner(func(app *peteca.App) { app.Use(netplay.Connect(conn), game) }, peteca.RunConfig{Seed: conn.Arrived})
	if err != nil {
		r.t.Fatal(err)
	}
	r.runners, r.errs = append(r.runners, runner), append(r.errs, nil)
	return runner
}

func (r *room) step(steps int) {
	for range steps {
		r.network.Advance(peteca.TickDuration)
		for i, runner := range r.runners {
			r.errs[i] = runner.Step(&input.Tick{})
		}
	}
}

func TestADesyncStopsEveryPlayerAtItsFirstTickAndLeavesARecording(t *testing.T) {
	r := &room{t: t, network: transport.NewNetwork(rough)}
	for i := range 3 {
		r.add(func(app *peteca.App) {
			app.Use(brawl)
			app.OnTick(func(w *ecs.World) {
				for _, f := range ecs.Each[fighter](w) {
					if i == 2 && f.Player == 1 && peteca.Clock(w).Tick == 77 {
						f.LastShot++
					}
				}
			})
		}, transport.Connection{Players: 3})
	}
	r.step(400)
	for i, err := range r.errs {
		var got *peteca.DesyncError
		if !errors.As(err, &got) || got.Tick != 77 || got.Entity.String() != "2" || got.Type != "netplay_test.fighter" || (got.Player == 2) == (i == 2) {
			t.Fatalf("peer %d ends with %v", i, err)
		}
		data, err := r.runners[i].Recording()
		if err != nil {
			t.Fatal(err)
		}
		if recorded, err := peteca.ReadRecording(strings.NewReader(string(data))); err != nil || recorded.Ticks < 77 || recorded.Seed != 1 {
			t.Errorf("the recording of peer %d is %+v, with the error %v", i, recorded, err)
		}
	}
}

func TestAnotherGameIsRefusedByName(t *testing.T) {
	for want, change := range map[string]peteca.Plugin{
		`the match is of the game "brawl", and this game is "chess"`:                     func(app *peteca.App) { app.Name = "chess" },
		`the match has version 1 of the rules of "brawl", and this game has version 2`:   func(app *peteca.App) { app.Rules = 2 },
		`is played with "physics=go", and this run has "board=round physics=go": choose`: func(app *peteca.App) { app.Choice("board", "round") },
	} {
		for _, before := range []int{1, 2} { // in the lobby, and once the match is under way
			r := &room{t: t, network: transport.NewNetwork(slow)}
			for range before {
				r.add(brawl, transport.Connection{})
			}
			r.step(60)
			r.add(func(app *peteca.App) { app.Use(brawl, change) }, transport.Connection{})
			r.step(60)
			if got := r.errs[before]; got == nil || !strings.Contains(got.Error(), want) || r.errs[0] != nil || (r.runners[0].Ticks() > 0) != (before == 2) {
				t.Errorf("the errors are %q, want %q for the last alone", r.errs, want)
			}
		}
	}
}

func TestTheLobbySaysWhoIsMissingAndTheFirstPeerDecides(t *testing.T) {
	r := &room{t: t, network: transport.NewNetwork(rough)}
	first := r.add(brawl, transport.Connection{Players: 3, Invitation: "Room K7M2"})
	r.add(brawl, transport.Connection{Spectate: true})
	second := r.add(func(app *peteca.App) {
		app.Use(brawl, netplay.Say(func(s netplay.Status) string { return fmt.Sprint("Faltam ", s.Players-s.Arrived) }))
	}, transport.Connection{Players: 2})
	r.step(90)
	for runner, want := range map[*peteca.Runner]string{first: "Waiting for players: 2 of 3\nRoom K7M2", second: "Faltam 1"} {
		peteca.Input(runner.App.World).Viewport = [2]float32{800, 600}
		if got := runner.Texts(1); len(got) != 2 || got[0] != "brawl" || got[1] != want || runner.Ticks() != 0 {
			t.Errorf("after %d ticks the screen shows %q, want %q", runner.Ticks(), got, want)
		}
	}
	r.add(brawl, transport.Connection{})
	r.step(240)
	for i, want := range []int{0, -1, 1, 2} {
		if w := r.runners[i].App.World; peteca.Input(w).LocalPlayer().Index() != want || peteca.Seed(w) != 1 || r.errs[i] != nil {
			t.Errorf("peer %d is player %d, with the seed %d and the error %v", i, peteca.Input(w).LocalPlayer().Index(), peteca.Seed(w), r.errs[i])
		}
	}
}

func TestPressesInTheLobbyOrInALongWaitAreNotPlayedLater(t *testing.T) {
	r := &room{t: t, network: transport.NewNetwork(slow)}
	first := r.add(brawl, transport.Connection{})
	mash := func(last input.Phase) {
		for i := range 101 {
			phase := [...]input.Phase{last, input.Press + input.Release - last}[i%2]
			if err := first.Step(&input.Tick{Keys: []input.KeyEvent{{Key: input.KeySpace, Phase: phase}}}); err != nil {
				t.Fatal(err)
			}
		}
	}
	shots := func() int { return ecs.Resource[ledger](first.App.World).Shots[0] }
	mash(input.Press)
	r.add(brawl, transport.Connection{})
	r.step(150)
	if shots() != 1 || !peteca.Input(first.App.World).Player(0).Down("fire") {
		t.Errorf("a key that is held from the lobby on gave %d shots", shots())
	}
	for range 60 { // in which the other peer says nothing
		_ = first.Step(&input.Tick{})
	}
	mash(input.Release)
	r.step(150)
	if shots() != 1 || peteca.Input(first.App.World).Player(0).Down("fire") {
		t.Errorf("after a wait there are %d shots, or the key is stuck", shots())
	}
}

func TestAGameThatCannotGoOnlineIsToldWhy(t *testing.T) {
	for want, game := range map[string]peteca.Plugin{
		"add app.Use(netplay.Plugin)": func(*peteca.App) {},
		"do that in a start system": func(app *peteca.App) {
			app.Use(brawl)
			peteca.Random(app.World, "level").Uint64()
		},
	} {
		if got := failureOf(t, func(t testing.TB) { gametest.StartMatch(t, game, 2, slow) }); !strings.Contains(got, want) {
			t.Errorf("the failure is %q, want %q in it", got, want)
		}
	}
}
