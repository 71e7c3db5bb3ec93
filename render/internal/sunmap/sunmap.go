// Package sunmap places the sun's shadow maps.
//
//peteca:presentation
package sunmap

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Sun is the unit axes of its maps. Light travels Along.
type Sun struct{ Right, Up, Along mgl32.Vec3 }

// Region is what one map shows.
type Region struct {
	Center mgl32.Vec3
	Radius float32
	// Depth is how far it reaches towards the sun and away from it, in radii.
	Depth float32
}

// Matrix frames a region. The frame moves in whole texels, so the edges of shadows hold still as
// the camera moves and turns.
func (s *Sun) Matrix(r Region, size int) mgl32.Mat4 {
	row := func(axis mgl32.Vec3, reach float32) mgl32.Vec4 {
		steps := float64(size) / 2
		offset := math.Round(float64(axis.Dot(r.Center)/reach)*steps) / steps
		return axis.Mul(1 / reach).Vec4(float32(-offset))
	}
	return mgl32.Mat4FromRows(row(s.Right, r.Radius), row(s.Up, r.Radius), row(s.Along, r.Depth*r.Radius), mgl32.Vec4{0, 0, 0, 1})
}

// Clearance returns how far a surface is lifted along its normal before it reads the map,
// and how far in depth it is moved towards the sun. The lift clears the filter's footprint on a
// steep slope, and the bias does in a corner, so no surface stripes itself. Drawing only back faces
// into the map would need neither, but lets light leak where a wall meets the ground.
func (r Region) Clearance(size int, soft bool) (lift, bias float32) {
	footprint := 1.3 / float32(size)
	if soft {
		footprint *= 1.5
	}
	return footprint * 2 * r.Radius, 2 * footprint / r.Depth
}
