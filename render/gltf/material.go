package gltf

import (
	"cmp"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/vec"
)

// A material knows which of a primitive's sets of coordinates its textures use.
type material struct {
	*render.Material
	texCoord integer
}

func (r *reader) material(reference *integer) (material, error) {
	index, err := optionalIn(r.doc.Materials, "materials", reference)
	if index == None {
		return material{}, err
	}
	m, ok := r.materials[index]
	if !ok {
		m.Material = &render.Material{}
		err = m.read(r, &r.doc.Materials[index])
		r.materials[index] = m
	}
	return m, in("materials", index, err)
}

func (m *material) read(r *reader, given *materialJSON) error {
	m.DoubleSided = given.DoubleSided
	switch given.AlphaMode {
	case "", "OPAQUE":
	case "BLEND":
		m.Alpha = render.AlphaBlend
	case "MASK":
		if m.Alpha = render.AlphaMask; given.AlphaCutoff != nil {
			m.Cutoff = max(*given.AlphaCutoff, 1e-6) // zero would mean the default
		}
	default:
		return fmt.Errorf("there is no alphaMode %.20q", given.AlphaMode)
	}
	factor, texture := given.base()
	color := mgl32.Vec4{1, 1, 1, 1}
	if err := fill(color[:], "baseColorFactor", factor); err != nil {
		return err
	}
	if m.Alpha == render.AlphaOpaque {
		color[3] = 1
	}
	m.Color = colorOf(color)
	if err := r.wantTexture(&m.Texture, texture, m.Alpha == render.AlphaOpaque); err != nil {
		return err
	}
	if given.Extensions.Unlit != nil {
		m.Shading = render.Unlit
	} else if err := m.readEmission(r, given); err != nil {
		return err
	}
	mapped := cmp.Or(texture, given.EmissiveTexture)
	if m.Shading != render.Unlit && r.shading == render.Physical {
		return m.readSurface(r, given, mapped)
	}
	return m.readMapping(mapped)
}

// readSurface reads what physical shading needs. All textures take the mapping of the first.
func (m *material) readSurface(r *reader, given *materialJSON, mapped *textureInfoJSON) error {
	factor := func(v *float32) float32 { return mgl32.Clamp(*cmp.Or(v, new(float32(1))), 0, 1) }
	m.Shading, m.Roughness = render.Physical, 1
	var surface *textureInfoJSON
	if glossy := given.Extensions.Glossy; glossy != nil {
		m.Roughness = 1 - factor(glossy.GlossinessFactor)
	} else if pbr := given.PBR; pbr != nil {
		m.Metalness, m.Roughness, surface = factor(pbr.MetallicFactor), factor(pbr.RoughnessFactor), pbr.MetallicRoughnessTexture
	}
	if occlusion := given.OcclusionTexture; r.sameTexture(occlusion, surface) {
		m.Occlusion = factor(occlusion.Strength)
	}
	normals := given.NormalTexture
	if normals != nil && normals.Scale != nil {
		m.NormalScale = cmp.Or(*normals.Scale, 1e-6) // zero would mean the default
	}
	return cmp.Or(r.wantTexture(&m.SurfaceTexture, surface, true), r.wantTexture(&m.NormalTexture, normals, true),
		m.readMapping(cmp.Or(mapped, normals, surface)))
}

// sameTexture reports whether two references show one image through one set of coordinates.
func (r *reader) sameTexture(a, b *textureInfoJSON) bool {
	source := func(info *textureInfoJSON) *integer {
		if i, err := indexIn(r.doc.Textures, "textures", info.Index); err == nil {
			return cmp.Or(r.doc.Textures[i].Source, r.doc.Textures[i].Extensions.WebP.Source)
		}
		return nil
	}
	return a != nil && b != nil && a.TexCoord == b.TexCoord && source(a) != nil && source(b) != nil && *source(a) == *source(b)
}

func (m *materialJSON) base() ([]float32, *textureInfoJSON) {
	if glossy := m.Extensions.Glossy; glossy != nil {
		return glossy.DiffuseFactor, glossy.DiffuseTexture
	}
	if m.PBR != nil {
		return m.PBR.BaseColorFactor, m.PBR.BaseColorTexture
	}
	return nil, nil
}

func (m *material) readEmission(r *reader, given *materialJSON) error {
	var emission mgl32.Vec3
	if err := fill(emission[:], "emissiveFactor", given.EmissiveFactor); err != nil || emission == (mgl32.Vec3{}) {
		return err
	}
	if strength := given.Extensions.Strength; strength != nil && strength.EmissiveStrength != nil {
		emission = vec.Scale(emission, *strength.EmissiveStrength)
	}
	m.Emissive = colorOf(emission.Vec4(1))
	return r.wantTexture(&m.EmissiveTexture, given.EmissiveTexture, true)
}

//peteca:presentation
func (m *material) readMapping(texture *textureInfoJSON) error {
	if texture == nil {
		return nil
	}
	m.texCoord = texture.TexCoord
	t := texture.Extensions.Transform
	if t == nil {
		return nil
	}
	m.texCoord = *cmp.Or(t.TexCoord, &texture.TexCoord)
	offset, scale := mgl32.Vec2{}, mgl32.Vec2{1, 1}
	// The turn is anticlockwise as the image is seen, where V points down.
	turn := mgl32.HomogRotate2D(-float32(math.Mod(t.Rotation, 2*math.Pi)))
	err := cmp.Or(fill(offset[:], "offset", t.Offset), fill(scale[:], "scale", t.Scale))
	m.UVTransform = mgl32.Translate2D(offset.Elem()).Mul3(turn).Mul3(mgl32.Scale2D(scale.Elem()))
	return err
}

// colorOf encodes one of glTF's linear colours as sRGB.
func colorOf(linear mgl32.Vec4) render.Color {
	encode := func(x float32) uint8 {
		v := float64(mgl32.Clamp(x, 0, 1))
		if v <= 0.0031308 {
			return uint8(float64(255*12.92*v) + 0.5)
		}
		return uint8(float64(255*(float64(1.055*portable.Pow(v, 1/2.4))-0.055)) + 0.5)
	}
	// Fade keeps transparent black from being the zero Color, which means white.
	return render.Color{R: encode(linear[0]), G: encode(linear[1]), B: encode(linear[2]), A: 255}.Fade(linear[3])
}
