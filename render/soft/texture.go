package soft

import (
	"math"

	"github.com/peteca-engine/peteca/render"
)

// A texture is an image as a mesh reads it.
type texture struct {
	levels  []surface // the image's own pixels, and then any mipmaps
	sampler render.Sampler
	version uint64
	idle    int // frames since it was last used
}

// textureCache keeps mipmaps from frame to frame.
type textureCache struct{ byImage map[*render.Image]*texture }

// get returns nil for no image, or for one with no pixels.
func (c *textureCache) get(m *render.Image) *texture {
	if m == nil || m.Pixels().Rect.Empty() {
		return nil
	}
	t := c.byImage[m]
	if t == nil {
		if c.byImage == nil {
			c.byImage = map[*render.Image]*texture{}
		}
		t = &texture{}
		c.byImage[m] = t
	}
	if t.idle = 0; t.version != m.Version() || t.sampler != m.Sampler {
		t.load(m)
	}
	return t
}

// sweep forgets the images that are released or have long been out of sight.
func (c *textureCache) sweep() {
	const patience = 600 // frames
	for m, t := range c.byImage {
		if t.idle++; m.Released() || t.idle > patience {
			delete(c.byImage, m)
		}
	}
}

func (t *texture) load(m *render.Image) {
	t.sampler, t.version, t.levels = m.Sampler, m.Version(), append(t.levels[:0], surfaceOf(m.Pixels()))
	for big := t.levels[0]; t.sampler.Mipmaps && max(big.w, big.h) > 1; big = t.levels[len(t.levels)-1] {
		t.levels = sized(t.levels, len(t.levels)+1)
		small := &t.levels[len(t.levels)-1]
		small.resize(max(big.w/2, 1), max(big.h/2, 1))
		// Reading bilinearly between four texels is a box filter, and copes with odd sizes.
		du, dv := int64(big.w)*oneTexel/int64(small.w), int64(big.h)*oneTexel/int64(small.h)
		for y := range small.h {
			big.slantedSpan(small.row(y), walk{u: (du-oneTexel)/2 + halfStep, v: int64(y)*dv + (dv-oneTexel)/2 + halfStep, du: du})
		}
	}
}

// A coord is a place in a texture, from 0 to 1, or a step through it.
type coord struct{ u, v float32 }

// level picks the mipmap whose texels are nearest in size to a pixel, given the
// steps that going one pixel across and one down make.
func (t *texture) level(across, down coord) *surface {
	w, h := float32(t.levels[0].w), float32(t.levels[0].h)
	squared := func(c coord) float32 { return c.u*w*c.u*w + c.v*h*c.v*h }
	exponent := int(math.Float32bits(max(squared(across), squared(down)))>>23&0xff) - 127
	return &t.levels[clampIndex((exponent+1)>>1, len(t.levels))]
}

// read fills out from a level of t, starting at one place and going in steps.
func (t *texture) read(out []pixel, level *surface, at, step coord) {
	at = coord{firstPeriod(at.u, t.sampler.WrapU), firstPeriod(at.v, t.sampler.WrapV)}
	w, h := float32(level.w)*float32(oneTexel), float32(level.h)*float32(oneTexel)
	path := walk{int64(at.u*w) - oneTexel/2 + halfStep, int64(at.v*h) - oneTexel/2 + halfStep, int64(step.u * w), int64(step.v * h)}
	switch {
	case t.sampler.WrapU|t.sampler.WrapV != render.WrapClamp && !level.holds(path, len(out)):
		level.wrappedSpan(out, path, t.sampler)
	case t.sampler.Nearest:
		level.nearestSpan(out, path)
	default:
		level.slantedSpan(out, path)
	}
}

// holds reports whether n steps of a walk stay between the centres of the outermost texels.
func (s *surface) holds(w walk, n int) bool {
	u, v := w.u+int64(n-1)*w.du, w.v+int64(n-1)*w.dv
	return min(w.u, u, w.v, v) >= 0 && whole(max(w.u, u)) < s.w-1 && whole(max(w.v, v)) < s.h-1
}

// firstPeriod moves a coordinate of a repeating texture to the copy at the origin.
func firstPeriod(v float32, wrap render.Wrap) float32 {
	if wrap == render.WrapRepeat {
		return v - float32(math.Floor(float64(v)))
	}
	return v
}

func wrapIndex(i, n int, wrap render.Wrap) int {
	switch {
	case uint(i) < uint(n):
		return i
	case wrap == render.WrapRepeat:
		return (i%n + n) % n
	case wrap == render.WrapMirror:
		i = (i%(2*n) + 2*n) % (2 * n)
		return min(i, 2*n-1-i)
	}
	return clampIndex(i, n)
}

func (s *surface) wrappedSpan(out []pixel, w walk, sampler render.Sampler) {
	for i := range out {
		if sampler.Nearest {
			out[i] = s.row(wrapIndex(whole(w.v+oneTexel/2), s.h, sampler.WrapV))[wrapIndex(whole(w.u+oneTexel/2), s.w, sampler.WrapU)]
		} else {
			x0, x1 := wrapIndex(whole(w.u), s.w, sampler.WrapU), wrapIndex(whole(w.u)+1, s.w, sampler.WrapU)
			above, below := s.row(wrapIndex(whole(w.v), s.h, sampler.WrapV)), s.row(wrapIndex(whole(w.v)+1, s.h, sampler.WrapV))
			out[i] = bilinear(above[x0], above[x1], below[x0], below[x1], steps(w.u), steps(w.v))
		}
		w.u, w.v = w.u+w.du, w.v+w.dv
	}
}
