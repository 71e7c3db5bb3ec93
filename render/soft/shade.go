package soft

import (
	"math"

	"github.com/peteca-engine/peteca/render"
)

// A shader colours spans of facets.
//
// Light, fog and perspective change slowly along a row, so it computes them
// exactly only at knots, up to 32 pixels apart, and goes in straight lines
// between. Shadows and textures are read for every pixel.
type shader struct {
	*lighting
	sun                    [plainStep + 1]uint16
	glow, normals, surface [plainStep + 1]pixel
	// The point lights that may reach the tile, and those of them that reach the span.
	inTile, inSpan []*pointLight

	fragment render.Fragment
}

// A knot is a pixel that is shaded exactly.
type knot struct {
	// dark and bright are the colour in shadow and in sun. Without a texture
	// they are finished: glowing, fogged and multiplied by alpha. With one, they
	// multiply the texel, and are a share of brightest.
	dark, bright vec
	alpha, fog   float32
	shadow       vec
	uv           coord
}

// span colours out with the pixels of f from (column, row) on, premultiplied.
func (s *shader) span(out []pixel, f *facet, column, row int) {
	s.plainSpan(out, f, column, row)
	if f.twin.run != nil {
		s.shadeTwin(out, f, column, row)
	}
}

func (s *shader) plainSpan(out []pixel, f *facet, column, row int) {
	x, y := float32(column), float32(row)
	share := float32(math.MaxFloat32)
	if f.pointLit {
		share = s.narrowPoints(f.positionAt(f.weightsAt(x, y)), f.positionAt(f.weightsAt(x+float32(len(out)-1), y)))
	}
	var knots [2]knot
	a, b := &knots[0], &knots[1]
	s.knotAt(a, f, x, y)
	if len(out) == 1 {
		s.segment(out, f, a, a, x, y, 0)
		return
	}
	step := f.stepFor(x, y, len(out), share)
	for len(out) > 0 {
		reach, count := step, step
		if len(out) <= step+1 {
			reach, count = len(out)-1, len(out)
		}
		s.knotAt(b, f, x+float32(reach), y)
		s.segment(out[:count], f, a, b, x, y, 1/float32(reach))
		out, x, a, b = out[count:], x+float32(count), b, a
	}
}

// stepFor spaces the knots of a span so that going straight between them puts
// nothing more than a small part of a pixel out of perspective, and flattens no
// pool of light.
func (f *facet) stepFor(x, y float32, length int, evenShare float32) int {
	const (
		tolerance = 0.05 // pixels
		short     = 4    // a span that is not worth measuring
	)
	if length <= short && !f.pointLit {
		return min(short, f.longestStep)
	}
	middle := f.total.at(x+float32(length)/2, y)
	step := float32(math.Sqrt(4 * tolerance * math.Abs(float64(middle/f.total.across))))
	if f.pointLit && !f.physical {
		step = min(step, max(2, evenShare*float32(length)))
	}
	if !(step < float32(f.longestStep)) {
		return f.longestStep
	}
	return max(int(step), 1)
}

func (s *shader) knotAt(k *knot, f *facet, x, y float32) {
	w, c := f.weightsAt(x, y), &f.corners
	dark, bright := f.dark, f.bright
	if !f.even && !f.physical {
		dark, bright = s.colorAt(f, w)
	}
	k.alpha, k.fog = 1, 0
	if f.blends {
		k.alpha = unit(w.of(c[0].alpha, c[1].alpha, c[2].alpha))
	}
	if f.Fogged {
		k.fog = unit(w.of(c[0].fog, c[1].fog, c[2].fog))
	}
	if f.shadowed {
		k.shadow = w.mix(c[0].shadow, c[1].shadow, c[2].shadow)
	}
	if f.textured() {
		k.dark, k.bright, k.uv = dark.scale(1.0/brightest).clamped(), bright.scale(1.0/brightest).clamped(), f.uvAt(w)
		return
	}
	own, haze := (1-k.fog)*k.alpha, s.haze(f).scale(k.fog*k.alpha)
	k.bright = bright.add(f.emissive).clamped().scale(own).add(haze)
	if f.shadowed {
		k.dark = dark.add(f.emissive).clamped().scale(own).add(haze)
	}
	if f.adds {
		k.alpha = 0
	}
}

// haze is the colour that f fades to in fog.
func (s *shader) haze(f *facet) vec {
	if f.adds {
		return vec{}
	}
	return s.fogColor
}

// segment colours the pixels from knot a on. Each goes pace of the way to b.
func (s *shader) segment(out []pixel, f *facet, a, b *knot, x, y, pace float32) {
	var sun []uint16 // nil in full sun
	if f.shadowed && len(s.shadow.wider) > 0 {
		sun = s.shadow.acrossMaps(s.sun[:len(out)], a.shadow, b.shadow, f.normalAt(f.weightsAt(x, y)).scale(f.ShadowOffset), pace)
	} else if f.shadowed {
		sun = s.shadow.first.between(s.sun[:len(out)], a.shadow, b.shadow, pace)
	}
	if f.textured() {
		s.texturedSegment(out, f, a, b, sun, x, y, pace)
		return
	}
	bright, brightStep := slide(a.bright, b.bright, a.alpha, b.alpha, pace)
	if sun == nil {
		for i := range out {
			out[i] = (bright >> 8 & lowBytes).Pixel()
			bright += brightStep
		}
		return
	}
	dark, darkStep := slide(a.dark, b.dark, a.alpha, b.alpha, pace)
	for i, share := range sun {
		out[i] = (dark >> 8 & lowBytes).Toward(bright>>8&lowBytes, lanes(share)).Pixel()
		dark, bright = dark+darkStep, bright+brightStep
	}
}

// slide returns a colour with 8 more bits in each lane, and the step toward
// another. Negative steps borrow from the next lane, but adding pays that back.
func slide(from, to vec, fromAlpha, toAlpha, pace float32) (start, step lanes) {
	const full = 255 << 8
	pack := func(c vec, alpha float32) lanes {
		return lanes(int64(c.x) + int64(c.z)<<16 + int64(c.y)<<32 + int64(alpha)<<48)
	}
	pace *= full
	return pack(from.scale(full), fromAlpha*full) + 128*eachLane, pack(to.sub(from).scale(pace), (toAlpha-fromAlpha)*pace)
}
