package opengl

import (
	"image"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/internal/composite"
)

// idleFrames is how long the copy of an image or a mesh outlives its last use, so that one that is
// dropped without being released is freed too.
const idleFrames = 3600

type texture struct {
	id      uint32
	area    image.Rectangle // the part of the image that it holds
	size    image.Point     // less than the area's if that is over the device's limit
	version uint64
	sampler render.Sampler
	used    uint64 // the last frame that drew it

	// These are a target's.
	framebuffer uint32
	drawn       uint64 // the last frame that drew into it
	stale       bool   // its sampler and mipmaps are not up to date
	unread      bool   // its image lacks what was drawn
}

type textureSet struct {
	byImage map[*render.Image]*texture
	byTile  map[tileKey]*texture
	limit   int // the longest side that the device takes
	blank   *render.Image
}

// bindImage binds an image's texture to a unit, uploading what has changed. One that is over the
// device's limit is shrunk to it. It reports false for an image that has no pixels.
func (d *device) bindImage(unit uint32, m *render.Image) bool {
	t := d.textureOf(unit, m)
	if t != nil {
		d.bindCurrent(unit, t, m, m.Sampler)
	}
	return t != nil
}

// textureOf returns an image's texture, which it may make on a unit, or nil if the image has no pixels.
func (d *device) textureOf(unit uint32, m *render.Image) *texture {
	t, whole := d.textures.byImage[m], image.Rectangle{Max: m.PixelSize()}
	if t == nil && !whole.Empty() {
		t = d.newTexture(unit, whole)
		d.textures.byImage[m] = t
		if m.IsTarget() {
			d.attach(t, m)
		}
	}
	return t
}

func (d *device) newTexture(unit uint32, area image.Rectangle) *texture {
	limit := d.textures.limit
	t := &texture{id: d.gl.create(textureObject), area: area, size: image.Pt(min(area.Dx(), limit), min(area.Dy(), limit))}
	d.editTexture(unit, t.id)
	d.gl.texImage(glRGBA8, t.size.X, t.size.Y, glRGBA, glUnsignedByte)
	return t
}

// bindCurrent binds a texture, and brings it up to date with its image.
func (d *device) bindCurrent(unit uint32, t *texture, m *render.Image, sampler render.Sampler) {
	t.used = d.frame
	if t.version == m.Version() && t.sampler == sampler && !t.stale {
		d.bindTexture(unit, t.id)
		return
	}
	d.editTexture(unit, t.id)
	switch r := m.ChangedSince(t.version).Intersect(t.area); {
	case r.Empty():
	case t.size == t.area.Size():
		pixels := m.Pixels()
		d.gl.texSubImage(r.Min.X-t.area.Min.X, r.Min.Y-t.area.Min.Y, r.Dx(), r.Dy(), pixels.Stride/4,
			pixels.Pix[pixels.PixOffset(r.Min.X, r.Min.Y):pixels.PixOffset(r.Max.X, r.Max.Y-1)])
	default:
		shrunk := image.NewRGBA(image.Rectangle{Max: t.size})
		composite.Shrink(shrunk, m.Pixels(), t.area)
		d.gl.texSubImage(0, 0, t.size.X, t.size.Y, t.size.X, shrunk.Pix)
	}
	t.version, t.sampler, t.stale = m.Version(), sampler, false
	d.setSampler(sampler)
	if sampler.Mipmaps {
		d.gl.generateMipmap()
	}
}

func (d *device) setSampler(s render.Sampler) {
	magnify, minify := uint32(glLinear), uint32(glLinearMipmapNearest)
	if s.Nearest {
		magnify, minify = glNearest, glNearestMipmapNearest
	}
	if !s.Mipmaps {
		minify = magnify
	}
	wraps := [...]uint32{render.WrapClamp: glClampToEdge, render.WrapRepeat: glRepeat, render.WrapMirror: glMirroredRepeat}
	d.gl.texParameter(glTextureMagFilter, magnify)
	d.gl.texParameter(glTextureMinFilter, minify)
	d.gl.texParameter(glTextureWrapS, wraps[s.WrapU])
	d.gl.texParameter(glTextureWrapT, wraps[s.WrapV])
}

func (d *device) sweepTextures() {
	for m, t := range d.textures.byImage {
		if t.unread && !m.Released() && d.frame-t.drawn >= restFrames {
			d.readBack(t, m)
		}
		if m.Released() || d.frame-t.used > idleFrames {
			if t.framebuffer != 0 {
				d.gl.destroy(framebufferObject, t.framebuffer)
			}
			d.destroyTexture(t.id)
			delete(d.textures.byImage, m)
		}
	}
	for key, t := range d.textures.byTile {
		if key.image.Released() || d.frame-t.used > idleFrames {
			d.destroyTexture(t.id)
			delete(d.textures.byTile, key)
		}
	}
}

// destroyTexture also forgets its bindings, because the next texture may be given its name.
func (d *device) destroyTexture(id uint32) {
	d.gl.destroy(textureObject, id)
	for unit, bound := range d.state.textures {
		if bound == id {
			d.state.textures[unit] = 0
		}
	}
}
