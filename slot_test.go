package peteca_test

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// Dig is how deep the player is, and what the game has seen of its slot.
type Dig struct {
	Depth, TicksWithSlot, Failures int
	Problem                        string
}

const (
	digKey, saveKey, loadKey, deleteKey = input.KeyD, input.KeyF5, input.KeyF9, input.KeyDelete
	caveSlot                            = "cave.quick.slot"
)

func dig(w *ecs.World) *Dig { return ecs.Resource[Dig](w) }

func cave(app *peteca.App) {
	app.Name = "cave"
	app.OnTick(func(w *ecs.World) {
		switch in := peteca.Input(w); {
		case in.KeyPressed(saveKey):
			peteca.SaveSlot(w, "quick")
		case in.KeyPressed(deleteKey):
			peteca.DeleteSlot(w, "quick")
		case in.KeyPressed(loadKey):
			if err := peteca.LoadSlot(w, "quick"); err != nil {
				dig(w).Problem = err.Error()
			}
		}
	})
	app.OnUI(func(w *ecs.World) {
		if peteca.Input(w).KeyPressed(digKey) {
			dig(w).Depth++
		}
		if peteca.Input(w).SaveFailed {
			dig(w).Failures++
		}
		if peteca.HasSlot(w, "quick") {
			dig(w).TicksWithSlot++
		}
	})
}

func pressEach(g *gametest.Game, keys ...input.Key) {
	for _, key := range keys {
		g.Press(key)
	}
}

func wantDepth(t *testing.T, g *gametest.Game, depth int) {
	t.Helper()
	if got := *dig(g.World()); got.Depth != depth || got.Problem != "" {
		t.Errorf("got %+v, want the depth %d", got, depth)
	}
}

func TestASlotContinuesAfterAPowerCutAndTheRunReplays(t *testing.T) {
	g := gametest.Start(t, cave, gametest.Store(storage.Dir(t.TempDir())))
	if err := peteca.LoadSlot(g.World(), "quick"); !errors.Is(err, fs.ErrNotExist) || peteca.HasSlot(g.World(), "quick") {
		t.Errorf("with no slot, loading gave %v", err)
	}
	g.Press(digKey)
	g.Press(saveKey, digKey) // the digging comes later in the same tick
	g.Press(digKey)
	g.CheckReplay()

	g.Kill()
	pressEach(g, loadKey)
	wantDepth(t, g, 2)
	pressEach(g, digKey, saveKey, digKey, loadKey)
	wantDepth(t, g, 3)
	pressEach(g, deleteKey, digKey)
	g.CheckReplay()

	if g.Kill(); peteca.HasSlot(g.World(), "quick") {
		t.Error("the slot that was deleted is back")
	}
}

func TestATickThatSavesOneSlotAndLoadsAnotherSavesTheWorldThatItLeaves(t *testing.T) {
	g := gametest.Start(t, func(app *peteca.App) {
		app.Use(cave)
		app.On(peteca.First, func(w *ecs.World) { peteca.SaveSlot(w, "left") }).If(func(w *ecs.World) bool { return peteca.Input(w).KeyPressed(loadKey) })
	})
	pressEach(g, digKey, saveKey, digKey, loadKey)
	wantDepth(t, g, 1)
	g.CheckReplay()
	must(t, peteca.LoadSlot(g.World(), "left"))
	wantDepth(t, g, 2)
}

// flaky is a store that counts reads, and can be made to fail.
type flaky struct {
	storage.Memory
	reads             int
	readErr, writeErr error
}

func (s *flaky) Read(name string) ([]byte, error) {
	if s.reads++; s.readErr != nil {
		return nil, s.readErr
	}
	return s.Memory.Read(name)
}

func (s *flaky) Write(name string, data []byte) error {
	if s.writeErr != nil {
		return s.writeErr
	}
	return s.Memory.Write(name, data)
}

