package main

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/systems/draw"
	"github.com/peteca-engine/peteca/systems/particles"
)

// Components refer to meshes by handle, so that the world stays plain data.
var (
	gemMesh    = ecs.NamedAsset[render.Mesh]("gem")
	crateMesh  = ecs.NamedAsset[render.Mesh]("crate")
	liftMesh   = ecs.NamedAsset[render.Mesh]("lift")
	treeMesh   = ecs.NamedAsset[render.Mesh]("tree")
	beetleMesh = ecs.NamedAsset[render.Mesh]("beetle")
)

var (
	grass, earth, stone = render.Hex(0x84C45A), render.Hex(0xA9764C), render.Hex(0xD9D0BE)
	wood, darkWood      = render.Hex(0xE0A860), render.Hex(0x9A6438)
	coral, ink          = render.Hex(0xF2604A), render.Hex(0x26304A)

	sparks = particles.Effect{In3D: true, Life: 600 * time.Millisecond, Spread: 5, Drag: 4, Size: 0.25, Variety: 0.5, Color: render.Hex(0xFFE27A)}
	dust   = particles.Effect{In3D: true, Life: 350 * time.Millisecond, Spread: 2, Drag: 5, Size: 0.25, Variety: 0.5, Color: stone}
	splash = particles.Effect{
		In3D: true, Life: 800 * time.Millisecond, Velocity: mgl32.Vec3{0, 6, 0}, Gravity: mgl32.Vec3{0, -14, 0}, Spread: 3, Size: 0.3, Color: render.White,
	}
)

func art(app *peteca.App) {
	app.Use(draw.Plugin)
	w := app.World
	gemMesh.Set(w, mesh.Lathe(6, []mgl32.Vec2{{0, -0.42}, {0.4, 0.14}, {0.22, 0.38}, {0, 0.38}}).Color(render.Hex(0xFFD447)).Mesh())
	crateMesh.Set(w, crate().Mesh())
	liftMesh.Set(w, raft().Mesh())
	treeMesh.Set(w, tree().Mesh())
	beetleMesh.Set(w, beetle().Mesh())
	w.Spawn(ecs.With(components.Model{
		Mesh:     ecs.AddAsset(w, "backdrop", backdrop().Mesh()),
		Material: ecs.AddAsset(w, "backdrop", &render.Material{NoCastShadow: true}),
	}))
	air := ecs.Resource[components.Environment](w)
	air.Fog = render.Fog{Near: 26, Far: 120}
	air.Sun.Direction, air.Sun.Color, air.Sun.Intensity = mgl32.Vec3{-0.55, -0.8, -0.4}, render.Hex(0xFFF0D8), 1.1
	air.Sun.ShadowRadius = 20
}

// land is a block that rises from the sea bed, with its lawn at a height.
func land(width, depth, top float32) mesh.Shape {
	const bed = seaLevel - 0.6
	layers := int(top - bed)
	thickness := (top - 0.3 - bed) / float32(layers)
	return mesh.Merge(
		mesh.BeveledBox(width, 0.4, depth, 0.06).Move(0, top-0.2, 0).Color(grass),
		mesh.Repeat(layers, func(i int) mesh.Shape {
			layer := mesh.Box(width-0.2, thickness, depth-0.2).Grounded()
			return layer.Move(0, bed+float32(thickness*float32(i)), 0).Color(earth.Darken(0.3).Mix(earth.Lighten(0.1), float32(i+1)/float32(layers)))
		}),
	)
}

// stairs climb toward -Z, and end at Z = 0.
func stairs(width, height float32, steps int) mesh.Shape {
	return mesh.Repeat(steps, func(i int) mesh.Shape {
		rise := height * float32(steps-i) / float32(steps)
		return mesh.Box(width, rise, 0.45).Grounded().Move(0, 0, 0.45*(float32(i)+0.5)).Color(stone.Darken(0.05 * float32(i%2)))
	})
}

func tower(side, height float32) mesh.Shape {
	return mesh.Repeat(3, func(i int) mesh.Shape {
		return mesh.BeveledBox(side, height/3, side, 0.04).Grounded().Move(0, height*float32(i)/3, 0).Color(stone.Darken(0.07 * float32(2-i)))
	})
}

