// Package composite draws into an image at once, with no renderer.
//
//peteca:presentation
package composite

import (
	"encoding/binary"
	"image"

	"github.com/peteca-engine/peteca/render/internal/plane"
	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Texture is what a quad shows. It has no Pixels for a flat quad.
type Texture struct {
	Pixels  *image.RGBA
	Nearest bool
}

// Quad draws the part of a quad that is within area into dst, as a renderer would.
func Quad(dst *image.RGBA, area image.Rectangle, to plane.Map, uv plane.Coordinates, tint [4]uint8, texture Texture, mode raster.Blend) {
	var toTexel plane.Map
	if texture.Pixels != nil {
		size := plane.Rect{W: float32(texture.Pixels.Rect.Dx()), H: float32(texture.Pixels.Rect.Dy())}
		toTexel = plane.Scaling(size.W, size.H).Onto(plane.Rect{X: uv.U0, Y: uv.V0, W: uv.U1 - uv.U0, H: uv.V1 - uv.V0})
		if mode == raster.Normal && uv == (plane.Coordinates{U1: 1, V1: 1}) && to == plane.Shift(plane.Floor(to.X), plane.Floor(to.Y)).Onto(size) {
			blit(dst, area, texture.Pixels, area.Min.Sub(image.Pt(int(to.X), int(to.Y))), tint)
			return
		}
	}
	toUnit, upright := to.Inverse(), to.Upright()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s, t := toUnit.Apply(float32(x)+0.5, float32(y)+0.5)
			if !upright && !(s >= 0 && s < 1 && t >= 0 && t < 1) {
				continue
			}
			color := tint
			if texture.Pixels != nil {
				color = raster.Multiply(texture.sample(toTexel.Apply(s, t)), color)
			}
			if at := dst.Pix[y*dst.Stride+4*x:]; mode == raster.Normal {
				over(at, raster.PixelOf(color))
			} else {
				binary.LittleEndian.PutUint32(at, uint32(mode.Mix(raster.PixelOf(color), raster.Pixel(binary.LittleEndian.Uint32(at)))))
			}
		}
	}
}

// blit is Quad for a texture whose pixels land exactly on dst's.
func blit(dst *image.RGBA, area image.Rectangle, src *image.RGBA, from image.Point, tint [4]uint8) {
	const white = 0xffffffff
	ink := raster.PixelOf(tint)
	for y := range area.Dy() {
		in, out := src.Pix[src.PixOffset(from.X, from.Y+y):], dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y+y):]
		for x := 0; x < 4*area.Dx(); x += 4 {
			texel := raster.Pixel(binary.LittleEndian.Uint32(in[x:]))
			switch {
			case texel == 0:
				continue
			case texel == white:
				texel = ink
			case ink == white:
			case texel.White():
				texel = ink.Lanes().Times(texel >> 24).Pixel()
			default:
				texel = texel.Tinted(ink)
			}
			over(out[x:x+4], texel)
		}
	}
}

// over blends a pixel onto the four bytes of dst.
func over(dst []uint8, src raster.Pixel) {
	if src>>24 < 255 {
		src = src.Over(raster.Pixel(binary.LittleEndian.Uint32(dst)))
	}
	binary.LittleEndian.PutUint32(dst, uint32(src))
}

// sample returns the colour at a position in pixels, clamped to the edges.
func (m Texture) sample(x, y float32) (color [4]uint8) {
	size := m.Pixels.Rect.Max
	at := func(x, y int) *[4]uint8 {
		return (*[4]uint8)(m.Pixels.Pix[min(max(y, 0), size.Y-1)*m.Pixels.Stride+4*min(max(x, 0), size.X-1):])
	}
	if m.Nearest {
		return *at(int(x), int(y))
	}
	fx, fy := int(x*256+128.5), int(y*256+128.5) // in 256ths, from the texel before
	left, top, wx, wy := fx>>8-1, fy>>8-1, fx&255, fy&255
	a, b, c, d := at(left, top), at(left+1, top), at(left, top+1), at(left+1, top+1)
	for i := range color {
		upper, lower := int(a[i])*(256-wx)+int(b[i])*wx, int(c[i])*(256-wx)+int(d[i])*wx
		color[i] = uint8((upper*(256-wy) + lower*wy + 1<<15) >> 16)
	}
	return color
}
