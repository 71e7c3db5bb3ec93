package launch

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/platform/headless"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/storage"
)

const (
	// lingerTicks is how long autoplay goes on after the game has finished.
	lingerTicks = 60
	// seedLimit bounds a seed that nobody chose, so that it is easy to type.
	seedLimit = 1_000_000_000
)

// start makes the runner, whose input comes from devices, a bot or a recording.
func (r *run) start(game peteca.Plugin) (err error) {
	for _, e := range r.extensions {
		if game, err = e.Wrap(game); err != nil {
			return err
		}
	}
	if r.replay != "" {
		if err := r.startReplay(game); err != nil {
			return fmt.Errorf("cannot replay %s: %w", r.replay, err)
		}
		return nil
	}
	if !r.seeded {
		r.seed = rand.Uint64N(seedLimit)
	}
	config := r.config()
	switch {
	case r.data != "":
		config.Store = storage.Dir(r.data)
	case !r.autoplay: // a bot neither starts from the player's progress nor replaces it
		config.Store = defaultStore()
	}
	r.runner, err = peteca.NewRunner(game, config)
	return err
}

func (r *run) config() peteca.RunConfig {
	return peteca.RunConfig{
		Seed: r.seed, Choices: r.choices, Flags: r.ownSet, Replay: r.recorded,
		RealTime: !r.headless && !r.autoplay, Warn: r.warn,
	}
}

func (r *run) startReplay(game peteca.Plugin) error {
	file, err := openInput(r.replay)
	if err != nil {
		return err
	}
	defer file.Close()
	if r.recorded, err = peteca.ReadRecording(file); err != nil {
		return err
	}
	if r.seeded && r.seed != r.recorded.Seed {
		return fmt.Errorf("it was recorded with -seed %d, not %d", r.recorded.Seed, r.seed)
	}
	r.seed = r.recorded.Seed
	for _, name := range slices.Sorted(maps.Keys(r.choices)) {
		if was, ok := r.recorded.Choices[name]; ok && was != r.choices[name] {
			return fmt.Errorf("it was recorded with %s, not %s", choiceFlag(name, was), r.choices[name])
		}
	}
	if err := r.adopt(r.recorded.Flags); err != nil {
		return err
	}
	r.runner, err = peteca.NewRunner(game, r.config())
	return err
}

// viewport is the device to open: the one that a replay starts on, or the one that the flags describe.
func (r *run) viewport() input.Environment {
	if r.recorded != nil && r.recorded.Viewport.X() >= 1 && r.recorded.Viewport.Y() >= 1 {
		return input.Environment{Viewport: r.recorded.Viewport}
	}
	return r.environment()
}

// step runs one tick. The platform is polled even for a bot or a recording, which then replaces its input.
func (r *run) step() error {
	r.display.Poll(&r.input)
	if scale := r.display.Surface().Scale; scale != 1 {
		r.input.PixelRatio = scale
	}
	switch {
	case r.inputIsOver():
		return nil
	case r.bot != nil:
		return r.bot.step(r.runner, &r.input)
	}
	return r.runner.Step(&r.input)
}

func (r *run) inputIsOver() bool {
	return r.runner.Stopped() || r.recorded != nil && !r.runner.Replaying()
}

// bot plays on a simulated device, so that it plays the same game in any window.
type bot struct {
	pilot  *peteca.Pilot
	device *headless.Platform
}

func (r *run) startBot() (err error) {
	if r.autoplay {
		r.bot = &bot{device: headless.New(r.environment(), 1)}
		r.bot.pilot, err = r.runner.Autoplay(&r.bot.device.Queue)
	}
	return err
}

func (b *bot) step(runner *peteca.Runner, t *input.Tick) error {
	if err := b.pilot.Step(t); err != nil {
		return err
	}
	b.device.Apply(runner.Output())
	if at := runner.FinishedAt(); at > 0 {
		runner.StopAfter(at + lingerTicks)
	}
	return nil
}