func crate() mesh.Shape {
	post := mesh.Box(0.14, 1, 0.14).Move(0.43, 0, 0.43).PairX().PairZ()
	brace := mesh.Box(0.12, 1.1, 0.96).TurnZ(math.Pi / 4)
	frame := mesh.Merge(post, post.TurnX(math.Pi/2), post.TurnZ(math.Pi/2), brace, brace.TurnY(math.Pi/2))
	return mesh.Merge(mesh.Box(0.9, 0.9, 0.9).Color(wood), frame.Color(darkWood))
}

// raft has its deck at a height of zero.
func raft() mesh.Shape {
	return mesh.Merge(
		mesh.Repeat(5, func(i int) mesh.Shape {
			return mesh.BeveledBox(0.48, 0.16, 2.4, 0.03).Move(0.48*float32(i-2), -0.08, 0).Color(wood.Darken(0.08 * float32(i%2)))
		}),
		mesh.BeveledBox(2.5, 0.24, 2.5, 0.05).Move(0, -0.2, 0).Color(coral),
	)
}

func tree() mesh.Shape {
	return mesh.Merge(
		mesh.Cylinder(0.18, 1, 6).Grounded().Color(darkWood),
		mesh.Repeat(3, func(i int) mesh.Shape {
			return mesh.Cone(0.24*float32(4-i), 1.3, 7).Move(0, 0.62*(float32(i)+2.3), 0)
		}).Gradient(render.Hex(0x24784E), render.Hex(0x63BE72)),
	)
}

func beetle() mesh.Shape {
	return mesh.Merge(
		mesh.Sphere(0.5, 10).Scale(1, 0.75, 1.1).Move(0, 0.48, -0.08).Color(render.Hex(0x8A4FD6)),
		mesh.Sphere(0.29, 8).Move(0, 0.42, 0.45).Color(ink),
		mesh.Cone(0.08, 0.4, 5).TurnX(0.5).Move(0, 0.8, 0.64).Color(stone),
		mesh.Sphere(0.09, 6).Move(0.13, 0.49, 0.67).PairX().Color(render.White),
		mesh.Repeat(3, func(i int) mesh.Shape {
			z := 0.32 * float32(i-1)
			return mesh.Rod(mgl32.Vec3{0.35, 0.35, z}, mgl32.Vec3{0.62, 0, 1.3 * z}, 0.07, 0.04, 5)
		}).PairX().Color(ink),
	)
}

func explorer() humanoid.Figure {
	hat := mesh.Merge(mesh.Cylinder(0.32, 0.04, 10), mesh.Cylinder(0.2, 0.18, 10).Taper(0.85, 0.85).Grounded()).Color(render.Hex(0xF5E6C8))
	pack := mesh.BeveledBox(0.36, 0.42, 0.2, 0.05).Color(render.Hex(0xFFD447))
	return humanoid.Figure{Shirt: coral, Trousers: render.Hex(0x35558A), Boots: darkWood}.
		Wear(humanoid.Head, hat.Move(0, 0.34, 0)).Wear(humanoid.Chest, pack.Move(0, 0.12, -0.24))
}

// backdrop is all that is only there to be seen: the sea, its shallows, far isles and flowers.
func backdrop() mesh.Shape {
	random := peteca.NewRand(4)
	shallows := mesh.Cylinder(1, 0.1, 14).Color(render.Hex(0x6FD0DC))
	return mesh.Merge(
		mesh.Plane(500, 500).Move(0, seaLevel, 0).Color(render.Hex(0x3AA6D6)),
		shallows.Scale(13.5, 1, 11).Move(0, seaLevel, 0), shallows.Scale(6, 1, 5.4).Move(2.5, seaLevel, -14),
		mesh.Repeat(14, func(i int) mesh.Shape {
			isle := mesh.Rock(random.Range(3, 8), uint64(i)).Scale(1.5, 0.8, 1).Gradient(earth.Darken(0.5), grass)
			return isle.Move(0, seaLevel-0.5, random.Range(45, 75)).TurnY(0.45 * float32(i))
		}),
		mesh.Repeat(70, func(i int) mesh.Shape {
			tuft := mesh.Cone(0.07, 0.24, 3).Move(0.06, 0.1, 0).TurnZ(-0.25).PairX().Color(grass.Darken(0.15))
			if i%3 == 0 {
				tuft = mesh.Sphere(0.07, 5).Move(0, 0.08, 0).Color(peteca.Choose(&random, []render.Color{render.White, coral}))
			}
			return tuft.TurnY(float32(i)).Move(random.Range(-8.6, 8.6), 0, random.Range(-6.6, 6.6))
		}),
	)
}
