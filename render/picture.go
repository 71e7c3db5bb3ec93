package render

import (
	"image"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/peteca-engine/peteca/render/internal/atlas"
	"github.com/peteca-engine/peteca/render/internal/composite"
	"github.com/peteca-engine/peteca/render/internal/digest"
	"github.com/peteca-engine/peteca/render/internal/plane"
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
	to := c.m.Onto(dst)
	s, texels := c.imageStamp(m, src, dst.W, dst.H)
	if s == nil {
		return
	}
	if (c.crisp || c.target != nil && c.m.Upright()) && plane.Abs(to.AX-texels.W) < 1 && plane.Abs(to.BY-texels.H) < 1 {
		to = to.Snapped()
	}
	c.place(s, texels, to, c.tint(tint))
	if c.opacity > 0 && tint.A > 0 {
		c.texts = append(c.texts, s.Texts...)
	}
}

// Region readies the part src of an image for [Canvas.AddQuads], to be shown at
// about w by h units under the current transform and shader. It is valid for this
// frame (in Paint, until the next call), and its Image is nil if it is empty.
func (c *Canvas) Region(m *Image, src Rect, w, h float32) Region {
	if src = src.Intersect(m.Bounds()); !src.Empty() {
		if s, texels := c.imageStamp(m, src, w, h); s != nil {
			uv := s.Coordinates(texels)
			return Region{s.Texture, uv.U0, uv.V0, uv.U1, uv.V1}
		}
	}
	return Region{}
}

// imageStamp returns a stamp, and its texels, that show src at w by h units.
func (c *Canvas) imageStamp(m *Image, src Rect, w, h float32) (*stamp, Rect) {
	if !(w > 0 && h > 0 && c.detail > 0) || !plane.Finite((w+h)*c.detail) {
		return nil, Rect{}
	}
	if m.paint != nil {
		s := c.drawingStamp(m, src, c.drawingSize(w, src.W), c.drawingSize(h, src.H))
		return s, s.Size()
	}
	size := m.PixelSize()
	texels := Rect(plane.Scaling(float32(size.X)/m.width, float32(size.Y)/m.height).Bounds(src))
	if m.IsTarget() { // its picture is the renderer's, and cannot be copied to the atlas
		return c.direct(m), texels
	}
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
	large := !atlas.Packable(part.Size())
	if shrink == 1 && (whole && (large || alone || c.target != nil) || large && c.pans(m, part)) {
		return c.direct(m), texels
	}
	key := m.digest().Pair(float32(part.Min.X), float32(part.Min.Y)).
		Pair(float32(part.Max.X), float32(part.Max.Y)).Word(uint64(shrink)).Flag(alone)
	s := c.atlas.Find(key)
	if s == nil || s.Version != m.version {
		pixels := c.blank((part.Dx()+shrink-1)/shrink, (part.Dy()+shrink-1)/shrink)
		composite.Shrink(pixels, m.pixels, part)
		s = c.keep(key, pixels, m.Sampler, alone)
		s.Version = m.version
	}
	toStamp := plane.Scaling(s.Size().W/float32(part.Dx()), s.Size().H/float32(part.Dy()))
	return s, toStamp.Bounds(texels.Offset(-float32(part.Min.X), -float32(part.Min.Y)))
}

// A window is the large part of an image that was shown last.
type window struct {
	part    image.Rectangle
	panning bool
}

// pans reports whether a part is a window that moves over one picture, which is too
// large to copy in each frame and has no neighbours. The frames of a sheet never overlap.
func (c *Canvas) pans(m *Image, part image.Rectangle) bool {
	const maxWindows = 256
	if c.windows == nil || len(c.windows) > maxWindows {
		c.windows = map[digest.Sum]window{}
	}
	w := c.windows[m.digest()]
	if w.part != part {
		w = window{part, part.Inset(1).Overlaps(w.part)}
		c.windows[m.digest()] = w
	}
	return w.panning
}

// drawingSize returns the pixels to give one side of a drawing.
func (c *Canvas) drawingSize(shown, natural float32) int {
	pixels := shown * c.detail
	if c.target == nil && pixels > exactDrawing && shown != natural {
		pixels = natural * c.detail * plane.RoundScale(shown/natural)
	}
	return int(min(max(plane.Round(pixels), 1), maxRaster))
}

func (c *Canvas) drawingStamp(m *Image, src Rect, w, h int) *stamp {
	alone := c.shader != nil
	key := m.digest().Pair(src.X, src.Y).Pair(src.W, src.H).Pair(float32(w), float32(h)).Flag(alone)
	s := c.atlas.Find(key)
	if s != nil && s.Version == m.version {
		return s
	}
	if c.painter == nil {
		c.painter = &Canvas{caches: c.cacheMap()}
	}
	pixels := c.blank(w, h)
	c.painter.paint(pixels, src, m.paint)
	s = c.keep(key, pixels, m.Sampler, alone)
	s.Version, s.Texts = m.version, slices.Clone(c.painter.texts)
	return s
}

// maxRaster is the longest side of a raster, in pixels. Anything larger is
// rasterised at less detail.
const maxRaster = 4096

type stamp = atlas.Stamp[*Image]

// newTexture makes a texture for the atlas.
func newTexture(size image.Point, nearest, page bool) *Image {
	m := blankImage(size.X, size.Y)
	m.Sampler.Nearest, m.page = nearest, page
	return m
}

// digest tells an image from its copies by its address, and by its serial from any
// that had the address before. So a stamp need not keep its image alive.
func (m *Image) digest() digest.Sum {
	return digest.Image.Word(uint64(reflect.ValueOf(m).Pointer()) ^ m.serial)
}

var serials atomic.Uint64

// nextSerial takes a large odd step, so that no difference of addresses cancels it.
func nextSerial() uint64 { return serials.Add(0x9E3779B97F4A7C15) }

// blank returns a transparent image that is valid until the next call.
func (c *Canvas) blank(w, h int) *image.RGBA {
	pix := slices.Grow(c.scratch.Pix[:0], 4*w*h)[:4*w*h]
	clear(pix)
	c.scratch = image.RGBA{Pix: pix, Stride: 4 * w, Rect: image.Rect(0, 0, w, h)}
	return &c.scratch
}

// keep makes a stamp of pixels, whose bounds start at (0, 0). One that is alone
// does not share its texture.
func (c *Canvas) keep(key digest.Sum, pixels *image.RGBA, sampler Sampler, alone bool) *stamp {
	if c.target != nil {
		c.texture = Image{pixels: pixels, Sampler: sampler}
		return c.direct(&c.texture)
	}
	s := c.atlas.Add(key, pixels, sampler.Nearest, alone)
	s.Texture.opaque = s.Opaque && !s.Texture.page
	return s
}

// direct returns a stamp, valid until the next, that is the whole of an image.
func (c *Canvas) direct(m *Image) *stamp {
	c.loose = atlas.Whole(m, m.PixelSize())
	return &c.loose
}
