package portable

import (
	"math"
	"testing"
)

func TestAgreesWithMath(t *testing.T) {
	near := func(got, want float64) bool {
		return got == want || math.Abs(got-want) <= 1e-12*math.Abs(want) || math.IsNaN(got) && math.IsNaN(want)
	}
	for _, x := range []float64{-800, -20, -2, -0.3, 0, 0.5, 1, 3.7, 50, 800} {
		if got, want := Exp(x), math.Exp(x); !near(got, want) {
			t.Errorf("Exp(%v) = %v, want %v", x, got, want)
		}
		for _, y := range []float64{-2, 0, 0.5, 3} {
			if got, want := Pow(x, y), math.Pow(x, y); !near(got, want) {
				t.Errorf("Pow(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}
