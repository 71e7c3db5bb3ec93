package sound_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/gametest"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/platform/audio/audiotest"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/transport"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/netplay"
	"github.com/peteca-engine/peteca/systems/sound"
)

// level is three seconds of one value, in which every change of gain shows.
var (
	level      = audio.NewSound(slices.Repeat([]audio.Sample{{0.5, 0.5}}, 3*audio.SampleRate))
	levelAsset = ecs.NamedAsset[audio.Sound]("level")
)

type hall struct {
	*gametest.Game
	t    *testing.T
	last audio.Sample
}

func open(t *testing.T, start func(w *ecs.World)) *hall {
	return &hall{t: t, Game: gametest.Start(t, func(app *peteca.App) {
		app.Use(draw.Plugin, sound.Plugin)
		ecs.AddAsset(app.World, "level", level)
		app.OnStart(start)
	}, gametest.Size(800, 600))}
}

// listen runs ticks, and returns the gains at their end. It fails on a click.
func (h *hall) listen(ticks int) (left, right float64) {
	h.t.Helper()
	for range ticks {
		h.Step(1)
		for _, s := range peteca.Audio(h.World()).Render(time.Second / 60) {
			if math.Abs(float64(s[0]-h.last[0]))+math.Abs(float64(s[1]-h.last[1])) > 0.005 {
				h.t.Fatalf("the sound clicks, from %v to %v", h.last, s)
			}
			h.last = s
		}
	}
	return float64(2 * h.last[0]), float64(2 * h.last[1])
}

func (h *hall) want(when string, left, right float64) {
	h.t.Helper()
	if l, r := h.listen(6); !(math.Abs(l-left) < 0.01 && math.Abs(r-right) < 0.01) {
		h.t.Errorf("%s, the gains are %.3f and %.3f, want %.3f and %.3f", when, l, r, left, right)
	}
}

func (h *hall) move(e ecs.Entity, to components.Transform) {
	*ecs.Get[components.Transform](h.World(), e) = to
}

func source(w *ecs.World, at components.Transform) ecs.Entity {
	return w.Spawn(ecs.With(at), ecs.With(sound.Source{Sound: levelAsset}))
}

func TestASourceIn3DFollowsItselfAndTheListener(t *testing.T) {
	var camera, fire ecs.Entity
	h := open(t, func(w *ecs.World) {
		camera, fire = w.Spawn(ecs.With(components.Camera3D{})), source(w, components.At(0, 0, -25))
	})
	h.want("half of the reach ahead", 0.25, 0.25)
	h.move(fire, components.At(5, 0, 0))
	h.want("to the right", 0.15*0.81, 0.81)
	h.move(camera, components.At(0, 0, 0).WithYaw(math.Pi))
	h.want("with the camera turned round", 0.81, 0.15*0.81)
	hero := h.World().Spawn(ecs.With(components.At(10, 0, 0).WithYaw(1)), ecs.With(sound.Listener{Reach: 10}))
	h.want("from a listener, with the camera's sides", 0.15*0.25, 0.25)
	h.World().Spawn(ecs.With(components.At(5, 0, 0)), ecs.With(sound.Listener{}))
	h.World().Despawn(hero)
	h.want("on top of a second listener", 1, 1)
	ecs.Get[sound.Source](h.World(), fire).Volume = audio.Times(0.5)
	h.want("at half volume", 0.5, 0.5)
	peteca.Clock(h.World()).Paused = true
	h.want("in a pause", 0, 0)
	peteca.Clock(h.World()).Paused = false
	h.want("after it", 0.5, 0.5)
	h.World().Despawn(fire)
	h.want("once it is gone", 0, 0)
}

func TestIn2DTheViewSetsTheReach(t *testing.T) {
	var camera, fire ecs.Entity
	h := open(t, func(w *ecs.World) { fire = source(w, components.At2D(0, 300)) })
	h.want("at the left edge, with no camera", 0.64, 0.15*0.64)
	camera = h.World().Spawn(ecs.With(components.Camera2D{Fit: mgl32.Vec2{80, 60}}))
	h.move(fire, components.At(40, 0, 999))
	h.want("at the right edge of a small world", 0.15*0.64, 0.64)
	h.move(camera, components.At2D(300, 0))
	h.want("out of hearing", 0, 0)
	h.move(camera, components.At2D(40, 0))
	h.want("back again", 1, 1)
}

func TestAShotFollowsItsEntityAndEndsWithIt(t *testing.T) {
	var bird ecs.Entity
	h := open(t, func(w *ecs.World) {
		w.Spawn(ecs.With(components.Camera3D{}))
		bird = w.Spawn(ecs.With(components.At(-5, 0, 0)))
	})
	h.listen(2)
	sound.Play(h.World(), bird, level, audio.Playback{FadeIn: 20 * time.Millisecond})
	h.want("on the left", 0.81, 0.15*0.81)
	h.move(bird, components.At(25, 0, 0))
	h.want("far on the right", 0.15*0.25, 0.25)
	h.World().Despawn(bird)
	h.want("without its entity", 0, 0)
	voice := sound.PlayAt(h.World(), mgl32.Vec3{0, 25, 0}, level, audio.Playback{FadeIn: 20 * time.Millisecond})
	h.want("from a place", 0.25, 0.25)
	peteca.Audio(h.World()).Fade(voice, 2, 0)
	h.want("made louder", 0.5, 0.5)
}

