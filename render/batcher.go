package render

import "slices"

// A quad that covers this fraction of the target is worth a draw call of its
// own if it can skip texturing or blending, where fill rate is the cost.
const largeShare = 1.0 / 16

// tint returns a quad's colour under the canvas's opacity and blending.
func (c *Canvas) tint(color Color) [4]uint8 {
	if c.opacity < 1 {
		color = color.Fade(c.opacity)
	}
	tint := color.Premultiplied()
	if c.additive {
		tint[3] = 0
	}
	return tint
}

// place draws the texels src of a stamp over the image of the unit square.
func (c *Canvas) place(s *stamp, src Rect, to affine, tint [4]uint8) {
	r := s.region(src)
	c.emit(Quad{to.x, to.y, to.ax, to.ay, to.bx, to.by, r.U0, r.V0, r.U1, r.V1, tint}, r.Image, s.opaque)
}

// placeFlat fills the image of the unit square with a colour.
func (c *Canvas) placeFlat(to affine, tint [4]uint8) {
	c.emit(Quad{X: to.x, Y: to.y, AX: to.ax, AY: to.ay, BX: to.bx, BY: to.by, Color: tint}, nil, true)
}

// emit clips a quad and adds it to a batch. A flat quad has no texture.
func (c *Canvas) emit(q Quad, texture *Image, opaque bool) {
	clip := rectOf(c.clip)
	box := q.frame().bounds(Rect{W: 1, H: 1})
	seen := box.Intersect(clip)
	if q.Color == [4]uint8{} || seen.Empty() || !finite(box.W+box.H) {
		return
	}
	if c.target != nil {
		composite(c.target, c.clip, &q, texture)
		return
	}
	want := Batch{Image: texture, Clip: c.bounds, Flat: texture == nil, Opaque: opaque && q.Color[3] == 255}
	if !clip.holds(box) {
		if q.AY == 0 && q.BX == 0 {
			trim(&q.X, &q.AX, &q.U0, &q.U1, clip.X, clip.Right())
			trim(&q.Y, &q.BY, &q.V0, &q.V1, clip.Y, clip.Bottom())
		} else {
			want.Clip = c.clip
		}
	}
	c.batchFor(&want, seen).Count++
	c.quads = append(c.quads, q)
}

func (q *Quad) frame() affine { return affine{q.AX, q.AY, q.BX, q.BY, q.X, q.Y} }

func (r Rect) holds(s Rect) bool {
	return s.X >= r.X && s.Y >= r.Y && s.Right() <= r.Right() && s.Bottom() <= r.Bottom()
}

// trim cuts one axis of an upright quad to the range from lo to hi.
func trim(start, length, t0, t1 *float32, lo, hi float32) {
	from, to := min(max(*start, lo), hi), min(max(*start+*length, lo), hi)
	slope := (*t1 - *t0) / *length
	*t0, *t1 = *t0+(from-*start)*slope, *t0+(to-*start)*slope
	*start, *length = from, to-from
}

// batchFor returns the batch for a quad that would ideally be drawn as want and
// that shows within seen: the last batch if that will do, or else a new one.
func (c *Canvas) batchFor(want *Batch, seen Rect) *Batch {
	large := seen.W*seen.H >= largeShare*float32(c.bounds.Dx()*c.bounds.Dy())
	if c.shader != nil || c.blur > 0 {
		want.Flat, want.Opaque = false, false
	}
	if n := len(c.batches); n > 0 {
		last := &c.batches[n-1]
		texture := last.Image == want.Image || want.Image == nil && last.Image.page
		effects := last.Blur == c.blur && last.Shader == c.shader && last.Params == c.params
		clip := last.Clip == want.Clip || want.Clip == c.bounds && rectOf(last.Clip).holds(seen)
		hints := last.Flat == want.Flat && last.Opaque == want.Opaque ||
			!large && (want.Flat || !last.Flat) && (want.Opaque || !last.Opaque)
		if texture && effects && clip && hints {
			return last
		}
	}
	if want.Image == nil {
		want.Image = c.atlas.white()
	}
	want.Flat, want.Opaque = want.Flat && large, want.Opaque && large
	want.First, want.Blur, want.Shader, want.Params = len(c.quads), c.blur, c.shader, c.params
	c.batches = append(c.batches, *want)
	return &c.batches[len(c.batches)-1]
}

// AddQuads draws quads that are already in pixels, with a texture from Region.
// It is the fast way to draw thousands of sprites, tiles or particles. The clip
// and the shader apply; the transform, opacity and blending are the caller's job.
func (c *Canvas) AddQuads(texture *Image, quads []Quad) {
	if texture == nil || len(quads) == 0 || c.clip.Empty() {
		return
	}
	if c.target != nil {
		for i := range quads {
			c.emit(quads[i], texture, false)
		}
		return
	}
	opaque := texture.opaque && !slices.ContainsFunc(quads, func(q Quad) bool { return q.Color[3] < 255 })
	c.batchFor(&Batch{Image: texture, Clip: c.clip, Opaque: opaque}, rectOf(c.clip)).Count += len(quads)
	c.quads = append(c.quads, quads...)
}
