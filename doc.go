// Package peteca assembles games from components and systems. This is a whole
// one, in which the arrow keys move a ball:
//
//	package main
//
//	import (
//		"github.com/peteca-engine/peteca"
//		"github.com/peteca-engine/peteca/components"
//		"github.com/peteca-engine/peteca/ecs"
//		"github.com/peteca-engine/peteca/platform/input"
//		"github.com/peteca-engine/peteca/platform/launch"
//		"github.com/peteca-engine/peteca/render"
//		"github.com/peteca-engine/peteca/systems/draw"
//		"github.com/peteca-engine/peteca/vec"
//	)
//
//	func main() { launch.Main(game) }
//
//	func game(app *peteca.App) {
//		app.Use(draw.Plugin)
//		app.Background = render.Hex(0x1B2140)
//		gold := render.Radial(0.35, 0.3, 0.7, render.Hex(0xFFF3A8), render.Hex(0xF2704F))
//		art := ecs.AddAsset(app.World, "ball", render.NewDrawing(96, 96, func(c *render.Canvas) { c.Circle(48, 48, 48, gold) }))
//		ball := app.World.Spawn(ecs.With(components.At2D(640, 360)), ecs.With(components.Sprite{Image: art}))
//		app.OnTick(func(w *ecs.World) { // 60 times a second
//			ecs.Get[components.Transform](w, ball).Translate2D(vec.Scale(peteca.Input(w).KeyAxis(input.Arrows()), 6))
//		})
//	}
//
// It runs in a window, in a browser, or with no display at all. A game is a
// [Plugin]: a function that adds systems to an [App]. A system is a function that
// changes the world, [TickRate] times a second. All state lives in the world and
// all that comes from outside is input, so any game can be tested, replayed and
// rolled back. The command "peteca new" writes a game to start from, and
// docs/tutorial.md goes on from there.
//
// # In this package
//
//   - Assemble a game: [App.Use], [App.OnStart], [App.OnTick], [App.OnUI],
//     [App.OnDraw], and [App.On] for any stage from [First] to [Last].
//   - Read the player and ask things of the window: [Input], [Output].
//   - Menus, levels and game over: [SetState], [State], [In], [OnEnter], [During], [Fade].
//   - Time, pause and slow motion: [Clock], [Timer], [Tween], [Damp].
//   - Chance: [Random], [LocalRandom], [Choose], [Shuffle].
//   - Arithmetic in float32: [Lerp], [Polar], [Sin], [Wave], [Atan2], [Exp], [Pow].
//   - Play sound: [Audio], [MuteKey], systems/sound.
//   - Save between runs: [Persist]; a whole world: [SaveSlot], [LoadSlot], [HasSlot], [DeleteSlot], [App.AfterLoad].
//   - Load without a stall: [LoadInBackground].
//   - Let a bot play: [App.Autoplay], [Player], [Report].
//   - Write a plugin: [App.OnCheck], [Warn], [App.Choice], [App.OnClose], [App.AddOverlay], [App.Drive].
//   - Write your own loop: [Runner], [ReadRecording].
//
// # In other packages
//
//   - Entities, queries, resources and events: ecs, with the shared data in components.
//   - Run a game: platform/launch. Test one: games/gametest.
//   - Show sprites and models: systems/draw, systems/camera, systems/animate,
//     systems/particles, systems/light2d, systems/effect.
//   - Make art and sound in code: render, render/text, render/mesh, platform/audio.
//   - Load them from files: systems/assets, systems/model (glTF), systems/tilemap (Tiled).
//   - Move and collide: systems/transform, systems/physics, systems/physics3d, systems/character,
//     systems/chase, systems/navigation.
//   - Menus and HUDs: systems/ui.
//   - Point, drag, carry and ask: systems/pick, systems/dragdrop, systems/inventory,
//     systems/quiz.
//   - Play online: systems/netplay, and platform/launch/online for its flags.
//   - Look inside a running game: systems/inspect.
//
// The folder examples has a small program for each system.
package peteca
