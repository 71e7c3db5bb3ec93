package solver

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/systems/physics3d/internal/solid"
)

// oracle measures a shape by brute force, from its triangles or its centres.
type oracle struct {
	triangles [][3]v3
	ends      [2]v3
	radius    float32
	convex    bool
}

func (l lab) oracleOf(id BodyID) (o oracle) {
	s := &l.shapes.All[l.bodies.All[id].firstShape].world
	if s.Form <= solid.Capsule {
		return oracle{ends: [2]v3{s.At.Sub(s.Half).Array(), s.At.Add(s.Half).Array()}, radius: s.Radius}
	}
	for t := range l.Triangles(v3{-99, -99, -99}, v3{99, 99, 99}, Filter{}) {
		if t.Body == id {
			o.triangles, o.convex = append(o.triangles, t.Corners), t.Convex
		}
	}
	return o
}

func toSegment(p, a, b v3) float32 {
	run := b.Sub(a)
	return p.Sub(a.Add(run.Mul(mgl32.Clamp(p.Sub(a).Dot(run)/(run.Dot(run)+1e-20), 0, 1)))).Len()
}

// distance is negative inside a convex shape.
func (o *oracle) distance(p v3) float32 {
	if o.triangles == nil {
		return toSegment(p, o.ends[0], o.ends[1]) - o.radius
	}
	least, inside := float32(1e9), o.convex
	for _, t := range o.triangles {
		n, over := t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Normalize(), true
		for i, a := range t {
			b := t[(i+1)%3]
			least, over = min(least, toSegment(p, a, b)), over && b.Sub(a).Cross(p.Sub(a)).Dot(n) >= 0
		}
		height := p.Sub(t[0]).Dot(n)
		if inside = inside && height < 0; over {
			least = min(least, max(height, -height))
		}
	}
	if inside {
		return -least
	}
	return least
}

// gap walks along the edges of each shape. It is a little over the true distance.
func (o *oracle) gap(other *oracle) float32 {
	least := float32(1e9)
	walk := func(a, b v3, radius float32, to *oracle) {
		low, high := float32(0), float32(1)
		at := func(t float32) float32 { return to.distance(a.Add(b.Sub(a).Mul(t))) - radius }
		for range 14 { // the distance to a convex shape has one minimum
			if p, q := low+(high-low)*0.45, low+(high-low)*0.55; at(p) < at(q) {
				high = q
			} else {
				low = p
			}
		}
		least = min(least, at(low), at(high))
	}
	for _, pair := range [2][2]*oracle{{o, other}, {other, o}} {
		if from := pair[0]; from.triangles == nil {
			walk(from.ends[0], from.ends[1], from.radius, pair[1])
		}
		for _, t := range pair[0].triangles {
			for i := range t {
				if next := t[(i+1)%3]; slices.Compare(t[i][:], next[:]) < 0 {
					walk(t[i], next, 0, pair[1])
				}
			}
		}
	}
	return least
}

