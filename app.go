package peteca

import (
	"math"
	"reflect"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
	"github.com/peteca-engine/peteca/render"
)

// App is a game: a world, the systems that change it, and those that draw it.
type App struct {
	// Name identifies the game in reports, recordings and the path of its saves, and
	// may be any text. A game with none, or with "game", is given one that follows from
	// its program's import path and the Title that it has once it is set up.
	Name string
	// Title is what the window is called; empty means Name. A system may set it.
	// Any other goroutine goes through [Remote.SetTitle].
	Title string
	// Rules is the version of the game's rules; zero means 1. Raise it when the
	// same input would play differently, and older recordings are refused by name.
	Rules int
	// Background, if set, is the colour behind all that is drawn.
	Background render.Color
	// World holds all the game's state.
	World *ecs.World
	// Schedule holds the systems of a tick.
	Schedule *ecs.Schedule
	// Outlines are what plugins offer for an inspector to draw.
	Outlines []Outlines

	plugins             []reflect.Value
	starters, afterLoad []ecs.System
	drawers             []drawer
	cameras             func(*ecs.World, *render.Frame, DrawSystem)
	world               DrawSystem // drawWorld, made once
	hasCurtain          bool
	machines            []machine
	err                 error

	// What plugins have asked of the runner.
	bot              Bot
	report           func(*ecs.World) ReportState
	overlays         []Overlay
	checks           []ecs.System
	watchers         []func(*ecs.World)
	closers          []func()
	offered, choices map[string]string
	persisted        []*persisted
	timeline         stepper // or nil

	// What lies outside the world.
	runner        *Runner // or nil
	loads         []*backgroundLoad
	restarts      map[string]func() // begin again the loads that a world was saved during
	earlyWorld    []byte            // what LoadWorld was given before the start
	slots         slots
	saver         saver
	warnings      warnings
	remote        remoteRequests
	givenName     string // what an app with no Name goes by, once that is settled
	recordedName  string // of the game whose recording is played
	unrepeatable  string // why the run's input does not explain it
	saveNow       bool
	persistWarned bool
	betweenTicks  bool
}

// NewApp returns an app with no plugins, whose random streams follow seed. It has
// no store, so its saves last as long as it does: [NewRunner] makes one that has.
func NewApp(seed uint64) *App {
	app := &App{
		World: ecs.NewWorld(), Schedule: ecs.NewSchedule(First, Update, Physics, Late, UI, Last),
		choices:  map[string]string{},
		restarts: map[string]func(){},
		slots:    slots{known: map[string]*slot{}, files: map[[2]string]string{}},
		saver:    saver{store: storage.Memory{}},
		warnings: warnings{told: map[string]bool{}, to: logWarning},
	}
	ecs.Attach(app.World, app)
	app.World.Declare(ecs.About[input.State]{Class: ecs.Local})
	app.World.Declare(ecs.About[platform.Output]{Class: ecs.Local})
	app.hookIntoSavedWorlds()
	app.Schedule.Begin = app.begin
	Reseed(app.World, seed)
	for _, stage := range []ecs.Stage{Update, Physics, Late} {
		app.Schedule.Gate(stage, func(w *ecs.World) bool { return Clock(w).Delta > 0 })
	}
	app.On(First, changeStates)
	app.On(UI, changeStates)
	return app
}

func (a *App) rules() int { return max(a.Rules, 1) }

// Tick advances the game by one sixtieth of a second. First it delivers the
// background loads that are done, and waits for any that the input lists. It
// returns the error of an ordering cycle or of [Fail], after which the app runs no more.
//
// A [Runner] does not record or count the ticks that are run this way.
func (a *App) Tick(in *input.Tick) error {
	t := *in
	t.Loads = t.Loads[:len(t.Loads):len(t.Loads)] // so that adding to it leaves the caller's alone
	a.claimLoads(t.Loads)
	a.complete(&t, false)
	if err := a.advance(&t); err != nil {
		return err
	}
	a.show()
	return nil
}

// complete adds to a tick's input what the app's own goroutines have to tell.
func (a *App) complete(t *input.Tick, waitForLoads bool) {
	t.SaveFailed = a.saver.failed() || t.SaveFailed
	a.listLoads(t, waitForLoads)
}

// advance runs a tick whose input is complete.
func (a *App) advance(in *input.Tick) error {
	if a.err != nil {
		return a.err
	}
	w := a.World
	a.betweenTicks = false
	a.rereadStaleSlots()
	a.deliverLoads()
	Output(w).Reset()
	Input(w).Apply(in)
	if !a.started() {
		a.settleName()
		if a.err = a.Schedule.Build(); a.err != nil {
			return a.err
		}
	}
	a.Schedule.Run(w)
	if a.err == nil {
		a.applySlotChanges(false)
		a.betweenTicks = true
	}
	return a.err
}

// started is local, so that a restore can take it back and a load cannot.
type started struct{ done bool }

func (*started) Describe() ecs.Description { return ecs.About[started]{Class: ecs.Local} }

func (a *App) started() bool { return ecs.Resource[started](a.World).done }

// begin opens a tick.
func (a *App) begin(w *ecs.World) {
	if s := ecs.Resource[started](w); !s.done {
		s.done = true
		for _, start := range a.starters {
			start(w)
		}
		w.MarkStart()
		a.loadEarlyWorld()
	}
	advanceClock(w)
	if a.hasCurtain {
		ecs.Resource[curtain](w).advance()
	}
}

// Draw adds the world to a frame that has just been reset. It changes nothing.
func (a *App) Draw(f *render.Frame) {
	if a.Background != (render.Color{}) {
		f.Clear = a.Background
	}
	a.drawOrders(f, DrawFirst, DrawFirst)
	if a.cameras != nil {
		a.cameras(a.World, f, a.world)
	} else {
		a.drawWorld(a.World, f)
	}
	a.drawOrders(f, DrawOverlay, math.MaxInt)
}

// Fail ends the game after this tick, with an error for whoever runs it.
func Fail(w *ecs.World, err error) {
	if app := appOf(w); app.err == nil {
		app.err = err
	}
}

// Input returns what the player is doing in this tick.
func Input(w *ecs.World) *input.State { return ecs.Resource[input.State](w) }

// Output returns what this tick asks of the window.
func Output(w *ecs.World) *platform.Output { return ecs.Resource[platform.Output](w) }

func appOf(w *ecs.World) *App { return ecs.Attached[App](w) }
