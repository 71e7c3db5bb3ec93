package raster

// A Pixel is premultiplied sRGB with red in the low byte, which is the layout of
// image.RGBA on a little-endian processor.
type Pixel uint32

// PixelOf packs red, green, blue and alpha.
func PixelOf(c [4]uint8) Pixel {
	return Pixel(c[0]) | Pixel(c[1])<<8 | Pixel(c[2])<<16 | Pixel(c[3])<<24
}

// Lanes is a pixel with 16 bits for each channel, so that one multiplication
// scales all four.
type Lanes uint64

// One in each lane, and the byte of each that holds a channel.
const (
	EachLane Lanes = 0x0001000100010001
	LowBytes       = 0xff * EachLane
)

// Lanes spreads the channels out.
func (p Pixel) Lanes() Lanes { return (Lanes(p) | Lanes(p)<<24) & LowBytes }

// Pixel packs the channels, none of which may pass 255.
func (l Lanes) Pixel() Pixel { return Pixel(l | l>>24) }

// Times multiplies each channel by n/255, rounded.
func (l Lanes) Times(n Pixel) Lanes {
	l = l*Lanes(n) + 128*EachLane
	return (l + l>>8&LowBytes) >> 8 & LowBytes
}

// Toward goes n/256 of the way to another colour.
func (l Lanes) Toward(to Lanes, n Lanes) Lanes {
	return (l<<8 + (to-l)*n + 128*EachLane) >> 8 & LowBytes
}

// Plus adds, and stops each channel at 255.
func (l Lanes) Plus(m Lanes) Lanes {
	l += m
	return (l | (l>>8&EachLane)*0xff) & LowBytes
}

// Over blends p onto dst.
func (p Pixel) Over(dst Pixel) Pixel {
	return dst.Lanes().Times(^p >> 24).Plus(p.Lanes()).Pixel()
}

// Tinted multiplies p by tint, channel by channel.
func (p Pixel) Tinted(tint Pixel) Pixel {
	products := Lanes(p&0xff*(tint&0xff)) | Lanes(p>>16&0xff*(tint>>16&0xff))<<16 |
		Lanes(p>>8&0xff*(tint>>8&0xff))<<32 | Lanes(p>>24*(tint>>24))<<48
	return products.Times(1).Pixel()
}

// White reports whether p is white at some opacity, as masks and glyphs are.
func (p Pixel) White() bool { return p == p<<8|p>>24 }

// Blend has the values and the formulas of render.BlendMode.
type Blend uint8

// The blend modes.
const (
	Normal Blend = iota
	Multiplied
	Screen
	Erase
	Mask
)

// Mix blends src onto dst.
func (b Blend) Mix(src, dst Pixel) Pixel {
	switch b {
	case Multiplied:
		if src>>24 == 255 {
			return dst.Tinted(src)
		}
		return dst.Tinted(src).Lanes().Plus(dst.Lanes().Times(^src >> 24)).Pixel()
	case Screen:
		return ^(^dst).Tinted(^src)
	case Erase:
		return dst.Lanes().Times(^src >> 24).Pixel()
	case Mask:
		return dst.Lanes().Times(src >> 24).Pixel()
	}
	return src.Over(dst)
}
