package opengl

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

const (
	// widestBlur is the largest deviation, in texels, that the 13 texels of blur.glsl cover.
	widestBlur = 2.6
	// mostHalvings bounds how far the backdrop is shrunk, and so the widest blur in pixels.
	mostHalvings = 8
)

// blurBackdrop blurs what is drawn in and round an area of the window. It halves that region
// until the blur spans only a few texels, so a wide blur costs no more than a narrow one. The
// result is left on secondUnit, with the scale and offset from clip space to its texture's.
func (d *device) blurBackdrop(area image.Rectangle, deviation float32) mgl32.Vec4 {
	halvings := 0
	for deviation > widestBlur*float32(int(1)<<halvings) && halvings < mostHalvings {
		halvings++
	}
	step := 1 << halvings
	region := area.Sub(d.origin).Inset(-7 * step)
	region = image.Rectangle{region.Min.Div(step).Mul(step), region.Max.Div(step).Mul(step)}.Add(d.origin).Intersect(d.viewport())

	format := targetFormat{size: d.extent, color: true}
	front, back := &d.blurs[0], &d.blurs[1]
	d.resize(front, format)
	d.resize(back, format)
	from, source, size := d.output, region, region.Size()
	for range max(halvings, 1) {
		if halvings > 0 {
			size = size.Add(image.Pt(1, 1)).Div(2)
		}
		front, back = back, front
		d.copyPixels(from, source, front.framebuffer, size)
		from, source = front.framebuffer, image.Rectangle{Max: size}
	}

	texel := mgl32.Vec2{1 / float32(d.extent.X), 1 / float32(d.extent.Y)}
	filled := mgl32.Vec2{float32(size.X) * texel[0], float32(size.Y) * texel[1]}
	limits := mgl32.Vec4{texel[0], texel[1], filled[0] - texel[0]/2, filled[1] - texel[1]/2}
	weights, offsets := gaussianTaps(deviation / float32(step))
	d.setPipeline(pipeline{winding: render.EitherWinding})
	for _, direction := range [2]mgl32.Vec4{{texel[0], 0}, {0, texel[1]}} {
		d.bindTexture(secondUnit, front.texture)
		front, back = back, front
		// One more texel is filled, for the bilinear filter to read at the region's edge.
		d.drawInto(front.framebuffer, size.Add(image.Pt(1, 1)))
		if d.use(programKey{kind: blurProgram}, limits, direction, weights, offsets) != nil {
			d.cover()
		}
	}
	d.resume()
	d.bindTexture(secondUnit, front.texture)
	scaleX, scaleY := filled[0]/float32(region.Dx()), filled[1]/float32(region.Dy())
	halfX, halfY, corner := float32(d.size.X)/2, float32(d.size.Y)/2, d.origin.Sub(region.Min)
	return mgl32.Vec4{scaleX * halfX, scaleY * halfY, scaleX * (halfX + float32(corner.X)), scaleY * (halfY + float32(corner.Y))}
}

// gaussianTaps folds 13 texels into a middle tap and three bilinear taps on each side.
func gaussianTaps(deviation float32) (weights, offsets mgl32.Vec4) {
	bell := func(x int) float32 {
		// The floor keeps a very narrow blur from dividing zero by zero.
		return max(float32(math.Exp(float64(-float32(x*x)/(2*deviation*deviation)))), 1e-9)
	}
	weights[0] = 1
	total := weights[0]
	for tap := 1; tap < 4; tap++ {
		inner, outer := bell(2*tap-1), bell(2*tap)
		weights[tap], offsets[tap] = inner+outer, float32(2*tap-1)+outer/(inner+outer)
		total += 2 * weights[tap]
	}
	return weights.Mul(1 / total), offsets
}
