// Package pizza is Pizza Depois do Fim, a third-person game in Brazilian
// Portuguese: fell four zombies, then deliver a pizza to the last house standing.
package pizza

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/ui"
)

// Game assembles the delivery run.
func Game(app *peteca.App) {
	app.Name, app.Title, app.Rules = "pizza", title, 2
	app.Use(physics3d.Colliders, character.Plugin)
	app.Use(chase.With(chase.Settings{Plane: components.Ground}))
	app.On(peteca.Late, swingBehind, aimCamera) // before the camera's plugin places it
	app.Use(camera.Plugin, animate.Plugin, particles.Plugin, draw.Plugin, ui.Plugin, inspect.Plugin, peteca.MuteKey)

	app.OnStart(bindControls, spawnWasteland, spawnHouse, spawnCourier, spawnZombies, spawnCamera, startWind)
	app.OnTick(steerCourier, strikeNearest, warnOfZombies, deliverAtDoor)
	app.OnTick(steerCamera, keepZombiesInView, watchHandOver, fadeTrees, fadeRoof)
	app.OnTick(moveCourierLimbs, moveZombieLimbs, toppleZombies, fadeSwipes, markDoor, handOver)
	app.AfterLoad(aimCamera, markDoor)
	app.OnUI(fitTheme, showPanel, showMuteButton, showControls)

	app.Autoplay(autoplay)
	peteca.Report(app, summarize)
}

// summary is the game's state in a report.
type summary struct {
	peteca.Outcome
	Kills int `json:"kills"`
}

func summarize(w *ecs.World) summary {
	m := missionOf(w)
	return summary{peteca.Outcome{Finished: m.Delivered}, m.Kills}
}
