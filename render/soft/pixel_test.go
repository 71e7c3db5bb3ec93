package soft

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
)

// anyPixel favours the values that have fast paths.
func anyPixel() *rapid.Generator[pixel] {
	return rapid.Custom(func(t *rapid.T) pixel {
		p := pixel(rapid.Uint32().Draw(t, "bits") * 0x9e3779b1)
		return rapid.SampledFrom([]pixel{p, p | fullAlpha, p &^ fullAlpha, p >> 24 * 0x01010101, 0, 0xffffffff}).Draw(t, "pixel")
	})
}

// plainBlend is the formula of render.Quad, one channel at a time.
func plainBlend(dst, texel, tint pixel) (out pixel) {
	channel := func(p pixel, i int) float64 { return float64(p >> (8 * i) & 0xff) }
	src := func(i int) float64 { return math.Round(channel(texel, i) * channel(tint, i) / 255) }
	for i := range 4 {
		out |= pixel(min(255, src(i)+math.Round(channel(dst, i)*(255-src(3))/255))) << (8 * i)
	}
	return out
}

func TestBlendingFastPathsAreExact(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		behind := rapid.SliceOfN(anyPixel(), 1, 40).Draw(t, "behind")
		texels := rapid.SliceOfN(anyPixel(), len(behind), len(behind)).Draw(t, "texels")
		tint, skip := anyPixel().Draw(t, "tint"), rapid.IntRange(0, 1).Draw(t, "misalignment")
		flat, textured := slices.Clone(behind), slices.Clone(behind)
		blendColor(flat[skip:], tint)
		blendTexels(textured, texels, tint)
		for i := skip; i < len(behind); i++ {
			if want := plainBlend(behind[i], 0xffffffff, tint); flat[i] != want {
				t.Fatalf("%08x over %08x is %08x, want %08x", tint, behind[i], flat[i], want)
			}
			if want := plainBlend(behind[i], texels[i], tint); textured[i] != want {
				t.Fatalf("%08x times %08x over %08x is %08x, want %08x", texels[i], tint, behind[i], textured[i], want)
			}
		}
	})
}

func TestSamplingFastPathsAreExact(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		texture := surface{pix: rapid.SliceOfN(anyPixel(), 36, 36).Draw(t, "texels"), w: 9, h: 4, stride: 9}
		coordinate := func(name string, reach int64) int64 {
			unit := rapid.SampledFrom([]int64{oneTexel, oneTexel / 7}).Draw(t, "unit")
			return unit * rapid.Int64Range(-reach, reach).Draw(t, name)
		}
		path := walk{coordinate("u", 12), coordinate("v", 6), coordinate("du", 3), coordinate("dv", 1)}
		for i, got := range texture.smoothSpan(new(spanBuffer), path, rapid.IntRange(1, 12).Draw(t, "length")) {
			if want := texture.at(path.u+int64(i)*path.du, path.v+int64(i)*path.dv); got != want {
				t.Fatalf("step %d reads %08x, want %08x", i, got, want)
			}
		}
	})
}
