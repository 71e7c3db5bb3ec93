package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/audio"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/route"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/systems/ui"
)

type (
	// Gem marks what is to be gathered.
	Gem struct{}
	// Home is where an entity starts, and comes back to from the sea.
	Home struct{ At components.Transform }
	// Score is a resource: there is one in the world.
	Score struct{ Gems int }
)

var chime = audio.Synth(audio.Tone{Pitch: 880, SlideTo: 1760})

// Game assembles the game from plugins and systems.
func Game(app *peteca.App) {
	app.Name, app.Title = "starter", "starter"
	app.Use(physics3d.Plugin, character.Plugin, route.Plugin, chase.With(chase.Settings{Plane: components.Ground}))
	app.Use(art, camera.Plugin, animate.Plugin, particles.Plugin, ui.Plugin, inspect.Plugin, peteca.MuteKey)
	app.OnStart(buildLevel, spawnHero, spawnBeetle, scatterGems)
	app.OnTick(steerHero, animateHero, bumpHero, spinGems, gatherGems, rescueFromSea)
	app.OnUI(showHUD)
	app.Autoplay(bot)
	peteca.Report(app, func(w *ecs.World) peteca.Outcome { return peteca.Outcome{Finished: won(w)} })
}

func scatterGems(w *ecs.World) {
	for _, at := range gemSpots {
		w.Spawn(ecs.With(Gem{}), ecs.With(components.At(at.X(), at.Y()+0.9, at.Z())),
			ecs.With(components.Model{Mesh: gemMesh}), ecs.With(physics3d.Sensor(physics3d.Sphere(0.45))))
	}
}

func spinGems(w *ecs.World) {
	for e := range ecs.Each[Gem](w) {
		t := ecs.Get[components.Transform](w, e)
		*t = t.WithYaw(2 * peteca.Clock(w).Seconds())
	}
}

func gatherGems(w *ecs.World) {
	for _, gem := range physics3d.Touches[Hero, Gem](w) {
		particles.Burst(w, sparks, ecs.Get[components.Transform](w, gem).Position, 24)
		peteca.Audio(w).Play(chime)
		ecs.Resource[Score](w).Gems++
		w.Despawn(gem)
	}
}

func won(w *ecs.World) bool { return ecs.Resource[Score](w).Gems == len(gemSpots) }

func rescueFromSea(w *ecs.World) {
	for e := range ecs.Each[Home](w) {
		if at := ecs.Get[components.Transform](w, e).Position; at.Y() < seaLevel-1.5 {
			at[1] = seaLevel
			particles.Burst(w, splash, at, 30)
			sendHome(w, e)
		}
	}
}

func sendHome(w *ecs.World, e ecs.Entity) {
	ecs.Set(w, e, ecs.Get[Home](w, e).At)
	transform.Snap(w, e)
	if body, ok := ecs.Lookup[physics3d.Body](w, e); ok {
		body.Velocity, body.Spin = mgl32.Vec3{}, mgl32.Vec3{}
	}
	if walker, ok := ecs.Lookup[character.Walker](w, e); ok {
		walker.Velocity = mgl32.Vec3{}
	}
}

func playAgain(w *ecs.World) {
	*ecs.Resource[Score](w) = Score{}
	for e := range ecs.Each[Home](w) {
		sendHome(w, e)
	}
	scatterGems(w)
}

func showHUD(w *ecs.World) {
	u := ui.For(w)
	u.Anchor(ui.TopLeft).Do(func() {
		u.Panel().Do(func() {
			u.Labelf("Gems: %d of %d", ecs.Resource[Score](w).Gems, len(gemSpots)).Bold()
			if !u.Touch() {
				u.Caption("WASD to move, Space to jump, drag to look")
			}
		})
	})
	if u.Touch() {
		u.Anchor(ui.BottomLeft).Do(func() { u.Joystick("Move", "move") })
		u.Anchor(ui.BottomRight).Do(func() { u.TouchButton("Jump", "jump") })
	}
	if won(w) {
		u.Modal("Victory").Do(func() {
			u.Heading("You win!")
			if u.Button("Play again").Primary().AutoFocus().Clicked() {
				playAgain(w)
			}
		})
	}
}
