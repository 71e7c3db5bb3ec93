package navmesh

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// piece is one convex shape, or one triangle of a mesh.
type piece struct {
	box box
	// stamp and index order the pieces, whatever the order of their bodies.
	stamp uint64
	index int

	// A flat piece is everything within radius of its corners' hull. They turn left.
	corners []point
	radius  float64
	// A piece with a height is filled between its triangles.
	triangles [][3]mgl32.Vec3
}

// maker turns pieces into cells. What it makes of a tile follows from the pieces near
// that tile alone, so a mesh that is kept up to date equals one that is made afresh.
type maker interface {
	// unit is the side of the smallest square, and margin how far beyond a tile a piece matters.
	unit() float64
	margin() float64
	splits(t *tile, near []*piece) bool
	fill(t *tile, near []*piece)
}

// gridSide is how many squares, each way, a tile sorts its cells into, to find the one at a place.
const gridSide = 16

// tile is a square of a quadtree. A leaf has cells.
type tile struct {
	corner   point
	side     float64
	children *[4]tile // by X, then by Y
	// grid has the index at which each square's cells begin, then where the last end, and then the cells.
	grid  []int32
	first int32 // the mesh's number for cells[0]

	// box is the square, drawn out to [far] on the sides that face away from all pieces.
	box    box
	cells  []cell
	joints []joint
	rims   [4][]int32 // the cells at its least X, least Y, most X and most Y
	// floors are the triangles that give heights.
	floors []floor
}

// joint is a portal between two cells.
type joint struct {
	from, to int32
	portal
}

func (t *tile) middle() point { return t.corner.plus(point{1, 1}, t.side/2) }

func (t *tile) divide() {
	middle := t.middle()
	*t = tile{corner: t.corner, side: t.side, box: t.box, children: new([4]tile)}
	for i := range t.children {
		c := tile{corner: t.corner, side: t.side / 2, box: box{t.box.low, middle}}
		if i&1 != 0 {
			c.corner.x, c.box.low.x, c.box.high.x = middle.x, middle.x, t.box.high.x
		}
		if i&2 != 0 {
			c.corner.y, c.box.low.y, c.box.high.y = middle.y, middle.y, t.box.high.y
		}
		t.children[i] = c
	}
}

func (t *tile) quarter(p point) (i int) {
	middle := t.middle()
	if p.x >= middle.x {
		i = 1
	}
	if p.y >= middle.y {
		i |= 2
	}
	return i
}

func (t *tile) leafAt(p point) *tile {
	for t.children != nil {
		t = &t.children[t.quarter(p)]
	}
	return t
}

// renew makes again the leaves that a change has touched.
func (m *Mesh) renew(t *tile, pieces []*piece, changes []box) {
	reach := t.box.grown(m.maker.margin())
	var touching []box
	for i := range changes {
		if changes[i].meets(&reach) {
			touching = append(touching, changes[i])
		}
	}
	if len(touching) == 0 {
		return
	}
	var near []*piece
	for _, p := range pieces {
		if p.box.meets(&reach) {
			near = append(near, p)
		}
	}
	if !m.maker.splits(t, near) {
		slices.SortFunc(near, func(a, b *piece) int { return cmp.Or(cmp.Compare(a.stamp, b.stamp), a.index-b.index) })
		*t = tile{corner: t.corner, side: t.side, box: t.box}
		m.maker.fill(t, near)
		t.index(m.climb)
		return
	}
	if t.children == nil {
		t.divide()
		touching = []box{t.box}
	}
	for i := range t.children {
		m.renew(&t.children[i], near, touching)
	}
}

// square returns the column and the row of the grid that a point is in, or nearest to.
func (t *tile) square(p point) (x, y int) {
	scale := gridSide / t.side
	return int(clamp((p.x-t.corner.x)*scale, 0, gridSide-1)), int(clamp((p.y-t.corner.y)*scale, 0, gridSide-1))
}

// at returns the cells that may hold a point.
func (t *tile) at(p point) []int32 {
	if len(t.grid) == 0 {
		return nil
	}
	x, y := t.square(p)
	return t.grid[t.grid[y*gridSide+x]:t.grid[y*gridSide+x+1]]
}

func (t *tile) sortCells() {
	const squares = gridSide * gridSide
	each := func(visit func(square int, cell int32)) {
		for i := len(t.cells) - 1; i >= 0; i-- {
			c := &t.cells[i]
			left, low := t.square(point{min(c.left[0], c.left[1]), c.y0})
			right, high := t.square(point{max(c.right[0], c.right[1]), c.y1})
			for y := low; y <= high; y++ {
				for x := left; x <= right; x++ {
					visit(y*gridSide+x, int32(i))
				}
			}
		}
	}
	ends := [squares + 1]int32{squares + 1}
	each(func(square int, _ int32) { ends[square]++ })
	for i := range squares {
		ends[i+1] += ends[i]
	}
	t.grid = make([]int32, ends[squares])
	each(func(square int, cell int32) {
		ends[square]--
		t.grid[ends[square]] = cell
	})
	copy(t.grid, ends[:])
}

// index finds a leaf's grid, rims and joints.
func (t *tile) index(climb float32) {
	if len(t.cells) > 0 {
		t.sortCells()
	}
	low, high := t.box.low, t.box.high
	for i := range t.cells {
		c := &t.cells[i]
		for side, touches := range [4]bool{c.left == [2]float64{low.x, low.x}, c.y0 == low.y, c.right == [2]float64{high.x, high.x}, c.y1 == high.y} {
			if touches {
				t.rims[side] = append(t.rims[side], int32(i))
			}
		}
		for j := range t.cells {
			if next := &t.cells[j]; c.y1 == next.y0 || c.right[0] == next.left[0] {
				if way, ok := c.portalTo(next, climb); ok && i != j {
					t.joints = append(t.joints, joint{int32(i), int32(j), way})
				}
			}
		}
	}
}
