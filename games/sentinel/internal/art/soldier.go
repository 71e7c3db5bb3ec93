// Package art models Sentinela da Onda: its soldiers, its props and its streets.
package art

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/animate/humanoid"
	"github.com/peteca-engine/peteca/vec"
)

const quarter = math.Pi / 2

var (
	build = humanoid.Build{Legs: 0.92, Arms: 1.1, Bulk: 1.22, Head: 1.22}

	gunmetal = render.Hex(0x4a505a)
	leather  = render.Hex(0x2b2a28)
)

// uniform is the colours that tell one army from the other.
type uniform struct{ cloth, helmet, vest, pouch, lens render.Color }

// Sentinel returns the player's soldier.
func Sentinel() humanoid.Figure {
	u := uniform{
		cloth: render.Hex(0x5c6b35), helmet: render.Hex(0x62903f), vest: render.Hex(0x3a4429),
		pouch: render.Hex(0xa08f5c), lens: render.Hex(0xffb648),
	}
	f := u.soldier().Wear(humanoid.Chest, u.backpack()).Wear(humanoid.Head, u.goggles())
	f.Skin, f.Face = render.Hex(0xe6ad80), humanoid.Face{Frown: 0.6}
	return f
}

// Enemy returns a masked soldier of the other side.
func Enemy() humanoid.Figure {
	u := uniform{
		cloth: render.Hex(0x9c3f35), helmet: render.Hex(0xb5483a), vest: render.Hex(0x33353c),
		pouch: render.Hex(0x6b6f78), lens: render.Hex(0xd6ecf2),
	}
	mask := mesh.BeveledBox(0.42, 0.18, 0.32, 0.06).Color(u.vest).Move(0, 0.11, 0.095)
	filter := mesh.Cylinder(0.055, 0.08, 6).Color(u.pouch).TurnX(quarter).TurnY(0.5).Move(0.13, 0.09, 0.26).PairX()
	radio := mesh.BeveledBox(0.3, 0.3, 0.12, 0.03).Color(u.pouch).Move(0, 0.1, -0.24)
	f := u.soldier().Wear(humanoid.Head, mask, filter, u.goggles()).Wear(humanoid.Chest, radio)
	f.Skin, f.Face = render.Hex(0xd29a70), humanoid.Face{Frown: 1}
	return f
}

// Coarsen joins the corners of a soldier's shadow that are within a few texels of each other on one
// joint, which drops a third of its triangles. It is drawn again in every frame.
func Coarsen(caster *render.Mesh) {
	const reach = 0.075
	var kept [256][]uint32 // by joint
	standIn := func(index uint32) uint32 {
		own := &kept[caster.Influences[index].Joints[0]]
		for _, other := range *own {
			if vec.LenSqr(caster.Vertices[other].Position.Sub(caster.Vertices[index].Position)) < reach*reach {
				return other
			}
		}
		*own = append(*own, index)
		return index
	}
	var indices []uint32
	for corners := range slices.Chunk(caster.Indices, 3) {
		if a, b, c := standIn(corners[0]), standIn(corners[1]), standIn(corners[2]); a != b && b != c && c != a {
			indices = append(indices, a, b, c)
		}
	}
	caster.Indices = indices
}

func (u uniform) soldier() humanoid.Figure {
	return humanoid.Figure{
		Build: build, Shirt: u.cloth, Trousers: u.cloth.Darken(0.14), Belt: leather, Gloves: leather, Boots: leather,
		Hair: render.Hex(0x3a2a1c), HairStyle: humanoid.CroppedHair,
	}.
		Wear(humanoid.Head, u.dome()).
		Wear(humanoid.Chest, u.armour()).
		Wear(humanoid.Hips, mesh.Box(0.08, 0.15, 0.14).Color(u.pouch).Move(0.25, 0.02, -0.02).PairX()).
		WearPair(humanoid.LeftShoulder, mesh.BeveledBox(0.19, 0.13, 0.22, 0.045).Color(u.helmet.Darken(0.15)).TurnZ(-0.35).Move(0.025, 0.03, 0)).
		WearPair(humanoid.LeftKnee, mesh.Box(0.14, 0.16, 0.06).Taper(0.8, 0.8).Color(u.vest).Move(0, -0.02, 0.09)).
		Wear(humanoid.RightHand, rifle())
}

// dome is the helmet.
func (u uniform) dome() mesh.Shape {
	shell := mesh.Lathe(12, []mgl32.Vec2{{0, 0}, {0.315, -0.01}, {0.315, 0.015}, {0.28, 0.04}, {0.27, 0.12}, {0.22, 0.21}, {0.125, 0.27}, {0, 0.29}})
	band := mesh.Lathe(12, []mgl32.Vec2{{0.288, 0.05}, {0.281, 0.1}}).Color(u.vest)
	strap := mesh.Box(0.02, 0.27, 0.04).Color(leather).TurnX(-0.15).Move(0.205, 0.2, 0.075).PairX()
	return mesh.Merge(mesh.Merge(shell.Color(u.helmet), band).Scale(1, 1, 1.05).TurnX(-0.2).Move(0, 0.31, 0), strap)
}

