package launch

import (
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/internal/recording"
	"github.com/peteca-engine/peteca/internal/session"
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

// start makes the session and its source.
func (r *run) start(game peteca.Plugin) (err error) {
	config := session.Config{Seed: r.seed, Physics: r.physics, RealTime: !r.headless && !r.autoplay, Warn: r.warn}
	if r.replay != "" {
		if err := r.startReplay(game, config); err != nil {
			return fmt.Errorf("cannot replay %s: %w", r.replay, err)
		}
		return nil
	}
	if !r.seeded {
		config.Seed = rand.Uint64N(session.SeedLimit)
	}
	switch {
	case r.data != "":
		config.Store = storage.Dir(r.data)
	case r.autoplay:
		config.Store = storage.Memory{} // a bot neither starts from the player's progress nor replaces it
	default:
		config.Store = defaultStore()
	}
	if r.session, err = session.New(game, config); err != nil {
		return err
	}
	r.source = &devices{session: r.session}
	if r.autoplay {
		bot := &autoplay{session: r.session, device: headless.New(r.environment(), 1)}
		if bot.pilot, err = r.session.NewPilot(r.session.App.Bot(), &bot.device.Queue); err != nil {
			r.session.Close()
		}
		r.source = bot
	}
	return err
}

func (r *run) startReplay(game peteca.Plugin, config session.Config) error {
	file, err := os.Open(r.replay)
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
	played, err := session.NewReplay(game, recorded, config)
	if err != nil {
		return err
	}
	if recorded.Ending == recording.Truncated {
		r.warn(fmt.Errorf("%s is truncated: playing the %d ticks that it holds", r.replay, recorded.Ticks))
	}
	r.session, r.source = played.Session, &replay{Replay: played}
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
	session *session.Session
	tick    input.Tick
}

func (d *devices) step(p platform.Platform) error {
	p.Poll(&d.tick)
	return d.session.Step(&d.tick)
}

func (d *devices) done() bool { return false }
func (d *devices) close()     {}

// autoplay gives the bot a simulated device, so that it plays the same game in any window.
type autoplay struct {
	session    *session.Session
	pilot      *session.Pilot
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
	if err := a.session.Step(&a.tick); err != nil {
		return err
	}
	a.device.Apply(a.session.Output())
	if a.finishedAt == 0 && a.session.Finished() {
		a.finishedAt = a.session.Ticks
	}
	return nil
}

func (a *autoplay) done() bool {
	return a.finishedAt > 0 && a.session.Ticks >= a.finishedAt+lingerTicks
}

func (a *autoplay) close() { a.pilot.Stop() }

type replay struct {
	*session.Replay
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
