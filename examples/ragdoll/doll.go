package main

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/vec"
)

// limb is an upright capsule of a standing doll, and the joint to the limb that it hangs from.
type limb struct {
	x, y, radius, height float32
	parent               int
	jointY               float32
	// A limb with a cone has a ball joint. Any other has a hinge, which bends from low to high.
	cone, low, high float32
	color           render.Color // none is that of the doll's shirt
}

var (
	shirts      = []render.Color{render.Hex(0xF2604A), render.Hex(0x2FA89A), render.Hex(0xF0B429), render.Hex(0x5A8FE0)}
	pine, denim = render.Hex(0xE8B77E), render.Hex(0x35507F)
)

// The limbs that carry more than a capsule.
const chest, head, forearm, shin = 1, 2, 5, 9

var limbs = []limb{
	{y: 0.98, radius: 0.155, height: 0.34, color: denim},                                       // hips
	{y: 1.3, radius: 0.175, height: 0.5, jointY: 1.1, cone: 0.5},                               // chest
	{y: 1.7, radius: 0.145, height: 0.32, parent: chest, jointY: 1.55, cone: 0.6, color: pine}, // head
	{x: -0.24, y: 1.32, radius: 0.065, height: 0.38, parent: chest, jointY: 1.45, cone: 2},     // arms
	{x: 0.24, y: 1.32, radius: 0.065, height: 0.38, parent: chest, jointY: 1.45, cone: 2},
	{x: -0.24, y: 1, radius: 0.05, height: 0.42, parent: 3, jointY: 1.17, low: -2.3, color: pine}, // forearms
	{x: 0.24, y: 1, radius: 0.05, height: 0.42, parent: 4, jointY: 1.17, low: -2.3, color: pine},
	{x: -0.1, y: 0.67, radius: 0.09, height: 0.54, jointY: 0.86, cone: 1.2, color: denim}, // thighs
	{x: 0.1, y: 0.67, radius: 0.09, height: 0.54, jointY: 0.86, cone: 1.2, color: denim},
	{x: -0.1, y: 0.27, radius: 0.07, height: 0.54, parent: 7, jointY: 0.47, high: 2.3, color: denim}, // shins
	{x: 0.1, y: 0.27, radius: 0.07, height: 0.54, parent: 8, jointY: 0.47, high: 2.3, color: denim},
}

var shoe = physics3d.Box(0.14, 0.1, 0.27).At(0, -0.22, 0.05)

func limbMesh(i int) ecs.Asset[render.Mesh] {
	return ecs.NamedAsset[render.Mesh](fmt.Sprint("limb ", i))
}

func carveLimbs(w *ecs.World) {
	for i, l := range limbs {
		shape := mesh.Capsule(l.radius, l.height, 14).Smooth().Color(cmp.Or(l.color, render.White))
		switch i {
		case head:
			eyes := mesh.Sphere(0.022, 6).Move(0.055, 0.02, 0.125).PairX().Color(render.Black)
			hair := mesh.Sphere(0.15, 12).Smooth().Move(0, 0.04, -0.03).Color(render.Hex(0x6B3F24))
			shape = mesh.Merge(shape, eyes, hair, mesh.Sphere(0.028, 6).Smooth().Move(0, -0.025, 0.145).Color(pine))
		case forearm, forearm + 1:
			shape = mesh.Merge(shape, mesh.Sphere(0.06, 10).Smooth().Move(0, -0.17, 0).Color(pine))
		case shin, shin + 1:
			shape = mesh.Merge(shape, mesh.BeveledBox(shoe.Size.X(), shoe.Size.Y(), shoe.Size.Z(), 0.03).Move(shoe.Offset.Elem()))
		}
		limbMesh(i).Set(w, shape.Mesh())
	}
}

// spawnDoll returns an entity whose children are the limbs, so that they go together.
func spawnDoll(w *ecs.World, at components.Transform, velocity mgl32.Vec3, shirt render.Color) ecs.Entity {
	doll := w.Spawn(ecs.With(at))
	made := make([]ecs.Entity, len(limbs))
	for i, l := range limbs {
		body := physics3d.Dynamic(physics3d.Capsule(l.radius, l.height).WithDensity(600).WithLayer(loose))
		if i >= shin {
			body.Shapes = append(body.Shapes, shoe.WithDensity(200).WithLayer(loose))
		}
		body.Velocity = vec.Scale(velocity, l.y) // the higher, the faster, so that it pitches forward
		model := components.Model{Mesh: limbMesh(i)}
		if l.color == (render.Color{}) {
			model.Tint = shirt
		}
		made[i] = w.SpawnChild(doll, ecs.With(components.At(l.x, l.y, 0)), ecs.With(body), ecs.With(model))
		if i == 0 {
			continue
		}
		pin := at.Apply(mgl32.Vec3{l.x, l.jointY, 0})
		a, base := physics3d.AnchorAt(w, made[i], pin), physics3d.AnchorAt(w, made[l.parent], pin)
		joint := physics3d.Hinge(a, base, mgl32.Vec3{1, 0, 0}).WithLimits(l.low, l.high)
		if l.cone > 0 {
			joint = physics3d.Ball(a, base).WithCone(mgl32.Vec3{0, 1, 0}, l.cone).WithLimits(-0.6, 0.6)
		}
		ecs.Set(w, made[i], joint.WithMotor(0, 0.5)) // a little friction
	}
	return doll
}
