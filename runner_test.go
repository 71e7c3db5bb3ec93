package peteca_test

import (
	"bytes"
	"errors"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/testdata/testgame"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newRunner(t testing.TB, game peteca.Plugin, config peteca.RunConfig) *peteca.Runner {
	t.Helper()
	run, err := peteca.NewRunner(game, config)
	must(t, err)
	t.Cleanup(func() { must(t, run.Close()) })
	return run
}

func step(t testing.TB, run *peteca.Runner, ticks int) {
	t.Helper()
	for range ticks {
		must(t, run.Step(&input.Tick{}))
	}
}

func recordingOf(t testing.TB, run *peteca.Runner) *peteca.Recording {
	t.Helper()
	data, err := run.Recording()
	must(t, err)
	recorded, err := peteca.ReadRecording(bytes.NewReader(data))
	must(t, err)
	return recorded
}

// replayed plays a recording to its end, which checks its hashes.
func replayed(t testing.TB, game peteca.Plugin, recorded *peteca.Recording) *peteca.Runner {
	t.Helper()
	run := newRunner(t, game, peteca.RunConfig{Replay: recorded})
	step(t, run, recorded.Ticks)
	if run.Replaying() {
		t.Fatal("the replay has ticks left")
	}
	return run
}

func TestALoopOfOnesOwnGetsABotSavesARecordingAndItsReplay(t *testing.T) {
	var (
		store = storage.Memory{}
		file  bytes.Buffer
		tick  input.Tick
	)
	run := newRunner(t, testgame.Game, peteca.RunConfig{Seed: 5, Store: store})
	run.RecordTo(&file)
	pilot, err := run.Autoplay(&input.Queue{Environment: input.Environment{Viewport: [2]float32{300, 200}}})
	must(t, err)
	for !run.Finished() {
		must(t, pilot.Step(&tick))
	}
	must(t, run.Close())

	next := newRunner(t, testgame.Game, peteca.RunConfig{Store: store})
	if got := ecs.Resource[testgame.Progress](next.App.World).Coins; got != testgame.Coins {
		t.Errorf("the next run starts with %d coins", got)
	}
	recorded, err := peteca.ReadRecording(&file)
	must(t, err)
	if again := replayed(t, testgame.Game, recorded); again.State() != run.State() || again.Ticks() != run.Ticks() {
		t.Errorf("the replay ends in %+v, and the run ended in %+v", again.State(), run.State())
	}
}

func TestABareAppDeliversALoadOnceAndNeverWaitsForIt(t *testing.T) {
	app, arrive := peteca.NewApp(1), make(chan struct{})
	var delivered, listed int
	app.OnStart(func(w *ecs.World) {
		peteca.LoadInBackground(w, "map", func() (int, error) { <-arrive; return 1, nil }, func(_ *ecs.World, n int) { delivered += n })
	})
	app.OnTick(func(w *ecs.World) { listed += len(peteca.Input(w).Loads) })
	var tick input.Tick // never reset, as in the simplest loop
	must(t, errors.Join(app.Tick(&tick), app.Tick(&tick)))
	close(arrive)
	for deadline := time.Now().Add(time.Minute); peteca.Loading(app.World) && time.Now().Before(deadline); {
		must(t, app.Tick(&tick))
	}
	if must(t, app.Tick(&tick)); delivered != 1 || listed != 1 {
		t.Errorf("the load was delivered %d times, and listed %d", delivered, listed)
	}
}

func TestLoadsThatShareANameReplayInOrder(t *testing.T) {
	game := func(slow <-chan struct{}) peteca.Plugin {
		return func(app *peteca.App) {
			deliver := func(w *ecs.World, line string) { note(line)(w) }
			peteca.LoadInBackground(app.World, "a", func() (string, error) { <-slow; return "slow", nil }, deliver)
			peteca.LoadInBackground(app.World, "a", func() (string, error) { return "quick", nil }, deliver)
		}
	}
	slow := make(chan struct{})
	run := newRunner(t, game(slow), peteca.RunConfig{RealTime: true})
	step(t, run, 100)
	for close(slow); peteca.Loading(run.App.World); {
		step(t, run, 1)
	}
	if got := ecs.Resource[diary](replayed(t, game(slow), recordingOf(t, run)).App.World).Lines; !slices.Equal(got, []string{"slow", "quick"}) {
		t.Errorf("they arrived as %q", got)
	}
}

