package peteca

import (
	"slices"
	"strings"
	"time"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
)

// Bot plays a game through its input, as straight-line code:
//
//	func bot(p *peteca.Player) {
//		p.Click("PLAY")
//		p.Hold(input.KeyRight)
//		p.Until(func() bool { return p.Sees("You win") })
//	}
//
// It takes turns with the game, so it may read the world at any point, and it
// is stopped wherever it is when the run ends.
type Bot func(*Player)

// Autoplay names the bot that plays the game under -autoplay and in tests.
func (a *App) Autoplay(bot Bot) { a.bot = bot }

// PlayerHost runs a game for a [Player]. A [Pilot] and package gametest supply one.
type PlayerHost interface {
	// Step runs one tick on the next input from the player's queue.
	Step()
	// Texts returns the strings that the game draws now.
	Texts() []string
	// Helper and Fatalf are those of [testing.TB]. Fatalf does not return.
	Helper()
	Fatalf(format string, args ...any)
}

// Player is the hands and eyes of a [Bot] or a test. All that it does enters the
// game as ordinary input. A method that names a whole gesture, such as Press,
// Tap or Click, runs the ticks that the gesture takes; one that names half of
// one, such as Hold, takes effect in the next tick and runs none.
type Player struct {
	// Patience is how long [Player.Until] waits, in game time: two minutes at first.
	Patience time.Duration

	world   *ecs.World
	queue   *input.Queue
	host    PlayerHost
	held    []input.Key
	fingers []*Finger
	pads    [input.MaxGamepads]input.Gamepad
}

// NewPlayer returns a player whose input goes to queue.
func NewPlayer(w *ecs.World, queue *input.Queue, host PlayerHost) *Player {
	return &Player{Patience: 2 * time.Minute, world: w, queue: queue, host: host}
}

// World returns the world, to be read. A change made to it is no input, so the
// run would not replay.
func (p *Player) World() *ecs.World { return p.world }

// Step runs a number of ticks.
func (p *Player) Step(ticks int) {
	p.host.Helper()
	for range ticks {
		p.host.Step()
	}
}

// Wait runs the ticks of a length of game time.
func (p *Player) Wait(d time.Duration) {
	p.host.Helper()
	p.Step(ticksIn(d))
}

// Until runs ticks until done is true, which may be at once. It fails after [Player.Patience].
func (p *Player) Until(done func() bool) {
	p.host.Helper()
	if !p.Within(p.Patience, done) {
		p.Fatalf("waited %v in vain", p.Patience)
	}
}

// Within runs ticks until done is true or the time is up, and reports which.
func (p *Player) Within(d time.Duration, done func() bool) bool {
	p.host.Helper()
	for left := ticksIn(d); !done(); left-- {
		if left <= 0 {
			return false
		}
		p.host.Step()
	}
	return true
}

// Fatalf ends the bot or the test with a message, and adds what is on screen.
func (p *Player) Fatalf(format string, args ...any) {
	p.host.Helper()
	p.host.Fatalf(format+"; the screen shows %q", append(args, p.Texts())...)
}

// Texts returns every string that is visible, in the order of drawing.
func (p *Player) Texts() []string { return slices.Clone(p.host.Texts()) }

// Sees reports whether text is a visible string, or part of one.
func (p *Player) Sees(text string) bool {
	return slices.ContainsFunc(p.host.Texts(), func(shown string) bool { return strings.Contains(shown, text) })
}

// UntilSees runs ticks until text is visible. It fails after [Player.Patience].
func (p *Player) UntilSees(text string) {
	p.host.Helper()
	if !p.Within(p.Patience, func() bool { return p.Sees(text) }) {
		p.Fatalf("waited %v in vain for %q", p.Patience, text)
	}
}

func ticksIn(d time.Duration) int { return int((d*TickRate + time.Second/2) / time.Second) }
