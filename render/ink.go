package render

import (
	"image"

	"github.com/peteca-engine/peteca/render/internal/raster"
)

// ink is a Brush taken apart: a gradient goes into the raster, and a colour
// only tints the quad, so that every colour shares one raster.
type ink struct {
	Gradient // with no stops for a plain colour
	color    Color
}

// inkOf uses a type switch and no method, so that a brush stays on the stack.
func inkOf(b Brush) ink {
	switch b := b.(type) {
	case Color:
		return ink{color: b}
	case Gradient:
		if b.stops == 0 {
			return ink{}
		}
		return ink{b, White}
	}
	panic("render: the brush is nil or a pointer: pass a Color or a Gradient")
}

func (g *Gradient) variesInX() bool { return g.radial || g.x0 != g.x1 }
func (g *Gradient) variesInY() bool { return g.radial || g.y0 != g.y1 }

func (g *Gradient) digest(d digest) digest {
	if g.stops == 0 {
		return d
	}
	d = d.pair(g.x0, g.y0).pair(g.x1, g.y1).flag(g.radial)
	for i, c := range g.colors[:g.stops] {
		d = d.pair(g.offsets[i], 0).word(uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A))
	}
	return d
}

// ramp is a gradient's premultiplied colours, from offset 0 to offset 1.
type ramp [512][4]uint8

// ramp blends after premultiplying, so that a transparent stop lends no colour.
func (g *Gradient) ramp() (r ramp) {
	next := 0
	for i := range r {
		t := float32(i) / float32(len(r)-1)
		for next < int(g.stops)-1 && g.offsets[next] < t {
			next++
		}
		previous := max(next-1, 0)
		from, to := g.colors[previous].Premultiplied(), g.colors[next].Premultiplied()
		share := raster.Unit((t - g.offsets[previous]) / (g.offsets[next] - g.offsets[previous]))
		for k := range 4 {
			r[i][k] = mix8(from[k], to[k], share)
		}
	}
	return r
}

// offset returns how far along the gradient a point of the unit square is.
func (g *Gradient) offset(x, y float32) float32 {
	x, y = x-g.x0, y-g.y0
	if g.radial {
		return raster.Unit(hypot(x, y) / g.x1)
	}
	dx, dy := g.x1-g.x0, g.y1-g.y0
	return raster.Unit((x*dx + y*dy) / (dx*dx + dy*dy))
}

// colorize turns the coverage in dst's alpha into the gradient's colours, or
// into white if it has no stops. toUnit maps dst's pixels to the unit square.
func (g *Gradient) colorize(dst *image.RGBA, toUnit affine) {
	if g.stops == 0 {
		for i := 0; i < len(dst.Pix); i += 4 {
			p := dst.Pix[i : i+4 : i+4]
			p[0], p[1], p[2] = p[3], p[3], p[3]
		}
		return
	}
	colors := g.ramp()
	for y := range dst.Rect.Dy() {
		for x := range dst.Rect.Dx() {
			p := (*[4]uint8)(dst.Pix[y*dst.Stride+4*x:])
			if cover := p[3]; cover > 0 {
				t := g.offset(toUnit.apply(float32(x)+0.5, float32(y)+0.5))
				*p = colors[int(t*float32(len(colors)-1)+0.5)]
				if cover < 255 {
					*p = multiply(*p, [4]uint8{cover, cover, cover, cover})
				}
			}
		}
	}
}

// placeRamp stretches a small picture of a gradient over the image of the unit
// square, so that a sky or a glow of any size costs one small stamp.
func (c *Canvas) placeRamp(in *ink, to affine) {
	key := in.digest(rampDigest)
	s := c.atlas.find(key)
	if s == nil {
		w, h := 256, 256
		if size := to.extent(); c.target != nil && max(size.W, size.H) <= maxRaster {
			w, h = int(size.W), int(size.H) // nothing is cached, so nothing need be shared
		} else if !in.variesInX() {
			w, h = 1, len(ramp{})
		} else if !in.variesInY() {
			w, h = len(ramp{}), 1
		}
		pixels := c.blank(w, h)
		for i := 3; i < len(pixels.Pix); i += 4 {
			pixels.Pix[i] = 255
		}
		in.colorize(pixels, scaling(1/float32(w), 1/float32(h)))
		s = c.keep(key, pixels, Sampler{}, false)
	}
	c.place(s, s.size(), to, c.tint(White))
}

// isGlow reports whether the gradient fades to nothing within the circle that
// its unit square holds.
func (g *Gradient) isGlow() bool {
	return g.radial && g.colors[g.stops-1].A == 0 && hypot(g.x0-0.5, g.y0-0.5)+g.x1 <= 0.5
}
