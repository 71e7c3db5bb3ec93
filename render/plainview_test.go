package render

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestPlainRunAgreesWithItsScalarFormAndTheFrustums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, lens := range []Lens{{Far: 30}, {Height: 20, Far: 30}} {
		var s Scene
		s.Begin(Camera{Position: mgl32.Vec3{3, 9, 12}, Lens: lens}.LookingAt(mgl32.Vec3{}), Daylight(), mgl32.Vec2{160, 90}, Low)
		list := make([]Instance, 2000)
		for i := range list {
			for cell := range 12 {
				list[i].Transform[cell/4][cell%4] = 40*random.Float32() - 20
			}
			list[i].Tint = [...]Color{{}, White, Black, White.Fade(0.9), {R: 1}}[random.IntN(5)]
		}
		twin, plain := slices.Clone(list), 0
		for i := range list {
			n := plainRun(&s.plain, list[i:], 2)
			if want := plainRunScalar(&s.plain, twin[i:], 2); n != want || list[i] != twin[i] {
				t.Fatalf("from %v the run is %d, want %d", list[i], n, want)
			}
			if origin := (sphere{}).moved(&list[i].Transform); n > 0 && (!s.view.touches(origin) || !s.sunView.touches(origin)) {
				t.Fatalf("%v is out of view", origin)
			}
			plain += min(n, 1)
		}
		if plain < 50 {
			t.Errorf("only %d instances were plain", plain)
		}
	}
}