func TestRaysAgreeWithBruteForce(t *testing.T) {
	l, d := weightless(t), newDice(1)
	var oracles []oracle
	for i := range 14 {
		s := d.convex(l, 3)
		if i < 3 {
			s = l.mesh(NewMesh(d.cloud(12, 2), nil))
		}
		id := l.add(BodyDef{Kind: Kind(i % 2), Shapes: []Shape{s}, Scale: v3{1, -1.5, 0.8}, State: State{Position: d.vec(4), Rotation: d.rotation()}})
		oracles = append(oracles, l.oracleOf(id))
	}
	hits := 0
	for range 300 {
		from, to := d.vec(7), d.vec(4)
		// Each shape is marched to, by strides that cannot pass it.
		want, body, length := float32(1), BodyID(0), to.Sub(from).Len()
		for i := range oracles {
			for along := float32(0); along < want && oracles[i].distance(from) > 0; {
				gap := oracles[i].distance(from.Add(to.Sub(from).Mul(along)))
				if gap < 2e-5 {
					want, body = along, BodyID(i+1)
				}
				along += gap / length
			}
		}
		hit := l.CastRay(Ray{From: from, To: to})
		if hit.Body != body || hit.Found && math.Abs(float64(hit.Fraction-want)) > 1e-3 {
			t.Fatalf("from %v to %v it hit %+v, want body %d at %v", from, to, hit, body, want)
		}
		if hit.Found {
			hits++
			l.want("the distance along the normal", oracles[body-1].distance(hit.Point.Add(hit.Normal.Mul(1e-3))), 1e-3, 2e-4)
		}
	}
	if hits < 100 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestProbesAgreeWithBruteForce(t *testing.T) {
	d, hits := newDice(2), 0
	for i := range 60 {
		l := weightless(t)
		def := BodyDef{Shapes: []Shape{d.convex(l, 2)}, Scale: v3{1, 1.3, 1}, State: State{Rotation: d.rotation()}}
		if i%5 == 0 {
			def.Shapes[0] = l.mesh(NewMesh(d.cloud(3, 2), nil))
		}
		wall := l.oracleOf(l.add(def))
		probe := Probe{Shape: d.convex(l, 2), Position: d.vec(1).Normalize().Mul(6), Rotation: d.rotation()}
		gapAt := func(at v3) float32 {
			other := weightless(t)
			placed := other.oracleOf(other.add(BodyDef{Shapes: []Shape{probe.Shape}, State: State{Position: at, Rotation: probe.Rotation}}))
			return wall.gap(&placed)
		}
		run := d.vec(1).Sub(probe.Position)
		hit := l.CastShape(probe, run, 0)
		if !hit.Found {
			if gap := gapAt(probe.Position.Add(run)); gap < -2*Graze {
				t.Fatalf("cast %d missed, and ends %v deep", i, gap)
			}
			continue
		}
		hits++
		probe.Position = probe.Position.Add(run.Mul(hit.Fraction))
		l.want("the gap where a cast stops", gapAt(probe.Position), 0, 2e-3)
		l.want("the distance of its point", wall.distance(hit.Point), 0, 2e-3)
		for _, shift := range []float32{0.02, -0.005} {
			moved := probe
			moved.Position = probe.Position.Add(hit.Normal.Mul(shift))
			near := l.AppendNear(nil, moved, 0.05)
			if len(near) != 1 || (len(l.AppendOverlaps(nil, moved)) == 1) != (near[0].Gap < 0) {
				t.Fatalf("cast %d, moved by %v, is near %+v", i, shift, near)
			}
			if shift > 0 {
				l.want("the gap along the normal", near[0].Gap, shift, 1e-3)
			}
			moved.Position = moved.Position.Sub(near[0].Normal.Mul(near[0].Gap))
			l.want("the gap after leaving by the plane", gapAt(moved.Position), 0, 2e-3)
		}
	}
	if hits < 35 {
		t.Errorf("only %d casts hit", hits)
	}
}

// floors returns level ground at height 0, in each form that has seams.
func floors(t testing.TB) map[string]lab {
	field, tiles, crates, merged := newLab(t), newLab(t), newLab(t), newLab(t)
	field.wall(v3{}, field.field(40, level))
	crate := crates.crate(1, 1, 1)
	var points []v3
	for i := range 40 * 5 {
		at := v3{float32(i/5 - 20), -0.5, float32(i%5 - 2)}
		tiles.wall(at, Box(1, 1, 1))
		crates.wall(at, crate)
		points = append(points, surfaceOf(t, Box(1, 1, 1).At(at.Elem()))...)
	}
	merged.wall(v3{}, merged.mesh(NewMesh(points, nil)))
	return map[string]lab{"a height field": field, "boxes": tiles, "meshes": crates, "one mesh of boxes": merged}
}

func TestCastsPassSeamsAndLeaveWhatTheyTouch(t *testing.T) {
	for name, l := range floors(t) {
		for _, s := range []Shape{Capsule(0.4, 1.2), Box(1, 2, 1)} {
			p := Probe{Shape: s, Position: v3{-9.5, 3, 0.5}}
			hit := l.CastShape(p, v3{0, -4, 0}, 0.01)
			l.wantVec(name+": the normal of the ground", hit.Normal, v3{0, 1, 0}, 1e-3)
			p.Position[1] -= 4 * hit.Fraction
			l.want(name+": the height at rest", p.Position[1], 1.01, 1e-4)
			for _, by := range []v3{{20, 0, 0.7}, {0, 1, 0}} {
				if hit := l.CastShape(p, by, 0.01); hit.Found {
					t.Errorf("%s stopped a cast by %v: %+v", name, by, hit)
				}
			}
			if hit := l.CastShape(p, v3{1, -0.1, 0}, 0.01); !hit.Found || hit.Fraction > 1e-3 {
				t.Errorf("%s let a cast sink: %+v", name, hit)
			}
		}
	}
}

func TestNoRayPassesBetweenTriangles(t *testing.T) {
	l, d := weightless(t), newDice(3)
	l.add(BodyDef{Shapes: []Shape{l.field(16, level)}, Scale: v3{0.7, 1, -0.3}})
	for range 5000 {
		corner, away := v3{0.7 * float32(d.IntN(9)-4), 0, 0.3 * float32(d.IntN(9)-4)}, d.vec(50)
		if away[1]*away[1] > 1 && !l.CastRay(Ray{From: corner.Add(away), To: corner.Sub(away)}).Found {
			t.Fatalf("a ray along %v passed through %v", away, corner)
		}
	}
}

func TestFilters(t *testing.T) {
	l := weightless(t)
	for i, s := range []Shape{{Sensor: true}, {Layer: 2}, {Ignore: 4}, {}, {}, {}, {}} {
		s.Radius = 0.25
		l.add(BodyDef{Shapes: []Shape{s}, Kind: Kind(one(i != 4)), State: State{Position: v3{float32(i + 1)}}})
	}
	var f Filter
	for i, narrow := range []func(){
		func() { f.Sensors = true }, func() { f.Sensors = false }, func() { f.Ignore = 2 }, func() { f.Layer = 4 }, func() { f.Skip = 4 },
		func() { f.Kinds = 1 << Kinematic }, func() { f.Accept = func(p Part) bool { return p.Tag != 6 } },
	} {
		narrow()
		wide := Probe{Shape: Sphere(20), Filter: f}
		got := []uint64{
			l.CastRay(Ray{To: v3{9}, Filter: f}).Tag, l.CastShape(Probe{Shape: Sphere(0.1), Filter: f}, v3{9}, 0).Tag,
			l.AppendOverlaps(nil, wide)[0].Tag, l.AppendNear(nil, wide, 0)[0].Tag,
		}
		if slices.Min(got) != uint64(i+1) || slices.Max(got) != uint64(i+1) {
			t.Errorf("filter %d found %v first", i, got)
		}
	}
}

func TestHullsHoldTheirPoints(t *testing.T) {
	d := newDice(4)
	clouds := [][]v3{surfaceOf(t, Capsule(1, 2)), d.cloud(3000, 1)}
	var lattice []v3
	for i := range 125 {
		lattice = append(lattice, turn(1, v3{1, 2, 3}).Rotate(v3{float32(i % 5), float32(i / 5 % 5), float32(i / 25)}))
	}
	wheel := surfaceOf(t, newLab(t).cylinder(24, 1, 1))
	for i, points := range append(clouds, lattice, wheel, d.cloud(4, 1), d.cloud(40, 1e-3)) {
		l := weightless(t)
		hull := l.mesh(NewHull(points))
		o, wires := l.oracleOf(l.wall(v3{}, hull)), 0
		low, high := hull.Mesh.Bounds()
		slack := v3(high).Sub(low).Len() * []float32{0.02, 1e-4}[one(i > 1)] // the first two have too many corners
		for _, p := range points[:min(len(points), 300)] {
			if gap := o.distance(p); gap > slack {
				t.Fatalf("hull %d leaves %v out by %v", i, p, gap)
			}
		}
		for range l.Wires(1) {
			wires++
		}
		if i == 3 && wires != 72 {
			t.Errorf("a wheel of 24 sides has %d edges", wires)
		}
	}
}

func TestMassAgreesWithItsFormulas(t *testing.T) {
	l := weightless(t)
	check := func(name string, def BodyDef, total float32, centre, inertia v3) {
		def.Kind = Dynamic
		m, err := MassOf(&def)
		l.ok(err)
		l.want(name+"'s mass", m.Total, total, total/1000)
		l.wantVec(name+"'s centre", m.Center, centre, 1e-4)
		l.wantVec(name+"'s inertia", m.Inertia.Diag(), inertia, inertia.Len()/1000)
	}
	check("a ball", BodyDef{Shapes: []Shape{Sphere(1)}, Mass: 5}, 5, v3{}, v3{2, 2, 2})
	check("a capsule", BodyDef{Shapes: []Shape{Capsule(1, 2)}}, 10*math.Pi/3, v3{}, v3{121.0 / 30, 23.0 / 15, 121.0 / 30}.Mul(math.Pi))
	brick := v3{6.5, 5, 2.5}
	check("a box", BodyDef{Shapes: []Shape{Box(1, 1, 1).At(1, 0, 0)}, Scale: v3{-1, 2, 3}}, 6, v3{-1}, brick)
	check("a hull", BodyDef{Shapes: []Shape{l.mesh(NewHull(surfaceOf(t, Box(1, 1, 1).At(0, 4, 0))))}, Scale: v3{1, -2, 3}}, 6, v3{0, -8}, brick)
	check("two halves", BodyDef{Shapes: []Shape{Box(1, 1, 3), Box(1, 1, 3).At(0, 1, 0), {Radius: 9, Density: 1, Sensor: true}}}, 6, v3{0, 0.5}, brick)
}

func TestBadShapesAreErrors(t *testing.T) {
	nan, l := float32(math.NaN()), weightless(t)
	failure := func(_ *Mesh, err error) error { return err }
	adding := func(def BodyDef, shapes ...Shape) error {
		def.Shapes = shapes
		_, err := l.AddBody(def)
		return err
	}
	square := []v3{{0, 0, 0}, {1, 1, 0}, {0, 0, 1}, {1, 1, 1}}
	if _, err := NewHull(square); !errors.Is(err, ErrFlat) {
		t.Errorf("a flat hull gave %v", err)
	}
	for want, err := range map[string]error{
		"flat":                 failure(NewHull(nil)),
		"hull's point 4":       failure(NewHull(append(square, v3{nan}))),
		"empty":                failure(NewMesh(nil, nil)),
		"no triangle":          failure(NewMesh([]v3{{}, {1}, {2}}, nil)),
		"three for each":       failure(NewMesh(square, nil)),
		"index 2 is 9":         failure(NewMesh(square, []uint32{0, 1, 9})),
		"has 3 heights":        failure(NewHeightField(2, 2, make([]float32, 3))),
		"column 1, row 1":      failure(NewHeightField(2, 2, []float32{0, 0, 0, nan})),
		"shape 1: its radius":  adding(BodyDef{}, Sphere(1), Sphere(nan)),
		"only one may be zero": adding(BodyDef{}, Box(1, 0, 0)),
		"no mesh":              adding(BodyDef{}, Of(nil)),
		"offset":               adding(BodyDef{}, Sphere(1).At(nan, 0, 0)),
		"scale":                adding(BodyDef{Scale: v3{1, 0, 1}}, Sphere(1)),
		"position":             adding(BodyDef{State: State{Position: v3{nan}}}),
		"use a hull":           adding(BodyDef{Kind: Dynamic}, l.crate(1, 1, 1)),
		"needs a solid shape":  adding(BodyDef{Kind: Dynamic}, Box(1, 0, 1)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
	l.floor()
	if l.CastRay(Ray{From: v3{0, nan}}).Found || l.CastShape(Probe{Shape: Sphere(1)}, v3{nan}, 0).Found || len(l.bodies.All) != 2 ||
		len(l.AppendNear(nil, Probe{Shape: Sphere(nan)}, 1)) != 0 {
		t.Error("bad input made or found something")
	}
}

func TestAnEngineThatIsNeverSteppedDoesNotGrow(t *testing.T) {
	l := weightless(t)
	fixed := l.floor()
	for i := range 500 {
		id := l.drop(v3{float32(i)}, Sphere(1))
		l.ok(l.SetStates([]Motion{{Body: fixed, State: State{Position: v3{0, -9 - float32(i)}}}, {Body: id, State: State{Position: v3{0, 0, 5}}}}))
		if hit := l.CastRay(Ray{To: v3{0, 0, 9}}); hit.Body != id || hit.Point.Sub(v3{0, 0, 4}).Len() > 1e-4 {
			t.Fatalf("it hit %+v", hit)
		}
		l.RemoveBody(id)
	}
	if n := len(l.bodies.All) + len(l.shapes.All) + len(l.refitted) + len(l.placed); n > 30 {
		t.Errorf("it holds %d things", n)
	}
}
