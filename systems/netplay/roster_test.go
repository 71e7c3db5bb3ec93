package netplay_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/ui"
)

var mishaps = flag.Int("mishaps", 2, "how many random matches to play with peers that drop and return")

func seatOf(g *gametest.Game) int { return peteca.Input(g.World()).LocalPlayer().Index() }

func connected(g *gametest.Game) (all []int) {
	for p := range peteca.Input(g.World()).Players() {
		if p.Connected() {
			all = append(all, p.Index())
		}
	}
	return all
}

// whole holds once every peer is playing, and sees so many players.
func whole(m *gametest.Match, players int) func() bool {
	return func() bool {
		seats := map[int]bool{-1: true}
		for _, g := range m.Peers {
			if seats[seatOf(g)] = true; len(connected(g)) != players || status(g).Phase != netplay.Playing {
				return false
			}
		}
		return len(seats) == players+1
	}
}

func TestSpectatorsJoinLateAndHoldUpNobody(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, rough)
	play(m, 300)
	third, fourth := m.Join(), m.Spectate()
	play(m, 200)
	if lag := tickOf(m.Peers[0]) - tickOf(third); seatOf(third) != -1 || seatOf(fourth) != -1 || lag > 20 {
		t.Errorf("the newcomers have the seats %d and %d, and are %d ticks behind", seatOf(third), seatOf(fourth), lag)
	}
	m.Cut(fourth, true)
	before := m.Peers[0].Ticks()
	play(m, 420)
	if ran := m.Peers[0].Ticks() - before; ran < 400 {
		t.Errorf("with a spectator gone silent, %d ticks ran in 420 steps", ran)
	}
	m.Cut(fourth, false)
	play(m, 200)
	m.Stop()
	replayOf(t, brawl, third)
	replayOf(t, brawl, fourth) // which holds two worlds
}

func TestAPlayerWhoDropsRejoinsAndTheOthersGoOn(t *testing.T) {
	for _, players := range []int{2, 4} {
		for _, who := range []int{0, players - 1} {
			t.Run(fmt.Sprintf("player %d of %d", who, players), func(t *testing.T) {
				m := gametest.StartMatch(t, brawl, players, rough)
				lost, other, spectator := m.Peers[who], m.Peers[1-min(who, 1)], m.Join()
				play(m, 100)
				m.Cut(lost, true)
				m.Leave(lost)
				play(m, 330)
				before := other.Ticks()
				play(m, 60)
				if slices.Contains(connected(other), who) || other.Ticks()-before < 50 || seatOf(spectator) != -1 {
					t.Fatalf("the players are %v, and %d ticks ran in a second", connected(other), other.Ticks()-before)
				}
				back := m.Join()
				m.Until(whole(m, players))
				shots := ledgerOf(other).Shots[who]
				play(m, 200)
				m.Stop()
				if l := ledgerOf(other); seatOf(back) != who || l.Shots[who] == shots || l.AwayTicks[who] < 60 {
					t.Errorf("the newcomer has the seat %d, with %+v", seatOf(back), l)
				}
				replayOf(t, brawl, back)
				replayOf(t, brawl, other)
			})
		}
	}
}

func TestAPeerWhoseConnectionBreaksComesBackByItself(t *testing.T) {
	for _, c := range [][2]int{{2, 0}, {2, 1}, {3, 0}, {3, 2}} {
		t.Run(fmt.Sprintf("player %d of %d", c[1], c[0]), func(t *testing.T) {
			m := gametest.StartMatch(t, brawl, c[0], rough)
			lost := m.Peers[c[1]]
			play(m, 60)
			m.Cut(lost, true)
			play(m, 480)
			lost.WantText("The connection is lost")
			other := m.Peers[1-min(c[1], 1)]
			missed := ledgerOf(other).AwayTicks[c[1]]
			m.Cut(lost, false)
			steps := 0
			m.Until(func() bool { steps++; return whole(m, c[0])() })
			// The world of those who went on is the one that is kept.
			if away := ledgerOf(lost).AwayTicks[c[1]]; steps > 240 || seatOf(lost) != c[1] || away < missed || missed < 100 {
				t.Fatalf("after %d steps the peer has the seat %d, and has missed %d ticks of %d", steps, seatOf(lost), away, missed)
			}
			play(m, 60)
			m.Stop()
			lost.CheckReplay()
		})
	}
}

// Neither can tell whose connection is at fault.
func TestPeersThatLoseEachOtherMeetAgain(t *testing.T) {
	for _, players := range []int{2, 3} {
		m := gametest.StartMatch(t, brawl, players, rough)
		m.Network.Loss = 1
		play(m, 480)
		if players > 2 {
			m.Peers[1].WantText("Waiting for")
		}
		m.Network.Loss = rough.Loss
		m.Until(whole(m, players))
		play(m, 60)
		m.Stop()
	}
}

