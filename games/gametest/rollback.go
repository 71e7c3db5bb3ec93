package gametest

import (
	"bytes"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// CheckRollback takes a snapshot, calls play, restores the snapshot, and feeds
// the game the same input again. It fails at the first tick that differs.
//
//	g.CheckRollback(func() { g.Monkey(1, 600) })
func (g *Game) CheckRollback(play func()) {
	g.t.Helper()
	var snapshot ecs.Snapshot
	g.check(g.App.World.Snapshot(&snapshot))
	played := g.watch(play)
	g.check(g.App.World.Restore(&snapshot))
	g.repeat(played, "a rollback to")
}

// CheckSavedWorld is [Game.CheckRollback] through a file: it saves the world with
// [ecs.World.Save], calls play, and loads the file into a copy of the game that
// has only just started, and is given the same [ecs.Local] resources. That also
// catches an asset that the copy lacks, and rules that depend on what is not saved.
func (g *Game) CheckSavedWorld(play func()) {
	g.t.Helper()
	var file bytes.Buffer
	g.check(g.App.World.Save(&file))
	var before, after ecs.Snapshot
	g.check(g.App.World.Snapshot(&before))
	played := g.watch(play)
	g.check(g.App.World.Snapshot(&after))

	fresh := &Game{t: g.t, game: g.game, settings: g.settings}
	fresh.settings.store = storage.Memory{}
	defer fresh.close()
	fresh.start()
	g.check(g.App.World.Restore(&before))
	moveLocalResources(g.App.World, fresh.App.World)
	g.check(g.App.World.Restore(&after))
	fresh.check(fresh.App.World.Load(&file))
	fresh.repeat(played, "loading the save of")
}

// moveLocalResources leaves the two worlds sharing slices, until from is restored.
func moveLocalResources(from, to *ecs.World) {
	for t, value := range to.Resources() {
		if to.ClassOf(t) == ecs.Local {
			value.Set(from.ResourceOf(t))
		}
	}
	for t, value := range from.Resources() {
		if from.ClassOf(t) == ecs.Local {
			to.ResourceOf(t).Set(value)
		}
	}
}

// stretch is some ticks of play, and the world's hash before the first and after each.
type stretch struct {
	from   int
	ticks  []input.Tick
	hashes []uint64
}

func (g *Game) watch(play func()) stretch {
	g.t.Helper()
	if g.peer != nil {
		g.t.Fatal("a peer of a match runs its own ticks again: make this check on a game from Start")
	}
	s := stretch{from: g.Ticks(), hashes: []uint64{g.Hash()}}
	g.onTick = func(t *input.Tick) {
		kept := *t
		kept.Keys, kept.Pointers, kept.Loads = slices.Clone(t.Keys), slices.Clone(t.Pointers), slices.Clone(t.Loads)
		s.ticks, s.hashes = append(s.ticks, kept), append(s.hashes, g.Hash())
	}
	play()
	g.onTick = nil
	if len(s.ticks) == 0 {
		g.t.Fatal("there is nothing to check: play ran no tick")
	}
	return s
}

// repeat plays a stretch again, in a world that has been put back to its start.
func (g *Game) repeat(s stretch, how string) {
	g.t.Helper()
	if g.Hash() != s.hashes[0] {
		g.t.Fatalf("%s tick %d gave another world", how, s.from)
	}
	for i := range s.ticks {
		g.check(g.App.Tick(&s.ticks[i]))
		if g.Hash() != s.hashes[i+1] {
			g.t.Fatalf("after %s tick %d, tick %d came out differently: some state lives outside the world", how, s.from, s.from+i+1)
		}
	}
}
