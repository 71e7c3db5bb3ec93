package tilemap

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

func TestAnyOutlineGivesShapesThatAnEngineAccepts(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		step := rapid.SampledFrom([]float32{0.07, 1, 300}).Draw(t, "step")
		var outline []mgl32.Vec2
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 35), 1, 10).Draw(t, "points") {
			outline = append(outline, mgl32.Vec2{float32(n % 6), float32(n / 6)}.Mul(step))
		}
		for _, shape := range shapesOf(tiled.Polygon, outline) {
			for i := range shape.Points {
				shape.Points[i] = shape.Points[i].Mul(1.0 / 128) // as metres, at many pixels each
			}
			if err := shape.Validate(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestAStarIsFilledExactly(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		radii, way := rapid.SliceOfN(rapid.IntRange(20, 100), 3, 40).Draw(t, "radii"), rapid.SampledFrom([]float64{1, -1}).Draw(t, "way")
		var outline []mgl32.Vec2
		for i, r := range radii {
			sin, cos := math.Sincos(way * 2 * math.Pi * float64(i) / float64(len(radii)))
			outline = append(outline, mgl32.Vec2{float32(cos), float32(sin)}.Mul(float32(r)))
		}
		var want float64
		for i, p := range outline {
			q := outline[(i+1)%len(outline)]
			want += way * (float64(p[0])*float64(q[1]) - float64(p[1])*float64(q[0])) / 2
		}
		if got := float64(engine.MassOf(shapesOf(tiled.Polygon, outline)).Total); math.Abs(got-want) > want/100 {
			t.Fatalf("the shapes cover %g, want %g", got, want)
		}
	})
}
