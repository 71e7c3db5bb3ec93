package geom

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
)

func TestRotOfAgreesWithPackageMath(t *testing.T) {
	for i := -2000; i <= 2000; i++ {
		angle := float32(i) / 100
		sin, cos := math.Sincos(float64(angle))
		if r := RotOf(Wrap(angle)); math.Hypot(float64(r.C)-cos, float64(r.S)-sin) > 4e-7 {
			t.Fatalf("RotOf(%g) is %v, want {%g %g}", angle, r, cos, sin)
		}
	}
}

func number(t *rapid.T, low, high int) float32 {
	return float32(rapid.IntRange(low, high).Draw(t, "hundredths")) / 100
}

func anyHull(t *rapid.T) *Hull {
	n, size := rapid.IntRange(1, MaxCorners).Draw(t, "corners"), number(t, 20, 150)
	local := make([]Corner, n)
	for i := range local {
		local[i].P = RotOf(Wrap(2 * math.Pi * float32(i) / float32(n))).Turn(Vec{size, 0})
	}
	SetNormals(local)
	h := &Hull{Corners: make([]Corner, n)}
	if n < 3 {
		h.Radius = number(t, 10, 50)
	}
	h.Place(local, Vec{number(t, -200, 200), number(t, -200, 200)}, RotOf(number(t, -314, 314)))
	return h
}

// separation tries a thousand axes. The widest gap along any is the distance
// between hulls that are apart, and the depth of hulls that overlap.
func separation(a, b *Hull) float32 {
	widest := float32(-math.MaxFloat32)
	for i := range 1000 {
		axis := RotOf(math.Pi * float32(i-500) / 500).Turn(Vec{1, 0})
		widest = max(widest, -a.Beyond(Vec{}, axis)-b.Beyond(Vec{}, axis.Neg()))
	}
	return widest
}

func TestCollideAgreesWithBruteForce(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		for range 10 {
			a, b := anyHull(t), anyHull(t)
			var m Manifold
			m.Collide(a, b, 0.02)
			want := separation(a, b)
			if m.Separation > want+0.015 || want < 0 && m.Separation < want-0.015 || want > 0.03 && m.Count > 0 {
				t.Fatalf("the manifold is %+v, want a separation of %g", m, want)
			}
			if want < -0.03 && m.Count == 0 {
				t.Fatalf("an overlap of %g has no point", -want)
			}
		}
	})
}

func TestSlideStopsJustInside(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		mover, obstacle := anyHull(t), anyHull(t)
		// A run through the obstacle's middle, from far outside it, has to hit.
		direction, distance := mover.Middle().Sub(obstacle.Middle()).Unit()
		var s Sweep
		fraction, hit := s.Slide(mover, direction.Scale(distance+20), obstacle, 0.005)
		if got := separation(obstacle, &s.Mover); !hit || fraction == 0 || got > 0 || got < -0.02 {
			t.Fatalf("it stopped at %g (hit: %t) with a separation of %g", fraction, hit, got)
		}
	})
}