func TestAFailedSaveKeepsTheOldSlotAndReplays(t *testing.T) {
	store := &flaky{Memory: storage.Memory{}, writeErr: errors.New("no space left")}
	g := gametest.Start(t, cave, gametest.Store(store))
	pressEach(g, digKey, saveKey)
	if peteca.HasSlot(g.World(), "quick") || dig(g.World()).Failures != 1 {
		t.Errorf("after a first save that failed: %+v", dig(g.World()))
	}
	store.writeErr = nil
	pressEach(g, saveKey)
	store.writeErr = errors.New("no space left")
	pressEach(g, digKey, saveKey, loadKey)
	wantDepth(t, g, 1)
	if got := g.Warnings(); !slices.Equal(got, []string{`cannot save the slot "quick": no space left`}) {
		t.Errorf("the warnings are %q", got)
	}
	g.CheckReplay()
}

func TestSlotsThatAreWrittenInTheBackgroundReplay(t *testing.T) {
	for _, failure := range []error{nil, errors.New("no space left")} {
		run := newRunner(t, cave, peteca.RunConfig{Store: &flaky{Memory: storage.Memory{}, writeErr: failure}, RealTime: true, Warn: func(error) {}})
		for i := range 300 {
			key := []input.Key{digKey, saveKey, loadKey, saveKey, deleteKey, loadKey, saveKey}[i%7]
			must(t, run.Step(&input.Tick{Keys: []input.KeyEvent{{Key: key}, {Key: key, Phase: input.Release}}}))
		}
		again := replayed(t, cave, recordingOf(t, run))
		replayed(t, cave, recordingOf(t, again))
	}
}

func TestAWorldThatCannotBeSavedFailsTheSave(t *testing.T) {
	type Hook struct{ Call func() }
	run := newRunner(t, cave, peteca.RunConfig{Warn: func(err error) {
		if !strings.Contains(err.Error(), "Hook") {
			t.Error(err)
		}
	}})
	run.App.World.Spawn(ecs.With(Hook{func() {}}))
	peteca.SaveSlot(run.App.World, "quick")
	if step(t, run, 2); *dig(run.App.World) != (Dig{Failures: 1}) {
		t.Errorf("got %+v", dig(run.App.World))
	}
}

func TestHasSlotReadsOnceAndAllocatesNothing(t *testing.T) {
	store := &flaky{Memory: storage.Memory{}}
	g := gametest.Start(t, cave, gametest.Store(store))
	if n := testing.AllocsPerRun(100, func() { peteca.HasSlot(g.World(), "quick") }); n > 0 || store.reads != 1 {
		t.Errorf("%v allocations and %d reads", n, store.reads)
	}
}

func TestASlotThatAPluginLooksAtReplays(t *testing.T) {
	game := func(app *peteca.App) {
		if app.Use(cave); peteca.HasSlot(app.World, "quick") {
			app.OnStart(note("welcome back"))
		}
	}
	g := gametest.Start(t, game)
	g.Press(saveKey)
	if g.Restart(); len(ecs.Resource[diary](g.World()).Lines) != 1 {
		t.Error("the plugin did not find the slot")
	}
	g.CheckReplay()
}

func TestTheFirstVersionOfASlotLoads(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.slot")
	must(t, err)
	edited := append([]byte("\uFEFF"), bytes.ReplaceAll(fixture, []byte("\n"), []byte("\r\n"))...)
	for _, file := range [][]byte{fixture, edited} {
		g := gametest.Start(t, cave, gametest.Store(storage.Memory{caveSlot: file}))
		g.Press(loadKey)
		wantDepth(t, g, 3)
	}
}

// slotOf returns the file of a world of the cave game, after a change to it.
func slotOf(t *testing.T, change ecs.System) []byte {
	store := storage.Memory{}
	g := gametest.Start(t, cave, gametest.Store(store))
	change(g.World())
	peteca.SaveSlot(g.World(), "quick")
	return store[caveSlot]
}

