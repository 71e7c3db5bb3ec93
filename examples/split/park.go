package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/pick"
)

const (
	trackRadius = 22
	parkRadius  = 40
)

// ink is the material of the map.
var ink = ecs.NamedAsset[render.Material]("ink")

func buildPark(w *ecs.World) {
	env := ecs.Resource[components.Environment](w)
	env.Fog = render.Fog{Near: 45, Far: 130}
	env.Sun.Direction, env.Sun.ShadowRadius, env.Sun.Intensity = mgl32.Vec3{-0.6, -0.8, -0.3}, 22, 1.1
	ink.Set(w, &render.Material{Shading: render.Unlit, NoCastShadow: true})
	model := func(name string, s mesh.Shape, m ecs.Asset[render.Material]) ecs.Value {
		return ecs.With(components.Model{Mesh: ecs.AddAsset(w, name, s.Mesh()), Material: m})
	}
	w.Spawn(model("ground", groundShape(), ecs.AddAsset(w, "floor", &render.Material{NoCastShadow: true})))
	w.Spawn(ecs.With(onMap), model("map", mesh.Merge(
		mesh.Cylinder(trackRadius+7.5, 0.1, 48).Color(render.Hex(0x1C2333)), ring(trackRadius, 5, 0.5).Color(render.Hex(0x8E9AB5))), ink))

	stand := components.At(13, 0, -27).Facing(mgl32.Vec3{trackRadius, 0, 0})
	w.Spawn(ecs.With(stand), model("stand", mesh.Merge(
		mesh.BeveledBox(12.8, 7.5, 0.6, 0.2).Move(0, 6.4, 0), mesh.Box(0.6, 3, 0.5).Grounded().Move(4, 0, 0).PairX()).Color(render.Hex(0x2B3040)), 0))
	w.Spawn(ecs.With(stand), model("screen", mesh.Panel(12, 6.75).Move(0, 6.4, 0.35),
		ecs.AddAsset(w, "screen", &render.Material{Shading: render.Unlit, Texture: broadcast.Get(w)})))

	tree, random := model("tree", mesh.Merge(
		mesh.Cylinder(0.25, 1.6, 6).Grounded().Color(render.Hex(0x7A5236)),
		mesh.Rock(1.6, 2).Move(0, 2.6, 0).Gradient(render.Hex(0x2B8050), render.Hex(0x7FCB6B))), 0), peteca.Random(w, "trees")
	for i := range 70 {
		at := peteca.Polar(random.Range(trackRadius+11, parkRadius+12), float32(i))
		if i%5 == 0 {
			at = peteca.Polar(random.Range(3, trackRadius-8), float32(i))
		}
		w.Spawn(tree, ecs.With(components.At(at.X(), 0, at.Y()).WithYaw(float32(i)).WithScale(random.Range(0.8, 1.5))))
	}
	gem := ecs.AddAsset(w, "gem", mesh.Lathe(5, []mgl32.Vec2{{0, -0.6}, {0.5, 0}, {0, 0.6}}).Mesh())
	for i := range 10 {
		at := peteca.Polar(trackRadius-1.5+float32(i%2*3), float32(float32(i)*math.Pi/6)-5.1)
		w.Spawn(ecs.With(components.At(at.X(), 1, at.Y())), ecs.With(pick.Target{Pad: 8}),
			ecs.With(components.Model{Mesh: gem, Tint: render.Hex(0xFFD23F)}))
	}
}

// ring is a flat band about the middle of the park.
func ring(radius, width, y float32) mesh.Shape {
	half := float32(width / 2)
	return mesh.Lathe(48, []mgl32.Vec2{{radius + half, y}, {radius - half, y}})
}

func groundShape() mesh.Shape {
	return mesh.Merge(
		mesh.Plane(400, 400).Move(0, -0.1, 0).Color(render.Hex(0x8CC463)),
		ring(trackRadius, 9, -0.05).Color(render.Hex(0xEADBB4)),
		ring(trackRadius, 8, 0).Color(render.Hex(0x5C6273)),
		mesh.Repeat(36, func(i int) mesh.Shape {
			return mesh.Plane(0.2, 1.6).Move(trackRadius, 0.03, 0).TurnY(float32(i) * math.Pi / 18)
		}),
	)
}

func kartShape(color render.Color) mesh.Shape {
	return mesh.Merge(
		mesh.BeveledBox(1.1, 0.4, 2, 0.12).Move(0, 0.42, 0).Color(color),
		mesh.BeveledBox(1.4, 0.1, 0.4, 0.04).Move(0, 0.95, -0.9).Color(color.Lighten(0.3)),
		mesh.Capsule(0.28, 0.8, 8).Move(0, 0.7, -0.15).Color(color.Darken(0.3)),
		mesh.Sphere(0.3, 10).Move(0, 1.3, -0.1),
		mesh.Cylinder(0.3, 0.32, 10).TurnZ(math.Pi/2).Move(0.68, 0.3, 0.65).Color(render.Hex(0x23252E)).PairX().PairZ(),
	)
}
