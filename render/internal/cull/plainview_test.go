package cull

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestPlainRunAgreesWithItsScalarFormAndTheFrustums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	look := mgl32.LookAtV(mgl32.Vec3{3, 9, 12}, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0})
	sun := mgl32.Ortho(-25, 25, -25, 25, -100, 100).Mul4(mgl32.LookAtV(mgl32.Vec3{-2, 3, 2}, mgl32.Vec3{}, mgl32.Vec3{0, 1, 0}))
	for kind, lens := range []mgl32.Mat4{mgl32.Perspective(1, 1.8, 0.1, 30), mgl32.Ortho(-18, 18, -10, 10, 0.1, 30)} {
		eye := lens.Mul4(look)
		v, view, sunView := PlainViewOf(&eye, &sun, look.Row(2).Mul(-1), 30, kind == 1), FrustumOf(eye), FrustumOf(sun)
		list := make([]Instance, 2000)
		for i := range list {
			for cell := range 12 {
				list[i].Transform[cell/4][cell%4] = 40*random.Float32() - 20
			}
			list[i].Tint = [...]struct{ R, G, B, A uint8 }{{}, {255, 255, 255, 255}, {A: 255}, {255, 255, 255, 230}, {R: 1}}[random.IntN(5)]
		}
		var plain []Instance
		for i, given := range list {
			if plainRunScalar(&v, list[i:i+1], 2) == 0 {
				continue
			}
			if origin := (Sphere{}).Moved(&given.Transform); !view.Touches(origin) || !sunView.Touches(origin) {
				t.Fatalf("%v is out of view", origin)
			}
			plain = append(plain, given)
		}
		if len(plain) < 50 {
			t.Fatalf("only %d instances were plain", len(plain))
		}
		list[0].Transform[1][3] = float32(math.NaN())
		for i := range list { // each takes a turn among plain ones, in every lane
			run := slices.Insert(slices.Clone(plain[:30]), i%30, list[i])
			twin := slices.Clone(run)
			if n, want := v.Run(run, 2), plainRunScalar(&v, twin, 2); n != want || !slices.Equal(run[:n], twin[:n]) {
				t.Fatalf("with %v the run is %d, want %d", list[i], n, want)
			}
		}
	}
}
