package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/transform"
	"github.com/peteca-engine/peteca/vec"
)

// Layer is the component of a layer of any kind. Its fields may change at any
// time, and a group's combine with those of its members. Its offset is its
// entity's Transform. A hidden layer still collides.
type Layer struct {
	Name     string
	Hidden   bool
	Tint     render.Color // its alpha is the opacity
	Parallax mgl32.Vec2
	Additive bool
	// Blend is how it mixes with what is behind it. A group's is that of its members that have none.
	Blend render.BlendMode
	// DrawLayer is the sprite layer of its objects. Its tiles or image lie under that layer's sprites.
	DrawLayer int8

	source   ecs.Asset[Map] `ecs:"source"`
	root     ecs.Entity     `ecs:"root"`
	index    int32          `ecs:"index"`
	collides bool           `ecs:"collides"`
	styled   style          `ecs:"styled"` // what its objects' sprites were last given

	edits  []editedChunk `ecs:"edits"`  // in order
	edited [2]point      `ecs:"edited"` // the corners of a rectangle around the cells that were set
	stale  []point       `ecs:"stale"`  // the regions whose colliders are out of date
}

// point is an image.Point whose size is the same on every platform.
type point struct {
	x int32 `ecs:"x"`
	y int32 `ecs:"y"`
}

func pointOf(p image.Point) point { return point{int32(p.X), int32(p.Y)} }

func (p point) wide() image.Point { return image.Pt(int(p.x), int(p.y)) }

func (p point) compare(q point) int { return cmp.Or(cmp.Compare(p.y, q.y), cmp.Compare(p.x, q.x)) }

// editedChunk replaces a chunk of the map, which worlds share and never change.
type editedChunk struct {
	at    point       `ecs:"at"`
	cells tiled.Chunk `ecs:"cells"`
}

// FindLayer returns a map's lowest layer of that name, in any group, or zero.
func FindLayer(w *ecs.World, root ecs.Entity, name string) (found ecs.Entity) {
	var index int32
	for e, l := range ecs.Each[Layer](w) {
		if l.root == root && l.Name == name && (found == 0 || l.index < index) {
			found, index = e, l.index
		}
	}
	return found
}

// Data returns the layer as its file has it. In the tick of a reload it may be nil.
func (l *Layer) Data(w *ecs.World) *tiled.Layer { return l.source.Get(w).layer(l.index) }

func (m *Map) layer(index int32) *tiled.Layer {
	if m == nil || index < 0 || int(index) >= len(m.layers) {
		return nil
	}
	return m.layers[index]
}

func (l *Layer) findEdit(at image.Point) (int, bool) {
	return slices.BinarySearchFunc(l.edits, pointOf(at), func(e editedChunk, at point) int { return e.at.compare(at) })
}

// chunk returns a chunk as it is now, or nil for an empty one.
func (l *Layer) chunk(data *tiled.Layer, at image.Point) *tiled.Chunk {
	if i, found := l.findEdit(at); found {
		return &l.edits[i].cells
	}
	if data == nil {
		return nil
	}
	return data.Chunks[at]
}

func (l *Layer) editedCells() image.Rectangle {
	return image.Rectangle{Min: l.edited[0].wide(), Max: l.edited[1].wide()}
}

// CellAt returns the cell of a layer that holds a point of the world, leaving parallax aside.
func CellAt(w *ecs.World, layer ecs.Entity, world mgl32.Vec2) image.Point {
	local := vec.Mul4x1(vec.Inverse(transform.World(w, layer).Matrix()), world.Vec4(0, 1))
	return ecs.Get[Layer](w, layer).source.Get(w).CellAt(local.Vec2())
}

// TileAt returns what a cell of a layer holds.
func TileAt(w *ecs.World, layer ecs.Entity, cell image.Point) tiled.GID {
	l := ecs.Get[Layer](w, layer)
	if chunk := l.chunk(l.Data(w), tiled.ChunkOf(cell)); chunk != nil {
		return *chunk.Cell(cell)
	}
	return 0
}

// SetTile puts a tile in a cell of a tile layer; zero clears it. The change is
// part of the world, and the colliders follow at the end of the tick. It panics
// if the map has no such tile.
func SetTile(w *ecs.World, layer ecs.Entity, cell image.Point, gid tiled.GID) {
	l, at := ecs.Get[Layer](w, layer), tiled.ChunkOf(cell)
	if m := l.source.Get(w); gid != 0 && m.Tile(gid) == nil {
		panic(fmt.Sprintf("tilemap: %s has no tile %d: add a tile's ID to its tileset's FirstGID", m.name, gid.Plain()))
	}
	if TileAt(w, layer, cell) == gid {
		return
	}
	i, found := l.findEdit(at)
	if !found {
		edit := editedChunk{at: pointOf(at)}
		if original := l.chunk(l.Data(w), at); original != nil {
			edit.cells = *original
		}
		l.edits = slices.Insert(l.edits, i, edit)
	}
	*l.edits[i].cells.Cell(cell) = gid
	edited := l.editedCells().Union(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))})
	l.edited = [2]point{pointOf(edited.Min), pointOf(edited.Max)}
	if region := regionOf(at); l.collides && !slices.Contains(l.stale, region) {
		l.stale = append(l.stale, region)
	}
}

// style is how a layer looks, with its groups taken into account.
type style struct {
	hidden    bool             `ecs:"hidden"`
	additive  bool             `ecs:"additive"`
	blend     render.BlendMode `ecs:"blend"`
	drawLayer int8             `ecs:"drawLayer"`
	tint      render.Color     `ecs:"tint"`
	parallax  mgl32.Vec2       `ecs:"parallax"`
	origin    mgl32.Vec2       `ecs:"origin"`
}

func (s *style) drifts() bool { return s.parallax != mgl32.Vec2{1, 1} }

func styleOf(w *ecs.World, e ecs.Entity, own *Layer) style {
	s := style{drawLayer: own.DrawLayer, tint: render.White, parallax: mgl32.Vec2{1, 1}}
	for l, ok := own, true; ok; l, ok = ecs.Lookup[Layer](w, e) {
		s.hidden, s.additive = s.hidden || l.Hidden, s.additive || l.Additive
		s.blend = cmp.Or(s.blend, l.Blend)
		s.tint = render.Color{R: times(s.tint.R, l.Tint.R), G: times(s.tint.G, l.Tint.G), B: times(s.tint.B, l.Tint.B), A: times(s.tint.A, l.Tint.A)}
		s.parallax = mgl32.Vec2{s.parallax[0] * l.Parallax[0], s.parallax[1] * l.Parallax[1]}
		e = w.Parent(e)
	}
	s.additive = s.additive && s.blend == render.BlendNormal
	if m := own.source.Get(w); m != nil && s.drifts() {
		s.origin = transform.World(w, own.root).Apply(m.ParallaxOrigin.Vec3(0)).Vec2()
	}
	return s
}

func times(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
