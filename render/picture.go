package render

import (
	"image"
	"slices"
)

// exactDrawing is the size, in pixels, above which a stretched drawing shares
// rasters between nearby sizes.
const exactDrawing = 192

// Region is where a picture lies in a texture: what a [Quad] needs to show it.
type Region struct {
	Image          *Image
	U0, V0, U1, V1 float32
}

// Image stretches an image over dst. It panics if the image is nil.
func (c *Canvas) Image(m *Image, dst Rect) { c.ImagePart(m, m.Bounds(), dst, White) }

// ImagePart stretches the part src of an image, in the image's logical units, over
// dst, and multiplies it by tint. Neighbouring parts of a sheet do not bleed in.
func (c *Canvas) ImagePart(m *Image, src, dst Rect, tint Color) {
	src = src.Intersect(m.Bounds())
	if src.Empty() || dst.Empty() || !c.Shows(dst) {
		return
	}
	to := c.m.onto(dst)
	s, texels := c.imageStamp(m, src, dst.W, dst.H)
	if s == nil {
		return
	}
	if (c.crisp || c.target != nil && c.m.upright()) && abs(to.ax-texels.W) < 1 && abs(to.by-texels.H) < 1 {
		to = to.snapped()
	}
	c.place(s, texels, to, c.tint(tint))
	if c.opacity > 0 && tint.A > 0 {
		c.texts = append(c.texts, s.texts...)
	}
}

// Region readies the part src of an image for [Canvas.AddQuads], to be shown at
// about w by h units under the current transform and shader. It is valid for this
// frame (in Paint, until the next call), and its Image is nil if it is empty.
func (c *Canvas) Region(m *Image, src Rect, w, h float32) Region {
	if src = src.Intersect(m.Bounds()); !src.Empty() {
		if s, texels := c.imageStamp(m, src, w, h); s != nil {
			uv := s.coordinates(texels)
			return Region{s.image, uv.u0, uv.v0, uv.u1, uv.v1}
		}
	}
	return Region{}
}

// imageStamp returns a stamp, and its texels, that show src at w by h units.
func (c *Canvas) imageStamp(m *Image, src Rect, w, h float32) (*stamp, Rect) {
	if !(w > 0 && h > 0 && c.detail > 0) || !finite((w+h)*c.detail) {
		return nil, Rect{}
	}
	if m.paint != nil {
		s := c.drawingStamp(m, src, c.drawingSize(w, src.W), c.drawingSize(h, src.H))
		return s, s.size()
	}
	size := m.pixels.Rect.Max
	texels := scaling(float32(size.X)/m.width, float32(size.Y)/m.height).bounds(src)
	part := texels.Inset(-0.49).pixels().Intersect(m.pixels.Rect)
	if part.Empty() {
		return nil, Rect{}
	}
	shrink := 1
	for !m.Sampler.Nearest && 2*float32(shrink)*c.detail <= min(texels.W/w, texels.H/h) && shrink < maxRaster {
		shrink *= 2
	}
	alone := c.shader != nil
	whole := part == m.pixels.Rect
	if shrink == 1 && (!packable(part.Size()) || whole && (alone || c.target != nil)) {
		return c.direct(m), texels
	}
	key := m.digest().pair(float32(part.Min.X), float32(part.Min.Y)).
		pair(float32(part.Max.X), float32(part.Max.Y)).word(uint64(shrink)).flag(alone)
	s := c.atlas.find(key)
	if s == nil || s.version != m.version {
		s = c.keep(key, c.shrunk(m.pixels, part, shrink), m.Sampler, alone)
		s.source, s.version = m, m.version
	}
	toStamp := scaling(s.size().W/float32(part.Dx()), s.size().H/float32(part.Dy()))
	return s, toStamp.bounds(texels.Offset(-float32(part.Min.X), -float32(part.Min.Y)))
}

// drawingSize returns the pixels to give one side of a drawing.
func (c *Canvas) drawingSize(shown, natural float32) int {
	pixels := shown * c.detail
	if c.target == nil && pixels > exactDrawing && shown != natural {
		pixels = natural * c.detail * roundScale(shown/natural)
	}
	return int(min(max(round(pixels), 1), maxRaster))
}

func (c *Canvas) drawingStamp(m *Image, src Rect, w, h int) *stamp {
	alone := c.shader != nil
	key := m.digest().pair(src.X, src.Y).pair(src.W, src.H).pair(float32(w), float32(h)).flag(alone)
	s := c.atlas.find(key)
	if s != nil && s.version == m.version {
		return s
	}
	if c.painter == nil {
		c.painter = &Canvas{caches: c.cacheMap()}
	}
	pixels := c.blank(w, h)
	c.painter.paint(pixels, src, m.paint)
	s = c.keep(key, pixels, m.Sampler, alone)
	s.source, s.version, s.texts = m, m.version, slices.Clone(c.painter.texts)
	return s
}

// shrunk returns a part of src at about 1/factor of its size, by averaging:
// bilinear filtering alone would skip pixels and sparkle.
func (c *Canvas) shrunk(src *image.RGBA, part image.Rectangle, factor int) *image.RGBA {
	w, h := (part.Dx()+factor-1)/factor, (part.Dy()+factor-1)/factor
	dst := c.blank(w, h)
	for y := range h {
		top, bottom := part.Min.Y+y*part.Dy()/h, part.Min.Y+(y+1)*part.Dy()/h
		if factor == 1 {
			copy(dst.Pix[y*dst.Stride:][:4*w], src.Pix[src.PixOffset(part.Min.X, top):])
			continue
		}
		for x := range w {
			block := image.Rect(part.Min.X+x*part.Dx()/w, top, part.Min.X+(x+1)*part.Dx()/w, bottom)
			*(*[4]uint8)(dst.Pix[y*dst.Stride+4*x:]) = average(src, block)
		}
	}
	return dst
}

func average(src *image.RGBA, block image.Rectangle) (mean [4]uint8) {
	var sum [4]int
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for i, v := range src.Pix[src.PixOffset(block.Min.X, y):][:4*block.Dx()] {
			sum[i%4] += int(v)
		}
	}
	count := block.Dx() * block.Dy()
	for i := range mean {
		mean[i] = uint8((sum[i] + count/2) / count)
	}
	return mean
}
