// Lanterns shows a fair at night: 72 coloured lamps and two spot lights, paving with a normal map,
// balls from smooth to rough and from metal to clay, and 120 skinned walkers in three draw calls.
package main

import (
	"fmt"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/platform/launch"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/draw"
)

const lamps, walkers = 72, 120

var colors = [...]render.Color{render.Hex(0xffb040), render.Hex(0xff5a78), render.Hex(0x50d8ff), render.Hex(0xffe070), render.Hex(0x70f090)}

// circling is an entity that goes around the middle of the square, at a speed in units a second.
type circling struct{ Radius, Angle, Speed float32 }

func main() { launch.Main(game) }

func game(app *peteca.App) {
	app.Title = "Lanterns"
	app.Use(draw.Plugin, animate.Plugin)
	app.OnStart(pave, hangLamps, setOutBalls, gather)
	app.OnTick(circle)
}

func pave(w *ecs.World) {
	*ecs.Resource[components.Environment](w) = components.Environment{
		Sky:     render.Sky{Top: render.Hex(0x0c1030), Horizon: render.Hex(0x2c2858)},
		Fog:     render.Fog{Near: 18, Far: 55},
		Ambient: render.Hemisphere{Sky: render.Hex(0x90a0ff), Ground: render.Hex(0xc08060), Intensity: 0.1},
		Sun:     render.Sun{Direction: mgl32.Vec3{0.5, -0.8, 0.3}, Color: render.Hex(0xa8c0ff), Intensity: 0.45, ShadowRadius: render.WholeView},
	}
	paving := &render.Material{Shading: render.Physical, Color: render.Hex(0x888078), Roughness: 0.4, NormalTexture: cobbles(), NoCastShadow: true}
	w.Spawn(ecs.With(components.Model{Mesh: ecs.AddAsset(w, "square", mesh.Plane(140, 140).Tile(100, 100).Mesh()), Material: ecs.AddAsset(w, "paving", paving)}))
	camera := components.Camera3D{Lens: render.Lens{FOV: 0.85, MinHorizontalFOV: 0.75, Near: 1, Far: 55}}
	w.Spawn(ecs.With(components.At(0, 5.6, 9.5).LookingAt(mgl32.Vec3{0, 0.2, -1})), ecs.With(camera))
}

// cobbles returns the normal map of two rows of stones with rounded edges.
//
//peteca:presentation
func cobbles() *render.Image {
	const side, stone = 128, 64
	slope := func(at int) float32 { return float32(math.Pow((float64(at%stone)+0.5)*2/stone-1, 9)) }
	m := image.NewRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		x, y := i%side, i/side
		n := mgl32.Vec3{slope(x + y/stone*stone/2), -slope(y), 1}.Normalize().Mul(127)
		m.Set(x, y, render.Color{R: uint8(128 + n[0]), G: uint8(128 + n[1]), B: uint8(128 + n[2]), A: 255})
	}
	normals := render.NewImage(m)
	normals.Sampler = render.Sampler{Mipmaps: true, WrapU: render.WrapRepeat, WrapV: render.WrapRepeat}
	return normals
}

func hangLamps(w *ecs.World) {
	const height = 1.5
	post := components.Model{Mesh: ecs.AddAsset(w, "post", mesh.Cylinder(0.04, height, 5).Move(0, -height/2, 0).Color(render.Hex(0x504040)).Mesh())}
	globe := ecs.AddAsset(w, "globe", mesh.Sphere(0.15, 12).Mesh())
	glowing := ecs.AddAsset(w, "glowing", &render.Material{Shading: render.Unlit, NoCastShadow: true, NoFog: true})
	for i := range lamps {
		ring := i % 4 // the outer ones are shorter, as less of them is in view
		color, along := colors[(i/4+2*ring)%len(colors)], float32(i/4)/(lamps/4-1)-0.5
		at := peteca.Polar(float32(6+5*ring), float32(along*[...]float32{3.9, 2.6, 2, 1.7}[ring])-math.Pi/2)
		lamp := w.Spawn(ecs.With(components.At(at.X(), height, at.Y())), ecs.With(post), ecs.With(components.Light{Color: color, Intensity: 1.6, Range: 2.8}))
		w.SpawnChild(lamp, ecs.With(components.Model{Mesh: globe, Material: glowing, Tint: color.Lighten(0.4)}))
	}
	for _, x := range []float32{-6, 6} {
		spot := components.Light{Color: render.Hex(0xfff0d8), Intensity: 0.7, Range: 22, Angle: 0.3, InnerAngle: 0.22}
		w.Spawn(ecs.With(components.At(x, 8, 7).LookingAt(mgl32.Vec3{x / 6, 0, 0})), ecs.With(spot))
	}
}

func setOutBalls(w *ecs.World) {
	ball := ecs.AddAsset(w, "ball", mesh.Sphere(0.55, 32).Smooth().Mesh())
	for i := range 10 {
		column, row := float32(i%5), float32(i/5)
		surface := &render.Material{Shading: render.Physical, Color: render.Hex(0xc83c30), Roughness: 0.15 + float32(0.2*column)}
		if row == 1 {
			surface.Color, surface.Metalness = render.Hex(0xffd070), 1
		}
		w.Spawn(ecs.With(components.At(1.4*(column-2), 0.55, float32(2.2*row)-1)), ecs.With(components.Model{Mesh: ball, Material: ecs.AddAsset(w, fmt.Sprint("ball ", i), surface)}))
	}
}

func gather(w *ecs.World) {
	random := peteca.NewRand(1)
	for i, shirt := range []uint32{0xf2704f, 0xf0e8d8, 0x58a8e0} {
		kit := humanoid.Add(w, fmt.Sprint("walker ", i), humanoid.Figure{
			Skin: render.Hex(0xe0b088).Darken(0.2 * float32(i)), Hair: render.Hex(0x33261a), Face: humanoid.Face{Smile: 1},
			Shirt: render.Hex(shirt), Trousers: render.Hex(0x2f5486), Boots: render.Hex(0x604030),
		})
		for n := i; n < walkers; n += 3 {
			lane := [...]float32{8.5, 12.8, 14.2, 18.5}[n%4]
			kit.Spawn(w, components.At(0, 0, 0), ecs.With(circling{lane, (float32(n) + random.Range(0, 2)) * 2 * math.Pi / walkers, lane / 10}))
		}
	}
}

func circle(w *ecs.World) {
	for e, c := range ecs.Each[circling](w) {
		c.Angle += c.Speed * peteca.Clock(w).Delta / c.Radius
		at := peteca.Polar(c.Radius, c.Angle)
		ecs.Set(w, e, components.At(at.X(), 0, at.Y()).WithYaw(-c.Angle))
		humanoid.Move(w, e, c.Speed, false)
	}
}