func TestASlotThatCannotBeUsedIsNamedAndKept(t *testing.T) {
	good := slotOf(t, func(w *ecs.World) { dig(w).Depth = 9 })
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	notAWorld := []byte("peteca slot 1\neJyrrgUAAXUA+Q==\n") // {}
	for _, c := range []struct {
		cause string
		file  []byte
	}{
		{"corrupt", []byte{}}, {"corrupt", good[:len(good)-8]}, {"corrupt", flipped},
		{"newer version", bytes.Replace(good, []byte("slot 1"), []byte("slot 2"), 1)},
		{"cannot load the world", notAWorld},
	} {
		store := storage.Memory{caveSlot: c.file}
		g := gametest.Start(t, cave, gametest.Store(store))
		pressEach(g, digKey, loadKey)
		if got := dig(g.World()); got.Depth != 1 || !strings.Contains(got.Problem, c.cause) || !strings.Contains(got.Problem, `"quick"`) {
			t.Errorf("got %+v, want %q", got, c.cause)
		}
		if len(store) != 1 || !bytes.Equal(store[caveSlot], c.file) {
			t.Errorf("%s: the load changed the store", c.cause)
		}
		g.Press(saveKey)
		if kept, ok := store[caveSlot+".kept-1"]; !ok || !bytes.Equal(kept, c.file) || bytes.Equal(store[caveSlot], c.file) {
			t.Errorf("%s: after a save the store has %q", c.cause, slices.Sorted(maps.Keys(store)))
		}
		g.CheckReplay()
	}
}

func TestASlotThatCannotBeReadIsNamedAndNotReplaced(t *testing.T) {
	store := &flaky{Memory: storage.Memory{caveSlot: []byte("precious")}, readErr: fs.ErrPermission}
	g := gametest.Start(t, cave, gametest.Store(store))
	pressEach(g, loadKey, saveKey)
	if got := dig(g.World()); !strings.Contains(got.Problem, "permission denied") || got.Failures != 1 || string(store.Memory[caveSlot]) != "precious" {
		t.Errorf("got %+v", got)
	}
	g.CheckReplay()
}

func TestAnyTextNamesASlotOfItsOwnInsideTheFolder(t *testing.T) {
	long := strings.Repeat("é", 300)
	names := []string{"", ".", "..", "../out", `..\out`, "/etc/x", "a", "A", "%41", "a.b", "con", "C:", "a\x00b", "Inês 🍕", "progress.json", long, long + "2"}
	root := t.TempDir()
	g := gametest.Start(t, func(app *peteca.App) { app.Name = "../cave" }, gametest.Store(storage.Dir(filepath.Join(root, "data"))))
	for i, name := range names {
		dig(g.World()).Depth = i + 1
		peteca.SaveSlot(g.World(), name)
	}
	g.Kill()
	for i, name := range names {
		must(t, peteca.LoadSlot(g.World(), name))
		wantDepth(t, g, i+1)
	}
	inside, errInside := filepath.Glob(filepath.Join(root, "data", "*.slot"))
	beside, err := os.ReadDir(root)
	must(t, errors.Join(errInside, err))
	if len(inside) != len(names) || len(beside) != 1 || len(g.Warnings()) > 0 {
		t.Errorf("the folder has %q, the one above it %v, and the warnings are %q", inside, beside, g.Warnings())
	}
}

func TestASlotIsSmallText(t *testing.T) {
	var world bytes.Buffer
	file := slotOf(t, func(w *ecs.World) {
		for i := range 5000 {
			w.Spawn(ecs.With(Dig{Depth: i % 10}))
		}
		must(t, w.Save(&world))
	})
	if !utf8.Valid(file) || len(file) > world.Len()/2 {
		t.Errorf("a world of %d bytes is a slot of %d", world.Len(), len(file))
	}
}

func TestSaveAndQuitContinuesInTheGame(t *testing.T) {
	type Place int
	const title, mine Place = 0, 1
	for _, stage := range []ecs.Stage{peteca.Update, peteca.UI} {
		for _, fade := range []peteca.Transition{{}, peteca.Fade(4 * peteca.TickDuration)} {
			g := gametest.Start(t, func(app *peteca.App) {
				app.OnStart(func(w *ecs.World) { peteca.SetState(w, mine) })
				app.On(stage, func(w *ecs.World) {
					if peteca.Input(w).KeyPressed(saveKey) {
						peteca.SaveSlot(w, "quick")
						peteca.SetState(w, title, fade)
					}
				})
			})
			g.Press(saveKey)
			if g.Step(9); peteca.State[Place](g.World()) != title {
				t.Errorf("in %v with %v, the game did not quit", stage, fade)
			}
			g.CheckReplay()
			must(t, peteca.LoadSlot(g.World(), "quick"))
			if g.Step(9); peteca.State[Place](g.World()) != mine {
				t.Errorf("in %v with %v, the save continues at the title", stage, fade)
			}
		}
	}
}
