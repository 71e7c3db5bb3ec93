package opengl

import (
	"fmt"
	"image"

	"github.com/peteca-engine/peteca/render"
)

// restFrames is how long a target goes undrawn before its pixels are read back, which stalls the device.
const restFrames = 30

// destination is where the pass in hand draws.
type destination struct {
	output uint32      // a framebuffer
	extent image.Point // its size
	// origin and size are the viewport, in OpenGL's window coordinates.
	origin, size image.Point
	// flipped is set for an image, which is drawn upside down so that its top row is its first.
	flipped bool
}

func (to *destination) viewport() image.Rectangle {
	return image.Rectangle{Min: to.origin, Max: to.origin.Add(to.size)}
}

// inWindow converts a rectangle of the pass to OpenGL's window coordinates.
func (to *destination) inWindow(r image.Rectangle) image.Rectangle {
	if !to.flipped {
		r.Min.Y, r.Max.Y = to.size.Y-r.Max.Y, to.size.Y-r.Min.Y
	}
	return r.Add(to.origin)
}

func (d *device) drawPass(p *render.Pass) {
	d.destination = d.screen
	d.origin = image.Pt(p.Viewport.Min.X, d.extent.Y-p.Viewport.Max.Y)
	if p.Target != nil {
		t := d.openTarget(p.Target)
		if t == nil {
			return
		}
		d.destination = destination{output: t.framebuffer, extent: t.size, origin: p.Viewport.Min, flipped: true}
	}
	d.size = p.Viewport.Size()
	d.stats.Passes++
	var background [4]float32
	for i, channel := range p.Background {
		background[i] = float32(channel) / 255
	}
	if p.Scene != nil {
		d.drawScene(p.Scene, background)
	} else if d.resume(); !p.Keep {
		d.clearViewport(glColorBufferBit, background)
	}
	d.drawQuads(p.Quads, p.Batches)
}

// resume draws into the destination.
func (d *device) resume() {
	d.unclip()
	d.state.drawing = d.output
	d.gl.bindFramebuffer(glFramebuffer, d.output)
	d.gl.viewport(d.origin.X, d.origin.Y, d.size.X, d.size.Y)
}

func (d *device) clearViewport(mask uint32, color [4]float32) {
	if d.size != d.extent {
		d.setClip(d.viewport())
	} else {
		// llvmpipe clears each tile just before it draws it, while the tile is in the cache. But
		// if it had to wait for a shadow map after the clear, it would go over all the pixels twice.
		d.gl.settle()
	}
	d.clear(mask, color)
	d.unclip()
}

// paste copies a picture of the viewport's size, which is the right way up, into the viewport.
func (d *device) paste(from uint32) {
	to := corners(d.viewport())
	if d.flipped {
		to[1], to[3] = to[3], to[1]
	}
	d.unclip()
	d.gl.bindFramebuffer(glReadFramebuffer, from)
	d.gl.bindFramebuffer(glDrawFramebuffer, d.output)
	d.gl.blit(corners(image.Rectangle{Max: d.size}), to, glColorBufferBit, glNearest)
}

// openTarget returns the texture of an image that is about to be drawn into, or nil.
func (d *device) openTarget(m *render.Image) *texture {
	if size, limit := m.PixelSize(), d.textures.limit; max(size.X, size.Y) > limit {
		d.fail(fmt.Errorf("opengl: a target is %v pixels, but this device draws at most %d a side", size, limit))
		return nil
	}
	d.bindImage(imageUnit, m)
	d.editTexture(imageUnit, 0) // a browser refuses to draw into what a shader could read
	t := d.textures.byImage[m]
	t.drawn, t.stale, t.unread = d.frame, m.Sampler.Mipmaps, !m.IsScratch()
	return t
}

// attach gives a target's new texture a framebuffer, and spares it an upload if it is still blank.
func (d *device) attach(t *texture, m *render.Image) {
	t.framebuffer = d.gl.create(framebufferObject)
	d.gl.bindFramebuffer(glFramebuffer, t.framebuffer)
	d.gl.framebufferTexture(glColorAttachment0, t.id)
	if m.Version() == 1 || m.IsScratch() {
		state := d.state
		d.unclip()
		d.gl.clear(glColorBufferBit, [4]float32{})
		if t.version, t.stale = m.Version(), true; state.clipped {
			d.setClip(state.clip)
		}
	}
	d.gl.bindFramebuffer(glFramebuffer, d.state.drawing)
}

// readBack gives a target's picture to its image, so that it outlasts the context.
func (d *device) readBack(t *texture, m *render.Image) {
	if t.version != m.Version() { // the game has changed some of its pixels
		d.bindImage(imageUnit, m)
	}
	d.gl.bindFramebuffer(glReadFramebuffer, t.framebuffer)
	d.gl.readPixels(t.size.X, t.size.Y, m.Pixels().Pix)
	m.Invalidate(t.area)
	t.version, t.unread = m.Version(), false
}
