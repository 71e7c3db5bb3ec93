// Package roundbox rasterises rounded rectangles, and cuts them so that one raster serves any size.
//
//peteca:presentation
package roundbox

import (
	"image"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Box is a rounded rectangle, in the pixels of its raster.
type Box struct {
	W, H   float32 // whole numbers
	Radius float32
	Border float32 // 0 for a filled box
	Blur   float32
}

// Pad is how far the raster extends beyond the box.
func (b *Box) Pad() float32 { return plane.Ceil(b.Blur) + 1 }

// Corner is how far inward the corners have any effect.
func (b *Box) Corner() float32 { return plane.Ceil(portable.Max(b.Radius, b.Border)+b.Blur) + 1 }

// Cover writes the box's coverage into the alpha of an image that is Pad larger all round.
func (b *Box) Cover(pixels *image.RGBA) {
	pad := b.Pad()
	for y := range pixels.Rect.Dy() {
		for x := range pixels.Rect.Dx() {
			cover := b.coverage(float32(x)+0.5-pad, float32(y)+0.5-pad)
			pixels.Pix[y*pixels.Stride+4*x+3] = uint8(cover*255 + 0.5)
		}
	}
}

func (b *Box) coverage(x, y float32) float32 {
	d := raster.BoxDistance(x, y, b.W, b.H, b.Radius)
	cover := b.edge(d)
	if b.Border > 0 {
		cover -= b.edge(d + b.Border)
	}
	return cover
}

func (b *Box) edge(distance float32) float32 {
	t := raster.Unit(0.5 - distance/(1+2*b.Blur))
	if b.Blur > 0 {
		return t * t * t * (t*(6*t-15) + 10) // close to a Gaussian's integral
	}
	return t
}

// Slice is a stretch of one axis of a box, and the texels that fill it.
type Slice struct{ From, Length, Texel, Texels float32 }

// Outermost keeps so many texels of an end slice: its first, or its last.
func (s Slice) Outermost(texels float32, last bool) Slice {
	if last {
		s.From, s.Texel = s.From+s.Texels-texels, s.Texel+s.Texels-texels
	}
	s.Length, s.Texels = texels, texels
	return s
}

// SliceAxis cuts an axis so that a raster with a short middle can fill any length.
func SliceAxis(length, rastered, corner, pad float32) (cuts [3]Slice, count int) {
	if length == rastered {
		return [3]Slice{{-pad, length + 2*pad, 0, length + 2*pad}}, 1
	}
	end := corner + pad
	return [3]Slice{
		{-pad, end, 0, end},
		{corner, length - 2*corner, end + 0.5, 0}, // one texel, which needs no filter
		{length - corner, end, rastered - corner + pad, end},
	}, 3
}