func TestTheNearestSourcesPlayAndOthersTakeNoVoice(t *testing.T) {
	h := open(t, func(w *ecs.World) {
		w.Spawn(ecs.With(components.Camera3D{}))
		for range 500 {
			source(w, components.At(0, 0, 49.99))
		}
		source(w, components.At(0, 0, 25))
	})
	h.want("among 500 faint ones", 0.25, 0.25)
	sound.PlayAt(h.World(), mgl32.Vec3{0, 0, 25}, level, audio.Playback{FadeIn: 20 * time.Millisecond})
	for range 500 {
		sound.PlayAt(h.World(), mgl32.Vec3{0, 0, 99}, level)
	}
	h.want("with one shot, and 500 out of hearing", 0.5, 0.5)
}

func TestVoicesChangeNoHashAndSourcesAreSaved(t *testing.T) {
	type engine struct{ Voice audio.Voice }
	hashes := map[uint64]bool{}
	for earlier := range 2 {
		h := open(t, func(w *ecs.World) {
			for range earlier {
				peteca.Audio(w).PlayWith(level, audio.Playback{Volume: audio.Times(0)})
			}
			ecs.Resource[engine](w).Voice = peteca.Audio(w).PlayWith(level, audio.Playback{Volume: audio.Times(0)})
			w.Spawn(ecs.With(components.At2D(400, 300)), ecs.With(sound.Source{Sound: levelAsset, Volume: audio.Times(0.5)}))
		})
		h.Step(2)
		hashes[h.Hash()] = true
		h.CheckSavedWorld(func() { h.Step(2) })
		h.want("after a load", 0.5, 0.5)
	}
	if len(hashes) != 1 {
		t.Error("a voice's number is in the hash")
	}
}

func TestAShotKeepsItsOwnPauseAndFollowsAsItFadesOut(t *testing.T) {
	var car ecs.Entity
	h := open(t, func(w *ecs.World) {
		w.Spawn(ecs.With(components.Camera3D{}))
		car = w.Spawn(ecs.With(components.At(-5, 0, 0)))
	})
	h.listen(2)
	mixer, clock := peteca.Audio(h.World()), peteca.Clock(h.World())
	siren := sound.Play(h.World(), car, level, audio.Playback{Loop: true, FadeIn: 20 * time.Millisecond})
	mixer.Pause(siren)
	clock.Paused = true
	h.listen(2)
	clock.Paused = false
	h.want("paused by itself, after the game's pause", 0, 0)
	mixer.Resume(siren)
	h.want("resumed", 0.81, 0.15*0.81)
	mixer.Stop(siren, 2*time.Minute)
	h.move(car, components.At(5, 0, 0))
	h.want("fading out, on the right", 0.15*0.81, 0.81)
	clock.Paused = true
	h.want("fading out, in a pause", 0, 0)
	clock.Paused = false
	h.want("after it", 0.15*0.81, 0.81)
	h.World().Despawn(car)
	h.want("without its entity", 0, 0)
}

func TestADespawnThatWasOnlyGuessedDoesNotEndASound(t *testing.T) {
	var engine ecs.Entity
	m := gametest.StartMatch(t, func(app *peteca.App) {
		app.Use(sound.Plugin, netplay.Plugin)
		app.OnStart(func(w *ecs.World) {
			peteca.Input(w).Bind("fire", input.KeySpace)
			engine = w.Spawn(ecs.With(components.At2D(0, 0)))
			sound.Play(w, engine, level, audio.Playback{Loop: true})
		})
		app.OnTick(func(w *ecs.World) {
			if tick := peteca.Clock(w).Tick; tick == 100 && peteca.Input(w).Player(1).Down("fire") || tick == 200 {
				w.Despawn(engine)
			}
		})
	}, 2, transport.Conditions{RoundTrip: 200 * time.Millisecond})
	guesser, player, guessed := m.Peers[0], m.Peers[1], false
	loudnessAt := func(tick uint64) float64 {
		for peteca.Clock(guesser.World()).Tick < tick {
			player.LocalSeat().HoldIf("fire", peteca.Clock(player.World()).Tick < uint64(99-netplay.StatusOf(player.World()).Delay))
			m.Step(1)
			guessed = guessed || tick < 200 && peteca.Clock(guesser.World()).Tick > 9 && !guesser.World().Alive(engine)
			peteca.Audio(guesser.World()).Render(time.Second / 60)
		}
		return audiotest.Loudness(peteca.Audio(guesser.World()).Render(time.Second / 10))
	}
	if before, after, ended := loudnessAt(90), loudnessAt(150), loudnessAt(210); !guessed || before == 0 || after < 0.99*before || ended != 0 {
		t.Errorf("the loudness is %v, then %v after a wrong guess (%v), and %v after the despawn", before, after, guessed, ended)
	}
}
