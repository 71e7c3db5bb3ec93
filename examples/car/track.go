package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca"
	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/mesh"
	"github.com/peteca-engine/peteca/systems/physics3d"
	"github.com/peteca-engine/peteca/vec"
)

const (
	cells   = 64
	spacing = 2.5 // metres
	side    = cells * spacing
)

var (
	buggyMesh = ecs.NamedAsset[render.Mesh]("buggy")
	crateMesh = ecs.NamedAsset[render.Mesh]("crate")
	wheelMesh = ecs.NamedAsset[render.Mesh]("wheel")

	paint, steel, rubber = render.Hex(0x1F8FD6), render.Hex(0xF4F1EA), render.Hex(0x2A2D36)
	coral, teal, timber  = render.Hex(0xF2604A), render.Hex(0x2FA89A), render.Hex(0x8A5A3A)
)

// dune is the height of the ground: level along the middle, and rising to a rim.
func dune(x, z float32) float32 {
	ripples := float32(peteca.Sin(x/6) * peteca.Cos(z/8) * mgl32.Clamp((mgl32.Abs(x)-6)/8, 0, 1.6))
	rim := max(vec.Len(mgl32.Vec2{x, z})-55, 0)
	return ripples + float32(min(rim*rim/30, 20)*(1+float32(0.2*peteca.Sin((x+z)/7))))
}

func buildTrack(w *ecs.World) {
	heights := physics3d.Heights{Columns: cells + 1, Spacing: spacing}
	for i := range (cells + 1) * (cells + 1) {
		heights.Values = append(heights.Values, dune(spacing*float32(i%(cells+1)-cells/2), spacing*float32(i/(cells+1)-cells/2)))
	}
	sand := mesh.Grid(side, side, cells, cells).Warp(func(p mgl32.Vec3) mgl32.Vec3 { return mgl32.Vec3{p.X(), dune(p.X(), p.Z()), p.Z()} })
	w.Spawn(ecs.With(physics3d.Static(physics3d.HeightField(ecs.AddAsset(w, "dunes", &heights)))), ecs.With(components.Model{
		Mesh: ecs.AddAsset(w, "dunes", sand.Gradient(render.Hex(0xEBC486), render.Hex(0xC8643C)).Mottle(0.025, 1).Mesh()),
	}))

	ramp := mesh.Repeat(7, func(i int) mesh.Shape {
		near, far := float32(i), float32(i+1)
		stripe := mesh.Extrude(5, []mgl32.Vec2{{near, -0.1}, {far, -0.1}, {far, far * 0.19}, {near, near * 0.19}})
		return stripe.TurnY(-math.Pi / 2).Color([]render.Color{coral, steel}[i%2])
	})
	w.Spawn(ecs.With(components.At(0, 0, -2)), ecs.With(components.Model{Mesh: ecs.AddAsset(w, "ramp", ramp.Mesh())}),
		ecs.With(physics3d.Static(physics3d.FromModel().Convex())))

	arm := mesh.Merge(mesh.Capsule(0.2, 1.2, 6).Move(0.65, 1.9, 0), mesh.Box(0.6, 0.3, 0.3).Move(0.35, 1.5, 0))
	cactus := ecs.AddAsset(w, "cactus", mesh.Merge(mesh.Capsule(0.32, 3.4, 7).Move(0, 1.3, 0), arm, arm.MirrorX().Move(0, -0.5, 0)).Color(render.Hex(0x4E9A5A)).Mesh())
	for i := range 28 {
		if x, z := peteca.Polar(14+float32(1.4*float32(i)), 2.4*float32(i)).Elem(); mgl32.Abs(x) > 5 {
			w.Spawn(ecs.With(components.At(x, dune(x, z), z).WithYaw(float32(i))), ecs.With(components.Model{Mesh: cactus}),
				ecs.With(physics3d.Static(physics3d.Capsule(0.32, 3.4).At(0, 1.3, 0))))
		}
	}

	crateMesh.Set(w, mesh.BeveledBox(1, 1, 1, 0.06).Mesh())
	buggyMesh.Set(w, buggy().Mesh())
	wheelMesh.Set(w, mesh.Merge(
		mesh.Cylinder(wheelRadius, 0.4, 14).Color(rubber), mesh.Cylinder(0.24, 0.44, 5).Color(steel),
	).TurnZ(math.Pi/2).Mesh())
	air := ecs.Resource[components.Environment](w)
	air.Fog, air.Sun.Direction, air.Sun.ShadowRadius = render.Fog{Near: 40, Far: 220}, mgl32.Vec3{0.7, -0.8, 0.35}, 22
}

