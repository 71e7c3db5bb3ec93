package render_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/rendertest"
)

func TestPathDataMeansTheSameHoweverItIsWritten(t *testing.T) {
	stroked := func(data string) *render.Image {
		return render.Paint(100, 100, 1, func(c *render.Canvas) { c.StrokeSVG(data, 4, render.White) })
	}
	for _, pair := range [][2]string{
		{"M10 10 L90 10 L90 90 Z", "m10,10 80,0 0,80z"},
		{"M10 10 L90 10 L90 90 L10 90", "\n M1e1+10H90V90h-8E1\t"},
		{"M10.5 0.5 L50 40.5", "M10.5.5l39.5 40"},
		{"M10 50 C10 10 50 10 50 50 C50 90 90 90 90 50", "M10 50c0-40 40-40 40 0s40 40 40 0"},
		{"M10 50 Q30 10 50 50 Q70 90 90 50", "M10 50q20-40 40 0t40 0"},
		{"M10 10 L20 20 C20 20 90 10 90 90", "M10 10 20 20S90 10 90 90"},
		{"M20 50 A30 30 0 0 1 80 50", "M20 50a1 1 0 0160 0"},
		{"M20 50 A30 10 0 0 1 80 50", "M20 50A10 30 90 0 1 80 50"},
		{"M20 50 L80 50", "M20 50A0 9 0 0 1 80 50"},
		{"M10 10 L50 10 L50 50 Z M20 20 L20 90", "M10 10h40v40zm10 10v70"},
	} {
		plain, terse := stroked(pair[0]).Pixels(), stroked(pair[1]).Pixels()
		if d := rendertest.Difference(plain, terse); d > 0.05 || whiteArea(plain) < 100 {
			t.Errorf("%q and %q differ by %.2f", pair[0], pair[1], d)
		}
	}
}

func TestAClockwiseArcGoesOverTheTop(t *testing.T) {
	p, err := render.ParsePath("M20 50A30 30 0 0 1 80 50")
	if err != nil {
		t.Fatal(err)
	}
	if b := p.Bounds(); b.Y > 20.1 || b.Bottom() > 50.1 {
		t.Errorf("bounds = %v", b)
	}
}

func TestBadPathDataSaysWhereItIsWrong(t *testing.T) {
	for data, want := range map[string]string{
		"L1 1":               "M, to start the path at byte 0",
		"M1":                 "a number at byte 2",
		"M1 1 X2 2":          `a command at byte 5, where it has "X2 2"`,
		"M1 1z 5":            "a command at byte 6",
		"M1 1e99":            "a number at byte 3",
		"M1 1A1 1 0 2 0 1 1": "a flag, 0 or 1 at byte 11",
	} {
		if _, err := render.ParsePath(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParsePath(%q) = %v, want %q", data, err, want)
		}
	}
}

func TestAnyTextIsAPathOrAnError(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		data := "M" + rapid.StringOf(rapid.RuneFrom([]rune("MlhVcSqTaz 0011 25.-e,é"))).Draw(t, "data")
		if p, err := render.ParsePath(data); (p == nil) == (err == nil) {
			t.Fatalf("got %v and %v", p, err)
		}
	})
}
