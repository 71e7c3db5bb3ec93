package opengl

import (
	"image"

	"github.com/peteca-engine/peteca/render"
)

// setUniforms gives the current program the named values of its custom shader.
func (d *device) setUniforms(p *program, custom *render.Shader) {
	unit := uint32(firstCustomUnit)
	for i, u := range custom.Uniforms() {
		if i == len(p.named) { // a shader's uniforms are only ever added to
			p.named = append(p.named, d.gl.uniformLocation(p.id, u.Name))
		}
		switch location := p.named[i]; {
		case location < 0: // the shader does not use it
		case u.Floats > 0:
			d.gl.uniformFloats(location, u.Floats, u.Value)
		default:
			if u.Image == nil || !d.bindImage(unit, u.Image) {
				d.bindImage(unit, d.blankImage())
			}
			d.gl.uniform1i(location, int32(unit))
			unit++
		}
	}
}

func (d *device) blankImage() *render.Image {
	if d.textures.blank == nil {
		d.textures.blank = render.NewImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	}
	return d.textures.blank
}
