package peteca

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/render"
)

// seedLimit bounds fresh seeds, so that they are easy to type.
const seedLimit = 1_000_000_000

// RunConfig is what a run starts from. With the zero value, saves last as long
// as the run, and every tick waits for the loads under way.
type RunConfig struct {
	// Seed is what all randomness follows.
	Seed uint64
	// Store keeps what [Persist] and [SaveSlot] save.
	Store storage.Store
	// Choices answer [App.Choice], by name.
	Choices map[string]string
	// Flags are the program's own settings, as name=value, for a recording to hold.
	Flags []string
	// Replay is a recording to play. Its seed, choices and saves replace those
	// above, and nothing is read from Store or written to it.
	Replay *Recording
	// RealTime keeps ticks from waiting for loads and for the store. Set it when a person plays.
	RealTime bool
	// Warn is told what went wrong without ending the game. Nil means the standard log.
	Warn func(error)
}

// Runner runs a game with all that lies outside its world: saves, fresh seeds,
// a recording, a replay, a bot, overlays and checks. Packages launch and gametest
// are loops over one, and a program can write its own:
//
//	run, err := peteca.NewRunner(game, peteca.RunConfig{Store: storage.Dir("saves"), RealTime: true})
//	if err != nil {
//		return err
//	}
//	defer run.Close()
//	for !run.Output().Quit {
//		queue.Next(&tick)
//		if err := run.Step(&tick); err != nil {
//			return err
//		}
//		run.Draw(frame, 1, 1)
//		...
//	}
type Runner struct {
	// App is the game.
	App *App

	ticks      int
	kept       int // those of them that are confirmed
	limit      int // or 0
	finishedAt int
	header     recordingHeader
	realTime   bool
	seeds      *rand.Rand
	recorder   recorder
	replay     *replay // or nil
	pilot      *Pilot  // or nil
	output     platform.Output
	botDone    bool
	busy       bool // in a tick or a frame; after one that panicked, for good
	closed     bool

	probe      *render.Frame // what a player reads texts from
	probeTicks int
}

// NewRunner sets a game up and loads its saves. It runs no tick.
func NewRunner(game Plugin, config RunConfig) (*Runner, error) {
	recorded := config.Replay
	if recorded != nil {
		config = recorded.configure(config)
	}
	app := NewApp(config.Seed)
	app.offered, app.saver.realTime = config.Choices, config.RealTime
	if config.Store != nil {
		app.saver.store = config.Store
	}
	if config.Warn != nil {
		app.warnings.to = config.Warn
	}
	r := &Runner{App: app, realTime: config.RealTime, seeds: rand.New(rand.NewPCG(config.Seed, seedLimit))}
	app.runner, r.header.Seed = r, config.Seed
	if recorded != nil {
		app.recordedName = recorded.Game
		r.replay = startReplay(recorded, app)
	}
	app.Use(game)
	app.settleName()
	app.Title, app.Name = cmp.Or(app.Title, app.Name, sharedName), app.name()
	err := cmp.Or(app.err, app.Schedule.Build())
	if recorded != nil {
		err = cmp.Or(recorded.checkGame(app), err)
	}
	if err != nil {
		r.free()
		return nil, err
	}
	if recorded != nil {
		recorded.warnOfLimits(app)
	}
	r.header = recordingHeader{
		Game: app.Name, Rules: app.rules(), Seed: config.Seed, Choices: app.choices, Flags: config.Flags, Saves: app.loadPersisted(),
	}
	r.startRecording()
	return r, nil
}

// Step runs a tick on a platform's input, unless an [Overlay] holds it back. It
// fills in the tick's Seed, SaveFailed and Loads. While the runner is
// [Runner.Replaying] it overwrites all of t, and fails if the world is not what
// it was when recorded. With a [Driver] it may run several ticks or none, and keeps
// the input for the next that runs.
func (r *Runner) Step(t *input.Tick) error {
	if r.closed {
		panic("peteca: the runner is closed: make another with NewRunner")
	}
	if r.atLimit() && !r.App.Driven() {
		return nil
	}
	if r.Replaying() {
		return r.stepReplay(t)
	}
	for _, overlay := range r.App.overlays {
		if r.ticks > 0 && !overlay.Intercept(t) {
			r.probeTicks = -1 // the game is paused, and the overlay's own texts change
			return nil
		}
	}
	if r.App.Driven() {
		return r.App.timeline.step(t)
	}
	t.Seed, t.SaveFailed, t.Loads = 0, false, t.Loads[:0]
	if Output(r.App.World).WantSeed {
		t.Seed = 1 + r.seeds.Uint64N(seedLimit-1)
	}
	r.App.complete(t, !r.realTime)
	return r.run(t, nil)
}

