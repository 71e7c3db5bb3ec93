package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// run is one game on one display.
type run struct {
	*Options
	runner   *peteca.Runner
	recorded *peteca.Recording // under -replay
	bot      *bot              // under -autoplay
	input    input.Tick
	display  *display

	frame      *render.Frame
	pacer      pacer
	metronome  metronome
	governor   governor
	frameTimes histogram
	err        error
}

// Run plays a game until it quits, its window is closed, the process gets a
// signal to end, or ctx is done. It then saves, and writes the files that the
// flags ask for. A panic in a tick or in drawing comes back as an error that holds
// the stack and the command that reproduces it.
func (o *Options) Run(ctx context.Context, game peteca.Plugin) error {
	ctx, stop := withSignals(ctx)
	defer stop()
	if err := o.checkFiles(); err != nil {
		return err
	}
	r := &run{Options: o, frame: render.NewFrame(0, 0, 1), governor: newGovernor(o.quality)}
	if err := r.start(game); err != nil {
		return err
	}
	defer r.runner.Abort() //nolint:errcheck // for a run that never began, and so wrote nothing
	if o.ticks > 0 {
		r.runner.StopAfter(o.ticks)
	}
	err := cmp.Or(r.checkChoices(), r.startBot())
	if err != nil {
		return err
	}
	if r.display, err = r.openDisplay(); err != nil {
		return err
	}
	defer r.display.close()
	closeFiles, err := r.openFiles()
	if err != nil {
		return err
	}
	if !o.headless && !o.mute {
		go r.playSound(peteca.Audio(r.runner.App.World))
	}
	err = r.display.Run(func(now time.Duration) bool {
		r.guard(func() error { return r.advance(now) })
		return r.err == nil && !r.over() && ctx.Err() == nil
	})
	r.err = cmp.Or(r.err, err)
	r.finish()
	return cmp.Or(r.err, closeFiles())
}

// advance runs the ticks that are due, and draws a frame if there is a window to show it.
func (r *run) advance(now time.Duration) error {
	if r.headless {
		if r.runner.App.Driven() { // whose peers live in real time
			r.metronome.wait()
		}
		return r.tick()
	}
	began := time.Now()
	interval := now - r.pacer.last
	ticks, blend := r.pacer.advance(now)
	for ; ticks > 0 && !r.over(); ticks-- {
		if err := r.tick(); err != nil {
			return err
		}
	}
	if s := r.display.Surface(); s.Width == 0 || s.Height == 0 || r.over() {
		return nil
	}
	if err := r.draw(blend); err != nil {
		return err
	}
	if err := r.display.show(); err != nil {
		return err
	}
	took := time.Since(began)
	r.frameTimes.add(took)
	r.runner.Shown(took, r.display.renderer.Stats())
	if r.display.pipelined {
		took = interval
	}
	r.governor.observe(took)
	return nil
}

func (r *run) tick() error {
	if err := r.step(); err != nil {
		return err
	}
	r.display.Apply(r.runner.Output())
	r.display.setTitle(cmp.Or(r.runner.App.Title, r.runner.App.Name))
	return nil
}

func (r *run) over() bool { return r.inputIsOver() || r.runner.Output().Quit }

// draw renders the game. The world's viewport is not the window's in a replay,
// or for a moment after a resize, and is then scaled to fit.
func (r *run) draw(blend float32) error {
	surface, viewport := r.display.Surface(), peteca.Input(r.runner.App.World).Viewport
	scale := surface.Scale
	if r.headless {
		if err := checkFrameSize(viewport.X(), viewport.Y(), scale); err != nil {
			return err
		}
	} else if surface.Width > 0 && surface.Height > 0 && viewport.X() > 0 {
		fit := min(float32(surface.Width)/viewport.X(), float32(surface.Height)/viewport.Y())
		if off := (fit - scale) * max(viewport.X(), viewport.Y()); off < -1 || off > 1 {
			scale = fit
		}
	}
	r.frame.Quality = r.governor.quality
	r.runner.Draw(r.frame, scale, blend)
	return r.display.renderer.Render(r.frame)
}

// finish saves, and writes what the flags ask for. After a failure it still
// writes what it can, as that is when a screenshot is wanted most.
func (r *run) finish() {
	var crash *crashError
	if !errors.As(r.err, &crash) {
		r.guard(func() error {
			r.runner.Save()
			return r.writeResults()
		})
	}
	end := r.runner.Close
	if errors.As(r.err, &crash) {
		end = r.runner.Abort
	}
	err := end()
	if err != nil {
		r.err = cmp.Or(r.err, fmt.Errorf("-record: %w", err))
	}
	var desync *peteca.DesyncError
	if crash == nil && !errors.As(r.err, &desync) {
		return
	}
	switch data, unrepeatable := r.runner.MaskedRecording(); {
	case unrepeatable != nil:
	case crash != nil:
		crash.advice = r.reproduction(data, err == nil, "reproduce the crash")
	default:
		r.err = fmt.Errorf("%w\n%s", r.err, r.reproduction(data, err == nil, "see this peer's side of it"))
	}
}

func (o *Options) warn(err error) { fmt.Fprintf(o.Stderr, "%s: %v\n", programName(), err) }

// environment is the device that the flags describe.
func (o *Options) environment() input.Environment {
	return input.Environment{Viewport: [2]float32{float32(o.width), float32(o.height)}, Touch: o.touch}
}
