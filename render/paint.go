package render

import (
	"fmt"
	"image"
	"image/draw"

	"github.com/peteca-engine/peteca/render/internal/raster"
)

// Paint draws at once, with no renderer, into a new transparent image of w by h
// units, at scale pixels for each. Use it for a mesh's texture; for 2D art prefer
// [NewDrawing]. It panics unless each side comes to between 1 and 8192 pixels.
func Paint(w, h, scale float32, paint func(*Canvas)) *Image {
	pw, ph := round(w*scale), round(h*scale)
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
	return &Image{width: w, height: h, paint: paint}
}

// paint runs a painting function so that its area src fills target.
func (c *Canvas) paint(target *image.RGBA, src Rect, paint func(*Canvas)) {
	c.target = target
	c.reset(target.Rect.Size(), 1)
	c.Scale(float32(target.Rect.Dx())/src.W, float32(target.Rect.Dy())/src.H)
	c.Translate(-src.X, -src.Y)
	paint(c)
}

// composite draws a quad into dst, as a renderer would.
func composite(dst *image.RGBA, clip image.Rectangle, to affine, uv coordinates, tint [4]uint8, texture *Image) {
	area := to.extent().Intersect(rectOf(clip)).pixels()
	var toTexel affine
	if texture != nil {
		size := rectOf(texture.pixels.Rect)
		toTexel = scaling(size.W, size.H).onto(Rect{uv.u0, uv.v0, uv.u1 - uv.u0, uv.v1 - uv.v0})
		if uv == (coordinates{0, 0, 1, 1}) && to == shift(floor(to.x), floor(to.y)).onto(size) {
			blit(dst, area, texture.pixels, area.Min.Sub(image.Pt(int(to.x), int(to.y))), tint)
			return
		}
	}
	toUnit, upright := to.inverse(), to.upright()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s, t := toUnit.apply(float32(x)+0.5, float32(y)+0.5)
			if !upright && !(s >= 0 && s < 1 && t >= 0 && t < 1) {
				continue
			}
			color := tint
			if texture != nil {
				color = multiply(texture.sample(toTexel.apply(s, t)), color)
			}
			over((*[4]uint8)(dst.Pix[y*dst.Stride+4*x:]), color)
		}
	}
}

// blit is composite for a texture whose pixels land exactly on dst's.
func blit(dst *image.RGBA, area image.Rectangle, src *image.RGBA, from image.Point, tint [4]uint8) {
	for y := range area.Dy() {
		in, out := src.Pix[src.PixOffset(from.X, from.Y+y):], dst.Pix[dst.PixOffset(area.Min.X, area.Min.Y+y):]
		for x := 0; x < 4*area.Dx(); x += 4 {
			switch texel := [4]uint8(in[x:]); texel {
			case [4]uint8{}:
			case [4]uint8{255, 255, 255, 255}:
				over((*[4]uint8)(out[x:]), tint)
			default:
				over((*[4]uint8)(out[x:]), multiply(texel, tint))
			}
		}
	}
}

func over(dst *[4]uint8, src [4]uint8) {
	if src[3] == 255 {
		*dst = src
		return
	}
	for i, v := range src {
		dst[i] = uint8(min(int(v)+int(mul8(dst[i], 255-src[3])), 255))
	}
}

// sample returns the colour at a position in pixels, clamped to the edges.
func (m *Image) sample(x, y float32) (color [4]uint8) {
	size := m.pixels.Rect.Max
	at := func(x, y int) *[4]uint8 {
		return (*[4]uint8)(m.pixels.Pix[min(max(y, 0), size.Y-1)*m.pixels.Stride+4*min(max(x, 0), size.X-1):])
	}
	if m.Sampler.Nearest {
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

// blurTarget is Blur for a canvas that paints.
func (c *Canvas) blurTarget(r Rect, radius float32) {
	reach := 3 * c.blur
	area := c.m.bounds(r).Inset(-reach).Intersect(rectOf(c.bounds)).pixels()
	blurred := c.blank(area.Dx(), area.Dy())
	draw.Draw(blurred, blurred.Rect, c.target, area.Min, draw.Src)
	raster.Blur(blurred.Pix, area.Dx(), area.Dy(), 4, reach)
	c.outline.Reset().RoundRect(r, radius).flatten(&c.shape, c.m)
	for i, cover := range c.shape.Mask(area, true, 0) {
		if at := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())); cover > 0 && at.In(c.clip) {
			pixel := c.target.Pix[c.target.PixOffset(at.X, at.Y):][:4]
			for k := range pixel {
				pixel[k] = mix8(pixel[k], blurred.Pix[4*i+k], c.opacity*float32(cover)/255)
			}
		}
	}
}
