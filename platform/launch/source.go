package launch

import (
	"fmt"
	"math/rand/v2"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/internal/recording"
	"github.com/peteca-engine/peteca/internal/runner"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

// lingerTicks is how long autoplay goes on after the game has finished.
const lingerTicks = 60

// source is where a run's input comes from: devices, a bot or a recording.
type source interface {
	// step runs one tick.
	step(platform.Platform) error
	// done reports that there is no more input.
	done() bool
	close()
}

// start makes the runner and its source.
func (r *run) start(game peteca.Plugin) (err error) {
	config := runner.Config{Seed: r.seed, Physics: r.physics, RealTime: !r.headless && !r.autoplay, Warn: r.warn}
	if r.replay != "" {
		if err := r.startReplay(game, config); err != nil {
			return fmt.Errorf("cannot replay %s: %w", r.replay, err)
		}
		return nil
	}
	if !r.seeded {
		config.Seed = rand.Uint64N(runner.SeedLimit)
	}
	switch {
	case r.data != "":
		config.Store = storage.Dir(r.data)
	case r.autoplay:
		config.Store = storage.Memory{} // a bot neither starts from the player's progress nor replaces it
	default:
		config.Store = defaultStore()
	}
	if r.runner, err = runner.New(game, config); err != nil {
		return err
	}
	r.source = &devices{runner: r.runner}
	if r.autoplay {
		bot := &autoplay{runner: r.runner, device: headless.New(r.environment(), 1)}
		if bot.pilot, err = r.runner.NewPilot(r.runner.App.Bot(), &bot.device.Queue); err != nil {
			r.runner.Close()
		}
		r.source = bot
	}
	return err
}

func (r *run) startReplay(game peteca.Plugin, config runner.Config) error {
	file, err := openInput(r.replay)
	if err != nil {
		return err
	}
	defer file.Close()
	recorded, err := recording.Read(file)
	if err != nil {
		return err
	}
	if r.seeded && r.seed != recorded.Seed {
		return fmt.Errorf("it was recorded with -seed %d, not %d", recorded.Seed, r.seed)
	}
	if err := r.adopt(recorded.Flags); err != nil {
		return err
	}
	played, err := runner.NewReplay(game, recorded, config)
	if err != nil {
		return err
	}
	if recorded.Ending == recording.Truncated {
		r.warn(fmt.Errorf("%s is truncated: playing the %d ticks that it holds", r.replay, recorded.Ticks))
	}
	r.runner, r.source = played.Runner, &replay{Replay: played}
	return nil
}

// viewport is the device to open: the one that a replay starts on, or the one that the flags describe.
func (r *run) viewport() input.Environment {
	if played, ok := r.source.(*replay); ok && played.Recording.Viewport.X() >= 1 && played.Recording.Viewport.Y() >= 1 {
		return input.Environment{Viewport: played.Recording.Viewport}
	}
	return r.environment()
}

type devices struct {
	runner *runner.Runner
	tick   input.Tick
}

func (d *devices) step(p platform.Platform) error {
	p.Poll(&d.tick)
	return d.runner.Step(&d.tick)
}

func (d *devices) done() bool { return false }
func (d *devices) close()     {}

// autoplay gives the bot a simulated device, so that it plays the same game in any window.
type autoplay struct {
	runner     *runner.Runner
	pilot      *runner.Pilot
	device     *headless.Platform
	tick       input.Tick
	finishedAt int
}

func (a *autoplay) step(p platform.Platform) error {
	p.Poll(&a.tick) // and ignore it
	if err := a.pilot.Think(); err != nil {
		return err
	}
	a.device.Poll(&a.tick)
	if err := a.runner.Step(&a.tick); err != nil {
		return err
	}
	a.device.Apply(a.runner.Output())
	if a.finishedAt == 0 && a.runner.Finished() {
		a.finishedAt = a.runner.Ticks
	}
	return nil
}

func (a *autoplay) done() bool {
	return a.finishedAt > 0 && a.runner.Ticks >= a.finishedAt+lingerTicks
}

func (a *autoplay) close() { a.pilot.Stop() }

type replay struct {
	*runner.Replay
	ignored input.Tick
}

func (r *replay) step(p platform.Platform) error {
	p.Poll(&r.ignored)
	if r.done() {
		return nil
	}
	return r.Step()
}

func (r *replay) done() bool { return r.Recording.Done() }
func (r *replay) close()     {}
