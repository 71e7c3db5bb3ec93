// Package sentinel is Sentinela da Onda, a top-down walk through a containment
// zone, in Brazilian Portuguese. The soldier walks, runs, jumps and fires; by
// design nothing but the ground is solid, and nothing fights back or keeps a score.
package sentinel

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/particles"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/ui"
)

// Game assembles the patrol.
func Game(app *peteca.App) {
	app.Name, app.Title, app.Rules = "sentinel", title, 2
	app.Use(draw.Plugin, physics3d.Colliders, character.Plugin, camera.Plugin, animate.Plugin, particles.Plugin, ui.Plugin, inspect.Plugin, peteca.MuteKey)
	peteca.Persist(app, saveFormat())

	app.OnStart(bindControls, lightZone, paveZone, furnishZone, spawnEnemies, spawnSoldier, spawnCamera, restoreProgress)
	app.AfterLoad(followSoldier, spawnFlash)
	app.OnTick(steerSoldier, shoot)
	app.On(peteca.Late, animateSoldier, recordProgress).Before(animate.Advance)
	app.OnUI(showHUD)

	app.Autoplay(autoplay)
	peteca.Report(app, summarize)
}

// summary is the game's state in a report. The game has no end, so it counts
// as finished once the soldier has walked, run, jumped and shot.
type summary struct {
	peteca.Outcome
	Position [3]float32 `json:"position"`
}

func summarize(w *ecs.World) summary {
	p := patrolOf(w)
	return summary{peteca.Outcome{Finished: p.Walked && p.Ran && p.Jumped && p.Fired}, position(w)}
}
