package soft

import (
	"image"
	"math"
	"slices"
	"unsafe"
)

// A surface is an image as one word for each pixel.
type surface struct {
	pix          []pixel
	w, h, stride int
}

// surfaceOf shares m's memory.
func surfaceOf(m *image.RGBA) surface {
	pix := unsafe.Slice((*pixel)(unsafe.Pointer(unsafe.SliceData(m.Pix))), len(m.Pix)/4)
	return surface{pix: pix, w: m.Rect.Dx(), h: m.Rect.Dy(), stride: m.Stride / 4}
}

// part shares the memory of a rectangle that is not empty.
func (s surface) part(r image.Rectangle) surface {
	return surface{s.pix[r.Min.Y*s.stride+r.Min.X:], r.Dx(), r.Dy(), s.stride}
}

func (s *surface) resize(w, h int) { *s = surface{sized(s.pix, w*h), w, h, w} }

func (s *surface) bounds() image.Rectangle { return image.Rect(0, 0, s.w, s.h) }

func (s *surface) row(y int) []pixel { return s.pix[y*s.stride:][:s.w] }

// sized returns n elements of any value, in the memory of s if they fit.
func sized[T any](s []T, n int) []T {
	return slices.Grow(s[:cap(s)], max(0, n-cap(s)))[:n]
}

// A tiling cuts a rectangle at the origin into numbered tiles.
type tiling struct {
	size, tile    image.Point
	columns, rows int
}

func newTiling(size, tile image.Point) tiling {
	return tiling{size, tile, (size.X + tile.X - 1) / tile.X, (size.Y + tile.Y - 1) / tile.Y}
}

func (t *tiling) count() int { return t.columns * t.rows }

func (t *tiling) rect(i int) image.Rectangle {
	x, y := i%t.columns*t.tile.X, i/t.columns*t.tile.Y
	return image.Rectangle{image.Pt(x, y), image.Pt(min(x+t.tile.X, t.size.X), min(y+t.tile.Y, t.size.Y))}
}

// snap rounds a coordinate to 1/256 of a pixel, as GPUs do.
func snap(v float32) float64 { return math.Floor(float64(v)*256+0.5) / 256 }

// firstCentre returns the first pixel from low to high whose centre is at or
// after v. That makes left and top edges inclusive, and the others exclusive.
func firstCentre(v float64, low, high int) int {
	if !(v > float64(low)) {
		return low
	}
	if v > float64(high) {
		return high
	}
	return int(math.Ceil(v - 0.5))
}
