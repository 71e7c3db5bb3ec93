package main

import (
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
	dressed         bool
}

var limbs = []limb{
	{y: 0.98, radius: 0.15, height: 0.34, dressed: true},                                             // hips
	{y: 1.32, radius: 0.17, height: 0.46, jointY: 1.1, cone: 0.5, dressed: true},                     // chest
	{y: 1.7, radius: 0.13, height: 0.3, parent: 1, jointY: 1.55, cone: 0.6},                          // head
	{x: -0.25, y: 1.32, radius: 0.06, height: 0.36, parent: 1, jointY: 1.45, cone: 2, dressed: true}, // arms
	{x: 0.25, y: 1.32, radius: 0.06, height: 0.36, parent: 1, jointY: 1.45, cone: 2, dressed: true},
	{x: -0.25, y: 0.99, radius: 0.05, height: 0.38, parent: 3, jointY: 1.16, low: -2.3}, // forearms
	{x: 0.25, y: 0.99, radius: 0.05, height: 0.38, parent: 4, jointY: 1.16, low: -2.3},
	{x: -0.1, y: 0.68, radius: 0.085, height: 0.48, jointY: 0.86, cone: 1.2}, // thighs
	{x: 0.1, y: 0.68, radius: 0.085, height: 0.48, jointY: 0.86, cone: 1.2},
	{x: -0.1, y: 0.25, radius: 0.07, height: 0.5, parent: 7, jointY: 0.47, high: 2.3}, // shins
	{x: 0.1, y: 0.25, radius: 0.07, height: 0.5, parent: 8, jointY: 0.47, high: 2.3},
}

var (
	shirts = []render.Color{render.Hex(0xF2604A), render.Hex(0x2FA89A), render.Hex(0x5A6FE0), render.Hex(0xF0B429)}
	pine   = render.Hex(0xE2AE72)
)

func limbMesh(i int) ecs.Asset[render.Mesh] {
	return ecs.NamedAsset[render.Mesh](fmt.Sprint("limb ", i))
}

func carveLimbs(w *ecs.World) {
	const head = 2
	for i, l := range limbs {
		shape := mesh.Capsule(l.radius, l.height, 12).Smooth()
		if i == head {
			shape = mesh.Merge(shape, mesh.Sphere(0.02, 6).Move(0.05, 0.02, 0.115).PairX().Color(render.Black))
		}
		limbMesh(i).Set(w, shape.Mesh())
	}
}

// spawnDoll returns an entity whose children are the limbs, so that they go together.
func spawnDoll(w *ecs.World, at components.Transform, velocity mgl32.Vec3, shirt render.Color) ecs.Entity {
	doll := w.Spawn(ecs.With(at))
	made := make([]ecs.Entity, len(limbs))
	for i, l := range limbs {
		body, model := physics3d.Dynamic(physics3d.Capsule(l.radius, l.height).WithDensity(800)), components.Model{Mesh: limbMesh(i), Tint: pine}
		body.Velocity = vec.Scale(velocity, l.y) // the higher, the faster, so that it pitches forward
		if l.dressed {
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
