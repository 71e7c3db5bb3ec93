package opengl

import (
	"fmt"
	"image"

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
}

// resize remakes a target if its format differs, and returns its framebuffer.
func (d *device) resize(t *target, format targetFormat) uint32 {
	if t.format == format {
		return t.framebuffer
	}
	d.free(t)
	t.format, t.framebuffer = format, d.gl.create(framebufferObject)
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
	return t.framebuffer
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
	d.gl.blit([4]int32{int32(region.Min.X), int32(region.Min.Y), int32(region.Max.X), int32(region.Max.Y)},
		[4]int32{0, 0, int32(size.X), int32(size.Y)}, filter)
}
