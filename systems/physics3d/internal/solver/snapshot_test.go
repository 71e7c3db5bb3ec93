package solver

import (
	"bytes"
	"flag"
	"hash/crc32"
	"hash/fnv"
	"os"
	"testing"

	"github.com/peteca-engine/peteca/systems/internal/rigid"
)

var record = flag.Bool("record", false, "write testdata/v1.snapshot again")

// fair has some of everything, and returns the meshes that it uses.
func fair(t testing.TB, crowd int) (lab, []*Mesh) {
	l, d := newLab(t), newDice(8)
	l.ok(l.Configure(Settings{Gravity: v3{0, -gravity, 0}, Sleep: true}))
	l.add(BodyDef{Shapes: []Shape{l.field(24, func(x, _ float32) float32 { return d.in(-0.4, 0) / float32(1+4*one(x > 0)) })}, Scale: v3{2, 1, -2}})
	l.wall(v3{0, 1, 0}, sensor(Box(3, 1, 3)), reporting(Box(2, 1, 2)).At(2, -1, 0), Box(2, 1, 2).At(4, -1, 0))
	l.add(BodyDef{Kind: Kinematic, Shapes: []Shape{l.crate(6, 1, 0.3)}, State: State{Position: v3{-3, 0.3, 0}, Spin: v3{0, 1, 0}}})
	l.add(BodyDef{Kind: Dynamic, Shapes: []Shape{d.convex(l, 1), {Form: BoxForm, Size: v3{1, 1, 1}, Rotation: d.rotation()}}, Scale: v3{1, 2, 1}, Locks: LockZ, State: State{Position: v3{0, 3, 9}}})
	l.ragdoll(v3{3, 1, 0}, v3{1, 0, 0})
	l.car(v3{-12, 0.3, 0})
	l.join(JointDef{Kind: Weld, A: l.drop(v3{9, 3, 9}, Sphere(0.5)), BreakForce: 1}, v3{9, 4, 9}, v3{})
	l.join(JointDef{Kind: Slider, A: l.drop(v3{9, 3, -9}, Sphere(0.5)), Stiffness: 9}, v3{9, 3, -9}, v3{1, 1, 0})
	l.throw(v3{-20, 1, 0}, v3{200, 0, 0}, reporting(Sphere(0.2)))
	l.drop(v3{18, 0.3, 18}, Box(1, 0.5, 1))
	for i := range crowd {
		s := d.convex(l, 1)
		s.Bounce, s.Report = float32(i%3)/4, i%7 == 0
		l.drop(v3{float32(i%8 - 4), float32(2 + i/64), float32(i/8%8 - 4)}, s)
	}
	var meshes []*Mesh
	for i := range l.shapes.All {
		if m := l.shapes.All[i].local.Mesh; m != nil {
			meshes = append(meshes, m)
		}
	}
	return l, meshes
}

// play steps, and meddles now and then.
func (l lab) play(steps int) {
	for range steps {
		switch l.steps % 20 {
		case 3:
			l.RemoveBody(BodyID(25 + l.steps/20))
		case 9:
			l.throw(v3{0, 6, 0}, v3{1, -30, 0}, Capsule(0.2, 1))
		case 14:
			l.ok(l.SetStates([]Motion{{Body: 2, State: State{Position: v3{0, 1, float32(l.steps) / 200}}}}))
		}
		l.run(1)
	}
}

func (l lab) bytes() []byte {
	data, err := l.AppendBinary(nil)
	l.ok(err)
	return data
}

func (l lab) hash() uint64 {
	h := fnv.New64a()
	h.Write(l.bytes())
	return h.Sum64()
}

func (l lab) load(data []byte, meshes []*Mesh) {
	l.t.Helper()
	l.ok(l.UnmarshalBinary(data))
	for _, m := range meshes {
		l.Provide(m)
	}
	if missing := l.Missing(); len(missing) > 0 {
		l.t.Fatalf("body %d lacks a mesh", missing[0].Body)
	}
}

// fairHash changes with any change to the arithmetic, which makes older recordings play differently.
const fairHash = 0x8e1dd14882729748

