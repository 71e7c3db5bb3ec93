package peteca

import (
	"errors"
	"fmt"
	"iter"
	"runtime/debug"

	"github.com/peteca-engine/peteca/platform/input"
)

// graceTicks is how long a game has to finish by itself after its bot has returned.
const graceTicks = 30 * TickRate

// Pilot lets a game's [Bot] play. The bot is a coroutine: it runs until it needs
// a tick, and then the game does, so the two never run at once.
type Pilot struct {
	runner *Runner
	queue  *input.Queue
	resume func() (struct{}, bool)
	stop   func()
	yield  func(struct{}) bool
	ahead  bool // no tick has run on the input of the bot's last turn
	idle   int  // ticks since the bot returned
	err    error
}

// unwind is the panic that takes a bot's stack apart when it has to stop.
type unwind struct{}

// Autoplay readies the bot of [App.Autoplay], and stops any that played before.
// Its input goes to queue, whose environment is the device that it plays on.
func (r *Runner) Autoplay(queue *input.Queue) (*Pilot, error) {
	bot := r.App.bot
	if bot == nil {
		return nil, fmt.Errorf("%s has no bot: give it one with App.Autoplay", r.App.Name)
	}
	if r.pilot != nil {
		r.pilot.Stop()
	}
	p := &Pilot{runner: r, queue: queue}
	r.pilot = p
	p.resume, p.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (unwind{}) {
				p.err = fmt.Errorf("the bot panicked at tick %d: %v\n\n%s", r.ticks, cause, debug.Stack())
			}
		}()
		p.yield = yield
		player := NewPlayer(r.App.World, queue, pilotHost{p})
		defer player.ReleaseAll()
		if r.ticks == 0 {
			player.Step(1) // so that it never sees a world that has not started
		}
		bot(player)
	})
	return p, nil
}

// Step is [Runner.Step] on the bot's input, with which it overwrites t. It fails if
// the bot has given up, or returned long ago from a game that is still unfinished.
func (p *Pilot) Step(t *input.Tick) error {
	if !p.ahead && !p.play() && p.err == nil {
		p.runner.botDone = true
		if p.idle++; p.idle > graceTicks && !p.runner.Finished() {
			return errors.New("the bot has returned, and the game does not report that it is finished: see peteca.Report")
		}
	}
	if p.err != nil {
		return p.err
	}
	p.queue.Next(t)
	err := p.runner.Step(t)
	p.ahead = p.runner.Waiting()
	return err
}

// play gives the bot a turn, and reports whether it wants more.
func (p *Pilot) play() bool {
	_, playing := p.resume()
	return playing
}

// Stop ends the bot wherever it is, and has it let go of all that it holds.
func (p *Pilot) Stop() { p.stop() }

// pilotHost is a pilot as its bot's player sees it.
type pilotHost struct{ *Pilot }

func (h pilotHost) Step() {
	if !h.yield(struct{}{}) {
		panic(unwind{})
	}
}

func (h pilotHost) Texts() []string { return h.runner.Texts(1) }

func (h pilotHost) Helper() {}

func (h pilotHost) Fatalf(format string, args ...any) {
	h.err = fmt.Errorf("the bot gave up at tick %d: %s", h.runner.ticks, fmt.Sprintf(format, args...))
	panic(unwind{})
}
