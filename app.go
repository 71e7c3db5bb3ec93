package peteca

import (
	"slices"
	"unsafe"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/render"
)

// App is a game: a world, the systems that change it, and those that draw it.
type App struct {
	// Name identifies the game in reports, recordings and the path of its saves.
	Name string
	// Title is what the window is called.
	Title string
	// Background, if set, is the colour behind all that is drawn.
	Background render.Color
	// World holds all the game's state.
	World *ecs.World
	// Schedule holds the systems of a tick.
	Schedule *ecs.Schedule

	plugins  []Plugin
	starters []ecs.System
	drawers  []drawer
	machines []machine
	err      error
}

// Plugin adds systems and assets to an app. A game is a plugin too.
type Plugin func(*App)

// NewApp returns an app with no plugins, whose random streams follow seed.
func NewApp(seed uint64) *App {
	app := &App{World: ecs.NewWorld(), Schedule: ecs.NewSchedule(First, Update, Physics, Late, UI, Last)}
	ecs.Attach(app.World, app)
	Reseed(app.World, seed)
	for _, stage := range []ecs.Stage{Update, Physics, Late} {
		app.Schedule.Gate(stage, func(w *ecs.World) bool { return Clock(w).Delta > 0 })
	}
	app.On(First, changeStates)
	app.On(UI, changeStates)
	return app
}

// Use adds plugins, in order. One that the app has already is skipped, so a
// plugin can use those that it needs.
func (a *App) Use(plugins ...Plugin) {
	for _, plugin := range plugins {
		if !slices.ContainsFunc(a.plugins, plugin.is) {
			a.plugins = append(a.plugins, plugin)
			plugin(a)
		}
	}
}

// is compares function values. Comparing their code, as reflect does, would
// take two closures with different settings for one plugin.
func (p Plugin) is(other Plugin) bool {
	return *(*unsafe.Pointer)(unsafe.Pointer(&p)) == *(*unsafe.Pointer)(unsafe.Pointer(&other))
}

// Tick advances the game by one sixtieth of a second. It returns the error of
// an ordering cycle or of [Fail], after which the app runs no more.
func (a *App) Tick(in *input.Tick) error {
	if a.err != nil {
		return a.err
	}
	w := a.World
	Output(w).Reset()
	Input(w).Apply(in)
	if Clock(w).Tick == 0 {
		if a.err = a.Schedule.Build(); a.err != nil {
			return a.err
		}
		for _, start := range a.starters {
			start(w)
		}
	}
	Clock(w).advance()
	a.Schedule.Run(w)
	return a.err
}

// Draw adds the world to a frame that has just been reset. It changes nothing.
func (a *App) Draw(f *render.Frame) {
	if a.Background != (render.Color{}) {
		f.Clear = a.Background
	}
	for _, d := range a.drawers {
		d.draw(a.World, f)
	}
}

// Fail ends the game after this tick, with an error for whoever runs it.
func Fail(w *ecs.World, err error) {
	if app := appOf(w); app.err == nil {
		app.err = err
	}
}

// Input returns what the player is doing in this tick.
func Input(w *ecs.World) *input.State { return ecs.Resource[input.State](w) }

// Output returns what this tick asks of the window.
func Output(w *ecs.World) *platform.Output { return ecs.Resource[platform.Output](w) }

func appOf(w *ecs.World) *App { return ecs.Attached[App](w) }
