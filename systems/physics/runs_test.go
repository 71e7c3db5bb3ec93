package physics

import (
	"math"
	"slices"
	"testing"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// rows is a chunk of bodies that agree with their links.
type rows struct {
	entities   []ecs.Entity
	bodies     []Body
	transforms []components.Transform
	links      []link
}

func newRows(p plane, n int) (r rows) {
	shapes := []Shape{Circle(1), Box(1, 2), Capsule(1, 3).WithSensor()}
	for i := range n {
		e, t := ecs.Entity(i+1), components.At(float32(i), 2, 3).WithYaw(1)
		t.Scale = mgl32.Vec3{1, 2, 3}
		b := Dynamic(slices.Clone(shapes[i%2:][:1+i%3%2])...)
		b.owner, b.scale, b.Velocity, b.Upright = e, p.scale(&t), mgl32.Vec2{4, 5}, i%5 == 0
		l := link{id: engine.BodyID(i + 1), traits: b.Traits, shapes: stampOf(b.Shapes)}
		l.agree(&b, &t)
		r = rows{append(r.entities, e), append(r.bodies, b), append(r.transforms, t), append(r.links, l)}
	}
	return r
}

func bytesOf[T any](v *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(v)), unsafe.Sizeof(*v)) }

func TestEveryProcessorSeesAChangeOfTheSameBytes(t *testing.T) {
	for _, p := range []plane{0, ground} {
		r, seen := newRows(p, 20), 0
		for _, i := range []int{0, 1, 4, 19} {
			b := &r.bodies[i]
			body := bytesOf(b)
			for _, part := range [][]byte{bytesOf(&r.transforms[i]), body[:unsafe.Offsetof(b.Shapes)], body[unsafe.Offsetof(b.Traits):], bytesOf(&b.Shapes[len(b.Shapes)-1])} {
				for at := range part {
					part[at] ^= 1
					got, want := p.untouched(r.entities, r.bodies, r.transforms, r.links), p.untouchedScalar(r.entities, r.bodies, r.transforms, r.links)
					if part[at] ^= 1; got != want || want != i && want != 20 {
						t.Fatalf("with byte %d of %d changed in body %d, %d are untouched, and %d in scalars", at, len(part), i, got, want)
					}
					seen += (20 - want) / (20 - i)
				}
			}
		}
		if least := 4 * (36 + 42 + 50); seen < least {
			t.Errorf("%d changes were seen, want %d or more", seen, least)
		}
	}
}

func TestEveryProcessorPlacesBodiesAlike(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		s := space{rapid.SampledFrom([]plane{0, ground}).Draw(t, "plane"), rapid.Float32Range(0.1, 100).Draw(t, "units")}
		number := rapid.OneOf(rapid.Float32Range(-4, 4), rapid.SampledFrom([]float32{0, math.Pi, -math.Pi, 100}))
		moved := make([]engine.Motion, 12)
		for i := range moved {
			n := rapid.SliceOfN(number, 6, 6).Draw(t, "state")
			moved[i] = engine.Motion{Body: engine.BodyID(i + 1), State: engine.State{Position: mgl32.Vec2(n), Velocity: mgl32.Vec2(n[2:]), Angle: n[4], Spin: n[5]}}
		}
		got, want := newRows(s.plane, 12), newRows(s.plane, 12)
		s.placeRunScalar(moved, want.bodies, want.transforms, want.links)
		turn := rapid.IntRange(0, 11).Draw(t, "turn")
		s.placeRoots(got.bodies, got.transforms, got.links, &moves{list: slices.Concat(moved[turn:], moved[:turn])})
		for i := range moved {
			if !slices.Equal(bytesOf(&got.transforms[i]), bytesOf(&want.transforms[i])) || got.links[i] != want.links[i] ||
				got.bodies[i].Velocity != want.bodies[i].Velocity || got.bodies[i].Spin != want.bodies[i].Spin {
				t.Fatalf("body %d is at %v with link %v, and in scalars at %v with %v", i, got.transforms[i], got.links[i], want.transforms[i], want.links[i])
			}
		}
	})
}
