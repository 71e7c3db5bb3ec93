package bench

import (
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/bench/physicsscene"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/physics"
)

// BenchmarkRollback is the deepest rollback of pile1k as entities, none asleep: a restore, 8 ticks,
// a snapshot after each, and the hash of the one that is confirmed. The baseline is the same ticks alone.
// In "sustained" every frame has such a rollback, and the timeline keeps no snapshot of a guess.
func BenchmarkRollback(b *testing.B) {
	b.Run("peteca", func(b *testing.B) {
		r := startRewinder(b)
		b.ReportAllocs()
		for b.Loop() {
			b.StopTimer()
			r.guess(netplay.MaxRollback)
			b.StartTimer()
			if rerun := r.learn(1); rerun != netplay.MaxRollback {
				b.Fatalf("%d ticks ran again", rerun)
			}
			b.StopTimer()
			r.learn(netplay.MaxRollback - 1)
			b.StartTimer()
		}
		r.check()
	})
	b.Run("sustained", func(b *testing.B) {
		r := startRewinder(b)
		r.fickle = true
		r.guess(netplay.MaxRollback - 1)
		b.ReportAllocs()
		for b.Loop() {
			b.StopTimer()
			r.guess(1)
			b.StartTimer()
			if rerun := r.learn(1); rerun != netplay.MaxRollback {
				b.Fatalf("%d ticks ran again", rerun)
			}
		}
		r.learn(netplay.MaxRollback - 1)
		r.check()
	})
	b.Run("baseline", func(b *testing.B) {
		runner := startPile(b, func(*peteca.App) {})
		stepPile(b, runner, physicsscene.Pile1k().WarmUp)
		b.ReportAllocs()
		for b.Loop() {
			stepPile(b, runner, netplay.MaxRollback)
		}
	})
}

var (
	guessedMatch = input.Match{Online: true, Players: [input.MaxPlayers]input.PlayerInput{input.Idle(input.Present), input.Idle(input.Present)}}
	trueMatch    = input.Match{Online: true, Players: [input.MaxPlayers]input.PlayerInput{input.Idle(input.Present), input.Idle(input.Away)}}
)

func startPile(b *testing.B, more peteca.Plugin) *peteca.Runner {
	runner, err := peteca.NewRunner(func(app *peteca.App) {
		app.Use(physics.With(physics.Settings{StayAwake: true, Gravity: physicsscene.Pile1k().Gravity}), more)
		for _, def := range physicsscene.Pile1k().Bodies {
			body := physics.Body{Shapes: def.Shapes, Traits: physics.Traits{Kind: def.Kind}}
			app.World.Spawn(ecs.With(components.At2D(def.Position.Elem())), ecs.With(body))
		}
		// A wrong guess changes the world, so the hash shows whether it was taken back.
		app.OnTick(func(w *ecs.World) {
			if peteca.Input(w).Player(1).Connected() {
				*ecs.Resource[wrongGuesses](w)++
			}
		})
	}, peteca.RunConfig{})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { runner.Close() })
	return runner
}

type wrongGuesses int

func stepPile(b *testing.B, runner *peteca.Runner, ticks int) {
	in := input.Tick{Match: trueMatch}
	for range ticks {
		if err := runner.App.Tick(&in); err != nil {
			b.Fatal(err)
		}
	}
}

func mustHash(b *testing.B, runner *peteca.Runner) uint64 {
	hash, err := runner.App.World.Hash()
	if err != nil {
		b.Fatal(err)
	}
	return hash
}

// rewinder is a driver that does with a timeline what netplay does, with no network.
type rewinder struct {
	*peteca.Timeline
	b      *testing.B
	runner *peteca.Runner
	fickle bool // each piece of news changes the guess too, as a moving stick does
}

func (*rewinder) Step() error        { return nil }
func (*rewinder) Draw(*render.Frame) {}
func (*rewinder) Settled() bool      { return true }

func startRewinder(b *testing.B) *rewinder {
	r := &rewinder{b: b}
	r.runner = startPile(b, func(app *peteca.App) { r.Timeline = app.Drive(r) })
	for range physicsscene.Pile1k().WarmUp {
		if _, err := r.Run(trueMatch, false); err != nil {
			b.Fatal(err)
		}
		r.learn(1)
	}
	return r
}

func (r *rewinder) check() {
	straight := startPile(r.b, func(*peteca.App) {})
	stepPile(r.b, straight, r.Tick())
	if got, want := mustHash(r.b, r.runner), mustHash(r.b, straight); got != want {
		r.b.Fatalf("the hash is %016x, and %016x with no rollback", got, want)
	}
}

func (r *rewinder) guess(ticks int) {
	for range ticks {
		if _, err := r.Run(guessedMatch, true); err != nil {
			r.b.Fatal(err)
		}
	}
}

// learn brings the input of some ticks, and confirms them.
func (r *rewinder) learn(ticks int) (rerun int) {
	known, guess := r.Confirmed()+ticks, trueMatch
	if r.fickle {
		guess = guessedMatch
		guess.Players[2] = input.Idle(input.Presence(1 + known%2))
	}
	rerun, err := r.Revise(known, func(tick int) input.Match {
		if tick > known {
			return guess
		}
		return trueMatch
	})
	for ; ticks > 0 && err == nil; ticks-- {
		_, err = r.Confirm()
	}
	if err != nil {
		r.b.Fatal(err)
	}
	r.Forget(r.Confirmed())
	return rerun
}
