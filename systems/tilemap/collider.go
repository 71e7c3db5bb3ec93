package tilemap

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/peteca-engine/peteca/components"
	"github.com/peteca-engine/peteca/ecs"
	"github.com/peteca-engine/peteca/render"
	"github.com/peteca-engine/peteca/render/tiled"
	"github.com/peteca-engine/peteca/systems/physics"
	"github.com/peteca-engine/peteca/systems/physics/engine"
)

// A region is the square of cells whose colliders are one body.
const (
	regionBits   = 2
	regionChunks = 1 << regionBits
	regionCells  = regionChunks * tiled.ChunkSize
)

// maxShapes is the limit on the colliders of a map.
const maxShapes = 1 << 21

// Collider is the component of a body that is made of tiles. Its parent is their layer.
type Collider struct {
	region point `ecs:"region"`
}

func regionOf(chunk image.Point) point {
	return pointOf(image.Pt(chunk.X>>regionBits, chunk.Y>>regionBits))
}

// regionsOf returns the regions in which a layer has tiles, in order.
func regionsOf(l *tiled.Layer) (regions []point) {
	for at := range l.Chunks {
		regions = append(regions, regionOf(at))
	}
	slices.SortFunc(regions, point.compare)
	return slices.Compact(regions)
}

// material is what custom properties say about colliding.
type material struct {
	solid, ghost     bool // "solid" is true, or is false
	oneWay, sensor   bool
	friction, bounce float32
}

// materialOf reads sets of properties, each over those before it.
func materialOf(sets ...tiled.Properties) material {
	m := material{friction: physics.Circle(1).Friction}
	for _, set := range sets {
		has := func(name string) bool { _, found := set.Lookup(name); return found }
		if has("solid") || has("collides") {
			m.solid = set.Bool("solid") || set.Bool("collides")
			m.ghost = !m.solid
		}
		if has("oneway") {
			m.oneWay = set.Bool("oneway")
		}
		if has("sensor") {
			m.sensor = set.Bool("sensor")
		}
		if has("friction") {
			m.friction = within(set.Float("friction"), engine.Limit)
		}
		if has("bounce") {
			m.bounce = within(set.Float("bounce"), 1)
		}
	}
	return m
}

func within(v, most float32) float32 {
	if v > 0 {
		return min(v, most)
	}
	return 0
}

// asked reports whether something that has no shapes of its own collides.
func (m material) asked() bool { return !m.ghost && (m.solid || m.oneWay || m.sensor) }

func (m material) coat(shapes []physics.Shape) []physics.Shape {
	for i := range shapes {
		s := &shapes[i]
		s.Sensor, s.Friction, s.Bounce = m.sensor, m.friction, m.bounce
		if m.oneWay {
			s.OneWay = mgl32.Vec2{0, -1}
		}
	}
	return shapes
}

// bodyMaker makes the bodies of one map.
type bodyMaker struct {
	m     *Map
	made  int
	tiles map[tileKey]*tileBody
}

type tileKey struct {
	layer *tiled.Layer
	gid   tiled.GID
}

// tileBody is a tile's shapes, from the corner of its cell.
type tileBody struct {
	shapes []physics.Shape
	// A tile that is one upright box, and as wide or tall as its cell, joins its like.
	box        render.Rect
	wide, tall bool
}

func newBodyMaker(m *Map) *bodyMaker { return &bodyMaker{m: m, tiles: map[tileKey]*tileBody{}} }

func (b *bodyMaker) exhausted() bool { return b.made > maxShapes }

// placed returns a tile's collision shapes, where a placement puts them.
func (b *bodyMaker) placed(tile *tiled.Tile, at tiled.Placement, layer, own tiled.Properties) (shapes []physics.Shape) {
	for _, o := range tile.Shapes {
		if m := materialOf(layer, own, o.Properties); !m.ghost && !b.exhausted() {
			path := o.Path()
			for i, p := range path {
				path[i] = at.Apply(p)
			}
			shapes = append(shapes, m.coat(shapesOf(o.Shape, path))...)
			b.made += len(path)
		}
	}
	return shapes
}

func (b *bodyMaker) objectBody(l *tiled.Layer, o *tiled.Object) physics.Body {
	var shapes []physics.Shape
	if tile := b.m.Tile(o.GID); tile != nil && len(tile.Shapes) > 0 {
		shapes = b.placed(tile, o.Place(tile), l.Properties, o.Properties)
	} else if m := materialOf(l.Properties, o.Properties); m.asked() && !b.exhausted() {
		shapes = m.coat(shapesOf(o.Shape, o.Outline()))
	}
	b.made += len(shapes)
	return physics.Static(shapes...)
}