func TestAProcessThatStandsStillReturnsToTheWorldOfTheOther(t *testing.T) {
	for frozen := range 2 {
		m := gametest.StartMatch(t, brawl, 2, rough)
		play(m, 60)
		all := m.Peers
		m.Peers = all[1-frozen:][:1] // as in a hidden tab
		play(m, 600)
		m.Peers = all
		m.Step(30)
		m.Until(whole(m, 2))
		if m.Stop(); ledgerOf(all[frozen]).AwayTicks[frozen] < 250 {
			t.Errorf("peer %d has %+v", frozen, ledgerOf(all[frozen]))
		}
	}
}

func TestAPlayerWhoseSeatWasTakenComesBackToWatch(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, slow)
	play(m, 60)
	away := m.Peers[1]
	m.Peers = slices.Clone(m.Peers[:1])
	m.Cut(away, true) // so that no news waits for it
	play(m, 400)
	m.Join()
	m.Until(whole(m, 2))
	m.Peers = append(m.Peers, away)
	m.Cut(away, false)
	play(m, 600)
	if seatOf(away) != -1 || len(connected(away)) != 2 {
		t.Errorf("it has the seat %d, and sees the players %v", seatOf(away), connected(away))
	}
}

func TestAPlayerRejoinsAMatchThatHasAllItsSpectators(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, slow)
	play(m, 30)
	player := m.Peers[1]
	for range netplay.MaxSpectators {
		m.Spectate()
	}
	play(m, 90)
	m.Leave(player)
	play(m, 60)
	back := m.Join()
	if play(m, 240); seatOf(back) != 1 {
		t.Errorf("it has the seat %d", seatOf(back))
	}
}

func TestAPeerThatIsSlowToStartIsWaitedFor(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 2, slow)
	all := m.Peers
	m.Peers = all[:1]
	m.Wait(20 * time.Second)
	m.Peers = all
	play(m, 120)
	if m.Stop(); ledgerOf(all[0]).AwayTicks != [4]int{} || tickOf(all[0]) < 100 {
		t.Errorf("at tick %d the ledger is %+v", tickOf(all[0]), ledgerOf(all[0]))
	}
}

func TestAGoodbyeSparesTheOthersTheTimeout(t *testing.T) {
	m := gametest.StartMatch(t, brawl, 3, slow)
	spectator := m.Spectate()
	for _, want := range [][]int{{1, 2}, {2}} {
		play(m, 30)
		m.Leave(m.Peers[0])
		m.Wait(time.Second)
		if got := connected(spectator); !slices.Equal(got, want) {
			t.Fatalf("a second after a goodbye the players are %v, want %v", got, want)
		}
	}
	m.Leave(m.Peers[0])
	m.Wait(time.Second)
	spectator.WantText("Every player has left")
}

func TestALateArrivalShowsTheMatchAndNotItsOwnStart(t *testing.T) {
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(brawl, ui.Plugin)
		app.OnUI(func(w *ecs.World) { ui.For(w).Labelf("Under way: %t", peteca.Clock(w).Tick > 30) })
	}, 2, slow)
	m.Wait(time.Second)
	m.Spectate().WantText("Under way: true")
}

func TestAMatchOutlivesAnyRunOfMishaps(t *testing.T) {
	for seed := range uint64(*mishaps) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random, network := rand.New(rand.NewPCG(seed, 0)), rough
			network.Seed = seed
			players := 2 + random.IntN(3)
			m := gametest.StartMatch(t, brawl, players, network)
			m.Spectate()
			for range 4 {
				g, other := m.Peers[random.IntN(len(m.Peers))], m.Peers[random.IntN(len(m.Peers))]
				switch random.IntN(5) {
				case 0:
					g.Kill()
				case 1:
					g.Restart()
				case 2:
					m.Network.Loss = 1
					play(m, random.IntN(600))
					m.Network.Loss = network.Loss
				default:
					m.Cut(g, true)
					play(m, random.IntN(100))
					m.Cut(other, true)
					play(m, random.IntN(500))
					m.Cut(g, false)
					play(m, random.IntN(100))
					m.Cut(other, false)
				}
				play(m, 60)
				m.AutoplayUntil(func() bool { return whole(m, players)() || tickOf(m.Peers[0]) > 20_000 })
			}
			play(m, 400)
			m.Until(whole(m, players))
			m.Stop()
			m.Peers[0].CheckReplay()
		})
	}
}
