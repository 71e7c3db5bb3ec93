//peteca:presentation

package render

import (
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render/internal/composite"
	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Quad is the one 2D primitive: a textured, tinted parallelogram. Positions are
// in pixels, y down, with pixel centres at +0.5. For s and t from 0 to 1, the point
//
//	(X, Y) + s·(AX, AY) + t·(BX, BY)
//
// takes the colour texture(U0 + s·(U1−U0), V0 + t·(V1−V0)) · Color, and goes
// over the target by its batch's [BlendMode]. Colours are premultiplied and
// stay in sRGB. A pixel is covered when its centre is inside, by the top-left
// rule; either winding occurs. The texture holds the antialiasing.
type Quad struct {
	X, Y   float32
	AX, AY float32
	BX, BY float32
	// Texture coordinates run from 0 to 1 over the image, from its top left.
	U0, V0, U1, V1 float32
	// Color is premultiplied RGBA. With an alpha of 0 it adds light.
	Color [4]uint8
}

// Flat reports whether the quad is plain Color, so that a renderer may skip
// the texture. Its coordinates then point at a white texel.
func (q *Quad) Flat() bool { return q.U1 == 0 && q.V1 == 0 && q.U0 == 0 && q.V0 == 0 }

// BlendMode is how a colour, src, mixes with the one behind it, dst. Both are
// premultiplied, and each formula holds for all four channels.
type BlendMode uint8

// The blend modes.
const (
	BlendNormal   BlendMode = iota // src + dst·(1−src.alpha)
	BlendMultiply                  // src·dst + dst·(1−src.alpha): it darkens, as a shadow does
	BlendScreen                    // src + dst·(1−src): it lightens, and never passes white
	BlendErase                     // dst·(1−src.alpha): it cuts holes in a group or a target
	BlendMask                      // dst·src.alpha, which is how [Canvas.Mask] is drawn
)

// Batch is a run of quads that one draw call can draw. A simple renderer needs
// only First, Count, Image, Clip and Blend, and skips the batches that have Blur.
type Batch struct {
	First, Count int             // the range in the quads; never empty
	Image        *Image          // the texture; never nil
	Clip         image.Rectangle // the scissor, in pixels; within the viewport
	Blend        BlendMode

	Flat   bool // a hint: every quad is Flat
	Opaque bool // a hint: every pixel is opaque, so blending may be off

	// Blur, when positive, makes the quads a mask. What is already drawn is
	// blurred by a Gaussian of this standard deviation, in pixels, and each pixel
	// goes toward that, in all four channels, by the quad's alpha there.
	Blur float32

	// Shader, if any, replaces the plain shading in renderers that can run it.
	Shader *Shader
	Params [4]float32 // for Shader
}

// A quad that covers this fraction of the target is worth a draw call of its
// own if it can skip texturing or blending, where fill rate is the cost.
const largeShare = 1.0 / 12

// tint returns a quad's colour under the canvas's opacity and blending.
func (c *Canvas) tint(color Color) [4]uint8 {
	if c.opacity < 1 {
		color = color.Fade(c.opacity)
	}
	tint := [4]uint8{color.R, color.G, color.B, color.A}
	if color.A < 255 {
		tint = color.Premultiplied()
	}
	if c.additive {
		tint[3] = 0
	}
	return tint
}

// place draws the texels src of a stamp over the image of the unit square.
func (c *Canvas) place(s *stamp, src Rect, to plane.Map, tint [4]uint8) {
	c.emit(to, s.Coordinates(src), tint, s.Texture, s.Opaque)
}

// placeFlat fills the image of the unit square with a colour.
func (c *Canvas) placeFlat(to plane.Map, tint [4]uint8) {
	c.emit(to, plane.Coordinates{}, tint, nil, true)
}

// emit clips a quad and adds it to a batch. A flat quad has no texture.
func (c *Canvas) emit(to plane.Map, uv plane.Coordinates, tint [4]uint8, texture *Image, opaque bool) {
	clip, seen := rectOf(c.clip), Rect(to.Extent())
	if tint == [4]uint8{} || !seen.Overlaps(clip) || !plane.Finite(seen.W+seen.H) {
		return
	}
	if c.target != nil {
		var from composite.Texture
		if texture != nil {
			from = composite.Texture{Pixels: texture.Pixels(), Nearest: texture.Sampler.Nearest}
		}
		composite.Quad(c.target, seen.Intersect(clip).pixels(), to, uv, tint, from, raster.Blend(c.blend))
		return
	}
	want := need{texture: texture, opaque: opaque && tint[3] == 255}
	if !clip.holds(seen) {
		seen, want.scissor = seen.Intersect(clip), !to.Upright()
		if to.Upright() {
			to.X, to.AX, uv.U0, uv.U1 = trim(to.X, to.AX, uv.U0, uv.U1, clip.X, clip.Right())
			to.Y, to.BY, uv.V0, uv.V1 = trim(to.Y, to.BY, uv.V0, uv.V1, clip.Y, clip.Bottom())
		}
	}
	c.batchFor(want, seen).Count++
	c.quads = append(c.quads, Quad{})
	q := &c.quads[len(c.quads)-1] // filled in place, which is quicker than a copy
	q.X, q.Y, q.AX, q.AY, q.BX, q.BY = to.X, to.Y, to.AX, to.AY, to.BX, to.BY
	q.U0, q.V0, q.U1, q.V1, q.Color = uv.U0, uv.V0, uv.U1, uv.V1, tint
}

// trim cuts one axis of an upright quad, and of its texture, to the range from lo to hi.
func trim(start, length, t0, t1, lo, hi float32) (newStart, newLength, newT0, newT1 float32) {
	from, to := min(max(start, lo), hi), min(max(start+length, lo), hi)
	slope := (t1 - t0) / length
	return from, to - from, t0 + (from-start)*slope, t0 + (to-start)*slope
}

// need is what a quad asks of its batch.
type need struct {
	texture *Image // nil for a flat quad
	opaque  bool
	scissor bool // it crosses the clip
}

// batchFor returns the batch for a quad that shows within seen: the last batch if
// that will do, or else a new one.
func (c *Canvas) batchFor(want need, seen Rect) *Batch {
	large := seen.W*seen.H >= largeShare*float32(c.bounds.Max.X*c.bounds.Max.Y)
	plain := c.shader == nil && c.blur == 0
	flat, opaque := plain && want.texture == nil, plain && want.opaque && c.blend == BlendNormal
	if n := len(c.batches); n > 0 {
		last := &c.batches[n-1]
		texture := last.Image == want.texture || want.texture == nil && last.Image.page
		effects := last.Blur == c.blur && last.Blend == c.blend && last.Shader == c.shader && (plain || last.Params == c.params)
		clip := want.scissor && last.Clip == c.clip || !want.scissor && rectOf(last.Clip).holds(seen)
		hints := last.Flat == flat && last.Opaque == opaque || !large && (flat || !last.Flat) && (opaque || !last.Opaque)
		if texture && effects && clip && hints {
			return last
		}
	}
	b := Batch{
		First: len(c.quads), Image: want.texture, Clip: c.bounds, Flat: flat && large, Opaque: opaque && large,
		Blend: c.blend, Blur: c.blur, Shader: c.shader, Params: c.params,
	}
	c.recorder.blends = c.recorder.blends || b.Blend != BlendNormal
	if b.Image == nil {
		b.Image = c.atlas.White()
	}
	if want.scissor {
		b.Clip = c.clip
	}
	c.batches = append(c.batches, b)
	return &c.batches[len(c.batches)-1]
}

// AddQuads draws quads that are already in pixels, with a texture from Region.
// It is the fast way to draw thousands of sprites, tiles or particles. The clip, the
// shader and the BlendMode apply; the transform, opacity and adding are the caller's job.
func (c *Canvas) AddQuads(texture *Image, quads []Quad) {
	if texture == nil || len(quads) == 0 || c.clip.Empty() {
		return
	}
	if c.target != nil {
		for _, q := range quads {
			c.emit(plane.Of(q.AX, q.AY, q.BX, q.BY, q.X, q.Y), plane.Coordinates{U0: q.U0, V0: q.V0, U1: q.U1, V1: q.V1}, q.Color, texture, false)
		}
		return
	}
	opaque := texture.opaque && !slices.ContainsFunc(quads, func(q Quad) bool { return q.Color[3] < 255 })
	c.batchFor(need{texture, opaque, true}, rectOf(c.clip)).Count += len(quads)
	c.quads = append(c.quads, quads...)
}
