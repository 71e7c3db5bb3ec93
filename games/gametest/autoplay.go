package gametest

import (
	"time"

	"github.com/peteca-engine/peteca"
)

// autoplayLimit is the game time after which a bot is taken to be stuck.
const (
	autoplayLimit = 30 * time.Minute
	autoplaySteps = int(autoplayLimit / time.Second * peteca.TickRate)
)

// Autoplay lets the game's bot play until the game is [Game.Finished].
func (g *Game) Autoplay() {
	g.t.Helper()
	g.AutoplayUntil(g.Finished)
}

// AutoplayUntil lets the game's bot play until done is true, which is the way to
// reach a late scene. The bot keeps its place, and whatever it holds down, for
// the next call; [Game.TakeOver] dismisses it.
func (g *Game) AutoplayUntil(done func() bool) {
	g.t.Helper()
	g.startBot()
	if g.peer != nil {
		g.peer.botPlays = true
		defer func() { g.peer.botPlays = false }()
		g.peer.match.within(autoplaySteps, done)
		return
	}
	for left := autoplaySteps; !done(); left-- {
		if left == 0 {
			g.Fatalf("the bot played for %v in vain", autoplayLimit)
		}
		g.check(g.stepBot())
	}
}

func (g *Game) startBot() {
	g.t.Helper()
	if g.pilot == nil {
		pilot, err := g.runner.Autoplay(&g.device.Queue)
		g.check(err)
		g.pilot = pilot
	}
}

func (g *Game) stepBot() error {
	if err := g.pilot.Step(&g.tick); err != nil {
		return err
	}
	g.ticked()
	return nil
}

// TakeOver ends the bot, and runs a tick in which it lets go of everything.
func (g *Game) TakeOver() {
	g.t.Helper()
	g.stopBot()
	g.Step(1)
}

func (g *Game) stopBot() {
	if g.pilot != nil {
		g.pilot.Stop()
		g.pilot = nil
	}
}
