package netplay_test

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/sound"
)

func TestASourceIsNotStartedAgainByARollbackAcrossItsSpawn(t *testing.T) {
	rising := make([]audio.Sample, 2*audio.SampleRate)
	for i := range rising {
		rising[i] = audio.Sample{float32(i) / 1e5, 0}
	}
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(controls, sound.Plugin)
		siren := ecs.AddAsset(app.World, "siren", audio.NewSound(rising))
		app.OnTick(func(w *ecs.World) {
			if peteca.Input(w).Player(0).Pressed("fire") {
				w.Spawn(ecs.With(sound.Source{Sound: siren}), ecs.With(sound.Listener{}))
			}
		})
	}, 2, rough)
	m.Peers[0].LocalSeat().Press("fire")
	var reached float32
	for i := range 60 {
		m.Peers[1].LocalSeat().Steer("move", mgl32.Vec2{float32(i%2) - 0.5, 0})
		m.Step(1)
		for _, s := range peteca.Audio(m.Peers[0].World()).Render(peteca.TickDuration) {
			if s[0] < reached {
				t.Fatalf("in step %d the sound falls from %v to %v", i, reached, s[0])
			}
			reached = s[0]
		}
	}
	if rollbacks := status(m.Peers[0]).Rollbacks; reached < 0.35 || rollbacks < 5 {
		t.Errorf("after %d rollbacks the sound has reached %v", rollbacks, reached)
	}
}

func TestOnlyAStopThatReallyHappensEndsASound(t *testing.T) {
	hum := audio.NewSound(slices.Repeat([]audio.Sample{{0.5, 0.5}}, 1000))
	type fuel struct{ Burnt int }
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(controls)
		app.OnTick(func(w *ecs.World) {
			mixer, driver, tank := peteca.Audio(w), peteca.Input(w).Player(0), ecs.Resource[fuel](w)
			if driver.Pressed("fire") { // which starts it again
				mixer.Stop(hum, 0)
				mixer.PlayWith(hum, audio.Playback{Loop: true})
			}
			if driver.Axis("move").X() > 0 {
				if tank.Burnt++; tank.Burnt == 22 {
					mixer.Stop(hum, 0)
				}
			}
		})
	}, 2, rough)
	driver := m.Peers[0].LocalSeat()
	want := func(when string, level float32) {
		t.Helper()
		m.Step(60)
		for i, peer := range m.Peers {
			if mix := peteca.Audio(peer.World()).Render(4 * peteca.TickDuration); mix[len(mix)-1][0] != level {
				t.Errorf("%s, peer %d hears %v, want %v", when, i, mix[len(mix)-1][0], level)
			}
		}
	}
	for range 2 {
		driver.Press("fire")
		want("after a start", 0.5)
	}
	for range 20 {
		driver.Steer("move", mgl32.Vec2{1, 0})
		m.Step(1)
	}
	driver.Steer("move", mgl32.Vec2{})
	want("with a little fuel, which the other peer guessed was burnt", 0.5)
	for range 5 {
		driver.Steer("move", mgl32.Vec2{1, 0})
		m.Step(1)
	}
	want("with none", 0)
}
