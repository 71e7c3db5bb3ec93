package solver

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/internal/geom"
	"github.com/peteca-engine/peteca/systems/internal/geom3"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
	"github.com/peteca-engine/peteca/systems/physics3d/internal/wide"
)

// Mass describes how a body resists being moved, in its own coordinates.
type Mass struct {
	Total   float32
	Center  mgl32.Vec3
	Inertia mgl32.Mat3 // about Center
}

// MassOf validates a body, and adds up the mass of its shapes that are not sensors.
// A body that is not dynamic has none.
func MassOf(def *BodyDef) (Mass, error) {
	if err := def.validateParts(); err != nil || def.Kind != Dynamic {
		return Mass{}, err
	}
	scale, _ := scaleOf(def.Scale)
	var total float32
	var centre vec
	var spread mat
	for i := range def.Shapes {
		s := &def.Shapes[i]
		made, _ := s.solid(scale)
		volume, own := made.Volume()
		mass := geom.Mul(volume, s.Density)
		if s.Sensor || mass == 0 {
			continue
		}
		// A running mean, which stays precise for shapes that are far from the origin.
		apart, share := made.Middle().Sub(centre), mass/(total+mass)
		between := geom3.Outer(apart)
		spread = spread.Plus(&own, mass)
		spread = spread.Plus(&between, total*share)
		total, centre = total+mass, centre.Along(apart, share)
	}
	weight := float32(1)
	if def.Mass > 0 && total > 0 {
		weight, total = def.Mass/total, def.Mass
	}
	// The extra on the diagonal keeps a needle from spinning about its length without bound.
	trace := geom.Mul(spread.X.X+spread.Y.Y+spread.Z.Z, 1.00002*weight)
	if !within(total, 1e-12, mostForce) || !within(trace, 1e-20, 1e25) {
		return Mass{}, fmt.Errorf("its mass is %v: a dynamic body needs a solid shape with a volume and a density, and from 1e-12 to %v kg", total, mostForce)
	}
	i := geom3.Diagonal(geom3.All(trace))
	i = i.Plus(&spread, -weight)
	return Mass{total, centre.Array(), mgl32.Mat3{i.X.X, i.X.Y, i.X.Z, i.Y.X, i.Y.Y, i.Y.Z, i.Z.X, i.Z.Y, i.Z.Z}}, nil
}

func (m *Mass) inertia() mat {
	return mat{X: geom3.Of(m.Inertia.Col(0)), Y: geom3.Of(m.Inertia.Col(1)), Z: geom3.Of(m.Inertia.Col(2))}
}

// Turn returns the spin that an angular impulse gives a body of this mass.
func (m Mass) Turn(rotation mgl32.Quat, locks Locks, impulse mgl32.Vec3) mgl32.Vec3 {
	if m.Total == 0 {
		return mgl32.Vec3{}
	}
	b := body{kind: Dynamic, rot: quatOf(rotation), locks: locks, inertia: m.inertia()}
	root := b.root(0)
	return root.Spin(root.Lever(geom3.Of(impulse))).Array()
}

// isEven reports whether an inertia is the same about every axis, as a ball's or a cube's is.
func isEven(i *mat) bool {
	noise := geom.Mul(i.X.X, 1e-5)
	return vec{X: i.X.X - i.Y.Y, Y: i.X.X - i.Z.Z}.Within(noise) && vec{X: i.X.Y, Y: i.X.Z, Z: i.Y.Z}.Within(noise)
}

// root factors the inertia as the body is turned now, with some extra about every axis, by Cholesky's method.
func (b *body) root(extra float32) wide.Root {
	if b.kind != Dynamic {
		return wide.Unmoved
	}
	free := b.locks.turns().free()
	if b.even {
		return wide.Root{Diagonal: free.Scale(1 / geom3.Sqrt(b.inertia.X.X+extra))}
	}
	turn := b.rot.Mat()
	i := turn.Carry(&b.inertia)
	i.X.X, i.Y.Y, i.Z.Z = i.X.X+extra, i.Y.Y+extra, i.Z.Z+extra
	least := geom.Mul(i.X.X+i.Y.Y+i.Z.Z, 1e-6)
	x := free.X / geom3.Sqrt(max(i.X.X, least))
	yx, zx := geom.Mul(i.X.Y, x), geom.Mul(i.X.Z, x)
	y := free.Y / geom3.Sqrt(max(i.Y.Y-geom.Mul(yx, yx), least))
	zy := geom.Mul(i.Y.Z-geom.Mul(zx, yx), y)
	z := free.Z / geom3.Sqrt(max(i.Z.Z-geom.Mul(zx, zx)-geom.Mul(zy, zy), least))
	below := geom.Mul(-yx*x, y)
	return wide.Root{
		Diagonal: vec{X: x, Y: y, Z: z},
		Below:    vec{X: below, Y: geom.Mul(-(geom.Mul(zx, x) + geom.Mul(zy, below)), z), Z: geom.Mul(-zy*y, z)},
	}
}

// tumbles reports whether the body's spin wanders, as that of an uneven one does.
func (b *body) tumbles() bool { return !b.even && b.locks&LockTurn == 0 }

// precess changes the spin of an uneven body over a step, as Euler's equations say. It takes
// Kahan's step, which follows them far better than an explicit or an implicit one, and keeps the energy.
// The substeps found the spin for the inertia as it stood before, so it turns with the body from there.
func (b *body) precess(before quat, dt float32) {
	w := before.Back().Turn(b.spin)
	i := &b.inertia
	momentum := i.Apply(w)
	column := func(own, axis vec) vec { return own.Along(w.Cross(own).Sub(momentum.Cross(axis)), geom.Mul(dt, 0.5)) }
	// The system is scaled to the inertia, so that any mass keeps it in range.
	k := 1 / (i.X.X + i.Y.Y + i.Z.Z)
	system := mat{X: column(i.X, vec{X: 1}).Scale(k), Y: column(i.Y, vec{Y: 1}).Scale(k), Z: column(i.Z, vec{Z: 1}).Scale(k)}
	inverse := system.Dual()
	next := w.Along(inverse.Project(w.Cross(momentum).Scale(k)), -dt)
	if ratio := w.Dot(momentum) / next.Dot(i.Apply(next)); within(ratio, 0.01, 100) {
		b.spin = b.rot.Turn(next.Scale(geom3.Sqrt(ratio)))
	}
}

// measure notes a shape's size on its body.
func (b *body) measure(s *shape) {
	b.reach, b.roundest = max(b.reach, s.local.Reach(b.localCentre)), max(b.roundest, s.local.Radius)
	if b.kind != Dynamic || !s.sensor {
		b.thinnest = min(b.thinnest, s.inradius)
	}
}

func (s *shape) isMesh() bool { return s.local.Form == solid.Triangles }