// run records and runs a tick. In a replay, found is what that tick found in its slots.
func (r *Runner) run(t *input.Tick, found []slotContent) error {
	app := r.App
	r.recordInput(t)
	for _, content := range found {
		app.slots.learn(content)
	}
	r.busy = true
	err := app.advance(t)
	if r.busy = false; err != nil {
		return err
	}
	r.ticks++
	app.show()
	if r.ticks%TickRate == 0 {
		app.check()
	}
	r.keep(Output(app.World).TextEntry.Active)
	app.savePersisted(r.ticks, app.saveNow || t.FocusLost)
	return nil
}

// keep follows a tick that has been recorded, and will not run again.
func (r *Runner) keep(typing bool) {
	r.recorder.noteTyping(r.kept, typing)
	r.kept++
	r.recordHash()
}

// Output returns what the last tick, the overlays and the [Remote] ask of the
// platform, and brings [App.Title] up to date. It is valid until the next call.
func (r *Runner) Output() *platform.Output {
	app := r.App
	if title := app.remote.title.Swap(nil); title != nil {
		app.Title = *title
	}
	r.output = *Output(app.World)
	if app.Driven() {
		app.timeline.amend(&r.output)
	}
	r.output.Quit = r.output.Quit || app.remote.quit.Load()
	for _, overlay := range app.overlays {
		overlay.Amend(&r.output)
	}
	return &r.output
}

// Draw resets f to the viewport of the last tick, at scale pixels for each
// logical one, and draws the game in it. Blend goes from 0, at the tick before
// the last, to 1 at the last.
func (r *Runner) Draw(f *render.Frame, scale, blend float32) {
	viewport := Input(r.App.World).Viewport
	f.Reset(viewport.X(), viewport.Y(), scale)
	if r.Waiting() {
		blend = 1
	}
	f.Blend = blend
	f.Time = (float32(r.ticks-1) + blend) / TickRate
	if r.ticks > 0 {
		busy := r.busy
		r.busy = true
		r.App.Draw(f)
		r.busy = busy
	}
	if r.App.Driven() {
		r.App.timeline.draw(f)
	}
}

// Shown tells the overlays that a frame has reached the display, and what it cost.
func (r *Runner) Shown(took time.Duration, stats render.Stats) {
	for _, overlay := range r.App.overlays {
		overlay.Shown(took, stats)
	}
}

// Texts returns the strings that the last tick shows, until the next tick. They
// come from a frame of their own, so that what a bot reads does not depend on the
// frame rate. Its scale decides only how much is rasterised.
func (r *Runner) Texts(scale float32) []string {
	if r.probe == nil {
		r.probe = render.NewFrame(0, 0, 1)
	}
	if r.probeTicks != r.ticks {
		r.probeTicks = r.ticks
		r.Draw(r.probe, scale, 1)
	}
	return r.probe.Canvas.Texts()
}

// Save writes every persistent resource that has changed, and waits for the store.
func (r *Runner) Save() {
	switch {
	case r.kept == 0 || r.busy || r.closed:
	case r.App.Driven():
		r.App.timeline.whileConfirmed(r.save)
	default:
		r.save()
	}
}

func (r *Runner) save() {
	if r.App.err == nil {
		r.App.applySlotChanges(true)
	}
	r.App.savePersisted(0, true)
	r.App.saver.wait()
}

// Close ends the run as a player would: it saves, ends the recording, and frees
// what plugins hold. It returns the first error of the writer that was given to
// [Runner.RecordTo]. After a panic in a tick or in drawing, it is [Runner.Abort].
func (r *Runner) Close() error {
	if r.busy {
		return r.Abort()
	}
	r.Save()
	return r.end(endComplete)
}

// Abort is [Runner.Close] for a game that has crashed: it saves nothing more, and
// marks the recording. Only the first call of either has any effect.
func (r *Runner) Abort() error { return r.end(endCrashed) }

func (r *Runner) end(how ending) error {
	if !r.closed {
		r.closed = true
		if r.App.Driven() {
			r.App.timeline.recordGuesses()
		}
		r.endRecording(how)
		if r.ticks > 0 && !r.busy && r.App.err == nil {
			r.App.check() // the run may have been too short for one
		}
		r.free()
	}
	return r.recorder.err
}

func (r *Runner) free() {
	if r.pilot != nil {
		r.pilot.Stop()
	}
	r.App.saver.wait()
	for _, free := range slices.Backward(r.App.closers) {
		free()
	}
}
