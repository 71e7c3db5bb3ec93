package tilemap

import (
	"image"
	"math"

	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
)

// leastBudget is how many cells of a layer a frame always draws in full. A large
// frame draws one for every four pixels.
const leastBudget = 1 << 18

// drawCells draws the cells that are in sight, in the editor's order.
func (p *tilePainter) drawCells(l *Layer, data *tiled.Layer) {
	seen, reach := p.canvas.Visible(), p.m.reach
	left, up := reach.Right()-float32(p.m.TileWidth), reach.Bottom()-float32(p.m.TileHeight)
	seen = render.XYWH(seen.X-left, seen.Y-up, seen.W+left-reach.X, seen.H+up-reach.Y)
	cells := p.m.CellsIn(seen).Intersect(data.Used.Union(l.editedCells()))
	if cells.Empty() {
		return
	}
	// From afar, one cell in so many stands for its neighbours, which bounds the
	// cost. An odd stride keeps the pattern of a staggered grid.
	budget := float64(max(leastBudget, p.size[0]*p.size[1]/4))
	p.stride = int(math.Ceil(math.Sqrt(float64(cells.Dx())*float64(cells.Dy())/budget))) | 1
	p.layer, p.data, p.chunkAt = l, data, image.Pt(math.MinInt32, 0)
	cells = image.Rect(divideDown(cells.Min.X, p.stride), divideDown(cells.Min.Y, p.stride),
		divideDown(cells.Max.X-1, p.stride)+1, divideDown(cells.Max.Y-1, p.stride)+1)
	switch {
	case p.m.Orientation == tiled.Isometric:
		p.drawDiagonals(cells)
	case p.m.StaggerX:
		p.drawZigzags(cells)
	default:
		p.drawRows(cells)
	}
}

func divideDown(n, by int) int { return (n - (n%by+by)%by) / by }

func (p *tilePainter) drawRows(cells image.Rectangle) {
	for row := range cells.Dy() {
		y := cells.Min.Y + row
		if p.m.Upward {
			y = cells.Max.Y - 1 - row
		}
		for column := range cells.Dx() {
			if p.m.Leftward {
				p.drawCell(cells.Max.X-1-column, y)
			} else {
				p.drawCell(cells.Min.X+column, y)
			}
		}
	}
}

// drawDiagonals goes along what are rows on the screen.
func (p *tilePainter) drawDiagonals(cells image.Rectangle) {
	for sum := cells.Min.X + cells.Min.Y; sum < cells.Max.X+cells.Max.Y-1; sum++ {
		for x := max(cells.Min.X, sum-cells.Max.Y+1); x < min(cells.Max.X, sum-cells.Min.Y+1); x++ {
			p.drawCell(x, sum-x)
		}
	}
}

// drawZigzags draws each row's higher cells before its lower ones.
func (p *tilePainter) drawZigzags(cells image.Rectangle) {
	high, low := cells.Min.X, cells.Min.X+1
	if p.m.Shifted(cells.Min) {
		high, low = low, high
	}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for _, first := range [...]int{high, low} {
			for x := first; x < cells.Max.X; x += 2 {
				p.drawCell(x, y)
			}
		}
	}
}

// drawCell takes a column and a row in strides.
func (p *tilePainter) drawCell(x, y int) {
	cell := image.Pt(x*p.stride, y*p.stride)
	if at := tiled.ChunkOf(cell); at != p.chunkAt {
		p.chunk, p.chunkAt = p.layer.chunk(p.data, at), at
	}
	if p.chunk == nil {
		return
	}
	gid := *p.chunk.Cell(cell)
	if gid == 0 {
		return
	}
	l := &p.looks[int(gid.Plain()+gid>>28*61)%len(p.looks)]
	if l.gid != gid || l.serial != p.serial {
		*l = p.lookOf(gid)
		l.gid, l.serial = gid, p.serial
	}
	box := p.m.CellBox(cell)
	if p.stride > 1 && p.m.Staggers() { // the shift grows with the cell
		box = p.m.CellBox(image.Pt(x, y))
		box.X, box.Y = box.X*float32(p.stride), box.Y*float32(p.stride)
	}
	p.add(l, box.X, box.Y)
}

func (p *tilePainter) lookOf(gid tiled.GID) look {
	tile := p.m.Tile(gid)
	if tile == nil {
		return look{}
	}
	tile = tile.At(p.elapsed)
	l := p.prepare(tile.Image, tile.Source, p.m.Place(tile, gid), float32(p.stride))
	// Snapping would distort diamonds and hexagons, each in its own way, and open gaps.
	l.snaps = p.upright && p.m.Orientation == tiled.Orthogonal
	return l
}
