package netplay_test

import (
	"math/rand/v2"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/vec"
)

var (
	// rough is a bad connection between continents.
	rough = transport.Conditions{RoundTrip: 150 * time.Millisecond, Jitter: 30 * time.Millisecond, Loss: 0.1, Duplication: 0.02, Reordering: 0.02, Seed: 1}
	// slow loses nothing, and always has the peers guess.
	slow = transport.Conditions{RoundTrip: 130 * time.Millisecond}
)

// The brawl has one of everything that a rollback must bring back: bodies, spawns and
// despawns, children, references, timers, events, states, chance and commands.
type (
	fighter struct {
		Player   int
		LastShot ecs.Entity
	}
	shot struct {
		Owner ecs.Entity
		Fuse  peteca.Timer
	}
	trail  struct{ Shade float32 }
	burnt  struct{ Owner ecs.Entity }
	taunt  struct{ Text string }
	round  uint8
	ledger struct {
		Shots, Burnt, AwayTicks [4]int
		Taunts                  []string
		Rounds                  int
	}
)

const (
	fighting round = iota
	resting
)

func controls(app *peteca.App) {
	app.Name = "brawl"
	app.Use(netplay.Plugin)
	app.OnStart(func(w *ecs.World) {
		peteca.Input(w).Bind("fire", input.KeySpace)
		peteca.Input(w).BindAxis("move", input.LeftStick())
	})
}

func brawl(app *peteca.App) {
	app.Use(controls, physics.Plugin)
	app.OnStart(spawnFighters)
	app.OnTick(countBurnt) // which reads the events of the tick before
	app.OnTick(fight).If(peteca.In(fighting))
	app.OnTick(burnFuses, listen)
	peteca.OnEnter(app, resting, func(w *ecs.World) {
		ecs.Resource[ledger](w).Rounds++
		peteca.SetState(w, fighting)
	})
	app.Autoplay(func(p *peteca.Player) {
		random := rand.New(rand.NewPCG(uint64(p.LocalSeat().Index()+2), 0))
		for {
			p.LocalSeat().Steer("move", mgl32.Vec2{random.Float32() - 0.5, random.Float32() - 0.5})
			p.LocalSeat().HoldIf("fire", random.IntN(2) == 0)
			p.Step(1 + random.IntN(30))
		}
	})
}

func spawnFighters(w *ecs.World) {
	for p := range peteca.Input(w).Players() {
		at := components.At2D(float32(p.Index()), peteca.Random(w, "places").Float32())
		w.Spawn(ecs.With(at), ecs.With(physics.Dynamic(physics.Circle(0.4))), ecs.With(fighter{Player: p.Index()}))
	}
}

func fight(w *ecs.World) {
	for e, f := range ecs.Each[fighter](w) {
		p, at := peteca.Input(w).Player(f.Player), ecs.Get[components.Transform](w, e).XY()
		ecs.Get[physics.Body](w, e).Velocity = vec.Scale(p.Axis("move"), 3).Sub(at)
		if !p.Pressed("fire") {
			continue
		}
		ecs.Resource[ledger](w).Shots[f.Player]++
		fuse := peteca.After(time.Duration(2+peteca.Random(w, "fuses").IntN(20)) * peteca.TickDuration)
		f.LastShot = w.Spawn(ecs.With(components.At2D(at.X()+0.6, at.Y())), ecs.With(physics.Dynamic(physics.Circle(0.1))), ecs.With(shot{e, fuse}))
		w.SpawnChild(f.LastShot, ecs.With(trail{peteca.Random(w, "shades").Float32()}))
	}
}

func burnFuses(w *ecs.World) {
	for e, s := range ecs.Each[shot](w) {
		if s.Fuse.Advance(peteca.Clock(w).Step) {
			ecs.Publish(w, burnt{s.Owner})
			w.Despawn(e)
		}
	}
}

func countBurnt(w *ecs.World) {
	l := ecs.Resource[ledger](w)
	for _, b := range ecs.Events[burnt](w) {
		player := ecs.Get[fighter](w, b.Owner).Player
		if l.Burnt[player]++; l.Burnt[player]%3 == 0 {
			peteca.SetState(w, resting)
		}
	}
}

func listen(w *ecs.World) {
	l := ecs.Resource[ledger](w)
	for p := range peteca.Input(w).Players() {
		for t := range input.Commands[taunt](p) {
			l.Taunts = append(l.Taunts, t.Text)
		}
		if !p.Connected() {
			l.AwayTicks[p.Index()]++
		}
	}
}