// hangGates makes two gates that springs swing shut.
func hangGates(w *ecs.World) {
	post := ecs.AddAsset(w, "post", mesh.BeveledBox(0.35, 2, 0.35, 0.05).Color(timber).Mesh())
	rails := mesh.Repeat(3, func(i int) mesh.Shape { return mesh.Box(2.6, 0.2, 0.1).Move(0, 0.4*float32(i-1), 0) })
	gate := ecs.AddAsset(w, "gate", mesh.Merge(rails, mesh.Box(0.18, 1.2, 0.16).Move(1.2, 0, 0).PairX()).Color(steel).Mesh())
	for _, side := range []float32{-1, 1} {
		pin := mgl32.Vec3{2.85 * side, 0.9, -15}
		base := w.Spawn(ecs.With(components.At(pin.Elem())), ecs.With(components.Model{Mesh: post}), ecs.With(physics3d.Static(physics3d.FromModel().Boxed())))
		leaf := w.Spawn(ecs.With(components.At(1.35*side, 0.9, -15)), ecs.With(components.Model{Mesh: gate}),
			ecs.With(physics3d.Dynamic(physics3d.FromModel().Boxed().WithDensity(30))))
		hinge := physics3d.Hinge(physics3d.AnchorAt(w, leaf, pin), physics3d.Anchor{Entity: base}, mgl32.Vec3{0, 1, 0})
		ecs.Set(w, leaf, hinge.WithLimits(-2.2, 2.2).WithSpring(150, 60))
	}
}

type crate struct{}

func stackCrates(w *ecs.World) {
	for e := range ecs.Each[crate](w) {
		w.Despawn(e)
	}
	for row := range 5 {
		for i := range 5 - row {
			w.Spawn(ecs.With(crate{}), ecs.With(components.At(0.53*float32(2*i+row-4), float32(row)+0.5, 14)),
				ecs.With(components.Model{Mesh: crateMesh, Tint: []render.Color{steel, teal}[(row+i)%2]}),
				ecs.With(physics3d.Dynamic(physics3d.Box(1, 1, 1).WithDensity(5).WithFriction(0.3))))
		}
	}
}

func buggy() mesh.Shape {
	bar := func(from, to mgl32.Vec3) mesh.Shape { return mesh.Rod(from, to, 0.05, 0.05, 6) }
	front, back := mgl32.Vec3{0.5, 0.85, 0.2}, mgl32.Vec3{0.5, 0.85, -0.7}
	cage := mesh.Merge(bar(mgl32.Vec3{0.62, 0.1, 0.7}, front), bar(front, back), bar(back, mgl32.Vec3{0.62, 0.1, -1.2}),
		bar(front, mgl32.Vec3{0, 0.85, 0.2}), bar(back, mgl32.Vec3{0, 0.85, -0.7}))
	return mesh.Merge(
		mesh.BeveledBox(1.5, 0.45, 3, 0.14).Move(0, -0.03, 0).Color(paint),
		mesh.Box(0.35, 0.02, 2.7).Move(0, 0.2, 0).Color(steel),
		cage.PairX().Color(rubber),
		mesh.BeveledBox(0.7, 0.5, 0.2, 0.06).Move(0, 0.4, -0.6).Color(rubber),
		mesh.Sphere(0.2, 8).Move(0, 0.62, -0.3).Color(render.Hex(0xFFD447)),
		mesh.Box(0.3, 0.12, 0.06).Move(0.42, 0, -1.5).PairX().Color(render.Hex(0xF2403A)),
		mesh.Box(1.7, 0.12, 0.12).Move(0, -0.25, 1.1).PairZ().Color(rubber),
	)
}
