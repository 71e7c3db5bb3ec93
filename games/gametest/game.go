// Package gametest plays a game in a test, with no display, GPU or C compiler.
//
//	g := gametest.Start(t, pizza.Game)
//	g.Click("ATACAR")
//	g.WantText("Chegue mais perto do zumbi!")
//
// A [Game] is a [peteca.Player], so a test and a bot have the same words for
// playing. To them it adds, by task:
//
//   - Assert: [Game.WantText], [Game.WantNoText], [Game.WantAnnounced], [Game.WantTouchTargets], [State].
//   - Let the bot play: [Game.Autoplay], [Game.AutoplayUntil].
//   - Look: [Game.Screenshot], [Game.SaveScreenshot], [Game.WantGolden].
//   - Saves: [Game.Restart], [Game.Kill], [Saved], [Store].
//   - Determinism: [Game.CheckReplay], [Game.CheckRollback], [Game.CheckSavedWorld], [Replay].
//   - Online: [StartMatch].
//   - Robustness and speed: [Game.Monkey], [Game.Benchmark].
//
// Every test also checks what systems declare that they read and write.
package gametest

import (
	"errors"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/soft"
)

// Game is a running game and the player at its controls.
type Game struct {
	*peteca.Player
	// App is the game itself.
	App *peteca.App

	t        testing.TB
	game     peteca.Plugin
	settings settings
	runner   *peteca.Runner
	device   *headless.Platform
	pilot    *peteca.Pilot
	peer     *peer // or nil
	tick     input.Tick
	onTick   func(*input.Tick)

	frame    *render.Frame
	renderer *soft.Renderer

	announced, warnings []string
}

// Start sets a game up and runs its first tick. Unless options say otherwise,
// it is 1280x720 with a mouse, on seed 1 and the pure-Go physics, with no saves.
func Start(t testing.TB, game peteca.Plugin, options ...Option) *Game {
	t.Helper()
	g := &Game{t: t, game: game, settings: newSettings(options)}
	t.Cleanup(g.close)
	g.start()
	return g
}

func (g *Game) start() {
	g.t.Helper()
	g.check(g.open(nil))
	g.Step(1)
}

// open sets the game up, to be played by hand or from a recording.
func (g *Game) open(recorded *peteca.Recording) error {
	g.t.Helper()
	game := g.game
	if g.peer != nil {
		game = g.peer.connect(game)
	}
	runner, err := peteca.NewRunner(game, peteca.RunConfig{
		Seed: g.settings.seed, Choices: g.settings.choices, Store: g.settings.store, Replay: recorded,
		Warn: func(err error) {
			g.t.Helper()
			g.t.Log("warning:", err)
			g.warnings = append(g.warnings, err.Error())
		},
	})
	if errors.Is(err, peteca.ErrNotCompiledIn) {
		g.t.Skip(err)
	}
	if err != nil {
		return err
	}
	g.runner, g.App = runner, runner.App
	g.App.Schedule.Audit = true
	g.device = headless.New(g.settings.env, g.settings.scale)
	g.Player = peteca.NewPlayer(g.App.World, &g.device.Queue, host{g.t, g})
	g.announced = nil
	return nil
}

func (g *Game) close() {
	g.stopBot()
	if g.runner != nil {
		_ = g.runner.Abort() // only a recording's writer can fail, and it has none
		g.runner = nil
	}
	if g.renderer != nil {
		g.renderer.Close()
		g.renderer, g.frame = nil, nil
	}
}

// Restart closes the game as a player would, which saves it, and starts it
// again on the same saves. Options change the new run.
func (g *Game) Restart(options ...Option) {
	g.t.Helper()
	g.runner.Save()
	g.close()
	g.Kill(options...)
}

// Kill is [Game.Restart] without the save at exit, as after a power cut.
func (g *Game) Kill(options ...Option) {
	g.t.Helper()
	if g.peer != nil {
		g.peer.end.Cut = true // so that it says no goodbye
	}
	g.close()
	g.settings.apply(options)
	g.start()
}

// Ticks returns how many ticks have run.
func (g *Game) Ticks() int { return g.runner.Ticks() }

// Hash returns the hash of the world. In a [Match] it is that of the last confirmed tick.
func (g *Game) Hash() uint64 {
	g.t.Helper()
	hash, err := g.runner.Hash()
	g.check(err)
	return hash
}

// Clipboard returns what the game last copied.
func (g *Game) Clipboard() string { return g.device.Clipboard }

// Announcements returns all that the game has had a screen reader say.
func (g *Game) Announcements() []string { return slices.Clone(g.announced) }

// Warnings returns what the command line would have printed, such as that a save
// was corrupt or a plugin forgotten. They are in the test's log too.
func (g *Game) Warnings() []string { return slices.Clone(g.warnings) }

// State returns the game's report state, of the type that it gave to [peteca.Report].
func State[S peteca.ReportState](g *Game) S {
	g.t.Helper()
	state, ok := g.runner.State().(S)
	if !ok {
		g.t.Fatalf("the game reports a %T, not a %T", g.runner.State(), state)
	}
	return state
}

// Finished returns the Finished of the game's report state or, if it has none,
// whether its bot has returned.
func (g *Game) Finished() bool { return g.runner.Finished() }

func (g *Game) step() error {
	g.device.Poll(&g.tick)
	if err := g.runner.Step(&g.tick); err != nil {
		return err
	}
	g.ticked()
	return nil
}

// ticked carries out what the last tick asked for.
func (g *Game) ticked() {
	out := g.runner.Output()
	g.device.Apply(out)
	g.announced = append(g.announced, out.Announcements...)
	if g.onTick != nil {
		g.onTick(&g.tick)
	}
}

func (g *Game) check(err error) {
	if err != nil {
		g.t.Helper()
		g.t.Fatal(err)
	}
}

// host is a game as its player sees it.
type host struct {
	testing.TB
	game *Game
}

func (h host) Step() {
	if g := h.game; g.peer != nil {
		h.Helper()
		before := g.Ticks()
		g.peer.match.Until(func() bool { return g.Ticks() != before })
	} else if err := h.game.step(); err != nil {
		h.Helper()
		h.Fatalf("tick %d: %v", h.game.Ticks()+1, err)
	}
}

func (h host) Texts() []string { return h.game.runner.Texts(min(h.game.settings.scale, 1)) }
