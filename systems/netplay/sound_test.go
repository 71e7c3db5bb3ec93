package netplay_test

import (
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
