package soft

import "github.com/peteca-engine/peteca/render"

// A pixel is premultiplied sRGB with red in the low byte, which is the layout of
// image.RGBA on a little-endian processor.
type pixel uint32

const fullAlpha pixel = 0xff000000

func pixelOf(c [4]uint8) pixel {
	return pixel(c[0]) | pixel(c[1])<<8 | pixel(c[2])<<16 | pixel(c[3])<<24
}

func opaque(c render.Color) pixel { return pixelOf([4]uint8{c.R, c.G, c.B, 255}) }

// lanes is a pixel with 16 bits for each channel, so that one multiplication
// scales all four.
type lanes uint64

const (
	eachLane lanes = 0x0001000100010001
	lowBytes       = 0xff * eachLane
)

func (p pixel) lanes() lanes { return (lanes(p) | lanes(p)<<24) & lowBytes }

func (l lanes) pixel() pixel { return pixel(l | l>>24) }

// times multiplies each channel by n/255, rounded.
func (l lanes) times(n pixel) lanes {
	l = l*lanes(n) + 128*eachLane
	return (l + l>>8&lowBytes) >> 8 & lowBytes
}

// toward goes n/256 of the way to another colour.
func (l lanes) toward(to lanes, n lanes) lanes {
	return (l<<8 + (to-l)*n + 128*eachLane) >> 8 & lowBytes
}

// plus adds, and stops each channel at 255.
func (l lanes) plus(m lanes) lanes {
	l += m
	return (l | (l>>8&eachLane)*0xff) & lowBytes
}

// over blends p onto dst.
func (p pixel) over(dst pixel) pixel {
	return dst.lanes().times(^p >> 24).plus(p.lanes()).pixel()
}

// tinted multiplies p by tint, channel by channel.
func (p pixel) tinted(tint pixel) pixel {
	products := lanes(p&0xff*(tint&0xff)) | lanes(p>>16&0xff*(tint>>16&0xff))<<16 |
		lanes(p>>8&0xff*(tint>>8&0xff))<<32 | lanes(p>>24*(tint>>24))<<48
	return products.times(1).pixel()
}

// white reports whether p is white at some opacity, as masks and glyphs are.
func (p pixel) white() bool { return p == p<<8|p>>24 }
