package render

import (
	"image"
	"image/draw"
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
	version       uint64
	changes       [8]image.Rectangle // what the latest versions changed, by version
	released      bool
}

// NewImage returns an image with a copy of src's pixels, one logical unit each.
func NewImage(src image.Image) *Image {
	m := blankImage(src.Bounds().Dx(), src.Bounds().Dy())
	draw.Draw(m.pixels, m.pixels.Rect, src, src.Bounds().Min, draw.Src)
	return m
}

func blankImage(w, h int) *Image {
	return &Image{pixels: image.NewRGBA(image.Rect(0, 0, w, h)), width: float32(w), height: float32(h)}
}

// Size returns the image's natural size in logical units.
func (m *Image) Size() (w, h float32) { return m.width, m.height }

// Pixels returns the image's own pixels, whose bounds start at (0, 0). Call
// Invalidate after changing them.
func (m *Image) Pixels() *image.RGBA {
	if m.pixels == nil {
		m.pixels = Paint(m.width, m.height, 1, m.paint).pixels
	}
	return m.pixels
}

// Invalidate records that the pixels in r have changed.
func (m *Image) Invalidate(r image.Rectangle) {
	m.changes[m.version%uint64(len(m.changes))] = r.Intersect(m.Pixels().Rect)
	m.version++
}

// Version returns a number that grows with each change. It is never 0.
func (m *Image) Version() uint64 { return m.version + 1 }

// ChangedSince returns a rectangle that holds every pixel changed after the
// given version. For version 0 that is the whole image.
func (m *Image) ChangedSince(version uint64) image.Rectangle {
	if version == 0 || m.Version()-version > uint64(len(m.changes)) {
		return m.Pixels().Rect
	}
	var changed image.Rectangle
	for v := version - 1; v < m.version; v++ {
		changed = changed.Union(m.changes[v%uint64(len(m.changes))])
	}
	return changed
}

// Release tells renderers to free their copies. Do not draw the image afterwards.
func (m *Image) Release() { m.released = true }

// Released reports whether Release was called.
func (m *Image) Released() bool { return m.released }
