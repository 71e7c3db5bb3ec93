package soft

import "math"

// A shader colours spans of facets.
//
// Light, fog and perspective change slowly along a row, so it computes them
// exactly only at knots, up to 32 pixels apart, and goes in straight lines
// between. Shadows and textures are read for every pixel.
type shader struct {
	*lighting
	sun          [plainStep + 1]uint16
	texels, glow [plainStep + 1]pixel
}

// A knot is a pixel that is shaded exactly.
type knot struct {
	// dark and bright are the colour in shadow and in sun. Without a texture
	// they are finished: glowing, fogged and multiplied by alpha.
	dark, bright vec
	alpha, fog   float32
	shadow       vec
	uv           coord
}

// span colours out with the pixels of f from (column, row) on, premultiplied.
func (s *shader) span(out []pixel, f *facet, column, row int) {
	x, y := float32(column), float32(row)
	var knots [2]knot
	a, b := &knots[0], &knots[1]
	s.knotAt(a, f, x, y, 1)
	if len(out) == 1 {
		s.segment(out, f, a, a, x, y, 0)
		return
	}
	step := f.stepFor(x, y, len(out))
	for len(out) > 0 {
		reach, count := step, step
		if len(out) <= step+1 {
			reach, count = len(out)-1, len(out)
		}
		s.knotAt(b, f, x+float32(reach), y, 1)
		s.segment(out[:count], f, a, b, x, y, 1/float32(reach))
		out, x, a, b = out[count:], x+float32(count), b, a
	}
}

// stepFor spaces the knots of a span so that going straight between them puts
// nothing more than a small part of a pixel out of perspective.
func (f *facet) stepFor(x, y float32, length int) int {
	const tolerance = 0.05 // pixels
	if length <= 4 {
		return min(4, f.longestStep)
	}
	middle := f.total.at(x+float32(length)/2, y)
	step := math.Sqrt(4 * tolerance * math.Abs(float64(middle/f.total.across)))
	if !(step < float64(f.longestStep)) {
		return f.longestStep
	}
	return max(int(step), 1)
}

func (s *shader) knotAt(k *knot, f *facet, x, y, sun float32) {
	w, c := f.weightsAt(x, y), &f.corners
	dark, bright := f.dark, f.bright
	if !f.even {
		dark, bright = s.colorAt(f, w, sun)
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
		k.dark, k.bright, k.uv = dark, bright, f.uvAt(w)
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
	if f.shadowed && (len(out) <= 2 || !s.shadow.clearBetween(a.shadow, b.shadow)) {
		sun = s.sun[:len(out)]
		s.shadow.filter(sun, a.shadow, b.shadow.sub(a.shadow).scale(pace))
	}
	if f.textured() {
		s.texturedSegment(out, f, a, b, sun, x, y, pace)
		return
	}
	bright, brightStep := slide(a.bright, b.bright, a.alpha, b.alpha, pace)
	if sun == nil {
		for i := range out {
			out[i] = (bright >> 8 & lowBytes).pixel()
			bright += brightStep
		}
		return
	}
	dark, darkStep := slide(a.dark, b.dark, a.alpha, b.alpha, pace)
	for i, share := range sun {
		out[i] = (dark >> 8 & lowBytes).toward(bright>>8&lowBytes, lanes(share)).pixel()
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

// fetch reads t along a segment, or gives white if there is no texture.
func fetch(out []pixel, t *texture, f *facet, a, b *knot, x, y, pace float32) []pixel {
	if t == nil {
		fill(out, 0xffffffff)
	} else {
		t.read(out, f.levelAt(t, x, y, a.uv), a.uv, coord{(b.uv.u - a.uv.u) * pace, (b.uv.v - a.uv.v) * pace})
	}
	return out
}

func (s *shader) texturedSegment(out []pixel, f *facet, a, b *knot, sun []uint16, x, y, pace float32) {
	texels := fetch(s.texels[:len(out)], f.texture, f, a, b, x, y, pace)
	var glow []pixel
	if f.glow != nil {
		glow = fetch(s.glow[:len(out)], f.glow, f, a, b, x, y, pace)
	}
	haze := s.haze(f)
	for i, texel := range texels {
		if texel < 1<<24 && f.blends {
			out[i] = 0
			continue
		}
		t := float32(i) * pace
		light := a.bright.mix(b.bright, t)
		if sun != nil && sun[i] != fullSun {
			light = a.dark.mix(b.dark, t).mix(light, float32(sun[i])*(1.0/fullSun))
		}
		opacity, emissive := float32(int32(texel>>24)), f.emissive
		if glow != nil {
			emissive = emissive.mul(glow[i].levels()).scale(1.0 / 255)
		}
		color := texel.levels().scale(1/(opacity+1e-6)).mul(light).add(emissive).clamped().mix(haze, a.fog+(b.fog-a.fog)*t)
		alpha := float32(1)
		if f.blends {
			alpha = (a.alpha + (b.alpha-a.alpha)*t) * opacity * (1.0 / 255)
			if color = color.scale(alpha); f.adds {
				alpha = 0
			}
		}
		out[i] = color.pixel(alpha)
	}
}
