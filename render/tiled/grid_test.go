package tiled_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/peteca-engine/peteca/internal/proptest"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
)

func TestWhereCellsLie(t *testing.T) {
	for _, c := range []struct {
		attributes string
		corner     mgl32.Vec2 // of the cell (1, 1)
		size       mgl32.Vec2 // of the map
	}{
		{``, mgl32.Vec2{8, 8}, mgl32.Vec2{24, 16}},
		{`orientation="isometric"`, mgl32.Vec2{4, 8}, mgl32.Vec2{20, 20}},
		{`orientation="staggered" staggeraxis="y" staggerindex="odd"`, mgl32.Vec2{12, 4}, mgl32.Vec2{28, 12}},
		{`orientation="staggered" staggeraxis="x" staggerindex="even"`, mgl32.Vec2{4, 8}, mgl32.Vec2{16, 20}},
		{`orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="even"`, mgl32.Vec2{8, 6}, mgl32.Vec2{28, 14}},
		{`orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"`, mgl32.Vec2{6, 12}, mgl32.Vec2{20, 20}},
	} {
		m := read(t, tmx(c.attributes, ""))
		same(t, c.attributes, m.CellBox(image.Pt(1, 1)), render.XYWH(c.corner[0], c.corner[1], 8, 8))
		same(t, c.attributes, m.Bounds(), render.XYWH(0, 0, c.size[0], c.size[1]))
	}
}

func TestAPointInsideACellIsFoundInIt(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		even := func(name string, low, high int) int { return 2 * rapid.IntRange(low, high).Draw(t, name) }
		g := tiled.Grid{
			Orientation: tiled.Orientation(rapid.IntRange(0, 3).Draw(t, "orientation")), Height: even("rows", 1, 9),
			TileWidth: even("width", 8, 40), TileHeight: even("height", 8, 40),
			StaggerX: rapid.Bool().Draw(t, "x"), StaggerEven: rapid.Bool().Draw(t, "even"),
		}
		if g.Orientation == tiled.Hexagonal {
			g.HexSide = even("side", 1, 7)
		}
		cell := image.Pt(rapid.IntRange(-40, 40).Draw(t, "column"), rapid.IntRange(-40, 40).Draw(t, "row"))
		middle := g.CellBox(cell).Center()
		for _, corner := range g.CellOutline(cell) {
			p := middle.Add(corner.Sub(middle).Mul(0.97))
			if got := g.CellAt(p); got != cell || !cell.In(g.CellsIn(render.Centered(p[0], p[1], 90, 1))) {
				t.Fatalf("%v is in %v, not %v", p, got, cell)
			}
		}
	})
}

func TestIsometricObjectsAreProjected(t *testing.T) {
	m := read(t, tmx(`orientation="isometric"`, `<objectgroup>
		<object id="1" x="8" y="8" width="8" height="8"/><object id="2" gid="1" x="16" y="16"/></objectgroup>`))
	same(t, "a rectangle of one cell", m.Object(1).Path(), m.CellOutline(image.Pt(1, 1)))
	same(t, "a tile on that cell", m.Object(2).Path()[0], mgl32.Vec2{4, 8})
}

func TestWhereTilesLie(t *testing.T) {
	tile := &tiled.Tile{Tileset: &tiled.Tileset{Offset: mgl32.Vec2{1, 2}}, Source: render.XYWH(0, 0, 8, 24)}
	g := tiled.Grid{TileWidth: 8, TileHeight: 8}
	ends := func(flags tiled.GID) [2]mgl32.Vec2 { // of the tile's top edge
		return [2]mgl32.Vec2{g.Place(tile, flags).Origin, g.Place(tile, flags).Apply(mgl32.Vec2{8, 0})}
	}
	for flags, want := range map[tiled.GID][2]mgl32.Vec2{
		0: {{1, -14}, {9, -14}}, tiled.Turn120: {{1, -14}, {9, -14}}, tiled.FlipX: {{9, -14}, {1, -14}}, tiled.FlipY: {{1, 10}, {9, 10}},
		tiled.FlipDiagonal: {{1, 2}, {1, 10}}, tiled.FlipDiagonal | tiled.FlipX: {{25, 2}, {25, 10}},
	} {
		same(t, fmt.Sprintf("flags %x", flags), ends(flags), want)
	}
	g.Orientation = tiled.Hexagonal
	same(t, "60 and 120 degrees", ends(tiled.FlipDiagonal|tiled.Turn120), [2]mgl32.Vec2{{9, 10}, {1, 10}})
	*tile.Tileset = tiled.Tileset{GridSized: true, KeepAspect: true}
	same(t, "fitted to the cell", ends(0), [2]mgl32.Vec2{{8.0 / 3, 0}, {16.0 / 3, 0}})
}
