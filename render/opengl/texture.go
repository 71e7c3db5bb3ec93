package opengl

import (
	"fmt"

	"github.com/peteca-engine/peteca/render"
)

// idleFrames is how long the copy of an image or a mesh outlives its last use, so that one that is
// dropped without being released is freed too.
const idleFrames = 3600

type texture struct {
	id      uint32
	version uint64
	sampler render.Sampler
	used    uint64 // the last frame that drew it
}

type textureSet struct {
	byImage map[*render.Image]*texture
	limit   int // the longest side that the device takes
}

// bindImage binds an image's texture to a unit, uploading what has changed. It reports false for
// an image that cannot be drawn.
func (d *device) bindImage(unit uint32, m *render.Image) bool {
	t := d.textures.byImage[m]
	if t == nil {
		if t = d.newTexture(unit, m); t == nil {
			return false
		}
	}
	t.used = d.frame
	pixels := m.Pixels()
	if t.version == m.Version() && t.sampler == m.Sampler {
		d.bindTexture(unit, t.id)
		return true
	}
	d.editTexture(unit, t.id)
	if r := m.ChangedSince(t.version); !r.Empty() {
		d.gl.texSubImage(r.Min.X, r.Min.Y, r.Dx(), r.Dy(), pixels.Stride/4,
			pixels.Pix[pixels.PixOffset(r.Min.X, r.Min.Y):pixels.PixOffset(r.Max.X, r.Max.Y-1)])
	}
	t.version, t.sampler = m.Version(), m.Sampler
	d.setSampler(m.Sampler)
	if m.Sampler.Mipmaps {
		d.gl.generateMipmap()
	}
	return true
}

func (d *device) newTexture(unit uint32, m *render.Image) *texture {
	size := m.Pixels().Rect.Size()
	if size.X == 0 || size.Y == 0 {
		return nil
	}
	if limit := d.textures.limit; size.X > limit || size.Y > limit {
		d.fail(fmt.Errorf("opengl: an image is %dx%d pixels, but this device takes at most %d a side: make it smaller", size.X, size.Y, limit))
		return nil
	}
	t := &texture{id: d.gl.create(textureObject)}
	d.textures.byImage[m] = t
	d.editTexture(unit, t.id)
	d.gl.texImage(glRGBA8, size.X, size.Y, glRGBA, glUnsignedByte)
	return t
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
		if m.Released() || d.frame-t.used > idleFrames {
			d.destroyTexture(t.id)
			delete(d.textures.byImage, m)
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