func TestARecordingOfOtherRulesIsRefusedByName(t *testing.T) {
	game := func(rules int) peteca.Plugin { return func(app *peteca.App) { app.Name, app.Rules = "cave", rules } }
	run := newRunner(t, game(0), peteca.RunConfig{})
	step(t, run, 3)
	replayed(t, game(1), recordingOf(t, run))
	_, err := peteca.NewRunner(game(2), peteca.RunConfig{Replay: recordingOf(t, run)})
	if err == nil || !strings.Contains(err.Error(), `version 1 of the rules of "cave", and this game has version 2`) {
		t.Errorf("got %v", err)
	}
}

func TestAChoiceIsRecordedAndReplayed(t *testing.T) {
	game := func(app *peteca.App) { app.OnStart(note(app.Choice("paths", "grid")), note(app.Choice("fog", "off"))) }
	run := newRunner(t, game, peteca.RunConfig{Choices: map[string]string{"paths": "mesh", "unasked": "x"}})
	step(t, run, 1)
	recorded := recordingOf(t, run)
	if got := ecs.Resource[diary](replayed(t, game, recorded).App.World).Lines; !slices.Equal(got, []string{"mesh", "off"}) || len(recorded.Choices) != 2 {
		t.Errorf("the replay chose %q from %q", got, recorded.Choices)
	}
}

func TestClosingAfterAPanicSavesNothingAndStillFrees(t *testing.T) {
	store, freed := storage.Memory{}, ""
	run := newRunner(t, func(app *peteca.App) {
		app.Use(testgame.Game)
		app.OnClose(func() { freed += "first" })
		app.OnClose(func() { freed += "last " })
		app.OnTick(func(*ecs.World) { panic("ouch") }).If(func(w *ecs.World) bool { return peteca.Clock(w).Tick == 3 })
	}, peteca.RunConfig{Store: store})
	wantPanic(t, "ouch", func() { step(t, run, 3) })
	must(t, errors.Join(run.Close(), run.Close()))
	if recorded := recordingOf(t, run); len(store) > 0 || freed != "last first" || !recorded.Crashed || recorded.Ticks != 3 {
		t.Errorf("the store has %d saves, %q were freed, and the recording is %+v", len(store), freed, recorded)
	}
}

func TestTheLastToSetTheTitleWins(t *testing.T) {
	run := newRunner(t, func(app *peteca.App) {
		app.Name = "cave"
		app.OnTick(func(*ecs.World) { app.Title = "Level 2" }).If(func(w *ecs.World) bool { return peteca.Clock(w).Tick == 3 })
	}, peteca.RunConfig{})
	var titles []string
	for tick := 1; tick <= 4; tick++ {
		if step(t, run, 1); tick == 2 {
			run.App.Remote().SetTitle("From afar")
		}
		run.Output()
		titles = append(titles, run.App.Title)
	}
	if !slices.Equal(titles, []string{"cave", "From afar", "Level 2", "Level 2"}) || run.App.Title != "Level 2" {
		t.Errorf("the titles were %q", titles)
	}
}

func TestOnlyAGameWithPhysicsLinksIt(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("it runs the go command")
	}
	for banned, packages := range map[string][]string{
		"/peteca/systems/":               {".", "./platform/launch", "./games/gametest"},
		"/peteca/systems/physics":        {"./systems/inspect", "./cmd/cell", "./cmd/mafia"},
		"/peteca/systems/physics/solver": {"./cmd/escape"}, // which has only 3D colliders
	} {
		deps, err := exec.Command("go", append([]string{"list", "-deps", "-tags", "chipmunk"}, packages...)...).Output()
		must(t, err)
		if bytes.Contains(deps, []byte(banned)) {
			t.Errorf("one of %q depends on %s", packages, banned)
		}
	}
}
