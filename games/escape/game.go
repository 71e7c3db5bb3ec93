// Package escape is Caso 23, an escape room in European Portuguese: a detective
// turns between four walls, gathers evidence, and works out the code of the door.
package escape

import (
	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/games/escape/internal/room"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/inventory"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/ui"
)

type phase uint8

const (
	investigating phase = iota
	leaving
	escaped
)

// Game assembles the room.
func Game(app *peteca.App) {
	app.Name, app.Title, app.Rules = "escape", title, 2
	app.Use(ui.Plugin, draw.Plugin, physics3d.Colliders, pick.Plugin, camera.Plugin, inspect.Plugin, peteca.MuteKey)
	app.OnStart(setTheme, bindControls, buildRoom, buildWalls, paintEnding, playMusic)
	peteca.OnEnter(app, investigating, openCase)
	peteca.OnEnter(app, leaving, closeCase)
	app.AfterLoad(resumeCase)
	app.OnTick(followAim, navigate, selectNext).If(atWork)
	app.OnTick(noteSelection, followTaps, judgeUses)
	app.OnTick(typeOnKeypad, checkCode, keepCase).If(atWork)
	app.OnTick(walkOut).If(peteca.In(leaving))
	app.OnTick(frameView, arrangeRoom, room.Animate)
	app.OnUI(showScreen)
	app.OnDraw(peteca.DrawBackground, room.PaintAhead(atRest))
	app.Autoplay(autoplay)
	peteca.Report(app, summarize)
}

type summary struct {
	peteca.Outcome
	Inventory []string `json:"inventory"`
}

func summarize(w *ecs.World) summary {
	s := summary{peteca.Outcome{Finished: peteca.State[phase](w) == escaped}, []string{}}
	for _, pockets := range ecs.Each[inventory.Inventory](w) {
		for _, stack := range pockets.Slots {
			if stack.Count > 0 {
				s.Inventory = append(s.Inventory, itemName(stack.Item))
			}
		}
	}
	return s
}