// goggles rest on the front of the helmet.
func (u uniform) goggles() mesh.Shape {
	return mesh.Merge(
		mesh.BeveledBox(0.32, 0.11, 0.09, 0.025).Color(leather).Move(0, 0, 0.235),
		mesh.Panel(0.11, 0.06).Color(u.lens).Move(0.072, 0, 0.283).PairX()).TurnX(-0.25).Move(0, 0.385, 0.015)
}

func (u uniform) armour() mesh.Shape {
	pouch := func(i int) mesh.Shape {
		return mesh.Merge(mesh.Box(0.11, 0.14, 0.06).Color(u.pouch), mesh.Box(0.115, 0.045, 0.07).Color(u.pouch.Darken(0.2)).Move(0, 0.055, 0)).
			Move(0.135*float32(i-1), -0.02, 0.205)
	}
	return mesh.Merge(
		mesh.BeveledBox(0.5, 0.39, 0.38, 0.06).Taper(1.06, 1).Color(u.vest).Move(0, 0.06, 0),
		mesh.Box(0.08, 0.08, 0.34).Taper(1, 0.6).Color(u.pouch.Darken(0.2)).Move(0.17, 0.275, 0).PairX(),
		mesh.Repeat(3, pouch))
}

func (u uniform) backpack() mesh.Shape {
	dark := u.pouch.Darken(0.25)
	roll := mesh.Merge(mesh.Cylinder(0.075, 0.5, 8).Color(u.cloth), mesh.Cylinder(0.08, 0.04, 8).Color(leather).Move(0, 0.14, 0),
		mesh.Cylinder(0.08, 0.04, 8).Color(leather).Move(0, -0.14, 0))
	return mesh.Merge(
		mesh.BeveledBox(0.42, 0.46, 0.24, 0.05).Color(u.pouch).Move(0, 0.05, -0.29),
		mesh.BeveledBox(0.44, 0.14, 0.27, 0.04).Color(u.pouch.Lighten(0.12)).Move(0, 0.24, -0.295),
		mesh.Box(0.04, 0.3, 0.275).Color(leather).Move(0.11, 0.165, -0.298).PairX(),
		mesh.Box(0.26, 0.13, 0.06).Color(dark).Move(0, -0.06, -0.43),
		mesh.Box(0.07, 0.2, 0.14).Color(dark).Move(0.235, -0.02, -0.29).PairX(),
		roll.TurnZ(quarter).Move(0, -0.24, -0.29),
		mesh.Rod(mgl32.Vec3{-0.19, 0.25, -0.36}, mgl32.Vec3{-0.24, 0.8, -0.42}, 0.014, 0.008, 4).Color(leather))
}

// Where the rifle's parts are, from the wrist that holds it.
var (
	foregrip = mgl32.Vec3{0.05, 0.02, 0.27}
	// Muzzle is the end of the barrel, from the right wrist.
	Muzzle = mgl32.Vec3{0, 0.08, 0.92}
)

func rifle() mesh.Shape {
	wood := render.Hex(0x9a6236)
	return mesh.Merge(
		mesh.Box(0.09, 0.14, 0.4).Color(gunmetal).Move(0, 0.07, 0.13),
		mesh.Box(0.05, 0.03, 0.3).Color(gunmetal.Lighten(0.35)).Move(0, 0.155, 0.13),
		mesh.Box(0.075, 0.15, 0.22).Color(wood).Move(0, 0.04, -0.18),
		mesh.Box(0.1, 0.11, 0.27).Color(wood).Move(0, 0.07, 0.465),
		mesh.Box(0.06, 0.22, 0.1).Color(leather).TurnX(-0.3).Move(0, -0.08, 0.2),
		mesh.Rod(mgl32.Vec3{0, 0.08, 0.6}, Muzzle, 0.028, 0.028, 6).Color(gunmetal.Lighten(0.25)),
		mesh.Box(0.075, 0.075, 0.1).Color(gunmetal).Move(0, 0.08, 0.88),
		mesh.Box(0.025, 0.08, 0.03).Color(gunmetal).Move(0, 0.14, 0.7))
}

// Flash returns the flame at a muzzle, which points along +Z.
func Flash() mesh.Shape {
	flame := mesh.Lathe(5, []mgl32.Vec2{{0, 0}, {0.17, 0.2}, {0, 0.85}}).Gradient(render.Hex(0xfffbe0), render.Hex(0xff9a2a)).TurnX(quarter)
	return mesh.Merge(flame, mesh.Repeat(5, func(i int) mesh.Shape {
		return flame.Scale(0.5, 0.5, 0.55).TurnY(0.95).TurnZ(float32(i) * 2 * math.Pi / 5)
	}))
}
