package soft

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// A look is a batch with its textures found and its modes decided.
type look struct {
	*render.MeshBatch
	texture, glow    *texture
	normals, surface *texture // of a physical one
	emissive         vec
	masked           bool
	blends, adds     bool
	lit, toon        bool
	physical         bool
	twin             twin
	twinFog          mgl32.Vec4 // the fog's plane, if there is a twin
}

// looksOf reuses the memory of looks.
func looksOf(looks []look, batches []render.MeshBatch, textures *textureCache) []look {
	clear(looks)
	looks = sized(looks, len(batches))
	for i := range batches {
		b := &batches[i]
		m := &b.Material
		looks[i] = look{
			MeshBatch: b, texture: textures.get(m.Texture), glow: textures.get(m.EmissiveTexture), emissive: vecOf(b.Emissive),
			masked: m.Alpha == render.AlphaMask, blends: m.Alpha >= render.AlphaBlend, adds: m.Alpha == render.AlphaAdd,
			lit: m.Shading != render.Unlit, toon: m.Shading == render.Toon, physical: m.Shading == render.Physical,
		}
		if l := &looks[i]; l.physical {
			l.normals, l.surface = textures.get(m.NormalTexture), textures.get(m.SurfaceTexture)
		}
	}
	return looks
}

func (l *look) textured() bool { return l.texture != nil || l.glow != nil || l.physical }
