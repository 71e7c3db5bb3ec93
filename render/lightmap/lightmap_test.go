package lightmap_test

import (
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/lightmap"
	"github.com/peteca-engine/peteca/render/soft"
)

const side = 64

func lit(t interface{ Fatal(...any) }, m *lightmap.Map) *image.RGBA {
	f, r := render.NewFrame(side, side, 1), soft.New()
	f.Canvas.Rect(f.Bounds(), render.White)
	m.Draw(f, mgl32.Ident3(), render.Black)
	if err := r.Render(f); err != nil {
		t.Fatal(err)
	}
	picture, err := r.Pixels()
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func anyPoint(t *rapid.T, name string) mgl32.Vec2 {
	return mgl32.Vec2{float32(rapid.IntRange(0, 4*side).Draw(t, name+" x")) / 4, float32(rapid.IntRange(0, 4*side).Draw(t, name+" y")) / 4}
}

func distance(p, a, b mgl32.Vec2) float32 {
	along := b.Sub(a)
	return p.Sub(a.Add(along.Mul(mgl32.Clamp(p.Sub(a).Dot(along)/max(along.LenSqr(), 1e-9), 0, 1)))).Len()
}

// gap returns the distance between two segments.
func gap(a, b, c, d mgl32.Vec2) float32 {
	turn := func(p, q, r mgl32.Vec2) float32 { return q.Sub(p).Vec3(0).Cross(r.Sub(p).Vec3(0))[2] }
	if turn(a, b, c)*turn(a, b, d) < 0 && turn(c, d, a)*turn(c, d, b) < 0 {
		return 0
	}
	return min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b))
}

func TestShadowsFallWhereARayIsStopped(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var m lightmap.Map
		lamp := anyPoint(t, "lamp")
		type capsule struct {
			a, b   mgl32.Vec2
			radius float32
		}
		var solids []capsule
		for range rapid.IntRange(1, 3).Draw(t, "solids") {
			s := capsule{anyPoint(t, "a"), anyPoint(t, "b"), float32(rapid.IntRange(0, 8).Draw(t, "radius"))}
			if distance(lamp, s.a, s.b) > s.radius+1 {
				solids = append(solids, s)
				m.Solid([]mgl32.Vec2{s.a, s.b}, s.radius)
			}
		}
		m.Light(lightmap.Light{Position: lamp, Color: render.White, Intensity: 1, Range: 1000})
		picture := lit(t, &m)
		for i := 0; i < side*side; i += 3 {
			p, stopped, free, outside := mgl32.Vec2{float32(i%side) + 0.5, float32(i/side) + 0.5}, false, true, true
			for _, s := range solids {
				near, reach := gap(lamp, p, s.a, s.b), p.Sub(lamp).Len()/(distance(lamp, s.a, s.b)-s.radius)
				stopped = stopped || near < s.radius-0.5 || near == 0 && min(distance(s.a, lamp, p), distance(s.b, lamp, p)) > 0.5
				free, outside = free && near > s.radius+2*reach+1, outside && distance(p, s.a, s.b) > s.radius+1
			}
			if got := picture.Pix[4*i]; stopped && outside && got > 8 || free && got < 240 {
				t.Fatalf("%v is %d; stopped: %t", p, got, stopped)
			}
		}
	})
}

func TestAConeOfAnyWidthLightsItsAngleAlone(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var m lightmap.Map
		angle := rapid.Float32Range(0.1, 3.1).Draw(t, "angle")
		l := lightmap.Light{
			Position: anyPoint(t, "lamp"), Color: render.White, Intensity: 4, Range: 150,
			Heading: rapid.Float32Range(-7, 7).Draw(t, "heading"), Angle: angle, InnerAngle: 0.8 * angle,
		}
		m.Light(l)
		picture := lit(t, &m)
		for i := range side * side {
			way := mgl32.Vec2{float32(i%side) + 0.5, float32(i/side) + 0.5}.Sub(l.Position)
			off := float32(math.Abs(math.Remainder(math.Atan2(float64(way[1]), float64(way[0]))-float64(l.Heading), 2*math.Pi)))
			slack := 1.5 / way.Len()
			if got := picture.Pix[4*i]; off > l.Angle+slack && got > 8 || off < l.InnerAngle-slack && got < 230 {
				t.Fatalf("%v from the lamp, %v off its axis, is %d", way, off, got)
			}
		}
	})
}

func TestNoLightLeavesARoomOfTiles(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var m lightmap.Map
		turn, middle := mgl32.Rotate2D(rapid.Float32Range(0, 1.6).Draw(t, "turn")), mgl32.Vec2{side / 2, side / 2}
		corners := rapid.Bool().Draw(t, "corners") // without them, walls meet at a point
		for i := range 25 {
			x, y := float32(i%5*8-20), float32(i/5*8-20)
			if column, row := i%5%4 == 0, i/5%4 == 0; column != row || column && corners {
				tile := []mgl32.Vec2{{x, y}, {x + 8, y}, {x + 8, y + 8}, {x, y + 8}}
				for j, p := range tile {
					tile[j] = turn.Mul2x1(p).Add(middle)
				}
				m.Solid(tile, 0)
			}
		}
		lamp := turn.Mul2x1(anyPoint(t, "lamp").Sub(middle).Mul(0.37)).Add(middle)
		m.Light(lightmap.Light{Position: lamp, Color: render.White, Intensity: 1, Range: 200, Radius: rapid.Float32Range(0, 6).Draw(t, "radius")})
		picture := lit(t, &m)
		for i := range side * side {
			p := turn.Transpose().Mul2x1(mgl32.Vec2{float32(i%side) + 0.5, float32(i/side) + 0.5}.Sub(middle))
			if out, got := max(p[0], -p[0], p[1], -p[1]), picture.Pix[4*i]; out > 21 && got > 8 || out < 10 && got < 200 {
				t.Fatalf("%v of the room is %d", p, got)
			}
		}
	})
}

func TestAWarmMapAllocatesNothing(t *testing.T) {
	var m lightmap.Map
	f := render.NewFrame(side, side, 1)
	frame := func() {
		f.Reset(side, side, 1)
		m.Light(lightmap.Light{Position: mgl32.Vec2{9, 9}, Color: render.White, Intensity: 1, Range: 50, Angle: 1})
		m.Solid([]mgl32.Vec2{{20, 20}}, 4)
		m.Draw(f, mgl32.Ident3(), render.Black)
	}
	frame()
	if n := testing.AllocsPerRun(5, frame); n != 0 {
		t.Errorf("a frame allocates %v times", n)
	}
}
