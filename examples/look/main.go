// Look has mouse-look, in the third person or the first, in a courtyard where a
// guard finds its way after the player: around a wall, up a ramp and over a bridge.
package main

import (
	"fmt"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/input"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/character"
	"github.com/peteca-engine/peteca/systems/chase"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/inspect"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Look"
	app.Use(draw.Plugin, animate.Plugin, physics3d.Plugin, character.Plugin, camera.Plugin, ui.Plugin, inspect.Plugin,
		chase.With(chase.Settings{Plane: components.Ground}))
	app.OnStart(buildCourtyard, spawnPeople)
	app.OnTick(steer, changeView)
	app.OnUI(showControls)
}

func buildCourtyard(w *ecs.World) {
	ecs.Resource[components.Environment](w).Sun.ShadowRadius = 16
	stone, wood := render.Hex(0xD9C9A8), render.Hex(0xB5743F)
	ramp := mesh.Extrude(2.4, []mgl32.Vec2{{3, 0}, {9, 0}, {3, 2.5}}).Color(stone)
	for i, shape := range []mesh.Shape{
		lawn(),
		ramp.PairX().Move(0, 0, -4),
		mesh.Box(6, 0.3, 2.4).Move(0, 2.35, -4).Color(wood),
		mesh.Merge(mesh.Box(26, 1.2, 0.6).Move(0, 0.6, 13).PairZ(), mesh.Box(0.6, 1.2, 26.6).Move(13, 0.6, 0).PairX()).Color(stone.Darken(0.1)),
		mesh.Merge(mesh.Box(4.4, 1.4, 0.4).Move(0, 0.7, 2), mesh.Box(0.4, 1.4, 3).Move(2, 0.7, 0.3).PairX()).Move(-5, 0, 2).Color(render.Hex(0x4E9655)),
	} {
		w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, fmt.Sprint("part ", i), shape.Mesh())}), ecs.With(physics3d.Static(physics3d.FromModel())))
	}
}

// lawn is mown in squares, which show the player's motion.
func lawn() mesh.Shape {
	var squares []mesh.Shape
	for i := range 13 * 13 {
		squares = append(squares, mesh.Plane(2, 2).Move(float32(i%13*2-12), 0, float32(i/13*2-12)).Color(render.Hex([]uint32{0x8FC46B, 0x83BA62}[i%2])))
	}
	return mesh.Merge(squares...)
}

func spawnPeople(w *ecs.World) {
	in := peteca.Input(w)
	in.BindAxis("move", input.WASD(), input.LeftStick())
	in.Bind("view", input.KeyV, input.PadY)
	person := func(name string, shirt uint32) humanoid.Kit {
		return humanoid.Add(w, name, humanoid.Figure{Shirt: render.Hex(shirt), Trousers: render.Hex(0x2F4466), Hair: render.Hex(0x33261A)})
	}
	hero := person("hero", 0x3D8FE0).Spawn(w, components.At(0, 0, 6).WithYaw(math.Pi), ecs.With(character.Walker{Speed: 4.5, Acceleration: 25, TurnRate: 12}))
	person("guard", 0xE0503C).Spawn(w, components.At(0, 2.5, -4), ecs.With(chase.Chaser{Target: hero, Speed: 2.2, Stop: 2.2, TurnRate: 8, Radius: 0.4}))
	w.Spawn(ecs.With(components.Camera3D{Lens: render.Lens{MinHorizontalFOV: 0.9}}), ecs.With(behind(hero, 0)),
		ecs.With(camera.Look{Mouse: true, Nearest: 3, Farthest: 14}))
}

func behind(hero ecs.Entity, yaw float32) camera.Chase {
	return camera.Chase{Focus: camera.Focus{Target: hero, Offset: mgl32.Vec3{0, 1.5, 0}}, Distance: 7, Pitch: 0.3, Yaw: yaw, Clearance: 0.3}
}

func steer(w *ecs.World) {
	for e, walker := range ecs.Each[character.Walker](w) {
		walker.Move = peteca.Input(w).Axis("move")
		humanoid.Move(w, e, walker.Pace(), walker.Airborne)
	}
	for e, guard := range ecs.Each[chase.Chaser](w) {
		humanoid.Move(w, e, vec.Len(guard.Velocity), false)
	}
}

// changeView swaps the camera's rig. Its Look turns whichever it has.
func changeView(w *ecs.World) {
	if !peteca.Input(w).Pressed("view") {
		return
	}
	if eye, rig, ok := ecs.First[camera.Chase](w); ok {
		eyes := camera.Focus{Target: rig.Target, Offset: mgl32.Vec3{0, 1.7, 0}, Lag: 60 * time.Millisecond}
		ecs.Get[components.Model](w, rig.Target).Hidden = true
		ecs.Set(w, eye, camera.FirstPerson{Focus: eyes, Yaw: rig.Yaw})
		ecs.Remove[camera.Chase](w, eye)
	} else if eye, rig, ok := ecs.First[camera.FirstPerson](w); ok {
		ecs.Get[components.Model](w, rig.Target).Hidden = false
		ecs.Set(w, eye, behind(rig.Target, rig.Yaw))
		ecs.Remove[camera.FirstPerson](w, eye)
	}
}

func showControls(w *ecs.World) {
	u, in := ui.For(w), peteca.Input(w)
	if in.Touch {
		u.Anchor(ui.BottomLeft).Do(func() { u.Joystick("Move", "move") })
		u.Anchor(ui.BottomRight).Do(func() { u.TouchButton("View", "view") })
		return
	}
	hint := "Click to look around. The inspector (F3) can show the guard's path"
	if in.PointerLocked {
		hint = "WASD walks, V changes the view, Esc frees the mouse"
	}
	u.Anchor(ui.Bottom).Do(func() { u.Panel().Do(func() { u.Label(hint) }) })
}
