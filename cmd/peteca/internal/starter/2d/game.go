package main

import (
	"embed"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/assets"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/route"
)

const name, title = "starter", "starter" // saves go by the name

// The game's numbers, in pixels and seconds. A tile is 64 pixels.
const (
	gravity      = 2200
	runSpeed     = 380
	acceleration = 2800
	jumpSpeed    = 900 // rises 184
	liftSpeed    = 130
)

//go:embed art
var files embed.FS

// Screen is the game's state.
type Screen int

// The screens. The game starts on the first.
const (
	Title Screen = iota
	Playing
	Won
)

// Run is a resource: there is one in the world.
type Run struct{ Level, Stars, Missed int }

// Game assembles the game from plugins and systems.
func Game(app *peteca.App) {
	app.Name, app.Title = name, title
	app.Use(physics.With(physics.Settings{Gravity: mgl32.Vec2{0, gravity}, UnitsPerMeter: 64}))
	app.Use(assets.From(files), character.Plugin, route.Plugin, camera.Plugin, inspect.Plugin, peteca.MuteKey)
	app.Use(mapObjects, effects, menus)

	app.OnStart(bindControls)
	peteca.OnEnter(app, Title, startOver, spawnLevel)
	peteca.OnEnter(app, Playing, spawnLevel, save)
	peteca.OnEnter(app, Won, stopHero, forget)
	app.OnTick(steerHero, gatherStars, lightLanterns, fallBack, enterDoor, pauseOnRequest).If(peteca.In(Playing))

	app.Autoplay(bot)
	peteca.Report(app, func(w *ecs.World) peteca.Outcome { return peteca.Outcome{Finished: peteca.State[Screen](w) == Won} })
}

func startOver(w *ecs.World) {
	*ecs.Resource[Run](w) = Run{}
	peteca.Clock(w).Paused = false
}

func gatherStars(w *ecs.World) {
	for _, star := range physics.Touches[Hero, Star](w) {
		ecs.Resource[Run](w).Stars++
		sparkle(w, star, chime)
		w.Despawn(star)
	}
}

// lightLanterns makes the last lantern that the hero has passed its home.
func lightLanterns(w *ecs.World) {
	for hero, lantern := range physics.Touches[Hero, Lantern](w) {
		if h := ecs.Get[Hero](w, hero); h.Home != lantern {
			h.Home = lantern
			light(w, lantern)
			save(w)
		}
	}
}

func fallBack(w *ecs.World) {
	for hero := range physics.Touches[Hero, Hazard](w) {
		sparkle(w, hero, ouch)
		sendHome(w, hero)
	}
}

func enterDoor(w *ecs.World) {
	for _, door := range physics.Touches[Hero, Door](w) {
		run := ecs.Resource[Run](w)
		run.Missed += ecs.Count[Star](w)
		sparkle(w, door, fanfare)
		if run.Level+1 < len(levels) {
			run.Level++
			peteca.SetState(w, Playing)
		} else {
			peteca.SetState(w, Won)
		}
	}
}

// slot holds the whole world, for Continue.
const slot = "continue"

func save(w *ecs.World)   { peteca.SaveSlot(w, slot) }
func forget(w *ecs.World) { peteca.DeleteSlot(w, slot) }
