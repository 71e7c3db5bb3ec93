package render

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Sampler says how an image is read between and beyond its pixels. The zero
// Sampler is bilinear and clamps to the edges.
type Sampler struct {
	Nearest      bool // hard pixels, for pixel art
	WrapU, WrapV Wrap // tile the image on a mesh
	Mipmaps      bool // filters a mesh's texture that is seen small or far away
}

// Image is a texture: premultiplied sRGB pixels that live in Go memory.
//
// A renderer keeps its copy under the image's pointer, with the Version that it
// uploaded. When the version differs it uploads what ChangedSince returns, and it
// frees the copies of images that are Released. An image never changes size.
type Image struct {
	// Sampler is set before the image is first drawn.
	Sampler Sampler

	pixels        *image.RGBA
	width, height float32       // in logical units
	paint         func(*Canvas) // set for a drawing, whose pixels are made on demand
	size          image.Point   // set for a target, whose pixels are made on demand too
	scale         float32       // a target's pixels for each unit
	scratch       bool          // a target that a frame lends
	serial        uint64
	version       uint64
	changes       []change // the latest, oldest first
	released      bool
	page          bool // part of an atlas, with a white first texel
	opaque        bool // known to have no translucent pixel
}

// NewImage returns an image with a copy of src's pixels, one logical unit each.
func NewImage(src image.Image) *Image {
	m := blankImage(src.Bounds().Dx(), src.Bounds().Dy())
	draw.Draw(m.pixels, m.pixels.Rect, src, src.Bounds().Min, draw.Src)
	return m
}

func blankImage(w, h int) *Image {
	return &Image{pixels: image.NewRGBA(image.Rect(0, 0, w, h)), width: float32(w), height: float32(h), serial: nextSerial()}
}

// Size returns the image's natural size in logical units.
func (m *Image) Size() (w, h float32) { return m.width, m.height }

// Bounds returns the whole image in logical units. It panics if the image is nil.
func (m *Image) Bounds() Rect {
	if m == nil {
		panic("render: the image is nil: make or load it before drawing it")
	}
	return Rect{W: m.width, H: m.height}
}

// Pixels returns the image's own pixels, whose bounds start at (0, 0). Call
// Invalidate after changing them. A drawing has one pixel for each unit here.
func (m *Image) Pixels() *image.RGBA {
	if m.pixels == nil && m.IsTarget() {
		m.pixels = image.NewRGBA(image.Rectangle{Max: m.size})
	}
	if m.pixels == nil {
		m.pixels = image.NewRGBA(image.Rect(0, 0, int(plane.Ceil(m.width)), int(plane.Ceil(m.height))))
		if m.paint != nil {
			new(Canvas).paint(m.pixels, m.Bounds(), m.paint)
		}
	}
	return m.pixels
}

// Invalidate records that the pixels in r have changed.
func (m *Image) Invalidate(r image.Rectangle) {
	m.record(r.Intersect(m.Pixels().Rect))
}

// Redraw makes a drawing paint itself again when it is next shown. It does
// nothing to other images.
func (m *Image) Redraw() {
	if m.paint != nil {
		m.pixels = nil
		m.record(image.Rect(0, 0, int(plane.Ceil(m.width)), int(plane.Ceil(m.height))))
	}
}

func (m *Image) record(changed image.Rectangle) {
	m.version++
	if len(m.changes) == maxChanges {
		// Merging neighbours halves the list, and only ever overstates a change.
		for i := range maxChanges / 2 {
			older, newer := m.changes[2*i], m.changes[2*i+1]
			m.changes[i] = change{newer.version, newer.area.Union(older.area)}
		}
		m.changes = m.changes[:maxChanges/2]
	}
	m.changes = append(m.changes, change{m.Version(), changed})
}

const maxChanges = 64

// A change is the area in which a version differs from the previous change's.
type change struct {
	version uint64
	area    image.Rectangle
}

// Version returns a number that grows with each change. It is never 0.
func (m *Image) Version() uint64 { return m.version + 1 }

// ChangedSince returns a rectangle that holds every pixel changed after the
// given version. For version 0 that is the whole image or, of one that a canvas packs its
// rasters into, all that its quads read.
func (m *Image) ChangedSince(version uint64) image.Rectangle {
	if version == 0 && !m.page {
		return m.Pixels().Rect
	}
	var changed image.Rectangle
	for _, c := range m.changes {
		if c.version > version {
			changed = changed.Union(c.area)
		}
	}
	return changed
}

// Release tells renderers to free their copies. Do not draw the image afterwards.
func (m *Image) Release() { m.released = true }

// Released reports whether Release was called.
func (m *Image) Released() bool { return m.released }

// Paint draws at once, with no renderer, into a new transparent image of w by h
// units, at scale pixels for each. Use it for a mesh's texture; for 2D art prefer
// [NewDrawing]. It panics unless each side comes to between 1 and 8192 pixels.
func Paint(w, h, scale float32, paint func(*Canvas)) *Image {
	pw, ph := plane.Round(w*scale), plane.Round(h*scale)
	if !(min(pw, ph) >= 1 && max(pw, ph) <= 2*maxRaster && scale > 0) {
		panic(fmt.Sprintf("render: cannot paint %gx%g at scale %g: keep each side from 1 to %d pixels", w, h, scale, 2*maxRaster))
	}
	m := blankImage(int(pw), int(ph))
	m.width, m.height = w, h
	new(Canvas).paint(m.pixels, m.Bounds(), paint)
	return m
}

// NewDrawing returns a vector image of w by h units. However complex it is, it
// costs one quad, and it is crisp at any scale: a canvas calls paint when it first
// needs each size. So paint must draw the same every time, until [Image.Redraw].
// It panics unless both sides are positive.
func NewDrawing(w, h float32, paint func(*Canvas)) *Image {
	if !(w > 0 && h > 0) || paint == nil {
		panic(fmt.Sprintf("render: a drawing of %gx%g needs a positive size and a function that paints it", w, h))
	}
	return &Image{width: w, height: h, paint: paint, serial: nextSerial()}
}

// paint runs a painting function so that its area src fills target.
func (c *Canvas) paint(target *image.RGBA, src Rect, paint func(*Canvas)) {
	c.target = target
	c.reset(target.Rect.Size(), 1)
	c.Scale(float32(target.Rect.Dx())/src.W, float32(target.Rect.Dy())/src.H)
	c.Translate(-src.X, -src.Y)
	paint(c)
}

// blurTarget is Blur for a canvas that paints.
func (c *Canvas) blurTarget(r Rect, radius float32) {
	reach := 3 * c.blur
	area := Rect(c.m.Bounds(r)).Inset(-reach).Intersect(rectOf(c.bounds)).pixels()
	blurred := c.blank(area.Dx(), area.Dy())
	draw.Draw(blurred, blurred.Rect, c.target, area.Min, draw.Src)
	raster.Blur(blurred.Pix, area.Dx(), area.Dy(), 4, reach)
	c.outline.Reset().RoundRect(r, radius).line.Flatten(&c.shape, c.m)
	for i, cover := range c.shape.Mask(area, true, 0) {
		if at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())); cover > 0 && at.In(c.clip) {
			pixel := c.target.Pix[c.target.PixOffset(at.X, at.Y):][:4]
			for k := range pixel {
				pixel[k] = raster.Mix8(pixel[k], blurred.Pix[4*i+k], c.opacity*float32(cover)/255)
			}
		}
	}
}
