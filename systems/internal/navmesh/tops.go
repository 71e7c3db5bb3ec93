package navmesh

import (
	"math"

	"github.com/peteca-engine/peteca/internal/portable"
)

// top is the top of a column's blocks, with room for the agent above it.
type top struct {
	y, ceiling float32
	// beside is the top that a step leads to, toward -X, -Z, +X and +Z, or none.
	beside [4]int32
	x, z   int16
	// rim is the offset to the nearest top at a rim, if it is near.
	rim   [2]int8
	state topState
}

const none = -1

type topState uint8

const (
	steep   topState = iota
	grooved          // steep, but soon crossed
	open
	worn
	covered // by a cell
)

var steps = [4][2]int8{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

func (v *voxelMaker) findTops() {
	v.starts, v.tops = v.starts[:0], v.tops[:0]
	for column, first := range v.stacks {
		v.starts, v.sorted = append(v.starts, int32(len(v.tops))), v.sorted[:0]
		for i := first; i != 0; i = v.blocks[i].next {
			at := len(v.sorted)
			for v.sorted = append(v.sorted, v.blocks[i]); at > 0 && v.sorted[at-1].low > v.sorted[at].low; at-- {
				v.sorted[at-1], v.sorted[at] = v.sorted[at], v.sorted[at-1]
			}
		}
		high, tread := float32(noTread), float32(noTread)
		for i, b := range v.sorted {
			high, tread = portable.Max(high, b.high), portable.Max(tread, b.tread)
			t := top{y: high, ceiling: math.MaxFloat32, beside: [4]int32{none, none, none, none}, x: int16(column % v.side), z: int16(column / v.side)}
			if i+1 < len(v.sorted) {
				t.ceiling = v.sorted[i+1].low
			}
			if high-tread <= v.climb {
				t.state = open
			}
			if t.ceiling-high >= v.height {
				v.tops = append(v.tops, t)
			}
		}
	}
	v.starts = append(v.starts, int32(len(v.tops)))
}

// joinTops finds the steps between tops, and leaves out those to a steep one that is not in a groove.
func (v *voxelMaker) joinTops() {
	for i := range v.tops {
		t := &v.tops[i]
		column := int(t.z)*v.side + int(t.x)
		if t.x > 0 {
			v.join(int32(i), column-1, 0)
		}
		if t.z > 0 {
			v.join(int32(i), column-v.side, 1)
		}
	}
	for i := range v.tops {
		if t := &v.tops[i]; t.state == steep && (v.opensSoon(t, 0) && v.opensSoon(t, 2) || v.opensSoon(t, 1) && v.opensSoon(t, 3)) {
			t.state = grooved
		}
	}
	for i := range v.tops {
		switch t := &v.tops[i]; t.state {
		case grooved:
			t.state = open
		case steep:
			for way, j := range t.beside {
				if j != none {
					v.tops[j].beside[way^2] = none
				}
			}
		}
	}
}

func (v *voxelMaker) join(i int32, column, way int) {
	a := &v.tops[i]
	for j := v.starts[column]; j < v.starts[column+1]; j++ {
		b := &v.tops[j]
		if a.y-b.y <= v.climb && b.y-a.y <= v.climb && a.ceiling-b.y >= v.height && b.ceiling-a.y >= v.height {
			a.beside[way], b.beside[way^2] = j, i
		}
	}
}

// opensSoon reports whether a step or two from a steep top lead up to an open one.
func (v *voxelMaker) opensSoon(from *top, way int) bool {
	t := from
	for range groove {
		if t.beside[way] == none {
			return false
		}
		if t = &v.tops[t.beside[way]]; t.state == open {
			return t.y >= from.y
		}
	}
	return false
}

// atRim reports whether a top lacks a step to any of the eight columns round it. The grid's own edge is no rim.
func (v *voxelMaker) atRim(t *top) bool {
	if last := int16(v.side - 1); t.x == 0 || t.z == 0 || t.x == last || t.z == last {
		return false
	}
	for way, j := range t.beside {
		if j == none || v.tops[j].beside[(way+1)%4] == none {
			return true
		}
	}
	return false
}

// wear marks the tops that are too near a rim.
func (v *voxelMaker) wear() {
	square := func(offset [2]int8) int { return int(offset[0])*int(offset[0]) + int(offset[1])*int(offset[1]) }
	v.queue = v.queue[:0]
	for i := range v.tops {
		if t := &v.tops[i]; t.state == open && v.atRim(t) {
			t.state, v.queue = worn, append(v.queue, int32(i))
		}
	}
	for next := 0; next < len(v.queue); next++ {
		from := &v.tops[v.queue[next]]
		for way, j := range from.beside {
			rim := [2]int8{from.rim[0] - steps[way][0], from.rim[1] - steps[way][1]}
			if j == none || square(rim) >= v.worn*v.worn {
				continue
			}
			if t := &v.tops[j]; t.state == open || square(rim) < square(t.rim) {
				t.state, t.rim, v.queue = worn, rim, append(v.queue, j)
			}
		}
	}
}

// cover makes a tile's cells: rectangles of open tops, each as wide and then as long as it can be.
func (v *voxelMaker) cover(t *tile, rim int) {
	low, high := int16(rim), int16(v.side-rim)
	for i := range v.tops {
		first := &v.tops[i]
		if first.state != open || first.x < low || first.z < low || first.x >= high || first.z >= high {
			continue
		}
		c, row := cell{low: first.y, high: first.y}, v.queue[:0]
		for j := int32(i); len(row) < int(high-first.x) && v.takes(&c, j); j = v.tops[j].beside[2] {
			row = append(row, j)
		}
		end := first.z + 1
		for v.claim(row); end < high && v.takesNext(&c, row); end++ {
			v.claim(row)
		}
		at := func(origin float64, column int16) float64 { return origin + float64(float64(column)*v.width) }
		left, right := at(v.origin.x, first.x), at(v.origin.x, first.x+int16(len(row)))
		c.left, c.right, c.y0, c.y1 = [2]float64{left, left}, [2]float64{right, right}, at(v.origin.y, first.z), at(v.origin.y, end)
		t.cells, v.queue = append(t.cells, c), row
	}
}

// takes adds a top's height to a cell's, unless the cell could then be mistaken for a floor above or below.
func (v *voxelMaker) takes(c *cell, i int32) bool {
	if i == none || v.tops[i].state != open {
		return false
	}
	low, high := portable.Min(c.low, v.tops[i].y), portable.Max(c.high, v.tops[i].y)
	if high-low >= float32(v.height/2)-v.climb {
		return false
	}
	c.low, c.high = low, high
	return true
}

// takesNext moves a row on along Z, if the cell can take all of the next.
func (v *voxelMaker) takesNext(c *cell, row []int32) bool {
	longer := *c
	for k, i := range row {
		if row[k] = v.tops[i].beside[3]; !v.takes(&longer, row[k]) {
			return false
		}
	}
	*c = longer
	return true
}

func (v *voxelMaker) claim(row []int32) {
	for _, i := range row {
		v.tops[i].state = covered
	}
}
