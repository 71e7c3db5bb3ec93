package render

import (
	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render/internal/cull"
)

// ScenePass is a [Scene] made ready for a renderer: culled, instanced and in drawing order. To draw
// it, draw the Shadow's map; fill the target with the sky and clear depth to 1; then draw Batches
// in order. Clip space is OpenGL's: x right, y up, z from -1 (near) to 1.
//
// Everything in it is valid until the scene is next changed.
type ScenePass struct {
	ViewProjection mgl32.Mat4
	Lighting       Lighting
	Shadow         Shadow
	Sky            SkyRamp
	Fog            FogRamp
	// Samples is the number of coverage samples for each pixel that the quality asks for.
	Samples int
	// Batches[:Solid] write depth, and the rest blend. The sky is cheapest between the two.
	Batches []MeshBatch
	Solid   int
}

// SkyRamp colours the pixel at (x, y) of clip space, in sRGB:
//
//	mix(Horizon, Top, clamp(dot(Rise, (x, y, 1)), 0, 1))
type SkyRamp struct {
	// Visible is false when the frame's background shows instead.
	Visible      bool
	Top, Horizon mgl32.Vec3
	Rise         mgl32.Vec3
}

// FogRamp gives the fog's share of the pixel at world position p, which is mixed in sRGB:
//
//	clamp(dot(Plane, (p, 1)), 0, 1)
type FogRamp struct {
	Color mgl32.Vec3
	Plane mgl32.Vec4
}

// Affine is the top three rows of a transform: p moves to (dot(a[0], (p, 1)), dot(a[1], (p, 1)), ...).
type Affine [3]mgl32.Vec4

// AffineOf returns the top three rows of m.
func AffineOf(m mgl32.Mat4) Affine { return Affine{m.Row(0), m.Row(1), m.Row(2)} }

// Apply returns the point p moved by the transform.
func (a *Affine) Apply(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{
		float32(a[0][0]*p[0]) + float32(a[0][1]*p[1]) + float32(a[0][2]*p[2]) + a[0][3],
		float32(a[1][0]*p[0]) + float32(a[1][1]*p[1]) + float32(a[1][2]*p[2]) + a[1][3],
		float32(a[2][0]*p[0]) + float32(a[2][1]*p[1]) + float32(a[2][2]*p[2]) + a[2][3],
	}
}

// Instance is one copy of a batch's mesh. It is 52 bytes, with no padding.
type Instance struct {
	Transform Affine
	Tint      Color
}

// Winding says which triangles of a batch are drawn, by how they turn in clip space (y up).
type Winding uint8

// The windings.
const (
	Counterclockwise Winding = iota
	Clockwise
	EitherWinding
)

// DepthMode says how a batch uses the depth buffer.
type DepthMode uint8

// The depth modes.
const (
	DepthWrite  DepthMode = iota // draw where depth <= the buffer's, and store it
	DepthTest                    // draw where depth <= the buffer's
	DepthHidden                  // draw where depth > the buffer's, in Color and nothing else
)

// MeshBatch is copies of a mesh of triangles that share a material and a pose.
//
// For each vertex, where skin is the weighted sum of its Joints, or nothing if there are none:
//
//	m    = instance.Transform * skin
//	p    = m * vertex.Position
//	n    = normalize(cofactors(m) * vertex.Normal) * NormalSign
//	uv   = Material.UVTransform * (vertex.UV, 1)
//	base = Color * instance.Tint * vertex.Color     // a zero vertex colour is white
//
// The rows of cofactors(m) are r1×r2, r2×r0 and r0×r1, for the rows r of m's 3x3 part. For each
// pixel, in sRGB, with the premultiplied texel t (or 1) and the light that [Lighting] gives:
//
//	t.rgb = min(t.rgb, t.a)
//	alpha = base.a * t.a                             // AlphaMask: left out if below Cutoff
//	rgb   = ToneMap(base.rgb * t.rgb/t.a * light)    // or the Physical colour of base.rgb * t.rgb/t.a
//	rgb  += Emissive * emissiveTexel.rgb
//	rgb   = mix(min(rgb, 1), fog.Color, fog's share) // if Fogged; AlphaAdd fades to black instead
//	target = rgb                                     // AlphaOpaque, AlphaMask
//	target = rgb*alpha + target*(1 - alpha)          // AlphaBlend
//	target = rgb*alpha + target                      // AlphaAdd
//
// A NormalTexture's texel k, from -1 to 1, bends the normal. The tangent is the way that u grows
// on the triangle, made a unit vector at right angles to n; the bitangent is the one of ±n×tangent
// along which v falls:
//
//	n = normalize((tangent*k.r + bitangent*k.g)*Material.NormalScale + n*k.b)
type MeshBatch struct {
	Mesh *Mesh
	// Material is a copy with its defaults filled in: Cutoff, UVTransform, NormalScale (negated
	// for the back of a surface), and the Alpha to use.
	Material  Material
	Instances []Instance
	Joints    []Affine
	// Crowd is a hint: this many batches, from this one on, can be one draw call. It is 1 unless they
	// are skinned, have one instance each, and differ only in that and in their Joints.
	Crowd int
	// Color and Emissive are the material's, from 0 to 1.
	Color    mgl32.Vec4
	Emissive mgl32.Vec3
	Winding  Winding
	Depth    DepthMode
	// NormalSign is -1 for mirrored instances and for the back of a double-sided material, or 1.
	NormalSign       float32
	Shadowed, Fogged bool
	ShadowOffset     float32
	// PointLit is false if no point or spot light reaches the batch.
	PointLit bool

	group, crowd int32
}

// Bounds returns a box round the mesh as the Joints pose it, before any instance moves it.
func (b *MeshBatch) Bounds() Bounds {
	still := b.Mesh.Bounds()
	if len(b.Joints) == 0 || len(b.Mesh.limbs) == 0 {
		return still
	}
	all, half := cull.PosedBounds(b.Mesh.limbs, b.Joints)
	center := mgl32.Vec3{all.X, all.Y, all.Z}
	return Bounds{Min: center.Sub(half), Max: center.Add(half)}
}

// Shadow is the sun's depth map: how to draw it and how to read it.
//
// Clear a square of Size texels to depth 1, and draw Casters into it through Matrix. Each batch
// names the winding to keep, and AlphaMask applies.
//
// For each vertex of a batch that has Shadowed set, with world position p and unit normal n:
//
//	s = (Matrix * (p + n*batch.ShadowOffset*Lift)).xyz/2 + 0.5 - (0, 0, Bias)
//
// For each pixel, a tap at s.xy compares the four nearest texels (clamped to the edge) with
// s.z <= depth, and blends the four results bilinearly. Visibility is one tap or, if Soft, the mean
// of four at half a texel along each diagonal. If Rough, the tap compares only the nearest texel,
// which saves a fifth of a frame on llvmpipe. Shadows then fade out at the map's edge:
//
//	visibility = max(visibility, clamp(20*max(|s.x-0.5|, |s.y-0.5|) - 9, 0, 1))
//
// A long view has Wider maps. Each pixel reads the first map in which s is within 0.45 of the
// middle on all three axes, or else the last.
type Shadow struct {
	// Size is zero when there are no shadows to draw.
	Size        int
	Soft, Rough bool
	Matrix      mgl32.Mat4
	Bias, Lift  float32
	Casters     []MeshBatch
	// Wider holds up to two more maps, of half this one's Size. Their matrices are this one's, scaled
	// evenly and moved.
	Wider []Shadow
}
