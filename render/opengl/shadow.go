package opengl

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// drawShadowMaps draws the sun's maps into one texture, with the wider ones in a column beside the
// first. So a pixel pays for one look-up, whichever map it is in.
func (d *device) drawShadowMaps(first *render.Shadow) {
	if first.Size == 0 {
		return
	}
	size := shadowTextureSize(first)
	d.drawInto(d.resize(&d.scene.shadow, targetFormat{size: size, depth: true, nearest: first.Rough}), size)
	d.clear(glDepthBufferBit, [4]float32{})
	d.drawCasters(first, 0, 0)
	for i := range first.Wider {
		d.drawCasters(&first.Wider[i], first.Size, i*first.Size/2)
	}
	d.bindTexture(shadowUnit, d.scene.shadow.texture)
}

func shadowTextureSize(first *render.Shadow) image.Point {
	if len(first.Wider) > 0 {
		return image.Pt(3*first.Size/2, first.Size)
	}
	return image.Pt(max(first.Size, 1), max(first.Size, 1))
}

func (d *device) drawCasters(m *render.Shadow, x, y int) {
	d.gl.viewport(x, y, m.Size, m.Size)
	d.scene.setView(&m.Matrix)
	for rest := m.Casters; len(rest) > 0; {
		masked := rest[0].Material.Alpha == render.AlphaMask
		rest = d.drawCall(rest, programKey{features: asCaster | withMask.when(masked) | withTexture.when(masked && rest[0].Material.Texture != nil)})
	}
}

// mapValues says where a map lies in the world and in the texture: see MAP_PLACE and MAP_CELL.
type mapValues struct{ place, cell mgl32.Vec4 }

func mapValuesOf(first *render.Shadow) (values [3]mapValues) {
	if len(first.Wider) == 0 {
		return values
	}
	values[0].cell = mgl32.Vec4{1.0 / 3, 0.5, 1, first.Bias}
	for i := range 2 {
		row := min(i, len(first.Wider)-1)
		m := &first.Wider[row]
		scale := m.Matrix.Row(0).Vec3().Len() / first.Matrix.Row(0).Vec3().Len()
		values[i+1] = mapValues{
			place: m.Matrix.Col(3).Sub(first.Matrix.Col(3).Mul(scale)).Vec3().Mul(0.5).Vec4(scale),
			cell:  mgl32.Vec4{5.0 / 6, 0.25 + 0.5*float32(row), 0.5, m.Bias},
		}
	}
	return values
}
