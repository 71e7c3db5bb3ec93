package navmesh

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/internal/portable"
)

const (
	// tileColumns is the side of a tile that is made of voxels.
	tileColumns = 32
	// groove is the widest steep dip, in columns to each side, that is walked over, as between bevelled blocks.
	groove = 2
	// mostTiles is about how many such tiles a mesh has at most. A larger level gets wider columns.
	mostTiles = 1 << 14
)

// voxelMaker finds the floors among 3D pieces. It stacks what is solid in narrow columns, takes
// the tops that have room above them, wears their rims away by the agent's radius, and covers
// the rest with rectangles.
type voxelMaker struct {
	column float64 // its width
	// worn is how many columns are worn away from a rim.
	worn          int
	height, climb float32
	// steepest is the square of the greatest rise over run.
	steepest float64

	// The grid at hand, and its memory.
	origin  point
	width   float64
	side    int
	stacks  []int32 // each column's first block
	blocks  []block
	own     []block // of the piece at hand, by column
	touched []int32
	sorted  []block
	starts  []int32 // each column's first top
	tops    []top
	queue   []int32
}

// block is a solid part of a column. Its tread is the highest gentle face in it.
type block struct {
	low, high, tread float32
	next             int32
}

const noTread = -math.MaxFloat32

// fit chooses the columns for an agent in some scenery, and reports whether they have changed.
func (v *voxelMaker) fit(agent Agent, s *scenery) bool {
	radius, height, was := float64(agent.Radius), float64(agent.Height), v.column
	v.column = float64(roundDown(float32(max(clamp(radius/5, height/32, height/8), radius/16, 1.0/1024))))
	for s.tiles(v.unit()) > mostTiles+4*len(s.bodies) {
		v.column *= 2
	}
	// Whatever touches a column fills it, which already keeps an agent half a column away on average.
	v.worn = max(int(math.Round(radius/v.column))-1, 1)
	slope := portable.Tan(min(float64(agent.MaxSlope)+1e-3, 1.5))
	v.height, v.steepest = agent.Height, slope*slope
	v.climb = min(max(agent.StepHeight+1e-3, float32(v.column*slope)+1e-3), 0.45*agent.Height)
	return v.column != was
}

// roundDown keeps eight significant bits, so that the corners of cells are exact in a float32.
func roundDown(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1<<16 - 1)) }

// tiles estimates how many tiles of a side the scenery needs voxels for.
func (s *scenery) tiles(side float64) (count int) {
	for _, b := range s.bodies { // whole numbers add up alike in any order
		if len(b.pieces) > 0 {
			size := b.box.high.sub(b.box.low)
			within := min(b.area/side/side+b.sides/side, float64(size.x*size.y)/side/side)
			count += int(min(within+float64(2*(size.x+size.y))/side, 1<<40))
		}
	}
	return count
}

func (v *voxelMaker) unit() float64 { return float64(tileColumns * v.column) }

func (v *voxelMaker) rim() int { return v.worn + groove + 1 }

func (v *voxelMaker) margin() float64 { return float64(float64(v.rim()) * v.column) }

func (v *voxelMaker) splits(t *tile, near []*piece) bool {
	return t.side > v.unit() && !v.plain(t, near)
}

// plain reports whether a tile is the same all over: it has only level faces, which cover it and its margin.
func (v *voxelMaker) plain(t *tile, near []*piece) bool {
	type sheet struct{ y, area float64 }
	var sheets []sheet
	b := box{t.corner, t.corner.plus(point{1, 1}, t.side)}.grown(v.margin())
	for _, p := range near {
		for i := range p.triangles {
			part := polygonOf(&p.triangles[i])
			part.keep(0, b.low.x, b.high.x)
			if part.keep(2, b.low.y, b.high.y); part.count == 0 {
				continue
			}
			if !level(&p.triangles[i]) {
				return false
			}
			sheets = append(sheets, sheet{part.corners[0][1], part.area()})
		}
	}
	slices.SortFunc(sheets, func(a, b sheet) int { return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.area, b.area)) })
	side, covers := b.high.x-b.low.x, 0.0
	for i, s := range sheets {
		if covers += s.area / side / side; i+1 < len(sheets) && sheets[i+1].y-s.y < 1e-3 {
			continue
		}
		if math.Abs(covers-math.Round(covers)) > 1e-9 {
			return false
		}
		covers = 0
	}
	return true
}

