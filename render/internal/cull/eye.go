package cull

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Eye is a camera and the volume that it sees.
type Eye struct {
	Position           mgl32.Vec3
	Right, Up, Forward mgl32.Vec3
	// Half is half of the width and the height that it sees, one unit ahead.
	Half         mgl32.Vec2
	Near, Far    float32
	Orthographic bool
}

// Local returns a point's distances to the right, above and ahead.
func (e *Eye) Local(p mgl32.Vec3) mgl32.Vec3 {
	p = p.Sub(e.Position)
	return mgl32.Vec3{p.Dot(e.Right), p.Dot(e.Up), p.Dot(e.Forward)}
}

// World is the inverse of [Eye.Local].
func (e *Eye) World(p mgl32.Vec3) mgl32.Vec3 {
	return e.Position.Add(e.Right.Mul(p[0])).Add(e.Up.Mul(p[1])).Add(e.Forward.Mul(p[2]))
}

// Spread returns what multiplies Half at a depth.
func (e *Eye) Spread(depth float32) float32 {
	if e.Orthographic {
		return 1
	}
	return depth
}

// Mark cuts the picture into a grid, whose first row is the lowest, and sets a bit in each tile
// through which a sphere may be seen.
func Mark[Set ~[4]uint64](e *Eye, tiles []Set, columns int, s Sphere, bit int) {
	rows, c := len(tiles)/columns, e.Local(mgl32.Vec3{s.X, s.Y, s.Z})
	left, right := e.span(c[0], c[2], s.Radius, e.Half[0], columns)
	bottom, top := e.span(c[1], c[2], s.Radius, e.Half[1], rows)
	width, height := 2*e.Half[0]/float32(columns), 2*e.Half[1]/float32(rows)
	// The sphere is grown by the most that a point of it can be from its own tile's middle ray.
	reach := s.Radius + mgl32.Vec2{width, height}.Len()/2*e.Spread(c[2]+s.Radius)
	for row := bottom; row < top; row++ {
		y := (float32(row)+0.5)*height - e.Half[1]
		for column := left; column < right; column++ {
			x := (float32(column)+0.5)*width - e.Half[0]
			if e.fromRay(c, x, y) <= reach*reach {
				tiles[row*columns+column][bit/64] |= 1 << (bit % 64)
			}
		}
	}
}

// fromRay returns the squared distance from a local point to the line through (x, y, 1).
func (e *Eye) fromRay(c mgl32.Vec3, x, y float32) float32 {
	depth := e.Spread(c[2])
	dx, dy := c[0]-x*depth, c[1]-y*depth
	if e.Orthographic {
		return dx*dx + dy*dy
	}
	along := dx*x + dy*y
	return dx*dx + dy*dy - along*along/(x*x+y*y+1)
}

// span returns the tiles, of count along one axis, that lie between a circle's two tangents.
func (e *Eye) span(across, depth, radius, half float32, count int) (from, to int) {
	low, high := across-radius, across+radius
	if !e.Orthographic {
		if depth <= 1.001*radius {
			return 0, count
		}
		reach, scale := radius*float32(math.Sqrt(float64(across*across+depth*depth-radius*radius))), 1/(depth*depth-radius*radius)
		low, high = (across*depth-reach)*scale, (across*depth+reach)*scale
	}
	if !(low <= high) {
		return 0, count
	}
	tile := func(at float32) int { return int(mgl32.Clamp(at/half/2+0.5, 0, 1) * float32(count)) }
	return tile(low), min(tile(high)+1, count)
}
