package opengl

import (
	"image"
	"slices"

	"github.com/peteca-engine/peteca/render"
)

// namedUniform is one that some shader of a program's source has set.
type namedUniform struct {
	unset    render.Uniform
	location int32
}

// setUniforms gives the current program the named values of its custom shader, and zero for those
// that only other shaders of the same source have.
func (d *device) setUniforms(p *program, custom *render.Shader) {
	given := custom.Uniforms()
	for _, u := range given {
		if !slices.ContainsFunc(p.named, func(n namedUniform) bool { return n.unset.Name == u.Name }) {
			p.named = append(p.named, namedUniform{render.Uniform{Name: u.Name, Floats: u.Floats}, d.gl.uniformLocation(p.id, u.Name)})
		}
	}
	unit := uint32(firstCustomUnit)
	for _, n := range p.named {
		u := n.unset
		if i := slices.IndexFunc(given, func(g render.Uniform) bool { return g.Name == u.Name }); i >= 0 {
			u = given[i]
		}
		switch {
		case n.location < 0: // the shader does not use it
		case u.Floats > 0:
			d.gl.uniformFloats(n.location, u.Floats, u.Value)
		case u.Image != nil && d.bindImage(unit, u.Image):
			d.gl.uniform1i(n.location, int32(unit))
			unit++
		default:
			d.bindImage(blankUnit, d.blankImage())
			d.gl.uniform1i(n.location, blankUnit)
		}
	}
}

func (d *device) blankImage() *render.Image {
	if d.textures.blank == nil {
		d.textures.blank = render.NewImage(image.NewRGBA(image.Rect(0, 0, 1, 1)))
	}
	return d.textures.blank
}
