// Package tiled reads the maps of the Tiled editor, in TMX and JSON, as data.
//
// [Read] follows a map's references to tilesets, templates and images, and
// returns a [Map] in which nothing is left to resolve. Positions are the map's
// pixels, y down, as the editor shows them; angles are radians, clockwise.
// Package systems/tilemap puts a map in a world.
package tiled

import (
	"image"
	"iter"
	"sort"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/render"
)

// Map is a map with its tilesets and images.
type Map struct {
	Grid
	Class      string
	Infinite   bool
	Background render.Color // zero if the map has none
	// ParallaxOrigin is the middle of the view at which parallax moves nothing.
	ParallaxOrigin mgl32.Vec2
	Tilesets       []NumberedTileset // by FirstGID
	Layers         []*Layer          // from the bottom
	Properties     Properties
	// Images has each image of the tilesets and layers once.
	Images []*render.Image
	// Warnings is what the map was read without: files that are gone and that it
	// does not show, and tiles that their tilesets have lost.
	Warnings []error

	objects map[int]*Object
}

// NumberedTileset is a tileset, and the number that a map gives to its tile 0.
type NumberedTileset struct {
	FirstGID GID
	*Tileset
}

// Tile returns the tile that a cell or an object refers to, or nil for none.
func (m *Map) Tile(gid GID) *Tile {
	if set, ok := m.tilesetOf(gid); ok {
		return set.tile(int(gid.Plain() - set.FirstGID))
	}
	return nil
}

func (m *Map) tilesetOf(gid GID) (NumberedTileset, bool) {
	after := sort.Search(len(m.Tilesets), func(i int) bool { return m.Tilesets[i].FirstGID > gid.Plain() })
	if after == 0 {
		return NumberedTileset{}, false
	}
	return m.Tilesets[after-1], true
}

// AllLayers visits every layer from the bottom, and a group before its members.
func (m *Map) AllLayers() iter.Seq[*Layer] {
	return func(yield func(*Layer) bool) { walk(m.Layers, yield) }
}

func walk(layers []*Layer, yield func(*Layer) bool) bool {
	for _, l := range layers {
		if !yield(l) || !walk(l.Layers, yield) {
			return false
		}
	}
	return true
}

// Layer returns the lowest layer of that name, in any group, or nil.
func (m *Map) Layer(name string) *Layer {
	for l := range m.AllLayers() {
		if l.Name == name {
			return l
		}
	}
	return nil
}

// Object returns the object with an ID, such as the value of an object property, or nil.
func (m *Map) Object(id int) *Object { return m.objects[id] }

// Bounds returns the area of the grid or, in an infinite map, of the cells that hold tiles.
func (m *Map) Bounds() render.Rect {
	var used image.Rectangle
	for l := range m.AllLayers() {
		used = used.Union(l.Used)
	}
	if !m.Infinite || used.Empty() {
		used = image.Rect(0, 0, m.Width, m.Height)
	}
	return m.Area(used)
}

// LayerKind says what a layer holds.
type LayerKind uint8

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
	GroupLayer
)

// Layer is a layer of any kind. Its offset, tint, parallax and visibility are its
// own, and combine with those of the groups that hold it.
type Layer struct {
	Kind        LayerKind
	ID          int
	Name, Class string
	Hidden      bool
	Offset      mgl32.Vec2
	// Parallax is how much of the camera's movement the layer shows; normally {1, 1}.
	Parallax mgl32.Vec2
	// Tint multiplies the layer. Its alpha includes the layer's opacity.
	Tint render.Color
	// Additive is the blend mode "add", and Blend has "multiply" and "screen". Others are read as the normal one.
	Additive   bool
	Blend      render.BlendMode
	Properties Properties

	// Chunks has the cells of a tile layer, by [ChunkOf], without the empty chunks.
	Chunks map[image.Point]*Chunk
	// Used is the smallest rectangle of cells that holds all of the layer's tiles.
	Used image.Rectangle

	Objects []*Object
	// TopDown draws objects in the order of their y, not that of the list.
	TopDown bool

	Image            *render.Image // may be nil
	RepeatX, RepeatY bool

	Layers []*Layer // of a group
}

// At returns what a cell holds.
func (l *Layer) At(cell image.Point) GID {
	if chunk := l.Chunks[ChunkOf(cell)]; chunk != nil {
		return *chunk.Cell(cell)
	}
	return 0
}

const chunkBits = 4

// ChunkSize is the number of cells along a chunk's side.
const ChunkSize = 1 << chunkBits

// Chunk is a square of cells, in rows.
type Chunk [ChunkSize * ChunkSize]GID

// ChunkOf returns the column and row of the chunk that holds a cell.
func ChunkOf(cell image.Point) image.Point { return image.Pt(cell.X>>chunkBits, cell.Y>>chunkBits) }

// Cell returns the place, in its chunk, of a cell of the map.
func (c *Chunk) Cell(cell image.Point) *GID {
	return &c[cell.Y&(ChunkSize-1)*ChunkSize+cell.X&(ChunkSize-1)]
}

// GID is a tile's number within a map, with the flags that flip it. Zero is no tile.
type GID uint32

// The flags of a [GID].
const (
	FlipX GID = 1 << (31 - iota)
	FlipY
	// FlipDiagonal swaps x and y before the other flips. On a hexagonal grid it
	// turns the tile by 60 degrees instead.
	FlipDiagonal
	// Turn120 turns a tile on a hexagonal grid by 120 degrees.
	Turn120
)

// Plain returns the number without its flags.
func (g GID) Plain() GID { return g & (Turn120 - 1) }
