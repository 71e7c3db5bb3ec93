package tiled

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Placement says where the pixels of a tile go: its top left corner, and the
// steps for one pixel rightward and one downward.
type Placement struct{ Origin, X, Y mgl32.Vec2 }

// Apply returns where a point of the tile goes.
func (p Placement) Apply(point mgl32.Vec2) mgl32.Vec2 { return p.Origin.Add(p.step(point)) }

func (p Placement) step(by mgl32.Vec2) mgl32.Vec2 { return p.X.Mul(by[0]).Add(p.Y.Mul(by[1])) }

// Place returns where a tile lies, from the top left corner of its cell's box,
// given its size, its tileset's offset and the flags of the cell.
func (g *Grid) Place(t *Tile, flags GID) Placement {
	size := t.Size()
	if t.Tileset.GridSized {
		size = mgl32.Vec2{float32(g.TileWidth), float32(g.TileHeight)}
	}
	return t.place(render.XYWH(0, float32(g.TileHeight)-size[1], size[0], size[1]), flags, g.Orientation == Hexagonal)
}

func (t *Tile) place(box render.Rect, flags GID, hexagonal bool) Placement {
	size := t.Size()
	scale := mgl32.Vec2{box.W / size[0], box.H / size[1]}
	if t.Tileset.KeepAspect {
		scale = mgl32.Vec2{1, 1}.Mul(min(scale[0], scale[1]))
	}
	p := Placement{X: mgl32.Vec2{scale[0], 0}, Y: mgl32.Vec2{0, scale[1]}}
	middle := box.Center().Add(p.step(t.Tileset.Offset))
	through := func(m mgl32.Mat2) { p.X, p.Y = m.Mul2x1(p.X), m.Mul2x1(p.Y) }
	if flags&FlipDiagonal != 0 && !hexagonal {
		through(mgl32.Mat2{0, 1, 1, 0})
		middle = middle.Add(mgl32.Vec2{1, 1}.Mul((box.H - box.W) / 2)) // it keeps its bottom left corner
	}
	if flags&FlipX != 0 {
		through(mgl32.Mat2{-1, 0, 0, 1})
	}
	if flags&FlipY != 0 {
		through(mgl32.Mat2{1, 0, 0, -1})
	}
	if flags&FlipDiagonal != 0 && hexagonal {
		through(mgl32.Rotate2D(math.Pi / 3))
	}
	if flags&Turn120 != 0 && hexagonal {
		through(mgl32.Rotate2D(2 * math.Pi / 3))
	}
	p.Origin = middle.Sub(p.step(size.Mul(0.5)))
	return p
}