func TestHashIsTheSameEverywhere(t *testing.T) {
	for _, workers := range []int{1, 3} {
		l, _ := fair(t, 3*bodiesPerWorker)
		l.SetWorkers(workers)
		if portable := workers == 1; portable {
			l.slots.Portable = true
			l.fixed.SetPortable(true)
			l.moving.SetPortable(true)
		}
		if l.play(70); l.hash() != fairHash || len(l.parts) != workers {
			t.Errorf("with %d workers the hash is %#x", len(l.parts), l.hash())
		}
	}
}

func TestARestoredEngineRepeatsItsSteps(t *testing.T) {
	l, meshes := fair(t, 40)
	fresh := weightless(t)
	for range 16 {
		l.drop(v3{5, 5, 5}, Sphere(0.3)) // a snapshot also holds what was done since the last step
		l.RemoveBody(BodyID(len(l.bodies.All) - 9))
		before := l.bytes()
		l.play(13)
		after := l.bytes()
		for _, other := range []lab{l, fresh} {
			other.load(before, meshes)
			other.CastRay(Ray{To: v3{0, -9, 0}})
			if !bytes.Equal(other.bytes(), before) {
				t.Fatalf("at step %d, a restore changed the state", l.steps)
			}
			if other.play(13); !bytes.Equal(other.bytes(), after) {
				t.Fatalf("by step %d, a restored engine went another way", l.steps)
			}
		}
	}
	if len(l.dormant) == 0 {
		t.Error("nothing slept")
	}
}

func TestMeshesStayOutOfSnapshots(t *testing.T) {
	l, other := newLab(t), weightless(t)
	ground := l.field(100, level)
	l.wall(v3{}, ground)
	l.drop(v3{0, 0.5, 0}, Sphere(0.5))
	l.run(5)
	data, down := l.bytes(), Ray{From: v3{9, 1, 9}, To: v3{9, -1, 9}}
	l.load(data, nil)
	other.ok(other.UnmarshalBinary(data))
	other.Provide(l.field(100, func(x, _ float32) float32 { return x }).Mesh)
	if missing := other.Missing(); len(data) > 1000 || len(missing) != 1 || missing[0].Tag != 1 || other.CastRay(down).Found {
		t.Errorf("%d bytes lack the meshes of %+v", len(data), missing)
	}
	other.run(5)
	if other.Provide(l.field(100, level).Mesh); !other.CastRay(down).Found || other.Missing() != nil {
		t.Error("the same mesh, made again, did not do")
	}
}

func TestVersion1Opens(t *testing.T) {
	const name = "testdata/v1.snapshot"
	l, meshes := fair(t, 12)
	if *record {
		l.play(100)
		l.ok(os.WriteFile(name, l.bytes(), 0o644))
	}
	data, err := os.ReadFile(name)
	l.ok(err)
	l = weightless(t)
	if l.load(data, meshes); !bytes.Equal(l.bytes(), data) || l.steps != 100 || !l.Joint(15).Broken {
		t.Errorf("it opened as another state, at step %d", l.steps)
	}
	car := l.at(16)
	l.run(60)
	l.wantVec("the place of the parked car", l.at(16), car, 0.1)
}

func TestDamagedSnapshotsAreErrors(t *testing.T) {
	l, meshes := fair(t, 5)
	l.play(30)
	data, d := l.bytes(), newDice(9)
	for i := 0; i < len(data); i += 1 + i/20 {
		flipped := bytes.Clone(data)
		flipped[i] ^= 1 << d.IntN(8)
		if l.UnmarshalBinary(data[:i]) == nil || l.UnmarshalBinary(flipped) == nil || !bytes.Equal(l.bytes(), data) {
			t.Fatalf("damage at byte %d passed, or changed the engine", i)
		}
	}
	// With its checksum mended, damage may pass, but must do no harm.
	for range 600 {
		damaged := bytes.Clone(data[:len(data)-crc32.Size])
		damaged[d.IntN(len(damaged))] = byte(d.IntN(256) >> d.IntN(8))
		if l.load(data, meshes); l.UnmarshalBinary(rigid.Seal(damaged, 0)) == nil {
			l.play(2)
		}
	}
}