func (v *voxelMaker) fill(t *tile, near []*piece) {
	if len(near) == 0 {
		return
	}
	rim := v.rim()
	v.origin, v.width, v.side = t.corner.plus(point{1, 1}, -v.margin()), v.column, tileColumns+2*rim
	if t.side > v.unit() { // one column stands for a plain tile
		v.origin, v.width, v.side, rim = t.corner, t.side, 1, 0
	}
	count := v.side * v.side
	v.stacks, v.own = slices.Grow(v.stacks[:0], count)[:count], slices.Grow(v.own[:0], count)[:count]
	clear(v.stacks)
	v.blocks = append(v.blocks[:0], block{})
	for _, p := range near {
		for i := range p.triangles {
			v.draw(t, &p.triangles[i])
		}
		for _, c := range v.touched {
			v.own[c].next, v.stacks[c] = v.stacks[c], int32(len(v.blocks))
			v.blocks, v.own[c] = append(v.blocks, v.own[c]), block{}
		}
		v.touched = v.touched[:0]
	}
	v.findTops()
	if rim > 0 {
		v.joinTops()
		v.wear()
	}
	v.cover(t, rim)
}

// columns returns those of the grid, along an axis, that the values from low to high touch.
func (v *voxelMaker) columns(low, high, origin float64) (first, last int) {
	side := float64(v.side)
	return int(clamp(math.Floor((low-origin)/v.width), 0, side)), int(clamp(math.Floor((high-origin)/v.width), -1, side-1))
}

// draw adds a triangle to the blocks of the piece at hand, and to the tile's floors.
func (v *voxelMaker) draw(t *tile, triangle *[3]mgl32.Vec3) {
	whole := polygonOf(triangle)
	f, lies := floorOf(triangle)
	gentle := lies && f.slope.dot(f.slope) <= v.steepest
	rise := float64((math.Abs(f.slope.x) + math.Abs(f.slope.y)) * v.width / 2) // from a column's middle
	low, high := whole.extent(2)
	drawn := false
	for z, last := v.columns(low, high, v.origin.y); z <= last; z++ {
		row, corner := whole, point{v.origin.x, v.origin.y + float64(float64(z)*v.width)}
		if row.keep(2, corner.y, corner.y+v.width); row.count == 0 {
			continue
		}
		left, right := row.extent(0)
		low, high := row.extent(1)
		for x, last := v.columns(left, right, v.origin.x); x <= last; x++ {
			corner.x, drawn = v.origin.x+float64(float64(x)*v.width), true
			if gentle {
				y := f.height(corner.plus(point{0.5, 0.5}, v.width))
				v.stack(z*v.side+x, clamp(y-rise, low, high), clamp(y+rise, low, high), true)
				continue
			}
			part := row
			if part.keep(0, corner.x, corner.x+v.width); part.count > 0 {
				low, high := part.extent(1)
				v.stack(z*v.side+x, low, high, false)
			}
		}
	}
	if lies && drawn {
		t.floors = append(t.floors, f)
	}
}

func (v *voxelMaker) stack(column int, low, high float64, gentle bool) {
	b := &v.own[column]
	if b.next == 0 {
		*b, v.touched = block{low: float32(low), high: float32(high), tread: noTread, next: 1}, append(v.touched, int32(column))
	}
	b.low, b.high = portable.Min(b.low, float32(low)), portable.Max(b.high, float32(high))
	if gentle {
		b.tread = portable.Max(b.tread, float32(high))
	}
}
