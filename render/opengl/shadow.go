package opengl

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// nextMap returns the shadow map of the frame's next scene, planned for it.
func (d *device) nextMap(scene *render.Shadow) *keptMap {
	s := &d.scene
	if s.usedMaps == len(s.maps) {
		s.maps = append(s.maps, new(keptMap))
	}
	k := s.maps[s.usedMaps]
	s.usedMaps++
	k.plan(scene, d.textures.limit)
	return k
}

// sweepMaps frees those of scenes that are no longer drawn.
func (d *device) sweepMaps() {
	s := &d.scene
	for s.usedMaps < len(s.maps) && d.frame-s.maps[len(s.maps)-1].used > restFrames {
		d.freeMap(s.maps[len(s.maps)-1])
		s.maps = slices.Delete(s.maps, len(s.maps)-1, len(s.maps))
	}
}

func (d *device) freeMap(k *keptMap) {
	d.free(&k.target)
	d.free(&k.base)
}

// drawShadowMaps draws the sun's maps into one texture, with the wider ones in a column beside the
// first. So a pixel pays for one look-up, whichever map it is in.
func (d *device) drawShadowMaps(k *keptMap) {
	if k.Size == 0 {
		return
	}
	size := shadowTextureSize(&k.Shadow)
	format := targetFormat{size: size, depth: true, nearest: k.Rough}
	if k.based {
		d.drawBase(k, format)
	}
	d.drawInto(d.resize(&k.target, format), size)
	if k.based {
		d.gl.bindFramebuffer(glReadFramebuffer, k.base.framebuffer)
		for _, area := range k.copied {
			d.gl.blit(corners(area), corners(area), glDepthBufferBit, glNearest)
		}
	} else {
		d.clear(glDepthBufferBit, [4]float32{})
	}
	d.drawCasters(&k.Shadow, k.Casters, 0, 0)
	for i := range k.Wider {
		d.drawCasters(&k.Wider[i], k.Wider[i].Casters, k.Size, i*k.Size/2)
	}
	d.bindTexture(shadowUnit, k.texture)
}

// drawBase brings the depths of the casters that stand still up to date.
func (d *device) drawBase(k *keptMap, format targetFormat) {
	d.drawInto(d.resize(&k.base, format), format.size)
	for _, area := range k.cleared {
		if area.Size() != format.size {
			d.setClip(area)
		}
		d.clear(glDepthBufferBit, [4]float32{})
		d.unclip()
	}
	d.drawCasters(&k.Shadow, k.settled.batches, 0, 0)
}

func shadowTextureSize(first *render.Shadow) image.Point {
	if len(first.Wider) > 0 {
		return image.Pt(3*first.Size/2, first.Size)
	}
	return image.Pt(max(first.Size, 1), max(first.Size, 1))
}

func (d *device) drawCasters(m *render.Shadow, casters []render.MeshBatch, x, y int) {
	d.gl.viewport(x, y, m.Size, m.Size)
	d.scene.setView(&m.Matrix)
	for rest := casters; len(rest) > 0; {
		masked := rest[0].Material.Alpha == render.AlphaMask
		rest = d.drawCall(rest, programKey{features: asCaster | withMask.when(masked) | withTexture.when(masked && rest[0].Material.Texture != nil)})
	}
}

// mapValues says where a map lies in the world and in the texture: see MAP_PLACE and MAP_CELL.
type mapValues struct{ place, cell mgl32.Vec4 }

func mapValuesOf(k *keptMap, first *render.Shadow) (values [3]mapValues) {
	if len(first.Wider) == 0 {
		values[0].place = k.placeOf(first)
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
