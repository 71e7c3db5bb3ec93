package peteca

import (
	"errors"
	"fmt"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// Driver decides when ticks run and what every player does in them, as package netplay's does.
type Driver interface {
	// Step is called by [Runner.Step], [TickRate] times a second. It runs any number of ticks on its [Timeline].
	Step() error
	// Draw adds to each frame, even one before the first tick.
	Draw(*render.Frame)
	// Settled reports whether a run that has had and confirmed all its ticks may end.
	Settled() bool
}

// Drive hands the running of ticks to a driver. Call it while setting the game up. The
// game fails if it has a driver already, is a replay, or was not made by [NewRunner].
func (a *App) Drive(driver Driver) *Timeline {
	t := &Timeline{runner: a.runner, driver: driver, first: 1}
	switch {
	case a.runner == nil || a.timeline != nil:
		Fail(a.World, errors.New("peteca: a driver needs an app from NewRunner that has no other"))
	case a.runner.replay != nil:
		Fail(a.World, errors.New("a replay holds every player's input, and is not played online"))
	default:
		a.timeline = (*driven)(t)
	}
	return t
}

// Driven reports whether the app has a [Driver]. Its runner must then be stepped in real time.
func (a *App) Driven() bool { return a.timeline != nil }

// DesyncError ends an online match whose peers' worlds have come to differ.
type DesyncError struct {
	// Tick is the first whose hashes differ, and Player the index of the peer that has the other.
	Tick, Player int
	// Entity and Type are the first part that differs. Entity is zero for a resource or
	// events, and Type is empty where the peer did not say.
	Entity ecs.Entity
	Type   string
	// Difference says that in words.
	Difference string
}

// Error names the tick and the difference.
func (e *DesyncError) Error() string {
	return fmt.Sprintf("the match is out of sync with player %d from tick %d: %s", e.Player+1, e.Tick, e.Difference)
}

// stepper is a [Timeline] as the runner sees it. It is an interface so that a game with
// no driver links no timeline.
type stepper interface {
	step(*input.Tick) error
	waiting() bool
	settled() bool
	amend(*platform.Output)
	draw(*render.Frame)
	// confirmedState and confirmedHash are those of the last confirmed tick.
	confirmedState() ReportState
	confirmedHash() uint64
	// whileConfirmed calls a function with the world as it was then.
	whileConfirmed(func())
	// recordGuesses records up to the tick that panicked, so that a replay panics too.
	recordGuesses()
}

type driven Timeline

// staleSteps is how long a press waits for a game that stands still.
const staleSteps = 2 * TickRate

func (d *driven) step(in *input.Tick) error {
	r := d.runner
	if r.App.err != nil {
		return r.App.err
	}
	d.devices.Add(in)
	d.ran, r.probeTicks = false, -1
	d.asked = platform.Output{Quit: d.asked.Quit, Announcements: d.asked.Announcements[:0]}
	if err := d.driver.Step(); err != nil {
		r.App.err = err
		return err
	}
	if d.stood++; d.ran {
		d.stood = 0
	} else if r.ticks == 0 || d.stood > staleSteps && !Output(r.App.World).TextEntry.Active {
		d.devices.Settle() // or every impatient press would be played, one in each tick
	}
	if !d.ran && in.Viewport.X() > 0 && in.Viewport.Y() > 0 {
		Input(r.App.World).Environment = in.Environment // for drawing; the next tick sets it anyway
	}
	return nil
}

func (d *driven) waiting() bool { return !d.ran }

func (d *driven) settled() bool { return d.driver.Settled() }

func (d *driven) amend(out *platform.Output) {
	out.Fullscreen, out.Clipboard, out.Announcements, out.Quit = d.asked.Fullscreen, d.asked.Clipboard, d.asked.Announcements, d.asked.Quit
}

func (d *driven) draw(f *render.Frame) { d.driver.Draw(f) }

func (d *driven) confirmedState() ReportState { return d.state }

func (d *driven) confirmedHash() uint64 { return d.hash }

func (d *driven) whileConfirmed(do func()) {
	err := (*Timeline)(d).Visit(d.confirmed, func(*ecs.World) error {
		do()
		return nil
	})
	if err != nil {
		d.runner.App.warnings.tell(fmt.Errorf("cannot save: %w", err))
	}
}

func (d *driven) recordGuesses() {
	for tick := d.confirmed + 1; tick <= d.running; tick++ {
		d.runner.recordInput(&(*Timeline)(d).at(tick).input)
	}
}
