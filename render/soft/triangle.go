package soft

import (
	"image"
	"math"
)

// The scene and the shadow map are drawn in tiles whose buffers fit in a core's cache.
const sceneTileWidth, sceneTileHeight = 128, 64

// A triangle is placed on the target, with its corners from top to bottom.
type triangle struct {
	a, b, c vec
	source
	bounds box
}

// A source names a triangle of a mesh.
type source struct{ batch, instance, firstIndex int32 }

type box struct{ left, top, right, bottom int16 }

// centreFrom returns the first pixel whose centre is at or after v.
func centreFrom(v float32) int { return int(math.Ceil(float64(v) - 0.5)) }

// sampleReach is the farthest that a sample lies from its pixel's centre.
const sampleReach = 0.375

// sampleAt returns where one of a pixel's samples lies. Four make the rotated
// grid that every GPU uses.
func sampleAt(sample, samples int) point {
	if samples == 1 {
		return point{0.5, 0.5}
	}
	return [...]point{{0.375, 0.875}, {0.875, 0.625}, {0.125, 0.375}, {0.625, 0.125}}[sample]
}

// A depth is a nearness in fixed point. Its low bits are left clear for the
// number of a triangle, so that one comparison keeps both the nearest depth and
// who owns it, and the later triangle wins a tie.
type depth int64

const (
	ownerBits       = 24
	ownerMask depth = 1<<ownerBits - 1
	depthBits       = 38
)

func depthOf(nearness float64) depth { return depth(nearness*(1<<depthBits)) << ownerBits }

// A scan is the samples of one tile that a triangle covers. Its coordinates
// start at the tile's corner.
type scan struct {
	top, bottom  int
	rows         [sceneTileHeight]struct{ from, to int32 }
	origin       depth // at (0, 0). It may overflow, but not at a covered sample.
	across, down depth
}

// row returns the covered part of row y, which may be empty, and its first depth.
func (s *scan) row(y int) (from, to int, first depth) {
	from, to = int(s.rows[y].from), int(s.rows[y].to)
	return from, to, s.origin + depth(from)*s.across + depth(y)*s.down
}

// A crossing follows an edge down the rows, in fixed point. It depends on the
// edge alone, so triangles that share one neither overlap nor leave a crack.
type crossing struct{ x, step int64 }

// cross starts the edge from a down to b at row y. Sample n of a row is at x = n.
func cross(a, b point, y int) crossing {
	const one = 1 << 32
	slope, first := (b.x-a.x)/(b.y-a.y), math.Ceil(a.y)
	step := int64(slope * one)
	return crossing{int64((a.x+(first-a.y)*slope)*one) + one - 1 + int64(y-int(first))*step, step}
}

// trace finds what t covers of a tile, for the sample at one place in each pixel.
func (s *scan) trace(t *triangle, tile *image.Rectangle, sample point) {
	x, y := float64(tile.Min.X)+sample.x, float64(tile.Min.Y)+sample.y
	a, b, c := point{float64(t.a.x) - x, float64(t.a.y) - y}, point{float64(t.b.x) - x, float64(t.b.y) - y}, point{float64(t.c.x) - x, float64(t.c.y) - y}
	s.top, s.bottom = max(int(math.Ceil(a.y)), 0), min(int(math.Ceil(c.y)), tile.Dy())
	if s.top >= s.bottom {
		return
	}
	area := (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x)
	middle, width := max(s.top, min(int(math.Ceil(b.y)), s.bottom)), int64(tile.Dx())
	long := cross(a, c, s.top)
	if s.top < middle {
		s.between(long, cross(a, b, s.top), area > 0, s.top, middle, width)
		long.x += int64(middle-s.top) * long.step
	}
	if middle < s.bottom {
		s.between(long, cross(b, c, middle), area > 0, middle, s.bottom, width)
	}

	toB, toC := (float64(t.b.z)-float64(t.a.z))/area, (float64(t.c.z)-float64(t.a.z))/area
	across, down := toB*(c.y-a.y)-toC*(b.y-a.y), toC*(b.x-a.x)-toB*(c.x-a.x)
	s.origin, s.across, s.down = depthOf(float64(t.a.z)-a.x*across-a.y*down), depthOf(across), depthOf(down)
}

func (s *scan) between(left, right crossing, inOrder bool, top, bottom int, width int64) {
	if !inOrder {
		left, right = right, left
	}
	rows := s.rows[top:bottom]
	for i := range rows {
		from := max(0, min(left.x>>32, width))
		rows[i].from, rows[i].to = int32(from), int32(max(from, min(right.x>>32, width)))
		left.x, right.x = left.x+left.step, right.x+right.step
	}
}
