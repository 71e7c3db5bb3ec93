package render

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// shadowDepth is how far the shadow map reaches towards the sun and away from it, in radii.
const shadowDepth = 4

// Shadow is the sun's depth map: how to draw it and how to read it.
//
// Clear a square of Size texels to depth 1, and draw Casters into it through Matrix. Each batch
// names the winding to keep, and AlphaMask applies.
//
// For each vertex of a batch that has Shadowed set, with world position p and unit normal n:
//
//	s = (Matrix * (p + n*batch.ShadowOffset)).xyz/2 + 0.5 - (0, 0, Bias)
//
// For each pixel, a tap at s.xy compares the four nearest texels (clamped to the edge) with
// s.z <= depth, and blends the four results bilinearly. Visibility is one tap or, if Soft, the mean
// of four at half a texel along each diagonal. If Rough, the tap compares only the nearest texel,
// which saves a fifth of a frame on llvmpipe. Shadows then fade out at the map's edge:
//
//	visibility = max(visibility, clamp(20*max(|s.x-0.5|, |s.y-0.5|) - 9, 0, 1))
type Shadow struct {
	// Size is zero when there are no shadows to draw.
	Size        int
	Soft, Rough bool
	Matrix      mgl32.Mat4
	Bias        float32
	Casters     []MeshBatch
}

// shadowMatrix frames the sun's region. Its size never changes and it moves in whole texels, so
// the edges of shadows hold still as the camera moves and turns.
func shadowMatrix(sun Sun, camera Camera, size int) mgl32.Mat4 {
	_, _, ahead := camera.Axes()
	center := camera.Position.Add(ahead.Mul(cmp.Or(sun.ShadowAhead, 0.75*sun.ShadowRadius)))
	right, up, forward := Camera{}.LookingAt(sun.Direction).Axes()
	row := func(axis mgl32.Vec3, reach float32) mgl32.Vec4 {
		steps := float64(size) / 2
		offset := math.Round(float64(axis.Dot(center)/reach)*steps) / steps
		return axis.Mul(1 / reach).Vec4(float32(-offset))
	}
	r := sun.ShadowRadius
	return mgl32.Mat4FromRows(row(right, r), row(up, r), row(forward, shadowDepth*r), mgl32.Vec4{0, 0, 0, 1})
}

// shadowClearance returns how far a surface is lifted along its normal before it reads the map,
// and how far in depth it is moved towards the sun. The lift clears the filter's footprint on a
// steep slope, and the bias does in a corner, so no surface stripes itself. Drawing only back faces
// into the map would need neither, but lets light leak where a wall meets the ground.
func shadowClearance(sun Sun, settings QualitySettings) (lift, bias float32) {
	footprint := 1.3 / float32(settings.ShadowSize)
	if settings.SoftShadows {
		footprint *= 1.5
	}
	return footprint * 2 * sun.ShadowRadius, 2 * footprint / shadowDepth
}
