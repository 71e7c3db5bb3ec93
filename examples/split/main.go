// Split gives two karts a camera and a score each, under a map that has a mask of its own. A
// fourth camera draws into the screen that stands beside the track.
package main

import (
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
	"github.com/peteca-engine/peteca/systems/camera"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/pick"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/systems/ui"
	"github.com/peteca-engine/peteca/vec"
)

const (
	onMap components.Mask = 1 << 1

	mapSide = 160 // logical pixels
	speed   = 11  // units a second
	turning = 1.6 // radians a second
)

// Kart is a player.
type Kart struct {
	Name   string
	Keys   input.Directions
	Color  render.Color
	Camera ecs.Entity
	Gems   int
}

// Minimap marks the map's camera.
type Minimap struct{}

var broadcast = ecs.NamedAsset[render.Image]("broadcast")

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Split screen"
	app.Use(draw.Plugin, camera.Plugin, pick.Plugin, ui.Plugin)
	w := app.World
	broadcast.Set(w, render.NewTarget(384, 216))
	buildPark(w)
	red := spawnKart(w, Kart{Name: "WASD", Keys: input.WASD(), Color: render.Hex(0xF2545B)}, trackRadius-1.6, -1)
	spawnKart(w, Kart{Name: "Arrows", Keys: input.Arrows(), Color: render.Hex(0x3D8BFD)}, trackRadius+1.6, -1)
	w.Spawn(
		ecs.With(components.Camera3D{}),
		ecs.With(components.View{Target: broadcast}),
		ecs.With(camera.TopDown{Focus: camera.Focus{Target: red}, Height: 3, Tilt: 1, Yaw: 2.4}),
	)
	w.Spawn(
		ecs.With(Minimap{}),
		ecs.With(components.At(0, 40, 0).LookingAt(mgl32.Vec3{})),
		ecs.With(components.Camera3D{Lens: render.Lens{Height: 2*trackRadius + 16}}),
		ecs.With(components.View{Order: 1, Sees: onMap, Background: render.Transparent}),
	)
	app.OnTick(layOut, drive, collect, recolor)
	app.OnUI(showScores)
}

func spawnKart(w *ecs.World, k Kart, x, z float32) ecs.Entity {
	kart := w.Spawn(
		ecs.With(components.At(x, 0, z).WithYaw(math.Pi)),
		ecs.With(components.Model{Mesh: ecs.AddAsset(w, "kart "+k.Name, kartShape(k.Color).Mesh())}),
	)
	dot := mesh.Merge(mesh.Cylinder(3.4, 1, 16), mesh.Cylinder(2.5, 2, 16).Color(k.Color))
	w.SpawnChild(kart, ecs.With(onMap), ecs.With(components.At(0, 2, 0)),
		ecs.With(components.Model{Mesh: ecs.AddAsset(w, "dot "+k.Name, dot.Mesh()), Material: ink}))
	k.Camera = w.Spawn(
		ecs.With(components.Camera3D{}), ecs.With(components.View{}),
		ecs.With(camera.Chase{Focus: camera.Focus{Target: kart, Offset: mgl32.Vec3{0, 1.6, 0}}, Distance: 7, Pitch: 0.22, Swing: 300 * time.Millisecond}),
	)
	ecs.Set(w, kart, k)
	return kart
}

// layOut splits the window across its longer side, and keeps the map square in the middle.
func layOut(w *ecs.World) {
	in, start := peteca.Input(w), float32(0)
	for _, k := range ecs.Each[Kart](w) {
		half := render.XYWH(start, 0, 0.498, 1)
		if in.Portrait() {
			half = render.XYWH(0, start, 1, 0.498)
		}
		ecs.Get[components.View](w, k.Camera).Viewport, start = half, 0.502
	}
	for e := range ecs.Each[Minimap](w) {
		width, height := mapSide/max(in.Viewport.X(), 2*mapSide), mapSide/max(in.Viewport.Y(), 2*mapSide)
		place := render.Centered(0.5, 0.97-float32(height/2), width, height)
		if in.Portrait() {
			place = render.Centered(0.98-float32(width*0.35), 0.5, width*0.7, height*0.7)
		}
		ecs.Get[components.View](w, e).Viewport = place
	}
}

func drive(w *ecs.World) {
	delta := peteca.Clock(w).Delta
	for e, k := range ecs.Each[Kart](w) {
		t, push := ecs.Get[components.Transform](w, e), peteca.Input(w).KeyAxis(k.Keys)
		*t = t.WithYaw(t.Yaw() - float32(push.X()*turning*delta))
		if next := vec.AddScaled(t.Position, t.Front(), -push.Y()*speed*delta); vec.Len(next) < parkRadius {
			t.Position = next
		}
	}
}

// collect sends a gem that a kart touches to the far side of the track.
func collect(w *ecs.World) {
	for gem := range ecs.Each[pick.Target](w) {
		t := ecs.Get[components.Transform](w, gem)
		*t = t.WithYaw(2 * peteca.Clock(w).Seconds())
		for e, k := range ecs.Each[Kart](w) {
			if vec.Distance(t.XZ(), ecs.Get[components.Transform](w, e).XZ()) < 1.5 {
				at := vec.Turn(t.XZ(), 2.5)
				ecs.Set(w, gem, components.At(at.X(), t.Position.Y(), at.Y()))
				transform.Snap(w, gem)
				k.Gems++
			}
		}
	}
}

// recolor gives a gem that is clicked the colour of the player in whose view that was.
func recolor(w *ecs.World) {
	for _, tap := range ecs.Events[pick.Tapped](w) {
		for _, k := range ecs.Each[Kart](w) {
			if tap.Entity != 0 && draw.Viewport(w, k.Camera).Contains(tap.At) {
				ecs.Get[components.Model](w, tap.Entity).Tint = k.Color
			}
		}
	}
}

func showScores(w *ecs.World) {
	u := ui.For(w)
	for _, k := range ecs.Each[Kart](w) {
		u.Within(draw.Viewport(w, k.Camera), func() {
			u.Anchor(ui.TopLeft).Do(func() {
				u.Labelf("%s   ★ %d", k.Name, k.Gems).Bold().Pad(8, 16).Radius(ui.Round).Fill(k.Color.Darken(0.2))
			})
		})
	}
}
