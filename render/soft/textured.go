package soft

// brightest is the most that light can multiply a texel by. It leaves 14 bits of
// a lane for the fraction.
const brightest = 4 * 255.0 / 256

// texturedSegment colours a segment in a few passes, each skipped unless needed.
func (s *shader) texturedSegment(out []pixel, f *facet, a, b *knot, sun []uint16, x, y, pace float32) {
	step := coord{(b.uv.u - a.uv.u) * pace, (b.uv.v - a.uv.v) * pace}
	if t := f.texture; t != nil {
		t.read(out, f.levelAt(t, x, y, a.uv), a.uv, step)
	} else {
		fill(out, 0xffffffff)
	}
	if f.physical {
		s.shadePhysical(out, f, sun, a.uv, step, x, y)
	} else {
		illuminate(out, a, b, sun, pace)
	}
	if f.emissive != (vec{}) {
		glow := s.glow[:len(out)]
		if t := f.glow; t != nil {
			t.read(glow, f.levelAt(t, x, y, a.uv), a.uv, step)
		} else {
			fill(glow, 0xffffffff)
		}
		emissive := f.emissive.pixel(0)
		for i, p := range glow {
			out[i] = out[i].Lanes().Plus(p.Tinted(emissive).Lanes()).Pixel()
		}
	}
	if a.fog > 0 || b.fog > 0 {
		haze := s.haze(f).pixel(0).Lanes()
		fog, fogStep := slideShare(a.fog, b.fog, pace)
		for i, p := range out {
			out[i] = p.Lanes().Toward(haze, lanes(fog>>16)).Pixel()&^fullAlpha | p&fullAlpha
			fog += fogStep
		}
	}
	if f.blends {
		premultiply(out, a, b, f.adds, pace)
		return
	}
	for i := range out {
		out[i] |= fullAlpha
	}
}

// slideShare returns a share in 256ths with 16 more bits, and the step toward another.
func slideShare(from, to, pace float32) (start, step int) {
	const full = 256 << 16
	return int(from*full) + 1<<15, int((to - from) * pace * full)
}

// illuminate turns premultiplied texels into lit colours with straight alpha.
func illuminate(texels []pixel, a, b *knot, sun []uint16, pace float32) {
	bright, brightStep := slide(a.bright, b.bright, 0, 0, pace)
	var dark, darkStep lanes
	if sun != nil {
		dark, darkStep = slide(a.dark, b.dark, 0, 0, pace)
	}
	for i, p := range texels {
		light := bright
		if i < len(sun) && sun[i] != fullSun {
			light = mixWide(dark, bright, lanes(sun[i]))
		}
		bright, dark = bright+brightStep, dark+darkStep
		color, alpha := p, p&fullAlpha
		if alpha != fullAlpha {
			if alpha == 0 {
				texels[i] = 0
				continue
			}
			color = straight(p)
		}
		light -= 128 * eachLane // slide's rounding is for 8 bits
		channel := func(value pixel, gain lanes) pixel { return (value&0xff*pixel(uint16(gain)) + 1<<13) >> 14 }
		red, green, blue := channel(color, light), channel(color>>8, light>>32), channel(color>>16, light>>16)
		if texels[i] = red | green<<8 | blue<<16 | alpha; red|green|blue > 255 {
			texels[i] = toneMap(vec{float32(red), float32(green), float32(blue)}.scale(1.0/255)).pixel(0) | alpha
		}
	}
}

// straight undoes the premultiplying of a pixel that is not clear. Light that was added to a target
// can make a channel pass the alpha.
func straight(p pixel) pixel {
	alpha := p >> 24
	p = min(p&0xff, alpha) | min(p>>8&0xff, alpha)<<8 | min(p>>16&0xff, alpha)<<16 | p&fullAlpha
	return ((p.Lanes()*lanes(255<<8/alpha) + 128*eachLane) >> 8 & lowBytes).Pixel()
}

// mixWide goes n/256 of the way between lanes that use all 16 bits.
func mixWide(from, to, n lanes) lanes {
	low := (from & lowBytes).Toward(to&lowBytes, n)
	return (from>>8&lowBytes)*(256-n) + (to>>8&lowBytes)*n + low
}

// premultiply multiplies straight colours by their own alpha and the knots'.
func premultiply(colors []pixel, a, b *knot, adds bool, pace float32) {
	keep := ^pixel(0)
	if adds {
		keep &^= fullAlpha
	}
	alpha, alphaStep := slideShare(a.alpha, b.alpha, pace)
	for i, p := range colors {
		colors[i] = (p | fullAlpha).Lanes().Times((p>>24*pixel(alpha>>16)+128)>>8).Pixel() & keep
		alpha += alphaStep
	}
}
