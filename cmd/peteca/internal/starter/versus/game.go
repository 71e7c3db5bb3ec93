package main

import (
	"time"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/physics"
)

// The rules read the input through input.Player alone. That is all that they need to be played online.

const name, title = "starter", "starter" // saves and online matches go by the name

const (
	seats     = 4
	rounds    = 3 // and more, while the lead is shared
	countdown = 1500 * time.Millisecond
	breather  = 1500 * time.Millisecond // after a round, and before a rematch
)

// Screen is the game's state.
type Screen int

// The screens. The game starts on the first.
const (
	Lobby Screen = iota
	Countdown
	Playing
	RoundOver
	Won
)

// Match is a resource: there is one in the world.
type Match struct {
	Seats [seats]Seat
	Size  int // bots fill the empty seats below this
	Round int
	Timer peteca.Timer
}

// SetDefaults is called when the resource is made.
func (m *Match) SetDefaults() { m.Size = seats }

// Seat is one player's part in a match.
type Seat struct {
	Taken, Bot, Ready bool
	Score             int
}

// Resize is the command that sets the size of a match. A menu sends it, so that every peer hears of it.
type Resize struct{ Size uint8 }

// Game assembles the game from plugins and systems.
func Game(app *peteca.App) {
	app.Name, app.Title = name, title
	app.Use(physics.With(physics.Settings{UnitsPerMeter: 50}), netplay.Plugin, inspect.Plugin, peteca.MuteKey)
	app.Use(art, effects, menus)

	app.OnStart(bindControls)
	peteca.OnEnter(app, Lobby, startOver, freezeFloe)
	peteca.OnEnter(app, Countdown, startRound, freezeFloe, spawnPenguins, spawnProps)
	peteca.OnEnter(app, RoundOver, endRound)
	app.OnTick(resize, seatPlayers, getReady).If(peteca.In(Lobby))
	app.OnTick(playBots, steerPenguins, meltFloe, sinkBodies, findSurvivor).If(peteca.In(Playing))
	app.OnTick(moveOn)

	app.Autoplay(bot)
	peteca.Report(app, summarize)
}

func startOver(w *ecs.World) {
	m := ecs.Resource[Match](w)
	*m = Match{Size: m.Size}
}

func resize(w *ecs.World) {
	for i := range seats {
		for c := range input.Commands[Resize](peteca.Input(w).Player(i)) {
			ecs.Resource[Match](w).Size = min(max(int(c.Size), 2), seats) // another machine can send anything
		}
	}
}

func seatPlayers(w *ecs.World) {
	m, changed := ecs.Resource[Match](w), false
	for i, was := range m.Seats {
		joined := peteca.Input(w).Player(i).Joined()
		if now := (Seat{Taken: joined || i < m.Size, Bot: !joined}); now.Taken != was.Taken || now.Bot != was.Bot {
			m.Seats[i], changed = now, true
		}
	}
	if changed {
		spawnPenguins(w)
	}
}

// getReady starts the match when all who are there have said so.
func getReady(w *ecs.World) {
	ready, waiting := 0, 0
	for p := range peteca.Input(w).Players() {
		seat := &ecs.Resource[Match](w).Seats[p.Index()]
		if p.Pressed(dash) {
			seat.Ready = !seat.Ready
			peteca.Audio(w).Play(blip)
		}
		if seat.Ready {
			ready++
		} else if p.Connected() {
			waiting++
		}
	}
	if ready > 0 && waiting == 0 {
		peteca.SetState(w, Countdown)
	}
}

func startRound(w *ecs.World) {
	m := ecs.Resource[Match](w)
	m.Round++
	m.Timer = peteca.After(countdown)
}

// findSurvivor gives a point to those who outlast a penguin, and ends the round with the last.
func findSurvivor(w *ecs.World) {
	for _, fell := range ecs.Events[Fell](w) {
		for _, p := range standing.Each(w) {
			if fell.Penguin {
				ecs.Resource[Match](w).Seats[p.Seat].Score++
			}
		}
	}
	if standing.Count(w) <= 1 {
		peteca.SetState(w, RoundOver)
	}
}

func endRound(w *ecs.World) {
	ecs.Resource[Match](w).Timer = peteca.After(breather)
	for _, body := range ecs.Each[physics.Body](w) {
		body.Drag, body.Spin = 20, 0
	}
}

// moveOn leaves the screens that end by themselves.
func moveOn(w *ecs.World) {
	m := ecs.Resource[Match](w)
	m.Timer.Advance(peteca.Clock(w).Step)
	switch screen := peteca.State[Screen](w); {
	case m.Timer.Running():
	case screen == Countdown:
		peteca.SetState(w, Playing)
	case screen == RoundOver && (m.Round < rounds || m.leader() < 0):
		peteca.SetState(w, Countdown)
	case screen == RoundOver:
		m.Timer = peteca.After(breather)
		peteca.SetState(w, Won)
	case screen == Won:
		for p := range peteca.Input(w).Players() {
			if p.Pressed(dash) {
				peteca.SetState(w, Lobby)
			}
		}
	}
}

// leader returns the seat with the most points, or -1 if they are shared.
func (m *Match) leader() int {
	leader, most := -1, 0
	for i, seat := range m.Seats {
		if seat.Score > most {
			leader, most = i, seat.Score
		} else if seat.Score == most {
			leader = -1
		}
	}
	return leader
}

type summary struct {
	peteca.Outcome
	Rounds int        `json:"rounds"`
	Scores [seats]int `json:"scores"`
}

func summarize(w *ecs.World) summary {
	m := ecs.Resource[Match](w)
	s := summary{Outcome: peteca.Outcome{Finished: peteca.State[Screen](w) == Won}, Rounds: m.Round}
	for i, seat := range m.Seats {
		s.Scores[i] = seat.Score
	}
	return s
}
