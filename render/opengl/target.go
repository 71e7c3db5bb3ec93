package opengl

import (
	"fmt"
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render"
)

// targetFormat describes a framebuffer. One with depth alone is a shadow map.
type targetFormat struct {
	size         image.Point
	color, depth bool
	nearest      bool // its texture is not filtered
	samples      int  // zero when not multisampled
}

// target is a framebuffer of the renderer's own.
type target struct {
	format        targetFormat
	framebuffer   uint32
	texture       uint32 // the colour, or a shadow map's depth; none if multisampled
	renderbuffers []uint32
	used          uint64 // the last frame that asked for it
}

// resize gives a target a format, and returns its framebuffer. The one that it had is kept for
// the rest of the frame and the next, as passes of several sizes take turns.
func (d *device) resize(t *target, format targetFormat) uint32 {
	if t.format != format {
		if t.framebuffer != 0 {
			d.spares = append(d.spares, *t)
		}
		if i := slices.IndexFunc(d.spares, func(spare target) bool { return spare.format == format }); i >= 0 {
			*t = d.spares[i]
			d.spares = slices.Delete(d.spares, i, i+1)
		} else {
			d.makeTarget(t, format)
		}
	}
	t.used = d.frame
	return t.framebuffer
}

func (d *device) sweepSpares() {
	d.spares = slices.DeleteFunc(d.spares, func(t target) bool {
		if t.used == d.frame {
			return false
		}
		d.free(&t)
		return true
	})
}

func (d *device) makeTarget(t *target, format targetFormat) {
	*t = target{format: format, framebuffer: d.gl.create(framebufferObject)}
	d.gl.bindFramebuffer(glFramebuffer, t.framebuffer)
	switch {
	case !format.color:
		d.attachTexture(t, glDepthAttachment, glDepthComponent16, glDepthComponent, glUnsignedShort)
		d.gl.texParameter(glTextureCompareMode, glCompareRefToTexture)
		d.gl.noColorBuffer()
	case format.samples > 0:
		d.attachStorage(t, glColorAttachment0, glRGBA8)
	default:
		d.attachTexture(t, glColorAttachment0, glRGBA8, glRGBA, glUnsignedByte)
	}
	if format.color && format.depth {
		d.attachStorage(t, glDepthAttachment, glDepthComponent24)
	}
	d.editTexture(secondUnit, 0)
	if status := d.gl.framebufferStatus(); status != glFramebufferComplete {
		d.fail(fmt.Errorf("opengl: the device cannot draw into a buffer of %v pixels (status %#x): try a lower quality", format.size, status))
	}
}

func (d *device) attachTexture(t *target, attachment, internalFormat, format, kind uint32) {
	t.texture = d.gl.create(textureObject)
	d.editTexture(secondUnit, t.texture)
	d.gl.texImage(internalFormat, t.format.size.X, t.format.size.Y, format, kind)
	d.setSampler(render.Sampler{Nearest: t.format.nearest})
	d.gl.framebufferTexture(attachment, t.texture)
}

func (d *device) attachStorage(t *target, attachment, internalFormat uint32) {
	renderbuffer := d.gl.create(renderbufferObject)
	t.renderbuffers = append(t.renderbuffers, renderbuffer)
	d.gl.framebufferStorage(attachment, renderbuffer, internalFormat, t.format.samples, t.format.size.X, t.format.size.Y)
}

func (d *device) free(t *target) {
	if t.framebuffer == 0 {
		return
	}
	d.gl.destroy(framebufferObject, t.framebuffer)
	if t.texture != 0 {
		d.destroyTexture(t.texture)
	}
	for _, renderbuffer := range t.renderbuffers {
		d.gl.destroy(renderbufferObject, renderbuffer)
	}
	*t = target{}
}

// copyPixels copies a rectangle, whose y runs up, into the bottom left corner of another framebuffer.
func (d *device) copyPixels(from uint32, region image.Rectangle, to uint32, size image.Point) {
	filter := uint32(glLinear)
	if region.Size() == size {
		filter = glNearest
	}
	d.unclip()
	d.gl.bindFramebuffer(glReadFramebuffer, from)
	d.gl.bindFramebuffer(glDrawFramebuffer, to)
	d.gl.blit(corners(region), corners(image.Rectangle{Max: size}), glColorBufferBit, filter)
}

func corners(r image.Rectangle) [4]int32 {
	return [4]int32{int32(r.Min.X), int32(r.Min.Y), int32(r.Max.X), int32(r.Max.Y)}
}