// tileBody returns nil for a tile that does not collide.
func (b *bodyMaker) tileBody(l *tiled.Layer, gid tiled.GID) *tileBody {
	body, known := b.tiles[tileKey{l, gid}]
	tile := b.m.Tile(gid)
	if known || tile == nil {
		return body
	}
	shapes := b.placed(tile, b.m.Place(tile, gid), l.Properties, tile.Properties)
	if m := materialOf(l.Properties, tile.Properties); len(tile.Shapes) == 0 && m.asked() {
		outline, cell := b.m.CellOutline(image.Point{}), b.m.CellBox(image.Point{})
		for i := range outline {
			outline[i] = outline[i].Sub(mgl32.Vec2{cell.X, cell.Y})
		}
		shapes = m.coat(shapesOf(tiled.Polygon, outline))
	}
	if len(shapes) > 0 {
		body = &tileBody{shapes: shapes}
	}
	if len(shapes) == 1 && b.m.Orientation == tiled.Orthogonal {
		body.box = uprightBox(&shapes[0])
		body.wide = body.box.W == float32(b.m.TileWidth)
		body.tall = body.box.H == float32(b.m.TileHeight) && shapes[0].OneWay == mgl32.Vec2{}
	}
	b.tiles[tileKey{l, gid}] = body
	return body
}

func (t *tileBody) joins(other *tileBody) bool {
	if other == nil || t.box != other.box {
		return false
	}
	a, b := t.shapes[0], other.shapes[0]
	a.Points = b.Points // which a flip lists in another order
	return a == b
}

// regionGrid is a region's cells, in rows.
type regionGrid [regionCells * regionCells]*tileBody

// take removes the largest block of joining tiles that it finds from a cell, and returns its size.
func (g *regionGrid) take(x, y int) (columns, rows int) {
	first := g[y*regionCells+x]
	row := func(dy int) []*tileBody { return g[(y+dy)*regionCells+x:][:columns] }
	columns, rows = 1, 1
	for first.wide && x+columns < regionCells && first.joins(g[y*regionCells+x+columns]) {
		columns++
	}
	for first.tall && y+rows < regionCells && !slices.ContainsFunc(row(rows), func(t *tileBody) bool { return !first.joins(t) }) {
		rows++
	}
	for dy := range rows {
		clear(row(dy))
	}
	return columns, rows
}

func (b *bodyMaker) fill(grid *regionGrid, layer *Layer, region point) {
	data := b.m.layers[layer.index]
	for n := range regionChunks * regionChunks {
		at := image.Pt(n%regionChunks, n/regionChunks)
		chunk := layer.chunk(data, region.wide().Mul(regionChunks).Add(at))
		if chunk == nil {
			continue
		}
		for i, gid := range chunk {
			if cell := at.Mul(tiled.ChunkSize).Add(image.Pt(i%tiled.ChunkSize, i/tiled.ChunkSize)); gid != 0 {
				grid[cell.Y*regionCells+cell.X] = b.tileBody(data, gid)
			}
		}
	}
}

// regionShapes returns the shapes of each of a region's bodies, from the corner of its first cell.
func (b *bodyMaker) regionShapes(layer *Layer, region point) [][]physics.Shape {
	var grid regionGrid
	var shapes []physics.Shape
	b.fill(&grid, layer, region)
	corner := region.wide().Mul(regionCells)
	origin := b.m.CellBox(corner)
	for i := range grid {
		tile, x, y := grid[i], i%regionCells, i/regionCells
		if tile == nil || b.exhausted() {
			continue
		}
		cell := b.m.CellBox(corner.Add(image.Pt(x, y))).Offset(-origin.X, -origin.Y)
		columns, rows := grid.take(x, y)
		for _, shape := range tile.shapes {
			if columns*rows > 1 {
				width, height := tile.box.W*float32(columns), tile.box.H*float32(rows)
				shape.Points = physics.Box(width, height).At(tile.box.X+float32(width/2), tile.box.Y+float32(height/2)).Points
			}
			shapes = append(shapes, shape.At(cell.X, cell.Y))
		}
		b.made += len(tile.shapes)
	}
	return slices.Collect(slices.Chunk(shapes, engine.MaxShapes))
}

func (b *bodyMaker) spawnRegion(w *ecs.World, parent ecs.Entity, layer *Layer, region point) {
	origin := b.m.CellBox(region.wide().Mul(regionCells))
	for _, part := range b.regionShapes(layer, region) {
		w.SpawnChild(parent, ecs.With(components.At2D(origin.X, origin.Y)), ecs.With(physics.Static(part...)), ecs.With(Collider{region}))
	}
}

// renewColliders makes again the bodies of the regions in which tiles were set.
func renewColliders(w *ecs.World) {
	for e, l := range ecs.Each[Layer](w) {
		if len(l.stale) == 0 || l.Data(w) == nil {
			continue
		}
		for child := range w.Children(e) {
			if c, ok := ecs.Lookup[Collider](w, child); ok && slices.Contains(l.stale, c.region) {
				w.Despawn(child)
			}
		}
		bodies := newBodyMaker(l.source.Get(w))
		for _, region := range l.stale {
			bodies.spawnRegion(w, e, l, region)
		}
		l.stale = nil
	}
}
