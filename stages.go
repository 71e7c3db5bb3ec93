package peteca

import (
	"cmp"
	"math"
	"slices"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
)

// The stages of a tick, in order. Update, Physics and Late are the simulation:
// they stop while the game is paused. The others always run.
const (
	First   ecs.Stage = "First"   // the interface takes its share of the input
	Update  ecs.Stage = "Update"  // the game's rules
	Physics ecs.Stage = "Physics" // bodies move
	Late    ecs.Stage = "Late"    // what follows bodies: cameras, animation
	UI      ecs.Stage = "UI"      // menus and the HUD
	Last    ecs.Stage = "Last"    // layout, and poses for drawing
)

// OnStart runs systems once, at the start of the first tick.
func (a *App) OnStart(systems ...ecs.System) { a.starters = append(a.starters, systems...) }

// OnTick adds systems to [Update].
func (a *App) OnTick(systems ...ecs.System) ecs.Systems { return a.On(Update, systems...) }

// OnUI adds systems to [UI].
func (a *App) OnUI(systems ...ecs.System) ecs.Systems { return a.On(UI, systems...) }

// On adds systems to a stage.
func (a *App) On(stage ecs.Stage, systems ...ecs.System) ecs.Systems {
	return a.Schedule.Add(stage, systems...)
}

// OnShown adds functions that run after each new tick, outside the world, which they only
// read. Unlike a system they do not run again when netplay corrects a tick, so they suit
// what keeps a device in step with the world, such as its sounds.
func (a *App) OnShown(watchers ...func(*ecs.World)) { a.watchers = append(a.watchers, watchers...) }

func (a *App) show() {
	for _, watch := range a.watchers {
		watch(a.World)
	}
}

// DrawSystem adds part of the world to a frame. It must change nothing: it
// runs any number of times between two ticks, or never.
type DrawSystem func(*ecs.World, *render.Frame)

// DrawOrder places a draw system: lower ones draw first, and so behind.
type DrawOrder int

// The orders that the library draws at. Any number between them will do. A system above
// DrawFirst and below DrawOverlay runs once for each camera, in a frame of that camera's size.
const (
	DrawFirst      DrawOrder = math.MinInt32 // once, before any camera
	DrawBackground DrawOrder = -100          // behind the entities
	DrawWorld      DrawOrder = 0             // sprites and models
	DrawOverlay    DrawOrder = 100           // over the cameras and their effects, under the interface
	DrawUI         DrawOrder = 200           // the interface
)

type drawer struct {
	order DrawOrder
	draw  DrawSystem
}

// OnDraw adds draw systems. Those of one order run as they were added.
func (a *App) OnDraw(order DrawOrder, systems ...DrawSystem) {
	for _, system := range systems {
		a.drawers = append(a.drawers, drawer{max(order, DrawFirst), system})
	}
	slices.SortStableFunc(a.drawers, func(a, b drawer) int { return cmp.Compare(a.order, b.order) })
}

// DrawThrough is for the one plugin that draws cameras, as draw.Plugin does. In each frame,
// cameras calls world once for each, and that runs the systems between DrawFirst and DrawOverlay.
func (a *App) DrawThrough(cameras func(w *ecs.World, f *render.Frame, world DrawSystem)) {
	a.cameras, a.world = cameras, a.drawWorld
}

func (a *App) drawWorld(_ *ecs.World, f *render.Frame) { a.drawOrders(f, DrawFirst+1, DrawOverlay-1) }

func (a *App) drawOrders(f *render.Frame, first, last DrawOrder) {
	for _, d := range a.drawers {
		if d.order >= first && d.order <= last {
			d.draw(a.World, f)
		}
	}
}
