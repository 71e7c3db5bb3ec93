package render

import "image/color"

// Color is an sRGB colour whose alpha is not premultiplied. It is a
// [color.Color] and a [Brush]. The zero Color is transparent.
type Color struct{ R, G, B, A uint8 }

// Opaque white and black.
var (
	White = Color{255, 255, 255, 255}
	Black = Color{0, 0, 0, 255}
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// ColorOf converts any colour of the standard library.
func ColorOf(c color.Color) Color { return Color(color.NRGBAModel.Convert(c).(color.NRGBA)) }

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// Fade multiplies the colour's alpha by an opacity from 0 to 1.
func (c Color) Fade(opacity float32) Color {
	c.A = uint8(float32(c.A)*unit(opacity) + 0.5)
	return c
}

// Mix returns the colour a fraction t of the way to another.
func (c Color) Mix(to Color, t float32) Color {
	t = unit(t)
	mix := func(a, b uint8) uint8 { return uint8(float32(a) + (float32(b)-float32(a))*t + 0.5) }
	return Color{mix(c.R, to.R), mix(c.G, to.G), mix(c.B, to.B), mix(c.A, to.A)}
}

// Lighten mixes the colour with white, and keeps its alpha.
func (c Color) Lighten(t float32) Color { return c.Mix(Color{255, 255, 255, c.A}, t) }

// Darken mixes the colour with black, and keeps its alpha.
func (c Color) Darken(t float32) Color { return c.Mix(Color{A: c.A}, t) }

func (c Color) premultiplied() [4]uint8 {
	return [4]uint8{mul8(c.R, c.A), mul8(c.G, c.A), mul8(c.B, c.A), c.A}
}

// mul8 is a·b/255, rounded.
func mul8(a, b uint8) uint8 {
	p := uint32(a)*uint32(b) + 128
	return uint8((p + p>>8) >> 8)
}

// unit clamps to the range from 0 to 1, and turns NaN into 0.
func unit(v float32) float32 {
	if v > 1 {
		return 1
	}
	if v > 0 {
		return v
	}
	return 0
}
