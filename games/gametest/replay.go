package gametest

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/recording"
	"github.com/peteca-engine/peteca/internal/runner"
	"github.com/peteca-engine/peteca/platform/input"
)

// Replay plays a file that -record or [Game.SaveRecording] wrote, and fails at
// the first tick whose hash differs. It returns the game as the recording left it.
func Replay(t testing.TB, game peteca.Plugin, path string, options ...Option) *Game {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return replay(t, game, data, newSettings(options))
}

func replay(t testing.TB, game peteca.Plugin, data []byte, settings settings) *Game {
	t.Helper()
	g := &Game{t: t, game: game, settings: settings}
	t.Cleanup(g.close)
	recorded, err := recording.Read(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("cannot replay: %v", err)
	}
	if err := runner.CheckPhysics(recorded.Physics); err != nil {
		t.Skip(err)
	}
	config := g.config()
	config.Physics = ""
	played, err := runner.NewReplay(game, recorded, config)
	if err != nil {
		t.Fatalf("cannot replay: %v", err)
	}
	g.adopt(played.Runner)
	for !recorded.Done() {
		g.check(played.Step())
		g.announced = append(g.announced, played.Output().Announcements...)
	}
	g.device.Queue.Environment = peteca.Input(g.App.World).Environment
	return g
}

// SaveRecording writes the run so far to a file, for [Replay] or -replay.
func (g *Game) SaveRecording(path string) {
	g.t.Helper()
	g.check(writeFile(path, g.recording()))
}

func (g *Game) recording() []byte {
	g.t.Helper()
	data, err := g.runner.Recording()
	g.check(err)
	return data
}

// CheckReplay plays the run so far in a second copy of the game, and fails
// unless it comes out the same. That catches state kept outside the world, map
// order, the wall clock, and a bot or a test that changed the world by hand.
func (g *Game) CheckReplay() {
	g.t.Helper()
	replay(g.t, g.game, g.recording(), g.settings).close()
}

// CheckRollback takes a snapshot, calls play, restores the snapshot, and feeds
// the game the same input again. It fails at the first tick that differs.
//
//	g.CheckRollback(func() { g.Monkey(1, 600) })
func (g *Game) CheckRollback(play func()) {
	g.t.Helper()
	var (
		snapshot ecs.Snapshot
		ticks    []input.Tick
		hashes   []uint64
	)
	g.check(g.App.World.Snapshot(&snapshot))
	first, before := g.Ticks(), g.Hash()
	g.onTick = func(t *input.Tick) {
		kept := *t
		kept.Keys, kept.Pointers, kept.Loads = slices.Clone(t.Keys), slices.Clone(t.Pointers), slices.Clone(t.Loads)
		ticks, hashes = append(ticks, kept), append(hashes, g.Hash())
	}
	play()
	g.onTick = nil
	if len(ticks) == 0 {
		g.t.Fatal("CheckRollback has nothing to check: play ran no tick")
	}
	g.check(g.App.World.Restore(&snapshot))
	if g.Hash() != before {
		g.t.Fatalf("restoring the snapshot of tick %d gave another world", first)
	}
	for i := range ticks {
		g.check(g.App.Tick(&ticks[i]))
		if g.Hash() != hashes[i] {
			g.t.Fatalf("after a rollback to tick %d, tick %d came out differently: some state lives outside the world", first, first+i+1)
		}
	}
}
