package soft

import (
	"unsafe"

	"github.com/peteca-engine/peteca/render/internal/raster"
)

func fill[T any](dst []T, value T) {
	const seed = 16 // from here on, copy is faster than a loop
	for i := range dst[:min(len(dst), seed)] {
		dst[i] = value
	}
	for done := seed; done < len(dst); done *= 2 {
		copy(dst[done:], dst[:done])
	}
}

// blendColor blends one colour over a span.
func blendColor(dst []pixel, color pixel) {
	if color >= fullAlpha {
		fill(dst, color)
		return
	}
	if color == 0 || len(dst) == 0 {
		return
	}
	if uintptr(unsafe.Pointer(&dst[0]))%8 != 0 {
		dst[0], dst = color.Over(dst[0]), dst[1:]
	}
	if len(dst)%2 != 0 {
		dst[len(dst)-1] = color.Over(dst[len(dst)-1])
	}
	if len(dst) > 1 {
		blendPairs(unsafe.Slice((*lanes)(unsafe.Pointer(&dst[0])), len(dst)/2), color)
	}
}

// blendPairs blends one colour over two pixels at a time.
func blendPairs(pairs []lanes, color pixel) {
	keep, both := ^color>>24, lanes(color)<<32|lanes(color)
	if (color.Lanes()+lanes(keep)*eachLane)&^lowBytes == 0 { // no channel can overflow
		for i, p := range pairs {
			pairs[i] = (p & lowBytes).Times(keep) + (p>>8&lowBytes).Times(keep)<<8 + both
		}
		return
	}
	even, odd := both&lowBytes, both>>8&lowBytes
	for i, p := range pairs {
		pairs[i] = (p & lowBytes).Times(keep).Plus(even) | (p>>8&lowBytes).Times(keep).Plus(odd)<<8
	}
}

// blendTexels blends src, multiplied by tint, over dst.
func blendTexels(dst, src []pixel, tint pixel) {
	dst = dst[:len(src)]
	if tint == 0xffffffff {
		for i, p := range src {
			if p >= fullAlpha {
				dst[i] = p
			} else if p != 0 {
				dst[i] = p.Over(dst[i])
			}
		}
		return
	}
	tintLanes, fades := tint.Lanes(), tint.White()
	for i, p := range src {
		var l lanes
		switch {
		case p == 0:
			continue
		case fades:
			l = p.Lanes().Times(tint >> 24)
		case p.White():
			l = tintLanes.Times(p >> 24)
		default:
			l = p.Tinted(tint).Lanes()
		}
		dst[i] = dst[i].Lanes().Times(255 - pixel(l>>48)).Plus(l).Pixel()
	}
}

// blendBy is blendTexels for any mode. It adds the bits of alpha to each result.
func blendBy(mode raster.Blend, dst, src []pixel, tint, alpha pixel) {
	if mode == raster.Normal {
		blendTexels(dst, src, tint)
		return
	}
	var neutral pixel // changes nothing
	if mode == raster.Multiplied || mode == raster.Mask {
		neutral = 0xffffffff
	}
	dst = dst[:len(src)]
	for i, p := range src {
		if tint != 0xffffffff {
			p = p.Tinted(tint)
		}
		if p != neutral {
			dst[i] = mode.Mix(p, dst[i]) | alpha
		}
	}
}

// blendThrough mixes src into dst, by the alpha of mask times opacity.
func blendThrough(dst, src, mask []pixel, opacity pixel) {
	dst, mask = dst[:len(src)], mask[:len(src)]
	for i, p := range src {
		if cover := mask[i] >> 24 * opacity; cover == 255*255 {
			dst[i] = p
		} else if cover != 0 {
			dst[i] = dst[i].Lanes().Toward(p.Lanes(), lanes(cover+127)/254).Pixel()
		}
	}
}
