package gametest

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/transport"
)

// matchPatience is how many sixtieths of a second a match has to get where a test wants it.
const matchPatience = 120 * peteca.TickRate

// Match is an online game whose peers all run in one test, over a simulated network.
//
//	m := gametest.StartMatch(t, Game, 2, transport.Conditions{RoundTrip: 150 * time.Millisecond, Loss: 0.1})
//	m.Peers[1].LocalSeat().Press("jump")
//	m.Stop()
//
// Whatever runs a tick of one peer lets time pass for all. Peers that come to differ
// fail the test, which names the system that is to blame and the local state that it read.
type Match struct {
	// Peers are in the order of their arrival, so the players come first. [Game.Restart]
	// and [Game.Kill] bring one back as a new process, which joins late.
	Peers []*Game
	// Network carries their packets. Its conditions may change at any time.
	Network *transport.Network

	t        testing.TB
	game     peteca.Plugin
	options  []Option
	players  int
	arrivals uint64
}

// peer is what a [Game] has more when it is in a match.
type peer struct {
	match     *Match
	end       *transport.End
	spectates bool
	botPlays  bool
}

// StartMatch starts a peer for each player, and runs until all have had their first tick.
// The game must use netplay's plugin. The options are those of the first peer; the others
// have other windows, as real ones would.
func StartMatch(t testing.TB, game peteca.Plugin, players int, network transport.Conditions, options ...Option) *Match {
	t.Helper()
	m := &Match{Network: transport.NewNetwork(network), t: t, game: game, options: options, players: players}
	for range players {
		m.add(false, nil)
	}
	m.Until(m.all(func(g *Game) bool { return g.Ticks() > 0 }))
	return m
}

// Join adds a peer to a match that is under way, and runs until it has the world. It
// takes the place of a player who has dropped out, if there is one, and otherwise watches.
func (m *Match) Join(options ...Option) *Game {
	m.t.Helper()
	return m.join(false, options)
}

// Spectate is [Match.Join] for a peer that never plays.
func (m *Match) Spectate(options ...Option) *Game {
	m.t.Helper()
	return m.join(true, options)
}

func (m *Match) join(spectates bool, options []Option) *Game {
	m.t.Helper()
	g := m.add(spectates, options)
	g.Step(2) // the first tick only starts the game, and its screen is not the match's
	return g
}

func (m *Match) add(spectates bool, options []Option) *Game {
	m.t.Helper()
	windows := [][]Option{nil, {Size(390, 844), Touch(), ReducedMotion()}, {Size(1921, 1080)}, {Size(800, 600)}}
	g := &Game{t: m.t, game: m.game, settings: newSettings(slices.Concat(m.options, windows[len(m.Peers)%len(windows)], options))}
	g.settings.seed += m.arrivals // which the first peer's replaces
	g.peer = &peer{match: m, spectates: spectates}
	m.t.Cleanup(g.close)
	m.Peers = append(m.Peers, g)
	g.check(g.open(nil))
	return g
}

// connect returns the game with a place on the network.
func (p *peer) connect(game peteca.Plugin) peteca.Plugin {
	m := p.match
	p.end, p.botPlays = m.Network.Join(), false
	m.arrivals++
	return func(app *peteca.App) {
		ecs.Attach(app.World, &transport.Connection{Transport: p.end, Players: m.players, Spectate: p.spectates, Arrived: m.arrivals})
		if app.Use(game); !app.Driven() {
			peteca.Fail(app.World, errors.New("the game cannot be played online: add app.Use(netplay.Plugin)"))
		}
	}
}

// Cut breaks a peer's connection, or mends it.
func (m *Match) Cut(g *Game, cut bool) { g.peer.end.Cut = cut }

// Leave closes a peer as its player would, and takes it out of Peers. After [Match.Cut] the others are not told.
func (m *Match) Leave(g *Game) {
	g.runner.Save()
	g.close()
	m.Peers = slices.DeleteFunc(slices.Clone(m.Peers), func(other *Game) bool { return other == g })
}

// Step lets a number of sixtieths of a second pass. In each a peer runs one tick, unless it
// waits for the others or catches up with them.
func (m *Match) Step(steps int) {
	m.t.Helper()
	for range steps {
		m.Network.Advance(peteca.TickDuration)
		for i, g := range m.Peers {
			if err := g.stepPeer(); err != nil {
				m.t.Fatalf("peer %d: %v%s", i, err, m.blame(g, err))
			}
		}
	}
}

// Wait lets a length of time pass.
func (m *Match) Wait(d time.Duration) {
	m.t.Helper()
	m.Step(int(d * peteca.TickRate / time.Second))
}

// Until lets time pass until done is true, which may be at once. It fails after two minutes.
func (m *Match) Until(done func() bool) {
	m.t.Helper()
	m.within(matchPatience, done)
}

func (m *Match) within(steps int, done func() bool) {
	m.t.Helper()
	for left := steps; !done(); left-- {
		if left == 0 {
			var screens [][]string
			for _, g := range m.Peers {
				screens = append(screens, g.Texts())
			}
			m.t.Fatalf("waited %d seconds in vain; the peers' screens show %q", steps/peteca.TickRate, screens)
		}
		m.Step(1)
	}
}

func (m *Match) all(holds func(*Game) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(m.Peers, func(g *Game) bool { return !holds(g) }) }
}

func (g *Game) stepPeer() error {
	if !g.peer.botPlays {
		return g.step()
	}
	return g.stepBot()
}

// Autoplay lets each peer's bot play until the game is [Game.Finished] on all, and returns [Match.Stop].
func (m *Match) Autoplay() uint64 {
	m.t.Helper()
	m.AutoplayUntil(m.all((*Game).Finished))
	return m.Stop()
}

// AutoplayUntil lets each peer's bot play until done is true.
func (m *Match) AutoplayUntil(done func() bool) {
	m.t.Helper()
	for _, g := range m.Peers {
		g.startBot()
		g.peer.botPlays = true
		defer func() { g.peer.botPlays = false }()
	}
	m.within(autoplaySteps, done)
}

// Stop ends the match: every peer runs to one tick, and confirms it. Stop fails unless they
// then have one hash, and returns that. Their worlds hold no guess from then on.
func (m *Match) Stop() uint64 {
	m.t.Helper()
	tickOf := func(g *Game) int { return int(peteca.Clock(g.World()).Tick) }
	last := 0
	for _, g := range m.Peers {
		last = max(last, tickOf(g))
	}
	for _, g := range m.Peers {
		g.runner.StopAfter(g.Ticks() + last - tickOf(g))
	}
	m.Until(m.all(func(g *Game) bool { return g.runner.Stopped() }))
	for i, g := range m.Peers {
		if got, want := g.Hash(), m.Peers[0].Hash(); got != want {
			m.t.Fatalf("peer %d has the hash %016x at tick %d, and peer 0 has %016x at tick %d", i, got, tickOf(g), want, tickOf(m.Peers[0]))
		}
	}
	return m.Peers[0].Hash()
}
