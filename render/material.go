package render

import "github.com/go-gl/mathgl/mgl32"

// Shading is how a surface answers to light. [Lighting] gives the formulas.
type Shading uint8

// The kinds of shading.
const (
	Matte    Shading = iota // diffuse, with no highlight
	Toon                    // the sun's light falls in two flat bands
	Unlit                   // the plain colour, touched only by fog
	Physical                // with highlights and reflections, from Metalness and Roughness; it costs the most
)

// AlphaMode says what a material does with the alpha of its colours and texture.
type AlphaMode uint8

// The alpha modes. An opaque or masked object whose tint is translucent is drawn as AlphaBlend,
// so anything can fade out.
const (
	AlphaOpaque AlphaMode = iota // alpha is ignored
	AlphaMask                    // pixels below the cutoff are left out, and the rest are opaque
	AlphaBlend                   // blended from back to front; casts no shadow
	AlphaAdd                     // added to what is behind, as a glow; casts no shadow
)

// Wrap says what lies beyond the edge of a mesh's texture.
type Wrap uint8

// The ways to wrap.
const (
	WrapClamp Wrap = iota
	WrapRepeat
	WrapMirror
)

// Material is the look of a surface. The zero value is matte, opaque and white.
type Material struct {
	// Color multiplies the vertex colours, the tint and the texture. The zero value counts as white.
	Color   Color
	Shading Shading
	// Emissive is added after lighting, times EmissiveTexture if there is one.
	Emissive        Color
	Texture         *Image
	EmissiveTexture *Image
	// Metalness and Roughness, from 0 to 1, and the four fields below them are for Physical shading.
	Metalness, Roughness float32
	// SurfaceTexture multiplies Roughness by its green and Metalness by its blue, as in glTF.
	// Occlusion, from 0 to 1, is how much its red dims the ambient light.
	SurfaceTexture *Image
	Occlusion      float32
	// NormalTexture bends the normals: red is to the right of the image, and green is up. The mesh
	// needs no tangents. NormalScale multiplies the bend, and zero means 1.
	NormalTexture *Image
	NormalScale   float32
	// UVTransform maps (u, v, 1) to the place in the textures. The zero value changes nothing.
	UVTransform mgl32.Mat3
	Alpha       AlphaMode
	// Cutoff is the least alpha that AlphaMask draws. Zero means 0.5.
	Cutoff float32
	// DoubleSided draws and lights the back of each triangle too. A flat sheet casts a shadow from
	// both sides only if it is double-sided.
	DoubleSided bool
	// NoCastShadow and NoReceiveShadow leave the surface out of the sun's shadows. Set
	// NoCastShadow on the ground: it shades nothing, and would fill the whole shadow map.
	NoCastShadow, NoReceiveShadow bool
	NoFog                         bool
	// Shader is optional custom GLSL, which reads Params as params.
	Shader *Shader
	Params mgl32.Vec4
}

// orWhite applies the rule that an unset colour does not tint.
func (c Color) orWhite() Color {
	if c == (Color{}) {
		return White
	}
	return c
}

// encoded returns the channels of c from 0 to 1, still in sRGB.
func encoded(c Color) mgl32.Vec4 {
	return mgl32.Vec4{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255}
}
